"""Several cores give what one gives."""

import os

import pytest

from nnconform.generator import workers


@pytest.fixture
def generate_on(project, monkeypatch):
    for code, name in enumerate(["OTHER", "THIRD"]):
        text = project.text.replace("SCALE", name).replace("1000", str(code))
        project.write(f"demo/{name.lower()}.yaml", text)
    monkeypatch.setattr(workers, "_LEAST_SPECS_PER_WORKER", 1)

    def generate(cores, *options):
        monkeypatch.setattr(os, "cpu_count", lambda: cores)
        return project.generate("--no-cache", *options)

    return generate


def test_the_files_are_the_same(generate_on):
    assert generate_on(3) == (0, "")
    assert generate_on(1, "--check") == (0, "")


def test_the_mistakes_of_every_worker_are_reported(project, generate_on):
    for name in ("other", "scale"):
        with project.spec.with_stem(name).open("a") as spec:
            spec.write("colour: red\n")
    status, complaints = generate_on(3)
    assert (status, complaints) == generate_on(1)
    assert status == 2
    assert "other.yaml:" in complaints
    assert "scale.yaml:" in complaints
    assert not project.out.exists()
