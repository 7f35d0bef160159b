"""Reads every form of the pools and convolutions into one."""

from dataclasses import dataclass, field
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


class _WindowReader:
    """Reads an operation's scalars in order. They give width before height."""

    def __init__(self, op: OperationView, first: int, is_explicit: bool) -> None:
        self._op = op
        self._next = first
        self.window = window = Window()
        if is_explicit:
            for axis in (window.width, window.height):
                axis.pad_before, axis.pad_after = self.next_int(), self.next_int()
        else:
            window.padding = "same" if self.next_int() == _SAME_PADDING else "valid"
        window.width.stride, window.height.stride = self.next_int(), self.next_int()

    def next_int(self) -> int:
        self._next += 1
        return self._op.input(self._next - 1).as_int()

    def read_tail(self) -> Window:
        """Reads the activation and whatever follows it."""
        window = self.window
        window.activation = Activation(self.next_int())
        window.nchw = self._op.flag(self._next)
        window.width.dilation = self._op.int_or(self._next + 1, 1)
        window.height.dilation = self._op.int_or(self._next + 2, 1)
        return window

    def finish(self, resolve: bool) -> Window:
        window = self.read_tail()
        if resolve and window.padding == "same":
            axes = image_axes(window.nchw)
            for axis, position in ((window.height, axes.height), (window.width, axes.width)):
                axis.share_padding(max(axis.same_total(self._op.input(0).extent(position)), 0))
        return window


def _is_explicit(op: OperationView, implicit_layout: int) -> bool:
    # The input count is ambiguous. Where the implicit form has its layout flag, or nothing, the
    # explicit form has an integer.
    return implicit_layout < len(op.inputs) and op.input(implicit_layout).type == "INT32"


def _convolution_reader(op: OperationView, first: int, is_explicit: bool) -> _WindowReader:
    reader = _WindowReader(op, first, is_explicit)
    reader.window.height.size = op.input(1).extent(1)
    reader.window.width.size = op.input(1).extent(2)
    return reader


# `resolve` works out the amounts of SAME padding, which takes the image's extents. An engine that
# has SAME padding itself can do without.


def read_pool(op: OperationView, resolve: bool = True) -> Window:
    reader = _WindowReader(op, 1, _is_explicit(op, 7))
    reader.window.width.size, reader.window.height.size = reader.next_int(), reader.next_int()
    return reader.finish(resolve)


def read_convolution(op: OperationView, resolve: bool = True) -> Window:
    return _convolution_reader(op, 3, _is_explicit(op, 7)).finish(resolve)


def read_depthwise_convolution(op: OperationView, resolve: bool = True) -> Window:
    reader = _convolution_reader(op, 3, _is_explicit(op, 8))
    reader.window.depth_multiplier = reader.next_int()
    return reader.finish(resolve)


def read_grouped_convolution(op: OperationView, resolve: bool = True) -> Window:
    reader = _convolution_reader(op, 3, _is_explicit(op, 8))
    reader.window.groups = reader.next_int()
    return reader.finish(resolve)


def read_transposed_convolution(op: OperationView, resolve: bool = True) -> Window:
    """Here SAME padding follows from the shape that is wanted of the output."""
    is_explicit = _is_explicit(op, 8)
    window = _convolution_reader(op, 3 if is_explicit else 4, is_explicit).read_tail()
    if resolve and window.padding == "same":
        wanted, axes = op.input(3).as_ints(), image_axes(window.nchw)
        window.height.share_padding(window.height.same_total(wanted[axes.height]))
        window.width.share_padding(window.width.same_total(wanted[axes.width]))
    return window
