"""Which groups a file can store once."""

from collections import Counter
from collections.abc import Iterable

from punchboard._model.drawing import Group, Node


def group_uses(nodes: Iterable[Node]) -> Counter[Group]:
    """How often each is used, if whatever holds it is stored once."""
    uses: Counter[Group] = Counter()
    waiting = list(nodes)
    while waiting:
        node = waiting.pop()
        if isinstance(node, Group):
            if node not in uses:
                waiting += node.children
            uses[node] += 1
    return uses
