"""Which groups a file can store once."""

from collections.abc import Iterable

from punchboard._model.drawing import Group, Node


def repeated_groups(nodes: Iterable[Node]) -> set[Group]:
    """Those that are used twice, even once whatever holds them is stored only once.

    A group that only places another is shorter than a reference to it, and never counts.
    """
    seen: set[Group] = set()
    repeated: set[Group] = set()
    waiting = [node for node in nodes if isinstance(node, Group)]
    while waiting:
        group = waiting.pop()
        children = group.children
        if len(children) == 1 and isinstance(children[0], Group) and group.opacity == 1:
            waiting.append(children[0])
        elif group in seen:
            repeated.add(group)
        else:
            seen.add(group)
            waiting += [node for node in children if isinstance(node, Group)]
    return repeated
