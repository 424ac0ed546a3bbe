"""Draws a board: the seats, the cards, and what stands on the table between them."""

from pygame import FRect

from zhopa.art import colours
from zhopa.protocol.notices import State
from zhopa.rules.cards import SUIT_NAMES, card_set
from zhopa.rules.game import side_of
from zhopa.text.cards import suit_text
from zhopa.text.numbers import minus
from zhopa.ui import theme
from zhopa.ui.kit.cards import CORNER, draw_suit
from zhopa.ui.kit.controls import PILL, pill, progress
from zhopa.ui.kit.marks import letter_tiles, seat_colour
from zhopa.ui.kit.painter import Point, centred
from zhopa.ui.kit.ui import Ui
from zhopa.ui.language import tr
from zhopa.ui.table.board import Board
from zhopa.ui.table.layout import PLATE
from zhopa.ui.table.spread import eased

DANGER = 0.79  # of the limit
BAR = 54


def draw_board(
    ui: Ui, board: Board, kind: str, *, hidden: bool = False, points: bool = True
) -> None:
    """All but the cards in the air, which `board.spread.draw` adds over the controls."""
    layout, state = board.spread.layout, board.state
    ui.felt(layout.felt)
    ui.fill(layout.sidebar, colours.NIGHT)
    if state is None:
        return
    caption = tr("table-caption", mode=kind, round=state.round)
    if rounds := board.room.rounds:
        caption = tr("daily-caption", number=state.round, rounds=rounds)
    ui.text(caption, FRect(24, 18, 330, 40), theme.LABEL, colours.MUTED, cut=True)
    _draw_centre(ui, board)
    if state.top is None and state.turn is not None and not board.spread.pile:
        _draw_lead_place(ui, board, state)
    board.spread.draw(ui, hidden, above=False)
    if not hidden:
        with ui.zoomed(layout.zoom, layout.badge) as centre:
            _draw_badge(ui, board, state, centre)
    for seat in range(len(state.counts)):
        with ui.zoomed(layout.zoom, layout.plates[seat].topleft) as corner:
            _draw_plate(ui, board, state, seat, FRect(corner, PLATE), points and not hidden)
        with ui.zoomed(layout.zoom, layout.callout(seat)) as centre:
            _draw_callout(ui, board, seat, centre)


def _draw_lead_place(ui: Ui, board: Board, state: State) -> None:
    pile, own = board.spread.layout.pile, state.turn == state.seat
    if own:
        ui.box(pile.rect, None, pile.width * CORNER, colours.GOLD, 3)
    words, room = tr("table-lead-own" if own else "table-lead"), pile.rect.inflate(-20, 0)
    room = centred(room.center, room.w, ui.height(words, room.w, theme.LABEL))
    ui.paragraph(
        words, room, theme.LABEL, colours.GOLD_BRIGHT if own else colours.ON_FELT, "centre"
    )


def _draw_centre(ui: Ui, board: Board) -> None:
    spread = board.spread
    labels = tr("table-stock", count=spread.stock), tr("table-pile")
    for pose, label in zip((spread.layout.stock, spread.layout.pile), labels, strict=True):
        if not (spread.stock if pose is spread.layout.stock else spread.pile):
            ui.box(pose.rect, colours.WASH, pose.width * CORNER, colours.LINE, 2)
        with ui.zoomed(spread.layout.zoom, pose.rect.midbottom) as (x, y):
            ui.text(label, centred((x, y + 25), 150, 24), theme.LABEL, colours.ON_FELT, "centre")


def _draw_badge(ui: Ui, board: Board, state: State, centre: Point) -> None:
    x, y = centre
    size = 84 + 6 * round(6 * (1 - eased(board.badge_age / 0.4)))
    disc = centred((x, y), size, size)
    if state.debt:
        ui.box(disc, colours.RED, PILL, colours.PAPER, 3)
        ui.text(f"+{state.debt}", disc, theme.TITLE, align="centre")
        title, note = tr("table-debt"), tr("common-cards", count=state.debt)
    elif state.order:
        suit = SUIT_NAMES.index(state.order)
        ui.box(disc, colours.PAPER, PILL, colours.GOLD, 3)
        draw_suit(ui, suit, (x, y), size * 0.58)
        title = tr("table-order", suit=suit_text(suit))
        note = tr("table-order-stands", count=state.order_turns) if state.order_turns else ""
    else:
        return
    ui.text(title, centred((x, y + 62), 146, 24), theme.LABEL, align="centre")
    if note:
        ui.text(note, centred((x, y + 84), 146, 24), theme.SMALL, colours.ON_FELT, "centre")


