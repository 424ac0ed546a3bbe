"""`zhopa replay`: plays records through the rules."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Literal

import click

from zhopa.cli.language import read_settings
from zhopa.records.reading import parse_game
from zhopa.records.record import Record
from zhopa.rules.cards import CARD_NAMES, MOVE_NAMES, CardSet, Move, cards_in, names_of
from zhopa.rules.game import Game
from zhopa.rules.options import LEVELS, Level
from zhopa.rules.scoring import Standing
from zhopa.rules.view import view_of
from zhopa.storage.disk import read_limited
from zhopa.text.cards import card_text, move_text, suit_text
from zhopa.text.catalogue import Problem, Translator
from zhopa.text.numbers import minus, signed
from zhopa.text.phrase import Phrase, listed
from zhopa.text.plain import plain
from zhopa.wording.house import differences
from zhopa.wording.reports import ending_text, fate_text, seat_names, side_name

Adviser = Level | Literal["coach"]


@click.command()
@click.argument("files", metavar="FILE...", nargs=-1, required=True)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each file.")
@click.option(
    "--hint",
    "level",
    type=click.Choice([*LEVELS, "coach"]),
    help="Add the next move of this bot, or of the coach.",
)
@click.option("--seed", type=int, default=0, help="The seed of the hint.")
def replay(files: tuple[str, ...], as_json: bool, level: Adviser | None, seed: int) -> None:
    """Check game records, and tell what happened in them."""
    tr = Translator("en") if as_json else read_settings()[1]
    valid = True
    for file in files:
        try:
            record, game = parse_game(read_limited(Path(file)))
        except Problem as problem:
            valid = False
            if as_json:
                click.echo(json.dumps({"file": file, "ok": False, "error": str(problem)}))
            else:
                click.echo(tr("file-about", file=plain(file), cause=problem), err=True)
            continue
        hint = _hint(game, level, seed)
        if as_json:
            asked = {"hint": None if hint is None else MOVE_NAMES[hint]} if level else {}
            click.echo(json.dumps({"file": file, "ok": True, **_position(game), **asked}))
        else:
            click.echo("\n".join([plain(file), *_account(tr, record, game, hint), ""]))
    if not valid:
        raise SystemExit(1)


def _hint(game: Game, level: Adviser | None, seed: int) -> Move | None:
    if level is None or game.round.turn is None:
        return None
    from zhopa.bots.coach.judge import best_move
    from zhopa.bots.levels import choose

    view = view_of(game, game.round.turn)
    return best_move(view) if level == "coach" else choose(level, view, Random(seed))


def _position(game: Game) -> dict[str, object]:
    return {
        "finished": game.finished,
        "scores": [standing.score for standing in game.standings],
        "letters": [standing.letters for standing in game.standings],
        "winners": game.winners,
        "turn": game.round.turn,
        "legal": [MOVE_NAMES[move] for move in game.round.legal],
        "top": None if game.round.top is None else CARD_NAMES[game.round.top],
        "hands": [names_of(hand) for hand in game.round.hands],
    }


def _account(tr: Translator, record: Record, game: Game, hint: Move | None) -> Iterator[str]:
    names = seat_names(tr, record.players)
    width = max(map(len, names))

    def row(
        seat: int, points: str, standing: Standing, hand: CardSet, note: Phrase | None = None
    ) -> str:
        word = record.word[: standing.letters].ljust(len(record.word), "·")
        rest = [*(tr(card_text(card)) for card in cards_in(hand)), f"({tr(note)})" if note else ""]
        figures = f"{points:>4} {minus(standing.score):>4}"
        return f"  {names[seat]:{width}} {figures}  {word}  {' '.join(rest)}".rstrip()

    yield f"{tr(f'common-mode-{record.mode}')}: {', '.join(names)}"
    yield from (f"  {tr(one.text)}" for one in differences(game.rules, record.word))
    for number, result in enumerate(game.results, 1):
        yield "\n" + tr("replay-round", number=number, ending=ending_text(result, names))
        for seat, count in enumerate(result.counts):
            if count:
                fate = fate_text(count, record.word)
                yield row(seat, signed(count.points), count.standing, count.hand, fate)

    now = game.round
    if game.finished:
        key = "replay-stopped" if game.stopped else "replay-winner"
        yield "\n" + tr(key, name=side_name(names, game.winners))
    elif now.turn is None:
        yield "\n" + tr("replay-between-rounds")
    else:
        if now.top is None:
            yield "\n" + tr("replay-before-lead", number=game.round_number)
        else:
            yield "\n" + tr("replay-going-on", number=game.round_number, top=card_text(now.top))
        for seat in game.playing:
            yield row(seat, "", game.standings[seat], now.hands[seat])
        if now.order is not None:
            yield tr("replay-order", suit=suit_text(now.order))
        if now.debt:
            yield tr("replay-debt", cards=tr("common-cards", count=now.debt))
        legal = listed([move_text(move, now.debt) for move in now.legal])
        yield tr("replay-turn", name=names[now.turn], legal=legal)
        if hint is not None:
            yield tr("replay-hint", move=move_text(hint, now.debt))
