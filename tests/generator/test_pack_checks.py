"""Symbols that are used once, `accuracy.magnitudes`, and the `oracle` with `fill`."""

import codecs

import pytest

from nnconform.generator.cli import main

OUTPUTS = "outputs:\n      output: {shape: [2, 3], data: [2, 4, 6, -12, 15, 18]}\n"
SCALE = "def scale(input, factors, mode):\n    return input * factors[:, None] ** (mode + 1)\n"


def test_a_symbol_that_is_used_once_is_reported_in_every_run_but_stops_nothing(project):
    project.edit("shape: [N]}", "shape: [NN]}")
    for _ in range(2):
        status, complaints = project.generate()
        assert status == 0
        place = f"scale.yaml:{project.line_of('[NN]')}:44"
        assert f"{place}: warning: the shape symbol 'NN' is used once" in complaints
        assert "did you mean 'N'?" in complaints


def test_a_typo_in_an_outputs_shape_is_reported(project):
    project.edit("[N, C], quantized_like", "[N, D], quantized_like")
    assert "'D' is used once, so only the kernel can give it a value" in project.generate()[1]


@pytest.mark.parametrize(
    ("more", "is_reported"),
    [
        ("used_once: [Rows]", False),
        ("may_be_empty: [Rows]", False),
        ("accuracy: {terms: Rows}", False),
        ("sample: {draw: {Rows: N}}", False),
        ("doc: Rows are counted.", True),
    ],
)
def test_any_use_but_prose_counts(project, more, is_reported):
    project.edit("shape: [N]}", "shape: [Rows]}")
    project.edit("let:", f"{more}\nlet:")
    status, complaints = project.generate()
    assert (status, bool(complaints)) == (0, is_reported)


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("used_once: [Z]", "unknown shape symbol 'Z'"),
        ("accuracy: {magnitudes: {inptu: 1}}", "unknown operand 'inptu'"),
        ("accuracy: {magnitudes: {mode: 1}}", "'mode' is not a plain tensor of numbers"),
        ("accuracy: {magnitudes: {output: N > 1}}", "are bool, must be a number or a flat list"),
        ("accuracy: {extra: sum(input)}", "`sum` cannot take (list of real)"),
        ("oracle: scale", "the oracle 'scale' must be FILE.py:FUNCTION"),
        ("oracle: gone.py:scale", "gone.py does not exist"),
    ],
)
def test_a_mistake_in_these_keys_has_its_line(project, more, cause):
    project.edit("quantized_like: input", "quantized_like: input, compare: sum")
    project.edit("let:", f"{more}\nlet:")
    status, complaints = project.generate()
    assert status == 2
    assert f"scale.yaml:{project.line_of(more)}:" in complaints
    assert cause in complaints


def test_magnitudes_need_a_sum(project):
    project.edit("let:", "accuracy: {magnitudes: {input: 1}}\nlet:")
    assert "size only an output that has `compare: sum`" in project.generate()[1]


@pytest.fixture
def fill(project):
    project.edit("let:", "oracle: oracle.py:scale\nlet:")
    project.edit(OUTPUTS, "outputs: {} # To come.\n")

    def run(code=SCALE):
        project.write("demo/oracle.py", code)
        status = main(["fill", "--specs", str(project.root / "specs")])
        return status, project.capsys.readouterr().err

    return run


def test_generating_never_runs_an_oracle(project):
    project.edit("let:", "oracle: oracle.py:scale\nlet:")
    project.write("demo/oracle.py", "raise SystemExit(9)")
    assert project.generate() == (0, "")


@pytest.mark.parametrize(
    ("bom", "encoding", "line_end"),
    [
        (b"", "utf-8", "\n"),
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\r\n"),
    ],
)
def test_fill_changes_only_the_empty_outputs(project, fill, bom, encoding, line_end):
    def saved(text):
        return bom + text.replace("\n", line_end).encode(encoding)

    project.spec.write_bytes(saved(project.text))
    assert fill() == (0, "")
    filled = "outputs: # To come.\n      output: [[2, 4, 6], [-12, 15, 18]]"
    assert project.spec.read_bytes() == saved(
        project.text.replace("outputs: {} # To come.", filled)
    )
    assert project.generate() == (0, "")


def test_fill_follows_like_and_a_rows_own_inputs(project, fill):
    more = """\
  - {name: squares, source: the oracle, like: two_rows, inputs: {mode: squared}, outputs: {}}
  - name: codes
    source: the oracle
    like: two_rows
    types:
      - row: quant8
        quantization: {input: {scale: 0.5, zero_point: 100}}
        inputs: {input: {stored: [[101], [98]]}}
        outputs: {}
"""
    project.write("demo/scale.yaml", project.text + more)
    assert fill() == (0, "")
    text = project.spec.read_text()
    assert "outputs: {output: [[4, 8, 12], [-36, 45, 54]]}}\n" in text
    assert text.endswith("outputs:\n          output: [[1], [-3]]\n")
    assert project.generate() == (0, "")


@pytest.mark.parametrize(
    ("code", "cause", "at"),
    [
        ("def scael(input): pass", "'scale'\n  hint: did you mean 'scael'?", "oracle:"),
        ("def scale(inptu): pass", "'inptu'\n  hint: did you mean 'input'?", "oracle:"),
        ("\nimport nonesuch", "oracle.py:2: No module named 'nonesuch'", "oracle:"),
        ("def scale(input):\n  return 1 // 0", "ZeroDivisionError at", "name: two_rows"),
        ("def scale(input): pass", "the oracle gave 'two_rows' no output", "name: two_rows"),
        ("def scale(input): return {'y': input}", "'y', which is no output", "name: two_rows"),
    ],
)
def test_a_broken_oracle_is_told_and_nothing_is_written(project, fill, code, cause, at):
    status, complaints = fill(code)
    assert status == 2
    assert f"scale.yaml:{project.line_of(at)}:" in complaints
    assert cause in complaints
    assert project.spec.read_text() == project.text
