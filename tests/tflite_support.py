"""Builds .tflite files, and compares what nnconform reads from them with what LiteRT computes."""

import json

import numpy as np
import pytest

from support import nnconform, write_cases

schema = pytest.importorskip("ai_edge_litert.schema_py_generated", reason="LiteRT is not installed")

import flatbuffers  # noqa: E402
from ai_edge_litert.interpreter import Interpreter, OpResolverType  # noqa: E402

from nnconform.engines.litert.flatbuffer import serialize  # noqa: E402
from nnconform.engines.litert.net import FLOAT32, Element, Net  # noqa: E402


def int8(scale, zero_point=0):
    return Element(np.dtype(np.int8), (scale,), zero_point)


class Model(Net):
    """Its outputs are the tensors that nothing reads. Tensors are named by their indices."""

    def __init__(self):
        super().__init__()
        self.random = np.random.default_rng(0)
        self.fed = []

    def draw(self, shape, element):
        if element.is_float:
            return self.random.uniform(-2, 2, shape).astype(element.dtype)
        low, high = {"int8": (-127, 128), "uint8": (0, 256), "bool": (0, 2)}.get(
            element.dtype.name, (-50, 50)
        )
        return self.random.integers(low, high, shape).astype(element.dtype)

    def input(self, *shape, element=FLOAT32, data=None):
        self.inputs.append(self.tensor(element, shape))
        self.fed.append(
            self.draw(shape, element) if data is None else np.array(data, element.dtype)
        )
        return self.inputs[-1]

    def weights(self, *shape, element=FLOAT32):
        return self.constant(self.draw(shape, element), element)

    def write(self, path, edit=None):
        """`edit` may change the schema's objects."""
        read = {tensor for each in self.operators for tensor in each.inputs}
        written = [tensor for each in self.operators for tensor in each.outputs]
        self.outputs = self.outputs or [tensor for tensor in written if tensor not in read]
        for tensor in written:
            tensor.shape = None if None in (tensor.shape or ()) else tensor.shape
        content = serialize([self])
        if edit:
            tables = schema.ModelT.InitFromPackedBuf(content, 0)
            edit(tables)
            builder = flatbuffers.Builder()
            builder.Finish(tables.Pack(builder), b"TFL3")
            content = builder.Output()
        path.write_bytes(content)
        return path


def interpret(path, inputs, kernels=OpResolverType.BUILTIN_REF):
    interpreter = Interpreter(model_path=str(path), experimental_op_resolver_type=kernels)
    interpreter.allocate_tensors()
    for details, value in zip(interpreter.get_input_details(), inputs, strict=True):
        interpreter.set_tensor(details["index"], value)
    interpreter.invoke()
    return [interpreter.get_tensor(each["index"]) for each in interpreter.get_output_details()]


def mapped_case(path):
    done = nnconform("export", path)
    assert done.returncode == 0, done.stderr + nnconform("validate", path).stdout
    return json.loads(done.stdout)


def assert_gives(path, inputs, outputs, **tolerance):
    """Runs the mapped model on the reference driver, and returns the names of its operations."""
    case = mapped_case(path) | {"expect": "pass"}
    case["tolerance"] = {"atol": 1e-4, "rtol": 1e-4, "steps": 1} | tolerance
    graph = case["graphs"][0]
    for index, value in zip(graph["inputs"] + graph["outputs"], [*inputs, *outputs], strict=True):
        operand = graph["operands"][index]
        assert operand["shape"] == list(value.shape or (1,)), f"operand {index}"
        operand["data"] = (value.astype(int) if value.dtype == bool else value).ravel().tolist()
    done = nnconform("run", write_cases(path.parent, case), "--driver=reference", "--jobs=1")
    assert done.returncode == 0, done.stdout + done.stderr
    return [operation["op"] for operation in graph["operations"]]


def assert_agrees_with_litert(model, folder, edit=None, **tolerance):
    path = model.write(folder / "model.tflite", edit)
    return assert_gives(path, model.fed, interpret(path, model.fed), **tolerance)
