"""`nnconform check`: verdicts on small models, with ONNX Runtime and faults put into it."""

import sys
from functools import partial

import numpy as np
import pytest

from gate_support import write_baseline
from support import ROOT, nnconform, run_program, run_with_report

pytest.importorskip("onnx", reason="onnx is not installed")
pytest.importorskip("onnxruntime", reason="onnxruntime is not installed")

import onnx
from onnx import TensorProto, helper

from faulty_backend import digest
from onnx_support import add_model, constant, model_of, saved, value

ENGINE = ("--driver", "onnxruntime")
node = helper.make_node


def faulty(**options):
    words = [f"--driver-option=prepare.{key}={each}" for key, each in options.items()]
    return ["--driver", f"backend:{ROOT}/tests/faulty_backend.py", *words]


def weights(name, *shape):
    scale = np.prod(shape[1:]) ** -0.5
    return constant(name, np.random.default_rng(list(name.encode())).normal(0, scale, shape))


def convolutions(layers=4):
    nodes, last = [], "x"
    for i in range(layers):
        nodes += [
            node("Conv", [last, f"w{i}"], [f"conv{i}"], pads=[1, 1, 1, 1]),
            node("Tanh" if i % 2 else "Relu", [f"conv{i}"], [last := f"act{i}"]),
        ]
    constants = [weights(f"w{i}", 6, 6, 3, 3) for i in range(layers)]
    shape = ["batch", 6, "side", "side"]
    return model_of(nodes, [value("x", shape)], [value(last, shape)], constants)


@pytest.fixture
def check(tmp_path):
    def check_model(model, *arguments):
        path = saved(tmp_path / "model.onnx", model)
        return run_with_report(tmp_path, "check", path, *arguments)

    return check_model


@pytest.fixture
def check_convolutions(check):
    return partial(check, convolutions(), "--dim", "side=10")


@pytest.mark.parametrize("driver", ["reference", "onnxruntime"])
def test_a_right_driver_has_a_result_for_each_node_and_one_for_the_model(
    check_convolutions, driver
):
    done = check_convolutions("--driver", driver)
    assert done.exit_status == 0, done.printed
    assert "all 8 nodes are within rounding; outputs may differ from exact by up to" in done.printed
    assert "'x' float32 [1, 6, 10, 10], drawn from -1 to 1 with seed 0" in done.printed
    assert done.named("pass") == [f"{k}{i}" for i in range(4) for k in ("conv", "act")] + ["model"]
    assert done.results["conv2"]["op"] == "Conv"
    assert done.results["conv2"]["after"] == ["act1"]
    assert 0 <= done.results["conv2"]["share"] < 1


@pytest.mark.parametrize("fault", ["gain", "offset", "last"])
def test_only_the_wrong_node_is_named(check_convolutions, fault):
    target = digest(weights("w1", 6, 6, 3, 3))
    done = check_convolutions(*faulty(op="Conv", weights=target, fault=fault))
    assert done.exit_status == 1
    assert done.named("fail") == ["conv1", "model"]
    assert done.results["model"]["nodes"] == ["conv1"]
    assert done.results["conv1"]["share"] > 1
    for words in ("pads=[1, 1, 1, 1]", "the worst is at", "times its bound", "are off by up to"):
        assert words in done.printed


def test_nodes_that_are_wrong_alike_are_one_group(check_convolutions, tmp_path):
    done = check_convolutions(*faulty(op="Conv", fault="gain"))
    (group,) = done.report["groups"]
    assert group["cases"] == ["conv0", "conv1", "conv2", "conv3", "model"]
    assert f"fails with {group['terms']} " in done.printed
    assert group["save"] == f"{group['rerun']} --out nnconform-failures"
    baseline = write_baseline(tmp_path, *group["baseline"])
    gated = check_convolutions(*faulty(op="Conv", fault="gain"), "--baseline", baseline)
    assert gated.exit_status == 0, gated.printed


@pytest.mark.parametrize("fault", [{}, {"op": "Tanh", "fault": "last"}])
def test_no_result_depends_on_the_number_of_threads(check_convolutions, fault):
    def findings(jobs):
        results = check_convolutions(*(faulty(**fault) if fault else ENGINE), "-j", jobs).results
        keys = ("status", "message", "share", "nodes")
        return [(name, *map(result.get, keys)) for name, result in results.items()]

    alone = findings("1")
    assert [name for name, status, *_ in alone if status == "fail"][:2] == (
        ["act1", "act3"] if fault else []
    )
    assert findings("5") == alone


