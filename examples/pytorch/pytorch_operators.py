"""ONNX's common operators as calls of PyTorch's.

A function takes a node's inputs by position, with None for one that is left out, and the node's
attributes by keyword. A node with an attribute that the function does not take is declined.
"""

# ruff: noqa: N803, N812

import math
from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from onnx import TensorProto
from torch import Tensor

Operator = Callable[..., Tensor]
# An attribute in older opsets, and an input in newer ones.
Axes = list[int] | Tensor | None

# A float attribute is a float32, and so is its default. That shows in float64 results.
EPSILON = float(np.float32(1e-5))
LEAK = float(np.float32(0.01))

TYPES = {
    TensorProto.BOOL: torch.bool,
    TensorProto.UINT8: torch.uint8,
    TensorProto.INT8: torch.int8,
    TensorProto.INT16: torch.int16,
    TensorProto.INT32: torch.int32,
    TensorProto.INT64: torch.int64,
    TensorProto.BFLOAT16: torch.bfloat16,
    TensorProto.FLOAT16: torch.float16,
    TensorProto.FLOAT: torch.float32,
    TensorProto.DOUBLE: torch.float64,
}


def require(condition: object, what: str) -> None:
    if not condition:
        raise NotImplementedError(f"{what} is not mapped to PyTorch")


def require_floats(*tensors: Tensor) -> None:
    types = {each.dtype for each in tensors}
    require(len(types) == 1 and types.pop().is_floating_point, "an integer or a mix of types")


def of_floats(function: Operator) -> Operator:
    """For a function that takes no integers on some device, or gives floats for them."""

    def call(*tensors: Tensor) -> Tensor:
        require_floats(*tensors)
        return function(*tensors)

    return call


def listed(axes: Axes) -> list[int]:
    return axes.flatten().tolist() if isinstance(axes, Tensor) else axes or []


def divide(a: Tensor, b: Tensor) -> Tensor:
    return torch.div(a, b, rounding_mode=None if a.is_floating_point() else "trunc")


def clip(x: Tensor, low: Tensor | None = None, high: Tensor | None = None) -> Tensor:
    return x if low is None and high is None else torch.clamp(x, low, high)


def gemm(
    a: Tensor,
    b: Tensor,
    c: Tensor | None = None,
    *,
    alpha: float = 1,
    beta: float = 1,
    transA: int = 0,
    transB: int = 0,
) -> Tensor:
    require_floats(a)
    require(a.dim() == 2, "a vector or a batch")
    a, b = a.T if transA else a, b.T if transB else b
    return torch.addmm(a.new_zeros(()) if c is None else c, a, b, alpha=alpha, beta=beta)


def attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    *others: Tensor | None,
    is_causal: int = 0,
    scale: float | None = None,
) -> Tensor:
    require(q.dim() == 4 and all(each is None for each in others), "a mask, a cache or rank 3")
    require_floats(q, k, v)
    grouped = q.shape[1] != k.shape[1]
    return F.scaled_dot_product_attention(
        q, k, v, is_causal=bool(is_causal), scale=scale, enable_gqa=grouped
    )


