"""`validate` on ONNX files."""

import numpy as np
import pytest

from support import add_case, nnconform, write_cases

pytest.importorskip("onnx", reason="onnx is not installed")

from onnx import TensorProto
from onnx.helper import make_node

from onnx_support import add_model, constant, model_of, saved, value

WEIGHTS = constant("w", np.ones((4, 2, 3, 3)))


def conv_after(first, name="conv", **options):
    """`first` makes 'x' from an image of 3 channels, and the weights are for 2."""
    nodes = [first, make_node("Conv", ["x", "w"], ["y"], name)]
    image = value("image", ["batch", 3, "height", 8])
    return model_of(nodes, [image], [value("y", None)], [WEIGHTS], **options)


def wrong_conv(name="conv"):
    return conv_after(make_node("Add", ["image", "image"], ["x"]), name)


def only_result(done):
    (result,) = done.report["results"]
    return result


def test_an_error_names_the_node_the_rule_and_symbolic_extents(validate, tmp_path):
    done = validate(saved(tmp_path / "m.onnx", wrong_conv()))
    (found,) = only_result(done)["diagnostics"]
    assert (done.exit_status, found["node"], found["op"]) == (1, "conv", "Conv")
    assert found["rule"].startswith("Conv.")
    assert "m.onnx: error: node 'conv' (Conv)" in done.printed
    assert "input 0 'x' is float32 [batch, 3, height, 8]" in done.printed


def test_what_follows_a_foreign_op_is_checked_if_its_type_is_declared(validate, tmp_path):
    foreign = make_node("Add", ["image"], ["x"], "first", domain="vendor")
    done = validate(saved(tmp_path / "m.onnx", conv_after(foreign)))
    assert done.exit_status == 0
    assert [each["node"] for each in only_result(done)["unchecked"]] == ["first", "conv"]
    assert "domain 'vendor'" in done.printed

    model = conv_after(foreign, declared=[value("x", [1, 3, 8, 8])])
    result = only_result(validate(saved(tmp_path / "m.onnx", model)))
    assert [each["node"] for each in result["unchecked"]] == ["first"]
    assert [each["node"] for each in result["diagnostics"]] == ["conv"]


def test_a_placeholder_type_is_never_judged(validate, tmp_path):
    nodes = [
        make_node("Sizes", ["x"], ["shape"], domain="vendor"),
        make_node("Reshape", ["x", "shape"], ["y"]),
    ]
    model = model_of(nodes, [value("x", [6], TensorProto.INT32)], [value("y", None, 0)])
    assert validate(saved(tmp_path / "m.onnx", model)).exit_status == 0


@pytest.mark.parametrize("opset", [6, 40])
def test_an_opset_without_specs_is_unchecked(validate, tmp_path, opset):
    done = validate(saved(tmp_path / "m.onnx", add_model(opset=opset)))
    assert done.exit_status == 0
    assert f"no spec for Add in opset {opset}" in done.printed


def test_nodes_out_of_order_are_invalid(validate, tmp_path):
    model = wrong_conv()
    model.graph.node.reverse()
    done = validate(saved(tmp_path / "m.onnx", model))
    assert done.exit_status == 1
    assert only_result(done)["diagnostics"][0]["rule"] == "model.file"


@pytest.mark.parametrize("content", [b"", b"just text\n", wrong_conv().SerializeToString()[:-40]])
def test_a_broken_file_gets_one_line_and_the_others_go_on(tmp_path, content):
    (tmp_path / "a.onnx").write_bytes(content)
    saved(tmp_path / "b.onnx", add_model())
    done = nnconform("validate", tmp_path)
    (line,) = done.stderr.splitlines()
    assert line.startswith(f"{tmp_path}/a.onnx: error: is truncated")
    assert (done.returncode, done.stdout) == (2, "1 valid, 0 invalid\n")


def test_models_and_case_files_mix(validate, tmp_path):
    saved(tmp_path / "all/deep/good.onnx", add_model())
    saved(tmp_path / "all/BAD.ONNX", wrong_conv())
    write_cases(tmp_path / "all", add_case("sum"))
    assert "2 valid, 1 invalid" in validate(tmp_path / "all").printed
    assert "0 valid, 1 invalid" in validate(tmp_path / "all", "--op", "Conv").printed
    assert validate(tmp_path / "all", "--op", "Conv").exit_status == 1


def test_names_stay_text(validate, tmp_path):
    content = wrong_conv("a\x1b[2J\nb\u202eQQ").SerializeToString()
    content = content.replace(b"QQ", b"\xff\xfe").replace(b"batch", b"\x1b[1m\n")
    (tmp_path / "m.onnx").write_bytes(content)
    done = validate(tmp_path / "m.onnx")
    assert done.exit_status == 1
    assert all(line.isprintable() for line in done.printed.split("\n"))
    assert len(done.printed.splitlines()) == 4
    assert only_result(done)["diagnostics"][0]["node"].startswith("a\x1b[2J\nb")
