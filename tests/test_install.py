"""An installed nnconform works on its own."""

import json
import re
import shutil
from pathlib import Path

import pytest

from support import ROOT, run_program


@pytest.fixture
def installed(prefix, tmp_path):
    def run(*command):
        environment = {"PATH": f"{prefix}/bin:/usr/bin:/bin", "HOME": str(tmp_path)}
        # The system's compiler may be older than conda's, which built the libraries.
        if Path(command[0]).name == "cmake":
            environment["PATH"] += f":{Path(command[0]).parent}"
            environment["CXX"] = shutil.which("c++")
        return run_program(*command, cwd=tmp_path, env=environment)

    return run


def test_the_suite_passes(installed, tmp_path):
    done = installed("nnconform", "run", "--quick", "--json", "results.json")
    assert done.returncode == 0, done.stderr
    assert json.loads((tmp_path / "results.json").read_text())["summary"]["pass"] > 2000


@pytest.mark.parametrize("driver", ["seeded", "nnapi", "onnxruntime", "xnnpack"])
def test_a_driver_is_found(installed, driver):
    listed = installed("nnconform", "list", "--drivers").stdout
    assert "ci/conform" not in listed
    if re.search(rf"^{driver} .*missing", listed, re.MULTILINE):
        pytest.skip(f"{driver} is not installed")
    done = installed("nnconform", "run", "--driver", driver, "--op", "ABS", "--filter", "*/float32")
    assert done.returncode == 0, done.stdout + done.stderr


def test_a_model_is_validated_and_checked(installed, tmp_path):
    pytest.importorskip("onnxruntime", reason="onnxruntime is not installed")
    from onnx_support import add_model, saved

    model = add_model()
    saved(tmp_path / "right.onnx", model)
    model.graph.output[0].type.tensor_type.shape.dim[0].dim_value = 3
    saved(tmp_path / "wrong.onnx", model)
    assert installed("nnconform", "validate", "right.onnx").returncode == 0
    done = installed("nnconform", "validate", "wrong.onnx")
    assert done.returncode == 1
    assert "Add" in done.stdout + done.stderr
    done = installed("nnconform", "check", "right.onnx", "--driver", "onnxruntime")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "within rounding" in done.stdout


def test_the_generator_has_the_specs(installed, tmp_path):
    done = installed("nnconform-gen", "--out", "generated")
    assert done.returncode == 0, done.stderr
    table = "generated/nnapi/tables/conv_2d.cpp"
    assert (tmp_path / table).read_text() == (ROOT / table).read_text()


def test_the_programs_and_the_package_have_one_version(installed):
    (version,) = re.findall(
        r'^version = "(.*)"', (ROOT / "pyproject.toml").read_text(), re.MULTILINE
    )
    for program in ("nnconform", "nnconform-gen"):
        assert installed(program, "--version").stdout == f"{program} {version}\n"


def test_nothing_refers_to_the_checkout(prefix):
    done = run_program("grep", "-rlF", f"{ROOT}/", prefix)
    assert (done.returncode, done.stdout) == (1, "")
    links = [path for path in prefix.rglob("*") if path.is_symlink()]
    assert [path for path in links if path.readlink().is_relative_to(ROOT)] == []


def test_a_program_embeds_the_validator_without_eigen_or_googletest(installed, prefix, tmp_path):
    source = shutil.copytree(
        prefix / "share/nnconform/examples/embed_validator", tmp_path / "source"
    )
    assert len((source / "main.cpp").read_text().splitlines()) <= 20
    absent = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("Eigen3", "GTest", "fmt")]
    cmake = shutil.which("cmake")
    done = installed(cmake, "-S", source, "-B", "build", *absent)
    assert done.returncode == 0, done.stderr
    done = installed(cmake, "--build", "build", "--verbose")
    assert done.returncode == 0, done.stdout + done.stderr
    assert not re.search("eigen|gtest", done.stdout.replace(str(tmp_path), ""), re.IGNORECASE)
    done = installed(tmp_path / "build/check")
    assert done.returncode == 1
    assert "[RELU.output.shape]" in done.stdout


def test_the_python_library_has_its_types_and_finds_the_program(installed, prefix):
    pytest.importorskip("onnx", reason="onnx is not installed")
    script = """if True:
        import pathlib, nnconform
        assert (pathlib.Path(nnconform.__file__).parent / "py.typed").exists()
        assert nnconform.check("model.onnx", "reference")"""
    installed("nnconform-python", prefix / "share/nnconform/examples/tutorial/make_models.py")
    done = installed("nnconform-python", "-c", script)
    assert done.returncode == 0, done.stderr


def test_a_program_calls_the_reference(installed, prefix, tmp_path):
    cmake = shutil.which("cmake")
    source = prefix / "share/nnconform/examples/call_reference"
    for command in [cmake, "-S", source, "-B", "build"], [cmake, "--build", "build"]:
        done = installed(*command)
        assert done.returncode == 0, done.stdout + done.stderr
    right, wrong, *_ = installed(tmp_path / "build/call").stdout.splitlines()
    assert right == "it conforms"
    assert "the worst is at [0, 0, 1, 0]: expected 10, actual 10.5" in wrong


def test_a_missing_library_is_named_with_its_command(tmp_path):
    done = run_program(
        "cmake",
        "-S",
        ROOT,
        "-B",
        tmp_path,
        "-DCMAKE_DISABLE_FIND_PACKAGE_Eigen3=ON",
        "-DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON",
    )
    assert done.returncode != 0
    assert "nnconform needs Eigen3 3.4 or later, CLI11 2.1 or later" in done.stderr
    in_conda = (Path(shutil.which("c++")).parents[1] / "conda-meta").exists()
    command = "conda env update" if in_conda else "sudo apt-get install libeigen3-dev libcli11-dev"
    assert command in done.stderr


def test_setup_installs_no_system_package_for_condas_compiler(tmp_path):
    (tmp_path / "conda-meta").mkdir()
    (tmp_path / "bin").mkdir()
    # A compiler that finds no header, and an apt that must not be called.
    for name, script in {"c++": "exit 1", "apt-get": "exit 9", "sudo": "exit 9"}.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    done = run_program(ROOT / "ci/setup", env={"PATH": f"{tmp_path}/bin:/usr/bin:/bin"})
    assert done.returncode == 2
    assert re.search("the conda environment lacks .*libfmt-dev", done.stderr)
