"""Softmax and the normalizations."""

import math

from nnconform.engines.common import OperationView, image_axes

from ..builder import Builder, Translation
from ..nodes import Value
from .shared import real_image, stored_image


def _softmax(operator: str) -> Translation:
    def translate(b: Builder, op: OperationView) -> Value:
        data, beta = op.inputs[:2]
        is_plain = beta.is_constant and beta.as_float() == 1
        logits = b.real(data) if is_plain else b.wide(data) * b.wide(beta)
        return b.node(operator, logits, axis=op.int_or(2, -1))

    return translate


def _l2_normalization(b: Builder, op: OperationView) -> Value:
    return b.node("LpNormalization", b.real(op.input(0)), axis=op.int_or(1, -1), p=2)


def _local_response_normalization(b: Builder, op: OperationView) -> Value:
    data = op.input(0)
    axis, extents = data.wrap(op.int_or(5, -1)), b.extents(data)
    radius = op.input(1).as_int()
    if isinstance(length := extents[axis], int):
        radius = min(radius, length)
    size = 2 * radius + 1
    bias, alpha, beta = (operand.as_float() for operand in op.inputs[2:5])
    # LRN works along an image's channels, and divides alpha by the size.
    image = b.raw(data).reshape(-1, length, math.prod(data.extents[axis + 1 :]), 1)
    result = b.node("LRN", image, size=size, bias=bias, alpha=alpha * size, beta=beta)
    return result.reshape(*extents)


def _instance_normalization(b: Builder, op: OperationView) -> Value:
    nchw = op.flag(4)
    channels = b.extent(op.input(0), image_axes(nchw).channels)
    gamma, beta = (b.node("Expand", b.raw(operand), [channels]) for operand in op.inputs[1:3])
    image = real_image(b, op.input(0), nchw)
    result = b.node("InstanceNormalization", image, gamma, beta, epsilon=op.input(3).as_float())
    return stored_image(b, result, op.output(), nchw)


TRANSLATIONS: dict[str, Translation] = {
    "INSTANCE_NORMALIZATION": _instance_normalization,
    "L2_NORMALIZATION": _l2_normalization,
    "LOCAL_RESPONSE_NORMALIZATION": _local_response_normalization,
    "LOG_SOFTMAX": _softmax("LogSoftmax"),
    "SOFTMAX": _softmax("Softmax"),
}
