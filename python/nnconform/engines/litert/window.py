"""Fits NNAPI's paddings to LiteRT's, which are only SAME and VALID."""

from typing import Any

from ai_edge_litert.schema_py_generated import Padding

from nnconform.engines.common import OperandView, Window, WindowAxis, image_axes


def _is_same(axis: WindowAxis, extent: int | None) -> bool:
    if extent is None:
        return False
    total = max(axis.same_total(extent), 0)
    return (axis.pad_before, axis.pad_after) == (total // 2, total - total // 2)


def named_padding(window: Window, image: OperandView) -> int | None:
    """LiteRT's name for the window's padding, or None if the image has to be padded first."""
    height, width = window.height, window.width
    if window.padding == "same":
        return int(Padding.SAME)
    if not any((height.pad_before, height.pad_after, width.pad_before, width.pad_after)):
        return int(Padding.VALID)
    axes, shape = image_axes(window.nchw), image.shape or (None,) * 4
    if _is_same(height, shape[axes.height]) and _is_same(width, shape[axes.width]):
        return int(Padding.SAME)
    return None


def paddings(window: Window) -> list[tuple[int, int]]:
    """The cells to add before and after each axis of an NHWC image."""
    spatial = [(axis.pad_before, axis.pad_after) for axis in (window.height, window.width)]
    return [(0, 0), *spatial, (0, 0)]


def strides(window: Window) -> dict[str, Any]:
    return {"strideH": window.height.stride, "strideW": window.width.stride}
