"""Recurrent operations that run in both directions.

LiteRT's own operators are used wherever they take the operands. They have no layer norm, and want
equal sizes in both directions, so otherwise each direction gets a unidirectional operator.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..net import Net, Tensor
from ..node import Node, Table
from ..state import emit_stateful, read_activation, read_clips


class _Layout(NamedTuple):
    """Where an operation has its operands. Each pair is forward, then backward."""

    one_way: str  # The unidirectional operator,
    one_way_states: Sequence[int]  # and the places of its states.
    cells: tuple[Sequence[int], Sequence[int]]  # What that operator takes after the sequence.
    aux_input: int
    aux_weights: tuple[range, range]  # One for each of the first weights of a cell.
    shared: int  # How many of the inputs the bidirectional operator takes,
    states: Sequence[int]  # and which of them are states.


_RNN = _Layout(
    one_way="UNIDIRECTIONAL_SEQUENCE_RNN",
    one_way_states=(4,),
    cells=(range(1, 5), range(5, 9)),
    aux_input=9,
    aux_weights=(range(10, 11), range(11, 12)),
    shared=12,
    states=(4, 8),
)
_LSTM = _Layout(
    one_way="UNIDIRECTIONAL_SEQUENCE_LSTM",
    one_way_states=(18, 19),
    cells=((*range(1, 18), 35, 36, *range(53, 57)), (*range(18, 35), 37, 38, *range(57, 61))),
    aux_input=39,
    aux_weights=(range(40, 44), range(44, 48)),
    shared=48,
    states=range(35, 39),
)


def _one_way(
    net: Net, op: Node, layout: _Layout, backward: bool, options: dict[str, Any]
) -> list[Tensor]:
    sequence, cell = op.tensor(0), op.optionals(layout.cells[backward])
    aux_weights = op.optionals(layout.aux_weights[backward])
    if any(aux_weights):
        sequence = net.concatenate([sequence, op.tensor(layout.aux_input)], 2)
        for gate, aux in enumerate(aux_weights):
            if aux and (weights := cell[gate]):
                cell[gate] = net.concatenate([weights, aux], 1)
    elif backward and op.has(layout.aux_input):
        sequence = op.tensor(layout.aux_input)

    def in_order(steps: Tensor) -> Tensor:
        time_axis = 0 if options["timeMajor"] else 1
        return net.emit("REVERSE_V2", steps, net.constant([time_axis])) if backward else steps

    inputs = [in_order(sequence), *cell]
    output, *states = emit_stateful(net, layout.one_way, inputs, layout.one_way_states, **options)
    return [in_order(output), *states]


def _both_ways(
    net: Net, op: Node, layout: _Layout, fits: bool, merges: bool, **options: Any
) -> list[Tensor]:
    if fits:
        inputs, sequences = op.optionals(range(layout.shared)), 1 if merges else 2
        return emit_stateful(
            net, op.name, inputs, layout.states, sequences, mergeOutputs=merges, **options
        )
    forward, *forward_states = _one_way(net, op, layout, False, options)
    backward, *backward_states = _one_way(net, op, layout, True, options)
    outputs = [net.concatenate([forward, backward], 2)] if merges else [forward, backward]
    return outputs + forward_states + backward_states


def _rnn(net: Net, op: Node) -> list[Tensor]:
    fits = op.input(1).extent(1) == op.input(5).extent(1)
    options = {"timeMajor": op.flag(13), **read_activation(op, 12)}
    return _both_ways(net, op, _RNN, fits, op.flag(14), **options)


def _lstm(net: Net, op: Node) -> list[Tensor]:
    # The forget gate's weights and recurrent weights have all of a direction's sizes.
    alike = all(op.input(place).extents == op.input(place + 17).extents for place in (2, 6))
    fits = alike and not any(map(op.has, range(53, 61)))
    options = {"timeMajor": op.flag(52), **read_activation(op, 48), **read_clips(op, 49)}
    return _both_ways(net, op, _LSTM, fits, op.flag(51), **options)


TABLE: Table = {"BIDIRECTIONAL_SEQUENCE_LSTM": _lstm, "BIDIRECTIONAL_SEQUENCE_RNN": _rnn}
