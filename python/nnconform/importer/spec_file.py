"""Runs one spec, and names its tests as Android does."""

import codecs
import random
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from . import models, operands
from .case import Json, make_case
from .errors import SPEC_MARK, Lines, SpecError, placing_errors
from .examples import Example
from .recording import Recording, recording
from .tensor_type import SymmPerChannelQuantParams
from .variations import axes, base, data_types, lifetimes

SUFFIX = ".mod.py"

_VOCABULARY = (
    operands.Input,
    operands.Output,
    operands.IgnoredOutput,
    operands.Internal,
    operands.Parameter,
    operands.BoolScalar,
    operands.Int32Scalar,
    operands.Float16Scalar,
    operands.Float32Scalar,
    operands.Int32Vector,
    operands.Float32Vector,
    SymmPerChannelQuantParams,
    models.Model,
    models.SubgraphReference,
    Example,
    base.DefaultVariation,
    base.RelaxedModeConverter,
    data_types.DataTypeConverter,
    data_types.ActivationConverter,
    axes.DataLayoutConverter,
    axes.AxisConverter,
    lifetimes.ParameterAsInputConverter,
    lifetimes.AllTensorsAsInputsConverter,
    lifetimes.AllInputsAsInternalCoverter,
    lifetimes.AllOutputsAsInternalCoverter,
    lifetimes.DynamicOutputShapeConverter,
)


def _source(path: Path) -> bytes | str:
    try:
        source = path.read_bytes()
    except OSError as error:
        raise SpecError(error.strerror or str(error)) from error
    is_utf16 = source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return source.decode("utf-16", "replace") if is_utf16 else source


def _run(path: Path) -> list[Example]:
    try:
        code = compile(_source(path), path, "exec")
    except SyntaxError as error:
        raise SpecError(f"SyntaxError: {error.msg}", (error.lineno or 1,)) from error
    except ValueError as error:
        raise SpecError(str(error)) from error
    names: dict[str, Any] = {item.__name__: item for item in _VOCABULARY}
    names |= {SPEC_MARK: True, "__name__": "__main__", "__file__": str(path)}
    # Its settings choose how Android's runner passes constants, which a case does not say.
    names["Configuration"] = SimpleNamespace(use_shm_for_weights=False)
    # A spec that draws without a seed then gives the same cases, whatever ran before it.
    random.seed(0)
    np.random.seed(0)
    recording.set(made := Recording())
    with placing_errors():
        exec(code, names)
    return made.examples


def cases_of(path: Path) -> Iterator[tuple[Json, Lines]]:
    """Each comes with the place of its example."""
    examples = _run(path)
    if not examples:
        raise SpecError("the spec makes no Example")
    uses: Counter[str] = Counter()
    for example in examples:
        with placing_errors(example.lines):
            for variations, graph in example.tests():
                parts = [path.name[: -len(SUFFIX)], example.model.name, example.name, *variations]
                name = "_".join(str(part) for part in parts if part)
                uses[name] += 1
                number = f"_{uses[name]}" if uses[name] > 1 else ""
                yield make_case(name + number, example, graph), example.lines
