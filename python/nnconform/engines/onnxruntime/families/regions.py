"""ROI_ALIGN and ROI_POOLING."""

import numpy as np

from nnconform.driver import Unsupported
from nnconform.engines.common import OperationView

from ..builder import Builder, Translation
from ..nodes import Value
from .shared import real_image, stored_image


def _regions_in_cells(b: Builder, op: OperationView, image: Value) -> tuple[Value, Value]:
    """ONNX has one scale for both axes, so the regions are divided by the strides first."""
    down, across = (
        b.wide(stride).reshape(1) for stride in op.operands("stride_height", "stride_width")
    )
    regions = b.wide(op.input("rois")) / b.concat([across, down, across, down], 0)
    # The image must have the regions' type, and float16 would move them.
    return image.cast(np.float32), regions


def _roi_align(b: Builder, op: OperationView) -> Value:
    nchw = op.flag("nchw")
    height, width = op.integer("out_height"), op.integer("out_width")
    samples = [op.integer("samples_height"), op.integer("samples_width")]
    # RoiAlign has one count for both axes. Otherwise each sample gets a bin, and those are pooled.
    is_square = samples[0] == samples[1]
    if not is_square and 0 in samples:
        raise Unsupported("RoiAlign cannot choose the number of samples along one axis only")
    image, regions = _regions_in_cells(b, op, real_image(b, op.input("input"), nchw))
    result = b.node(
        "RoiAlign",
        # A region can grow a cell past the map, where ONNX reads zeros and NNAPI the edge.
        b.node("Pad", image, [0, 0, 0, 0, 0, 0, 1, 1], mode="edge"),
        regions,
        b.indices(op.input("batch")),
        coordinate_transformation_mode="output_half_pixel",
        output_height=height if is_square else height * samples[0],
        output_width=width if is_square else width * samples[1],
        sampling_ratio=samples[0] if is_square else 1,
    )
    if not is_square:
        result = b.node("AveragePool", result, kernel_shape=samples, strides=samples)
    return stored_image(b, result, op.output(), nchw)


def _roi_pooling(b: Builder, op: OperationView) -> Value:
    nchw = op.flag("nchw")
    image, regions = _regions_in_cells(b, op, real_image(b, op.input("input"), nchw))
    rows = b.concat([b.wide(op.input("batch")).unsqueeze(1), regions], 1)
    bins = [op.integer("out_height"), op.integer("out_width")]
    return stored_image(b, b.node("MaxRoiPool", image, rows, pooled_shape=bins), op.output(), nchw)


TRANSLATIONS: dict[str, Translation] = {"ROI_ALIGN": _roi_align, "ROI_POOLING": _roi_pooling}
