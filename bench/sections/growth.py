"""Kernels and commands, at one size and at ten times it."""

import json
import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from bench.large_cases import Json, chain_case, wide_case
from bench.measure import Bench, duration, table
from bench.processes import measured

TEXT = """\
## Growth

Each row is measured at one size and at ten times it, so a growth of 10 is linear. In memory:

{kernels}

Suppression compares each candidate with the boxes kept so far. Its time is therefore linear in
the boxes while the limit on results stays, and more than that when both grow.

As whole commands, on a case file and the `reference` driver:

{commands}"""

KERNELS = {
    "hard_nms": ("BOX_WITH_NMS_LIMIT, 1,000 x 81 boxes to 100, hard", "boxes"),
    "gaussian_nms": ("The same, Gaussian", "boxes"),
    "proposals": ("GENERATE_PROPOSALS, 50x50x15 anchors to 6,000 to 300", "anchors"),
    "more_proposals": ("The same", "anchors and both limits"),
    "chain": ("A chain of 10,000 ADDs of 4 elements", "operations"),
}
CASE_FILES: dict[str, Callable[[int], Iterable[Json]]] = {
    "10,000 small cases": lambda size: (chain_case(1) | {"name": str(n)} for n in range(size)),
    "A chain of 10,000 operations": lambda size: [chain_case(size)],
    "A split into 10,000 operands, and their join": lambda size: [wide_case(size)],
}


def _kernels(bench: Bench) -> Iterator[list[str]]:
    seconds = bench.seconds("growth")
    for name, (what, grown) in KERNELS.items():
        small, large = seconds[f"{name}/1"], seconds[f"{name}/10"]
        yield [what, duration(small), grown, duration(large), f"{large / small:.1f}"]


def _commands(program: Path) -> Iterator[list[str]]:
    for what, cases in CASE_FILES.items():
        runs = []
        for size in (10_000, 100_000):
            with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as file:
                file.writelines(json.dumps(case) + "\n" for case in cases(size))
                file.flush()
                runs.append(measured([program, "run", file.name]))
        small, large = runs
        yield [
            what,
            duration(small.seconds),
            f"{large.seconds / small.seconds:.1f}",
            f"{small.megabytes:.0f} MB",
            f"{large.megabytes / small.megabytes:.1f}",
        ]


def report(bench: Bench) -> str:
    return TEXT.format(
        kernels=table(["what", "time", "ten times the", "time", "growth"], _kernels(bench)),
        commands=table(
            ["what", "time", "growth", "memory", "growth"], _commands(bench.program("nnconform"))
        ),
    )
