"""`nnconform import`: which files it runs, what it writes, and how it reports a mistake."""

import codecs
import json
import subprocess

import pytest

from import_support import RELU, imported, write_spec
from nnconform.importer.errors import SpecError
from support import NNCONFORM, add_case, nnconform, write_cases

SPEC = RELU + "Example(values).DisableLifeTimeVariation()\n"


def names(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line)["name"] for line in done.stdout.splitlines()]


def test_a_case_names_the_line_of_its_example(tmp_path):
    write_spec(tmp_path, SPEC, name="relu")
    (line,) = nnconform("import", "relu.mod.py", cwd=tmp_path).stdout.splitlines()
    assert json.loads(line)["x_spec"] == f"relu.mod.py:{len(SPEC.splitlines())}"


def test_the_help_says_that_a_spec_is_run():
    assert "is a Python program and is run" in " ".join(nnconform("import", "-h").stdout.split())


@pytest.mark.parametrize("command", ["run", "validate", "list", "export", "check", "strength"])
def test_no_other_command_runs_a_spec(tmp_path, command):
    mark = tmp_path / "was_run"
    folder = tmp_path / "cases"
    spec = write_spec(folder, f"open({str(mark)!r}, 'w').close()\n", SPEC)
    for path in (spec, folder):
        done = nnconform(command, path)
        assert done.returncode == 2
        assert command == "check" or "`import` runs" in done.stdout + done.stderr
    write_cases(folder, add_case("sum"))
    if command not in ("check", "strength"):
        assert nnconform(command, folder).returncode == 0
    assert not mark.exists()
    if command == "run":
        assert names(nnconform("import", folder)) == ["t"]
        assert mark.exists()


def test_a_folder_is_searched_and_each_spec_runs_once(tmp_path):
    folder = tmp_path / "specs"
    first = write_spec(folder, SPEC, name="b")
    write_spec(folder, SPEC, name="a/deep")
    write_spec(tmp_path, SPEC, name="elsewhere/linked")
    write_spec(folder, "raise ValueError", name=".hidden")
    (folder / "helper.py").write_text("raise ValueError")
    (folder / "link").symlink_to(tmp_path / "elsewhere")
    (folder / "loop").symlink_to(folder)
    assert names(nnconform("import", first, folder)) == ["b", "deep", "linked"]


def test_specs_do_not_disturb_the_output_or_each_other(tmp_path):
    draw = "import random\nvalues = dict.fromkeys([x, y], [random.random(), 1])\n"
    unruly = "import os\nprint('hello')\nos.system('echo again')\nos.chdir('/')\n"
    for name in "ab":
        write_spec(tmp_path, RELU, draw, unruly, "Example(values)", name=name)
    (tmp_path / "numpy.py").write_text("raise ValueError")
    done = nnconform("import", "a.mod.py", "b.mod.py", cwd=tmp_path)
    a, _, b, _ = (json.loads(line)["graphs"] for line in done.stdout.splitlines())
    assert a == b
    assert sorted(done.stderr.split()) == ["again", "again", "hello", "hello"]


def test_a_spec_reads_the_same_however_it_was_saved(tmp_path):
    text = f"# é\n{SPEC}".replace("\n", "\r\n")
    (tmp_path / "a.mod.py").write_bytes(codecs.BOM_UTF8 + text.encode())
    (tmp_path / "b.MOD.PY").write_bytes(text.encode("utf-16"))
    assert names(nnconform("import", tmp_path)) == ["a", "b"]


