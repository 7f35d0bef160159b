"""The sizes of the built-in suites."""

from collections import Counter
from pathlib import Path

from bench.results.records import output_of, save

# By the second part of a case's name. Any other word there is the name of an example.
KINDS = ("computed", "graph", "breaks")


def measure(program: Path, runs: Path) -> None:
    sizes = {}
    for op_set in ("onnx", "nnapi"):
        ops, quick, cases = (
            output_of(program, "list", "--opset", op_set, *more).splitlines()
            for more in (["--ops"], ["--quick"], [])
        )
        kinds = Counter(name.split("/")[1] for name in cases)
        sizes[op_set] = {"ops": len(ops), "cases": len(cases), "quick": len(quick)}
        sizes[op_set] |= {kind: kinds[kind] for kind in KINDS}
        sizes[op_set]["examples"] = len(cases) - sum(kinds[kind] for kind in KINDS)
    save("suites", sizes)
