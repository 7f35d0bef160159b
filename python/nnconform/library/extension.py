"""Finds the compiled part, and the program that is installed with it."""

import os
from pathlib import Path

try:
    import _nnconform as native
except ImportError as error:
    raise ImportError(
        f"nnconform's compiled extension cannot be loaded: {error}. Install nnconform with pip, or"
        " run `nnconform-python` of a build that had Python's headers and nanobind."
    ) from error

__all__ = ["load_ops", "native", "packs", "program"]

packs: list[Path] = []


def load_ops(path: str | os.PathLike[str]) -> None:
    """Adds the operations of an op pack. Those that NNCONFORM_OPS names are there already."""
    whole = Path(path).absolute()
    native.load_ops(str(whole))
    packs.append(whole)


def program() -> Path:
    return Path(os.fsdecode(native.library_path())).resolve().parents[1] / "bin/nnconform"


for _path in filter(None, os.environ.get("NNCONFORM_OPS", "").split(":")):
    load_ops(_path)
