"""A table of translations for each family of operations."""

from ..node import Table
from . import (
    bidirectional,
    control,
    convolution,
    detection,
    elementwise,
    image,
    lookup,
    movement,
    normalization,
    pooling,
    recurrent,
    reduction,
)

TRANSLATIONS: Table = (
    bidirectional.TABLE
    | control.TABLE
    | convolution.TABLE
    | detection.TABLE
    | elementwise.TABLE
    | image.TABLE
    | lookup.TABLE
    | movement.TABLE
    | normalization.TABLE
    | pooling.TABLE
    | recurrent.TABLE
    | reduction.TABLE
)
