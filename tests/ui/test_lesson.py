from itertools import pairwise

import pytest

from tests.ui.screens import everywhere
from zhopa.rules.cards import CARDS
from zhopa.rules.presets import PRESETS
from zhopa.solo.game import GameSession
from zhopa.solo.lesson import FAREWELL, LINES, PUPIL_SEAT, TEACHER_SEAT
from zhopa.system.files import user_folder
from zhopa.ui.language import tr
from zhopa.ui.screens.menu import Menu
from zhopa.ui.table import speech
from zhopa.ui.table.solo import SoloTable

LETTERS_A_SECOND = 17  # the usual pace of subtitles
SECONDS_TO_ACT = 1


def lesson_table(app):
    return app.router.screen("lesson")


def steps(game):
    """Yields each step once it has been up for a moment. The caller is to do it."""
    lesson = game.top.session
    game.press("enter")
    while lesson.speech is not FAREWELL:
        game.until(lambda: lesson.line, step=0.25)
        game.wait(SECONDS_TO_ACT, 0.25)
        step = lesson.line
        yield step
        assert lesson.line is not step
    game.wait(SECONDS_TO_ACT, 0.25)


def reach(start, line, **settings):
    game = start(lesson_table, animation="none", **settings)
    for step in steps(game):
        if step.name == line:
            return game
        game.press("enter")
    assert line is None
    return game


def moves(game):
    return game.app.screens[1].session.link.record().rounds[-1].moves.split()


def plain(text):
    return " ".join(text.split())


@everywhere
def test_by_mouse_from_the_menu_to_a_real_game(start, language, size, monkeypatch):
    game = start(None, size, language=language, card_size="large", animation="none")
    game.click("learn")
    lesson, seen, papers, draw = game.top, [], [], speech.draw_paper
    monkeypatch.setattr(
        speech, "draw_paper", lambda ui, rect: papers.append(rect) or draw(ui, rect)
    )
    for step in steps(game):
        seen.append(step)
        words = plain(game.words())
        assert plain(tr(step.text())) in words
        assert plain(tr("lesson-progress", number=lesson.session.dealt, count=4)) in words
        assert game.place("skip")
        covered = [spot.rect for spot in game.ui.spots]
        if step.move:
            covered += [sprite.pose.rect for sprite in lesson.board.spread.sprites()]
        assert lesson.layout.felt.contains(papers[-1])
        assert papers[-1].collidelist(covered) == -1
        game.click(step.move or "next")
    assert seen == list(LINES)
    game.click("next")
    assert [type(screen) for screen in game.app.screens] == [Menu, SoloTable]
    assert game.top.board.options.letters == 3


@pytest.mark.slow
@pytest.mark.parametrize("language", ["ru", "en"])
def test_by_enter_alone_in_about_three_minutes(start, language):
    game = start(lesson_table, language=language)
    read = [tr(f"lesson-{key}") for key in ("hello-title", "hello", "farewell-title", "farewell")]
    for step in steps(game):
        read.append(tr(step.text()))
        game.key("enter")
    seconds = game.app.input.now + len("".join(read)) / LETTERS_A_SECOND
    print(f"{language}: {seconds:.0f} s")
    assert 150 < seconds < 210
    game.press("enter")
    assert isinstance(game.top.session, GameSession)


