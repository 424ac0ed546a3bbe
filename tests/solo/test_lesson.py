"""The lesson's script, with no window."""

from tests.solo.players import move, new_profile, press, show, swapped
from zhopa.solo.game import GameSession
from zhopa.solo.lesson import FAREWELL, GREETING, LINES, LessonSession


def lines(lesson):
    """Yields each line while it stands, and then does what it asks."""
    assert show(lesson) is None and lesson.speech is GREETING
    press(lesson, GREETING.choices, "next")
    while lesson.speech is not FAREWELL:
        while not lesson.line:
            show(lesson)
        line = lesson.line
        yield line
        if line.move:
            assert lesson.accepts(line.move)
            move(lesson, line.move)
        else:
            press(lesson, lesson.round_choices(), "next")


def test_it_runs_from_the_greeting_to_a_real_game():
    lesson = LessonSession(new_profile())
    assert tuple(lines(lesson)) == LINES
    assert (lesson.sidebar().share, lesson.tools()) == (1, [])
    assert isinstance(swapped(press(lesson, FAREWELL.choices, "next")), GameSession)


def test_no_other_move_is_made():
    lesson, refused = LessonSession(new_profile()), 0
    for line in lines(lesson):
        before = lesson.link.record()
        for other in set(lesson.latest.legal) - {line.move}:
            assert not lesson.accepts(other) and lesson.prompt().key == "lesson-nudge"
            move(lesson, other)
            refused += 1
        assert (lesson.link.record(), lesson.line) == (before, line)
    assert refused > 10
