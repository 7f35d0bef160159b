"""Normalizations. LiteRT's work along the last axis, so another is swapped with it."""

from collections.abc import Callable

from nnconform.engines.common import Activation, image_axes

from ..net import Net, Tensor
from ..node import Node, Table, Translation


def _along_axis(on_last: Callable[[Net, Node, Tensor], Tensor]) -> Translation:
    def translate(net: Net, op: Node) -> Tensor:
        axis = op.integer("axis")
        if axis == -1:
            return on_last(net, op, op.tensor("input"))
        order = list(range(op.input("input").rank))
        order[axis], order[-1] = order[-1], order[axis]
        return net.transpose(on_last(net, op, net.transpose(op.tensor("input"), order)), order)

    return translate


def _softmax(net: Net, op: Node, lanes: Tensor) -> Tensor:
    return net.emit("SOFTMAX", lanes, gives=op.element(), beta=op.real("beta"))


def _log_softmax(net: Net, op: Node, lanes: Tensor) -> Tensor:
    beta = op.input("beta")
    if not beta.is_constant or beta.as_float() != 1:
        lanes = net.emit("MUL", lanes, op.tensor("beta"))
    return net.emit("LOG_SOFTMAX", lanes)


def _l2_normalization(net: Net, op: Node, lanes: Tensor) -> Tensor:
    return net.emit(op.name, lanes, gives=op.element(), fusedActivationFunction=Activation.NONE)


def _local_response_normalization(net: Net, op: Node, lanes: Tensor) -> Tensor:
    added = range(4 - op.input("input").rank)  # LiteRT's operator takes only images.
    for _ in added:
        lanes = net.emit("EXPAND_DIMS", lanes, net.constant(0))
    bias, alpha, beta = map(op.real, ("bias", "alpha", "beta"))
    result = net.emit(
        op.name, lanes, radius=op.integer("radius"), bias=bias, alpha=alpha, beta=beta
    )
    return net.emit("SQUEEZE", result, squeezeDims=list(added)) if added else result


def _instance_normalization(net: Net, op: Node) -> Tensor:
    image, gamma, beta, epsilon = op.tensors("input", "gamma", "beta", "epsilon")
    axes = image_axes(op.flag("nchw"))
    spatial = net.constant([axes.height, axes.width])
    centred = net.emit("SUB", image, net.emit("MEAN", image, spatial, keepDims=True))
    variance = net.emit("MEAN", net.emit("SQUARE", centred), spatial, keepDims=True)
    factor = net.emit("MUL", net.emit("RSQRT", net.emit("ADD", variance, epsilon)), gamma)
    return net.emit("ADD", net.emit("MUL", centred, factor), beta)


TABLE: Table = {
    "INSTANCE_NORMALIZATION": _instance_normalization,
    "L2_NORMALIZATION": _along_axis(_l2_normalization),
    "LOCAL_RESPONSE_NORMALIZATION": _along_axis(_local_response_normalization),
    "LOG_SOFTMAX": _along_axis(_log_softmax),
    "SOFTMAX": _along_axis(_softmax),
}
