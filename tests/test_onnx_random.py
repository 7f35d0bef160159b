"""A random op fails with the wrong distribution, and passes with another generator."""

import numpy as np
import pytest

from support import run_with_report

pytest.importorskip("onnx", reason="onnx is not installed")

from onnx import TensorProto, helper

from onnx_node_tests import write_test_folder
from onnx_support import model_of, value

REPLAY = """\
from pathlib import Path
from types import SimpleNamespace

import numpy as np


def prepare(model, device):
    (seed,) = (each.f for each in model.graph.node[0].attribute if each.name == "seed")
    answer = np.load(Path(__file__).with_name(f"{seed:.0f}.npy"))
    return SimpleNamespace(run=lambda inputs: [answer])
"""

SHAPE = (256, 128)
ANY = np.zeros(SHAPE, np.float32)
CHANCES = np.broadcast_to(np.linspace(0, 1, SHAPE[1], dtype=np.float32), SHAPE)
SHARES = [0.2, 0.5, 0.3]
LOGITS = np.log(np.tile(SHARES, (4096, 1)), dtype=np.float32)
NORMAL = ("RandomNormalLike", {"mean": 3.0, "scale": 2.0}, ANY)
UNIFORM = ("RandomUniformLike", {"low": -1.0, "high": 3.0}, ANY)
HALF_UNIFORM = ("RandomUniformLike", {}, ANY.astype(np.float16))
BERNOULLI = ("Bernoulli", {}, CHANCES)
EVEN = ("Bernoulli", {}, ANY + 0.5)
ONE_DRAW_EACH = ("Multinomial", {}, LOGITS)

draw = np.random.default_rng(0)


def with_last(values, last):
    values.flat[-1] = last
    return values


# The op, the driver's answer, and what its failure says.
ANSWERS = {
    "normal": (NORMAL, draw.normal(3, 2, SHAPE), None),
    "root_of_scale": (NORMAL, draw.normal(3, 2**0.5, SHAPE), "at a share of"),
    "shifted": (NORMAL, draw.normal(3.2, 2, SHAPE), "at a share of"),
    "same_moments": (NORMAL, 3 + 12**0.5 * draw.uniform(-1, 1, SHAPE), "at a share of"),
    "sorted": (NORMAL, np.sort(draw.normal(3, 2, SHAPE)), "not independent"),
    "rows_twice": (NORMAL, draw.normal(3, 2, (128, 128)).repeat(2, 0), "along axis 0"),
    "logarithm_of_zero": (NORMAL, with_last(draw.normal(3, 2, SHAPE), np.inf), "cannot be drawn"),
    "uniform": (UNIFORM, draw.uniform(-1, 3, SHAPE), None),
    "high_itself": (UNIFORM, with_last(draw.uniform(-1, 3, SHAPE), 3), None),
    "ten_random_bits": (HALF_UNIFORM, draw.integers(0, 1024, SHAPE) / 1024, None),
    "high_as_width": (UNIFORM, draw.uniform(-1, 2, SHAPE), "at a share of"),
    "beyond_high": (UNIFORM, with_last(draw.uniform(-1, 3, SHAPE), 3.001), "cannot be drawn"),
    "bernoulli": (BERNOULLI, draw.random(SHAPE) < CHANCES, None),
    "rounded": (BERNOULLI, CHANCES > 0.5, "draws are 1"),
    "inverted": (BERNOULLI, draw.random(SHAPE) > CHANCES, "cannot be drawn"),
    "alternating": (EVEN, np.indices(SHAPE).sum(0) % 2, "not independent"),
    "classes": (ONE_DRAW_EACH, draw.choice(3, (4096, 1), p=SHARES), None),
    "always_likeliest": (ONE_DRAW_EACH, np.ones((4096, 1)), "likeliest class"),
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("random")
    for seed, (name, ((op, attributes, data), answer, _)) in enumerate(ANSWERS.items()):
        stored = answer.astype(np.int32 if op == "Multinomial" else data.dtype)
        node = helper.make_node(op, ["x"], ["y"], seed=float(seed), **attributes)
        x = value("x", data.shape, helper.np_dtype_to_tensor_dtype(data.dtype))
        model = model_of([node], [x], [value("y", None, TensorProto.UNDEFINED)])
        write_test_folder(folder / "tests" / name, model, [([data], [np.zeros_like(stored)])])
        np.save(folder / f"{seed}.npy", stored)
    (folder / "replay.py").write_text(REPLAY)
    driver = f"backend:{folder / 'replay.py'}"
    return run_with_report(
        folder, "run", folder / "tests", "--driver", driver, "--all-rules"
    ).results


@pytest.mark.parametrize("name", ANSWERS)
def test_verdict(results, name):
    says = ANSWERS[name][2]
    assert results[name]["status"] == ("fail" if says else "pass"), results[name]
    assert not says or says in results[name]["message"]
