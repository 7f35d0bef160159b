"""The detection kernels and the executor, at one size and at ten times it."""

from bench.measure import Bench, duration, table

ROWS = {
    "hard_nms": ("BOX_WITH_NMS_LIMIT, 1,000 x 81 boxes to 100, hard", "boxes"),
    "gaussian_nms": ("The same, Gaussian", "boxes"),
    "proposals": ("GENERATE_PROPOSALS, 50x50x15 anchors to 6,000 to 300", "anchors"),
    "more_proposals": ("The same", "anchors and both limits"),
    "chain": ("A chain of 10,000 ADDs of 4 elements", "operations"),
}


def report(bench: Bench) -> str:
    seconds = bench.seconds("growth")
    rows = []
    for name, (what, grown) in ROWS.items():
        small, large = seconds[f"{name}/1"], seconds[f"{name}/10"]
        rows.append([what, duration(small), grown, duration(large), f"{large / small:.1f}"])
    rows.append(["One such ADD, as a whole model", duration(seconds["one_operation"]), "", "", ""])
    return table(["what", "time", "ten times the", "time", "growth"], rows)