class Window:
    """The attributes that convolutions and pools share, with their defaults filled in."""

    def __init__(self, x: Tensor, attributes: dict[str, Any]) -> None:
        known = {"kernel_shape", "strides", "dilations", "pads", "auto_pad", "ceil_mode"}
        require(attributes.keys() <= known, " or ".join(sorted(attributes.keys() - known)))
        require(not attributes.get("ceil_mode"), "ceil_mode")
        self.kernel = list(attributes["kernel_shape"])
        axes = len(self.kernel)
        require(axes <= 3, "a window of more than three axes")
        require(x.numel() > 0, "an empty image")
        self.strides = attributes.get("strides", [1] * axes)
        self.dilations = attributes.get("dilations", [1] * axes)
        pads = attributes.get("pads", [0] * 2 * axes)
        self.before, self.after = pads[:axes], pads[axes:]
        mode = attributes.get("auto_pad", "NOTSET")
        self.is_same = mode.startswith("SAME")
        if self.is_same:
            sides = zip(x.shape[2:], self.kernel, self.strides, self.dilations, strict=True)
            totals = [max((n - 1) // s * s + (k - 1) * d + 1 - n, 0) for n, k, s, d in sides]
            halves = [total // 2 for total in totals], [(total + 1) // 2 for total in totals]
            self.before, self.after = halves if mode == "SAME_UPPER" else reversed(halves)

    def function(self, name: str) -> Operator:
        return getattr(F, f"{name}{len(self.kernel)}d")


def pad_axes(x: Tensor, before: list[int], after: list[int], value: float = 0) -> Tensor:
    """F.pad takes the last axis first."""
    pairs = zip(reversed(before), reversed(after), strict=True)
    return F.pad(x, [side for pair in pairs for side in pair], value=value)


def conv(
    x: Tensor, w: Tensor, bias: Tensor | None = None, *, group: int = 1, **attributes: Any
) -> Tensor:
    require(w.numel() > 0, "an empty filter")
    window = Window(x, attributes | {"kernel_shape": w.shape[2:]})
    padding = window.before
    if window.before != window.after:
        x, padding = pad_axes(x, window.before, window.after), 0
    return window.function("conv")(x, w, bias, window.strides, padding, window.dilations, group)


def conv_transpose(
    x: Tensor,
    w: Tensor,
    bias: Tensor | None = None,
    *,
    group: int = 1,
    output_padding: list[int] | int = 0,
    **attributes: Any,
) -> Tensor:
    require(w.numel() > 0, "an empty filter")
    window = Window(x, attributes | {"kernel_shape": w.shape[2:]})
    require(not window.is_same and window.before == window.after, "uneven or automatic padding")
    return window.function("conv_transpose")(
        x, w, bias, window.strides, window.before, output_padding, group, window.dilations
    )


def max_pool(x: Tensor, *, storage_order: int = 0, **attributes: Any) -> Tensor:
    require_floats(x)
    window = Window(x, attributes)
    x = pad_axes(x, window.before, window.after, -math.inf)
    return window.function("max_pool")(x, window.kernel, window.strides, 0, window.dilations)


def average_pool(x: Tensor, *, count_include_pad: int = 0, **attributes: Any) -> Tensor:
    window = Window(x, attributes)
    require(max(window.dilations) == 1, "a dilated average")
    padded = any(window.before + window.after)
    require(count_include_pad or not padded, "padding that is not counted")
    x = pad_axes(x, window.before, window.after)
    return window.function("avg_pool")(x, window.kernel, window.strides)


def global_average_pool(x: Tensor) -> Tensor:
    require(x.dim() > 2, "an image with no spatial axis")
    return x.mean(list(range(2, x.dim())), keepdim=True)


def batch_norm(
    x: Tensor,
    *statistics: Tensor,
    epsilon: float = EPSILON,
    momentum: float = 0.9,
    training_mode: int = 0,
) -> Tensor:
    require_floats(x, *statistics)
    require(not training_mode and x.dim() > 1 and x.numel() > 0, "training, a vector or no data")
    scale, bias, mean, variance = statistics
    return F.batch_norm(x, mean, variance, scale, bias, eps=epsilon)


def layer_norm(
    x: Tensor,
    scale: Tensor,
    bias: Tensor | None = None,
    *,
    axis: int = -1,
    epsilon: float = EPSILON,
    stash_type: int = TensorProto.FLOAT,
) -> Tensor:
    shape = x.shape[axis:]
    require(scale.shape == shape and (bias is None or bias.shape == shape), "a broadcast scale")
    return F.layer_norm(x, shape, scale, bias, epsilon)


def reduction(function: Operator) -> Operator:
    def call(
        x: Tensor, axes: Axes = None, *, keepdims: int = 1, noop_with_empty_axes: int = 0
    ) -> Tensor:
        require_floats(x)
        require(x.numel() > 0, "an empty tensor")
        if not listed(axes) and noop_with_empty_axes:
            return x
        return function(x, listed(axes) or list(range(x.dim())), keepdim=bool(keepdims))

    return call


def reshape(x: Tensor, shape: Tensor, *, allowzero: int = 0) -> Tensor:
    extents = shape.tolist()
    return x.reshape([x.shape[i] if n == 0 and not allowzero else n for i, n in enumerate(extents)])


def flatten(x: Tensor, *, axis: int = 1) -> Tensor:
    return x.reshape(math.prod(x.shape[:axis]), math.prod(x.shape[axis:]))


def squeeze(x: Tensor, axes: Axes = None) -> Tensor:
    return x.squeeze() if axes is None else x.squeeze(listed(axes))


def unsqueeze(x: Tensor, axes: Axes) -> Tensor:
    rank = x.dim() + len(listed(axes))
    return reduce(torch.unsqueeze, sorted(axis % rank for axis in listed(axes)), x)


def gather(x: Tensor, indices: Tensor, *, axis: int = 0) -> Tensor:
    return x[(slice(None),) * (axis % x.dim()) + (indices.long(),)]


def pad(
    x: Tensor,
    pads: Tensor,
    value: Tensor | None = None,
    axes: Axes = None,
    *,
    mode: str = "constant",
) -> Tensor:
    require(mode == "constant" and axes is None, "padding by mode or by axes")
    require_floats(x)
    sides = pads.tolist()
    require(min(sides, default=0) >= 0, "a negative pad")
    return pad_axes(x, sides[: x.dim()], sides[x.dim() :], 0 if value is None else value.item())


def cast(x: Tensor, *, to: int, saturate: int = 1) -> Tensor:
    require(to in TYPES, f"the type {TensorProto.DataType.Name(to)}")
    return x.to(TYPES[to])


# Each operator, with the first opset in which it has the form that its function takes.
OPERATORS = {
    "Abs": (6, torch.abs),
    "Add": (7, torch.add),
    "And": (7, torch.logical_and),
    "Attention": (23, attention),
    "AveragePool": (7, average_pool),
    "BatchNormalization": (9, batch_norm),
    "Cast": (6, cast),
    "Clip": (11, clip),
    "Concat": (4, lambda *tensors, axis: torch.cat(tensors, axis)),
    "Conv": (1, conv),
    "ConvTranspose": (1, conv_transpose),
    "Cos": (7, torch.cos),
    "Div": (7, divide),
    "Elu": (6, lambda x, *, alpha=1.0: F.elu(x, alpha)),
    "Equal": (7, torch.eq),
    "Erf": (9, of_floats(torch.erf)),
    "Exp": (6, torch.exp),
    "Flatten": (1, flatten),
    "Gather": (1, gather),
    "Gelu": (20, lambda x, *, approximate="none": F.gelu(x, approximate=approximate)),
    "Gemm": (7, gemm),
    "GlobalAveragePool": (1, global_average_pool),
    "Greater": (7, torch.gt),
    "HardSwish": (14, of_floats(F.hardswish)),
    "Identity": (1, torch.clone),
    "LayerNormalization": (17, layer_norm),
    "LeakyRelu": (6, lambda x, *, alpha=LEAK: F.leaky_relu(x, alpha)),
    "Less": (7, torch.lt),
    "Log": (6, torch.log),
    "LogSoftmax": (13, lambda x, *, axis=-1: F.log_softmax(x, axis)),
    "MatMul": (1, of_floats(torch.matmul)),
    "Max": (8, lambda *tensors: reduce(torch.maximum, tensors)),
    "MaxPool": (1, max_pool),
    "Min": (8, lambda *tensors: reduce(torch.minimum, tensors)),
    "Mul": (7, torch.mul),
    "Neg": (6, torch.neg),
    "Not": (1, torch.logical_not),
    "Or": (7, torch.logical_or),
    "Pad": (11, pad),
    "Pow": (7, of_floats(torch.pow)),
    "Reciprocal": (6, torch.reciprocal),
    "ReduceMax": (1, reduction(torch.amax)),
    "ReduceMean": (1, reduction(torch.mean)),
    "ReduceSum": (1, reduction(torch.sum)),
    "Relu": (6, torch.relu),
    "Reshape": (5, reshape),
    "Sigmoid": (6, torch.sigmoid),
    "Sin": (7, torch.sin),
    "Softmax": (13, lambda x, *, axis=-1: F.softmax(x, axis)),
    "Sqrt": (6, torch.sqrt),
    "Squeeze": (1, squeeze),
    "Sub": (7, torch.sub),
    "Tanh": (6, torch.tanh),
    "Transpose": (1, lambda x, *, perm=None: x.permute(perm or list(reversed(range(x.dim()))))),
    "Unsqueeze": (1, unsqueeze),
    "Where": (9, torch.where),
}