def test_garbage_from_one_node_is_not_blamed_on_the_next(check):
    nodes = [node("Neg", ["x"], ["big"]), node("LayerNormalization", ["big", "scale"], ["y"])]
    model = model_of(
        nodes, [value("x", [4, 8])], [value("y", [4, 8])], [constant("scale", [1] * 8)]
    )
    done = check(model, *faulty(op="Neg", size=1e30))
    assert done.statuses["big"] == "fail"
    assert done.statuses["y"] == "pass"


def test_a_fault_of_fusion_is_narrowed_to_its_nodes(check):
    target = digest(weights("w20", 6, 6, 3, 3))
    fault = faulty(op="Conv", weights=target, fused="Relu", size=1e-3)
    done = check(convolutions(30), "--dim", "side=6", *fault)
    assert done.exit_status == 1
    assert done.named("fail") == ["model"]
    assert done.results["model"]["nodes"] == ["conv20", "act20"]


def test_a_later_quantizer_does_not_drown_a_fault_of_fusion(check):
    nodes = [
        node("MatMul", ["x", "w"], ["product"]),
        node("Tanh", ["product"], ["bent"]),
        node("QuantizeLinear", ["bent", "step", "zero"], ["codes"]),
        node("DequantizeLinear", ["codes", "step", "zero"], ["y"]),
    ]
    constants = [weights("w", 512, 512), constant("step", 0.0081), constant("zero", 0, np.int8)]
    model = model_of(nodes, [value("x", [64, 512])], [value("y", [64, 512])], constants)
    done = check(model, *faulty(op="MatMul", fused="Tanh", fault="offset", size=5e-3))
    assert done.results["model"]["nodes"] == ["product", "bent"]


@pytest.mark.parametrize(("fault", "status"), [("crash", "crash"), ("refuse", "fail")])
def test_a_crash_or_a_refusal_is_narrowed(check_convolutions, fault, status):
    target = digest(weights("w3", 6, 6, 3, 3))
    done = check_convolutions(*faulty(op="Conv", weights=target, fused="Tanh", fault=fault))
    assert done.exit_status == 1
    assert done.named(status) == ["model"]
    assert done.results["model"]["nodes"] == ["conv3", "act3"]


def test_the_check_goes_on_past_nodes_that_the_driver_declines(check_convolutions):
    done = check_convolutions(*faulty(op="Tanh", fault="decline"))
    assert done.exit_status == 0, done.printed
    assert done.named("unsupported") == ["act1", "act3", "model"]
    assert len(done.named("pass")) == 6
    assert check_convolutions(*faulty(op="Tanh", fault="decline"), "--require=*").exit_status == 1


@pytest.mark.parametrize("fault", ["decline", "crash"])
def test_only_claimed_nodes_are_judged(check_convolutions, tmp_path, fault):
    claims = tmp_path / "acme.claims"
    claims.write_text("supported type=float32\nunsupported op=Tanh\n")
    done = check_convolutions(*faulty(op="Tanh", fault=fault), "--claims", claims)
    assert (done.exit_status, done.named("unsupported")) == (0, ["act1", "act3", "model"])
    assert done.report["claims"][0]["outcome"] == "6 passed, 0 failed, 0 declined"
    claims.write_text("supported type=float32\n")
    done = check_convolutions(*faulty(op="Tanh", fault=fault), "--claims", claims)
    assert (done.exit_status, len(done.named("pass")), done.named("unsupported")) == (1, 6, [])
    assert ("--require" in done.results["act1"]["rerun"]) == (fault == "decline")


def test_a_reproducer_is_shrunk_and_stands_alone(check_convolutions, tmp_path):
    fault = faulty(op="Conv", fused="Relu")
    done = check_convolutions(*fault, "--out", tmp_path / "out")
    (folder,) = (tmp_path / "out").iterdir()
    small = onnx.load(folder / "model.onnx")
    onnx.checker.check_model(small, full_check=True)
    assert [each.op_type for each in small.graph.node] == ["Conv", "Relu"]
    assert done.report["groups"][0]["input_elements"] < 40
    assert nnconform("run", folder, *fault).returncode == 1
    assert nnconform("run", folder, *ENGINE).returncode == 0
    assert run_program(sys.executable, folder / "reproduce.py").returncode == 1


