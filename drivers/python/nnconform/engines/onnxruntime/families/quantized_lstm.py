"""The fixed-point LSTMs, as a float cell between dequantizing and quantizing nodes."""

from dataclasses import replace

from nnconform.engines.common import OperationView

from ..builder import Builder, Translation
from ..nodes import Value
from .lstm_cell import Cell, Gate, advance, project, read_cell, run

_WEIGHTS, _BIASES, _PROJECTION, _NORMS = 1, 12, 16, 20
_NORM_BIAS_STEPS = 1024


def _bias_scale(op: OperationView, position: int) -> float:
    """The scale that a bias declares plays no part."""
    if position > _PROJECTION:
        return op.input(_PROJECTION).scale * op.input(31).as_float()
    gate = position - _BIASES
    if op.has(_NORMS + gate):
        return op.input(_NORMS + gate).scale / _NORM_BIAS_STEPS
    return op.input(0).scale * op.input(_WEIGHTS + gate).scale


def _quantized_lstm(b: Builder, op: OperationView) -> list[Value]:
    def read(position: int) -> Value:
        operand = op.input(position)
        if operand.is_quantized:
            return b.real(operand)
        return b.scaled(b.raw(operand), _bias_scale(op, position))

    cell = read_cell(b, op, read, _WEIGHTS, _NORMS)
    cell.cell_clip, cell.projection_clip = (
        op.input(position).as_float() if op.has(position) else 0 for position in (24, 25)
    )
    hidden, memory = advance(b, cell, read(0), read(18), read(19))
    coding = replace(op.output(), zero_point=op.input(30).as_int(), scale=op.input(31).as_float())
    state = b.stored(hidden, coding)
    if cell.projection:
        state = b.stored(project(b, cell, b.dequantize(state, coding)), op.output())
    return [state, memory, state]


def _quantized_16bit_lstm(b: Builder, op: OperationView) -> list[Value]:
    width = b.extent(op.input(0), 1)

    def gate(number: int) -> Gate:
        # NNAPI pairs the row (recurrent weights, weights) with the values (input, state).
        weights, recurrent, bias = op.inputs[1 + number : 13 : 4]
        row = b.concat([b.real(recurrent), b.real(weights)], 1)
        real_bias = b.scaled(b.raw(bias), op.input(0).scale * weights.scale)
        return Gate(row.slice(1, 0, width), row.slice(1, width), real_bias, None, None)

    cell = Cell(gate(0), gate(1), gate(2), gate(3), None, None, units=op.input(1).extent(0))
    data, state, memory = (b.real(op.input(position)) for position in (0, 14, 13))
    _, state, memory = run(b, cell, [data.unsqueeze(0), state, memory])
    return [memory, state]


TRANSLATIONS: dict[str, Translation] = {
    "QUANTIZED_16BIT_LSTM": _quantized_16bit_lstm,
    "QUANTIZED_LSTM": _quantized_lstm,
}
