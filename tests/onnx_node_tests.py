"""ONNX's official node tests, made from the installed wheel, as folders in its test layout."""

import fcntl
import json
import os
import shutil
import warnings
from pathlib import Path

import numpy as np
import onnx
from onnx import numpy_helper

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "nnconform"
RUNNER_RTOL = 1e-3


def stored_value(value, declared):
    if isinstance(value, onnx.TensorProto):
        return value
    if declared.type.HasField("sequence_type"):
        return numpy_helper.from_list(value, declared.name)
    if declared.type.HasField("optional_type"):
        return numpy_helper.from_optional(value, declared.name)
    return numpy_helper.from_array(np.asarray(value), declared.name)


def write_test_folder(folder, model, data_sets):
    folder.mkdir(parents=True)
    (folder / "model.onnx").write_bytes(model.SerializeToString())
    for number, (inputs, outputs) in enumerate(data_sets):
        data_set = folder / f"test_data_set_{number}"
        data_set.mkdir()
        for role, values in (("input", inputs), ("output", outputs)):
            for position, value in enumerate(values):
                stored = stored_value(value, getattr(model.graph, role)[position])
                (data_set / f"{role}_{position}.pb").write_bytes(stored.SerializeToString())
    return folder


def ops_in(graph):
    ops = set()
    for node in graph.node:
        ops.add(f"{node.domain}.{node.op_type}" if node.domain else node.op_type)
        for attribute in node.attribute:
            ops |= ops_in(attribute.g)
    return ops


def write_node_tests(root):
    from onnx.backend.test.case.node import collect_testcases

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        cases = collect_testcases()
    for case in cases:
        folder = write_test_folder(root / case.name, case.model, case.data_sets)
        if case.rtol > RUNNER_RTOL:
            (folder / "data.json").write_text(json.dumps({"rtol": case.rtol, "atol": case.atol}))
    ops = {case.name: sorted(ops_in(case.model.graph)) for case in cases}
    (root / "ops.txt").write_text(json.dumps(ops))


def node_tests():
    """Their folder, and the ops of each. They are made once for a version of onnx."""
    root = CACHE / f"onnx-{onnx.__version__}-node-tests"
    CACHE.mkdir(parents=True, exist_ok=True)
    with (CACHE / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (root / "ops.txt").exists():
            shutil.rmtree(root, ignore_errors=True)
            write_node_tests(root)
    return root, json.loads((root / "ops.txt").read_text())
