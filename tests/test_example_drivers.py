"""test_manual.py runs the example drivers as they are. This breaks one."""

from support import ROOT, run_program

EXAMPLES = ROOT / "examples/drivers"


def test_a_mistake_in_the_c_example_fails(run, tmp_path):
    source, plugin = tmp_path / "wrong.c", tmp_path / "wrong.so"
    source.write_text((EXAMPLES / "relu.c").read_text().replace("x[i] < 0", "x[i] < 1"))
    flags = ["-Wall", "-Wextra", "-Werror", "-shared", "-fPIC", f"-I{ROOT}/drivers/include"]
    built = run_program("cc", *flags, source, "-o", plugin)
    assert built.returncode == 0, built.stderr
    done = run("--driver", plugin, "--op", "RELU")
    assert done.exit_status == 1
    assert done.named("fail")
