"""Recurrent operators on floats. Their state is that of a model's first run."""

from ai_edge_litert.schema_py_generated import ActivationFunctionType

from nnconform.engines.litert.net import FLOAT32

from ..builder import Argument, Builder, Table
from ..errors import NoMappingError
from ..graph import Value, omitted
from ..node import Node

_LSTM_INPUTS = 20  # Before the four weights of its normalization.


def _activation(node: Node) -> int:
    # LiteRT numbers these as NNAPI does.
    code: int = node.options.fusedActivationFunction
    kinds = ActivationFunctionType
    if code not in (kinds.NONE, kinds.RELU, kinds.RELU6, kinds.TANH):
        raise NoMappingError(f"not all of NNAPI's cells have activation {code}")
    return code


def _operands(node: Node, count: int) -> list[Value]:
    values = [node.optional(position) for position in range(count)]
    return [value if value and value.size else omitted(FLOAT32) for value in values]


def _rnn(b: Builder, node: Node) -> Value:
    return b.emit_many(node.op, [*node.all_inputs(5), _activation(node)], [node.element] * 2)[1]


def _sequence_rnn(b: Builder, node: Node) -> Value:
    options = _activation(node), int(node.options.timeMajor)
    return b.emit_many(node.op, [*node.all_inputs(5), *options], [node.element])[0]


def _sequence_lstm(b: Builder, node: Node) -> Value:
    options, operands = node.options, _operands(node, _LSTM_INPUTS + 4)
    if options.diagonalRecurrentTensors:
        raise NoMappingError("its recurrent weights are diagonal")
    clips = [b.real(clip, node.input(0)) for clip in (options.cellClip, options.projClip)]
    arguments: list[Argument] = [*operands]
    arguments[_LSTM_INPUTS:_LSTM_INPUTS] = [_activation(node), *clips, bool(options.timeMajor)]
    return b.emit_many(node.op, arguments, [node.element])[0]


TABLE: Table = {
    "RNN": _rnn,
    "UNIDIRECTIONAL_SEQUENCE_LSTM": _sequence_lstm,
    "UNIDIRECTIONAL_SEQUENCE_RNN": _sequence_rnn,
}
