"""Runs the built programs as a user would."""

import json
import os
import shutil
import subprocess
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BUILD = ROOT / os.environ.get("NNCONFORM_BUILD", "build")
SANITIZED = "NNCONFORM_SANITIZED" in os.environ
NNCONFORM = BUILD / "bin/nnconform"


def run_program(*command, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, capture_output=True, text=True, timeout=900, **options)


def nnconform(*arguments, **options):
    return run_program(NNCONFORM, *arguments, **options)


def copy_package(source, target):
    """Another test may be writing bytecode there."""
    return shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__"))


@dataclass
class Run:
    exit_status: int
    printed: str
    report: dict  # Without the times, which no two runs share.
    microseconds: list

    @cached_property
    def results(self):
        return {result["name"]: result for result in self.report["results"]}

    @cached_property
    def statuses(self):
        return {name: result["status"] for name, result in self.results.items()}

    def named(self, status):
        return [name for name, found in self.statuses.items() if found == status]


def run_with_report(folder, *arguments):
    report = folder / "report.json"
    done = nnconform(*arguments, "--json", report)
    assert report.exists(), done.stderr
    saved = json.loads(report.read_text())
    times = saved.pop("microseconds", [])
    return Run(done.returncode, done.stdout + done.stderr, saved, times)


def add_case(name, a=(1, 2), b=(10, 20), expected=None, **tensor):
    tensor = {"type": "TENSOR_FLOAT32", "shape": [len(a)]} | tensor
    sums = expected or [x + y for x, y in zip(a, b, strict=True)]
    operands = [
        tensor | {"lifetime": "input", "data": list(a)},
        tensor | {"lifetime": "input", "data": list(b)},
        {"type": "INT32", "lifetime": "constant", "data": [0]},
        tensor | {"lifetime": "output", "data": sums},
    ]
    operations = [{"op": "ADD", "inputs": [0, 1, 2], "outputs": [3]}]
    graph = {"operands": operands, "operations": operations, "inputs": [0, 1], "outputs": [3]}
    return {"format": 1, "name": name, "graphs": [graph]}


def write_cases(folder, *cases, name="cases.jsonl"):
    path = folder / name
    lines = (case if isinstance(case, str) else json.dumps(case) for case in cases)
    path.write_text("".join(f"{line}\n" for line in lines))
    return path