NEEDS_TRUE_NAMES = """
from types import SimpleNamespace
from onnx.reference import ReferenceEvaluator

def prepare(model, device):
    def run(inputs):
        feeds = {value.name: data for value, data in zip(model.graph.input, inputs)}
        extents = {}
        for value in model.graph.input:
            for dim, extent in zip(value.type.tensor_type.shape.dim, feeds[value.name].shape):
                assert dim.WhichOneof("value"), "an extent has no name"
                assert dim.dim_value or extents.setdefault(dim.dim_param, extent) == extent
        return ReferenceEvaluator(model).run(None, feeds)
    return SimpleNamespace(run=run)
"""


@pytest.mark.parametrize("extents", [[], ["--dim=a.0=3", "--dim=b.0=1"]])
def test_the_driver_gets_the_names_of_open_extents_and_no_untrue_one(check, tmp_path, extents):
    (tmp_path / "engine.py").write_text(NEEDS_TRUE_NAMES)
    done = check(add_model(["batch", 4]), f"--driver=backend:{tmp_path}/engine.py", *extents)
    assert done.statuses == {"y": "pass", "model": "pass"}, done.printed


def test_a_reproducer_keeps_the_names_of_open_extents_if_the_fault_needs_them(check, tmp_path):
    engine = NEEDS_TRUE_NAMES.replace('dim.WhichOneof("value")', 'dim.dim_param != "batch"')
    (tmp_path / "engine.py").write_text(engine)
    driver = f"--driver=backend:{tmp_path}/engine.py"
    done = check(add_model(["batch", 4]), driver, "--out", tmp_path / "out")
    assert done.statuses == {"y": "pass", "model": "fail"}, done.printed
    (folder,) = (tmp_path / "out").iterdir()
    assert nnconform("run", folder, driver).returncode == 1
    assert nnconform("run", folder, *ENGINE).returncode == 0


def with_vendor_op(*later):
    first = node("Gelu", ["x"], ["gelu"], domain="com.microsoft")
    nodes = [first, *later]
    model = model_of(nodes, [value("x", [3, 5])], [value(nodes[-1].output[0], [3, 5])])
    model.opset_import.append(helper.make_opsetid("com.microsoft", 1))
    return model


def test_the_check_goes_on_from_the_drivers_values_of_an_op_without_a_spec(check):
    model = with_vendor_op(node("Exp", ["gelu"], ["y"]))
    assert check(model, *ENGINE).statuses == {"gelu": "unsupported", "y": "pass", "model": "pass"}
    assert check(model, *faulty(op="Exp")).statuses["y"] == "fail"


def test_the_check_goes_on_past_a_sequence(check):
    nodes = [
        node("SplitToSequence", ["x"], ["rows"]),
        node("SequenceAt", ["rows", "at"], ["row"]),
        node("Exp", ["row"], ["y"]),
    ]
    model = model_of(
        nodes, [value("x", [3, 5])], [value("y", [1, 5])], [constant("at", 1, np.int64)]
    )
    done = check(model, *ENGINE)
    assert done.named("pass") == ["y", "model"], done.printed


@pytest.mark.parametrize("driver", ["reference", "onnxruntime"])
def test_a_check_that_judged_nothing_does_not_pass(check, tmp_path, driver):
    done = check(with_vendor_op(), "--driver", driver)
    assert done.exit_status == 1
    assert not done.named("pass")
    saved(tmp_path / "good.onnx", convolutions(1))
    assert nnconform("check", tmp_path, "--driver", driver).returncode == 1


