"""QUANTIZED_16BIT_LSTM, as a float cell between dequantizing and quantizing nodes.

Such a cell would not be QUANTIZED_LSTM, whose result depends on its intermediate scales.
"""

from nnconform.engines.common import OperationView

from ..builder import Builder, Translation
from ..nodes import Value
from .lstm_cell import Cell, Gate, run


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
}
