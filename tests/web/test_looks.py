"""Every screen fits every size, and can be used by everyone."""

from io import BytesIO
from itertools import pairwise

import pytest

from tests.web.phones import OFFERED, OWN_PART, SIDEWAYS, SMALLEST, UPRIGHT, WIDE
from tests.web.staging import Stage, screens
from tests.words import ru

pytestmark = pytest.mark.slow

# What sticks out sideways, save for what is inside a row that scrolls or a line that is cut.
STICKING_OUT = """() => [...document.querySelectorAll("#page *")].filter((one) => {
  const box = one.getBoundingClientRect();
  const inside = one.parentElement.closest(".faces, .bubble, .latest p, .bar h1");
  return box.width && !inside && (box.left < -1 || box.right > innerWidth + 1);
}).map((one) => one.className || one.tagName)"""

ENLARGED = """addEventListener("DOMContentLoaded", () => {
  document.documentElement.style.fontSize = "125%";
})"""
# Buttons whose text sticks out, a prompt that runs under the cards, and a pile too small to read.
SPILLING = """() => {
  const box = (selector) => document.querySelector(selector)?.getBoundingClientRect();
  const spills = (button) => {
    const [text, own] = [new Range(), button.getBoundingClientRect()];
    text.selectNodeContents(button);
    const { left, right } = text.getBoundingClientRect();
    return own.width && !button.querySelector(".name, .unread, .queue") &&
      (left < own.left - 1 || right > own.right + 1 || own.right > innerWidth + 1);
  };
  const buttons = [...document.querySelectorAll(".button")];
  const found = buttons.filter(spills).map((one) => one.textContent);
  if (box(".prompt")?.bottom > box(".hand")?.top + 1) found.push("prompt");
  if (box(".pile")?.height < 50) found.push("pile");
  return found;
}"""


@pytest.mark.parametrize(
    ("size", "language"),
    [(SMALLEST, "ru"), (SMALLEST, "en"), (SIDEWAYS, "ru"), (SIDEWAYS, "en"), (WIDE, "ru")],
    ids=str,
)
def test_every_screen_fits_and_axe_finds_nothing_serious(phone, server, size, language):
    from axe_playwright_python.sync_playwright import Axe

    player, found = phone(size, language, reduced_motion="reduce"), {}
    for name in screens(player, server.port):
        # It is slow, and the language changes nothing that it checks.
        violations = Axe().run(player.page).response["violations"] if language == "ru" else []
        found[name] = (
            player.page.evaluate(STICKING_OUT)
            + player.page.evaluate(SPILLING)
            + [
                (one["id"], one["nodes"][0]["html"][:200])
                for one in violations
                if one["impact"] in ("serious", "critical")
            ]
        )
        assert "undefined" not in player.page.inner_text("body"), name
    assert len(found) >= 17
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("size", "cards", "least"),
    [((360, 640), 14, 44), (UPRIGHT, 14, 44), (SMALLEST, 25, 24), (SIDEWAYS, 25, 24)],
    ids=str,
)
def test_each_card_has_room_of_its_own_with_five_rivals(phone, server, size, cards, least):
    """44 px is a finger, and 24 px the least that WCAG 2.2 allows for a target."""
    player = phone(size, reduced_motion="reduce").hurry()
    stage = Stage(player).deal(server.port)
    stage.seat(6)
    stage.hold(cards)
    parts = [button.evaluate(OWN_PART) for button in player.page.query_selector_all(".held")]
    assert len(parts) == cards
    assert min(min(part["width"], part["height"]) for part in parts) >= least


def test_the_first_card_of_a_longer_row_is_played_by_a_tap(phone, server):
    player = phone(SMALLEST, reduced_motion="reduce").hurry()
    stage = Stage(player).deal(server.port)
    stage.hold(7)
    player.step()
    [sent] = player.until(lambda: stage.asked("move"))
    assert sent["move"] == stage.last["state"]["hand"][0]


def test_bots_that_play_for_people_fit_the_smallest_table(phone, server):
    player = phone(SMALLEST, reduced_motion="reduce").hurry()
    stage = Stage(player).deal(server.port)
    stage.seat(6)
    asked = {"stand_in": True, "autoplay": True}
    stage.tell("room", players=[one | asked for one in stage.last["room"]["players"]])
    player.sees(ru("people-autoplaying"))
    tags = [tag.bounding_box() for tag in player.page.query_selector_all(".tag")]
    assert len(tags) == 5
    assert all(one["x"] + one["width"] < other["x"] for one, other in pairwise(tags))

    stage.tell("state", letters=[4, 1, 3, 0, 0, 1], hand=[], legal=[], turn=1)
    player.sees(ru("phone-you-are-out"))
    assert player.page.inner_text(".prompt") != ru("people-autoplaying")


def test_the_code_on_screen_reads_as_the_invitation(phone, server):
    import zxingcpp
    from PIL import Image

    player = phone(SMALLEST).open(server.port)
    player.tap('[data-action="bots"]')
    player.page.wait_for_selector(OFFERED)
    player.tap('[data-icon="people"]')
    player.page.wait_for_selector(".qr img")
    picture = Image.open(BytesIO(player.page.screenshot(animations="disabled")))
    read = [code.text for code in zxingcpp.read_barcodes(picture)]
    assert read == [f"http://zhopa.test:{server.port}/#{player.code}"]


def test_enlarged_text_stays_in_its_buttons_and_off_the_cards(phone, server):
    player, found = phone(SMALLEST, reduced_motion="reduce"), {}
    player.page.add_init_script(ENLARGED)
    for name in screens(player, server.port):
        found[name] = player.page.evaluate(STICKING_OUT) + player.page.evaluate(SPILLING)
    assert {name: faults for name, faults in found.items() if faults} == {}
