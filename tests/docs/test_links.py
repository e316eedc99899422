"""The manual's links lead somewhere, and every page and picture is led to."""

import re

import pytest

from docs.manual import PAGES, ROOT, prose_of


def links_of(page):
    """Each link within the project, as its file and its anchor."""
    path = ROOT / page
    for target in re.findall(r'(?:\]\(|src=")(?!https:)([^)"]+)', prose_of(page)):
        file, _, anchor = target.partition("#")
        yield (path.parent / file).resolve() if file else path.resolve(), anchor


def anchors_of(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    links = list(links_of(page))
    assert [file for file, _ in links if not file.is_file()] == []
    assert [(file, at) for file, at in links if at and anchors_of(file).count(at) != 1] == []


def test_the_index_has_every_page():
    listed = {file.name for file, _ in links_of("docs/README.md")}
    assert listed == {page.name for page in ROOT.glob("docs/*.md")} - {"README.md"}


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _ in links_of(page)}
    pictures = [*ROOT.glob("docs/**/*.png"), *ROOT.glob("docs/**/*.jpg")]
    assert [picture for picture in pictures if picture.resolve() not in shown] == []
