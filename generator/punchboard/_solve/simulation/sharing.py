"""Games dealt out in batches, a few at a time, so that memory stays flat and a stop is quick."""

import pickle
import time
from collections.abc import Generator, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from punchboard._core.progress import Progress
from punchboard._model.layout import Layout
from punchboard._model.simulator import Bot
from punchboard._model.tally import Tally
from punchboard._solve.simulation.playing import play_games
from punchboard._solve.simulation.worker import Batch, play_batch

_SECONDS_PER_BATCH = 0.15
_FIRST_BATCH = 2
_MOST_GROWTH = 4
_BATCHES_PER_WORKER = 2  # One to play, and one in waiting.
_SECONDS_PER_WAIT = 0.2  # On Windows, Ctrl-C does not end a wait.


class Crew(NamedTuple):
    """Without an executor, the caller plays every game itself."""

    executor: Executor | None
    workers: int


def tally_games(
    layout: Layout, bot: Bot, seed: int, games: int, crew: Crew, progress: Progress
) -> Tally:
    dealer = _Dealer(games, crew.workers)
    if crew.executor is None:
        parts = _played_here(bot, seed, dealer)
    else:
        parts = _played_by(crew.executor, pickle.dumps(layout), bot, seed, dealer)
    tally = Tally()
    with closing(parts):
        for part in parts:
            tally.add(part)
            progress.reach(tally.games / games)
    return tally


class _Dealer:
    """Sizes batches by the clock, which is safe as no result depends on how games are batched."""

    def __init__(self, games: int, workers: int) -> None:
        self.most_in_hand = workers * _BATCHES_PER_WORKER
        self._games = games
        self._size = _FIRST_BATCH

    def batches(self) -> Iterator[range]:
        dealt = 0
        while dealt < self._games:
            # Smaller towards the end, so that no worker is left to finish alone.
            size = min(self._size, max(1, (self._games - dealt) // self.most_in_hand))
            yield range(dealt + 1, dealt + size + 1)
            dealt += size

    def learn(self, games: int, seconds: float) -> None:
        fitting = int(games * _SECONDS_PER_BATCH / max(seconds, 1e-6))
        self._size = max(1, min(fitting, self._size * _MOST_GROWTH))


def _played_here(bot: Bot, seed: int, dealer: _Dealer) -> Generator[Tally, None, None]:
    for numbers in dealer.batches():
        started = time.perf_counter()
        tally = play_games(bot, seed, numbers)
        dealer.learn(tally.games, time.perf_counter() - started)
        yield tally


def _played_by(
    executor: Executor, pickled_layout: bytes, bot: Bot, seed: int, dealer: _Dealer
) -> Generator[Tally, None, None]:
    batches = (Batch(pickled_layout, bot.name, seed, numbers) for numbers in dealer.batches())
    pending: set[Future[tuple[Tally, float]]] = set()
    try:
        while True:
            for batch in islice(batches, dealer.most_in_hand - len(pending)):
                pending.add(executor.submit(play_batch, batch))
            if not pending:
                return
            done, pending = wait(pending, _SECONDS_PER_WAIT, FIRST_COMPLETED)
            for future in done:
                tally, seconds = future.result()
                dealer.learn(tally.games, seconds)
                yield tally
    finally:
        for future in pending:
            future.cancel()
