"""The example project tests a user's kernel in process, with an installed nnconform."""

import re
import shutil

import pytest

from support import BUILD, run_program


def succeed(*command):
    done = run_program(*command)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def dense_test(prefix, tmp_path):
    """Builds the example. An edit to its kernel compiles only that file again."""
    source = shutil.copytree(prefix / "share/nnconform/examples/own_kernels", tmp_path / "source")
    kernel = (source / "dense.c").read_text()

    def build(*options, edit=("", "")):
        assert edit[0] in kernel
        (source / "dense.c").write_text(kernel.replace(*edit))
        found = f"-DCMAKE_PREFIX_PATH={prefix}"
        succeed("cmake", "-GNinja", "-S", source, "-B", tmp_path / "build", found, *options)
        succeed("cmake", "--build", tmp_path / "build")
        return tmp_path / "build/dense_test"

    return build


# One test, since each worker would build the example again.
def test_the_example_passes_a_right_kernel_and_finds_each_bug(dense_test):
    program = dense_test()
    printed = succeed(program)
    assert int(re.search(r"PASSED  \] (\d+)", printed)[1]) > 20
    assert "[       OK ] Dense.computed/" in printed
    assert "SKIPPED" not in printed

    done = run_program(dense_test("-DPLANT_BUG=ON"), "--gtest_brief=1")
    assert done.returncode == 1
    assert "dense_test.cpp:10: Failure" in done.stdout
    case = re.search(r"fail: (fully_connected/computed/\S+)", done.stdout)[1]
    alone = run_program(program, f"--gtest_filter={case}")
    assert (alone.returncode, alone.stdout.count("[ RUN      ]")) == (1, 1)

    # This read is harmless to every result, so only a sanitizer can see it.
    overread = ("float sum = 0;", "volatile float past = a[length];\n  float sum = 0;")
    sanitized = [
        "-DCMAKE_C_FLAGS=-fsanitize=address",
        "-DCMAKE_EXE_LINKER_FLAGS=-fsanitize=address",
    ]
    done = run_program(dense_test("-DPLANT_BUG=OFF", *sanitized, edit=overread))
    assert done.returncode != 0
    assert re.search(r"heap-buffer-overflow.* in dot \S*dense.c:\d+", done.stderr, re.DOTALL)


def test_a_kernel_that_skips_every_case_does_not_pass():
    program = BUILD / "test/pack_kernel_test"
    printed = succeed(program)
    assert re.search(r"OK \] RmsNorm.computed/.*/float32 ", printed)
    skipped = re.search(r"SKIPPED \] (RmsNorm\.\S+)", printed)[1]
    done = run_program(program, f"--gtest_filter=Ordinary.*:{skipped}")
    assert (done.returncode, done.stderr) == (77, "RmsNorm: no test reached a verdict\n")


def test_every_ops_struct_compiles_from_the_installed_headers(prefix, tmp_path):
    include = prefix / "include/nnconform"
    lines = []
    for header in sorted(include.glob("generated/*/calls/*.h")):
        text = header.read_text()
        if "#error" not in text:
            op_set, struct = header.parts[-3], re.search(r"struct (\w+)", text)[1]
            call = f"nnconform::{op_set}::{struct}{'<float>' if 'template <' in text else ''}"
            lines += [f'#include "{header}"', f"KERNEL_TEST({op_set}_{struct}, {call}) {{}}"]
    assert len(lines) > 2 * 280
    (tmp_path / "all.cpp").write_text("\n".join(lines))
    warnings = ["-Wall", "-Wextra", "-Werror"]
    succeed("c++", "-std=c++20", *warnings, f"-I{include}", "-fsyntax-only", tmp_path / "all.cpp")
