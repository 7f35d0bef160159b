"""What `--driver backend:MODULE` and `--driver backend:FILE.py` start."""

import argparse
import importlib.util
import os
import pkgutil
import sys
from pathlib import Path
from typing import Any

import nnconform
from nnconform.driver import StartError
from nnconform.engines.backend import serve

# Another Python gets this one package of ours, and none that is installed beside it.
_IN_ANOTHER_PYTHON = """
import sys
sys.path[:] = filter(None, sys.path)
import importlib.util, runpy
if sys.version_info < (3, 10):
    sys.exit(sys.executable + " must be Python 3.10 or later")
spec = importlib.util.spec_from_file_location("nnconform", sys.argv.pop(1))
sys.modules["nnconform"] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules["nnconform"])
runpy.run_module("nnconform.engines.backend", run_name="__main__")
"""


def _load_file(path: Path) -> Any:
    # Under its own name, an `openvino.py` would be taken for the engine that it imports.
    spec = importlib.util.spec_from_file_location("nnconform_backend", path)
    if spec is None or spec.loader is None or not path.is_file():
        raise StartError(f"there is no file '{path}'")
    sys.path.append(str(path.resolve().parent))
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _load_module(name: str) -> Any:
    sys.path.append(str(Path.cwd()))
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise StartError(
            f"{sys.executable} cannot import '{name}': {error}. "
            "For another Python, add --driver-option python=PATH"
        ) from error


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--python")
    parser.add_argument("backend")
    arguments = parser.parse_args()
    name: str = arguments.backend
    if (python := arguments.python) is not None:
        try:
            os.execvp(python, [python, "-c", _IN_ANOTHER_PYTHON, nnconform.__file__, "--", name])
        except (OSError, ValueError) as error:
            sys.exit(f"option 'python' is '{python}', which does not start: {error}")
    if name.endswith(".py"):
        serve(lambda: _load_file(Path(name)), Path(name).stem)
    else:
        serve(lambda: _load_module(name), name)


main()
