"""Whole commands on the reference driver, with one job for each core."""

import json
import os
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

from bench.large_cases import Json, chain_case, wide_case
from bench.measure import Bench, duration, table
from bench.processes import against, peak_megabytes, seconds_until_printed, wall_seconds

SMALL_CASES = 30_000


def _write(path: Path, cases: Iterable[Json]) -> Path:
    with path.open("w") as file:
        file.writelines(json.dumps(case) + "\n" for case in cases)
    return path


def _copies(case: Json, count: int) -> Iterator[Json]:
    return (case | {"name": str(number)} for number in range(count))


def _without_endless_loops(vectors: Path, path: Path) -> Path:
    with path.open("w") as copy:
        for original in sorted(vectors.rglob("*.jsonl")):
            with original.open() as lines:
                copy.writelines(line for line in lines if "infinite_loop" not in line)
    return path


def _times(program: Path, scratch: Path) -> Iterator[list[str]]:
    small = _write(scratch / "small.jsonl", _copies(chain_case(1), SMALL_CASES))
    seconds = wall_seconds([program, "run", small])
    yield against(
        "10,000 small cases, through the process boundary", seconds * 10_000 / SMALL_CASES, 1
    )
    first = min(
        seconds_until_printed([program, "run", "-v", "--op=CONV_2D"], b"conv_2d/") for _ in range(5)
    )
    yield against("`run --op CONV_2D`, until its first result", first, 0.2)
    if vectors := os.environ.get("NNCONFORM_VECTORS"):
        cts = _without_endless_loops(Path(vectors) / "cts", scratch / "cts.jsonl")
        yield against(
            "The CTS vectors, without the endless loops", wall_seconds([program, "run", cts]), 4
        )
    yield ["The built-in suite", duration(wall_seconds([program, "run"], runs=1)), ""]
    for what, make in [
        ("A chain of {:,} operations", chain_case),
        ("A split into {:,} operands, and their join", wide_case),
    ]:
        for size in (10_000, 100_000):
            path = _write(scratch / "large.jsonl", [make(size)])
            yield [what.format(size), duration(wall_seconds([program, "run", path])), ""]


def _memory(program: Path, scratch: Path) -> Iterator[list[str]]:
    runs: dict[str, list[str | Path]] = {
        "the built-in suite, with `--json`": ["--json", scratch / "results.json"]
    }
    for count in (500, 5_000):
        path = _write(scratch / f"{count}.jsonl", _copies(chain_case(200), count))
        runs[f"a case file of {path.stat().st_size / 1e6:.0f} MB"] = [path]
    for what, arguments in runs.items():
        yield [
            f"Memory for {what}",
            f"{peak_megabytes([program, 'run', *arguments]):.0f} MB",
            "300 MB",
        ]


def report(bench: Bench) -> str:
    program = bench.program("nnconform")
    with tempfile.TemporaryDirectory() as scratch:
        rows = [*_times(program, Path(scratch)), *_memory(program, Path(scratch))]
    return table(["what", "measured", "target"], rows)
