"""Remembers what each spec last generated, so that an unchanged one need not be compiled again.

A record holds the hashes of files, never their text. It is keyed on the content of everything that
went into them, and counts only while the files on disk still have those hashes.
"""

import hashlib
import importlib.util
import json
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from nnconform.generator.catalog import Listing
from nnconform.generator.output import read_if_there

# The file of each library that holds its version. Importing them would take longer than all else.
_LIBRARIES = {"jinja2": "__init__.py", "pydantic": "version.py", "yaml": "__init__.py"}
_MOST_FOLDERS = 64


def digest(*parts: bytes | str) -> str:
    result = hashlib.sha256()
    for part in parts:
        data = part if isinstance(part, bytes) else os.fsencode(part)
        result.update(b"%d:" % len(data))
        result.update(data)
    return result.hexdigest()


def generator_digest() -> str:
    package = Path(__file__).parent
    paths = sorted([*package.glob("*.py"), *package.glob("templates/**/*.j2")])
    for library, name in _LIBRARIES.items():
        found = importlib.util.find_spec(library)
        if found and found.origin:
            paths.append(Path(found.origin).with_name(name))
    return digest(sys.version, *(part for p in paths for part in (p.name, read_if_there(p) or b"")))


@dataclass
class Record:
    digests: dict[str, str]  # By path in the output folder.
    listing: Listing | None = None
    warned: bool = False  # Then it is compiled again, so that each build shows the warning.

    def holds_in(self, out: Path) -> bool:
        return all(
            digest(read_if_there(out / name) or b"") == wanted
            for name, wanted in self.digests.items()
        )


def _file_for(out: Path) -> Path:
    home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return home / "nnconform-gen" / f"{digest(str(out.resolve()))[:32]}.json"


def load(out: Path) -> dict[str, Record]:
    """Nothing, if the cache is missing or damaged."""
    with suppress(OSError, RuntimeError, ValueError, TypeError, KeyError):
        checksum, _, text = _file_for(out).read_text(encoding="ascii").partition("\n")
        if checksum == digest(text):
            return {
                key: Record(record["digests"], record["listing"] and Listing(**record["listing"]))
                for key, record in json.loads(text).items()
                if not record["warned"]
            }
    return {}


def _forget_oldest(files: Iterable[Path]) -> None:
    for path in sorted(files, key=lambda path: path.stat().st_mtime)[:-_MOST_FOLDERS]:
        path.unlink()


def save(out: Path, records: dict[str, Record]) -> None:
    """A cache that cannot be written costs only time, so that is no error."""
    text = json.dumps({key: asdict(record) for key, record in records.items()})
    with suppress(OSError, RuntimeError):
        path = _file_for(out)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"{digest(text)}\n{text}", encoding="ascii")
        _forget_oldest(path.parent.glob("*.json"))
