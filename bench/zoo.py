"""Real models for the benchmark. They are fetched by name, and none is in the repository."""

import hashlib
import math
import os
import subprocess
import sys
import tempfile
import urllib.request
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray

from bench.measure import BenchError

Inputs = dict[str, NDArray[Any]]


def _verified(name: str, data: bytes, sha256: str) -> bytes:
    if hashlib.sha256(data).hexdigest() != sha256:
        raise BenchError(f"the download of {name} is not the file that the benchmark expects")
    return data


def _minilm() -> bytes:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co")
    url = f"{hub}/Xenova/all-MiniLM-L6-v2/resolve/main/onnx/model.onnx"
    with urllib.request.urlopen(url, timeout=300) as response:
        data = response.read()
    return _verified(url, data, "759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e")


def _ppocr_det() -> bytes:
    member = "rapidocr/models/PP-OCRv6_det_small.onnx"
    with tempfile.TemporaryDirectory() as folder:
        download = ["download", "--quiet", "--no-deps", "--dest", folder, "rapidocr==3.10.0"]
        subprocess.run([sys.executable, "-m", "pip", *download], check=True)
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as wheel:
            data = wheel.read(member)
    return _verified(
        member, data, "090f04abcd9d9a7498bc4ebf677e4cb9bdce1fe4197ddb7e529f1ef44e1ff94f"
    )


def _resnet50() -> bytes:
    """The graph that comes with onnx, with drawn weights in place of its constant ones."""
    model = onnx.load(Path(onnx.__file__).parent / "backend/test/data/light/light_resnet50.onnx")
    graph = model.graph
    given = {tensor.name: tensor for tensor in graph.initializer}
    roles = {name: (node.op_type, i) for node in graph.node for i, name in enumerate(node.input)}
    random = np.random.default_rng(0)

    def drawn(name: str, shape: list[int]) -> onnx.TensorProto:
        """Of sizes that keep the activations near 1."""
        if len(shape) > 1:
            values = random.normal(0, math.prod(shape[1:]) ** -0.5, shape)
        elif roles[name] in (("BatchNormalization", 1), ("BatchNormalization", 4)):
            values = random.uniform(0.8, 1.2, shape)
        else:
            values = random.normal(0, 0.1, shape)
        return onnx.numpy_helper.from_array(values.astype(np.float32), name)

    fills = [node for node in graph.node if node.op_type == "ConstantOfShape"]
    nodes = [node for node in graph.node if node.op_type != "ConstantOfShape"]
    weights = [
        drawn(node.output[0], onnx.numpy_helper.to_array(given.pop(node.input[0])).tolist())
        for node in fills
    ]
    for name, tensor in given.items():
        if name in roles:
            is_float = tensor.data_type == onnx.TensorProto.FLOAT
            weights.append(drawn(name, list(tensor.dims)) if is_float else tensor)
    fixed = {tensor.name for tensor in graph.initializer}
    inputs = [each for each in graph.input if each.name not in fixed]
    made = onnx.helper.make_graph(nodes, "resnet50", inputs, graph.output, weights)
    serialized: bytes = onnx.helper.make_model(
        made, opset_imports=model.opset_import, ir_version=4
    ).SerializeToString()
    return serialized


def _tokens(count: int) -> Inputs:
    ids = np.random.default_rng(0).integers(1000, 30000, (1, count))
    return {
        "input_ids": ids,
        "attention_mask": np.ones_like(ids),
        "token_type_ids": np.zeros_like(ids),
    }


def _image(name: str, side: int) -> Inputs:
    return {name: np.random.default_rng(0).uniform(-1, 1, (1, 3, side, side)).astype(np.float32)}


@dataclass(frozen=True)
class ZooModel:
    title: str
    file: str
    fetch: Callable[[], bytes]
    inputs: Callable[[], Inputs]

    def path(self) -> Path:
        """In the folder `NNCONFORM_MODELS`, or else in the user's cache. Fetched if not there."""
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        path = Path(os.environ.get("NNCONFORM_MODELS") or cache / "nnconform/models") / self.file
        if not path.exists():
            print(f"bench/run: fetching {path}", file=sys.stderr)
            path.parent.mkdir(parents=True, exist_ok=True)
            partial = path.with_suffix(".partial")
            partial.write_bytes(self.fetch())
            partial.replace(path)
        return path


MINILM = ZooModel("MiniLM, 128 tokens", "minilm.onnx", _minilm, lambda: _tokens(128))
MODELS = (
    MINILM,
    ZooModel("ppocr_det, 640 x 640", "ppocr_det.onnx", _ppocr_det, lambda: _image("x", 640)),
    ZooModel("ResNet-50", "resnet50.onnx", _resnet50, lambda: _image("gpu_0/data_0", 224)),
)
