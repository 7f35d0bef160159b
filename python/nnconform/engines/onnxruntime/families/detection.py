"""Box decoding, and the operations around ONNX's NonMaxSuppression. All compute in float32."""

from collections.abc import Sequence

import numpy as np

from nnconform.driver import Unsupported
from nnconform.engines.common import OperandView, OperationView, image_axes

from ..builder import Builder, Translation
from ..nodes import Value
from .shared import from_nchw, zeros

_HARD_KERNEL = 0
_NO_LIMIT = 2**31 - 1


def _halves(boxes: Value) -> tuple[Value, Value]:
    return boxes.slice(-1, 0, 2), boxes.slice(-1, 2, 4)


def _decode(b: Builder, centre: Value, size: Value, deltas: Value) -> Value:
    """Gives two corners along the last axis, with the coordinates in the order of the inputs."""
    shift, growth = _halves(deltas)
    centre, half = centre + shift * size, size * b.node("Exp", growth) / 2
    return b.concat([centre - half, centre + half], -1)


def _transform(b: Builder, boxes: Value, deltas: Value, image_sizes: Value) -> Value:
    """Decodes boxes of (x1, y1, x2, y2), and clips them to images of (height, width)."""
    start, end = _halves(boxes)
    size = end - start
    limits = image_sizes.gather(b.vector([1, 0, 1, 0]), -1)
    return b.node("Relu", b.node("Min", _decode(b, start + size / 2, size, deltas), limits))


