import json

import pytest

import punchboard
from support.tabletop import SavedObject


@pytest.fixture
def export(write):
    """Export a game, given as its components or by name, and read it back."""

    def export_game(game, setup=None, layout=None, **options):
        if not isinstance(game, str):
            source = {"components": game, **({"setup": setup} if setup else {})}
            game = str(write("game.yaml", json.dumps(source, indent=1)))
        if isinstance(layout, dict):
            layout = write("layout.yaml", json.dumps({"game": game, **layout}, indent=1))
        result = punchboard.build(game, "out", format="tts", layout=layout, **options)
        assert not result.warnings
        saved = SavedObject(result.files[0])
        saved.result = result
        return saved

    return export_game


@pytest.fixture
def refusal(export):
    """The errors of an export that must fail."""

    def errors(*arguments, **options):
        with pytest.raises(punchboard.InputError) as caught:
            export(*arguments, **options)
        return str(caught.value)

    return errors
