"""The reference driver and `check` on real models, and on stacks of layers of two sizes."""

import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from bench.measure import ROOT, Bench, BenchError, duration, ratio, table
from bench.processes import Command, measured, wall_seconds
from bench.zoo import MODELS, Inputs

ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
# Some of onnx.reference's kernels are loops in Python, which take many minutes on these models.
PATIENCE_SECONDS = 20
# The layers and their width, as they are and at ten times the size.
STACKS = {
    "300 nodes": ("nodes", (100, 64), (1000, 64)),
    "13 MB of weights": ("weights", (12, 512), (12, 1620)),
}
TEXT = """
## Real models

MiniLM is `Xenova/all-MiniLM-L6-v2`, and ppocr_det is PP-OCR's text detector from `rapidocr`.
ResNet-50 is the graph that comes with `onnx`, with weights drawn from a seed. The benchmark fetches
them into `~/.cache/nnconform/models`, or the folder that `NNCONFORM_MODELS` names.

Loading and preparing a model are not timed here. ONNX Runtime has its default optimizations, which
fuse nodes, and the reference must agree with its output. `onnx.reference` is stopped after
{patience} s.

{}

The next table compares whole processes, from start to exit. `check` has ONNX Runtime load each
node about four times, and computes each in float64 at least four times.

{}

A layer of these stacks is a `MatMul`, an `Add` and a `Relu`. Memory is the peak of the largest
process.

{}
"""


@dataclass
class Subject:
    title: str
    model: Path
    inputs: Path

    def on_peer(self, peer: str, *timing: str | Path) -> Command:
        script = ROOT / "bench/model_peer.py"
        return [sys.executable, script, peer, self.model, self.inputs, *timing]

    def on_reference(self, bench: Bench, repetitions: int, output: Path) -> Command:
        program = bench.program("nnconform-bench-model")
        return [program, self.model, self.inputs, str(repetitions), output]

    def check(self, bench: Bench, driver: str) -> Command:
        options: Command = ["--input", self.inputs, "--driver", driver, "--jobs", "2"]
        return [bench.program("nnconform"), "check", self.model, *options]


def _subject(title: str, model: Path, inputs: Inputs, scratch: Path) -> Subject:
    path = scratch / f"{model.stem}.npz"
    np.savez(path, allow_pickle=False, **inputs)
    return Subject(title, model, path)


def _on_two_cores(command: Command) -> Command:
    cores = sorted(os.sched_getaffinity(0))[:2]
    return ["taskset", "--cpu-list", ",".join(map(str, cores)), *command]


def _least_printed(command: Command) -> float:
    printed = subprocess.check_output(command, env=os.environ | ONE_THREAD)
    return min(map(float, printed.split()))


def _onnx_reference_seconds(subject: Subject) -> float | None:
    """The best of those runs that end in time."""
    command = subject.on_peer("onnx.reference", "3", os.devnull)
    try:
        printed = subprocess.check_output(
            command, env=os.environ | ONE_THREAD, timeout=PATIENCE_SECONDS
        )
    except subprocess.TimeoutExpired as late:
        printed = late.output or b""
    return min(map(float, printed.split()), default=None)


