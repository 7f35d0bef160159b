"""The programs that the first release's manual shows work unchanged with an installed nnconform."""

import importlib.util
import os
import shlex

import pytest

from support import ROOT, run_program

FORMATS = ROOT / "tests/formats"
PACK_OPS = "EXAMPLE_ATTENTION,EXAMPLE_GELU,EXAMPLE_RMS_NORM"


def build(project, prefix, folder):
    # Not optimized, so quicker to compile.
    options = [f"-DCMAKE_PREFIX_PATH={prefix}", "-DCMAKE_BUILD_TYPE=None"]
    for command in (["-S", FORMATS / project, "-B", folder, *options], ["--build", folder]):
        done = run_program("cmake", *command)
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return folder


def count_passed(prefix, *arguments):
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = run_program(prefix / "bin/nnconform", "run", *arguments, env=environment)
    assert done.returncode == 0, done.stdout[-3000:] + done.stderr
    return int(done.stdout.splitlines()[-1].split()[0])


def python_driver(prefix, script):
    command = [prefix / "bin/nnconform-python", FORMATS / script]
    return "--driver", "exec:" + shlex.join(map(str, command))


@pytest.fixture(scope="module")
def pack(prefix, tmp_path_factory):
    return build("op-pack-1", prefix, tmp_path_factory.mktemp("pack")) / "example_ops.so"


def test_the_python_driver(prefix):
    driver = python_driver(prefix, "python-driver-1/relu.py")
    assert count_passed(prefix, "--op=RELU", *driver) >= 20


def test_the_embedder(prefix, tmp_path):
    done = run_program(build("embedder-1", prefix, tmp_path) / "check")
    assert (done.returncode, "[RELU.output.shape]" in done.stdout) == (1, True)


def test_the_op_pack(prefix, pack):
    assert count_passed(prefix, "--ops", pack, "--op", PACK_OPS) > 400


@pytest.mark.skipif(
    not importlib.util.find_spec("onnxruntime"), reason="ONNX Runtime is not installed"
)
def test_the_op_packs_driver(prefix, pack):
    driver = python_driver(prefix, "op-pack-1/driver.py")
    assert count_passed(prefix, "--ops", pack, "--op", PACK_OPS, "--quick", *driver) > 30
