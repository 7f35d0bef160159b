"""A built-in op's fast kernel is found by its file's name."""


def test_a_binding_follows_its_fast_kernel_coming_and_going(project):
    (project.root / "specs/nnapi").mkdir()
    project.spec.parent.rename(project.root / "specs/nnapi/demo")
    header = "kernels/fast/nnapi/scale.h"
    assert '#include "kernels/nnapi/demo/scale.h"' in project.generated("nnapi/bindings/scale.cpp")
    assert "kernels/fast" not in project.generated("nnapi/bindings/scale.cpp")
    (project.root / header).parent.mkdir(parents=True)
    (project.root / header).touch()
    assert f'#include "{header}"' in project.generated("nnapi/bindings/scale.cpp")
    assert "Input<kernels::Stored> " in project.generated("nnapi/args/scale.h")
    assert ".try_fast = try_fast" in project.generated("nnapi/bindings/scale.cpp")
    (project.root / header).unlink()
    assert "Stored" not in project.generated("nnapi/args/scale.h")
    assert "kernels/fast" not in project.generated("nnapi/bindings/scale.cpp")
