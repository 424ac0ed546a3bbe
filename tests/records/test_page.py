import re
from html.parser import HTMLParser

import pytest
from msgspec.structs import replace

from tests.games import CASES, case_record
from tests.records.helpers import game
from tests.words import en, ru
from zhopa.bots.arena import play_game
from zhopa.records.record import Player
from zhopa.records.replay import replay
from zhopa.rules.ruleset import Rules
from zhopa.solo.history.report import report
from zhopa.storage.disk import read_record
from zhopa.storage.exchange import export
from zhopa.text.catalogue import Problem


class Parsed(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, *dict(attrs)))

    def handle_data(self, data):
        self.texts.append(data)


def named(record, *names):
    return replace(record, players=tuple(map(Player, names)))


@pytest.mark.parametrize("mode", ["classic", "team"])
def test_names_stay_text(mode):
    names = ["<script>alert(1)</script>", '"><img src=x>', "' onload='x\" onload=\"x", "{$a}&lt;"]
    hostile = Parsed(report(ru, named(game(2, mode), *names)))
    assert hostile.tags == Parsed(report(ru, named(game(2, mode), *"abcd"))).tags
    assert set(names) <= set(hostile.texts)


def test_namesakes_and_long_names():
    texts = Parsed(report(ru, named(game(1), "Оля", "Оля", "я" * 200, "\x00"))).texts
    assert {"Оля (1)", "Оля (2)", "я" * 40 + "…", "Игрок"} <= set(texts)


def test_the_page_needs_nothing_else_and_shows_every_counted_card():
    html = report(ru, game(1))
    assert not {"src", "href", "script", "link"} & {w for tag in Parsed(html).tags for w in tag}
    assert "url(" not in html
    counts = [count for result in replay(game(1)).results for count in result.counts if count]
    assert html.count('class="card') == sum(count.hand.bit_count() for count in counts)
    assert html.count("<rect") == len(counts)
    assert html.count('<g class="letter">') == 3


def test_a_phone_draws_no_suit_as_an_emoji_and_shrinks_no_figure():
    html = report(ru, game(1))
    assert not re.search("[♠♥♦♣](?!\ufe0e)", html)
    assert "viewBox" not in html


def test_the_page_is_in_the_players_language():
    for name, case in CASES.items():
        if case["expect"].get("finished"):
            assert "Victory" in report(en, case_record(name))


def test_an_export_overwrites_nothing(tmp_path):
    path = tmp_path / "a.json"
    assert export(ru, game(1), path) == export(ru, game(1), path) == path
    assert read_record(export(ru, game(2), path)) == game(2)
    assert read_record(path) == game(1)
    with pytest.raises(Problem, match="could not be written: the folder is missing"):
        export(ru, game(1), path / "b.html")


def test_an_export_has_the_permissions_of_any_new_file(tmp_path):
    (usual := tmp_path / "usual").touch()
    assert export(ru, game(1), tmp_path / "a.html").stat().st_mode == usual.stat().st_mode


def test_the_page_tells_of_its_own_rules_word_and_six_seats():
    rules = Rules(limit=108, exact=False, cover="9")
    record = replace(play_game(["easy"] * 6, "classic", 1, 0, rules).record, word="ОСЁЛ")
    html = report(ru, record)
    text = "".join(Parsed(html).texts)
    assert "Покрывать нужно девятку" in text and "Золотой — ровно 107 (остаётся 53)." in text
    assert "буква Л, выбывает" in text and "ЖОПА" not in text
    assert ".side5 {" in html and 'class="name side5"' in html
    assert "<ul" not in report(ru, game(1))


def test_the_word_stays_text():
    hostile, usual = (report(ru, replace(game(1), word=word)) for word in ("<b>&", "ОСЁЛ"))
    assert Parsed(hostile).tags == Parsed(usual).tags
