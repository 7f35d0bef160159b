"""Follows a page of the manual as a reader would. docs/contributing/testing.md has the notation."""

import os
import re
import shlex
from dataclasses import dataclass
from pathlib import Path

from support import BUILD, ROOT, run_program

MOCKS = ROOT / "tests/mock_commands"
BLOCK = re.compile(r"^```(\w*) *(.*)\n((?:.*\n)*?)```$", re.MULTILINE)

# The commands that no page runs, each with the reason.
NOT_RUN = {
    r"ci/(setup|test|lint|package|sanitize)\b|\.ci/run": "these are the steps of CI itself",
    r"ci/conform\b": "it is ci/setup, the build and the two suites, which ci/test runs",
    r"export PATH=\$PWD/build/bin:": "every page starts with the programs on its PATH",
    r".*\$PREFIX": "ci/package installs the wheel so, and the fixture `prefix` installs with CMake",
    r".*\$NDK": "CI has no Android NDK; the same page cross-compiles with another toolchain file",
    r"conda ": "CI has no conda, and a second build would double its time",
    r"examples/ci/slurm\.sh ": "test_ci_examples.py runs the script on a Slurm of its own",
}


@dataclass
class Command:
    text: str
    shown: str | None = None  # Its output, if the page shows any.

    @property
    def status(self):
        stated = re.search(r"# exits with (\d+)", self.text)
        return int(stated[1]) if stated else 0


def blocks(page):
    """The language, the KEY=VALUE notes after it, and the text of each fenced block."""
    return [
        (language, dict(note.split("=") for note in notes.split()), text)
        for language, notes, text in BLOCK.findall((ROOT / page).read_text())
    ]


def commands_in(language, text):
    line = r"(?:.*\\\n)*.+"
    if language == "sh":
        return [Command(found) for found in re.findall(rf"^{line}", text, re.MULTILINE)]
    if language == "console":
        assert text.startswith("$ "), text
        found = re.findall(rf"^\$ ({line})\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE)
        return [Command(command, shown or None) for command, shown in found]
    return []


def why_not_run(command):
    return next((why for start, why in NOT_RUN.items() if re.match(start, command.text)), None)


def steps(page):
    for language, notes, text in blocks(page):
        if "save" in notes:
            yield Command(f"printf %s {shlex.quote(text)} > {notes['save']}")
        yield from (each for each in commands_in(language, text) if not why_not_run(each))


def matches(shown, printed):
    """`...` stands for any text in a line, and alone on a line for any lines."""
    pattern = "".join(
        r"(?:.*\n)*?" if line.strip() == "..." else re.escape(line).replace(r"\.\.\.", ".*") + "\n"
        for line in shown.splitlines()
    )
    return re.fullmatch(pattern, "".join(f"{line.rstrip()}\n" for line in printed.splitlines()))


def shell(script, folder, prefix=None):
    prefix = prefix or Path(os.environ.get("NNCONFORM_PREFIX", BUILD))
    environment = {k: v for k, v in os.environ.items() if not k.startswith("NNCONFORM_")}
    environment["PATH"] = f"{prefix}/bin:{MOCKS}:{environment['PATH']}"
    environment["CMAKE_BUILD_TYPE"] = "None"  # Not optimized, so quicker to compile.
    environment["XDG_CACHE_HOME"] = str(folder / ".cache")
    return run_program("bash", "-uo", "pipefail", "-c", script, cwd=folder, env=environment)


def mirror_checkout(folder):
    """Makes the folder look like the top of a built checkout, in which a page can add files."""
    (folder / "build").mkdir(parents=True)
    for name in run_program("git", "ls-tree", "--name-only", "HEAD", cwd=ROOT).stdout.split():
        (folder / name).symlink_to(ROOT / name)
    (folder / ".venv").symlink_to(ROOT / ".venv")
    for name in ("bin", "include", "lib"):
        (folder / "build" / name).symlink_to(BUILD / name)


def follow(page, folder):
    """Runs the page's commands in one shell, and returns all that they printed."""
    mirror_checkout(folder)
    logs = folder / ".logs"
    logs.mkdir()
    commands = list(steps(page))
    script = []
    for number, command in enumerate(commands):
        log = shlex.quote(str(logs / str(number)))
        script.append(f"{{ {command.text}\n}} </dev/null >{log} 2>&1")
        script.append(f'ended=$?; echo "$ended"; [ "$ended" = {command.status} ] || exit')
    done = shell("\n".join(script), folder)
    statuses = [int(word) for word in done.stdout.split()]
    outputs = [(logs / str(number)).read_text() for number in range(len(statuses))]
    for command, status, output in zip(commands, statuses, outputs, strict=False):
        problem = f"{page}: `{command.text}` exited with {status}, and printed:\n{output[-6000:]}"
        assert status == command.status, problem
        assert command.shown is None or matches(command.shown, output), problem
    assert len(statuses) == len(commands), done.stderr
    return "".join(outputs)
