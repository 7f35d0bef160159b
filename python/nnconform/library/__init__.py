"""The reference as a library. `nnconform` has all these names: docs/reference/python-api.md."""

from .calls import assert_conforms, compare, reference
from .errors import Diagnostic, InvalidCall, ModelError, Undecided
from .extension import load_ops
from .models import ModelCheck, NodeResult, check
from .suite import Case, cases, parametrize
from .validation import Validation, validate
from .values import Output, Quantized
from .verdicts import Conformance

__all__ = [
    "Case",
    "Conformance",
    "Diagnostic",
    "InvalidCall",
    "ModelCheck",
    "ModelError",
    "NodeResult",
    "Output",
    "Quantized",
    "Undecided",
    "Validation",
    "assert_conforms",
    "cases",
    "check",
    "compare",
    "load_ops",
    "parametrize",
    "reference",
    "validate",
]
