"""Each general rule as a statement that holds on a playable layout."""

from punchboard._core.words import listed
from punchboard._model.rules import Rule
from punchboard._model.selectors import ALL, in_words


def statement(rule: Rule) -> str:
    if rule.means:
        return rule.means
    subject, other, sources = map(in_words, (rule.subject, rule.other, rule.sources))
    via = f" by {listed(rule.via, 'or')}" if rule.via else ""
    limit = "" if rule.bounds.most is None else f" at a cost of at most {rule.bounds.most:g}"
    match rule.kind:
        case "count":
            return f"the number of {_plural(rule)} is {rule.bounds}"
        case "connected":
            cells = "pieces" if rule.subject == (ALL,) else f"{subject} cells"
            return f"all {cells} form one region{via}"
        case "apart":
            return f"the distance from {subject} to {other} is {rule.bounds}"
        case "adjacent":
            return f"every {subject} has {rule.bounds} {other} beside it"
        case "match":
            rim = f", and only {listed(rule.rim, 'or')} faces no piece" if rule.rim else ""
            return f"touching {_plural(rule)} have edges that fit{rim}"
        case "fair":
            gap = f"differs by at most {rule.gap:g}" if rule.gap else "is the same"
            return f"{fair_measure(rule)}{via} {gap} from each {subject}"
        case "outrun":
            return f"a runner from every {sources} reaches {other}{via} ahead of {subject}"
    return f"every {subject} can be reached from every {sources}{via}{limit}"


def fair_measure(rule: Rule) -> str:
    other = in_words(rule.other)
    if rule.bounds.most is None:
        return f"the cost to the nearest {other}"
    amount = f"the total {rule.summed}" if rule.summed else "the number"
    return f"{amount} of {other} within a cost of {rule.bounds.most:g}"


def _plural(rule: Rule) -> str:
    return "pieces" if rule.subject == (ALL,) else in_words(rule.subject)
