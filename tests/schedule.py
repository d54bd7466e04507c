"""Which tests run in one worker, and which go first, under `--dist loadgroup --no-loadscope-reorder`.

A file's tests stay together, so that what they share is made once.
"""

import pytest

# By the start of their paths, the longest first, so that no worker is left with a long one at the end.
GROUPS = {
    "played-campaigns": ("tests/tgbot/chronicle/",),
    "fork-server": (
        "tests/faults/test_processes.py",
        "tests/tgbot/cli/test_compose.py",
        "tests/e2e/test_demo.py",
    ),
    "calibration": ("tests/calibration/",),
    "simulation": ("tests/engine/simulation/",),
    "pictures": ("tests/tgbot/pictures/",),
    "formats": ("tests/formats/",),
    "command": ("tests/tgbot/cli/",),
    "celery": ("tests/tasks/",),
}


def _place(item):
    path = item.nodeid.partition("::")[0]
    found = ((rank, name) for rank, (name, paths) in enumerate(GROUPS.items()) if path.startswith(paths))
    return next(found, (len(GROUPS), path))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if config.getoption("loadgroup", False):
        items.sort(key=lambda item: _place(item)[0])
        for item in items:
            item.add_marker(pytest.mark.xdist_group(_place(item)[1]))
