"""The driver `oracle:SPECS`."""

import sys
from functools import partial
from pathlib import Path

from nnconform.driver import serve
from nnconform.oracle.driver import OracleDriver

serve(partial(OracleDriver, Path(sys.argv[1])))
