"""Seeds faults into real models, and scores `check` beside a plain comparison of outputs.

usage: PYTHONPATH=python .venv/bin/python tests/check_faults.py FAULTS_PER_MODEL MODEL.onnx...
"""

import copy
import random
import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import onnx

import faulty_backend
from nnconform.engines.backend.telemetry import turn_telemetry_off
from support import ROOT, run_with_report

SIZES = (1e-3, 1e-2, 1e-1)
SEEDS = 5


def load(path):
    """With its Constant nodes as initializers, as a driver gets it."""
    model = onnx.load(path)
    for node in [node for node in model.graph.node if node.op_type == "Constant"]:
        tensor = model.graph.initializer.add()
        tensor.CopyFrom(node.attribute[0].t)
        tensor.name = node.output[0]
        model.graph.node.remove(node)
    return model


def draw_inputs(model, seed):
    """Small ones, so that hundreds of checks take minutes."""
    draws = np.random.default_rng(seed)
    constants = {tensor.name for tensor in model.graph.initializer}
    inputs = {}
    for value in (value for value in model.graph.input if value.name not in constants):
        tensor = value.type.tensor_type
        dtype = np.dtype(onnx.helper.tensor_dtype_to_np_dtype(tensor.elem_type))
        length = 64 if len(tensor.shape.dim) == 4 else 512 if dtype.kind == "f" else 8
        shape = [
            dim.dim_value
            if dim.dim_value > 0
            else 1
            if axis == 0 or dim.dim_param == "batch"
            else length
            for axis, dim in enumerate(tensor.shape.dim)
        ]
        lowest, highest = (
            (1, 2) if "mask" in value.name else (0, 2 if "type" in value.name else 256)
        )
        drawn = draws.uniform(*((-1, 1) if dtype.kind == "f" else (lowest, highest)), shape)
        inputs[value.name] = np.asarray(drawn).astype(dtype)
    return inputs


def float_nodes(model, inputs):
    """Those whose first output is of float32, and follows from the inputs."""
    exposed = copy.deepcopy(model)
    del exposed.graph.output[:]
    exposed.graph.output.extend(
        onnx.ValueInfoProto(name=node.output[0]) for node in model.graph.node
    )
    values = faulty_backend.Prepared(exposed).run(list(inputs.values()))
    reached, nodes = set(inputs), []
    for node, value in zip(model.graph.node, values, strict=True):
        if reached.intersection(node.input):
            reached.update(node.output)
            nodes += [node] if value.dtype == np.float32 and value.any() else []
    return nodes


def draw_fault(model, nodes, fused, draws):
    constants = {
        t.name: t for t in model.graph.initializer if t.data_type == onnx.TensorProto.FLOAT
    }
    while True:
        node = draws.choice(nodes)
        where = {"op": node.op_type}
        if own := [name for name in node.input if name in constants]:
            where["weights"] = faulty_backend.digest(constants[own[0]])
        readers = [each for each in nodes if node.output[0] in each.input]
        if fused and readers:
            where["fused"] = readers[0].op_type
        sites = list(faulty_backend.sites(model.graph, **where))
        struck = [each for site in sites for each in site if each]
        if sites and fused == ("fused" in where) and all(each in nodes for each in struck):
            how = {"fault": draws.choice(faulty_backend.FAULTS), "size": draws.choice(SIZES)}
            return where | how, [{each.output[0] for each in site if each} for site in sites]


def agree(found, right):
    return all(np.allclose(a, b, rtol=1e-3, atol=1e-7) for a, b in zip(found, right, strict=True))


def judge(path, folder, fault, sites):
    options = [f"--driver-option=prepare.{key}={value}" for key, value in fault.items()]
    driver = f"--driver=backend:{ROOT}/tests/faulty_backend.py"
    done = run_with_report(
        folder, "check", path, "--input", folder / "inputs.npz", driver, *options
    )
    assert done.exit_status < 2, done.printed
    named = [{name} for name in done.named("fail") if name != "model"]
    if done.statuses["model"] == "fail":
        named.append(set(done.results["model"]["nodes"]))
    return (
        "missed" if not named else "named" if all(each in sites for each in named) else "misnamed"
    )


def count_false_alarms(model, score):
    from nnconform.engines.openvino import backend as openvino

    engines = [openvino.prepare(model), faulty_backend.Prepared(model)]
    for seed in range(SEEDS):
        inputs = list(draw_inputs(model, seed).values())
        score["right engines compared"] += 1
        score["plain false alarms"] += not agree(*(engine.run(inputs) for engine in engines))


def measure(path, count, folder):
    model, draws, score = load(path), random.Random(Path(path).name), Counter()
    inputs = draw_inputs(model, 0)
    np.savez(folder / "inputs.npz", **inputs)
    right = faulty_backend.Prepared(model).run(list(inputs.values()))
    nodes = float_nodes(model, inputs)
    for number in range(count):
        fault, sites = draw_fault(model, nodes, number % 4 == 0, draws)
        outcome = judge(path, folder, fault, sites)
        score[f"{outcome} {'fused' if 'fused' in fault else 'alone'}"] += 1
        if outcome != "named":
            print(f"  {outcome}: {fault}", flush=True)
        found = faulty_backend.prepare(copy.deepcopy(model), "CPU", **fault).run(
            list(inputs.values())
        )
        score["plain misses"] += agree(found, right)
    count_false_alarms(model, score)
    return score


if __name__ == "__main__":
    turn_telemetry_off()
    total = Counter()
    for model_path in sys.argv[2:]:
        with tempfile.TemporaryDirectory() as scratch:
            own_score = measure(model_path, int(sys.argv[1]), Path(scratch))
        print(f"{Path(model_path).name}: {dict(sorted(own_score.items()))}", flush=True)
        total.update(own_score)
    print(f"total: {dict(sorted(total.items()))}")
