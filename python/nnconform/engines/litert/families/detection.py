"""DETECTION_POSTPROCESSING, which is a custom operator that LiteRT ships."""

from typing import Any

from ..net import FLOAT32, INT32, Net, Tensor
from ..node import Node, Table


def _options(op: Node) -> dict[str, Any]:
    return {
        "num_classes": op.input(0).extent(2) - 1,
        "y_scale": op.input(3).as_float(),
        "x_scale": op.input(4).as_float(),
        "h_scale": op.input(5).as_float(),
        "w_scale": op.input(6).as_float(),
        "use_regular_nms": op.flag(7),
        "max_detections": op.input(8).as_int(),
        # It multiplies the outputs' length in either mode.
        "max_classes_per_detection": 1 if op.flag(7) else op.input(9).as_int(),
        "detections_per_class": op.input(10).as_int(),
        "nms_score_threshold": op.input(11).as_float(),
        "nms_iou_threshold": op.input(12).as_float(),
    }


def _detection_postprocessing(net: Net, op: Node) -> list[Tensor]:
    """The operator takes one image, and gives its labels and its count as floats."""
    scores, deltas, anchors = op.tensors(0, 3)
    options = _options(op)
    images = []
    for image in range(op.input(0).extent(0)):
        inputs = [net.slice(tensor, [image, 0, 0], [1, -1, -1]) for tensor in (deltas, scores)]
        images.append(
            net.emit_many(
                "TFLite_Detection_PostProcess", [*inputs, anchors], [FLOAT32] * 4, **options
            )
        )
    boxes, labels, kept, counts = (net.concatenate(parts, 0) for parts in zip(*images, strict=True))
    labels = net.cast(labels, INT32)
    if op.flag(13):
        labels = net.emit("ADD", labels, net.constant(1))
    return [kept, boxes, labels, net.cast(counts, INT32)]


TABLE: Table = {"DETECTION_POSTPROCESSING": _detection_postprocessing}
