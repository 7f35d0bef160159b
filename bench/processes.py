"""Timing whole commands."""

import json
import os
import pty
import shlex
import subprocess
import tempfile
import time
from pathlib import Path

from bench.measure import BenchError, duration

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


def peak_megabytes(command: Command) -> float:
    """Of the command, or of its largest child."""
    done = subprocess.run(["time", "--format=%M", *command], capture_output=True, text=True)
    if done.returncode != 0:
        raise BenchError(f"{command[0]} failed: {done.stderr}")
    return int(done.stderr.split()[-1]) * 1024 / 1e6


def against(what: str, seconds: float, target: float) -> list[str]:
    figure = duration(seconds) if seconds <= target else f"**{duration(seconds)}** (missed)"
    return [what, figure, duration(target)]
