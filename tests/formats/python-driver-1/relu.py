"""A driver for one operation: RELU on float32 and float16."""

import numpy as np

from nnconform.driver import Array, Execute, Execution, Model, Unsupported, serve_function


def prepare(model: Model) -> Execute:
    """Decides from the model whether the engine can run it."""
    graph = model.main
    if [operation.op for operation in graph.operations] != ["RELU"]:
        raise Unsupported("only a single RELU")
    if graph.operations[0].inputs != graph.inputs:
        raise Unsupported("the operand must be the model's one input")
    if not graph.operands[graph.inputs[0]].is_float:
        raise Unsupported("only float tensors")

    def execute(execution: Execution) -> list[Array]:
        # This line stands for the call into your engine.
        return [np.maximum(execution.input(0), 0)]

    return execute


if __name__ == "__main__":
    serve_function(prepare, name="relu-in-python", version="1.0")
