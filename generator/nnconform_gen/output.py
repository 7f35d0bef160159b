"""Brings the output folder up to date, touching only the files whose text changes."""

from dataclasses import dataclass
from pathlib import Path

from nnconform_gen.render import BANNER


@dataclass
class Changes:
    write: dict[Path, bytes]
    remove: list[Path]

    def __bool__(self) -> bool:
        return bool(self.write or self.remove)


def _is_generated(path: Path) -> bool:
    """Only a file that says it is generated is ever removed."""
    with path.open("rb") as file:
        return BANNER.encode() in file.read(80)


def plan_changes(files: dict[str, str], out: Path) -> Changes:
    wanted = {out / name: text.encode() for name, text in files.items()}
    write = {p: text for p, text in wanted.items() if not p.is_file() or p.read_bytes() != text}
    folders = {path.parent for path in wanted}
    others = (path for folder in folders for path in folder.glob("*") if path not in wanted)
    return Changes(write, sorted(p for p in others if p.is_file() and _is_generated(p)))


def apply_changes(changes: Changes) -> None:
    """Stages every file before replacing any, so that a full disk leaves the old ones whole."""
    staged = {path: path.with_name(f".{path.name}.new") for path in changes.write}
    try:
        for path, text in changes.write.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            staged[path].write_bytes(text)
        for path, temporary in staged.items():
            temporary.replace(path)
    finally:
        for temporary in filter(Path.exists, staged.values()):
            temporary.unlink()
    for path in changes.remove:
        path.unlink()
