"""Whole commands: the suites, `validate`, and our share of a run on an engine."""

import os
import subprocess
import sys
import tempfile
import time
import timeit
from collections.abc import Iterator
from pathlib import Path

import onnx

from bench.measure import ROOT, Bench, BenchError, duration, ratio, table
from bench.processes import Command, measured, seconds_until_printed, wall_seconds
from bench.zoo import MINILM

# Of ONNX's operators in alphabetical order, where the whole suite would take too long.
OPERATOR_STEP = 6

TEXT = """\
## Commands

Each suite runs once on the `reference` driver, with one job for each core. The memory is that of
the largest process. The first result of `run --op CONV_2D` is printed after {first}.

{suites}

`validate` reads and checks MiniLM, a file of 90 MB. Its peer is `onnx.checker` with `full_check`.

{validate}

The next rows run the cases of every {step}th ONNX operator. On a `backend:` driver, which is ONNX
Runtime's own back end, with one job, our share of the time is **{share:.0%}**. That is all the
time outside the back end's import, `prepare` and `run`: drawing cases, computing their answers
and bounds, the transport, and comparing. On the `reference` driver, `--jobs` scales like this:

{jobs}"""


def _suites(program: Path, scratch: Path) -> Iterator[list[str]]:
    for op_set in ("nnapi", "onnx"):
        run = measured([program, "run", "--opset", op_set, "--json", scratch / "results.json"])
        yield [op_set, duration(run.seconds), f"{run.megabytes:.0f} MB"]


def _validate(program: Path) -> Iterator[list[str]]:
    path = str(MINILM.path())
    ours = wall_seconds([program, "validate", path])
    script = "import onnx, sys; onnx.checker.check_model(sys.argv[1], full_check=True)"
    calls = timeit.repeat(lambda: onnx.checker.check_model(path, True), number=1, repeat=3)
    peers = {
        "a Python process that calls it": wall_seconds([sys.executable, "-c", script, path]),
        "the call alone": min(calls),
    }
    for what, seconds in peers.items():
        yield [what, duration(seconds), duration(ours), ratio(ours, seconds)]


def _our_share(run: Command, scratch: Path) -> float:
    times = scratch / "engine-times"
    times.touch()
    start = time.perf_counter()
    done = subprocess.run(
        [*run, "--jobs=1", "--driver", f"backend:{ROOT / 'bench/metered_backend.py'}"],
        env=os.environ | {"NNCONFORM_ENGINE_TIMES": str(times)},
        capture_output=True,
        text=True,
    )
    if done.returncode > 1:
        raise BenchError(f"the run on ONNX Runtime failed: {done.stderr}")
    engine = sum(map(float, times.read_text().split()))
    return 1 - engine / (time.perf_counter() - start)


def _jobs(run: Command) -> Iterator[list[str]]:
    counts = [1 << power for power in range((os.cpu_count() or 1).bit_length())]
    seconds = {jobs: wall_seconds([*run, f"--jobs={jobs}"], runs=1) for jobs in counts}
    for jobs, taken in seconds.items():
        yield [str(jobs), duration(taken), f"{seconds[1] / taken:.2f}"]


def report(bench: Bench) -> str:
    program = bench.program("nnconform")
    listed = subprocess.check_output([program, "list", "--opset=onnx", "--ops"], text=True)
    ops = ",".join(listed.split()[::OPERATOR_STEP])
    run: Command = [program, "run", "--opset=onnx", f"--op={ops}"]
    first: Command = [program, "run", "-v", "--op=CONV_2D"]
    with tempfile.TemporaryDirectory() as scratch:
        return TEXT.format(
            first=duration(min(seconds_until_printed(first, b"conv_2d/") for _ in range(5))),
            suites=table(["suite", "time", "memory"], _suites(program, Path(scratch))),
            validate=table(["peer", "its time", "our whole command", "ratio"], _validate(program)),
            step=OPERATOR_STEP,
            share=_our_share(run, Path(scratch)),
            jobs=table(["jobs", "time", "speed-up"], _jobs(run)),
        )
