"""Seeded damage to each kind of file ends in a result or a located error, never a traceback."""

import random
import re

import pytest

from support.samples import EVERY_ELEMENT, GAME, LAYOUT, TABLE

SCRAPS = [
    *"[]{}:,;-#*&!|>?.@'\"\\\n\r\t\0éש火\u0301\ufeff",
    *("", "", "0", "-1", "0.001", "4999", "1e999", "nan", "[]", "{}", "~", "{{", "a/b"),
]


def mutated(source, rng):
    parts = re.split(r"(\W)", source)
    words = [index for index, part in enumerate(parts) if part.isalnum()]
    for _ in range(rng.randint(1, 3)):
        # Damage to a word is likelier to get past the parser, and so to try what lies behind it.
        index = rng.choice(words) if rng.random() < 0.6 else rng.randrange(len(parts))
        parts[index] = rng.choice(SCRAPS) if rng.random() < 0.6 else parts[rng.choice(words)]
    return "".join(parts)


@pytest.mark.parametrize(
    ("command", "name", "source"),
    [
        ("build", "a.yaml", GAME),
        ("build", "a.yaml", EVERY_ELEMENT),
        ("build", "a.csv", TABLE),
        ("check", "a.yaml", LAYOUT),
    ],
    ids=["game", "elements", "table", "layout"],
)
def test_mutated_files_never_give_a_traceback(run, write, command, name, source):
    assert run(command, write(name, source)).stderr == ""
    statuses = set()
    for seed in range(300):
        result = run(command, write(name, mutated(source, random.Random(seed))))
        statuses.add(result.exit_code)
        if result.exit_code == 2:
            assert re.match(rf"{name}:\d+: ", result.stderr), result.stderr
    assert {0, 2} <= statuses <= {0, 1, 2}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_table_with_damaged_bytes_never_gives_a_traceback(run, write, encoding):
    statuses = set()
    for seed in range(60):
        rng, data = random.Random(seed), bytearray(TABLE.encode(encoding))
        start = rng.randrange(len(data))
        data[start : start + rng.randint(0, 3)] = rng.randbytes(rng.randint(0, 3))
        statuses.add(run("build", write("a.csv", bytes(data))).exit_code)
    assert statuses == {0, 2}
