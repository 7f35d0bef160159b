"""Generating and building, in a copy of the checkout and with no compiler cache."""

import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.measure import ROOT, Bench, duration, table
from bench.processes import Command, wall_seconds

METHOD = """\
## The edit loop

These run in a new copy of the checkout, with the packages installed and no compiler cache. Each
result comes from `ci/conform --op`, which regenerates, builds and runs that operation's suite. The
operations of a family compile together, so the edited ones are of large families."""

EDITED = {
    "ROI_ALIGN": "nnapi/detection/roi_align",
    "Gather": "onnx/indexing/gather",
    "Resize": "onnx/resampling/resize",
}


def _copy_checkout(copy: Path) -> None:
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    for name in filter(None, listed.split("\0")):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    (copy / ".venv").symlink_to(sys.prefix)


def _rows(copy: Path) -> Iterator[tuple[str, float]]:
    conform: Command = ["env", "CCACHE_DISABLE=1", f"XDG_CACHE_HOME={copy}/cache"]
    conform += [copy / "ci/conform", "--op"]
    yield "From a fresh clone to its first result", wall_seconds([*conform, "ABS"], runs=1)

    scratch = copy / "scratch"
    generate: Command = ["env", f"XDG_CACHE_HOME={scratch}/cache", copy / "build/bin/nnconform-gen"]
    generate += ["--out", scratch / "generated"]
    forget = shlex.join(["rm", "-rf", str(scratch)])
    yield "Regenerating every operation", wall_seconds(generate, forget)
    yield "The same with nothing changed", wall_seconds(generate)

    for op, spec in EDITED.items():
        op_set, _, stem = spec.split("/")
        run = [*conform, op, "--opset", op_set]
        path = str(copy / f"specs/{spec}.yaml")
        edit = shlex.join(["sed", "-i", "0,/says: /s//says: so /", path])
        yield f"From an edit of a rule of {op} to its verdict", wall_seconds(run, edit, runs=1)
        files = (copy / "generated" / op_set).glob(f"*/{stem}.h")
        touch = shlex.join(["touch", *map(str, files)])
        seconds = wall_seconds(run, f"{edit} && {touch}", runs=1)
        yield "The same if all its code is compiled again, as for a new operand", seconds


def report(_: Bench) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        _copy_checkout(Path(scratch))
        rows = [[what, duration(seconds)] for what, seconds in _rows(Path(scratch))]
    return f"{METHOD}\n\n{table(['what', 'time'], rows)}"
