"""Private frozen data behaves as a frozen dataclass would."""

import pickle
from dataclasses import dataclass, field, replace

import pytest

from punchboard._core.frozen import frozen


@frozen(slots=True)
class Spot:
    row: int
    column: int = 0
    note: str = field(default="", compare=False)


@frozen
class Twin:
    row: int
    column: int = 0


def test_it_compares_and_hashes_by_its_class_and_its_compared_fields():
    assert {Spot(1, 2, "a"), Spot(1, 2, "b"), Spot(1, 3)} == {Spot(1, 2), Spot(1, 3)}
    assert Spot(1, 2) != Twin(1, 2) != (1, 2)
    assert hash(Spot(1, 2)) == hash((1, 2))


def test_it_is_shown_replaced_and_pickled():
    moved = pickle.loads(pickle.dumps(replace(Spot(1, note="a"), column=5)))
    assert repr(moved) == "Spot(row=1, column=5, note='a')"


@pytest.mark.parametrize("decorator", [frozen, lambda **options: dataclass(frozen=True, **options)])
def test_a_class_may_keep_its_identity_or_its_own_hash(decorator):
    @decorator(eq=False)
    class Unique:
        name: str

    @decorator(kw_only=True)
    class Quick:
        name: str

        def __hash__(self):
            return 7

    assert Unique("a") != Unique("a")
    assert (hash(Quick(name="a")), Quick(name="a")) == (7, Quick(name="a"))
