"""The pages that follow from the kept measurements, the findings and the baselines."""

from pathlib import Path

from bench.results import engines, findings
from bench.results.records import DATA, PAGES, load, render


def texts() -> dict[Path, str]:
    data = {path.stem: load(path) for path in DATA.glob("*.yaml")}
    everyone = findings.read_all()
    boards = {op_set: data[op_set] for op_set in engines.SELECTIONS if op_set in data}
    pages = {
        PAGES / name: render(name, everyone=everyone, boards=boards, **data)
        for name in ("README.md", "findings.md", "strength.md", "gpu.md")
    }
    for each in everyone:
        path = PAGES / f"findings/{each.op_set}-{each.driver}.md"
        pages[path] = render("engine.md", engine=each)
    return pages


def write() -> None:
    for path, text in texts().items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
