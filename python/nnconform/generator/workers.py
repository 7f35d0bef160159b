"""Compiles specs, on all cores if there are enough of them to repay the start."""

import multiprocessing
import os
import signal
from dataclasses import dataclass, field
from functools import partial

from nnconform.generator.catalog import Listing
from nnconform.generator.mistakes import Mistakes
from nnconform.generator.render import Renderer
from nnconform.generator.spec_folder import SpecFile, SpecFolder

_LEAST_SPECS_PER_WORKER = 25


@dataclass
class Compiled:
    listing: Listing
    texts: dict[str, str]
    warned: bool


@dataclass
class _Share:
    compiled: dict[str, Compiled] = field(default_factory=dict)
    mistakes: Mistakes = field(default_factory=Mistakes)


def _compile_share(folder: SpecFolder, files: list[SpecFile]) -> _Share:
    share = _Share()
    renderer = Renderer(folder, share.mistakes)
    for file in files:
        warnings = len(share.mistakes.warnings)
        with share.mistakes.recorded():
            listing, texts = renderer.operation(file)
            warned = len(share.mistakes.warnings) > warnings
            share.compiled[file.label] = Compiled(listing, texts, warned)
    return share


def compile_specs(
    folder: SpecFolder, files: list[SpecFile], mistakes: Mistakes
) -> dict[str, Compiled]:
    """By each file's label. A spec with a mistake may be missing."""
    workers = min(os.cpu_count() or 1, len(files) // _LEAST_SPECS_PER_WORKER)
    if workers < 2:
        shares = [_compile_share(folder, files)]
    else:
        # An interrupt is the parent's to report, and it then ends the workers.
        ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
        with multiprocessing.get_context("fork").Pool(workers, ignore_interrupts) as pool:
            parts = [files[start::workers] for start in range(workers)]
            shares = pool.map(partial(_compile_share, folder), parts)
    for share in shares:
        mistakes.extend(share.mistakes)
    return {label: each for share in shares for label, each in share.compiled.items()}
