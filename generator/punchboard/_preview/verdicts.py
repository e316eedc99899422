"""A layout's verdict as the page wants it. This runs in the judge's process."""

from dataclasses import field
from pathlib import Path

from punchboard._api.checking import check_one_layout
from punchboard._compose.verdict_picture import verdict_picture
from punchboard._core.diagnostics import Diagnostic, InputError
from punchboard._core.files import display_path
from punchboard._core.frozen import frozen
from punchboard._core.sources import Sources, noting
from punchboard._core.words import sentence
from punchboard._preview.sections import Record, picture_name
from punchboard._render.svg import render_svg


@frozen
class Ruling:
    """It has either a record or errors."""

    sources: Sources
    record: Record = field(default_factory=dict)
    pictures: dict[str, bytes] = field(default_factory=dict)
    errors: tuple[Diagnostic, ...] = ()


def rule_on(path: Path) -> Ruling:
    with noting() as sources:
        try:
            return _ruling(path, sources)
        except InputError as error:
            errors = tuple(each for each in error.diagnostics if each.severity == "error")
            return Ruling(sources, errors=errors)
        except Exception as fault:  # A plug-in can raise anything.
            return failed_ruling(path, repr(fault), sources)


def failed_ruling(path: Path, reason: str, sources: Sources) -> Ruling:
    message = f"judging this layout failed: {reason}"
    return Ruling(sources, errors=(Diagnostic(display_path(path), None, message),))


def _ruling(path: Path, sources: Sources) -> Ruling:
    report, judgement = check_one_layout(path)
    drawing = verdict_picture(judgement)
    svg = render_svg(drawing)
    name = picture_name(svg)
    record: Record = {
        "name": judgement.layout.name,
        "verdict": report.verdict,
        "summary": judgement.verdict.summary,
        "problems": [sentence(problem.message) for problem in report.problems],
        "picture": name,
        "size": list(drawing.size),
    }
    return Ruling(sources, record, {name: svg})
