"""Answers `execute`: decodes the inputs, runs the model and checks what comes back."""

import math
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from .elements import Array, element_codes, read_elements
from .errors import Insufficient, Refused
from .interface import Execute, Execution
from .model import Graph, Operand
from .read_only import ReadOnlyData
from .wire import Header, ProtocolError, tensor_bytes


def _read_input(position: int, item: Header, operand: Operand, payload: bytes) -> Array | None:
    if item.get("absent"):
        return None
    elements = read_elements(tensor_bytes(item, payload), operand.element)
    if elements.size != math.prod(item["shape"]):
        raise Refused(f"input {position} has {elements.size} elements for shape {item['shape']}")
    return np.asarray(elements.reshape(item["shape"]))


def _read_execution(graph: Graph, header: Header, key: str, payload: bytes) -> Execution:
    if (len(header[key]), len(header["capacities"])) != (len(graph.inputs), len(graph.outputs)):
        raise ProtocolError("'execute' does not match the model's inputs and outputs")
    inputs = tuple(
        _read_input(position, item, graph.operands[graph.inputs[position]], payload)
        for position, item in enumerate(header[key])
    )
    seconds = header["loop_timeout_ms"] / 1000
    return Execution(inputs, tuple(header["capacities"]), header["poison"], seconds)


def _checked_outputs(graph: Graph, outputs: Sequence[Array]) -> list[Array]:
    """Nothing is ever cast."""
    if not isinstance(outputs, Sequence):
        raise TypeError(f"execute returned {type(outputs).__name__}, must be a list of arrays")
    if len(outputs) != len(graph.outputs):
        raise ValueError(f"execute returned {len(outputs)} outputs, must be {len(graph.outputs)}")
    arrays = [np.asarray(output, order="C") for output in outputs]
    for position, array in enumerate(arrays):
        operand = graph.operands[graph.outputs[position]]
        if array.dtype != operand.dtype:
            reason = "" if operand.type == operand.dtype.name else f" for {operand.type}"
            raise TypeError(f"output {position} is {array.dtype}, must be {operand.dtype}{reason}")
    return arrays


def _run(execute: Execute, graph: Graph, execution: Execution) -> tuple[Header, bytes]:
    try:
        outputs = _checked_outputs(graph, execute(execution))
    except Insufficient as error:
        return {"status": "insufficient", "message": str(error)}, b""
    items: list[Header] = [{"shape": output.shape} for output in outputs]
    if any(out.nbytes > room for out, room in zip(outputs, execution.capacities, strict=True)):
        return {"status": "insufficient", "outputs": items}, b""
    parts, offset = [], 0
    for item, output, index in zip(items, outputs, graph.outputs, strict=True):
        item.update(offset=offset, size=output.nbytes)
        offset += output.nbytes
        parts.append(element_codes(output, graph.operands[index].element).data)
    # This copies them, as an engine may reuse its buffers.
    return {"status": "done", "outputs": items}, b"".join(parts)


def answer(
    execute: Execute, graph: Graph, header: Header, payload: bytes, read_only: ReadOnlyData
) -> tuple[Header, bytes]:
    """The reply to a request. An error, in either of two concurrent executions, is raised."""
    own = _read_execution(graph, header, "inputs", payload)
    read_only.watch_inputs(own)
    if "concurrent_inputs" not in header:
        return _run(execute, graph, own)
    other = _read_execution(graph, header, "concurrent_inputs", payload)
    read_only.watch_inputs(other)
    start = threading.Barrier(2)

    def run_together(execution: Execution) -> tuple[Header, bytes]:
        start.wait()
        return _run(execute, graph, execution)

    with ThreadPoolExecutor(1) as pool:
        pending = pool.submit(run_together, other)
        reply, data = run_together(own)
    if error := pending.exception():
        raise RuntimeError(f"in the concurrent execution: {error}") from error
    if reply["status"] != "done":
        return reply, data
    other_reply, other_data = pending.result()
    items = other_reply["outputs"] if other_reply["status"] == "done" else []
    reply["concurrent_outputs"] = [item | {"offset": item["offset"] + len(data)} for item in items]
    return reply, data + other_data
