"""Brings the output folder up to date: all of it or none, and only the files that change."""

import errno
import fcntl
import os
import signal
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from nnconform.generator import layout

_INTERRUPTS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
_NEW = ".nnconform-new"
_OLD = ".nnconform-old"


@dataclass
class Changes:
    write: dict[Path, bytes] = field(default_factory=dict)
    remove: list[Path] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.write or self.remove)


def read_if_there(path: Path) -> bytes | None:
    try:
        return path.read_bytes()
    except FileNotFoundError:
        return None


def differing(files: dict[str, bytes], out: Path) -> dict[Path, bytes]:
    paths = {out / name: text for name, text in files.items()}
    return {p: text for p, text in paths.items() if not p.is_file() or p.read_bytes() != text}


def check_all_are_ours(paths: Iterable[Path]) -> None:
    """Before they are replaced. An empty file holds nothing to lose."""
    for path in filter(os.path.lexists, paths):
        if not path.is_file() or (path.stat().st_size and not layout.has_banner(path.read_bytes())):
            cause = "nnconform-gen did not write this file; move it, or give another --out"
            raise FileExistsError(errno.EEXIST, cause, str(path))


def _files_in(out: Path, folders: Iterable[str]) -> Iterator[str]:
    for folder in folders:
        with suppress(FileNotFoundError), os.scandir(out / folder) as entries:
            yield from [f"{folder}/{e.name}" for e in entries if e.is_file(follow_symlinks=False)]


def orphans(wanted: set[str], out: Path) -> list[Path]:
    """The files of specs that are gone."""

    def was_generated(name: str) -> bool:
        with (out / name).open("rb") as file:
            return layout.is_output_of_a_spec(name, file.readline(4096))

    others = set(_files_in(out, layout.FOLDERS)) - wanted
    return [out / name for name in sorted(others) if was_generated(name)]


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(f".{path.name}{suffix}")


def _quietly(undo: ExitStack, action: Callable[..., object], *arguments: Path) -> None:
    """One step of undoing that fails must not hide the first error."""

    def attempt() -> None:
        with suppress(OSError):
            action(*arguments)

    undo.callback(attempt)


def _stage(files: dict[Path, bytes], undo: ExitStack) -> None:
    for path, text in files.items():
        try:
            for folder in reversed([] if path.parent.is_dir() else path.parents):
                if not folder.exists():
                    _quietly(undo, Path.rmdir, folder)
                    folder.mkdir()
            _quietly(undo, Path.unlink, _beside(path, _NEW))
            _beside(path, _NEW).write_bytes(text)
        except OSError as error:
            raise OSError(error.errno, error.strerror, str(path)) from error


def _swap(changes: Changes, undo: ExitStack) -> None:
    for path in (*changes.write, *changes.remove):
        if os.path.lexists(path):
            path.replace(_beside(path, _OLD))
            _quietly(undo, Path.replace, _beside(path, _OLD), path)
        if path in changes.write:
            _beside(path, _NEW).replace(path)
            _quietly(undo, Path.unlink, path)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """An interrupt takes effect after the block."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, _INTERRUPTS)
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def apply_changes(changes: Changes) -> None:
    """Stages every file before replacing any, and puts the old ones back if any step fails."""
    with _uninterrupted():
        with ExitStack() as undo:
            _stage(changes.write, undo)
            _swap(changes, undo)
            undo.pop_all()
        for path in (*changes.write, *changes.remove):
            _beside(path, _OLD).unlink(missing_ok=True)


def remove_leftovers(out: Path) -> None:
    """Of a run that was killed outright."""
    for name in _files_in(out, (".", *layout.FOLDERS)):
        if name.endswith((_NEW, _OLD)):
            (out / name).unlink()


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """Makes two runs into one folder take turns, once it exists."""
    with ExitStack() as held:
        with suppress(OSError):  # Some file systems have no locks.
            descriptor = os.open(out, os.O_RDONLY | os.O_DIRECTORY)
            held.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
