"""Timing whole commands."""

import json
import os
import pty
import shlex
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from bench.measure import BenchError

Command = list[str | Path]


def wall_seconds(command: Command, prepare: str = "true", runs: int = 3) -> float:
    """The best of some runs, each after the shell command `prepare`."""
    with tempfile.NamedTemporaryFile() as results:
        options = [f"--runs={runs}", f"--prepare={prepare}", f"--export-json={results.name}"]
        subprocess.run(
            ["hyperfine", "--style=none", *options, shlex.join(map(str, command))], check=True
        )
        return float(json.loads(Path(results.name).read_text())["results"][0]["min"])


def seconds_until_printed(command: Command, text: bytes) -> float:
    """On a terminal, where nothing waits in a buffer."""
    ours, theirs = pty.openpty()
    start = time.perf_counter()
    with (
        subprocess.Popen(command, stdout=theirs, stderr=theirs) as process,
        os.fdopen(ours, "rb", 0) as terminal,
    ):
        os.close(theirs)
        printed = b""
        while text not in printed:
            printed += terminal.read(4096)
        seconds = time.perf_counter() - start
        process.terminate()
    return seconds


class Usage(NamedTuple):
    seconds: float
    megabytes: float  # At the peak of the command, or of its largest child.


def measured(command: Command) -> Usage:
    start = time.perf_counter()
    done = subprocess.run(["time", "--format=%M", *command], capture_output=True, text=True)
    if done.returncode != 0:
        raise BenchError(f"{command[0]} failed: {done.stderr}")
    return Usage(time.perf_counter() - start, int(done.stderr.split()[-1]) * 1024 / 1e6)
