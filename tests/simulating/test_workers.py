"""Whoever plays the games, the result is the same, and a run can be stopped."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

import punchboard
from support.frog import FROG, MODULE

GAMES = 700
ANNOUNCING = MODULE.replace(
    "    def play(chance, story):\n",
    "    if __import__('multiprocessing').parent_process():\n"
    "        print('playing', flush=True)\n\n"
    "    def play(chance, story):\n",
)
on_posix = pytest.mark.skipif(os.name != "posix", reason="it sends signals to a process group")


@pytest.fixture(autouse=True)
def pond(install, write):
    install()
    write("pond.yaml", f"game: .\nmap: o o o S\n{FROG}")


def simulated(**options):
    return punchboard.simulate("pond.yaml", games=GAMES, seed=3, log="lost", **options)


@pytest.mark.parametrize("jobs", [None, 2, 3])
def test_the_result_does_not_depend_on_the_jobs(jobs):
    assert str(simulated(jobs=jobs)) == str(simulated(jobs=1))
    assert multiprocessing.active_children() == []


def test_workers_need_no_fork():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as executor:
        assert simulated(executor=executor) == simulated(jobs=1)


class CountingThreads(ThreadPoolExecutor):
    def __init__(self):
        super().__init__(2)
        self.futures = []
        self.most_in_hand = 0

    def submit(self, *task):
        self.futures.append(super().submit(*task))
        self.most_in_hand = max(self.most_in_hand, sum(not each.done() for each in self.futures))
        return self.futures[-1]


def test_a_callers_executor_gets_a_few_batches_at_a_time_and_stays_open():
    with CountingThreads() as executor:
        assert simulated(executor=executor, jobs=2) == simulated(jobs=1)
        assert len(executor.futures) > 4 >= executor.most_in_hand
        assert executor.submit(threading.get_ident).result() != threading.get_ident()


@pytest.mark.parametrize("jobs", [1, 2])
def test_progress_rises_to_the_end(jobs):
    shares = []
    simulated(jobs=jobs, progress=shares.append)
    assert len(shares) > 3
    assert (shares, shares[-1]) == (sorted(shares), 1)


def test_a_worker_that_dies_is_reported(install, run):
    install(MODULE.replace("roll = chance.roll()", "__import__('os')._exit(9)"))
    result = run("simulate", "pond.yaml", "--jobs", 2)
    assert (result.exit_code, "a worker process ended" in result.stderr) == (2, True)


def started(*options):
    words = ["simulate", "pond.yaml", "--report", "r.html", *options]
    return subprocess.Popen(
        [sys.executable, "-m", "punchboard", *words],
        env={**os.environ, "PYTHONPATH": "site"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )


def endless_run(install):
    """Its output stays open for as long as any worker lives."""
    install(ANNOUNCING)
    process = started("--games", "1000000000", "--jobs", "2")
    assert b"playing" in process.stdout.readline()
    return process


@on_posix
def test_ctrl_c_ends_every_worker_quietly(install):
    with endless_run(install) as process:
        os.killpg(process.pid, signal.SIGINT)
        _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors, Path("r.html").exists()) == (130, b"", False)


@on_posix
def test_a_closed_pipe_does_not_cost_the_report():
    with started("--games", "5", "--jobs", "1") as process:
        process.stdout.close()
        errors = process.stderr.read()
    assert (process.returncode, errors, Path("r.html").exists()) == (141, b"", True)


@on_posix
def test_workers_do_not_outlive_a_parent_that_is_killed(install):
    with endless_run(install) as process:
        process.kill()
        _, errors = process.communicate(timeout=60)
    assert b"Traceback" not in errors