def test_a_quantizer_may_round_a_near_tie_either_way_but_no_other_value(check, tmp_path):
    scale = np.float32(0.0371)
    nodes = [node("QuantizeLinear", ["x", "scale"], ["q"])]
    outputs = [value("q", [200], TensorProto.UINT8)]
    model = model_of(nodes, [value("x", [200])], outputs, [constant("scale", scale)])
    backend = tmp_path / "multiplying.py"
    backend.write_text(
        "import numpy as np\n"
        "class prepare:\n"
        "    def __init__(self, model, device, shift): self.shift = np.float32(shift)\n"
        "    def run(self, inputs):\n"
        "        steps = inputs[0] * (np.float32(1) / np.float32(0.0371))\n"
        "        return [np.rint(steps + self.shift).astype(np.uint8)]\n"
    )
    ties = (np.arange(200, dtype=np.float32) + np.float32(0.5)) * scale
    assert (np.rint(ties * (1 / scale)) != np.rint(ties / scale)).any()
    for values, shift, status in [(ties, 0, "pass"), (ties + scale / 100, -0.02, "fail")]:
        np.save(tmp_path / "x.npy", values)
        driver = ["--driver", f"backend:{backend}", f"--driver-option=prepare.shift={shift}"]
        assert check(model, *driver, "--input", tmp_path / "x.npy").statuses["q"] == status


@pytest.mark.parametrize("op", ["Erf", "Exp", "Softmax"])
def test_the_usual_vector_formulas_are_within_rounding(check, tmp_path, op):
    backend = tmp_path / "formulas.py"
    backend.write_text(
        "import numpy as np\n"
        "def Erf(x):\n"
        "    t = 1 / (1 + 0.3275911 * x)\n"
        "    terms = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592]\n"
        "    return 1 - np.polyval(np.float32(terms), t) * t * np.exp(-x * x)\n"
        "def Exp(x): return np.where(np.exp(x) < 2.0**-124.5, 0, np.exp(x))\n"
        "def Softmax(x): return Exp(x) / Exp(x).sum()\n"
        "class prepare:\n"
        "    def __init__(self, model, device): pass\n"
        f"    def run(self, inputs): return [{op}(*inputs)]\n"
    )
    x = np.linspace(0, 0.2, 200_000) if op == "Erf" else np.r_[0, np.linspace(-88, -80, 50)]
    np.save(tmp_path / "x.npy", np.float32(x))
    model = model_of([node(op, ["x"], ["y"])], [value("x", x.shape)], [value("y", x.shape)])
    done = check(model, "--driver", f"backend:{backend}", "--input", tmp_path / "x.npy")
    assert done.exit_status == 0, done.printed


def test_a_fusion_may_fold_a_zero_point_into_a_shift(check, tmp_path):
    nodes = [node("DequantizeLinear", ["q", "step", "zero"], ["x"]), node("Neg", ["x"], ["y"])]
    constants = [constant("step", 0.0371), constant("zero", 30011, np.uint16)]
    model = model_of(
        nodes, [value("q", [99], TensorProto.UINT16)], [value("y", [99])], constants, 21
    )
    backend = tmp_path / "folding.py"
    backend.write_text(
        "import numpy as np\n"
        "from onnx.reference import ReferenceEvaluator\n"
        "class prepare:\n"
        "    def __init__(self, model, device): self.model, self.graph = model, model.graph\n"
        "    def run(self, inputs):\n"
        "        if len(self.graph.node) == len(self.graph.output):\n"
        "            return ReferenceEvaluator(self.model).run(None, {'input_0': inputs[0]})\n"
        "        step = np.float32(0.0371)\n"
        "        return [np.float32(30011) * step - np.float32(inputs[0]) * step]\n"
    )
    np.save(tmp_path / "q.npy", np.arange(29950, 30049, dtype=np.uint16))
    done = check(model, "--driver", f"backend:{backend}", "--input", tmp_path / "q.npy")
    assert done.named("pass") == ["x", "y", "model"], done.printed


def test_a_branch_is_judged_as_one_node(check):
    def branch(op):
        nodes = [node("MatMul", ["x", "w"], [f"{op}_in"]), node(op, [f"{op}_in"], [op])]
        return helper.make_graph(nodes, op, [], [value(op, [8, 64])])

    choice = node("If", ["flag"], ["y"], then_branch=branch("Tanh"), else_branch=branch("Sin"))
    inputs = [value("x", [8, 64]), value("flag", [], TensorProto.BOOL)]
    model = model_of([choice], inputs, [value("y", [8, 64])], [weights("w", 64, 64)])
    assert check(model, *ENGINE).statuses == {"y": "pass", "model": "pass"}
    assert check(model, *faulty(op="If")).statuses["y"] == "fail"


def test_precision_says_what_rounding_is(check_convolutions):
    driver = ("--driver", "seeded", "--driver-option", "variant=bf16")
    assert check_convolutions(*driver).statuses["conv0"] == "fail"
    done = check_convolutions(*driver, "--precision", "bf16")
    assert done.exit_status == 0, done.printed
    assert check_convolutions(*faulty(op="Relu", size=0.2), "--precision=bf16").exit_status == 1


