"""What the sections share: running the benchmarks, and writing their figures."""

import json
import os
import platform
import re
import subprocess
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SECONDS_IN = {"ns": 1e-9, "us": 1e-6, "ms": 1e-3, "s": 1.0}


class BenchError(Exception):
    pass


@dataclass
class Bench:
    folder: Path
    repetitions: int
    builds: bool

    def program(self, name: str) -> Path:
        """The path of a program of the build, which is first brought up to date."""
        command = ["cmake", "--build", str(self.folder), "--target", name]
        if self.builds and subprocess.run(command, stdout=sys.stderr).returncode != 0:
            raise BenchError(f"cannot build {name}; docs/performance.md says what it needs")
        return self.folder / "bin" / name

    def seconds(self, group: str) -> dict[str, float]:
        """The least CPU time of each benchmark `group/...`, by the rest of its name.

        Repetitions are short and shuffled, so that all get their share of a quiet moment.
        """
        done = subprocess.run(
            [
                self.program("nnconform-bench"),
                f"--benchmark_filter=^{group}/",
                f"--benchmark_repetitions={self.repetitions}",
                "--benchmark_min_time=0.002",
                "--benchmark_enable_random_interleaving",
                "--benchmark_format=json",
            ],
            env=os.environ | {"OMP_NUM_THREADS": "1"},
            stdout=subprocess.PIPE,
            check=True,
        )
        least: dict[str, float] = {}
        for run in json.loads(done.stdout)["benchmarks"]:
            if run.get("error_occurred"):
                raise BenchError(f"{run['name']}: {run['error_message']}")
            if run["run_type"] == "iteration":
                name = run["run_name"].removeprefix(f"{group}/")
                seconds = run["cpu_time"] * SECONDS_IN[run["time_unit"]]
                least[name] = min(seconds, least.get(name, seconds))
        return least


def processor() -> str:
    path = Path("/proc/cpuinfo")
    found = re.search(r"model name\s*: (.*)", path.read_text()) if path.exists() else None
    return f"{found[1] if found else platform.machine()}, {os.cpu_count()} cores"


def duration(seconds: float) -> str:
    """To three digits."""
    rounded = float(f"{seconds:.3g}")
    for unit, size in (("s", 1.0), ("ms", 1e-3)):
        if rounded >= size:
            return f"{rounded / size:g} {unit}"
    return f"{rounded / 1e-6:g} µs"


def ratio(ours: float, theirs: float) -> str:
    return f"{ours / theirs:.2f}"


def table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (heads, ["---"] * len(heads), *rows))
