import hashlib
import re
from pathlib import Path

import pytest
from PIL import Image


def game(color="red", name="Elf"):
    front = [{"rect": "full", "fill": color}, {"icon": "sun", "box": [2, 2, 6, 6]}]
    return {"Épées #1": {"size": 10, "items": [{"name": name}], "front": front}}


def addresses(saved):
    return [saved.pieces[0].sheet[key] for key in ("FaceURL", "BackURL")]


def test_the_saved_object_comes_first_with_a_thumbnail_and_the_credits(export):
    saved = export(game())
    first, thumbnail, *images = saved.result.files
    assert list(Path("out").glob("*.json")) == [first]
    assert thumbnail == first.with_suffix(".png")
    assert {saved.file(address) for address in addresses(saved)} == set(images)
    for path in (thumbnail, *images):
        with Image.open(path) as image:
            assert image.mode == "RGB"
            assert "game-icons.net" in image.info["Copyright"]
    assert "game-icons.net" in saved.data["Note"]
    assert "Saves/Saved Objects" in saved.result.advice


def test_images_are_named_by_their_bytes_and_old_ones_stay(export):
    red = {path: path.read_bytes() for path in export(game()).result.files}
    assert red == {path: path.read_bytes() for path in export(game()).result.files}
    blue = export(game("blue")).result.files[2:]
    assert len(set(blue) - set(red)) == 1
    for path in (*list(red)[2:], *blue):
        assert hashlib.sha256(path.read_bytes()).hexdigest().startswith(path.stem.split("_")[1])


def test_local_addresses_are_whole_paths_that_others_cannot_see(export):
    saved = export(game())
    address = saved.pieces[0].sheet["FaceURL"]
    assert address == "file:///" + saved.file(address).resolve().as_posix().lstrip("/")
    assert "Other players cannot see" in saved.result.advice


@pytest.mark.parametrize(
    "typed", ["https://example.com/my game", " HTTPS://example.com/my%20game/"]
)
def test_hosted_addresses_are_in_the_hosts_folder(export, typed):
    saved = export(game(), host=typed)
    for address in addresses(saved):
        assert re.fullmatch(r"https://example.com/my%20game/%C3%A9p%C3%A9es-1_\w+\.png", address)
        assert saved.file(address).is_file()
    assert "at https://example.com/my%20game/" in saved.result.advice


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("example.com/game", "no web address"),
        ("C:\\images", "no web address"),
        ("https://", "no web address"),
        ("https://example.com:port/", "no web address"),
        ("https://example.com/folder?id=1", "cannot follow ?"),
        ("https://me:word@example.com/", "every player would see"),
    ],
)
def test_a_bad_host_is_refused(refusal, typed, words):
    message = refusal(game(), host=typed)
    assert message.startswith("--host: ")
    assert words in message
    assert not Path("out").exists()


def test_markup_in_a_name_stays_text(export):
    typed = '[b]Big[/b] [ff0000]"Elf" {en} <i>'
    (card,) = export(game(name=typed)).pieces
    assert card.name.replace("\N{ZERO WIDTH SPACE}", "") == card.item == typed
    assert not re.search(r"\[/?\w+\]|\{\w+\}", card.name)


def test_control_characters_and_bare_percent_signs_are_not_passed_on(export):
    (card,) = export(game(name="a\0b\a"), host="https://example.com/100%").pieces
    assert card.name.isprintable()
    assert card.sheet["FaceURL"].startswith("https://example.com/100%25/")


def test_a_bare_table_with_twin_names(export, write):
    write("cards.csv", "name,text\nElf,Quick\nElf,Slow\n")
    first, second = export("cards.csv").pieces
    assert first.name == second.name == "Elf"
    assert first.front.tobytes() != second.front.tobytes()
