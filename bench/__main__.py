"""Measures, and prints the tables of docs/performance.md."""

import argparse
import importlib
import pkgutil
import subprocess
import sys
from pathlib import Path

from bench import sections
from bench.measure import ROOT, Bench, BenchError, processor


def main() -> int:
    names = [module.name for module in pkgutil.iter_modules(sections.__path__)]
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("section", nargs="*", help=f"any of {', '.join(names)}; all by default")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="a configured folder")
    parser.add_argument("--no-build", action="store_true", help="use the programs as they are")
    parser.add_argument("--repetitions", type=int, default=30, help="of which the best counts")
    options = parser.parse_args()
    if unknown := [name for name in options.section if name not in names]:
        parser.error(f"there is no section '{unknown[0]}', only {', '.join(names)}")
    if options.repetitions < 1:
        parser.error("--repetitions must be at least 1")

    bench = Bench(options.build, options.repetitions, builds=not options.no_build)
    print(f"Measured on: {processor()}")
    try:
        for name in options.section or names:
            report = importlib.import_module(f"bench.sections.{name}").report(bench)
            print(f"\n{report}", flush=True)
    except (BenchError, OSError, subprocess.CalledProcessError) as error:
        print(f"bench/run: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
