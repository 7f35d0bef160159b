"""Whole models. These go through the program, so that an engine's crash ends only its driver."""

from __future__ import annotations

import json
import os
import subprocess
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol, TypeAlias, runtime_checkable

import numpy as np
from numpy.typing import ArrayLike

from .calls import Precision
from .errors import ModelError
from .extension import packs, program

_CANNOT_WORK = 2


@runtime_checkable
class Serializable(Protocol):
    """An onnx.ModelProto."""

    def SerializeToString(self) -> bytes: ...  # noqa: N802


PathLike: TypeAlias = str | os.PathLike[str]
Model: TypeAlias = PathLike | bytes | Serializable


@dataclass(frozen=True)
class Finished:
    succeeded: bool
    text: str
    report: dict[str, Any]


def _path_of(model: Model, folder: Path) -> Path:
    if isinstance(model, str | os.PathLike):
        return Path(model)
    data = model.SerializeToString() if isinstance(model, Serializable) else model
    if not isinstance(data, bytes | bytearray | memoryview):
        kind = type(model).__name__
        raise TypeError(f"the model is of the type {kind}, must be a path, bytes or a ModelProto")
    path = folder / ("model.tflite" if data[4:8] == b"TFL3" else "model.onnx")
    path.write_bytes(data)
    return path


def run_on_model(command: str, model: Model, options: Sequence[str], folder: Path) -> Finished:
    report = folder / "report.json"
    words = [*options, *(f"--ops={pack}" for pack in packs), f"--json={report}"]
    done = subprocess.run(
        [program(), command, *words, "--", _path_of(model, folder)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="backslashreplace",
        check=False,
    )
    text = done.stdout.replace(f"{folder}/", "").rstrip()
    if not 0 <= done.returncode < _CANNOT_WORK:
        raise ModelError(text or f"nnconform {command} ended with the status {done.returncode}")
    return Finished(done.returncode == 0, text, json.loads(report.read_bytes()))


@dataclass(frozen=True)
class NodeResult:
    """The verdict on a node, which has the name of its first output, or on the whole `model`."""

    name: str
    op: str
    status: str  # "pass", "unsupported", "fail", "crash" or "timeout".
    message: str
    share: float | None  # Its largest error as a share of its bound.


@dataclass(frozen=True, repr=False)
class ModelCheck:
    """True if `nnconform check` exits with 0. As text, it is what that command prints."""

    passed: bool
    text: str
    results: tuple[NodeResult, ...]
    report: dict[str, Any] = field(compare=False)  # All that `--json` writes.

    @property
    def failures(self) -> list[NodeResult]:
        """The results that are neither a pass nor unsupported."""
        return [each for each in self.results if each.status not in ("pass", "unsupported")]

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.text


def check(
    model: Model,
    driver: PathLike,
    *,
    inputs: Mapping[str, ArrayLike] | None = None,
    dims: Mapping[str, int] | None = None,
    driver_options: Mapping[str, object] | None = None,
    seed: int | None = None,
    float32_as: Precision | None = None,
    timeout: float | None = None,
    baseline: PathLike | None = None,
    out: PathLike | None = None,
    html: PathLike | None = None,
) -> ModelCheck:
    """Tells a driver's bugs on a model from its rounding, as `nnconform check` does.

    Inputs that are not given are drawn from `seed`. `dims` sets open extents by their names. Raises
    ModelError if the model is unreadable or invalid, or the driver does not start.
    """
    single = {"driver": driver, "seed": seed, "precision": float32_as, "timeout": timeout}
    single |= {"baseline": baseline, "out": out, "html": html}
    options = [
        word
        for key, value in single.items()
        if value is not None
        for word in (f"--{key}", os.fspath(value) if isinstance(value, os.PathLike) else str(value))
    ]
    options += [f"--dim={name}={extent}" for name, extent in (dims or {}).items()]
    options += [f"--driver-option={key}={value}" for key, value in (driver_options or {}).items()]
    with TemporaryDirectory(prefix="nnconform-") as folder:
        for position, (name, value) in enumerate((inputs or {}).items()):
            path = Path(folder, f"input_{position}.npy")
            np.save(path, np.asarray(value, order="C"), allow_pickle=False)
            options.append(f"--input={name}={path}")
        done = run_on_model("check", model, options, Path(folder))
    results = tuple(
        NodeResult(
            each["name"], each["op"], each["status"], each.get("message", ""), each.get("share")
        )
        for each in done.report["results"]
    )
    return ModelCheck(done.succeeded, done.text, results, done.report)
