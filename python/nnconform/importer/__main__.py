"""`nnconform import PATH...`, which cli/import.cpp starts with the paths as its arguments."""

import json
import os
import shutil
import signal
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from .errors import Lines, SpecError
from .spec_file import SUFFIX, cases_of

CANNOT_WORK = 2


def _printable(text: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _is_named_like_spec(path: Path) -> bool:
    return path.name.lower().endswith(SUFFIX)


def _specs_below(folder: Path, visited: set[Path]) -> Iterator[Path]:
    visited.add(folder.resolve())
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):  # An editor's lock, or a tool's own copies.
            continue
        if path.is_dir():
            if path.resolve() not in visited:
                yield from _specs_below(path, visited)
        elif _is_named_like_spec(path):
            yield path
        else:
            path.stat()  # A link that leads nowhere may have been a folder of specs.


def _specs_at(given: str) -> list[Path]:
    os.stat(given)  # noqa: PTH116 - Path("") would be the current folder.
    path = Path(given)
    if not path.is_dir():
        if not _is_named_like_spec(path):
            raise SpecError(f"is no spec, whose name would end in {SUFFIX}")
        return [path]
    if found := list(_specs_below(path, set())):
        return found
    raise SpecError(f"holds no {SUFFIX} file")


class _Import:
    def __init__(self, cases: IO[bytes]) -> None:
        self.has_failed = False
        self._cases = cases
        self._places: dict[str, str] = {}

    def report(self, path: object, cause: object, lines: Lines = ()) -> None:
        self.has_failed = True
        place, *callers = [f"{path}:{line}" for line in dict.fromkeys(lines)] or [str(path)]
        for text in (f"{place}: error: {cause}", *(f"  called from {at}" for at in callers)):
            print(_printable(text), file=sys.stderr)

    def find(self, paths: list[str], output: os.stat_result) -> dict[Path, Path]:
        """Each spec once: where it is, even after one changes the current folder, and as given."""
        specs: dict[Path, Path] = {}
        for given in paths:
            try:
                for path in _specs_at(given):
                    specs.setdefault(path.resolve(), path)
                    if os.path.samestat(path.stat(), output):
                        self.report(path, "is both a spec and standard output")
            except OSError as error:
                self.report(error.filename, error.strerror)
            except SpecError as error:
                self.report(given, error)
        return {path.absolute(): path for path in specs.values()}

    def add(self, path: Path, shown: Path) -> None:
        try:
            for case, lines in cases_of(path):
                name = case["name"]
                if earlier := self._places.get(name):
                    raise SpecError(f"the name '{name}' is taken by a test at {earlier}", lines)
                self._places[name] = f"{shown}:{lines[0]}"
                case["x_spec"] = f"{path.name}:{lines[0]}"
                self._cases.write(json.dumps(case, separators=(",", ":")).encode() + b"\n")
        except SpecError as error:
            self.report(shown, error, error.lines)


def _import(paths: list[str]) -> int:
    with os.fdopen(os.dup(1), "wb") as output, tempfile.TemporaryFile() as cases:
        os.dup2(2, 1)  # What a spec prints is no case.
        work = _Import(cases)
        specs = work.find(paths, os.fstat(output.fileno()))
        if work.has_failed:
            return CANNOT_WORK
        for path, shown in specs.items():
            work.add(path, shown)
        if work.has_failed:
            return CANNOT_WORK
        cases.seek(0)
        shutil.copyfileobj(cases, output)
    return 0


def main() -> int:
    for ending in (signal.SIGINT, signal.SIGPIPE):
        signal.signal(ending, signal.SIG_DFL)
    try:
        return _import(sys.argv[1:])
    except OSError as error:
        print(f"nnconform: error: cannot write the cases: {error.strerror}", file=sys.stderr)
        return CANNOT_WORK


if __name__ == "__main__":
    sys.exit(main())