def test_each_bad_spec_is_reported_and_nothing_is_written(tmp_path):
    write_spec(tmp_path, SPEC, name="a")
    helper = "def add(wanted):\n  Example({x: [1, 2], y: wanted})\nadd([1, 2])\nadd([1])\n"
    write_spec(tmp_path, RELU, helper, name="b")
    write_spec(tmp_path, "raise ValueError('\\x1b[2J')", name="c")
    write_spec(tmp_path, RELU, name="d")
    write_spec(tmp_path, SPEC, name="more/a")
    done = nnconform("import", ".", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.splitlines() == [
        "b.mod.py:6: error: 'y' has 1 values, but its shape [2] holds 2",
        "  called from b.mod.py:8",
        "c.mod.py:1: error: ValueError: \\x1b[2J",
        "d.mod.py: error: the spec makes no Example",
        "more/a.mod.py:5: error: the name 'a' is taken by a test at a.mod.py:5",
    ]


def test_bad_paths_are_reported_before_any_spec_runs(tmp_path):
    write_spec(tmp_path, "print('ran')\n", SPEC)
    (tmp_path / "script.py").write_text("print('ran')")
    (tmp_path / "empty").mkdir()
    (tmp_path / "links").mkdir()
    (tmp_path / "links/gone").symlink_to("nowhere")
    done = nnconform("import", "t.mod.py", "script.py", "empty", "links", "x.mod.py", cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.splitlines() == [
        "script.py: error: is no spec, whose name would end in .mod.py",
        "empty: error: holds no .mod.py file",
        "links/gone: error: No such file or directory",
        "x.mod.py: error: No such file or directory",
    ]


@pytest.mark.parametrize(
    ("output", "cause"), [("t.mod.py", "both a spec and standard output"), ("/dev/full", "space")]
)
def test_an_output_that_cannot_take_the_cases(tmp_path, output, cause):
    spec = write_spec(tmp_path, SPEC)
    with (tmp_path / output).open("a") as file:
        command = [NNCONFORM, "import", spec]
        done = subprocess.run(command, stdout=file, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert cause in done.stderr
    assert spec.read_text() == SPEC


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        ("Example(values))", "SyntaxError: unmatched ')'"),
        ("Exampel(values)", "NameError: name 'Exampel' is not defined"),
        ("Example(values); raise SystemExit(0)", "SystemExit: 0"),
        ("import json; json.loads('')", "JSONDecodeError"),
        ("Input('a', 'TENSOR_FLOAT', '{2}')", "'TENSOR_FLOAT' is no operand type"),
        ("Input('a', 'TENSOR_FLOAT32', '{2, n}')", "cannot read the shape '{2, n}'"),
        ("Input('a', 'TENSOR_FLOAT32', [2])", "'a' is TENSOR_FLOAT32, and needs a shape"),
        ("Input('a', ('TENSOR_FLOAT32', [2.5]))", "must be a list of whole numbers"),
        ("Input('a', ('TENSOR_FLOAT32', [-1]))", "has a negative extent"),
        ("Input('a', ('INT32', [2]))", "INT32 is no tensor type"),
        ("Parameter('a', ('TENSOR_INT32', [3]), [1, 2])", "'a' has 2 values, but its shape [3]"),
        ("model.Operation('ABS', None)", "input 0 of ABS is None, must be an operand"),
        ("model.To(y)", "To() must follow Operation()"),
        ("model.Operation('ABS', y).To(x)", "To() is given the Input 'x'"),
        ("Example(values, model=Model().Operation('ABS', x))", "ABS has no outputs"),
        ("Model(); Example(values)", "this model has no operation"),
        ("m = Model(); m.Operation('IF', x, m).To(y); Example(values)", "is its own subgraph"),
        ("Model().Operation('ABS', x).To(y).IdentifyInputs(); Example(values)", "leaves out 'x'"),
        ("Example({x: [1, 2]})", "no values for the output 'y'"),
        ("Example({'x': [1, 2]})", "has the key 'x', which is no operand"),
        ("Example({x: [1, '2']})", "the values of 'x' are [1, '2'], must be numbers"),
        ("Example([1, 2])", "must be a dictionary"),
        (
            "p = Int32Scalar('p', 1); Model().Operation('ABS', x, p).To(y); "
            "Example(values | {p: [2]})",
            "gives other values to the Parameter 'p'",
        ),
        (
            "q = Output('q', ('TENSOR_QUANT8_ASYMM', [1], 1, 0)); "
            "Model().Operation('ABS', x).To(q); Example({x: [1, 2], q: [256]})",
            "'q' is TENSOR_QUANT8_ASYMM, which cannot hold 256",
        ),
        (
            "a = Input('a', 'TENSOR_FLOAT32', '{}'); Model().Operation('ABS', a).To(y); "
            "Example({a: [1], y: [1, 1]})",
            "the input 'a' is a tensor, and needs a shape",
        ),
        ("Example(values).AddVariations('float8')", "'float8' is no variation"),
        ("Example(values).AddVariations(includeDefault=False)", "with no test"),
        ("Example(values).AddNchw(x)", "in the variation nchw: 'x' has rank 1, must have rank 4"),
        ("Example(values).AddRelu(Int32Scalar('a', 0))", "changes 'a', which is not in the model"),
        ("Example(values).AddRelu(x)", "'x' is neither an output nor an INT32 activation"),
        ("Example(values).AddInput(x)", "'x' is no Parameter"),
        ("Example(values).AddVariations(DataTypeConverter())", "give them with Identify()"),
        ("Example(values).AddAxis(1, x, y)", "the axis 1 is outside a tensor of rank 1"),
        ("Example(values).AddDims(2, x, y)", "cannot be cut down to rank 2"),
        ("DataTypeConverter('quant8')", "needs scale= and zeroPoint="),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, mistake, cause):
    with pytest.raises(SpecError) as raised:
        imported(tmp_path, RELU, mistake)
    assert cause in str(raised.value)
    assert raised.value.lines == (5,)
