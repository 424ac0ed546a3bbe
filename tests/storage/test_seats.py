"""The file that holds a player's tokens."""

import pytest

from tests.words import ru
from zhopa.client.identity import HeldSeat, SeatMemory, last_room
from zhopa.protocol.address import Address
from zhopa.storage.store import user_store

SEAT = HeldSeat(Address("127.0.0.1"), "our-token", "K7QM2X", "Кухня")


def sit():
    identity = SeatMemory(SEAT.address)
    identity.keep(SEAT)
    identity.release()
    user_store().writer.flush()
    return " ".join(map(ru, user_store().writer.news()))


@pytest.mark.parametrize("seats", [b"[]", b'{"other": "token"}'])
def test_a_newer_file_is_left_alone_and_the_token_goes_to_another(home, seats):
    user_store().files.write("seats/1.json", newer := b'{"version": 2, "seats": %b}' % seats)
    assert sit() == "" and last_room() == SEAT
    assert (home / "seats/1.json").read_bytes() == newer
    assert b"our-token" in (home / "seats/2.json").read_bytes()


def test_a_truncated_file_is_set_aside_and_told_of(home):
    user_store().files.write("seats/1.json", cut := b'{"version":1,"seats":[{"token":"theirs","co')
    assert last_room() is None
    assert "1.json.damaged" in sit() and last_room() == SEAT
    assert (home / "seats/1.json.damaged").read_bytes() == cut


def test_a_token_that_a_full_disk_refused_is_written_when_there_is_room(home, fill_disk):
    make_room = fill_disk()
    assert "местами в комнатах" in sit() and last_room() == SEAT
    assert not (home / "seats/1.json").exists()
    make_room()
    user_store().writer.flush()
    assert b"our-token" in (home / "seats/1.json").read_bytes()
