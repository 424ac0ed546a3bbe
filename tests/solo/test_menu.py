import pytest

from tests.words import en, ru
from zhopa.rules.ruleset import Rules
from zhopa.solo.menu import quick_caption
from zhopa.solo.settings import Settings

LEVELS = ("hard", "easy", "hard", "easy", "easy")


@pytest.mark.parametrize(
    ("settings", "english", "russian"),
    [
        ({}, "classic against 3 normal bots, 6 min", "классика против 3 любителей, 6 мин"),
        (
            {"mode": "team"},
            "two on two against 2 hard bots, 3 min",
            "двое на двое против 2 мастеров",
        ),
        ({"mode": "blitz", "seats": 2}, "blitz against a hard bot, 6 min", "блиц против мастера"),
        (
            {"seats": 6, "rules": Rules(limit=51)},
            "classic against 5 different bots, one letter",
            "5",
        ),
    ],
)
def test_the_quick_games_caption_names_the_mode_and_the_rivals(settings, english, russian):
    caption = quick_caption(Settings(**settings | ({"levels": LEVELS} if settings else {})))
    assert en(caption) == english and russian in ru(caption)
