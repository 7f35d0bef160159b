"""Measures, and prints docs/performance.md."""

import argparse
import importlib
import subprocess
import sys
from pathlib import Path

from bench.measure import ROOT, Bench, BenchError, processor

SECTIONS = ["kernels", "models", "commands", "growth", "validator", "edit_loop"]
PAGE = ROOT / "docs/performance.md"
OPENING = """\
# Performance

`bench/run --write` generated this page in one run, on this processor: {processor}.
`bench/run SECTION` prints one section, which is a module in `bench/sections/`. The benchmark needs
`ci/setup --bench` and a configured `build/`.

A time in memory is the least CPU time of one thread over {repetitions} short repetitions, shuffled
with those of the other rows. A command's time is the least wall time of a few runs.
A ratio is our time divided by the peer's, so below 1 is faster."""


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    add = parser.add_argument
    names = ", ".join(SECTIONS)
    add("section", nargs="*", help=f"any of {names}; by default all")
    add("--write", action="store_true", help="also replace docs/performance.md")
    add("--build", type=Path, default=ROOT / "build", help="a configured folder")
    add("--no-build", action="store_true", help="use the programs as they are")
    add("--repetitions", type=int, default=30, help="of which the best counts")
    options = parser.parse_args()
    if unknown := [name for name in options.section if name not in SECTIONS]:
        parser.error(f"there is no section '{unknown[0]}', only {names}")
    if options.write and options.section:
        parser.error("--write takes no section, since the page is one run of them all")
    if options.repetitions < 1:
        parser.error("--repetitions must be at least 1")
    return options


def main() -> int:
    options = _options()
    bench = Bench(options.build, options.repetitions, builds=not options.no_build)
    parts = [OPENING.format(processor=processor(), repetitions=options.repetitions)]
    print(parts[0], flush=True)
    try:
        for name in options.section or SECTIONS:
            parts.append(importlib.import_module(f"bench.sections.{name}").report(bench).strip())
            print(f"\n{parts[-1]}", flush=True)
        if options.write:
            PAGE.write_text("\n\n".join(parts) + "\n", encoding="utf-8")
    except (BenchError, OSError, subprocess.CalledProcessError) as error:
        print(f"bench/run: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