def _status(board: Board, seat: int, points: bool) -> tuple[str, colours.Colour]:
    player, hand = board.room.players[seat], board.spread.hands[seat]
    if board.is_out(seat) and not hand:
        return tr("table-out"), colours.CORAL
    cards = tr("common-cards", count=len(hand))
    if player and (player.stand_in or player.away):
        key = "table-stand-in" if player.stand_in else "table-away"
        return f"{tr(key)} · {cards}", colours.CORAL
    faces = [sprite.card for sprite in hand if sprite.card is not None]
    if faces and points:
        worth = tr("common-points", count=board.rules.hand_points(card_set(faces)))
        return f"{cards} · {worth}", colours.MUTED
    if player and player.bot:
        return f"{cards} · {tr(f'common-level-{player.bot}').lower()}", colours.MUTED
    return cards, colours.MUTED


def _partner_note(board: Board, seat: int) -> str:
    """A team's score is on its first plate from the near one, and the other plate has this."""
    near, seats = board.spread.layout.near, len(board.room.players)
    first = min(side_of(board.room.mode, seat), key=lambda one: (one - near) % seats)
    if first == seat:
        return ""
    if first == board.room.seat:
        return tr("table-partner-own")
    return tr("table-partner-of", name=board.name(first))


def _draw_plate(ui: Ui, board: Board, state: State, seat: int, plate: FRect, points: bool) -> None:
    player = board.room.players[seat]
    on_turn, deals = state.turn == seat, state.dealer == seat
    score, letters = state.scores[seat], state.letters[seat]
    name, status = board.name(seat), _status(board, seat, points)
    colour, partner = seat_colour(board.room.mode, seat), _partner_note(board, seat)

    def draw() -> None:
        x, y = plate.topleft
        border = colours.GOLD if on_turn else colour if board.room.mode == "team" else colours.LINE
        ui.box(plate, colours.PANEL, 18, border, 3.5 if on_turn else 1.5)
        board.draw_portrait(ui, seat, (x + 37, y + 35), 50)
        ui.text(name, FRect(x + 70, y + 10, plate.w - 80, 26), theme.STRONG, cut=True)
        ui.text(status[0], FRect(x + 70, y + 35, plate.w - 78, 22), theme.SMALL, status[1])
        foot = FRect(x + 16, y + 65, plate.w - 32, 24)
        if partner:
            ui.text(partner, foot, theme.LABEL, colour, cut=True)
        elif not board.has_letters:
            ui.text(tr("daily-penalty"), foot, theme.SMALL, colours.MUTED)
            ui.text(minus(score), foot, theme.STRONG, align="right")
        else:
            letter_tiles(
                ui, FRect(x + 12, y + 66, 88, 23), letters, board.options.word, board.room.letters
            )
            if not board.is_out(seat):
                _draw_score(ui, FRect(x + 108, y + 65, plate.w - 120, 24), score, board.rules.limit)
        if deals:
            width = ui.width(tr("table-dealer"), theme.SMALL) + 18
            tag = FRect(plate.right - width - 12, y - 10, width, 21)
            ui.box(tag, colours.PAPER, PILL)
            ui.text(tr("table-dealer"), tag, theme.SMALL, colours.INK, "centre")

    standing = on_turn, deals, score, letters, board.has_letters
    key = player, name, status, standing, colour, partner, board.options, tr.language
    ui.layer(("plate", seat), key, plate.inflate(4, 24), draw)


def _draw_score(ui: Ui, rect: FRect, score: int, limit: int) -> None:
    """A long score takes its room from the bar, which a negative one leaves empty anyway."""
    end = ui.text(f"/{limit}", rect, theme.SMALL, colours.FAINT, "right")
    room = FRect(rect.topleft, (end.x - 1 - rect.x, rect.h))
    left = ui.figure(minus(score), room, theme.STRONG, colours.WHITE, "right").x - rect.x - 2
    if left > BAR / 2:
        colour = colours.CORAL if score > DANGER * limit else colours.GOLD
        progress(ui, FRect(rect.x, rect.y + 9, min(BAR, left), 8), score / limit, colour)


def _draw_callout(ui: Ui, board: Board, seat: int, centre: Point) -> None:
    x, y = centre
    if callout := board.callouts.get(seat):
        share = eased(callout.age / 0.18)
        bad = callout.key.endswith(("skip", "take", "timeout"))
        inks = (colours.RED, colours.WHITE) if bad else (colours.PAPER, colours.INK)
        with ui.faded(share):
            text = tr(callout.key, count=callout.count)
            _rimmed(ui, pill(ui, (x, y + 14 * (1 - share)), text, *inks, theme.STRONG))
    elif board.has_one_card(seat):
        _rimmed(ui, pill(ui, (x, y), tr("table-one-card"), colours.RED, colours.WHITE))


def _rimmed(ui: Ui, rect: FRect) -> None:
    """Red would be lost on a card's back."""
    ui.box(rect.inflate(2, 2), None, PILL, colours.PAPER, 2)
