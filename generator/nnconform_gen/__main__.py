import sys

from nnconform_gen.cli import main

sys.exit(main())
