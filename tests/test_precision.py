"""`--precision`: a driver that computes float32 in a coarser type passes, and a wrong one fails."""

import json

import pytest

from support import add_case, nnconform, write_cases

PRECISIONS = ["tf32", "fp16", "bf16"]
FEW = ("--op", "FULLY_CONNECTED,FLOOR,RESHAPE")


def seeded(option):
    return ["--driver", "seeded", "--driver-option", option]


def rounding_to(precision):
    return [*seeded(f"variant={precision}"), "--precision", precision]


def one_op_case(op, data, expected):
    tensor = {"type": "TENSOR_FLOAT32", "shape": [len(data)]}
    operands = [
        tensor | {"lifetime": "input", "data": data},
        tensor | {"lifetime": "output", "data": expected},
    ]
    operations = [{"op": op, "inputs": [0], "outputs": [1]}]
    graph = {"operands": operands, "operations": operations, "inputs": [0], "outputs": [1]}
    return {"format": 1, "name": op.lower(), "graphs": [graph]}


@pytest.mark.parametrize("precision", PRECISIONS)
@pytest.mark.parametrize("op_set", ["nnapi", "onnx"])
def test_a_driver_that_rounds_passes_under_its_precision(run, op_set, precision):
    done = run("--opset", op_set, "--quick", *rounding_to(precision))
    assert done.exit_status == 0, done.printed
    assert len(done.named("pass")) > 10 * len(done.named("unsupported"))


@pytest.mark.parametrize("op_set", ["nnapi", "onnx"])
def test_it_passes_fuzzed_cases_too(op_set):
    done = nnconform("fuzz", "--opset", op_set, "--seed=1", "--count=500", *rounding_to("bf16"))
    assert done.returncode == 0, done.stdout


def test_it_fails_at_any_finer_precision(run):
    assert run(*FEW, *seeded("variant=tf32")).named("fail")
    assert run(*FEW, *seeded("variant=bf16"), "--precision=fp16").named("fail")


def test_a_wrong_driver_still_fails_and_its_rerun_command_says_the_precision(run):
    listed = nnconform("list", "--faults", "--op=FULLY_CONNECTED").stdout.split()
    fault = next(word for word in listed if word.startswith("FULLY_CONNECTED/ignore."))
    done = run(*FEW, *seeded(f"fault={fault}"), "--precision=bf16", "--filter=*/float32")
    assert done.named("fail")
    assert all("--precision bf16" in done.results[name]["rerun"] for name in done.named("fail"))


def test_other_types_keep_their_bounds():
    def exported(*options):
        return nnconform("export", "--op=ADD", "--filter=add/computed/basic/float16", *options)

    assert exported("--precision=bf16").stdout == exported().stdout != ""


@pytest.mark.parametrize("stated", [{}, {"tolerance": {"atol": 1e-6, "rtol": 0}}])
def test_a_case_from_a_file_gets_the_wider_bound(run, tmp_path, stated):
    near = add_case("near", a=(1.001, 2.003), b=(10.01, 20.02)) | stated
    far = add_case("far", a=(1, 2), b=(10, 20), expected=[11, 25]) | stated
    cases = write_cases(tmp_path, near, far)
    assert run(cases, *seeded("variant=bf16")).statuses == {"near": "fail", "far": "fail"}
    assert run(cases, *rounding_to("bf16")).statuses == {"near": "pass", "far": "fail"}


def test_a_case_whose_answer_rounding_changes_is_neither_sent_nor_required(run, tmp_path):
    cases = write_cases(
        tmp_path,
        one_op_case("FLOOR", [2.9999], [2]),
        one_op_case("NEG", [1e6], [-1e6]),
        add_case("exact"),
    )
    done = run(cases, *rounding_to("fp16"), "--all-rules", "--require=*")
    assert done.exit_status == 0, done.printed
    assert done.statuses == {"floor": "unsupported", "neg": "unsupported", "exact": "pass"}
    assert run(cases, *rounding_to("tf32")).statuses["neg"] == "pass"


def test_results_reports_and_baselines_record_it(run, tmp_path):
    baseline, markdown = tmp_path / "baseline.txt", tmp_path / "summary.md"
    gate = ("--op=ABS", "--driver=reference", "--baseline", baseline)
    done = run(*gate, "--precision=BF16", "--update-baseline", "--markdown", markdown)
    assert done.report["run"]["precision"] == "bf16"
    assert "Precision `bf16`" in markdown.read_text()
    assert "--precision bf16" in baseline.read_text()
    assert nnconform("run", *gate, "--precision=bf16").returncode == 0
    other = nnconform("run", *gate)
    assert other.returncode == 2
    assert "baseline at the precision bf16, and this run is at fp32" in other.stderr


def test_shards_of_two_precisions_do_not_merge(tmp_path):
    shards = [tmp_path / "1.json", tmp_path / "2.json"]
    nnconform("run", "--op=ABS", "--shard=1/2", "--json", shards[0])
    nnconform("run", "--op=ABS", "--shard=2/2", "--json", shards[1], "--precision=tf32")
    assert json.loads(shards[1].read_text())["results"]
    done = nnconform("merge", *shards)
    assert done.returncode == 2
    assert "precision" in done.stderr


def test_an_unknown_precision_is_refused():
    done = nnconform("run", "--precision=fp8")
    assert done.returncode == 2
    assert "there is no precision 'fp8'" in done.stderr
