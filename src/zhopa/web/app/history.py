"""Finished games: their list, one game's report, and the statistics."""

from typing import Any

from msgspec import Struct

from zhopa.bots.cast import OF_LEVEL
from zhopa.records.house_rules import parse_rules
from zhopa.records.replay import replay
from zhopa.rules.game import Count
from zhopa.rules.options import LEVELS, Mode
from zhopa.rules.rules_json import write_rules
from zhopa.rules.ruleset import Rules
from zhopa.solo.history import charts
from zhopa.solo.history.accuracy import accuracy_of, accuracy_text
from zhopa.solo.history.archive import Archive, GameRow
from zhopa.solo.history.people import Evening
from zhopa.solo.history.statistics import Statistics, Wins
from zhopa.solo.history.summary import Outcome, marks, start_time
from zhopa.solo.slices import Slices
from zhopa.text.names import shown_name
from zhopa.text.numbers import minus, signed
from zhopa.text.phrase import Phrase, verbatim
from zhopa.web.app.context import Context, Person
from zhopa.wording.dates import day_text, time_text
from zhopa.wording.reports import seat_names

Written = dict[str, Any]  # rules, as JSON


class ListedGame(Struct, tag=True):
    game: str
    title: Phrase
    place: int | None
    time: str
    facts: list[Phrase]
    marks: list[Phrase]
    rules: Written | None
    people: list[Person]  # in the order of their places
    in_evening: bool
    deleting: Phrase


class EveningRow(Struct):
    name: Phrase
    games: int
    wins: int
    spelled: int


class ListedEvening(Struct, tag=True):
    day: str
    word: str
    tally: list[EveningRow]


class GameList(Struct):
    games: int  # whatever the filters
    passed: int  # rows
    rows: list[ListedGame | ListedEvening]
    rule_sets: list[Written]
    footnote: Phrase | None


class Placed(Struct):
    person: Person
    place: int
    letters: int
    score: int


class RoundScore(Struct):
    score: int
    added: str
    letters: int
    fate: str
    won: bool


class Report(Struct):
    facts: list[Phrase]
    marks: list[Phrase]
    rules: Written | None
    word: str
    given: int  # the letters that everyone started with
    own_seat: int | None
    seats: list[Placed]
    rounds: list[list[RoundScore | None]]


class Amount(Struct):
    id: str
    label: Phrase
    value: Phrase


class Share(Struct):
    label: Phrase
    share: float
    text: Phrase


class Curve(Struct):
    trend: str
    label: Phrase
    caption: Phrase
    values: list[float | None]
    lowest: int
    highest: int
    unit: str


class Together(Struct):
    name: Phrase
    figures: list[Amount]


class Figures(Struct):
    rating: str
    last_change: Phrase
    yardsticks: list[tuple[Phrase, int]]
    wins: Phrase  # their share
    totals: list[Amount]
    tiles: list[Amount]
    by_mode: list[Share]
    by_level: list[Share]
    span: Phrase
    won: list[bool]  # each of the games on the curves
    curves: list[Curve]
    people: list[Together]


class Overview(Struct):
    figures: Figures | None  # before the first game
    warning: Phrase | None
    rule_sets: list[Written]


def games(
    context: Context,
    size: int,
    mode: Mode | None = None,
    outcome: Outcome | None = None,
    rules: Written | None = None,
) -> Slices[GameList]:
    archive = Archive(context.store)
    yield from archive.catch_up()
    passed, rows = archive.rows(mode, outcome, _rules(rules), size=size)
    return GameList(
        archive.count(),
        passed,
        [
            _evening(context, one) if isinstance(one, Evening) else _game(context, one)
            for one in rows
        ],
        [*map(write_rules, archive.rule_sets())],
        archive.statistics().footnote,
    )


def delete(context: Context, game: str) -> None:
    Archive(context.store).delete(game)


def start_afresh(context: Context) -> None:
    Archive(context.store).start_afresh()


