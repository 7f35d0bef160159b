"""The `nnconform-python` command: the interpreter that nnconform is installed for.

Python's -m and -c import from the current folder first, where a `numpy.py` or an `onnx/` of the
user's would be taken for the library. Here they do not. Python 3.10 has no option for that, and
the -P of later versions also hides a script's own folder from it.
"""

import importlib.util
import os
import runpy
import sys
import types


def _run_module(name: str) -> None:
    if importlib.util.find_spec(name.partition(".")[0]) is None:
        # Then it is the user's own, which they have asked for by name.
        _become_python(["-m", name, *sys.argv[1:]])
    runpy.run_module(name, run_name="__main__", alter_sys=True)


def _run_code(code: str) -> None:
    module = sys.modules["__main__"] = types.ModuleType("__main__")
    exec(compile(code, "<string>", "exec"), vars(module))


def _become_python(arguments: list[str]) -> None:
    os.execv(sys.executable, [sys.executable, *arguments])


def main() -> None:
    match sys.argv[1:]:
        case ["-m" | "-c" as option, what, *arguments]:
            sys.argv = [option, *arguments]
            (_run_module if option == "-m" else _run_code)(what)
        case arguments:
            _become_python(arguments)
