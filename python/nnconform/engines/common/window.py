"""Reads every form of the pools and convolutions into one."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from .operation import Activation, OperationView

_SAME_PADDING = 1


class ImageAxes(NamedTuple):
    """The positions of an image's dimensions."""

    height: int
    width: int
    channels: int


def image_axes(nchw: bool) -> ImageAxes:
    return ImageAxes(2, 3, 1) if nchw else ImageAxes(1, 2, 3)


@dataclass
class WindowAxis:
    size: int = 1
    stride: int = 1
    dilation: int = 1
    pad_before: int = 0
    pad_after: int = 0  # Negative where a transposed convolution lengthens its output.

    def same_total(self, extent: int) -> int:
        """The padding that makes `extent` cells give ceil(extent / stride). It can be negative."""
        steps = -(-extent // self.stride)
        return (steps - 1) * self.stride + self.dilation * (self.size - 1) + 1 - extent

    def share_padding(self, total: int) -> None:
        self.pad_before = max(total, 0) // 2
        self.pad_after = total - self.pad_before


@dataclass
class Window:
    height: WindowAxis = field(default_factory=WindowAxis)
    width: WindowAxis = field(default_factory=WindowAxis)
    padding: Literal["explicit", "same", "valid"] = "explicit"  # As the model gives it.
    activation: Activation = Activation.NONE
    nchw: bool = False
    depth_multiplier: int = 1  # Of DEPTHWISE_CONV_2D.
    groups: int = 1  # Of GROUPED_CONV_2D.


def _read_window(op: OperationView, height: int, width: int) -> Window:
    """What every such operation has. The amounts of SAME padding are still to be worked out."""
    window = Window(WindowAxis(height), WindowAxis(width))
    across, down = window.width, window.height
    if op.form == "explicit":
        across.pad_before, across.pad_after = op.integer("pad_left"), op.integer("pad_right")
        down.pad_before, down.pad_after = op.integer("pad_top"), op.integer("pad_bottom")
    else:
        window.padding = "same" if op.integer("padding") == _SAME_PADDING else "valid"
    across.stride, down.stride = op.integer("stride_width"), op.integer("stride_height")
    window.activation, window.nchw = op.input("activation").as_activation(), op.flag("nchw")
    if op.takes("dilation_width"):
        across.dilation, down.dilation = op.integer("dilation_width"), op.integer("dilation_height")
    return window


def _read_filter_window(op: OperationView) -> Window:
    return _read_window(op, op.input("filter").extent(1), op.input("filter").extent(2))


def _with_same_padding(op: OperationView, window: Window) -> Window:
    if window.padding == "same":
        axes = image_axes(window.nchw)
        for axis, position in ((window.height, axes.height), (window.width, axes.width)):
            axis.share_padding(max(axis.same_total(op.input("input").extent(position)), 0))
    return window


# `resolve` works out the amounts of SAME padding, which takes the image's extents. An engine that
# has SAME padding itself can do without.


def read_pool(op: OperationView, resolve: bool = True) -> Window:
    window = _read_window(op, op.integer("filter_height"), op.integer("filter_width"))
    return _with_same_padding(op, window) if resolve else window


def read_convolution(op: OperationView, resolve: bool = True) -> Window:
    window = _read_filter_window(op)
    return _with_same_padding(op, window) if resolve else window


def read_depthwise_convolution(op: OperationView, resolve: bool = True) -> Window:
    return replace(read_convolution(op, resolve), depth_multiplier=op.integer("depth_multiplier"))


def read_grouped_convolution(op: OperationView, resolve: bool = True) -> Window:
    return replace(read_convolution(op, resolve), groups=op.integer("groups"))


def read_transposed_convolution(op: OperationView, resolve: bool = True) -> Window:
    """Here SAME padding follows from the shape that is wanted of the output."""
    window = _read_filter_window(op)
    if resolve and window.padding == "same":
        wanted, axes = op.input("output_shape").as_ints(), image_axes(window.nchw)
        window.height.share_padding(window.height.same_total(wanted[axes.height]))
        window.width.share_padding(window.width.same_total(wanted[axes.width]))
    return window
