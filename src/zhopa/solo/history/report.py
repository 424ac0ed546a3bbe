"""A game's report as one HTML page, with no script and nothing to fetch."""

from base64 import b64encode
from html import escape

from zhopa.records.record import PAGE_MARK, RECORD_MARK, Record, encode
from zhopa.records.replay import replay
from zhopa.rules.cards import DIAMONDS, HEARTS, Card, cards_in, suit_of
from zhopa.rules.game import Count, Game, Result, side_of
from zhopa.rules.ruleset import Rules
from zhopa.solo.history.summary import marks, start_time
from zhopa.text.cards import SUIT_SIGNS, index_text
from zhopa.text.catalogue import Translator
from zhopa.text.numbers import minus, signed
from zhopa.wording.house import differences, preset_of, rules_name
from zhopa.wording.reports import (
    chart_note,
    ending_text,
    fate_text,
    seat_names,
    side_name,
    sides,
    time_text,
)

LANE_HEIGHT = 84  # from a score of 0 to the limit
LOWEST_DRAWN = -60
WIDEST_BAR = 5  # percent of the chart
DENSE_STEP = 7  # percent for a round, below which a phone has no room for every figure


def report(tr: Translator, record: Record) -> str:
    """The report of a finished game. It carries the record, so it can be imported."""
    game = replay(record)
    names = seat_names(tr, record.players)
    facts = [tr(f"common-mode-{record.mode}"), tr("common-rounds", count=len(game.results))]
    if time := start_time(record):
        facts.insert(0, time_text(tr, time))
    subtitle = escape(" · ".join(facts))
    word, numbers = record.word, range(1, len(game.results) + 1)
    lanes = (_lane(tr, game, word, names, side) for side in _ranked(game))
    rounds = (_round(tr, game, word, names, number) for number in numbers)
    return f"""<!DOCTYPE html>
<html lang="{tr.language}">
<head>
<meta charset="utf-8">
{PAGE_MARK}
{RECORD_MARK}{b64encode(encode(record)).decode()}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(word)} · {subtitle}</title>
<style>{STYLE}</style>
</head>
<body><main>
<header>{_word(word, len(word), "logo")}<h1>{tr("page-title")}</h1><p>{_facts(facts)}</p></header>
<section>{_places(tr, record, game, names)}{_part(tr, record, game, names)}</section>
{_house_rules(tr, game.rules)}<h2>{tr("page-chart")}</h2>
<section class="panel">{"".join(lanes)}
<p class="note">{tr(chart_note(game.rules))}</p></section>
<h2>{tr("page-rounds")}</h2>
<section class="rounds">{"".join(rounds)}</section>
</main></body>
</html>
"""


def _facts(facts: list[str]) -> str:
    """A line breaks between them, and not inside one."""
    return "\u00a0· ".join(f'<span class="fact">{escape(fact)}</span>' for fact in facts)


def _ranked(game: Game) -> list[tuple[int, ...]]:
    places = game.places()
    return sorted(sides(game), key=lambda side: places[side[0]])


def _word(word: str, letters: int, style: str = "") -> str:
    tiles = (
        f"<b>{letter}</b>" if index < letters else f"<i>{letter}</i>"
        for index, letter in enumerate(map(escape, word))
    )
    return f'<span class="word {style}">{"".join(tiles)}</span>'


def _name(game: Game, seat: int, name: str) -> str:
    return f'<bdi class="name side{side_of(game.mode, seat)[0]}">{escape(name)}</bdi>'


def _places(tr: Translator, record: Record, game: Game, names: list[str]) -> str:
    places = game.places()
    rows = []
    for side in _ranked(game):
        first = side[0]
        if game.standings[first].out:
            lasted = sum(result.counts[first] is not None for result in game.results)
            notes = [tr("page-out-in", number=lasted)]
        else:
            notes = [tr("page-victory")] * (places[first] == 1)
        won = sum(result.winner in side for result in game.results)
        notes.append(tr("page-rounds-won", count=won))
        if len(side) == 1 and (level := record.players[first].bot):
            notes.append(tr("page-bot", level=tr(f"common-level-{level}")))
        rows.append(
            f'<div class="panel place place{places[first]}"><strong>{places[first]}</strong>'
            f"<div>{_name(game, first, tr(side_name(names, side)))}"
            f'<p class="note">{_facts(notes)}</p></div>'
            f"{_word(record.word, game.standings[first].letters)}</div>\n"
        )
    return "".join(rows)


def _part(tr: Translator, record: Record, game: Game, names: list[str]) -> str:
    """It names the player, since the page may be sent to a friend."""
    if not (told := [tr(mark) for mark in marks(record)]):
        return ""
    own = record.local_seat
    name = "" if own is None else _name(game, own, names[own])
    return f'<div class="panel">{name}<p class="note">{_facts(told)}</p></div>'


def _house_rules(tr: Translator, rules: Rules) -> str:
    lines = "".join(f"<li>{escape(tr(line.text))}</li>" for line in differences(rules))
    if not lines:
        return ""
    title = tr(rules_name(rules) if preset_of(rules) else "page-rules")
    return f'<h2>{escape(title)}</h2>\n<ul class="panel">{lines}</ul>\n'


