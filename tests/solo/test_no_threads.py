"""Playing alone needs only what a browser's Python has: no thread, process, socket or disk."""

import _thread
import multiprocessing
import socket
import subprocess
import threading
from datetime import date

import pytest

from tests.duels import cut, ladder_duel
from tests.mistakes import keep, thrown_queen
from tests.solo.players import move, new_profile, play_out, show
from tests.solo.test_lesson import lines
from zhopa.protocol.requests import MakeMove
from zhopa.records.replay import replay
from zhopa.solo.daily.session import DaySession, open_day
from zhopa.solo.game import open_duel, open_game, quick_game
from zhopa.solo.history.archive import Archive
from zhopa.solo.ladder import ladder_progress
from zhopa.solo.lesson import LINES, LessonSession
from zhopa.solo.puzzles.collection import PUZZLES
from zhopa.solo.puzzles.session import PuzzleSession
from zhopa.solo.saves import Saves

DAY = date(2026, 12, 25)


@pytest.fixture
def profile(monkeypatch, home):
    def refuse(*arguments, **options):
        pytest.fail("a browser has no such thing")

    monkeypatch.setattr(_thread, "start_new_thread", refuse)
    monkeypatch.setattr(threading.Thread, "start", refuse)
    monkeypatch.setattr(multiprocessing.process.BaseProcess, "start", refuse)
    monkeypatch.setattr(subprocess.Popen, "__init__", refuse)
    monkeypatch.setattr(socket.socket, "__init__", refuse)
    profile = new_profile(rivals_chosen=False, has_won=False)
    yield profile
    monkeypatch.undo()
    assert profile.store.writer.news() == [] and not home.exists()


def test_the_lesson(profile):
    assert tuple(lines(LessonSession(profile))) == LINES


def test_a_game_is_saved_continued_and_archived(profile):
    session = quick_game(profile)
    while not ((state := show(session)) and state.legal):
        pass
    move(session, state.legal[0])
    left = session.link.record()
    session.close()

    [save] = Saves(profile.store).unfinished()
    assert save.record.rounds == left.rounds and left.rounds[0].moves
    assert replay(play_out(open_game(profile, save)).link.record()).finished
    archive = Archive(profile.store)
    list(archive.catch_up())
    assert (Saves(profile.store).unfinished(), archive.count()) == ([], 1)


@pytest.mark.slow
def test_a_day(profile):
    play_out(DaySession(profile, open_day(profile.store, DAY)[0]))
    result, _ = open_day(profile.store, DAY)
    assert result.finished and result.scores == result.par


def test_a_duel_opens_the_next_rung(profile):
    won = ladder_duel(1, True)
    Saves(profile.store).add(cut(won, len(won.rounds), -1))
    play_out(open_duel(profile, 1))
    assert ladder_progress(profile.store).beaten == 1


def test_a_puzzle(profile):
    [puzzle] = keep(profile.store, thrown_queen()).waiting
    session = PuzzleSession(profile, puzzle)
    session.send(MakeMove(session.poll(0)[-1].number, puzzle.better))
    assert session.judgement.right and profile.store.peek(PUZZLES).solved == [puzzle.key]