def _bbox_transform(b: Builder, op: OperationView) -> Value:
    boxes, deltas, batch, image_sizes = op.operands("boxes", "deltas", "batch", "image_sizes")
    count, width = b.extent(deltas, 0), b.extent(deltas, 1)
    sizes = b.wide(image_sizes).gather(b.raw(batch)).unsqueeze(1)
    by_class = b.wide(deltas).reshape(count, width // 4, 4)
    return _transform(b, b.wide(boxes).unsqueeze(1), by_class, sizes).reshape(count, width)


def _suppress(
    b: Builder, boxes: Value, scores: Value, limit: int, iou: OperandView, floor: Value | None
) -> tuple[Value, Value, Value]:
    """The batch, class and index of each box that is kept. The scores are [batch, class, box]."""
    # ONNX suppresses above its threshold, and NNAPI from it on: at 0, every box but the best.
    below = np.nextafter(np.float32(iou.as_float()), np.float32(0))
    threshold = b.constant(np.clip(below, 0, 1), np.float32)
    if iou.as_float() <= 0:
        limit = min(limit, 1)
    kept = b.node("NonMaxSuppression", boxes, scores, [limit], threshold, floor)
    batch, label, index = (kept.gather(b.constant(i, np.int64), 1) for i in range(3))
    return batch, label, index


def _best(b: Builder, scores: Value, limit: int) -> tuple[Value, Value]:
    """The best `limit` scores along the last axis, or all if there are fewer, and their places."""
    count = b.node("Min", b.node("Shape", scores, start=-1), [limit])
    values, places = b.multiple("TopK", scores, count, results=[scores.dtype, np.int64])
    return values, places


def _pairs(b: Builder, table: Value, rows: Value, columns: Value) -> Value:
    return b.node("GatherND", table, b.concat([rows.unsqueeze(1), columns.unsqueeze(1)], 1))


def _compress(b: Builder, mask: Value, *tensors: Value) -> list[Value]:
    return [b.node("Compress", tensor, mask, axis=0) for tensor in tensors]


def _join(b: Builder, images: Sequence[Sequence[Value]]) -> list[Value]:
    return [b.concat(parts, 0) for parts in zip(*images, strict=True)]


def _detect(
    b: Builder, op: OperationView, boxes: Value, scores: Value
) -> tuple[Value, Value, Value]:
    """The scores, anchors and classes of one image's detections. `scores` is [anchor, class]."""
    limit, floor, iou = (
        op.integer("max_detections"),
        b.wide(op.input("score_threshold")),
        op.input("iou_threshold"),
    )
    if op.flag("regular"):
        by_class = scores.transpose(1, 0).unsqueeze(0)
        _, labels, anchors = _suppress(
            b, boxes, by_class, op.integer("detections_per_class"), iou, floor
        )
        best, places = _best(b, _pairs(b, scores, anchors, labels), limit)
        return best, anchors.gather(places), labels.gather(places)
    best, labels = _best(b, scores, op.integer("classes_per_detection"))
    _, _, anchors = _suppress(b, boxes, best.slice(1, 0, 1).reshape(1, 1, -1), limit, iou, floor)
    best, labels = best.gather(anchors), labels.gather(anchors)
    anchors = b.node("Expand", anchors.unsqueeze(1), b.node("Shape", labels))
    return best.reshape(-1), anchors.reshape(-1), labels.reshape(-1)


def _detection_postprocessing(b: Builder, op: OperationView) -> list[Value]:
    scores, deltas, anchors = map(b.wide, op.operands("scores", "deltas", "anchors"))
    divisors = b.concat(
        [
            b.wide(divisor).reshape(1)
            for divisor in op.operands("divisor_y", "divisor_x", "divisor_height", "divisor_width")
        ],
        0,
    )
    all_boxes = _decode(b, *_halves(anchors), deltas.slice(2, 0, 4) / divisors)
    capacity = op.integer("max_detections") * (
        1 if op.flag("regular") else op.integer("classes_per_detection")
    )
    images = []
    for n in range(op.input("scores").extent(0)):
        boxes = all_boxes.slice(0, n, n + 1)
        best, rows, labels = _detect(b, op, boxes, scores.slice(0, n, n + 1).squeeze(0).slice(1, 1))
        count = b.node("Shape", best)
        found = [best, boxes.squeeze(0).gather(rows), labels + int(op.flag("background_in_labels"))]
        padded = [b.node("Pad", each, [0, capacity - count], None, [0]) for each in found]
        images.append([*(each.unsqueeze(0) for each in padded), count])
    return _join(b, images)


def _placed_anchors(b: Builder, op: OperationView, nchw: bool) -> Value:
    """Each anchor at each cell, as rows of 4."""
    axes = image_axes(nchw)

    def shifts(axis: int, stride: OperandView, coordinates: list[int]) -> Value:
        cells = b.node("Range", 0, b.vector([b.extent(op.input("scores"), axis)]).reshape(), 1)
        steps = b.wide(stride) * b.constant(coordinates, np.float32)
        return cells.cast(np.float32).reshape(-1, 1, 1) * steps

    down = shifts(axes.height, op.input("stride_height"), [0, 1, 0, 1]).unsqueeze(1)
    across = shifts(axes.width, op.input("stride_width"), [1, 0, 1, 0])
    return (b.wide(op.input("anchors")) + (down + across)).reshape(-1, 4)


def _usable(b: Builder, boxes: Value, image_size: Value, min_size: Value) -> Value:
    start, end = _halves(boxes)
    large = b.node("Greater", end - start, min_size)
    inside = b.node("Less", (start + end) / 2, image_size.reverse(-1))
    return b.node("ReduceMin", b.node("And", large, inside), [1], keepdims=0)


def _generate_proposals(b: Builder, op: OperationView) -> list[Value]:
    nchw = op.flag("nchw")
    all_scores, all_deltas = (
        from_nchw(b.wide(each), not nchw) for each in op.operands("scores", "deltas")
    )
    anchors = _placed_anchors(b, op, nchw)
    before, after = (
        each.as_int() if each.as_int() > 0 else _NO_LIMIT
        for each in op.operands("pre_nms_limit", "post_nms_limit")
    )
    images = []
    for n in range(op.input("scores").extent(0)):
        size = b.wide(op.input("image_sizes")).slice(0, n, n + 1)
        scores, places = _best(b, all_scores.slice(0, n, n + 1).reshape(-1), before)
        deltas = all_deltas.slice(0, n, n + 1).reshape(-1, 4)
        boxes = _transform(b, anchors.gather(places), deltas.gather(places), size)
        scores, boxes = _compress(
            b, _usable(b, boxes, size, b.wide(op.input("min_size"))), scores, boxes
        )
        batch, _, kept = _suppress(
            b, boxes.unsqueeze(0), scores.unsqueeze(0, 1), after, op.input("iou_threshold"), None
        )
        images.append([scores.gather(kept), boxes.gather(kept), batch + n])
    return _join(b, images)


def _nms_of_image(b: Builder, op: OperationView, scores: Value, boxes: Value) -> list[Value]:
    """Each class has its own boxes, so the classes are NonMaxSuppression's batches."""
    limit = op.integer("limit") if op.integer("limit") >= 0 else _NO_LIMIT
    scores = b.dequantize(scores.transpose(1, 0), op.input("scores")).cast(np.float32)
    boxes = b.dequantize(boxes.transpose(1, 0, 2), op.input("boxes")).cast(np.float32)
    floor = b.wide(op.input("score_threshold"))
    labels, _, rows = _suppress(
        b, boxes, scores.unsqueeze(1), limit, op.input("iou_threshold"), floor
    )
    kept = _pairs(b, scores, labels, rows)
    # The best of a class is kept before the drop threshold applies.
    previous = b.concat([b.vector([-1]), labels], 0).slice(0, 0, -1)
    is_first = b.node("Greater", labels, previous)
    stays = b.node(
        "Or", is_first, b.node("GreaterOrEqual", kept, b.wide(op.input("drop_threshold")))
    )
    kept, labels, rows = _compress(b, stays, kept, labels, rows)
    kept, places = _best(b, kept, limit)
    labels, rows = labels.gather(places), rows.gather(places)
    return [kept, _pairs(b, boxes, labels, rows), labels + 1]


def _box_with_nms_limit(b: Builder, op: OperationView) -> list[Value]:
    if op.integer("kernel") != _HARD_KERNEL or op.real("drop_threshold") <= 0:
        raise Unsupported("NonMaxSuppression drops boxes, and cannot keep them with a lower score")
    count, classes = b.extent(op.input("scores"), 0), b.extent(op.input("scores"), 1)
    scores = b.raw(op.input("scores")).slice(1, 1)
    boxes = b.raw(op.input("boxes")).reshape(count, classes, 4).slice(1, 1)
    batch = b.indices(op.input("batch"))
    images = b.node("Unique", batch)

    def step(number: Value, going: Value, *so_far: Value) -> list[Value]:
        image = images.gather(number)
        found = _nms_of_image(b, op, *_compress(b, b.node("Equal", batch, image), scores, boxes))
        found.append(zeros(b, b.node("Shape", found[0]), image) + image)
        return [going, *_join(b, [so_far, found])]

    types = [np.float32, np.float32, np.int64, np.int64]
    empty = [np.zeros(s, t) for s, t in zip([(0,), (0, 4), (0,), (0,)], types, strict=True)]
    body = b.graph([(np.int64, ()), (np.bool_, ()), *((dtype, None) for dtype in types)], step)
    trips = b.node("Size", images)
    return b.multiple("Loop", trips, np.array(True), *empty, results=types, body=body)


TRANSLATIONS: dict[str, Translation] = {
    "AXIS_ALIGNED_BBOX_TRANSFORM": _bbox_transform,
    "BOX_WITH_NMS_LIMIT": _box_with_nms_limit,
    "DETECTION_POSTPROCESSING": _detection_postprocessing,
    "GENERATE_PROPOSALS": _generate_proposals,
}
