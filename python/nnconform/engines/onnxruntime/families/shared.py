"""Steps that several families take."""

import numpy as np

from nnconform.engines.common import ACTIVATION_RANGES, Activation, OperandView

from ..builder import Builder
from ..nodes import Value

_OPERATORS = {Activation.RELU: "Relu", Activation.TANH: "Tanh", Activation.SIGMOID: "Sigmoid"}


def activate(value: Value, activation: Activation) -> Value:
    if activation == Activation.NONE:
        return value
    if activation in _OPERATORS:
        return value.nodes.node(_OPERATORS[activation], value)
    return value.clip(*ACTIVATION_RANGES[activation])


# ONNX's images are NCHW. Codes are transposed rather than their real values, so that the
# quantizing nodes stay beside the operator that they are to be fused with.


def to_nchw(image: Value, nchw: bool) -> Value:
    return image if nchw else image.transpose(0, 3, 1, 2)


def from_nchw(image: Value, nchw: bool) -> Value:
    return image if nchw else image.transpose(0, 2, 3, 1)


def real_image(b: Builder, operand: OperandView, nchw: bool) -> Value:
    return b.dequantize(to_nchw(b.raw(operand), nchw), operand)


def stored_image(b: Builder, image: Value, operand: OperandView, nchw: bool) -> Value:
    return from_nchw(b.stored(image, operand), nchw)


def at_least_1d(b: Builder, value: Value, output: OperandView) -> Value:
    """Where ONNX leaves no axes, NNAPI has the shape [1]."""
    if output.shape not in (None, (None,), (1,)):
        return value
    return b.node("Expand", value, [1])


def distinct_axes(b: Builder, axes: OperandView, tensor: OperandView) -> Value:
    """ONNX does not allow an axis to be listed twice."""
    if axes.is_constant and tensor.shape is not None:
        return b.vector(sorted({tensor.wrap(axis) for axis in axes.as_ints()}))
    return b.node("Unique", b.node("Mod", b.indices(axes), rank_of(b, tensor)))


def rank_of(b: Builder, tensor: OperandView) -> Value:
    return b.node("Size", b.node("Shape", b.raw(tensor)))


def zeros(b: Builder, shape: Value, like: Value) -> Value:
    return b.node("ConstantOfShape", shape, value=np.zeros(1, like.dtype), result=like.dtype)
