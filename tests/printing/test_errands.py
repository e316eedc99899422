"""A call made in a second process."""

import os
import subprocess
import sys

import psutil
import pytest

from punchboard._core import errands
from punchboard._core.errands import errand

CHECKS = """
import os, psutil
from punchboard._core import errands
errands.usable_cores = lambda: 2
assert errands._can_fork()
with errands.errand("os", "getppid") as result:
    assert result() == os.getpid()
with errands.errand("math", "sqrt", -1) as result:
    assert result() is None
with errands.errand("time", "sleep", 600):
    assert len(psutil.Process().children()) == 1
assert psutil.Process().children() == []
print("once")
"""


@pytest.fixture
def spawning(monkeypatch):
    monkeypatch.setattr(errands, "_can_fork", lambda: False)
    monkeypatch.setattr(errands, "usable_cores", lambda: 2)


def test_it_runs_elsewhere_and_imports_nothing_from_the_working_folder(spawning, write):
    write("pickle.py", "raise SystemExit")
    with errand("os", "getpid") as result:
        assert result() not in (None, os.getpid())


def test_a_failure_leaves_the_work_to_the_caller(spawning, monkeypatch):
    with errand("math", "sqrt", -1) as result:
        assert result() is None
    monkeypatch.setattr(sys, "executable", "no-such-python")
    with errand("math", "sqrt", 4) as result:
        assert result() is None


def test_another_copy_of_punchboard_does_none_of_the_work(spawning, monkeypatch):
    monkeypatch.setattr(errands, "__file__", "elsewhere/errands.py")
    with errand("math", "sqrt", 4) as result:
        assert result() is None


def test_it_ends_when_the_caller_gives_up(spawning):
    before = set(psutil.Process().children())
    with pytest.raises(KeyboardInterrupt), errand("time", "sleep", 600):
        assert set(psutil.Process().children()) - before
        raise KeyboardInterrupt
    assert not set(psutil.Process().children()) - before


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")
def test_the_same_holds_for_a_fork():
    ran = subprocess.run([sys.executable, "-c", CHECKS], capture_output=True, encoding="utf-8")
    assert (ran.stdout, ran.stderr) == ("once\n", "")
