"""Measures what docs/results/ reports, and writes those pages.

A measurement is kept in bench/results/data/, so `write` needs neither a build nor an engine.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bench.measure import ROOT, BenchError
from bench.results import engines, gpu, pages, suites

MEASUREMENTS: dict[str, Callable[[Path, Path], None]] = {
    "suites": suites.measure,
    **{op_set: partial(engines.measure, op_set) for op_set in engines.SELECTIONS},
    "gpu": gpu.measure,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.results", description=__doc__)
    parser.add_argument(
        "step",
        choices=[*MEASUREMENTS, "write"],
        help="what to measure before the pages are written; `write` measures nothing",
    )
    parser.add_argument("--program", type=Path, default=ROOT / "build/bin/nnconform")
    parser.add_argument(
        "--runs",
        type=Path,
        default=ROOT / "build/results",
        help="the folder for results files; a run whose file is there is not repeated",
    )
    options = parser.parse_args()
    try:
        if options.step in MEASUREMENTS:
            MEASUREMENTS[options.step](options.program.resolve(), options.runs.resolve())
        pages.write()
    except (BenchError, OSError) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
