"""DETECTION_POSTPROCESSING, which is a custom operator that LiteRT ships."""

from typing import Any

from ..net import FLOAT32, INT32, Net, Tensor
from ..node import Node, Table


def _options(op: Node) -> dict[str, Any]:
    return {
        "num_classes": op.input("scores").extent(2) - 1,
        "y_scale": op.real("divisor_y"),
        "x_scale": op.real("divisor_x"),
        "h_scale": op.real("divisor_height"),
        "w_scale": op.real("divisor_width"),
        "use_regular_nms": op.flag("regular"),
        "max_detections": op.integer("max_detections"),
        # It multiplies the outputs' length in either mode.
        "max_classes_per_detection": 1
        if op.flag("regular")
        else op.integer("classes_per_detection"),
        "detections_per_class": op.integer("detections_per_class"),
        "nms_score_threshold": op.real("score_threshold"),
        "nms_iou_threshold": op.real("iou_threshold"),
    }


def _detection_postprocessing(net: Net, op: Node) -> list[Tensor]:
    """The operator takes one image, and gives its labels and its count as floats."""
    scores, deltas, anchors = op.tensors("scores", "deltas", "anchors")
    options = _options(op)
    images = []
    for image in range(op.input("scores").extent(0)):
        inputs = [net.slice(tensor, [image, 0, 0], [1, -1, -1]) for tensor in (deltas, scores)]
        images.append(
            net.emit_many(
                "TFLite_Detection_PostProcess", [*inputs, anchors], [FLOAT32] * 4, **options
            )
        )
    boxes, labels, kept, counts = (net.concatenate(parts, 0) for parts in zip(*images, strict=True))
    labels = net.cast(labels, INT32)
    if op.flag("background_in_labels"):
        labels = net.emit("ADD", labels, net.constant(1))
    return [kept, boxes, labels, net.cast(counts, INT32)]


TABLE: Table = {"DETECTION_POSTPROCESSING": _detection_postprocessing}
