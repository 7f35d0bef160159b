"""QUANTIZED_16BIT_LSTM, as a float cell between dequantizing and quantizing nodes.

Such a cell would not be QUANTIZED_LSTM, whose result depends on its intermediate scales.
"""

from nnconform.engines.common import OperationView

from ..builder import Builder, Translation
from ..nodes import Value
from .lstm_cell import Cell, Gate, run


def _quantized_16bit_lstm(b: Builder, op: OperationView) -> list[Value]:
    width = b.extent(op.input("input"), 1)

    def gate(name: str) -> Gate:
        # NNAPI pairs the row (recurrent weights, weights) with the values (input, state).
        weights, recurrent, bias = op.operands(
            f"{name}_weights", f"{name}_recurrent_weights", f"{name}_bias"
        )
        row = b.concat([b.real(recurrent), b.real(weights)], 1)
        real_bias = b.scaled(b.raw(bias), op.input("input").scale * weights.scale)
        return Gate(row.slice(1, 0, width), row.slice(1, width), real_bias, None, None)

    gates = gate("ingate"), gate("forget"), gate("candidate"), gate("outgate")
    cell = Cell(*gates, None, None, units=op.input("ingate_weights").extent(0))
    data, state, memory = map(b.real, op.operands("input", "state", "cell"))
    _, state, memory = run(b, cell, [data.unsqueeze(0), state, memory])
    return [memory, state]


TRANSLATIONS: dict[str, Translation] = {
    "QUANTIZED_16BIT_LSTM": _quantized_16bit_lstm,
}
