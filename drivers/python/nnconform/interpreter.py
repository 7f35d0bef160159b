"""The `nnconform-python` command of a wheel: the interpreter that nnconform is installed for."""

import os
import sys


def main() -> None:
    os.execv(sys.executable, [sys.executable, *sys.argv[1:]])
