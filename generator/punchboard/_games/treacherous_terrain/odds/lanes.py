"""Many chances side by side in one integer, so that one operation works on them all.

Python's own loops would be several times slower. Each chance is a whole number of `1 / certain`,
and the top bit of its lane stays clear so that a subtraction borrows nothing from the next.
"""

from collections.abc import Iterable, Sequence
from struct import Struct


class Lanes:
    def __init__(self, count: int, certain: int, heaviest_sum: int, rounds_up: bool) -> None:
        self.count = count
        self.certain = certain
        self.size = max(certain.bit_length(), heaviest_sum.bit_length()) // 8 + 1  # In bytes.
        self.bits = 8 * self.size
        self._rounds_up = rounds_up
        self._guards = self.pack([1 << self.bits - 1] * count)
        self._even = self.mask(range(0, count, 2))
        self._even_ones = self._guards >> self.bits - 1 & self._even
        self._fourths = self.mask(range(0, count, 4))
        self._pairs = self._fourths | self._fourths << self.bits

    def pack(self, chances: Iterable[int]) -> int:
        joined = b"".join([chance.to_bytes(self.size, "little") for chance in chances])
        return int.from_bytes(joined, "little")

    def mask(self, lanes: Iterable[int]) -> int:
        return sum((1 << self.bits) - 1 << lane * self.bits for lane in lanes)

    def lane(self, packed: int, lane: int) -> int:
        return packed >> lane * self.bits & (1 << self.bits) - 1

    def best(self, these: Iterable[int], those: Iterable[int]) -> list[int]:
        """The higher chance in each lane, for each pair."""
        guards, shift = self._guards, self.bits - 1
        found = []
        for this, that in zip(these, those, strict=True):
            if not that or this == that:
                found.append(this)
            elif not this:
                found.append(that)
            else:
                leads = (this | guards) - that
                is_ahead = leads & guards
                if is_ahead == guards:
                    found.append(this)
                else:
                    found.append(that + (leads & is_ahead - (is_ahead >> shift)))
        return found

    def mean(self, packed: Sequence[int], weights: Sequence[int]) -> int:
        """Rounded the same way every time, so that a bound stays a bound.

        Odd and even lanes are summed apart, which gives each sum the room of two lanes.
        """
        by_weight: dict[int, list[int]] = {}
        for each, weight in zip(packed, weights, strict=True):
            by_weight.setdefault(weight, []).append(each)
        whole = even = 0
        for weight, group in by_weight.items():
            whole += sum(group) * weight
            even += sum([each & self._even for each in group]) * weight
        if not whole:
            return 0
        total = sum(weights)
        odd = whole - even >> self.bits
        return self._divided(even, total) | self._divided(odd, total) << self.bits

    def _divided(self, sums: int, total: int) -> int:
        """The sums lie in every second lane.

        Multiplying by a long enough reciprocal divides exactly. A product needs four lanes.
        """
        if self._rounds_up:
            sums += self._even_ones * (total - 1)
        shift = self.bits - 1 + 2 * total.bit_length()
        reciprocal = (1 << shift) // total + 1
        quotients = 0
        for offset in (0, 2 * self.bits):
            products = (sums >> offset & self._pairs) * reciprocal
            quotients |= (products >> shift & self._fourths) << offset
        return quotients

    def transposed(self, rows: Sequence[int], blocks: int) -> list[int]:
        """Each row has so many blocks of lanes. They change places as in a matrix."""
        if not any(rows):
            return [0] * blocks
        block_size = self.count * self.size // len(rows)
        split = Struct(f"{block_size}s" * blocks).unpack
        parts = [split(row.to_bytes(block_size * blocks, "little")) for row in rows]
        return [int.from_bytes(b"".join(column), "little") for column in zip(*parts, strict=True)]
