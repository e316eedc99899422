"""The tutorial, followed step by step."""

import re
from pathlib import Path

from docs.manual import blocks_of, parse, words_of
from support.pdf import Pdf

PAGE = "docs/tutorial.md"


def file_of(block):
    return Path(re.findall(r"`([\w-]+\.(?:csv|yaml))`", block.lead)[-1])


def append(block):
    with file_of(block).open("a", encoding="utf-8") as file:
        file.write(block.text)


def edit(block):
    file, lines = file_of(block), block.text.splitlines(keepends=True)
    text = file.read_text(encoding="utf-8")
    for old, new in zip(lines[::2], lines[1::2], strict=True):
        assert (old[0], new[0], text.count(old[1:])) == ("-", "+", 1)
        text = text.replace(old[1:], new[1:])
    file.write_text(text, encoding="utf-8")


def output_of(block, run):
    _, *words = words_of(block.text)
    if words[0] == "preview":  # It would never end.
        assert Path(parse(*words)["game"]).is_file()
        return None
    result = run(*words)
    assert result.exit_code == 0, result.output
    return result.output.replace("\\", "/")


def follow(steps, run):
    unshown = None
    for block in steps:
        if block.language == "text":
            assert block.text == unshown
            unshown = None
            continue
        assert unshown is None, "the page leaves out what a command prints"
        if block.language == "sh":
            unshown = output_of(block, run)
        else:
            {"csv": append, "yaml": append, "diff": edit}[block.language](block)
    assert unshown is None


def test_the_tutorial_prints_what_it_shows(run):
    installing, *steps = blocks_of(PAGE)
    assert installing.text == "python3 run.py --version\nsource .venv/bin/activate\n"
    assert run("--version").exit_code == 0
    follow(steps, run)

    deck = Pdf(Path("output/tide-pool/tide-pool.pdf")).prose
    assert (deck.count("TIDE POOL"), deck.count("Look at a rival")) == (18, 1)

    changes = Pdf(Path("output/tide-pool/tide-pool-changes-1.pdf")).prose
    assert [changes.count(name) for name in ("Kelp", "Gull", "Crab")] == [1, 1, 0]