def report(context: Context, game: str) -> Slices[Report]:
    record = context.record(game)
    accuracy = accuracy_text((yield from accuracy_of(context.store, record)))
    played, time = replay(record), start_time(record)
    facts: list[Phrase] = [
        Phrase(f"common-mode-{record.mode}"),
        Phrase("common-rounds", count=len(played.results)),
        *([verbatim(time_text(context.tr, time))] if time else []),
    ]
    seats = zip(context.people(record), played.places(), played.standings, strict=True)
    return Report(
        facts,
        [*filter(None, [accuracy]), *marks(record)],
        record.rules,
        record.word,
        record.options.letters,
        record.local_seat,
        [Placed(one, place, standing.letters, standing.score) for one, place, standing in seats],
        [
            [_round_score(one, seat == result.winner) for seat, one in enumerate(result.counts)]
            for result in played.results
        ],
    )


def statistics(context: Context, rules: Written | None = None) -> Slices[Overview]:
    archive, chosen = Archive(context.store), _rules(rules)
    yield from archive.catch_up()
    figures, sets = archive.statistics(chosen), list(archive.rule_sets())
    shown = _figures(context, figures, chosen, sets) if figures.total.games else None
    return Overview(shown, figures.warning, [*map(write_rules, sets)])


def _rules(written: Written | None) -> Rules | None:
    return None if written is None else parse_rules(written)


def _game(context: Context, row: GameRow) -> ListedGame:
    game, tr = row.game, context.tr
    people, time = context.people(game), time_text(tr, game.time)
    names = ", ".join(seat_names(tr, game.players))
    deleting = "archive-delete-counted" if game.counted else "archive-delete-text"
    facts = game.kind, Phrase("common-rounds", count=game.rounds), accuracy_text(row.accuracy)
    return ListedGame(
        game.key,
        game.title,
        None if game.local_seat is None else game.places[game.local_seat],
        time,
        [*filter(None, facts)],
        marks(game, figures=False),
        game.rules,
        [people[seat] for seat in sorted(range(len(people)), key=game.places.__getitem__)],
        row.in_evening,
        Phrase(deleting, time=time, names=names),
    )


def _evening(context: Context, evening: Evening) -> ListedEvening:
    tally = [
        EveningRow(shown_name(one.name, None), one.games, one.wins, one.last)
        for one in evening.tally
    ]
    return ListedEvening(day_text(context.tr, evening.time), evening.word, tally)


def _round_score(count: Count | None, won: bool) -> RoundScore | None:
    if count is None:
        return None
    standing = count.standing
    return RoundScore(standing.score, signed(count.added), standing.letters, count.fate, won)


def _counts(figures: list[charts.StatLine]) -> list[Amount]:
    return [Amount(id, label, Phrase("stats-number", value=value)) for id, label, value in figures]


def _shares(groups: dict[Phrase, Wins]) -> list[Share]:
    def text(wins: Wins) -> Phrase:
        counted = Phrase("stats-wins-of", wins=wins.wins, games=wins.games)
        return counted if wins.games else Phrase("stats-unplayed")

    return [Share(label, wins.share, text(wins)) for label, wins in groups.items()]


def _figures(
    context: Context, figures: Statistics, chosen: Rules | None, sets: list[Rules]
) -> Figures:
    points, word = figures.trend, context.profile.settings.word

    def curve(trend: charts.Trend) -> Curve:
        chart = charts.chart(points, trend)
        label, caption = Phrase(f"stats-trend-{trend}"), charts.caption(points, trend)
        return Curve(
            trend, label, caption, [*chart.values], chart.lowest, chart.highest, chart.unit
        )

    return Figures(
        minus(figures.rating),
        Phrase("stats-rating-of-all") if chosen else charts.last_change(figures),
        [(Phrase(f"common-level-{level}"), OF_LEVEL[level]) for level in LEVELS[1:]],
        Phrase("stats-percent", value=round(100 * figures.total.share)),
        _counts(charts.totals(figures)),
        _counts(charts.tiles(figures, [chosen] if chosen else sets)),
        _shares(charts.by_mode(figures)),
        _shares(charts.by_level(figures)),
        Phrase("stats-trend", count=len(points)),
        [one.won for one in points],
        [*map(curve, charts.TRENDS)],
        [
            Together(shown_name(one.name, None), _counts(charts.together(one, word)))
            for one in figures.people
        ],
    )
