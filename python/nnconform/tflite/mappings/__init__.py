"""A table of mappings for each family of LiteRT's operators."""

from ..builder import Table
from . import convolution, elementwise, image, movement, recurrent, reduction

MAPPINGS: Table = (
    convolution.TABLE
    | elementwise.TABLE
    | image.TABLE
    | movement.TABLE
    | recurrent.TABLE
    | reduction.TABLE
)
CUSTOM_MAPPINGS: Table = convolution.CUSTOM_TABLE

# Quantized, these are defined by real numbers and not by stored ones. So where NNAPI's quantized
# operation will not do, its float one means the same.
ON_REAL_NUMBERS = frozenset(
    {
        *elementwise.ARITHMETIC,
        "BATCH_MATMUL",
        "LOG_SOFTMAX",
        "MEAN",
        "REDUCE_PROD",
        "SOFTMAX",
        "SUM",
    }
)
