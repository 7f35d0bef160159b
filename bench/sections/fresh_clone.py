"""A whole build, with the packages installed and no compiler cache."""

import tempfile
from pathlib import Path

from bench.measure import Bench, duration
from bench.processes import wall_seconds
from bench.sections.edit_loop import copy_checkout


def report(_: Bench) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        copy_checkout(Path(scratch))
        uncached = ["env", "CCACHE_DISABLE=1", f"XDG_CACHE_HOME={scratch}/cache"]
        seconds = wall_seconds([*uncached, f"{scratch}/ci/conform", "--op", "ABS"], runs=1)
    return f"A fresh clone reaches its first result in {duration(seconds)}."
