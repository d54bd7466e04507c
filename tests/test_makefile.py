"""Which Python `make` builds its environment with. The Pythons are stand-ins that install nothing."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PYTHON = """#!{real} -IS
import os, shutil, sys
if sys.argv[1] == "-c":
    sys.modules["ensurepip"], sys.version_info, sys.executable = sys, (3, {minor}, 0), __file__
    exec(sys.argv[2])
else:
    if "--clear" in sys.argv:
        shutil.rmtree(".venv")
    os.makedirs(".venv/bin")
    os.symlink(__file__, ".venv/bin/python")
    for name in ("pip", "shelterbot"):
        os.symlink("{true}", ".venv/bin/" + name)
    open(".venv/pyvenv.cfg", "w").close()
"""


@pytest.fixture
def make(tmp_path, request):
    """Runs `make` with only these Pythons on the path. Gives its complaints, and the environment's Python."""
    program, path = shutil.which("make") or pytest.skip("needs make"), tmp_path / "path"
    path.mkdir()
    for name in ("touch", "echo"):
        (path / name).symlink_to(shutil.which(name))
    for name in ("Makefile", "pyproject.toml", "requirements.txt"):
        shutil.copy(request.config.rootpath / name, tmp_path)

    def run(pythons, *arguments):
        for name, minor in pythons.items():
            (path / name).write_text(
                PYTHON.format(real=sys.executable, minor=minor, true=shutil.which("true"))
            )
            (path / name).chmod(0o755)
        done = subprocess.run([program, *arguments], cwd=tmp_path, env={"PATH": path}, capture_output=True)
        return done.stderr.decode(), done.stdout.decode(), Path(tmp_path, ".venv/bin/python").resolve().name

    return run


def test_with_no_fitting_python_one_line_says_which_are_needed(make, tmp_path):
    complaint, *_ = make({"python3": 15, "python": 10})
    assert complaint.startswith("Python 3.11 to 3.14 is needed") and not (tmp_path / ".venv").exists()


def test_a_fitting_python_on_the_path_is_used_once(make):
    complaint, output, used = make({"python3": 15, "python3.12": 12})
    assert (complaint, used, "pip install" in output) == ("", "python3.12", True)
    assert make({}) == ("", "", "python3.12")


def test_an_environment_of_the_wrong_python_is_made_anew(make):
    assert make({"python3": 14, "python3.12": 12, "mine": 13})[2] == "python3"
    for change, arguments, wanted in (({"python3": 15}, (), "python3.12"), ({}, ("PYTHON=mine",), "mine")):
        complaint, output, used = make(change, *arguments)
        assert (complaint, used, "pip install" in output) == ("", wanted, True)
    complaint, _, used = make({}, "PYTHON=python3")
    assert "is needed" in complaint and used == "mine"
