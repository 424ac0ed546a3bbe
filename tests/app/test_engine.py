"""What the app's Python answers, with no browser."""

import json
from base64 import b64encode

import pytest
from msgspec.structs import replace

from tests.duels import ladder_duel
from tests.games import played
from tests.words import ru
from zhopa.records.record import encode
from zhopa.solo.history.archive import Archive
from zhopa.solo.store import MemoryStore
from zhopa.web.app import engine
from zhopa.web.app.engine import Engine


class RefusedError(Exception):
    pass


class Page:
    """Keeps the last frame of each type, and shows each state at once."""

    def __init__(self, store=None, **settings):
        self.store = store or MemoryStore()
        self.engine, self.now, self.last, self.wait = Engine(self.store), 0.0, {}, None
        self.ask("home.hello", language="ru")
        self.ask("home.change", values=settings)

    def tell(self, type=None, **fields):
        self.now += 0.25
        request = type and json.dumps({"type": type, **fields})
        text, self.wait = self.engine.step(request, self.now)
        frames = json.loads(text)
        self.last |= {frame["type"]: frame for frame in frames}
        if any(frame["type"] == "state" for frame in frames):
            self.tell("settled", number=self.last["state"]["number"])

    def ask(self, what, **args):
        self.last.pop("Answer", None)
        self.tell("ask", id=1, what=what, args=args)
        while "Answer" not in self.last:
            if refusal := self.last.pop("Refusal", None):
                raise RefusedError(refusal["text"])
            self.tell()
        return self.last["Answer"]["value"]

    def until(self, done):
        for _ in range(20_000):
            if done():
                return self
            self.tell()
        raise AssertionError("it never happened")

    def my_turn(self):
        return self.until(lambda: self.state["legal"] or self.state["turn"] is None).state["legal"]

    def move(self, move):
        self.tell("move", number=self.state["number"], move=move)

    def play_out(self):
        while not self.offers["game_choices"]:
            if legal := self.my_turn():
                self.move(legal[0])
            elif not self.offers["game_choices"]:
                self.press("round_choices", "next")
        return self

    def press(self, row, id):
        self.tell("act", action=next(one["action"] for one in self.offers[row] if one["id"] == id))

    @property
    def state(self):
        return self.last["state"]

    @property
    def offers(self):
        return self.last["Offers"]


def test_a_first_game_reaches_the_history_the_statistics_and_its_report():
    page = Page()
    assert (page.ask("home.menu")["learn"], page.ask("history.statistics")["figures"]) == (
        True,
        None,
    )
    page.ask("games.quick")
    assert page.last["Toast"]["text"] == ru("table-head-start", limit=101, points=33)
    page.play_out().until(lambda: any("Рейтинг" in note for note in page.offers["notes"]))
    page.press("game_choices", "report")
    report = page.ask("history.report", game=page.last["Go"]["game"])
    assert [seat["place"] for seat in report["seats"]] == page.state["places"]
    page.press("game_choices", "menu")
    menu, [row] = page.ask("home.menu"), page.ask("history.games", size=20)["rows"]
    assert (menu["learn"], menu["played"], menu["saves"]) == (False, True, 0)
    assert page.ask("history.report", game=row["game"])["rounds"] == report["rounds"]
    rating = page.ask("history.statistics")["figures"]["rating"]
    assert rating != "1000" and rating in page.ask("games.ladder")["standing"][1]
    page.until(lambda: page.wait is None)
    assert "Stale" in page.last


def test_the_share_of_wins_is_rounded_as_in_the_window():
    page = Page()
    for number in range(8):
        Archive(page.store).add(replace(ladder_duel(1, not number), id=str(number)))
    assert page.ask("history.statistics")["figures"]["wins"] == ru("stats-percent", value=12)


