"""`validate` on ONNX files."""

import numpy as np
import pytest

from support import add_case, nnconform, write_cases

pytest.importorskip("onnx", reason="onnx is not installed")

from onnx import TensorProto
from onnx.helper import make_graph, make_node

from onnx_node_tests import write_test_folder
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


def branch(*nodes):
    return make_graph(nodes, "branch", [], [value(nodes[-1].output[0], None)])


def choice(name, then_node, else_node):
    branches = {"then_branch": branch(then_node), "else_branch": branch(else_node)}
    return make_node("If", ["flag"], [name], name, **branches)


def fitting(name):
    return make_node("Neg", ["x"], [name], name)


def misfit(name):
    """It is for an input of three rows."""
    return make_node("Add", ["x", "three_rows"], [name], name)


def branching_model(node):
    inputs = [value("flag", [], TensorProto.BOOL), value("x", [2, 1])]
    constants = [constant("three_rows", np.ones((3, 1)))]
    return model_of([node], inputs, [value(node.output[0], None)], constants)


@pytest.mark.parametrize(
    ("node", "severities"),
    [
        (choice("y", fitting("a"), misfit("b")), {"b": "warning"}),
        (choice("y", misfit("a"), misfit("b")), {"a": "error", "b": "error"}),
        (
            choice("y", choice("a", misfit("c"), misfit("d")), fitting("b")),
            {"c": "warning", "d": "warning"},
        ),
        (
            choice("y", choice("a", misfit("c"), fitting("d")), misfit("b")),
            {"c": "warning", "b": "warning"},
        ),
        (
            choice("y", choice("a", misfit("c"), misfit("d")), misfit("b")),
            {"c": "error", "d": "error", "b": "error"},
        ),
        (choice("y", fitting("a"), make_node("LRN", ["x"], ["b"], size=0)), {"b": "error"}),
        (choice("y", fitting("a"), make_node("Add", ["x", "flag"], ["b"])), {"b": "error"}),
    ],
    ids=["one", "both", "inner both", "inner one", "all", "any shape", "type"],
)
def test_captured_shapes_need_suit_only_some_branch(validate, tmp_path, node, severities):
    done = validate(saved(tmp_path / "m.onnx", branching_model(node)))
    found = only_result(done)["diagnostics"]
    assert {each["node"]: each["severity"] for each in found} == severities
    assert done.exit_status == ("error" in severities.values())


def test_a_branch_that_does_not_fit_fails_only_when_it_runs(run, tmp_path):
    model = branching_model(choice("y", fitting("a"), misfit("b")))
    x = np.array([[1], [2]], np.float32)
    write_test_folder(tmp_path / "t", model, [([flag, x], [-x]) for flag in (True, False)])
    avoided, taken = run(tmp_path / "t").results.values()
    assert (avoided["status"], taken["status"]) == ("pass", "fail")
    assert "[Add.broadcastable]" in taken["message"]


def test_what_is_too_long_for_the_reference_is_still_valid(validate, tmp_path):
    numbers = [constant(name, n, np.int64) for name, n in {"a": 0, "b": 2**40, "c": 1}.items()]
    nodes = [make_node("Range", ["a", "b", "c"], ["all"]), make_node("Size", ["all"], ["y"])]
    model = model_of(nodes, [], [value("y", [], TensorProto.INT64)], numbers)
    folder = write_test_folder(tmp_path / "t", model, [([], [2**40])])
    done = validate(folder)
    assert (done.exit_status, only_result(done)["diagnostics"]) == (0, [])
    assert "past nnconform's own limit" in nnconform("run", folder).stdout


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


def one_node(op, shapes, result_shape=None, data_type=TensorProto.FLOAT, **attributes):
    inputs = [value(f"x{i}", shape, data_type) for i, shape in enumerate(shapes)]
    node = make_node(op, [each.name for each in inputs], ["y"], **attributes)
    return model_of([node], inputs, [value("y", result_shape)], opset=29)


@pytest.mark.parametrize(
    ("equation", "shapes", "result_shape", "rule"),
    [
        ("...ij, ...jk", [["n", 1, 2, "d"], [5, 3, 4]], None, "same-ellipsis"),
        ("...ij, ...jk", [["n", 2, "d"], [5, 3, 4]], [5, 2, 4], None),
        ("...ij, ...jk", [["n", 2, "d"], [5, 3, 4]], [6, 2, 4], "output.shape"),
        ("...ij,jk", [None, [3, 4]], [7, 2, 4], None),
        ("", [[]], [], None),
        ("ij->i->j", [[2, 3]], None, "letters"),
        ("ij-", [[2, 3]], None, "letters"),
        ("i\N{GREEK SMALL LETTER PI}", [[2, 3]], None, "letters"),
        ("...i...", [[2, 3]], None, "one-ellipsis"),
        ("ij,jk", [[2, 3], [4, "n"]], None, "same-extents"),
    ],
)
def test_an_equation_is_read_with_what_is_known(
    validate, tmp_path, equation, shapes, result_shape, rule
):
    model = one_node("Einsum", shapes, result_shape, equation=equation)
    found = only_result(validate(saved(tmp_path / "m.onnx", model)))["diagnostics"]
    assert [each["rule"] for each in found] == ([f"Einsum.{rule}"] if rule else [])


@pytest.mark.parametrize(
    ("op", "attributes", "is_valid"),
    [
        ("Cast", {"to": TensorProto.STRING}, True),
        ("Cast", {"to": TensorProto.COMPLEX64}, False),
        ("DequantizePacked", {"format": "gguf:iq1_s", "shape": [256]}, True),
        ("DequantizePacked", {"format": "gguf:iq9_s", "shape": [256]}, False),
    ],
)
def test_an_attribute_can_put_a_node_out_of_scope(validate, tmp_path, op, attributes, is_valid):
    model = one_node(op, [[50]], data_type=TensorProto.UINT8, **attributes)
    result = only_result(validate(saved(tmp_path / "m.onnx", model)))
    assert (result["valid"], bool(result["unchecked"])) == (is_valid, is_valid)
