"""The review's opening: a few sentences, and a picture of the rounds or of one round's moves."""

from pygame import FRect

from zhopa.art import colours
from zhopa.art.colours import Colour
from zhopa.bots.coach.story import Chapter, Story
from zhopa.ui import theme
from zhopa.ui.kit.controls import PILL
from zhopa.ui.kit.painter import centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr

HEIGHT = 156
PICTURE_WIDTH = 500
NUMBER_WIDTH = 28
DOTS_IN_A_ROW = 20

KEY: dict[str, Colour] = {
    "gained": colours.MINT,
    "dropped": colours.CORAL,
    "forced": colours.FAINT,
    "clock": colours.SKY,
    "chosen": colours.MINT,
    "mistake": colours.GOLD,
}


def draw_story(ui: Ui, rect: FRect, story: Story, one_round: bool) -> None:
    picture = FRect(rect.right - PICTURE_WIDTH, rect.y, PICTURE_WIDTH, rect.h)
    turns = {turn for chapter in story.chapters for turn in chapter.turns}
    pictured = bool(turns) if one_round else any(chapter.swing for chapter in story.chapters)
    width = rect.w - (PICTURE_WIDTH + 32) * pictured
    first, *rest = map(tr, story.sentences)
    top = ui.paragraph(first, FRect(rect.x, rect.y, width, 0), theme.STRONG) + 6
    words = FRect(rect.x, top, width, rect.bottom - top)
    ui.paragraph(" ".join(rest), words, theme.BODY, colours.ON_FELT)
    if not pictured:
        return
    ui.box(picture, colours.WELL, 12)
    plot = FRect(picture.x + 16, picture.y + 8, picture.w - 32, picture.h - 40)
    if one_round:
        _draw_turns(ui, plot, story.chapters[0])
        shown = set[str](turns)
    else:
        _draw_rounds(ui, plot, story)
        shown = {"gained", "dropped", *turns & {"mistake"}}
    x = plot.x
    for kind in filter(shown.__contains__, KEY):
        ui.box(centred((x + 5, plot.bottom + 16), 10, 10), KEY[kind], PILL)
        label = FRect(x + 16, plot.bottom + 6, plot.right - x - 16, 20)
        x = ui.text(tr(f"review-key-{kind}"), label, theme.TINY, colours.MUTED).right + 14


def _draw_rounds(ui: Ui, plot: FRect, story: Story) -> None:
    """A bar for each round. The deciding ones are bright, and numbered."""
    swings = [chapter.swing for chapter in story.chapters]
    high, low = max(0, *swings), min(0, *swings)
    scale = (plot.h - 40) / (high - low)
    axis, step = plot.y + 20 + high * scale, min(44, plot.w / len(swings))
    left = plot.centerx - step * len(swings) / 2
    ui.box(FRect(plot.x, axis - 0.5, plot.w, 1), colours.LINE, 0)
    free = plot.x - NUMBER_WIDTH  # where the last number ended
    for index, chapter in enumerate(story.chapters):
        x, height = left + step * (index + 0.5), max(2, abs(chapter.swing) * scale)
        up, deciding = chapter.swing > 0, chapter.round in story.deciding
        colour = KEY["gained" if up else "dropped"] if chapter.swing else colours.FAINT
        width = max(1.5, step * 0.7)
        bar = FRect(x - width / 2, axis - height * up, width, height)
        ui.box(bar, colour if deciding or not story.deciding else (*colour[:3], 110), 2)
        if "mistake" in chapter.turns:
            ui.box(centred((x, axis + (8 if up else -8)), 9, 9), KEY["mistake"], PILL)
        if deciding:
            number = str(chapter.round + 1)
            room = ui.width(number, theme.TINY) + 4
            label = centred((x, bar.top - 10 if up else bar.bottom + 10), room, 18)
            label.left = max(label.left, free)
            ui.text(number, label, theme.TINY, colours.WHITE, "centre")
            free = label.right


def _draw_turns(ui: Ui, plot: FRect, chapter: Chapter) -> None:
    """A dot for each of the player's moves."""
    count, across = len(chapter.turns), DOTS_IN_A_ROW
    while (rows := -(-count // across)) * plot.w / across > plot.h:
        across += DOTS_IN_A_ROW
    across = min(across, count)
    step = min(44, plot.w / across)
    left, top = plot.centerx - step * (across - 1) / 2, plot.centery - step * (rows - 1) / 2
    for index, turn in enumerate(chapter.turns):
        size = step * (0.35 if turn == "forced" else 0.7)
        centre = left + step * (index % across), top + step * (index // across)
        ui.box(centred(centre, size, size), KEY[turn], PILL)
