"""The parts that go on a device build as Android's NDK builds them. The NDK itself is not used."""

import json
import re
import shutil

import pytest

from support import BUILD, ROOT, run_program

# Like the NDK's, it has libc++ and looks for packages only in a root that has none.
TOOLCHAIN = """
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_C_COMPILER clang-19)
set(CMAKE_CXX_COMPILER clang++-19)
set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
list(APPEND CMAKE_FIND_ROOT_PATH "${CMAKE_CURRENT_LIST_DIR}/root")
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
"""


@pytest.fixture
def configure(tmp_path):
    if not shutil.which("clang++-19"):
        pytest.skip("not installed: clang++-19")
    (tmp_path / "toolchain.cmake").write_text(TOOLCHAIN)

    def run_cmake(folder, *options):
        toolchain = ("--toolchain", tmp_path / "toolchain.cmake")
        return run_program("cmake", "-S", ROOT, "-B", folder, "-G", "Ninja", *toolchain, *options)

    return run_cmake


def test_the_host_and_the_nnapi_plugin_build_alone(configure, run):
    folder = BUILD / "libcxx-host"  # In one place, so that ccache has the objects.
    shutil.rmtree(folder, ignore_errors=True)
    options = ("-DNNCONFORM_PARTS=host", "-DBUILD_SHARED_LIBS=OFF", "-DNNCONFORM_WERROR=ON")
    done = configure(folder, *options)
    assert done.returncode == 0, done.stderr
    done = run_program("cmake", "--build", folder)
    assert done.returncode == 0, done.stdout

    entries = json.loads((folder / "compile_commands.json").read_text())
    paths = {
        path for each in entries for path in re.findall(r" -(?:I|isystem )(\S+)", each["command"])
    }
    assert str(folder / "borrowed") in paths
    assert [path for path in paths if not path.startswith(str(ROOT))] == []
    host, plugin = folder / "bin/nnconform-host", folder / "lib/nnconform/nnapi.so"
    for program in (host, plugin):
        needed = re.findall(r"\(NEEDED\).*\[(.*)\]", run_program("readelf", "-d", program).stdout)
        assert "libc++.so.1" in needed
        assert not re.search(r"fmt|gtest|stdc\+\+|nnconform", " ".join(needed))

    library = f"library={BUILD / 'lib/libneuralnetworks.so'}"
    driver = ("--driver", f"exec:{host} {plugin}", "--driver-option", library)
    done = run(*driver, "--op", "ADD,IF,REVERSE", "--quick")
    assert done.exit_status == 0, done.printed
    assert {name.split("/")[0] for name in done.named("pass")} >= {"add", "if", "reverse"}


def test_only_compiled_libraries_are_asked_for_the_target(configure, tmp_path):
    done = configure(tmp_path / "build")
    advice = " ".join(done.stderr.split())
    assert done.returncode != 0
    assert "needs fmt 8 or later, GTest 1.11 or later, built for the target machine" in advice
    assert "-DNNCONFORM_PARTS=host" in advice
    assert "apt-get" not in advice


def test_nothing_reads_a_float_with_from_chars():
    """libc++ 19 cannot, and model/decimal.h can."""
    built = [BUILD / "bin/nnconform", *BUILD.glob("lib/*.so"), *BUILD.glob("lib/nnconform/*.so")]
    symbols = run_program("nm", "-DuCA", *built).stdout.splitlines()
    assert any("std::to_chars(" in symbol for symbol in symbols)
    assert [symbol for symbol in symbols if "std::from_chars(" in symbol] == []
