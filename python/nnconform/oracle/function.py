"""Loads an oracle, and calls it on what a kernel would see."""

import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np

from nnconform.driver import Array
from nnconform.generator.loader import Loader, Source
from nnconform.generator.mistakes import Mistakes, SpecError, UsageError, unknown
from nnconform.generator.oracle_key import OracleName, find_oracle
from nnconform.generator.signature import Signature, Slot, build_signature
from nnconform.generator.spec_folder import built_in_specs, read_folder
from nnconform.oracle.elements import Given, decode

_TO_NHWC, _TO_NCHW = (0, 2, 3, 1), (0, 3, 1, 2)
# By NNAPI's code for a fused activation.
_ACTIVATION_RANGES = {1: (0, np.inf), 2: (-1, 1), 3: (0, 6)}


def describe_exception(error: BaseException, file: Path) -> str:
    """With the last line of the user's file that it came through."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = [f" at {file}:{f.lineno}" for f in frames if Path(f.filename) == file.resolve()]
    return f"{type(error).__name__}{''.join(lines[-1:])}: {error}"


@cache
def _run_file(path: Path) -> ModuleType:
    sys.dont_write_bytecode = True  # The folder is the user's.
    sys.path.append(str(path.parent))  # Last, so that a file there cannot hide a library.
    found = importlib.util.spec_from_file_location(f"oracle_{len(sys.modules)}", path)
    if found is None or found.loader is None:
        raise ImportError("it is not a Python file")
    module = sys.modules[found.name] = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    return module


def _load(name: OracleName) -> Callable[..., Any]:
    try:
        module = _run_file(name.path.resolve())
    except (Exception, SystemExit) as error:
        cause = f"the oracle's file cannot be run: {describe_exception(error, name.path)}"
        raise SpecError(name.place, cause) from error
    functions: dict[str, Callable[..., Any]] = {
        key: value for key, value in vars(module).items() if callable(value)
    }
    if name.function not in functions:
        raise unknown(name.place, f"function in {name.path}:", name.function, functions)
    return functions[name.function]


class Oracle:
    def __init__(self, source: Source, signature: Signature, name: OracleName) -> None:
        self.spec = source.spec
        self.signature = signature
        self.name = name
        self._function = _load(name)
        slots = signature.slots.values()
        hidden = {slot.spec.layout for slot in slots} | {s.name for s in slots if s.spec.fused}
        offered = [slot.name for slot in slots if not slot.output and slot.name not in hidden]
        offered += ["version"] if self.spec.versions else []
        self._wanted: dict[str, bool] = {}  # Whether the function has a default for each.
        for key, parameter in inspect.signature(self._function).parameters.items():
            has_default = parameter.default is not parameter.empty
            if parameter.kind is parameter.VAR_KEYWORD:
                self._wanted = dict.fromkeys(offered, False) | self._wanted
            elif key in offered:
                self._wanted[key] = has_default
            elif not has_default:
                raise unknown(
                    name.place, f"operand in the parameters of {name.function}:", key, offered
                )

    def compute(
        self, given: dict[str, list[Given]], version: int, real: type[Any] = np.float64
    ) -> dict[str, list[Array]]:
        """The members of each output, in their own layout and after any activation."""
        arguments: dict[str, Any] = {}
        for key, has_default in self._wanted.items():
            if key not in self.signature.slots:
                arguments[key] = version
            elif given.get(key) or self.signature.slots[key].spec.variadic:
                arguments[key] = self._argument(self.signature.slots[key], given, real)
            elif not has_default:
                arguments[key] = None
        return {
            slot.name: [
                self._finished(slot, np.asarray(member), given)
                for member in (result if slot.spec.variadic else [result])
            ]
            for slot, result in self._by_output(self._function(**arguments))
        }

    def _argument(self, slot: Slot, given: dict[str, list[Given]], real: type[Any]) -> Any:
        members = []
        for member in range(len(given.get(slot.name, ()))):
            value = decode(slot, given, member, real)
            if _setting(slot.spec.layout, given):
                value = value[list(_TO_NHWC)] if value.ndim == 1 else value.transpose(_TO_NHWC)
            members.append(value if slot.container == "tensor" else value.tolist())
        return members if slot.spec.variadic else members[0]

    def _by_output(self, result: Any) -> Iterator[tuple[Slot, Any]]:
        outputs = {name: slot for name, slot in self.signature.slots.items() if slot.output}
        if not isinstance(result, Mapping):
            is_several = isinstance(result, tuple | list) and len(outputs) > 1
            result = dict(zip(outputs, result if is_several else [result], strict=False))
        for name, value in result.items():
            if name not in outputs:
                raise ValueError(f"the oracle gave '{name}', which is no output of {self.spec.op}")
            if value is not None:
                yield outputs[name], value

    def _finished(self, slot: Slot, result: Array, given: dict[str, list[Given]]) -> Array:
        if result.dtype.kind in "cSU":
            raise TypeError(f"the oracle gave '{slot.name}' as {result.dtype}, not as real numbers")
        fused = next((each.name for each in self.signature.slots.values() if each.spec.fused), None)
        if limits := _ACTIVATION_RANGES.get(_setting(fused, given)):
            result = np.asarray(np.clip(result, *limits))
        if _setting(slot.spec.layout, given):
            result = result.transpose(_TO_NCHW)
        return np.atleast_1d(result) if self.signature.op_set.zero_is_unknown else result


def _setting(name: str | None, given: dict[str, list[Given]]) -> int:
    """A layout flag or a fused activation, which is 0 where the case has none."""
    members = given.get(name or "")
    return int(members[0].stored.item()) if members else 0


def load_oracles(specs: Path, mistakes: Mistakes) -> list[Oracle]:
    """Runs the files that the folder's specs name. Incomplete if any mistake was recorded."""
    folder = read_folder(specs, mistakes, pack=specs.resolve() != built_in_specs().resolve())
    if not folder.specs:
        raise UsageError(f"{specs}: no specs here")
    loader = Loader(folder.fragments, mistakes)
    oracles = []
    for file in folder.specs:
        with mistakes.recorded():
            source = loader.load(file)
            signature = build_signature(source, mistakes)
            if name := find_oracle(source.spec, signature):
                oracles.append(Oracle(source, signature, name))
    return oracles