def _lane(tr: Translator, game: Game, word: str, names: list[str], side: tuple[int, ...]) -> str:
    """One side's score after each round. Several lines on one chart would be a tangle.

    Across, it is measured in percent, so that a phone narrows it without shrinking its text.
    """
    counts = [count for result in game.results if (count := result.counts[side[0]])]
    lowest = max(min([0, *(count.standing.score for count in counts)]), LOWEST_DRAWN)
    step = 100 / len(game.results)
    width = min(step * 0.76, WIDEST_BAR)
    floor, limit = _height(game.rules, lowest), game.rules.limit
    shapes = [
        f'<line class="{line}" x2="100%" y1="{y:.1f}" y2="{y:.1f}"/>'
        f'<text class="axis" x="-16" y="{y + 4:.1f}">{score}</text>'
        for line, score in (("zero", 0), ("limit", limit))
        for y in [_height(game.rules, score)]
    ]
    every = 1 + len(game.results) // 41
    for number, count in enumerate(counts, 1):
        x = step * (number - 0.5)
        shapes.append(_bar(tr, game.rules, word, number, count, x, width))
        if number % every == 0:
            style = "axis minor" if number % (5 * every) else "axis"
            shapes.append(
                f'<text class="{style}" x="{x:.2f}%" y="{floor + 18:.1f}">{number}</text>'
            )
    name = tr(side_name(names, side))
    return (
        f'{_name(game, side[0], name)}<svg class="side{side[0]}{" dense" * (step < DENSE_STEP)}"'
        f' role="img" aria-label="{escape(name)}" height="{floor + 26:.0f}">'
        f"{''.join(shapes)}</svg>\n"
    )


def _height(rules: Rules, score: int) -> float:
    return 24 + LANE_HEIGHT * (1 - max(score, LOWEST_DRAWN) / rules.limit)


def _bar(
    tr: Translator, rules: Rules, word: str, number: int, count: Count, x: float, width: float
) -> str:
    """A round in which something befell the score reaches the limit, and says what it was."""
    score = count.standing.score
    labels = {
        "letter": escape(word[count.standing.letters - 1]),
        "halved": str(rules.halved_at),
        "zeroed": str(rules.limit),
    }
    reached = rules.limit if count.fate in labels else score
    top, bottom = sorted((_height(rules, reached), _height(rules, 0)))
    label = labels.get(count.fate, minus(score) if width > 1.6 else "")
    tip = f"{tr('common-round', number=number)}: {signed(count.added)} → {minus(score)}"
    return (
        f'<g class="{count.fate}"><title>{tip}</title>'
        f'<rect x="{x - width / 2:.2f}%" y="{top:.1f}" width="{width:.2f}%"'
        f' height="{max(bottom - top, 1.5):.1f}" rx="3"/>'
        f'<text x="{x:.2f}%" y="{top - 5:.1f}">{label}</text></g>'
    )


def _round(tr: Translator, game: Game, word: str, names: list[str], number: int) -> str:
    result = game.results[number - 1]
    rows = [
        _row(tr, game, word, result, seat, names[seat], count)
        for side in sides(game)
        for seat in side
        if (count := result.counts[seat])
    ]
    return (
        f'<article class="panel"><h3>{tr("common-round", number=number)}</h3>'
        f'<p class="note">{_as_text(escape(tr(ending_text(result, names))))}</p>'
        f"<table><tr><td></td><th>{tr('page-penalty')}</th><th>{tr('page-score')}</th></tr>"
        f"{''.join(rows)}</table></article>\n"
    )


def _row(
    tr: Translator, game: Game, word: str, result: Result, seat: int, name: str, count: Count
) -> str:
    side = side_of(game.mode, seat)
    hand = "".join(_card(tr, card) for card in cards_in(count.hand))
    if seat == result.winner:
        hand = '<span class="star">★</span>'
    elif result.winner in side or result.winner is None:
        hand = f'<span class="free">{hand}</span>'
    if seat == side[-1] and (fate := fate_text(count, word)):
        hand += f' <mark class="{count.fate}">{escape(tr(fate))}</mark>'
    score = f'<td class="score" rowspan="{len(side)}">{minus(count.standing.score)}</td>'
    return (
        f'<tr><td><div class="seat">{_name(game, seat, name)}<div>{hand}</div></div></td>'
        f'<td class="points">{signed(count.points)}</td>{score if seat == side[0] else ""}</tr>'
    )


def _card(tr: Translator, card: Card) -> str:
    colour = " red" if suit_of(card) in (HEARTS, DIAMONDS) else ""
    suit = _as_text(SUIT_SIGNS[suit_of(card)])
    return f'<span class="card{colour}">{tr(index_text(card))}<br>{suit}</span>'


def _as_text(words: str) -> str:
    """The selector keeps a phone from drawing a suit as an emoji."""
    return words.translate({ord(sign): f"{sign}\ufe0e" for sign in SUIT_SIGNS})


