"""The oracle shares no code with the fast kernels that are tested against it."""

import re

from support import ROOT


def test_only_the_fast_kernels_include_their_loops():
    kernels = ROOT / "kernels"
    sources = [path for path in kernels.rglob("*") if path.suffix in (".h", ".cpp")]
    users = [path for path in sources if re.search(r'#include "kernels/fast/', path.read_text())]
    assert {path.relative_to(kernels).parts[0] for path in users} == {"fast"}