def test_a_folder_of_models_is_gated_by_a_baseline(tmp_path):
    saved(tmp_path / "models/a.onnx", convolutions(1))
    saved(tmp_path / "models/more/b.onnx", convolutions(2))
    gate = ("check", tmp_path / "models", "--dim=side=5", "--baseline", tmp_path / "known.txt")
    known = faulty(op="Tanh")
    assert nnconform(*gate, *known, "--update-baseline").returncode == 0
    done = run_with_report(tmp_path, *gate, *known, "--strict", "--junit", tmp_path / "junit.xml")
    assert done.exit_status == 0, done.printed
    assert done.named("fail") == ["more/b.onnx/act1", "more/b.onnx/model"]
    assert "a.onnx/conv0" in (tmp_path / "junit.xml").read_text()
    assert nnconform(*gate, *faulty(op="Tanh", size=0.9)).returncode == 1
    assert nnconform(*gate, *faulty(op="Relu")).returncode == 1


def embedding():
    nodes = [
        node("Gather", ["words", "ids"], ["word"]),
        node("Gather", ["kinds", "kind_ids"], ["kind"]),
        node("Add", ["word", "kind"], ["y"]),
    ]
    inputs = [value(name, ["batch", "length"], TensorProto.INT64) for name in ("ids", "kind_ids")]
    constants = [weights("words", 1000, 4), weights("kinds", 2, 4)]
    return model_of(nodes, inputs, [value("y", ["batch", "length", 4])], constants)


def test_drawn_indices_are_in_range(check):
    done = check(embedding())
    assert done.exit_status == 0, done.printed
    assert "'ids' int64 [1, 16], drawn from 0 to 255" in done.results["model"]["message"]
    assert "'kind_ids' int64 [1, 16], drawn from 0 to 1 " in done.results["model"]["message"]


@pytest.mark.parametrize("form", ["npy", "npz", "compressed", "folder"])
def test_inputs_come_from_files(check, tmp_path, form):
    ids = np.arange(21).reshape(3, 7)
    given = {"npy": f"ids={tmp_path}/ids.npy", "folder": tmp_path / "data"}
    np.save(tmp_path / "ids.npy", ids)
    (np.savez if form == "npz" else np.savez_compressed)(tmp_path / "all.npz", ids=ids)
    for position, array in enumerate([ids, ids % 2]):
        path = tmp_path / f"data/test_data_set_0/input_{position}.pb"
        saved(path, onnx.numpy_helper.from_array(array))
    done = check(embedding(), "--input", given.get(form, tmp_path / "all.npz"))
    assert done.exit_status == 0, done.printed
    assert "'ids' int64 [3, 7], given" in done.printed
    assert "'kind_ids' int64 [3, 7]" in done.printed


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--input idz=floats.npy", "the model's inputs are 'ids', 'kind_ids'"),
        ("--input ids=floats.npy", "floats.npy: "),
        ("--input ids=flat.npy", "flat.npy: holds int64 [2], but 'ids' is int64 [?, ?]"),
        ("--input ids=beyond.npy", "node 'word' (Gather)"),
        ("--input broken.npz", "broken.npz: is not a readable .npz file"),
        ("--dim lenght=3", "open extents are: batch, ids.0, length"),
        ("--dim length=x", "is not NAME=N"),
    ],
)
def test_bad_inputs_are_named(tmp_path, arguments, cause):
    np.save(tmp_path / "floats.npy", [[0.5]])
    np.save(tmp_path / "flat.npy", [1, 2])
    np.save(tmp_path / "beyond.npy", [[1000]])
    (tmp_path / "broken.npz").write_text("no archive")
    saved(tmp_path / "model.onnx", embedding())
    done = nnconform("check", "model.onnx", *arguments.split(), cwd=tmp_path)
    assert done.returncode == 2
    assert cause in done.stderr


def test_an_invalid_model_is_not_checked(check):
    model = model_of(
        [node("Add", ["x", "w"], ["y"])], [value("x", [3])], [value("y", [3])], [weights("w", 2)]
    )
    done = check(model)
    assert done.exit_status == 2
    assert "node 'y' (Add)" in done.printed
