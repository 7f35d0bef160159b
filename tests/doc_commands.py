"""Runs the commands of the manual as they are written there."""

import re

from support import ROOT, run_program


def code_blocks(page, heading, language):
    sections = re.split(r"^## ", (ROOT / "docs" / page).read_text(), flags=re.MULTILINE)
    (section,) = [text for text in sections if text.startswith(f"{heading}\n")]
    blocks = re.findall(rf"^```{language}\n(.*?)^```", section, re.MULTILINE | re.DOTALL)
    assert blocks, f"{page} has no {language} under '{heading}'"
    return blocks


def run_commands(page, heading):
    """Returns what they printed. Every one of them must succeed."""
    done = run_program("bash", "-ec", "".join(code_blocks(page, heading, "sh")), cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def passed(printed):
    return int(re.findall(r"(\d+) passed", printed)[-1])
