"""A spec gives the same output however it was saved or spelled."""

import os
import unicodedata

import pytest

ACCENTED = "Multiplie chaque rangée par un facteur."

SAVED = {
    "utf-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "blank lines at the end": lambda text: f"{text}\n  \n\n".encode(),
    "document end": lambda text: f"{text}...\n---\n".encode(),
    "spaces at line ends": lambda text: text.replace("\n", "  \n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\N{NO-BREAK SPACE}").encode(),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text).encode(),
}

SPELLED = [
    ("op: SCALE", "op: scale"),
    ("op: SCALE", "op: ANEURALNETWORKS_SCALE"),
    ("code: 1000", "code: 1e3"),
    ("code: 1000", "code: 0x3E8"),
    ("code: 1000\n", "code: 1000.0 # A comment.\n"),
    ("T: float32, since: 1", "T: Float32, since: 1.0"),
    ("T: quant8", "T: ANEURALNETWORKS_TENSOR_QUANT8_ASYMM"),
    ("tensor: int32", "tensor: TENSOR_INT32"),
    ("scalar: int32", "scalar: aneuralnetworks_int32"),
    ("squared: 1", "squared: 1.0"),
    ("quantized_like: input", "quantized_like: input, view: Real"),
    ("mode: plain", "mode: PLAIN"),
    ("mode: plain", "mode: 0.0"),
    ("factors: [2, 3]", "factors: [2.0, 3e0]"),
    ("[1, 2, 3]", "[1., 20e-1, +3]"),
    ("{shape: [2, 3],", "{type: null, ignored: FALSE, shape: [2.0, 3],"),
    ("- float32", "- TENSOR_FLOAT32"),
    ("row: quant8", "row: QUANT8"),
    ("scale: 0.5, zero_point: 100", "scale: 5e-1, zero_point: 1e2"),
]


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
def test_a_saved_file_reads_as_the_clean_one(project, save):
    project.edit("Multiplies each row by a factor.", ACCENTED)
    project.generate()
    project.spec.write_bytes(save(project.text))
    assert project.generate("--check") == (0, "")


@pytest.mark.parametrize(("old", "new"), SPELLED, ids=[new for _, new in SPELLED])
def test_another_spelling_means_the_same(project, old, new):
    project.generate()
    project.edit(old, new)
    assert project.generate("--check") == (0, "")


def test_names_in_expressions_take_other_spellings(project):
    project.edit("N * C", "1 if mode == 'squared' and input.type == 'quant8' else 0")
    clean = project.generated("tables/scale.h")
    project.edit("'squared'", "'SQUARED'")
    project.edit("'quant8'", "'TENSOR_QUANT8_ASYMM'")
    assert project.generated("tables/scale.h") == clean


def test_another_encoding_is_refused_at_its_line(project):
    project.spec.write_bytes(project.text.replace("each row", "chaque rangée").encode("latin-1"))
    status, complaints = project.generate()
    assert status == 2
    assert f"{project.spec}:3:32: error: this is not UTF-8 text" in complaints


@pytest.mark.parametrize("text", ["", "\n\n", "# Nothing yet.\n", "---\n", "\ufeff"])
def test_an_empty_file_is_an_error(project, text):
    project.write("demo/other.yaml", text)
    status, complaints = project.generate()
    assert status == 2
    assert "other.yaml:1:1: error: the file is empty" in complaints


def test_an_empty_or_missing_folder_is_an_error_and_removes_nothing(project):
    project.generate()
    before = project.snapshot()
    project.spec.unlink()
    assert project.generate()[0] == project.generate("--check")[0] == 2
    project.spec.parent.rmdir()
    project.spec.parents[1].rmdir()
    status, complaints = project.generate()
    assert status == 2
    assert "specs: No such file" in complaints
    assert project.snapshot() == before


@pytest.mark.parametrize("name", ["scale.yml", "scale.YAML", "SCALE.yaml"])
def test_a_file_name_takes_any_case_and_either_extension(project, name):
    project.spec.rename(project.spec.with_name(name))
    assert f"from specs/demo/{name}" in project.generated("tables/scale.cpp")


def test_hidden_files_are_passed_over(project):
    project.spec.with_name("._scale.yaml").write_bytes(b"\0\5\x16\7")
    project.spec.with_name(".#scale.yaml").symlink_to("nowhere")
    assert project.generate() == (0, "")


def test_a_pipe_or_a_looping_link_is_refused(project):
    os.mkfifo(project.spec.with_name("pipe.yaml"))
    assert "pipe.yaml: not a regular file" in project.generate()[1]
    project.spec.with_name("loop").symlink_to("..")
    assert "loop: a link leads back" in project.generate()[1]


def test_the_folders_may_have_spaces_and_accents(project):
    project.generate()
    before = project.snapshot()
    project.root /= "mes données (2)"
    project.write("demo/scale.yaml", project.text)
    assert project.generate() == (0, "")
    assert project.snapshot() == before
