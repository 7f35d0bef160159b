"""A translated model as text, for the report of a failure."""

import numpy as np

from nnconform.driver import Model

from .net import Operator, Tensor
from .translate import translate

_MOST_VALUES_SHOWN = 8


def _tensor_text(tensor: Tensor | None) -> str:
    if tensor is None:
        return "none"
    element = tensor.element
    shape = "?" if tensor.shape is None else list(tensor.shape)
    text = f"t{tensor.index}: {element.dtype} {shape}".replace("None", "?")
    if len(element.scales) == 1:
        text += f" scale {element.scales[0]:.6g} zero point {element.zero_point}"
    elif element.scales:
        text += f" scales along axis {element.channel_axis}"
    if tensor.data is None:
        return text
    is_small = tensor.data.size <= _MOST_VALUES_SHOWN
    return f"{text} = {np.ravel(tensor.data).tolist()}" if is_small else f"{text} constant"


def _operator_text(operator: Operator) -> str:
    options = "".join(f" {name}={value}" for name, value in operator.options.items())
    inputs = ", ".join(map(_tensor_text, operator.inputs))
    return (
        f"{operator.name}{options} ({inputs}) -> {', '.join(map(_tensor_text, operator.outputs))}"
    )


def model_text(model: Model) -> str:
    """A line for each of LiteRT's operators."""
    lines = []
    for position, net in enumerate(translate(model)):
        if position > 0:
            lines.append(f"subgraph {position}:")
        lines += map(_operator_text, net.operators)
    return "\n".join(lines)
