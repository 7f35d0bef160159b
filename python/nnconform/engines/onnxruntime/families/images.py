"""Operations that resize images or move their blocks."""

from collections.abc import Callable

import numpy as np

from nnconform.engines.common import OperandView, OperationView, image_axes

from ..builder import Builder, Translation
from ..nodes import Dim, Value
from .shared import from_nchw, real_image, stored_image, to_nchw


def _codes(b: Builder, op: OperationView, nchw: bool) -> Value:
    return to_nchw(b.like(op.input("input"), op.output()), nchw)


def _nchw_extents(b: Builder, image: OperandView, nchw: bool) -> list[Dim]:
    axes = image_axes(nchw)
    return [b.extent(image, axis) for axis in (0, axes.channels, axes.height, axes.width)]


def _block_mover(operator: str) -> Translation:
    def translate(b: Builder, op: OperationView) -> Value:
        nchw = op.flag("nchw")
        return from_nchw(b.node(operator, _codes(b, op, nchw), blocksize=op.integer("block")), nchw)

    return translate


def _space_to_batch(b: Builder, op: OperationView) -> Value:
    nchw, output = op.flag("nchw"), op.output()
    batches, channels, height, width = _nchw_extents(b, op.input("input"), nchw)
    down, across = b.integers(op.input("block"))
    top, bottom, left, right = b.integers(op.input("paddings"))
    pads = [0, 0, top, left, 0, 0, bottom, right]
    padded = b.node("Pad", _codes(b, op, nchw), pads, output.zero_point)
    rows, columns = (top + height + bottom) // down, (left + width + right) // across
    blocks = padded.reshape(batches, channels, rows, down, columns, across)
    result = blocks.transpose(3, 5, 0, 1, 2, 4).reshape(-1, channels, rows, columns)
    return from_nchw(result, nchw)


def _batch_to_space(b: Builder, op: OperationView) -> Value:
    nchw = op.flag("nchw")
    _, channels, height, width = _nchw_extents(b, op.input("input"), nchw)
    down, across = b.integers(op.input("block"))
    blocks = _codes(b, op, nchw).reshape(down, across, -1, channels, height, width)
    result = blocks.transpose(2, 3, 4, 0, 5, 1).reshape(-1, channels, height * down, width * across)
    return from_nchw(result, nchw)


def _resized_extent(b: Builder, op: OperationView, axis: str, extent: Dim) -> Dim:
    """Resize's own scales would also set the step, which in NNAPI follows from the sizes."""
    if op.form == "sizes":
        return b.integer(op.input(f"out_{axis}"))
    wanted = op.input(f"{axis}_factor")
    if wanted.is_constant and isinstance(extent, int):
        return int(np.float32(extent) * np.float32(wanted.as_float()))
    return (b.vector([extent]).cast(np.float32) * b.wide(wanted)).cast(np.int64)


def _resize(mode: str, read: Callable[[Builder, OperationView, bool], Value]) -> Translation:
    def translate(b: Builder, op: OperationView) -> Value:
        nchw, corners, centres = (
            op.flag("nchw"),
            op.flag("align_corners"),
            op.flag("half_pixel_centers"),
        )
        batches, channels, height, width = _nchw_extents(b, op.input("input"), nchw)
        height = _resized_extent(b, op, "height", height)
        width = _resized_extent(b, op, "width", width)
        coordinates = "align_corners" if corners else "half_pixel" if centres else "asymmetric"
        result = b.node(
            "Resize",
            read(b, op, nchw),
            None,
            None,
            [batches, channels, height, width],
            mode=mode,
            coordinate_transformation_mode=coordinates,
            nearest_mode="round_prefer_ceil" if corners or centres else "floor",
        )
        return stored_image(b, result, op.output(), nchw)

    return translate


TRANSLATIONS: dict[str, Translation] = {
    "BATCH_TO_SPACE_ND": _batch_to_space,
    "DEPTH_TO_SPACE": _block_mover("DepthToSpace"),
    "RESIZE_BILINEAR": _resize(
        "linear", lambda b, op, nchw: real_image(b, op.input("input"), nchw)
    ),
    "RESIZE_NEAREST_NEIGHBOR": _resize("nearest", _codes),
    "SPACE_TO_BATCH_ND": _space_to_batch,
    "SPACE_TO_DEPTH": _block_mover("SpaceToDepth"),
}
