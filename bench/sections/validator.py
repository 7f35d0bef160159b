"""The validator, on each operation's first example."""

from statistics import mean, median

from bench.measure import Bench, duration, table

METHOD = """\
## The validator

Each operation's first example is validated in memory, shape inference included.

"""


def report(bench: Bench) -> str:
    seconds = bench.seconds("validator")
    quickest, *_, slowest = sorted(seconds, key=seconds.__getitem__)
    rows = {
        f"All {len(seconds)} in turn": mean(seconds.values()),
        "The median operation": median(seconds.values()),
        f"The quickest, {quickest}": seconds[quickest],
        f"The slowest, {slowest}": seconds[slowest],
    }
    return METHOD + table(
        ["model", "time", "models a second"],
        ([what, duration(time), f"{round(1 / time, -3):,.0f}"] for what, time in rows.items()),
    )
