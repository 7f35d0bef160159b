"""ONNX Runtime with a fault at some nodes, as `--driver backend:tests/faulty_backend.py`.

The options are `prepare.op`, and optionally:
- `prepare.weights`: only nodes with a constant of this digest.
- `prepare.fused`: only where a node of this op is the one reader of the result.
- `prepare.fault`: one of FAULTS, or `crash`, `refuse` or `decline`.
- `prepare.size`: how wrong the values are.
"""

import os
import signal
import zlib

import numpy as np
from onnx import helper, numpy_helper

os.environ["ORT_DISABLE_TELEMETRY"] = "1"
import onnxruntime

FAULTS = ("gain", "offset", "last")


def digest(tensor):
    return str(zlib.crc32(numpy_helper.to_array(tensor).tobytes()))


def sites(graph, op, weights=None, fused=None):
    """Each node at which the fault strikes, with the reader that it is fused with."""
    constants = {tensor.name: tensor for tensor in graph.initializer}
    exposed = {value.name for value in graph.output}
    for node in graph.node:
        if node.op_type != op:
            continue
        if weights and all(digest(constants[i]) != weights for i in node.input if i in constants):
            continue
        if not fused:
            yield node, None
            continue
        readers = [reader for reader in graph.node if node.output[0] in reader.input]
        if [reader.op_type for reader in readers] == [fused] and node.output[0] not in exposed:
            yield node, readers[0]


def spoiling(name, fault, size):
    """Nodes that make `name` out of the right value, which is `name.right`."""

    def node(op, inputs, output, **attributes):
        inputs = [f"{name}.{each}" for each in inputs.split()]
        return helper.make_node(op, inputs, [f"{name}.{output}" if output else name], **attributes)

    def constant(output, values, dtype=np.float32):
        return node("Constant", "", output, value=numpy_helper.from_array(np.array(values, dtype)))

    if fault == "gain":
        return [constant("gain", 1 + size), node("Mul", "right gain", "")]
    errors = [
        constant("size", size),
        constant("flat", [-1], np.int64),
        node("Abs", "right", "sizes"),
        node("ReduceMean", "sizes", "mean", keepdims=0),
        node("Mul", "mean size", "error"),
    ]
    if fault == "offset":
        return [*errors, node("Add", "right error", "")]
    return [
        *errors,
        node("Shape", "right", "shape"),
        node("Size", "right", "count"),
        node("Reshape", "count flat", "length"),
        constant("one", [1], np.int64),
        node("Sub", "length one", "before"),
        node("ConstantOfShape", "before", "zeros"),
        node("Reshape", "error flat", "tail"),
        node("Concat", "zeros tail", "row", axis=0),
        node("Reshape", "row shape", "errors"),
        node("Add", "right errors", ""),
    ]


class Prepared:
    def __init__(self, model):
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = 1
        settings.log_severity_level = 4
        self._session = onnxruntime.InferenceSession(model.SerializeToString(), settings)

    def run(self, inputs):
        names = [value.name for value in self._session.get_inputs()]
        return self._session.run(None, dict(zip(names, inputs, strict=True)))


def prepare(model, device, op, fault="gain", size="0.01", **where):
    graph = model.graph
    for node, reader in list(sites(graph, op, **where)):
        if fault == "crash":
            os.kill(os.getpid(), signal.SIGKILL)
        if fault in ("refuse", "decline"):
            raise (ValueError if fault == "refuse" else NotImplementedError)(f"no {op} here")
        struck = reader or node
        name = struck.output[0]
        struck.output[0] = f"{name}.right"
        after = list(graph.node).index(struck) + 1
        for each in reversed(spoiling(name, fault, float(size))):
            graph.node.insert(after, each)
    return Prepared(model)
