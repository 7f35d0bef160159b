"""An engine that is absent, or of a release that its adapter cannot use, is named as such."""

import shutil

import pytest

from support import BUILD, NNCONFORM, ROOT, run_program

ONEDNN = {
    "oneapi/dnnl/dnnl.hpp": "",
    "oneapi/dnnl/dnnl_version.h": "#define DNNL_VERSION_MAJOR {}\n#define DNNL_VERSION_MINOR {}\n"
    "#define DNNL_VERSION_PATCH 1\n",
}
ARMNN = {
    "armnn/INetwork.hpp": "",
    "armnn/Version.hpp": "#define ARMNN_MAJOR_VERSION {}\n#define ARMNN_MINOR_VERSION {}\n"
    "#define ARMNN_PATCH_VERSION 0\n",
}
XNNPACK = {"xnnpack.h": "{}"}
WORKING = {
    "armnn": ["23.08", "20.08"],
    "onednn": ["2.6", "3.x"],
    "xnnpack": ["November 2024 or February 2022"],
}


@pytest.fixture
def configure(tmp_path):
    """Configures one adapter in build/, on a system that has only the given headers."""

    def configure(engine, headers, *values):
        for name, text in headers.items():
            path = tmp_path / "system/include" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.format(*values))
        (tmp_path / "CMakeLists.txt").write_text(
            "cmake_minimum_required(VERSION 3.22)\nproject(adapter NONE)\n"
            f"include([[{ROOT}/cmake/Engines.cmake]])\n"
            'macro(add_engine)\nmessage(STATUS "It links ${library}.")\nreturn()\nendmacro()\n'
            f"add_subdirectory([[{ROOT}/drivers/engines/{engine}]] adapter)\n"
        )
        only_there = [f"-DCMAKE_FIND_ROOT_PATH_MODE_{kind}=ONLY" for kind in ("INCLUDE", "LIBRARY")]
        system = [f"-DCMAKE_FIND_ROOT_PATH={tmp_path}/system", "-DCMAKE_PREFIX_PATH=/", *only_there]
        done = run_program("cmake", "-GNinja", "-S", tmp_path, "-B", tmp_path / "build", *system)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return configure


@pytest.mark.parametrize(
    ("engine", "headers", "values", "found"),
    [
        ("armnn", {}, (), "did not find armnn/INetwork.hpp"),
        ("armnn", ARMNN, (31, 0), "found Arm NN with ABI 31.0.0 in"),
        ("armnn", ARMNN, (33, 0), "did not find both libarmnn.so.33 and"),
        ("onednn", {}, (), "did not find oneapi/dnnl/dnnl.hpp"),
        ("onednn", ONEDNN, (2, 2), "found oneDNN 2.2.1 in"),
        ("onednn", ONEDNN, (4, 0), "found oneDNN 4.0.1 in"),
        ("onednn", ONEDNN, (3, 13), "did not find libdnnl.so.3"),
        ("xnnpack", {}, (), "did not find xnnpack.h"),
        ("xnnpack", XNNPACK, ("xnn_initialize",), "from before February 2022 in"),
        ("xnnpack", XNNPACK, ("xnn_caches_t",), "from between February 2022 and November 2024"),
        ("xnnpack", XNNPACK, ("xnn_create_unary_elementwise_nc",), "from after November 2024"),
    ],
)
def test_cmake_and_the_command_say_what_was_found_and_what_works(
    configure, tmp_path, engine, headers, values, found
):
    # A plug-in from before the system was upgraded must not hide the reason.
    plugins = tmp_path / "build/lib/nnconform"
    plugins.mkdir(parents=True)
    (plugins / f"{engine}.so").touch()
    configured = configure(engine, headers, *values)

    (tmp_path / "build/bin").mkdir()
    command = shutil.copy(NNCONFORM, tmp_path / "build/bin")
    for library in (BUILD / "lib").glob("libnnconform_*"):
        (plugins.parent / library.name).symlink_to(library)
    done = run_program(command, "run", "--driver", engine, "--op", "ABS")
    assert done.returncode == 2
    for said in (configured, done.stderr):
        assert all(words in said for words in (found, *WORKING[engine])), said
        assert "ci/conform" not in said


@pytest.mark.parametrize("library", ["libdnnl.so.3", "libdnnl.so.3.7"])
def test_onednn_is_found_under_each_systems_name(configure, library):
    assert f"/lib/{library}.\n" in configure("onednn", ONEDNN | {f"../lib/{library}": ""}, 3, 7)


def test_ci_conform_gives_the_reason_before_it_builds(configure, tmp_path):
    configure("onednn", ONEDNN, 2, 2)
    (tmp_path / "ci").mkdir()
    conform = shutil.copy(ROOT / "ci/conform", tmp_path / "ci")
    for done_already in ("setup", "configure"):
        (tmp_path / "ci" / done_already).symlink_to(shutil.which("true"))
    done = run_program(conform, "--driver", "onednn")
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert "found oneDNN 2.2.1" in line
    assert "3.x" in line
