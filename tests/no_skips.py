"""A pytest plug-in. CI installs every tool, so there, with NNCONFORM_NO_SKIPS, a skip fails."""

import os
from collections import Counter

import pytest

# Taken away, since the tests run GoogleTest programs on drivers that are meant to decline.
FORBIDDEN = os.environ.pop("NNCONFORM_NO_SKIPS", None) is not None
ALLOWED = "allowed on CI: "


def allowed_on_ci(reason):
    """The reason of a skip that no installing could prevent."""
    return ALLOWED + reason


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    """An xdist worker starts after the variable is gone."""
    node.workerinput["no_skips"] = FORBIDDEN


def pytest_configure(config):
    global FORBIDDEN
    FORBIDDEN = getattr(config, "workerinput", {}).get("no_skips", FORBIDDEN)


def reason_of(report):
    if hasattr(report, "wasxfail"):
        return f"expected to fail: {report.wasxfail}"
    return report.longrepr[-1].removeprefix("Skipped: ")


def fail_if_skipped(report):
    if FORBIDDEN and report.skipped and not reason_of(report).startswith(ALLOWED):
        report.longrepr = f"NNCONFORM_NO_SKIPS is set, and this was skipped: {reason_of(report)}"
        report.outcome = "failed"
        vars(report).pop("wasxfail", None)
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report():
    return fail_if_skipped((yield))


def pytest_terminal_summary(terminalreporter):
    reasons = Counter(map(reason_of, terminalreporter.stats.get("skipped", [])))
    for reason, count in reasons.items():
        terminalreporter.write_line(f"NOT TESTED ({count}): {reason.removeprefix(ALLOWED)}")
