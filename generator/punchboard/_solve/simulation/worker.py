"""What a worker does. A batch carries all that it needs, so that any executor can run it."""

import pickle
import threading
import time

from punchboard._core.frozen import frozen
from punchboard._model.simulator import Simulator
from punchboard._model.tally import Tally
from punchboard._solve.ruleset import ruleset_for
from punchboard._solve.simulation.playing import play_games


@frozen
class Batch:
    pickled_layout: bytes  # A worker unpacks it only when it differs from the last.
    bots: str
    seed: int
    numbers: range


class _Workbench(threading.local):
    """A simulator's tables are slow to build, and are not safe to share between threads."""

    pickled_layout = b""
    simulator: Simulator

    def simulator_for(self, pickled_layout: bytes) -> Simulator:
        if pickled_layout != self.pickled_layout:
            layout = pickle.loads(pickled_layout)
            make_simulator = ruleset_for(layout.game).simulator
            assert make_simulator is not None
            self.simulator = make_simulator(layout)
            self.pickled_layout = pickled_layout
        return self.simulator


_WORKBENCH = _Workbench()


def play_batch(batch: Batch) -> tuple[Tally, float]:
    """The tally, and the seconds that it took."""
    simulator = _WORKBENCH.simulator_for(batch.pickled_layout)
    bot = next(each for each in simulator.bots if each.name == batch.bots)
    started = time.perf_counter()
    tally = play_games(bot, batch.seed, batch.numbers)
    return tally, time.perf_counter() - started
