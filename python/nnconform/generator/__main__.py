import sys

from nnconform.generator.cli import main

sys.exit(main())
