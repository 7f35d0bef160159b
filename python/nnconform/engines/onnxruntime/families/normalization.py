"""Softmax and the normalizations."""

import math

from nnconform.engines.common import OperationView, image_axes

from ..builder import Builder, Translation
from ..nodes import Value
from .shared import real_image, stored_image


def _softmax(operator: str) -> Translation:
    def translate(b: Builder, op: OperationView) -> Value:
        data, beta = op.operands("input", "beta")
        is_plain = beta.is_constant and beta.as_float() == 1
        logits = b.real(data) if is_plain else b.wide(data) * b.wide(beta)
        return b.node(operator, logits, axis=op.integer("axis"))

    return translate


def _l2_normalization(b: Builder, op: OperationView) -> Value:
    return b.node("LpNormalization", b.real(op.input("input")), axis=op.integer("axis"), p=2)


def _local_response_normalization(b: Builder, op: OperationView) -> Value:
    data = op.input("input")
    axis, extents = data.wrap(op.integer("axis")), b.extents(data)
    radius = op.integer("radius")
    if isinstance(length := extents[axis], int):
        radius = min(radius, length)
    size = 2 * radius + 1
    bias, alpha, beta = (operand.as_float() for operand in op.operands("bias", "alpha", "beta"))
    # LRN works along an image's channels, and divides alpha by the size.
    image = b.raw(data).reshape(-1, length, math.prod(data.extents[axis + 1 :]), 1)
    result = b.node("LRN", image, size=size, bias=bias, alpha=alpha * size, beta=beta)
    return result.reshape(*extents)


def _instance_normalization(b: Builder, op: OperationView) -> Value:
    nchw = op.flag("nchw")
    channels = b.extent(op.input("input"), image_axes(nchw).channels)
    gamma, beta = (
        b.node("Expand", b.raw(operand), [channels]) for operand in op.operands("gamma", "beta")
    )
    image = real_image(b, op.input("input"), nchw)
    result = b.node("InstanceNormalization", image, gamma, beta, epsilon=op.real("epsilon"))
    return stored_image(b, result, op.output(), nchw)


TRANSLATIONS: dict[str, Translation] = {
    "INSTANCE_NORMALIZATION": _instance_normalization,
    "L2_NORMALIZATION": _l2_normalization,
    "LOCAL_RESPONSE_NORMALIZATION": _local_response_normalization,
    "LOG_SOFTMAX": _softmax("LogSoftmax"),
    "SOFTMAX": _softmax("Softmax"),
}
