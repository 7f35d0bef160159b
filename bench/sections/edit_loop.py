"""Generating and building, in a copy of the checkout and with no compiler cache."""

import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bench.measure import ROOT, Bench, table
from bench.processes import against, wall_seconds

# A new first line moves every other, and so changes all that a rule or an example would.
EDITED = ["elementwise/add", "convolution/conv_2d", "detection/roi_align"]


def _copy_checkout(copy: Path) -> None:
    listed = subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, text=True)
    for name in filter(None, listed.split("\0")):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    (copy / ".venv").symlink_to(sys.prefix)


def _rows(copy: Path) -> Iterator[list[str]]:
    cache = copy / "cache"
    uncached: list[str | Path] = ["env", "CCACHE_DISABLE=1", f"XDG_CACHE_HOME={cache}"]
    conform = [*uncached, copy / "ci/conform", "--op"]
    yield against("A clean build, by `ci/conform`", wall_seconds([*conform, "ABS"], runs=1), 240)

    generate = [*uncached, copy / "build/bin/nnconform-gen", "--out", copy / "scratch"]
    forget = shlex.join(["rm", "-rf", str(cache), str(copy / "scratch")])
    yield against("Regenerating every op", wall_seconds(generate, forget), 4)
    yield against("The same with nothing changed", wall_seconds(generate), 1)

    for spec in EDITED:
        op = Path(spec).name.upper()
        edit = shlex.join(["sed", "-i", "1i # Edited.", str(copy / f"specs/nnapi/{spec}.yaml")])
        seconds = wall_seconds([*conform, op], edit, runs=2)
        yield against(f"From an edit of {op} to its verdict", seconds, 10)


def report(_: Bench) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        _copy_checkout(Path(scratch))
        return table(["what", "measured", "target"], list(_rows(Path(scratch))))
