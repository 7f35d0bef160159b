"""Recurrent operations that run in both directions.

LiteRT's own operators are used wherever they take the operands. They have no layer norm, and want
equal sizes in both directions, so otherwise each direction gets a unidirectional operator.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ..net import Net, Tensor
from ..node import Node, Table
from ..state import (
    LSTM_CELL,
    LSTM_GATES,
    LSTM_NORMS,
    LSTM_STATES,
    LSTM_WEIGHTS,
    RNN_CELL,
    emit_stateful,
    read_activation,
    read_clips,
)


class _Layout(NamedTuple):
    """The names are those of one direction, without its prefix. The places are LiteRT's."""

    one_way: str  # The unidirectional operator,
    one_way_states: Sequence[int]  # and the places of its states.
    cell: Sequence[str]  # What that operator takes after the sequence.
    aux_weights: Sequence[str]  # One for each of the first weights of a cell.
    # The bidirectional operator takes each of these runs for both directions, and then the
    # auxiliary input and weights.
    runs: Sequence[Sequence[str]]
    states: Sequence[int]  # The places of its states.


_RNN = _Layout(
    one_way="UNIDIRECTIONAL_SEQUENCE_RNN",
    one_way_states=(4,),
    cell=RNN_CELL,
    aux_weights=("aux_weights",),
    runs=(RNN_CELL,),
    states=(4, 8),
)
_LSTM = _Layout(
    one_way="UNIDIRECTIONAL_SEQUENCE_LSTM",
    one_way_states=(18, 19),
    cell=LSTM_CELL,
    aux_weights=tuple(f"aux_to_{gate}" for gate in LSTM_GATES),
    runs=(LSTM_WEIGHTS, LSTM_STATES),
    states=range(35, 39),
)


def _both(*runs: Sequence[str]) -> list[str]:
    return [prefix + name for run in runs for prefix in ("fw_", "bw_") for name in run]


def _one_way(
    net: Net, op: Node, layout: _Layout, backward: bool, options: dict[str, Any]
) -> list[Tensor]:
    prefix = "bw_" if backward else "fw_"
    sequence, cell = op.tensor("input"), op.optionals(prefix + name for name in layout.cell)
    aux_weights = op.optionals(prefix + name for name in layout.aux_weights)
    if any(aux_weights):
        sequence = net.concatenate([sequence, op.tensor("aux_input")], 2)
        for gate, aux in enumerate(aux_weights):
            if aux and (weights := cell[gate]):
                cell[gate] = net.concatenate([weights, aux], 1)
    elif backward and op.has("aux_input"):
        sequence = op.tensor("aux_input")

    def in_order(steps: Tensor) -> Tensor:
        time_axis = 0 if options["timeMajor"] else 1
        return net.emit("REVERSE_V2", steps, net.constant([time_axis])) if backward else steps

    inputs = [in_order(sequence), *cell]
    output, *states = emit_stateful(net, layout.one_way, inputs, layout.one_way_states, **options)
    return [in_order(output), *states]


def _both_ways(net: Net, op: Node, layout: _Layout, fits: bool, **clips: Any) -> list[Tensor]:
    options = {"timeMajor": op.flag("time_major"), **read_activation(op), **clips}
    merges = op.flag("merge_outputs")
    if fits:
        names = ["input", *_both(*layout.runs), "aux_input", *_both(layout.aux_weights)]
        inputs, sequences = op.optionals(names), 1 if merges else 2
        return emit_stateful(
            net, op.name, inputs, layout.states, sequences, mergeOutputs=merges, **options
        )
    forward, *forward_states = _one_way(net, op, layout, False, options)
    backward, *backward_states = _one_way(net, op, layout, True, options)
    outputs = [net.concatenate([forward, backward], 2)] if merges else [forward, backward]
    return outputs + forward_states + backward_states


def _rnn(net: Net, op: Node) -> list[Tensor]:
    fits = op.input("fw_weights").extent(1) == op.input("bw_weights").extent(1)
    return _both_ways(net, op, _RNN, fits)


def _lstm(net: Net, op: Node) -> list[Tensor]:
    # The forget gate's weights and recurrent weights have all of a direction's sizes.
    alike = all(
        op.input(f"fw_{name}").extents == op.input(f"bw_{name}").extents
        for name in ("input_to_forget", "recurrent_to_forget")
    )
    fits = alike and not any(map(op.has, _both(LSTM_NORMS)))
    return _both_ways(net, op, _LSTM, fits, **read_clips(op))


TABLE: Table = {"BIDIRECTIONAL_SEQUENCE_LSTM": _lstm, "BIDIRECTIONAL_SEQUENCE_RNN": _rnn}
