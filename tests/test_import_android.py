"""Android's own specs, which are outside data as in docs/contributing/testing.md."""

import json
import os
import subprocess
from pathlib import Path

import numpy as np
import pytest

from no_skips import allowed_on_ci
from support import NNCONFORM

SPECS = Path(os.environ.get("NNCONFORM_ANDROID_SPECS", ""))
VECTORS = Path(os.environ.get("NNCONFORM_VECTORS", ""))

pytestmark = pytest.mark.skipif(
    not (SPECS.name and VECTORS.name),
    reason=allowed_on_ci("Android's specs, as NNCONFORM_ANDROID_SPECS is not set"),
)


def as_stored(line):
    """A case's name, and its model and values once they are rounded to their types."""
    case = json.loads(line)
    for operand in (operand for graph in case["graphs"] for operand in graph["operands"]):
        operand["scale"] = np.float32(operand.get("scale", 0))
        if channels := operand.get("channel_quant"):
            channels["scales"] = np.float32(channels["scales"]).tolist()
        if "FLOAT" in operand["type"] and "data" in operand:
            type = np.float16 if operand["type"].endswith("16") else np.float32
            with np.errstate(over="ignore"):
                operand["data"] = (np.array(operand["data"], float).astype(type) + 0).tobytes()
    return case["name"].removeprefix("cts/"), (case["expect"], case.get("relaxed"), case["graphs"])


def test_they_pass_and_give_the_cts_vectors(tmp_path, run, show_figure):
    folders = [path for path in SPECS.iterdir() if path.is_dir() and path.name != "experimental"]
    path = tmp_path / "android.jsonl"
    with path.open("w") as file:
        subprocess.run([NNCONFORM, "import", *folders], stdout=file, check=True)
    done = run(path)
    assert done.named("pass") == list(done.statuses)

    ours = dict(map(as_stored, path.read_text().splitlines()))
    files = (VECTORS / "cts").glob("*.jsonl")
    theirs = dict(as_stored(line) for file in files for line in file.read_text().splitlines())
    assert theirs
    assert [name for name in theirs if ours.get(name) != theirs[name]] == []
    show_figure(f"imported: all {len(ours)} pass, and hold all {len(theirs)} CTS vectors")
