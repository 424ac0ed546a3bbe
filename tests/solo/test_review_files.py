from tests.solo.test_puzzles import duel, reviewed
from zhopa.solo import review
from zhopa.solo.store import MemoryStore


def test_making_room_for_a_review_deletes_no_file_that_was_set_aside(monkeypatch):
    monkeypatch.setattr(review, "MOST_KEPT", 2)
    store = MemoryStore()
    store.files.write(aside := "reviews/one.json.damaged", b"{")
    for moves in ("8H", "8H 8D", "8H 8D 8C"):
        reviewed(store, duel("8H 8D 8C QS", "6C 6S 6D", "9H", moves))
    assert (store.files.read(aside), len(store.files.names("reviews"))) == (b"{", 3)
