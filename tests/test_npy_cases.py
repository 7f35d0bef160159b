"""Tensors in .npy files beside a case file."""

import subprocess

import numpy as np
import pytest

from support import NNCONFORM, add_case, nnconform, write_cases

A, B = np.float32([[1, 2, 3], [4, 5, 6]]), np.float32([[10, 20, 30], [40, 50, 60]])


def npy_case(folder, **changes):
    """Its input has an unknown extent, its addend is a constant, and its sums are 0.25 off."""
    (folder / "data").mkdir(parents=True)
    arrays = {"a": A, "b": np.asfortranarray(B), "y": A + B + 0.25, "bound": np.full((2, 3), 0.5)}
    for name, array in arrays.items():
        np.save(folder / f"data/{name}.npy", array)
    case = add_case("sum", shape=[2, 3])
    graph = case["graphs"][0]
    a, b, _, y = graph["operands"]
    for operand, name in ((a, "a"), (b, "b"), (y, "y")):
        del operand["data"]
        operand["data_file"] = f"data/{name}.npy"
    a |= {"shape": [0, 3]} | changes
    b["lifetime"] = "constant"
    y["bound_file"] = "data/bound.npy"
    graph["inputs"] = [0]
    return write_cases(folder, case)


def test_every_kind_of_tensor_can_be_in_a_file(run, tmp_path):
    path = npy_case(tmp_path / "suite")
    assert run(path).statuses == {"sum": "pass"}
    exported = write_cases(tmp_path, nnconform("export", path).stdout.strip())
    assert run(exported).statuses == {"sum": "pass"}
    np.save(tmp_path / "suite/data/bound.npy", np.full((2, 3), 0.125))
    assert run(path).statuses == {"sum": "fail"}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"data_file": "data/bound.npy"}, "holds elements of type float64, must hold float32"),
        ({"shape": [0, 2]}, "has the shape [2, 3], must have [?, 2]"),
        ({"actual_shape": [1, 3]}, "has the shape [2, 3], must have [1, 3]"),
        ({"data_file": "data/none.npy"}, "'data/none.npy' cannot be read"),
        ({"data_file": "cases.jsonl"}, "is not a .npy file"),
        ({"data_file": "../outside.npy"}, "must be a relative path without '..'"),
        ({"data_file": "link.npy"}, "is a link that leaves"),
        ({"data": [1] * 6}, "has both 'data' and 'data_file'"),
        ({"bound_file": "data/bound.npy"}, "belong on an output"),
    ],
)
def test_a_wrong_file_is_named(tmp_path, changes, cause):
    path = npy_case(tmp_path / "suite", **changes)
    np.save(tmp_path / "outside.npy", A)
    (tmp_path / "suite/link.npy").symlink_to(tmp_path / "outside.npy")
    done = nnconform("list", path)
    assert done.returncode == 2
    assert "cases.jsonl:1: error: graphs[0].operands[0]" in done.stderr
    assert cause in done.stderr


def test_standard_input_has_no_folder(tmp_path):
    done = nnconform("list", "-", input=npy_case(tmp_path).read_text(), cwd=tmp_path)
    assert (done.returncode, "not in a file" in done.stderr) == (2, True)


def test_shards_of_different_tensors_do_not_merge(tmp_path):
    path = npy_case(tmp_path / "suite")
    first, second = tmp_path / "1.json", tmp_path / "2.json"
    nnconform("run", path, "--shard", "1/2", "--json", first)
    for bound, status in ((0.5, 0), (0.75, 2)):
        np.save(tmp_path / "suite/data/bound.npy", np.full((2, 3), bound))
        nnconform("run", path, "--shard", "2/2", "--json", second)
        assert nnconform("merge", first, second).returncode == status


def test_no_output_overwrites_a_tensor(tmp_path):
    path, tensor = npy_case(tmp_path), tmp_path / "data/a.npy"
    before = tensor.read_bytes()
    assert "is both" in nnconform("run", path, "--json", tensor).stderr
    with tensor.open("ab") as file:
        assert subprocess.run([NNCONFORM, "export", path], stdout=file).returncode == 2
    assert tensor.read_bytes() == before
