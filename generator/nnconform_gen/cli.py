"""The `nnconform-gen` command."""

import argparse
import sys
from pathlib import Path

from nnconform_gen.mistakes import Mistakes
from nnconform_gen.operation import load_operations
from nnconform_gen.output import Changes, apply_changes, plan_changes
from nnconform_gen.render import render

_STALE = 1
_CANNOT_WORK = 2
_PROJECT = Path(__file__).resolve().parents[2]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="nnconform-gen",
        description="Generates validation tables, kernel arguments, tests and docs from op specs.",
    )
    parser.add_argument(
        "--specs", type=Path, default=_PROJECT / "specs", metavar="DIR", help="the specs to read"
    )
    parser.add_argument(
        "--out", type=Path, default=_PROJECT / "generated", metavar="DIR", help="where to write"
    )
    parser.add_argument(
        "--check", action="store_true", help="write nothing, and fail if the output is stale"
    )
    return parser


def _complain(*lines: str) -> None:
    print(*lines, sep="\n", file=sys.stderr)


def _report_stale(changes: Changes) -> None:
    _complain(
        *(f"{path}: {'stale' if path.exists() else 'missing'}" for path in changes.write),
        *(f"{path}: its spec is gone" for path in changes.remove),
        "nnconform-gen: the output is stale; run nnconform-gen and commit the result",
    )


def _generate(specs: Path, out: Path, check: bool) -> int:
    mistakes = Mistakes()
    operations = load_operations(specs, mistakes)
    if messages := mistakes.messages():
        _complain(*messages, f"nnconform-gen: {len(messages)} mistake(s); nothing was written")
        return _CANNOT_WORK
    if not operations:
        _complain(f"nnconform-gen: {specs}: no specs here; they are <family>/<op>.yaml")
        return _CANNOT_WORK
    changes = plan_changes(render(operations, specs), out)
    if check and changes:
        _report_stale(changes)
        return _STALE
    apply_changes(changes)
    written, removed = len(changes.write), len(changes.remove)
    outcome = f"{written} files written, {removed} removed" if changes else "up to date"
    print(f"nnconform-gen: {len(operations)} operations, {outcome}")
    return 0


def main(argv: list[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        return _generate(arguments.specs, arguments.out, arguments.check)
    except OSError as error:
        _complain(f"nnconform-gen: {error.filename or arguments.out}: {error.strerror}")
        return _CANNOT_WORK
