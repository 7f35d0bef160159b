"""What the adapters share: views of a valid model's operations, and the 2-D window forms."""

from .operation import ACTIVATION_RANGES, Activation, OperandView, OperationView, needed_operations
from .window import (
    ImageAxes,
    Window,
    WindowAxis,
    image_axes,
    read_convolution,
    read_depthwise_convolution,
    read_grouped_convolution,
    read_pool,
    read_transposed_convolution,
)

__all__ = [
    "ACTIVATION_RANGES",
    "Activation",
    "ImageAxes",
    "OperandView",
    "OperationView",
    "Window",
    "WindowAxis",
    "image_axes",
    "needed_operations",
    "read_convolution",
    "read_depthwise_convolution",
    "read_grouped_convolution",
    "read_pool",
    "read_transposed_convolution",
]