def test_a_move_is_stored_by_the_step_that_answers_it():
    page = Page(hand_order="rank")
    page.ask("games.quick")
    page.move(page.my_turn()[0])
    later = Page(MemoryStore(page.store.files))
    later.ask("games.resume")
    assert later.state["hand"] == page.state["hand"]
    ranks = ["6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    assert page.state["hand"] == sorted(page.state["hand"], key=lambda card: ranks.index(card[:-1]))


def test_a_hint_stands_until_the_move_and_can_be_switched_off():
    page = Page()
    page.ask("games.quick")
    legal = page.my_turn()
    page.tell("hint")
    assert page.offers["pointed"] in legal and page.offers["hint"]["reason"]
    page.move(page.offers["pointed"])
    assert (page.offers["pointed"], page.offers["hint"]) == (None, None)
    page.ask("home.change", values={"hints": False})
    page.my_turn()
    page.tell("hint")
    assert (page.offers["gives_hints"], page.offers["hint"]) == (False, None)


@pytest.mark.parametrize("mode", ["classic", "blitz"])
def test_a_covered_table_stands_still_and_a_blitz_is_paused(mode):
    page = Page(mode=mode)
    page.ask("games.chosen")
    page.tell("covered", on=True)
    number = page.state["number"]
    for _ in range(100):
        page.tell()
    assert (page.state["number"], page.wait) == (number, None)
    assert ("paused" in page.last) == (mode == "blitz")


def test_the_lesson_nudges_and_leads_on_to_a_game():
    page = Page()
    page.ask("games.lesson")
    page.tell("act", action=page.offers["speech"]["choices"][-1]["action"])
    page.until(lambda: page.offers["wanted"])
    page.tell("try", move="draw")
    while not (page.offers["speech"] or {}).get("title"):
        page.until(lambda: page.offers["speech"])
        if wanted := page.offers["wanted"]:
            page.move(wanted)
        else:
            page.press("round_choices", "next")
    page.tell("act", action=page.offers["speech"]["choices"][-1]["action"])
    assert (page.offers["speech"], page.state["scores"]) == (None, [0, 33])


def test_a_day_is_played_once_and_is_then_in_the_calendar():
    page, day = Page(), "2026-01-05"
    assert page.ask("days.day", day=day)["outcome"] is None
    page.ask("days.play", day=day)
    page.play_out().press("game_choices", "next")
    outcome, month = page.ask("days.day", day=day)["outcome"], page.ask("days.calendar", day=day)
    assert "5 января 2026" in outcome["for_friends"] and len(outcome["rounds"]) == 5
    assert (month["title"], month["blanks"], month["weekdays"][0]) == ("Январь 2026", 3, "пн")
    assert [one["lead"] for one in month["days"] if one["begun"]] == [outcome["lead"]]


def test_the_next_game_is_as_it_was_set_up_even_after_a_restart():
    page = Page(name="Аня", seats=3, levels=["hard", "expert", "easy", "easy", "easy"], word="КОЗА")
    page.ask("home.keep_rules", name="Дача", rules={"limit": 151})
    page.ask("home.change", values={"rules": {"limit": 151}})
    page = Page(MemoryStore(page.store.files))
    preferences = page.ask("home.preferences")
    assert preferences["sets"] == [{"name": "Дача", "rules": {"limit": 151}}]
    page.ask("games.chosen")
    room = page.last["room"]
    assert room["words"]["names"] == [
        "Аня",
        *(one["person"]["name"] for one in preferences["bots"]),
    ]
    assert (room["word"], room["words"]["limit"]) == ("КОЗА", 151)


def test_deleting_a_save_says_what_it_costs():
    page = Page()
    page.ask("games.quick")
    page.tell("close")
    [save] = page.ask("games.saves")
    assert save["deleting"].endswith(ru("saves-cost-none"))
    page.ask("games.delete_save", name=save["name"])
    with pytest.raises(RefusedError, match=ru("saves-none")):
        page.ask("games.resume")


def test_games_move_to_another_app_once_and_a_strangers_are_asked_about():
    here, there, other = Page(name="Аня"), Page(), Page(name="Боря")
    Archive(here.store).add(played())
    file = {key: value for key, value in here.ask("moving.pack").items() if key in ("name", "data")}
    assert there.ask("moving.take", **file)["lines"] == [ru("move-added-games", count=1)]
    assert there.ask("moving.take", **file)["lines"] == [ru("move-nothing-new")]
    assert "Аня" in other.ask("moving.take", **file)["question"]
    assert other.ask("history.games", size=1)["games"] == 0
    other.ask("moving.take", **file, own=False)
    assert other.ask("history.games", size=1)["rows"][0]["place"] is None


def test_a_single_record_imports_and_a_bad_or_huge_file_is_named():
    page = Page()
    taken = page.ask("moving.take", name="a.json", data=b64encode(encode(played())).decode())
    shared = page.ask("moving.export", game=taken["game"], kind="page")
    assert Page().ask("moving.take", name=shared["name"], data=shared["data"])["game"]
    with pytest.raises(RefusedError, match=r"photo\.jpg"):
        page.ask("moving.take", name="photo.jpg", data=b64encode(b"\xff\xd8\xff").decode())
    with pytest.raises(RefusedError, match=r"film\.mp4.*50"):
        page.ask("moving.check_size", name="film.mp4", size=10**9)


def test_long_work_tells_its_progress_and_can_be_cancelled(monkeypatch):
    monkeypatch.setattr(engine, "SLICE", 0)
    page = Page()
    for seed in range(3):
        Archive(page.store).add(played(seed))
    page.tell("ask", id=7, what="moving.pack", args={})
    assert (page.last["Progress"]["id"], page.wait) == (7, 0)
    page.tell("cancel", id=7)
    page.until(lambda: page.wait is None)
    assert page.last["Answer"]["id"] != 7


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("Заходи👉192.168.1.5:10101#K7QM2X, ждём", "http://192.168.1.5:10101/#K7QM2X"),
        ("https://games.example/zhopa/#K7QM2X", "https://games.example/zhopa/#K7QM2X"),
        ("K7QM2X", None),
        ("javascript://a.example/#K7QM2X", None),
        ("", None),
    ],
)
def test_only_an_invitation_becomes_a_link(text, link):
    if link:
        assert Page().ask("home.invitation", text=text) == link
    else:
        with pytest.raises(RefusedError):
            Page().ask("home.invitation", text=text)
