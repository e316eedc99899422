"""Pictures of verdicts, in each file format."""

from collections.abc import Callable, Mapping, Sequence

from punchboard._compose.verdict_picture import stacked, verdict_picture
from punchboard._model.verdict import Judgement

_DOTS_PER_INCH = 150


def _as_svg(judgements: Sequence[Judgement]) -> bytes:
    from punchboard._render.svg import render_svg

    return render_svg(stacked([verdict_picture(each) for each in judgements]))


def _as_png(judgements: Sequence[Judgement]) -> bytes:
    from punchboard._render.png import render_png

    return render_png(stacked([verdict_picture(each) for each in judgements]), _DOTS_PER_INCH)


def _as_pdf(judgements: Sequence[Judgement]) -> bytes:
    from punchboard._render.pdf.document import PdfInfo, render_pdf

    pages = [verdict_picture(each) for each in judgements]
    return render_pdf(pages, PdfInfo(title=judgements[0].layout.title))


PICTURE_FORMATS: Mapping[str, Callable[[Sequence[Judgement]], bytes]] = {
    ".svg": _as_svg,
    ".png": _as_png,
    ".pdf": _as_pdf,
}
