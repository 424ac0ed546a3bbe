"""Plays a session as a table would, with no window."""

from zhopa.protocol import requests
from zhopa.protocol.notices import State
from zhopa.rules.cards import MOVE_NAMES
from zhopa.solo.daily.par import expert_move
from zhopa.solo.history.archive import GameNews
from zhopa.solo.session import NextSession
from zhopa.solo.settings import Profile
from zhopa.solo.store import MemoryStore


def new_profile(**settings):
    profile = Profile(MemoryStore())
    profile.change(language="en", **settings)
    return profile


def show(session):
    """Lets a moment pass, and shows what has come of it. Returns the last state, if any came."""
    states = [one for one in session.poll(5) if isinstance(one, State)]
    for state in states[-1:]:
        session.send(requests.Settled(state.number))
        return state
    return None


def move(session, name):
    session.send(requests.MakeMove(session.latest.number, name))


def play_out(session, choose=expert_move):
    for _ in range(20_000):
        if not (state := show(session)):
            continue
        if state.finished:
            return session
        if state.legal:
            move(session, MOVE_NAMES[choose(session.link.view())])
        elif state.turn is None:
            session.act("ready")
    raise AssertionError("it never ended")


def press(session, buttons, id):
    """Returns the cues that follow."""
    session.take_cues()
    session.act(next(one.action for one in buttons if one.id == id))
    return session.take_cues()


def swapped(cues):
    [cue] = cues
    assert isinstance(cue, NextSession)
    return cue.session


def news(store, record):
    """What the places say of a game that has just ended."""
    told = GameNews(store, record)
    for _ in range(2000):
        told.poll()
    return told
