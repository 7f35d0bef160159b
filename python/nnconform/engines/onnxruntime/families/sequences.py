"""What the recurrent families share. ONNX's sequences are [step, batch, feature]."""

from typing import Any

from nnconform.engines.common import Activation, OperationView

from ..builder import Builder
from ..nodes import Value

_NAMES = {
    Activation.NONE: "Affine",
    Activation.RELU: "Relu",
    Activation.RELU1: "Affine",
    Activation.RELU6: "Relu",
    Activation.TANH: "Tanh",
    Activation.SIGMOID: "Sigmoid",
}
# What the `clip` attribute must be, which bounds an activation's input.
CLIPS = {Activation.RELU1: 1.0, Activation.RELU6: 6.0}


def cell_attributes(activations: list[Activation], units: int, backward: bool) -> dict[str, Any]:
    """For an RNN or LSTM node."""
    names = [_NAMES[activation] for activation in activations]
    identities = names.count("Affine")
    return {
        "activations": names,
        "activation_alpha": [1.0] * identities or None,
        "activation_beta": [0.0] * identities or None,
        "direction": "reverse" if backward else "forward",
        "hidden_size": units,
    }


def swap_major(sequence: Value, time_major: bool) -> Value:
    """To time-major, or back from it."""
    return sequence if time_major else sequence.transpose(1, 0, 2)


def linked_inputs(
    b: Builder, op: OperationView, cross_linked: bool, time_major: bool
) -> tuple[Value, Value]:
    """What each direction reads. With cross-linking, the weights are joined as the inputs are."""
    main = swap_major(b.raw(op.input("input")), time_major)
    if not op.has("aux_input"):
        return main, main
    other = swap_major(b.raw(op.input("aux_input")), time_major)
    if not cross_linked:
        return main, other
    both = b.concat([main, other], 2)
    return both, both


def both_directions(
    b: Builder, forward: list[Value], backward: list[Value], merge: bool, time_major: bool
) -> list[Value]:
    """The outputs of a bidirectional operation, from each direction's sequence and states."""
    sequences = [swap_major(each[0], time_major) for each in (forward, backward)]
    return [*([b.concat(sequences, 2)] if merge else sequences), *forward[1:], *backward[1:]]
