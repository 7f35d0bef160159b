"""Finds the specs and fragments in a folder. Each is read once, so its hash and its use agree."""

import errno
import os
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from urllib.parse import quote

from nnconform.generator import layout, limits
from nnconform.generator.mistakes import Mistakes, Place, SpecError

FRAGMENTS = "fragments"
PATTERNS = "patterns"
_PACKAGE = Path(__file__).resolve().parent
CHECKOUT = _PACKAGE.parents[2]


def is_installed() -> bool:
    return (_PACKAGE / "specs").is_dir()


def built_in_specs() -> Path:
    return (_PACKAGE if is_installed() else CHECKOUT) / "specs"


@dataclass(frozen=True)
class SpecFile:
    path: Path
    data: bytes  # One byte past the limit at most.
    label: str  # As in a Place.
    set_folder: str = ""  # The folder of an op set that it is in, if any.


@dataclass
class SpecFolder:
    root: Path
    specs: list[SpecFile]
    fragments: dict[str, SpecFile]
    pack: bool = False
    patterns: list[SpecFile] = field(default_factory=list)

    def fast_kernel(self, file: SpecFile) -> str | None:
        """The header of a built-in op's `run_fast`, if it has one. A pack's is in its kernel."""
        header = f"kernels/fast/{file.set_folder}/{file.path.stem.lower()}.h"
        return header if not self.pack and (self.root.resolve().parent / header).is_file() else None


def yaml_files(folder: Path, within: tuple[Path, ...] = ()) -> Iterator[Path]:
    """Passes over hidden files, which are editors' and file managers' leavings."""
    if folder.resolve() in within:
        raise OSError(errno.ELOOP, "a link leads back to a folder that holds it", str(folder))
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_dir():
            yield from yaml_files(path, (*within, folder.resolve()))
        elif path.suffix.lower() in (".yaml", ".yml"):
            yield path
        elif not path.exists():
            raise OSError(
                errno.ENOENT, "this link, which may be to specs, leads nowhere", str(path)
            )


def _once_each(paths: Iterator[Path], root: Path) -> list[Path]:
    """A file that links also lead to goes by its own path."""
    chosen: dict[tuple[str, str], Path] = {}
    for path in paths:
        target = os.path.realpath(path)
        is_own = target == str(root.resolve() / path.relative_to(root))
        # Under another name, it claims to be another op, which is a mistake to report.
        if is_own or (target, path.name) not in chosen:
            chosen[target, path.name] = path
    return sorted(chosen.values())


def _read(path: Path, root: Path, prefix: str) -> SpecFile:
    if not path.is_file():
        raise OSError(errno.EINVAL, "not a regular file", str(path))
    with path.open("rb") as file:
        data = file.read(limits.FILE_BYTES + 1)
    # Escaped, so that no file name can end a comment or a string.
    return SpecFile(path, data, prefix + quote(os.fsencode(path.relative_to(root).as_posix())))


def _add_fragment(folder: SpecFolder, file: SpecFile, mistakes: Mistakes) -> None:
    name = file.path.stem
    if name in folder.fragments:
        other = f"it is also at {folder.fragments[name].path}"
        mistakes.add(SpecError(Place(file.path), f"duplicate fragment '{name}'", other))
    folder.fragments[name] = file


def read_folder(root: Path, mistakes: Mistakes, *, pack: bool = False) -> SpecFolder:
    folder = SpecFolder(root, [], {}, pack)
    for path in _once_each(yaml_files(root), root):
        file = _read(path, root, "specs/")
        if path.parent == root / FRAGMENTS:
            _add_fragment(folder, file, mistakes)
        elif path.parent == root / PATTERNS and not pack:
            folder.patterns.append(file)
        else:
            top, *below = path.relative_to(root).parts
            in_set = not pack and len(below) > 1 and top in layout.SET_FOLDERS
            folder.specs.append(replace(file, set_folder=top if in_set else ""))
    if pack:
        # The pack's own come first, so that a later built-in fragment cannot break it.
        built_in = built_in_specs()
        for path in yaml_files(built_in / FRAGMENTS):
            folder.fragments.setdefault(path.stem, _read(path, built_in, "nnconform/specs/"))
    return folder
