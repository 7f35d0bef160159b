"""Runs the PyTorch example on a CUDA device, with TF32 off and on."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from bench.measure import ROOT
from bench.results.records import counts_of, results_of, save

EXAMPLE = "examples/pytorch"
TF32 = "--driver-option=prepare.tf32=on"
RUNS = {"off": (), "on": (TF32,), "declared": (TF32, "--precision=tf32")}


def measure(program: Path, runs: Path) -> None:
    source = (ROOT / EXAMPLE / "pytorch_operators.py").read_text()
    ops = re.findall(r'^    "(\w+)": \(', source, re.MULTILINE)
    common = [f"--driver=backend:{EXAMPLE}/backend.py", "--driver-option=device=CUDA"]
    common += [f"--driver-option=python={sys.executable}", f"--op={','.join(ops)}", "--jobs=8"]
    query = ["nvidia-smi", "--query-gpu=name", "--format=csv,noheader", "--id=0"]
    device = subprocess.check_output(query, text=True).strip()
    records = {}
    for name, arguments in RUNS.items():
        results = results_of(program, runs / f"gpu-{name}.json", *common, *arguments)
        failed = [e for e in results["results"] if e["status"] not in ("pass", "unsupported")]
        records[name] = {
            "version": results["driver"]["version"],
            "counts": counts_of(results),
            "failed_ops": dict(Counter(each["op"] for each in failed).most_common()),
            "failed_types": dict(Counter(each["type"] for each in failed).most_common()),
        }
    save("gpu", {"device": device, "ops": len(ops), "runs": records})
