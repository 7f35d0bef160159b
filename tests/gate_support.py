"""Saved runs whose verdicts a test can edit, and a driver that follows a script."""

import json
import shlex
import sys
from collections import Counter
from functools import cache

from support import ROOT, add_case, nnconform, run_program, run_with_report, write_cases

STATUSES = ("pass", "fail", "unsupported", "crash", "timeout")
OPS = "ADD,SUB,FLOOR"


@cache
def reference_results(*arguments):
    printed = nnconform("run", "-j1", *arguments, "--json", "/dev/stdout").stdout
    return printed[printed.index("{\n") :]


def saved_run(folder, status_of, *selection):
    """The reference's results with other statuses. With no selection, OPS stand for the suite."""
    document = json.loads(reference_results(*(selection or ("--op", OPS))))
    if not selection:
        document["run"]["ops"] = []
    for result in document["results"]:
        result.pop("optional", None)  # As if the driver had been sent every case.
        change = status_of(result) or "pass"
        result |= change if isinstance(change, dict) else {"status": change}
    counts = Counter(result["status"] for result in document["results"])
    document["summary"] = {status: counts[status] for status in STATUSES}
    path = folder / "saved.json"
    path.write_text(json.dumps(document))
    return path


def gate(saved, baseline, *arguments):
    return run_with_report(saved.parent, "merge", saved, "--baseline", baseline, *arguments)


def outcomes(done, outcome):
    return {name for name, result in done.results.items() if result.get("gate") == outcome}


def wrong(kind="values", error=2):
    """For `saved_run`, in place of a status."""
    return {"status": "fail", "kind": kind, "error": error}


def write_baseline(folder, *lines, version=2):
    path = folder / "baseline.txt"
    path.write_text("\n".join([f"format: {version}", "reason: Known.", *lines]) + "\n")
    return path


def entries(baseline):
    return [line.strip() for line in baseline.read_text().split("\n") if line.startswith("  ")]


def scripted(folder, script, count=6):
    """Arguments that run the cases n1, n2... on a driver that treats them as the script says."""
    (folder / "script.json").write_text(json.dumps(script))
    cases = [add_case(f"n{n}", a=[1] * n, b=[2] * n) for n in range(1, count + 1)]
    command = shlex.join(
        [sys.executable, "-S", str(ROOT / "tests/scripted_driver.py"), str(folder)]
    )
    return [write_cases(folder, *cases), "-j1", "--driver", f"exec:exec {command}"]


def cases_seen(folder):
    log = folder / "driver.log"
    return [int(word) for word in log.read_text().split()] if log.exists() else []


def compile_library(path, source, *flags):
    built = run_program(
        *("cc", "-shared", "-fPIC", "-I", ROOT / "drivers/include", "-o", path),
        *("-x", "c", "-", *flags),
        input=source,
    )
    assert built.returncode == 0, built.stderr
    return path
