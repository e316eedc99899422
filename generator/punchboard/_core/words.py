"""Phrases for messages: suggestions, lists, plurals and ordinals."""

import difflib
import re
from collections.abc import Iterable, Sequence

_MOST_CHOICES_LISTED = 16
_LONGEST_QUOTE = 60
_ALMOST_SPELLED = 0.8
_MOST_NAMED = 12
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def nearest(word: str, choices: Iterable[str], likeness: float = 0.5) -> str | None:
    """The choice most like `word`, whatever its case, if any is alike enough."""
    by_folded = {choice.casefold(): choice for choice in choices}
    folded = word.casefold()[:_LONGEST_QUOTE]
    # Swapped letters leave little in common in a short word, so look for them first.
    swapped = [choice for choice in by_folded if sorted(choice) == sorted(folded)]
    matches = difflib.get_close_matches(folded, swapped, n=1, cutoff=0)
    matches = matches or difflib.get_close_matches(folded, by_folded, n=1, cutoff=likeness)
    return by_folded[matches[0]] if matches else None


def unknown(what: str, word: str, choices: Iterable[str], place: str = "") -> str:
    """Say that `word` is not a valid `what`, with the nearest word that is."""
    known = list(dict.fromkeys(choices))
    message = not_known(what, word, place)
    if suggestions := _likeliest(word, known):
        return f"{message}; {did_you_mean(*suggestions)}"
    if not known:
        return f"{message}; there are none to choose from"
    if len(known) <= _MOST_CHOICES_LISTED:
        return f"{message}; use {listed(known, 'or')}"
    return f"{message}; the nearest is {quoted(nearest(word, known, likeness=0) or known[0])}"


def not_known(what: str, word: str, place: str = "") -> str:
    return f"unknown {what} {quoted(word)}" + (f" {place}" if place else "")


def did_you_mean(*suggestions: str) -> str:
    return f"did you mean {listed(map(quoted, suggestions), 'or')}?"


def _likeliest(word: str, choices: Sequence[str]) -> list[str]:
    """The nearest, or all of its family if `word` does not tell them apart, as `hex` does not."""
    suggestion = nearest(word, choices)
    if suggestion is None:
        return []
    head, hyphen, _ = suggestion.partition("-")
    typed = word.strip().casefold()
    names_only_the_family = hyphen and typed.startswith(head.casefold()) and typed.isalpha()
    is_short_list = len(choices) <= _MOST_CHOICES_LISTED
    if names_only_the_family and is_short_list and not nearest(word, [suggestion], _ALMOST_SPELLED):
        return [choice for choice in choices if choice.startswith(head + hyphen)]
    return [suggestion]


def quoted(text: str) -> str:
    if len(text) > _LONGEST_QUOTE:
        text = text[:_LONGEST_QUOTE] + "..."
    return f"'{text}'"


def listed(things: Iterable[object], conjunction: str = "and") -> str:
    words = [str(thing) for thing in things]
    if len(words) <= 1:
        return "".join(words)
    return f"{', '.join(words[:-1])} {conjunction} {words[-1]}"


def some(things: Sequence[object]) -> str:
    """A list for a message, cut short on a large map."""
    if len(things) <= _MOST_NAMED:
        return listed(things)
    return listed([*things[: _MOST_NAMED - 1], f"{len(things) - _MOST_NAMED + 1:,} more"])


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def ordinal(number: int) -> str:
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    if number % 100 in (11, 12, 13):
        return f"{number}th"
    return f"{number}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th') }"


def sentence(text: str) -> str:
    """A message with a capital and a full stop."""
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def printable(text: str) -> str:
    """One line that is safe for a terminal: control characters are spelled out."""
    return _CONTROL_CHARACTERS.sub(lambda match: repr(match.group())[1:-1], text)


def item_name(component: str, item: str) -> str:
    """As `--only` takes it. A component without items is its own item."""
    return component if item == component else f"{component}/{item}"


def field_name(heading: str) -> str:
    """The name that templates use for a column: `Move Cost` becomes `move_cost`."""
    return re.sub(r"[\s\-]+", "_", heading.strip()).lower()
