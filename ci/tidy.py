"""Runs clang-tidy on the hand-written C and C++ in a build's compile commands.

A unit that passed is not checked again until its preprocessed text, its flags or the checks change.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PASSED = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "nnconform/tidy"
# Kernels are headers, and are seen through the generated bindings that include them.
GENERATED = re.compile(r"/generated/(?!\w+/bindings/)")

# From release 21 on, it passes over system headers, which took most of its time.
CLANG_TIDY = "clang-tidy-22"

Unit = dict[str, str]


def is_hand_written(unit: Unit, build: Path) -> bool:
    path = Path(unit["file"])
    sources = [str(path)]
    if path.parent.name == "Unity":
        sources = re.findall(r'#include "(.+)"', path.read_text())
    return any(
        not GENERATED.search(source) and not source.startswith(f"{build}/") for source in sources
    )


def fingerprint(unit: Unit, checks: bytes) -> str:
    words = shlex.split(unit["command"])
    words[words.index("-o") + 1] = "-"
    text = subprocess.run(
        [*words, "-E", "-C", "-P", "-dD"], cwd=unit["directory"], capture_output=True, check=False
    ).stdout
    anywhere = (shlex.join(words).encode() + text).replace(bytes(ROOT), b"")
    return hashlib.sha256(checks + anywhere).hexdigest()


def passes(unit: Unit, build: Path, checks: bytes) -> bool:
    mark = PASSED / fingerprint(unit, checks)
    if mark.exists():
        return True
    command = [CLANG_TIDY, "-p", build, "--quiet", f"--config-file={ROOT}/.clang-tidy"]
    done = subprocess.run([*map(str, command), unit["file"]], capture_output=True, check=False)
    if done.returncode == 0:
        mark.touch()
    else:
        sys.stderr.buffer.write(done.stdout + done.stderr)
        sys.stderr.flush()
    return done.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    listed = json.loads((build / "compile_commands.json").read_text())
    units = [unit for unit in listed if is_hand_written(unit, build)]
    version = subprocess.check_output([CLANG_TIDY, "--version"]).split(b"Host CPU")[0]
    checks = version + (ROOT / ".clang-tidy").read_bytes()
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda unit: passes(unit, build, checks), units))
    print(f"clang-tidy: {sum(results)} of {len(results)} units pass")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
