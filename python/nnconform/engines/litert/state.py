"""What the recurrent operations share.

LiteRT keeps a state in a variable tensor, which its operator updates. So the state is copied into a
variable before the operator, and out of it afterwards.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from nnconform.driver import Unsupported
from nnconform.engines.common import Activation

from .net import Element, Net, Tensor
from .node import Node

# The specs' names for the inputs of a cell, in the order of LiteRT's operators.
RNN_CELL = ("weights", "recurrent_weights", "bias", "state")
LSTM_GATES = ("input", "forget", "cell", "output")
LSTM_WEIGHTS = (
    *(f"{source}_to_{gate}" for source in ("input", "recurrent") for gate in LSTM_GATES),
    *("cell_to_input", "cell_to_forget", "cell_to_output"),
    *(f"{gate}_bias" for gate in LSTM_GATES),
    *("projection", "projection_bias"),
)
LSTM_STATES = ("output_state", "cell_state")
LSTM_NORMS = tuple(f"{gate}_norm" for gate in LSTM_GATES)
LSTM_CELL = (*LSTM_WEIGHTS, *LSTM_STATES, *LSTM_NORMS)


def _variable(net: Net, state: Tensor) -> Tensor:
    if state.shape is None or None in state.shape:
        raise Unsupported("a state has an unknown shape, and LiteRT's variables have fixed ones")
    variable = net.copy(state)
    variable.is_variable = True
    return variable


def emit_stateful(
    net: Net,
    operator: str,
    inputs: Sequence[Tensor | None],
    states: Iterable[int],
    sequences: int = 1,
    intermediates: Sequence[Element] = (),
    **options: Any,
) -> list[Tensor]:
    """Returns the operator's outputs, and then the new values of the inputs at `states`."""
    variables = {place: _variable(net, state) for place in states if (state := inputs[place])}
    inputs = [variables.get(place, tensor) for place, tensor in enumerate(inputs)]
    element = next(iter(variables.values())).element
    outputs = net.emit_many(operator, inputs, [element] * sequences, **options)
    net.operators[-1].intermediates = [net.tensor(each, (0,)) for each in intermediates]
    return [*outputs, *map(net.copy, variables.values())]


def read_activation(op: Node) -> dict[str, Any]:
    activation = op.input("activation").as_activation()
    if activation == Activation.SIGMOID:
        op.input("activation").refuse("is the sigmoid, which LiteRT's models have no code for")
    return {"fusedActivationFunction": activation}


def read_clips(op: Node) -> dict[str, Any]:
    return {
        "cellClip": max(op.real("cell_clip"), 0),
        "projClip": max(op.real("projection_clip"), 0),
    }
