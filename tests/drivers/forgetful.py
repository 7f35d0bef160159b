"""A driver for ONNX's float32 MatMul, with the fault that its argument names."""

import sys

import numpy as np

from nnconform.driver import Refused, Unsupported, serve_function

FAULT = sys.argv[1]
weights_by_shape = {}
last_weights = []


def prepare(model):
    graph = model.main
    (operation,) = graph.operations
    if graph.operands[operation.inputs[0]].dtype != np.float32:
        raise Unsupported("only float32")
    held = [graph.operands[index].data for index in operation.inputs]
    if FAULT == "refuses_constant_first" and held[0] is not None:
        raise Refused("the left factor is a constant")
    if FAULT == "caches_by_shape" and held[1] is not None:
        held[1] = weights_by_shape.setdefault(held[1].shape, held[1].copy())
    last_weights[:] = held[1:]
    first = []

    def execute(execution):
        a, b = (
            execution.input(graph.inputs.index(index)) if data is None else data
            for index, data in zip(operation.inputs, held, strict=True)
        )
        if not first:
            first.extend([a.copy(), b.copy()])
        if FAULT == "keeps_first_weights" and first[1].shape == b.shape:
            b = first[1]
        if FAULT == "never_grows" and a.size > first[0].size > 0:
            raise Refused("the buffer is too small")
        if FAULT == "stuck_after_empty" and a.size > first[0].size == 0:
            raise Refused("there is no buffer")
        if FAULT == "shares_weights" and held[1] is not None:
            b = last_weights[0]
        return [np.asarray(a @ b)]

    return execute


serve_function(prepare, name="forgetful", op_sets=["onnx"], two_models=sys.argv[2] == "two")
