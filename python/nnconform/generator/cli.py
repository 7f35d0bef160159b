"""The `nnconform-gen` command."""

import argparse
import gc
import io
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nnconform.generator import __version__, cache, output
from nnconform.generator.mistakes import MOST_MESSAGES, Mistakes, UsageError
from nnconform.generator.plan import Planner
from nnconform.generator.spec_folder import CHECKOUT, built_in_specs, is_installed, read_folder

_STALE = 1
_CANNOT_WORK = 2
_EXAMPLES = """\
examples:
  nnconform-gen new ACME_GELU        write a spec, a kernel and an oracle to start from
  nnconform-gen fill                 fill each `outputs: {}` in from the spec's oracle
  nnconform-gen                      in a checkout, bring generated/ up to date
  nnconform-gen --check              fail if it is not, and write nothing
  nnconform-gen --pack --specs specs --out build/generated
                                     generate an op pack, as nnconform_add_ops does

exit status: 0 all is well; 1 the output is stale; 2 a spec is wrong, or a file cannot be
read or written. See docs/reference/spec-language.md and docs/how-to/add-an-op.md."""
_NEW_EXAMPLES = """\
examples:
  nnconform-gen new ACME_GELU                        in your op pack's folder
  nnconform-gen new MAX_POOL_3D --family pooling     in a checkout, as a built-in op"""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="nnconform-gen",
        description="Generates validation tables, kernel arguments, tests and docs from op specs.",
        epilog=_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--version", action="version", version=f"%(prog)s {__version__}")
    add("--specs", type=Path, metavar="DIR", help="the specs to read (default: the built-in ones)")
    add("--out", type=Path, metavar="DIR", help="where to write (default: a checkout's generated/)")
    add("--lines", type=Path, metavar="FILE", help="also write the specs' line numbers, as C++")
    add("--check", action="store_true", help="write nothing, and fail if the output is stale")
    add("--pack", action="store_true", help="the specs are a vendor's op pack")
    add("--no-cache", action="store_true", help="compile every spec, even if nothing changed")
    parser.set_defaults(command=_generate)

    commands = parser.add_subparsers(title="commands", metavar="[COMMAND]")
    new = commands.add_parser(
        "new",
        help="write a spec and a kernel to start from",
        description="Writes a spec and a kernel that build and pass. It never overwrites a file.",
        epilog=_NEW_EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = new.add_argument
    add("op", metavar="OP", help="the operation's name; in a pack, with its vendor prefix")
    add("--specs", type=Path, default=argparse.SUPPRESS, metavar="DIR", help="default: ./specs")
    add("--kernels", type=Path, metavar="DIR", help="default: kernels, beside the specs")
    add("--vendor", metavar="NAME", help="default: that of the other specs, or OP's first word")
    add("--family", metavar="NAME", help="a subfolder of both; `custom` for a built-in op")
    new.set_defaults(command=_new)

    fill = commands.add_parser(
        "fill",
        help="compute the outputs of examples with their spec's oracle",
        description="Replaces each `outputs: {}` of an example with what the spec's oracle gives. "
        "It runs the Python files that the specs name, so use it only on specs that you trust.",
    )
    add = fill.add_argument
    add("--specs", type=Path, default=argparse.SUPPRESS, metavar="DIR", help="default: ./specs")
    fill.set_defaults(command=_fill)
    return parser


def _complain(*lines: str) -> None:
    print(*lines, sep="\n", file=sys.stderr)


def _report_mistakes(messages: list[str]) -> None:
    cut = f", of which these are the first {MOST_MESSAGES}" if len(messages) > MOST_MESSAGES else ""
    total = f"nnconform-gen: {len(messages)} mistake(s){cut}; nothing was written"
    _complain(*messages[:MOST_MESSAGES], total)


def _report_stale(changes: output.Changes) -> None:
    _complain(
        *(f"{path}: {'stale' if path.exists() else 'missing'}" for path in changes.write),
        *(f"{path}: its spec is gone" for path in changes.remove),
        "nnconform-gen: the output is stale; run nnconform-gen and commit the result",
    )


def _folders(arguments: argparse.Namespace) -> tuple[Path, Path]:
    if arguments.pack and not (arguments.specs and arguments.out):
        raise UsageError("--pack needs --specs and --out")
    if is_installed() and not arguments.out:
        raise UsageError("say where to write with --out, or see --help")
    return arguments.specs or built_in_specs(), arguments.out or CHECKOUT / "generated"


def _generate(arguments: argparse.Namespace) -> int:
    specs, out = _folders(arguments)
    mistakes = Mistakes()
    folder = read_folder(specs, mistakes, pack=arguments.pack)
    if not folder.specs:
        where = "<op>.yaml" if arguments.pack else "<family>/<op>.yaml"
        raise UsageError(f"{specs}: no specs here; they are {where}")
    # A check takes nothing on trust.
    cached = not (arguments.check or arguments.no_cache)
    with output.locked(out):
        known = cache.load(out) if cached else {}
        plan = Planner(folder, out, known, mistakes).plan(arguments.lines)
        for warning in sorted(set(mistakes.warnings))[:MOST_MESSAGES]:
            _complain(warning)
        if mistakes:
            _report_mistakes(mistakes.messages())
            return _CANNOT_WORK
        if arguments.check and plan.changes:
            _report_stale(plan.changes)
            return _STALE
        if not arguments.check:
            output.check_all_are_ours(plan.changes.write)
            output.remove_leftovers(out)
            output.apply_changes(plan.changes)
        if cached and plan.records != known:
            cache.save(out, plan.records)
    written, removed = len(plan.changes.write), len(plan.changes.remove)
    outcome = f"{written} files written, {removed} removed" if plan.changes else "up to date"
    print(f"nnconform-gen: {len(folder.specs)} operations, {outcome}", flush=True)
    return 0


def _new(arguments: argparse.Namespace) -> int:
    from nnconform.generator.starter import write_starter  # Slow to import, and seldom needed.

    if arguments.check or arguments.out:
        raise UsageError("`new` takes neither --check nor --out")
    specs = arguments.specs or Path("specs")
    kernels = arguments.kernels or specs.parent / "kernels"
    for path in write_starter(arguments.op, specs, kernels, arguments.vendor, arguments.family):
        print(f"nnconform-gen: wrote {path}", flush=True)
    return 0


def _fill(arguments: argparse.Namespace) -> int:
    from nnconform.oracle.fill import fill_examples  # Only this command needs NumPy.

    if arguments.check or arguments.out:
        raise UsageError("`fill` takes neither --check nor --out")
    mistakes = Mistakes()
    places = fill_examples(arguments.specs or Path("specs"), mistakes)
    if mistakes:
        _report_mistakes(mistakes.messages())
        return _CANNOT_WORK
    for place in places:
        print(f"nnconform-gen: filled in the outputs at {place.path}:{place.line}")
    if not places:
        print("nnconform-gen: no spec has both an `oracle` and an example with `outputs: {}`")
    return 0


@contextmanager
def _fewer_collections() -> Iterator[None]:
    """A spec is many small objects and few cycles, so collecting at the usual rate is waste."""
    before = gc.get_threshold()
    gc.set_threshold(200_000)
    try:
        yield
    finally:
        gc.set_threshold(*before)


def main(argv: list[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    arguments = _parser().parse_args(argv)
    try:
        with _fewer_collections():
            return int(arguments.command(arguments))
    except UsageError as error:
        _complain(f"nnconform-gen: {error}")
    except OSError as error:
        _complain(f"nnconform-gen: {error.filename or 'standard output'}: {error.strerror}")
    except KeyboardInterrupt:
        _complain("nnconform-gen: interrupted")
        return 128 + signal.SIGINT
    return _CANNOT_WORK
