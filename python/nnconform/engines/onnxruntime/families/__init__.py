"""Each family is a table from operation names to translations."""

from ..builder import Translation
from . import (
    control_flow,
    convolution,
    detection,
    elementwise,
    images,
    lookup,
    lstm,
    movement,
    normalization,
    quantized_lstm,
    reduction,
    regions,
    rnn,
)

TRANSLATIONS: dict[str, Translation] = {
    **control_flow.TRANSLATIONS,
    **convolution.TRANSLATIONS,
    **detection.TRANSLATIONS,
    **elementwise.TRANSLATIONS,
    **images.TRANSLATIONS,
    **lookup.TRANSLATIONS,
    **lstm.TRANSLATIONS,
    **movement.TRANSLATIONS,
    **normalization.TRANSLATIONS,
    **quantized_lstm.TRANSLATIONS,
    **reduction.TRANSLATIONS,
    **regions.TRANSLATIONS,
    **rnn.TRANSLATIONS,
}
