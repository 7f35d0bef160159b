"""Checks that includes point one way: python ci/includes.py [ROOT]"""

import graphlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path, PurePosixPath

CORE = ("model", "formats", "validator", "kernels")

# What a folder may include beside itself. The longest folder that holds a file decides.
LAYERS: dict[str, tuple[str, ...]] = {
    "model": ("generated/types.h",),
    "formats": ("model",),
    "validator": ("model",),
    "kernels": ("model", "validator", "generated"),
    "suite": CORE,
    "drivers": CORE,
    "drivers/protocol": ("model", "formats/json"),
    "drivers/host": ("model", "drivers/protocol"),
    "drivers/engines": ("generated",),
    "drivers/engines/nnapi": ("model", "drivers/engines", "drivers/neuralnetworks"),
    "drivers/engines/nnapi/codes": ("validator", "generated/codes.h"),
    "drivers/seeded": (*CORE, "suite", "drivers", "generated"),
    "harness": (*CORE, "suite", "drivers/protocol"),
    "harness/quality": (*CORE, "suite", "drivers", "harness"),
    "library": (*CORE, "suite", "drivers/protocol", "harness"),
    "cli": (*CORE, "suite", "drivers/protocol", "harness"),
}

# Among the kernels, only these folders may include each of these.
RESERVED: dict[str, tuple[str, ...]] = {
    "kernels/fast": ("kernels/fast",),
    "kernels/nnapi": ("kernels/nnapi", "kernels/fast"),
    "generated/nnapi": ("kernels/nnapi", "kernels/fast"),
    "kernels/onnx": ("kernels/onnx", "kernels/fast"),
    "generated/onnx": ("kernels/onnx", "kernels/fast"),
}

INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')
# A test may use any layer.
TEST = re.compile(r"_test\.cpp$|/testing\.h$|/tests/")


def within(path: PurePosixPath, folders: tuple[str, ...]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)


def cpp_files(root: Path) -> list[Path]:
    tops = {folder.split("/")[0] for folder in LAYERS}
    files = (file for top in tops for file in (root / top).rglob("*"))
    return sorted(file for file in files if file.suffix in (".c", ".cpp", ".h"))


def includes(root: Path) -> Iterator[tuple[PurePosixPath, int, PurePosixPath]]:
    """Each include of a file of the project: who includes it, on which line, and its path."""
    for file in cpp_files(root):
        source = PurePosixPath(file.relative_to(root))
        if TEST.search(str(source)):
            continue
        for number, line in enumerate(file.read_text().splitlines(), 1):
            if not (found := INCLUDE.match(line)):
                continue
            for target in (file.parent / found[1], root / found[1]):
                if target.is_file():
                    yield source, number, PurePosixPath(target.resolve().relative_to(root))
                    break


def objection(source: PurePosixPath, target: PurePosixPath) -> str | None:
    layer = max((folder for folder in LAYERS if source.is_relative_to(folder)), key=len)
    if not within(target, (layer, *LAYERS[layer])):
        return f"{layer} may include only {', '.join(LAYERS[layer])}"
    for reserved, users in RESERVED.items():
        if layer == "kernels" and target.is_relative_to(reserved) and not within(source, users):
            return f"among the kernels, only {' and '.join(users)} may include {reserved}"
    return None


def missing_fmt_headers(root: Path) -> Iterator[str]:
    """From fmt 11 on, <fmt/format.h> lacks fmt::join. A build with an older one cannot tell."""
    for file in cpp_files(root):
        text = file.read_text()
        if "fmt::join" in text and "<fmt/ranges.h>" not in text:
            yield f"{file.relative_to(root)}: uses fmt::join, so it must include <fmt/ranges.h>"


def problems(root: Path) -> Iterator[str]:
    yield from missing_fmt_headers(root)
    uses: dict[PurePosixPath, dict[PurePosixPath, str]] = defaultdict(dict)
    for source, line, target in includes(root):
        place = f"{source}:{line}: includes {target}"
        if cause := objection(source, target):
            yield f"{place}, and {cause}"
        elif source.parent != target.parent:
            uses[source.parent].setdefault(target.parent, place)
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        places = (uses[user][used] for used, user in pairwise(error.args[1]))
        yield "\n  ".join(["these includes make a cycle of folders:", *places])


if __name__ == "__main__":
    tree = Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parents[1]).resolve()
    sys.exit("\n".join(problems(tree)) or None)