STYLE = """
:root { --gold: #f2c14e; --red: #cc1632; --muted: #b0ccbe; --line: #ffffff24; color-scheme: dark }
.side0 { --side: #40be8c } .side1 { --side: #5ca4ec }
.side2 { --side: #d678be } .side3 { --side: #f09840 }
.side4 { --side: #dee458 } .side5 { --side: #e2daff }
* { box-sizing: border-box; margin: 0; print-color-adjust: exact }
body {
  background: #0b3825 radial-gradient(110% 700px at 50% 0, #23875d, #0b3825) no-repeat;
  color: #fafaf5; font: 17px/1.35 "Fira Sans", "Segoe UI", Roboto, system-ui, sans-serif;
}
main { max-width: 980px; margin: auto; padding: 44px 16px 60px }
header { text-align: center; margin-bottom: 28px }
h1 { font-size: 32px; margin-top: 20px }
h2 { font-size: 24px; margin: 36px 4px 12px }
h3 { font-size: 19px }
.panel {
  background: #061e16d8; border: 1px solid var(--line); border-radius: 16px; padding: 16px 20px;
  min-width: 0; break-inside: avoid;
}
.note { color: var(--muted); font-size: 15px; overflow-wrap: anywhere }
ul.panel { padding-left: 38px } li + li { margin-top: 6px }
.fact { display: inline-block }
.name { display: block; position: relative; padding-left: 18px; font-weight: 600;
  overflow-wrap: anywhere }
.name::before {
  content: ""; position: absolute; left: 0; top: calc(.7em - 5px); width: 10px; height: 10px;
  border-radius: 50%; background: var(--side);
}

.word { display: inline-flex; gap: 4px }
.word > * { width: 1.6em; border-radius: .3em; font-style: normal; font-weight: 800;
  line-height: 2; text-align: center }
.word b { background: var(--red) }
.word i { background: #ffffff12; color: #7a988a }
.logo { font-size: 44px; gap: 8px }
.logo b { background: #fffbf0; color: var(--red); border-radius: 10px; box-shadow: 0 6px 16px #0006;
  transform: rotate(-3deg) }
.logo b:nth-child(even) { color: #241c0c }
.logo b:nth-child(1) { transform: translateY(8px) rotate(-9deg) }
.logo b:nth-child(3) { transform: rotate(3deg) }
.logo b:nth-child(4) { transform: translateY(8px) rotate(9deg) }

.place { display: flex; align-items: center; gap: 16px; margin-top: 10px; padding-block: 12px }
.place div { flex: 1; min-width: 0 }
.place .name { font-size: 21px }
.place strong { flex: none; width: 44px; border-radius: 50%; background: #ffffff1c; font-size: 22px;
  line-height: 44px; text-align: center }
.place1 { border-color: var(--gold) }
.place1 strong { background: var(--gold); color: #241c0c }

svg { display: block; width: calc(100% - 32px); margin: 0 0 10px 32px; overflow: visible }
svg text { fill: #fafaf5; font-size: 11px; text-anchor: middle }
svg .axis { fill: #7a988a }
svg rect { fill: var(--side) }
.zero { stroke: #ffffff40 }
.limit { stroke: #ff806880; stroke-dasharray: 4 4 }
.letter rect { fill: var(--red) }
.letter text { fill: #ff8068; font-size: 18px; font-weight: 800 }
.halved rect, .zeroed rect, .halved text, .zeroed text { fill: var(--gold); font-weight: 700 }

.rounds { display: grid; gap: 12px;
  grid-template-columns: repeat(auto-fill, minmax(min(420px, 100%), 1fr)) }
table { width: 100%; border-collapse: collapse }
th { color: var(--muted); font-size: 13px; font-weight: 400; padding-left: 10px; text-align: right }
tr + tr td { border-top: 1px solid var(--line); height: 48px }
td:first-child { width: 100%; max-width: 0 }
.seat { display: flex; flex-wrap: wrap; align-items: center; gap: 2px 6px; padding: 3px 0 }
.seat .name { min-width: min(7.6em, 100%); font-weight: 400; overflow: hidden;
  text-overflow: ellipsis; white-space: nowrap }
.points, .score { font-variant-numeric: tabular-nums; text-align: right }
.points { color: var(--muted) }
.score { padding-left: 12px; font-size: 19px; font-weight: 700 }
.card {
  display: inline-block; width: 26px; margin: 1px 3px 1px 0; padding: 3px 0; border-radius: 4px;
  background: #fffbf0; color: #241c0c; font-size: 15px; font-weight: 700; line-height: 1;
  text-align: center; vertical-align: middle;
}
.red { color: var(--red) }
.free { opacity: .55 }
.star { color: var(--gold); font-size: 22px }
mark { display: inline-block; padding: 2px 9px; border-radius: 12px; background: var(--gold);
  color: #241c0c; font-size: 13px; font-weight: 600; vertical-align: middle }
mark.letter { background: var(--red); color: #fff }
@media (max-width: 600px) {
  .dense .stands text, .dense .minor { display: none }
  .panel { padding-inline: 12px } .place { flex-wrap: wrap; gap: 6px 12px }
  .place div { flex-basis: 70% } .place .word { margin-left: 56px; font-size: 13px }
}
"""