def test_every_rule_is_met_by_doing_and_nothing_is_kept(start):
    game = reach(start, None)
    lesson = game.top
    log = [entry.event for entry in lesson.board.log.entries]
    told = " ".join(
        f"{'you' if e.seat == PUPIL_SEAT else 'she'}:{e.card or e.suit or e.kind}" for e in log
    )
    laid = [event for event in log if event.card]
    plain_ones = [
        (under.card, over.card)
        for under, over in pairwise(laid)
        if over.seat == PUPIL_SEAT and over.kind == "play" and over.card[0] != "Q"
    ]
    assert any(under[-1] == over[-1] for under, over in plain_ones), "by suit"
    assert any(under[:-1] == over[:-1] for under, over in plain_ones), "by rank"
    for rule, happened in {
        "drawing and passing": "you:draw you:pass",
        "taking a debt": "she:7C you:take",
        "answering a seven": "she:7H you:7S she:take",
        "giving a debt": "she:skip you:7D she:take",
        "the ace": "you:AS she:skip you:AD",
        "the eight": "you:8C you:again you:KC she:",
        "the last eight": "you:8S you:again you:draw you:10S you:win",
        "the queen and the order": "she:10H you:QD you:C she:JC",
        "going out on a queen": "you:QC you:win",
    }.items():
        assert happened in told, rule

    def counted(seat):
        counts = [row.counts[seat] for row in lesson.sheet]
        return [(count.before + count.added, count.fate) for count in counts]

    assert counted(PUPIL_SEAT) == [(101, "zeroed"), (0, "stands"), (0, "stands"), (-20, "stands")]
    assert counted(TEACHER_SEAT) == [
        (50, "stands"),
        (80, "stands"),
        (100, "halved"),
        (110, "letter"),
    ]

    game.click("menu")
    assert isinstance(game.top, Menu)
    assert "continue" not in game.ids
    assert {path.stem for path in user_folder().rglob("*") if path.is_file()} <= {"settings"}


def test_any_other_move_changes_nothing_and_a_legal_one_gets_a_nudge(start):
    game = start(lesson_table, animation="none", language="en")
    lesson, nudged = game.top, set()
    for step in steps(game):
        offer = lesson.turn.offer
        for move in [move for move in offer.legal if move != step.move]:
            game.click(move)
            assert "Granny asks you to" in game.words()
            assert (lesson.turn.offer, game.ui.focus) == (offer, step.move)
            nudged.add(move if move not in CARDS else "card")
        game.press("enter")
    assert nudged == {"card", "draw", "take", "order:S", "order:H", "order:D"}


def test_a_misfit_is_explained_as_at_any_table(start):
    game = reach(start, "suit", language="en")
    before = game.words().count("10♥")
    game.click("6S")
    assert game.words().count("10♥") == before + 1
    game.press("enter")
    assert moves(game) == ["9H"]


@pytest.mark.slow
@pytest.mark.parametrize("line", ["draw", "pass", "points", "take"])
def test_a_line_waits_even_with_automatic_moves(start, line):
    game = reach(start, line, auto_move=True)
    game.wait(60, step=1)
    assert game.top.session.line.name == line


def test_a_double_click_skips_no_line(start):
    game = reach(start, "points")
    for _ in range(2):
        game.click_at(game.place("next"))
        game.tick(0.2)
    assert game.top.session.line.name == "exactly-101"


@pytest.mark.parametrize("leave", [lambda g: g.press("escape"), lambda g: g.click("skip")])
@pytest.mark.parametrize("presses", [0, 1, 6])
def test_it_can_be_skipped(start, leave, presses):
    game = start(lesson_table, animation="none")
    for _ in range(presses):
        game.wait(3, step=1)
        game.press("enter")
    leave(game)
    assert isinstance(game.top, Menu)


@pytest.mark.parametrize(("opens", "closes"), [("pause", "resume"), ("scores", "close")])
def test_the_pause_and_the_scoreboard_hold_the_teacher_and_keep_the_place(start, opens, closes):
    game = reach(start, "suit")
    game.press("enter")
    game.click(opens)
    game.wait(5, step=1)
    assert moves(game) == ["9H"]
    game.click(closes)
    game.until(lambda: game.top.session.line)
    game.click(opens)
    game.click(closes)
    game.press("enter")
    assert moves(game) == ["9H", "6H", "6S"]


def test_the_prompt_leaves_the_corner_of_a_raised_large_card_in_sight(start):
    lesson = reach(start, "suit", card_size="large").top
    lesson.board.spread.arrange(at_once=True)
    index = min(sprite.pose.rect.top for sprite in lesson.turn.hand.sprites) + 6
    assert index > lesson.layout.prompt[1] + 22


def test_it_is_played_by_the_standard_rules_with_the_players_word(start):
    game = start(animation="none", language="en", rules=PRESETS["101"], word="ОСЁЛ")
    game.click("learn")
    for step in steps(game):
        if step.name == "letter":
            assert "my letter: О. Spell all of ОСЁЛ" in game.words()
        game.press("enter")
    assert game.top.board.options.rules == PRESETS["zhopa"]
    assert tr("menu-new") in game.words()
