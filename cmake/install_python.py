"""Gives an installed nnconform a Python environment of its own, without using the network.

It holds our packages, and copies of what they need from the environment that built them.
"""

import compileall
import os
import re
import shutil
import sys
import sysconfig
import venv
from importlib import metadata, util
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[1]
ENVIRONMENT = "lib/nnconform/python"
WANTED = ["Jinja2", "pydantic", "PyYAML", "numpy", "ai-edge-litert", "onnx", "onnxruntime"]
SCRIPT = """#!/bin/sh
# The empty entry of sys.path is the current folder.
exec "$(dirname "$(readlink -f "$0")")/../{environment}/bin/python" -c \\
  'import sys; sys.path[:] = filter(None, sys.path)
from nnconform.interpreter import main; main()' \\
  {arguments}"$@"
"""


def installed_with_their_needs(names: list[str]) -> list[metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    waiting = list(names)
    while waiting:
        try:
            distribution = metadata.distribution(waiting.pop())
        except metadata.PackageNotFoundError:
            continue  # An engine that was not asked for, or a need of other platforms.
        if found.setdefault(distribution.name, distribution) is distribution:
            needs = [need for need in distribution.requires or [] if "extra ==" not in need]
            waiting += [re.split(r"[^\w.-]", need)[0] for need in needs]
    return list(found.values())


def copy_distribution(distribution: metadata.Distribution, packages: Path) -> None:
    for file in distribution.files or []:
        source = Path(file.locate())
        if ".." not in file.parts and file.suffix != ".pyc" and source.is_file():
            (packages / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(source, packages / file)


def install(prefix: Path) -> None:
    environment = prefix / ENVIRONMENT
    # It also sees the system's packages, of which some have no list of files to copy.
    venv.create(
        environment,
        system_site_packages=True,
        symlinks=True,
        with_pip=util.find_spec("ensurepip") is not None,
    )
    bases = {"base": str(environment), "platbase": str(environment)}
    scheme = "venv" if "venv" in sysconfig.get_scheme_names() else "posix_prefix"
    packages = Path(sysconfig.get_path("purelib", scheme, bases))
    for distribution in installed_with_their_needs(WANTED):
        copy_distribution(distribution, packages)
    # It would name the command that made the environment, and so the checkout.
    settings = environment / "pyvenv.cfg"
    settings.write_text(re.sub(r"(?m)^command = .*\n", "", settings.read_text()))

    for source, target in [
        ("python/nnconform", "nnconform"),
        ("specs", "nnconform/generator/specs"),
    ]:
        shutil.rmtree(packages / target, ignore_errors=True)
        shutil.copytree(
            SOURCE / source, packages / target, ignore=shutil.ignore_patterns("__pycache__")
        )
        compileall.compile_dir(packages / target, quiet=1)
    extension = os.path.relpath(prefix / "lib/nnconform/extension", packages)
    (packages / "nnconform.pth").write_text(f"{extension}\n")
    for name, arguments in [("nnconform-python", ""), ("nnconform-gen", "-m nnconform.generator ")]:
        script = prefix / "bin" / name
        script.write_text(SCRIPT.format(environment=ENVIRONMENT, arguments=arguments))
        script.chmod(0o755)


if __name__ == "__main__":
    install(Path(sys.argv[1]).resolve())
