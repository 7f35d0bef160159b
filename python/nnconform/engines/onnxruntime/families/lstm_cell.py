"""An LSTM cell: ONNX's LSTM node where it has the options, and otherwise a Scan of plain nodes."""

from dataclasses import dataclass

import numpy as np

from nnconform.engines.common import Activation, OperationView

from ..builder import Builder
from ..nodes import Value
from .sequences import CLIPS, cell_attributes
from .shared import activate

_NORM_EPSILON = 1e-8


@dataclass
class Gate:
    weights: Value
    recurrent: Value
    bias: Value
    peephole: Value | None
    norm: Value | None

    def complement(self) -> "Gate":
        """The gate that gives 1 minus this one, as sigmoid(-x) is 1 - sigmoid(x)."""
        peephole = self.peephole and -self.peephole
        return Gate(-self.weights, -self.recurrent, -self.bias, peephole, self.norm)


@dataclass
class Cell:
    input: Gate | None
    forget: Gate
    candidate: Gate
    output: Gate
    projection: Value | None
    projection_bias: Value | None
    units: int | None
    activation: Activation = Activation.TANH
    cell_clip: float = 0
    projection_clip: float = 0


def read_cell(b: Builder, op: OperationView, prefix: str = "") -> Cell:
    """In a bidirectional operation, `prefix` starts the names of one direction's inputs."""

    def read(name: str) -> Value:
        return b.raw(op.input(prefix + name))

    def optional(name: str) -> Value | None:
        return read(name) if op.has(prefix + name) else None

    def gate(name: str) -> Gate:
        weights = read(f"input_to_{name}")
        if op.takes("aux_input") and (aux := optional(f"aux_to_{name}")):
            weights = b.concat([weights, aux], 1)
        return Gate(
            weights,
            read(f"recurrent_to_{name}"),
            read(f"{name}_bias"),
            optional(f"cell_to_{name}") if name != "cell" else None,
            optional(f"{name}_norm"),
        )

    shape = op.input(f"{prefix}input_to_forget").shape
    return Cell(
        gate("input") if op.has(f"{prefix}input_to_input") else None,
        gate("forget"),
        gate("cell"),
        gate("output"),
        optional("projection"),
        optional("projection_bias"),
        units=shape[0] if shape else None,
        activation=op.input("activation").as_activation(),
        cell_clip=op.real("cell_clip"),
        projection_clip=op.real("projection_clip"),
    )


def _clipped(value: Value, limit: float) -> Value:
    return value.clip(-limit, limit) if limit > 0 else value


def advance(b: Builder, cell: Cell, data: Value, state: Value, memory: Value) -> list[Value]:
    """One step in float32, up to the projection. Gives the hidden value and the new cell state."""

    def total(gate: Gate, seen: Value) -> Value:
        result = b.node("Gemm", data, gate.weights.cast(np.float32), transB=1)
        result += b.node("Gemm", state, gate.recurrent.cast(np.float32), transB=1)
        if gate.peephole:
            result += seen * gate.peephole.cast(np.float32)
        if gate.norm:
            scale = gate.norm.cast(np.float32)
            result = b.node("LayerNormalization", result, scale, epsilon=_NORM_EPSILON)
        return result + gate.bias.cast(np.float32)

    keep = b.node("Sigmoid", total(cell.forget, memory))
    admit = b.node("Sigmoid", total(cell.input, memory)) if cell.input else 1 - keep
    candidate = activate(total(cell.candidate, memory), cell.activation)
    memory = _clipped(keep * memory + admit * candidate, cell.cell_clip)
    hidden = b.node("Sigmoid", total(cell.output, memory)) * activate(memory, cell.activation)
    return [hidden, memory]


def project(b: Builder, cell: Cell, hidden: Value) -> Value:
    if not cell.projection:
        return hidden
    result = b.node("Gemm", hidden, cell.projection.cast(np.float32), transB=1)
    if cell.projection_bias:
        result += cell.projection_bias.cast(np.float32)
    return _clipped(result, cell.projection_clip)


def _scan(b: Builder, cell: Cell, inputs: list[Value], backward: bool) -> list[Value]:
    def step(state: Value, memory: Value, data: Value) -> list[Value]:
        hidden, memory = advance(b, cell, data, state, memory)
        state = project(b, cell, hidden)
        return [state, memory, state]

    sequence, state, memory = (each.cast(np.float32) for each in inputs)
    state, memory, outputs = b.multiple(
        "Scan",
        state,
        memory,
        sequence,
        results=[np.float32] * 3,
        body=b.graph([(np.float32, (None, None))] * 3, step),
        num_scan_inputs=1,
        scan_input_directions=[int(backward)],
        scan_output_directions=[int(backward)],
    )
    return [outputs, state, memory]


def _node(b: Builder, cell: Cell, units: int, inputs: list[Value], backward: bool) -> list[Value]:
    def stacked(parts: list[Value]) -> Value:
        return b.concat(parts, 0).unsqueeze(0)

    sequence, state, memory = inputs
    gates = [cell.input or cell.forget.complement(), cell.output, cell.forget, cell.candidate]
    peepholes = [gate.peephole for gate in gates if gate.peephole]
    biases = stacked([gate.bias for gate in gates])
    outputs, state, memory = b.multiple(
        "LSTM",
        sequence,
        stacked([gate.weights for gate in gates]),
        stacked([gate.recurrent for gate in gates]),
        b.node("Pad", biases, [0, 4 * units], None, [1]),  # ONNX has more, for the state.
        None,
        state.unsqueeze(0),
        memory.unsqueeze(0),
        stacked(peepholes) if peepholes else None,
        results=[sequence.dtype] * 3,
        **cell_attributes([Activation.SIGMOID, *[cell.activation] * 2], units, backward),
    )
    return [outputs.squeeze(1), state.squeeze(0), memory.squeeze(0)]


def run(b: Builder, cell: Cell, inputs: list[Value], backward: bool = False) -> list[Value]:
    """From a sequence and both states to each step's output and both last states."""
    extras = cell.projection or cell.forget.norm or cell.cell_clip > 0 or cell.activation in CLIPS
    if extras or cell.units is None:
        return _scan(b, cell, inputs, backward)
    return _node(b, cell, cell.units, inputs, backward)
