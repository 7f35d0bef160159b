"""Small ONNX models for the tests of files."""

import numpy as np
from onnx import TensorProto, helper, numpy_helper


def value(name, shape, data_type=TensorProto.FLOAT):
    return helper.make_tensor_value_info(name, data_type, shape)


def constant(name, values, dtype=np.float32):
    return numpy_helper.from_array(np.array(values, dtype), name)


def model_of(nodes, inputs, outputs, constants=(), opset=18, declared=()):
    graph = helper.make_graph(nodes, "graph", inputs, outputs, constants, value_info=declared)
    imports = [helper.make_opsetid("", opset), helper.make_opsetid("vendor", 1)]
    return helper.make_model(graph, opset_imports=imports, ir_version=10)


def saved(path, model):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(model.SerializeToString())
    return path


def add_model(shape=(2,), data_type=TensorProto.FLOAT, **options):
    a, b, y = (value(name, shape, data_type) for name in "aby")
    return model_of([helper.make_node("Add", ["a", "b"], ["y"])], [a, b], [y], **options)