def _reference_row(bench: Bench, subject: Subject, scratch: Path) -> list[str]:
    our_file, their_file = scratch / "ours", scratch / "theirs"
    # In turns, so that both get their share of a quiet moment.
    repetitions = -(-bench.repetitions // 3)
    turns = [
        (
            _least_printed(subject.on_reference(bench, repetitions, our_file)),
            _least_printed(subject.on_peer("onnxruntime", str(repetitions + 1), their_file)),
        )
        for _ in range(3)
    ]
    ours, theirs = map(min, zip(*turns, strict=True))
    answer, wanted = np.fromfile(our_file, np.float32), np.fromfile(their_file, np.float32)
    if answer.shape != wanted.shape or not abs(answer - wanted).max() <= 1e-3 * abs(wanted).max():
        raise BenchError(f"{subject.title}: the reference and ONNX Runtime disagree")
    slow = _onnx_reference_seconds(subject)
    over = "" if slow else "over "
    slow = slow or PATIENCE_SECONDS - 2  # It takes less than that to start.
    return [
        subject.title,
        duration(ours),
        duration(theirs),
        ratio(ours, theirs),
        over + duration(slow),
        f"{over}{slow / ours:.0f}",
    ]


def _check_row(bench: Bench, subject: Subject) -> list[str]:
    ours = wall_seconds(_on_two_cores(subject.check(bench, "onnxruntime")), runs=2)
    theirs = wall_seconds(_on_two_cores(subject.on_peer("onnxruntime")), runs=5)
    return [subject.title, duration(ours), duration(theirs), ratio(ours, theirs)]


def _stack(layers: int, width: int, scratch: Path) -> Subject:
    """Each layer is a MatMul, an Add and a Relu."""
    random = np.random.default_rng(0)
    nodes, weights = [], []
    for i in range(layers):
        nodes += [
            helper.make_node("MatMul", [f"x{i}", f"w{i}"], [f"product{i}"]),
            helper.make_node("Add", [f"product{i}", f"b{i}"], [f"sum{i}"]),
            helper.make_node("Relu", [f"sum{i}"], [f"x{i + 1}"]),
        ]
        matrix = random.normal(0, width**-0.5, (width, width)).astype(np.float32)
        bias = random.normal(0, 1, width).astype(np.float32)
        weights += [
            numpy_helper.from_array(matrix, f"w{i}"),
            numpy_helper.from_array(bias, f"b{i}"),
        ]
    shape = (32, width)
    ends = [[helper.make_tensor_value_info(f"x{i}", TensorProto.FLOAT, shape)] for i in (0, layers)]
    graph = helper.make_graph(nodes, "stack", *ends, weights)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    path = scratch / "stack.onnx"
    path.write_bytes(model.SerializeToString())
    return _subject("", path, {"x0": random.uniform(-1, 1, shape).astype(np.float32)}, scratch)


def _costs(bench: Bench, stack: Subject) -> dict[str, tuple[float, float]]:
    """Seconds and megabytes."""
    run = stack.on_reference(bench, bench.repetitions, Path(os.devnull))
    check = _on_two_cores(stack.check(bench, "reference"))
    return {
        "The reference": (_least_printed(run), measured(run).megabytes),
        "`check` on the reference": (wall_seconds(check, runs=2), measured(check).megabytes),
    }


def _growth_rows(bench: Bench, scratch: Path) -> list[list[str]]:
    rows = []
    for size, (grown, *stacks) in STACKS.items():
        small, large = (_costs(bench, _stack(*each, scratch)) for each in stacks)
        for what, (seconds, memory) in small.items():
            more_seconds, more_memory = large[what]
            rows.append(
                [
                    f"{what}, {size}",
                    f"{duration(seconds)}, {memory:.0f} MB",
                    grown,
                    f"{duration(more_seconds)}, {more_memory:.0f} MB",
                    f"{more_seconds / seconds:.1f}, {more_memory / memory:.1f}",
                ]
            )
    return rows


def report(bench: Bench) -> str:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    with tempfile.TemporaryDirectory() as folder:
        scratch = Path(folder)
        subjects = [_subject(each.title, each.path(), each.inputs(), scratch) for each in MODELS]
        tables = [
            table(
                [
                    "one run, on one thread",
                    "`reference`",
                    "ONNX Runtime",
                    "ratio",
                    "`onnx.reference`",
                    "times as long as ours",
                ],
                [_reference_row(bench, each, scratch) for each in subjects],
            ),
            table(
                [
                    "a whole process, on 2 cores",
                    "`check` on ONNX Runtime",
                    "Python loads it and runs it once",
                    "ratio",
                ],
                [_check_row(bench, each) for each in subjects],
            ),
            table(
                ["a stack of layers", "time, memory", "ten times the", "time, memory", "growth"],
                _growth_rows(bench, scratch),
            ),
        ]
    return TEXT.format(*tables, patience=PATIENCE_SECONDS)
