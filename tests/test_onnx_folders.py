"""Folders in ONNX's test layout, as `run` reads them."""

import json

import numpy as np
import pytest

from support import nnconform

pytest.importorskip("onnx", reason="onnx is not installed")

from onnx import TensorProto
from onnx.helper import make_node

from onnx_node_tests import write_test_folder
from onnx_support import add_model, constant, model_of, saved, value

A, B = np.float32([1 / 3, 2 / 7]), np.float32([1 / 9, 5 / 11])


def add_folder(folder, *sums):
    return write_test_folder(folder, add_model(), [([A, B], [each]) for each in sums or [A + B]])


def test_cases_are_named_for_their_folders(run, tmp_path):
    add_folder(tmp_path / "all/one")
    add_folder(tmp_path / "all/two", A + B, A - B)
    add_folder(tmp_path / "all/x/same")
    add_folder(tmp_path / "all/y/same")
    assert run(tmp_path / "all").statuses == {
        "one": "pass",
        "two/test_data_set_0": "pass",
        "two/test_data_set_1": "fail",
        "x/same": "pass",
        "y/same": "pass",
    }
    assert nnconform("list", ".", cwd=tmp_path / "all/one").stdout == "one\n"


def test_one_op_gets_both_sides_rounding_and_no_flat_tolerance(run, tmp_path):
    add_folder(tmp_path / "all/rounded", (A + B) * np.float32(1 + 3e-7))
    add_folder(tmp_path / "all/typed", np.float32([0.4444, 0.7403]))
    add_folder(tmp_path / "all/off", (A + B) * np.float32(1.0001))
    stated = add_folder(tmp_path / "all/stated", (A + B) * np.float32(1.005))
    (stated / "data.json").write_text(json.dumps({"rtol": 0.01, "atol": 0}))
    done = run(tmp_path / "all")
    assert (done.named("fail"), len(done.named("pass"))) == (["off"], 3)


def test_several_ops_are_allowed_what_cancellation_magnifies(run, tmp_path):
    nodes = [make_node("Add", ["a", "big"], ["t"]), make_node("Add", ["t", "minus"], ["y"])]
    constants = [constant("big", 4096), constant("minus", -4096)]
    model = model_of(nodes, [value("a", [2])], [value("y", [2])], constants)
    small = A / 16
    write_test_folder(tmp_path / "all/unrounded", model, [([small], [small])])
    write_test_folder(tmp_path / "all/wrong", model, [([small], [small * 1.25])])
    assert run(tmp_path / "all").statuses == {"unrounded": "pass", "wrong": "fail"}


def test_a_bound_beside_the_output_is_used(run, tmp_path):
    for name, error, bound in [("wide", 0.25, 0.5), ("tight", 1e-7, 0)]:
        folder = add_folder(tmp_path / "all" / name, A + B + np.float32(error))
        saved(folder / "test_data_set_0/bound_0.pb", constant("", [bound] * 2, np.float64))
    assert run(tmp_path / "all").statuses == {"wide": "pass", "tight": "fail"}


def test_what_is_out_of_scope_is_unsupported(run, tmp_path):
    words = np.array(["a", "b"], object)
    strings = add_model(data_type=TensorProto.STRING)
    write_test_folder(tmp_path / "all/strings", strings, [([words, words], [words])])
    unknown = add_model()
    unknown.graph.node[0].op_type = "NotYet"
    write_test_folder(tmp_path / "all/unknown", unknown, [([A, B], [A])])
    write_test_folder(tmp_path / "all/old", add_model(opset=6), [([A, B], [A + B])])
    add_folder(tmp_path / "all/sum")
    done = run(tmp_path / "all")
    assert (done.exit_status, done.named("unsupported")) == (0, ["old", "strings", "unknown"])

    (tmp_path / "all.jsonl").write_text(nnconform("export", tmp_path / "all").stdout)
    assert run(tmp_path / "all.jsonl").statuses == done.statuses


def test_a_named_tensor_may_replace_an_initializer(run, tmp_path):
    model = add_model(constants=[constant("b", [9, 9])])
    write_test_folder(tmp_path / "all/default", model, [([A], [A + 9])])
    write_test_folder(tmp_path / "all/given", model, [([A, B], [A + B])])
    assert run(tmp_path / "all").named("pass") == ["default", "given"]


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("model.onnx", None, "no model.onnx"),
        ("data.json", b'{"rtol": -1}', "data.json: rtol"),
        ("test_data_set_0/input_1.pb", None, "has no input_1.pb for 'b'"),
        ("test_data_set_0/input_2.pb", constant("", [1]), "the model has only 2 input"),
        ("test_data_set_0/output_0.pb", b"\x0a\x7f", "output_0.pb: is truncated"),
        ("test_data_set_0/input_0.pb", constant("a", [1, 2], np.int32), "holds int32 [2], but 'a'"),
        ("test_data_set_0/input_0.pb", constant("a", [1]), "but 'a' is float32 [2]"),
        ("test_data_set_0/bound_0.pb", constant("", [1]), "the output's shape [2]"),
        ("test_data_set_0/bound_0.pb", constant("", [1, np.nan]), "must be finite"),
    ],
)
def test_a_broken_folder_is_named_and_the_others_run(run, tmp_path, file, content, cause):
    add_folder(tmp_path / "all/good")
    path = add_folder(tmp_path / "all/bad") / file
    if content is None:
        path.unlink()
    else:
        path.write_bytes(content if isinstance(content, bytes) else content.SerializeToString())
    done = run(tmp_path / "all")
    assert (done.exit_status, done.statuses) == (2, {"good": "pass"})
    assert cause in done.printed


def test_shards_of_different_tensors_do_not_merge(tmp_path):
    folder = add_folder(tmp_path / "sum")
    nnconform("run", folder, "--shard", "1/2", "--json", folder / "1.json")
    nnconform("run", folder, "--shard", "2/2", "--json", folder / "2.json")
    assert nnconform("merge", folder / "1.json", folder / "2.json").returncode == 0
    saved(folder / "test_data_set_0/output_0.pb", constant("y", B + A + 1e-7))
    nnconform("run", folder, "--shard", "2/2", "--json", tmp_path / "2.json")
    assert nnconform("merge", folder / "1.json", tmp_path / "2.json").returncode == 2
