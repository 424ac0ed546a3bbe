"""Words what a host refuses, and why a player is no longer in a room."""

from zhopa.text.phrase import Phrase
from zhopa.text.plain import plain

ERRORS = (
    "already_started",
    "bad_chat",
    "bad_frame",
    "bad_seat",
    "bad_setup",
    "by_invitation",
    "has_seat",
    "hello_first",
    "illegal_move",
    "in_a_game",
    "locked",
    "no_pauses_left",
    "no_such_person",
    "no_such_room",
    "not_in_room",
    "not_now",
    "not_owner",
    "not_seated",
    "not_your_turn",
    "on_break",
    "paused",
    "removed",
    "room_full",
    "seat_in_use",
    "server_full",
    "stale_move",
    "storage",
    "too_fast",
    "too_few_seats",
    "too_many_claims",
    "too_many_codes",
    "too_many_connections",
    "too_many_rooms",
    "too_many_watchers",
    "wrong_protocol",
)
PARTINGS = ("left", "kicked", "expired", "broken", "replaced", "closed")


def error_text(code: str) -> Phrase:
    """For an `Error`, whatever its code."""
    if code in ERRORS:
        return Phrase("error-" + code.replace("_", "-"))
    return Phrase("error-unknown", code=plain(code)[:40])


def closing_text() -> Phrase:
    """For a `Closing`."""
    return Phrase("error-closing")


def left_text(why: str) -> Phrase:
    """For a `Left`, whatever its reason."""
    return Phrase(f"error-left-{why if why in PARTINGS else 'left'}")
