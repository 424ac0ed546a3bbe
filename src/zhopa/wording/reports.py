"""A recorded game in words, for reports and the terminal."""

from collections.abc import Sequence
from datetime import datetime

from zhopa.records.record import Player
from zhopa.rules.game import Count, Game, Result, side_of
from zhopa.rules.ruleset import Rules
from zhopa.rules.scoring import Standing
from zhopa.text.cards import card_text
from zhopa.text.catalogue import Translator
from zhopa.text.names import name_keys, shown_name
from zhopa.text.numbers import minus
from zhopa.text.phrase import Phrase, all_of, any_of, sentences, verbatim
from zhopa.text.plain import cut
from zhopa.wording.house import lucky_scores

LONGEST_SHOWN = 40


def seat_names(tr: Translator, players: Sequence[Player]) -> list[str]:
    """Each is one short line, and namesakes get their seats' numbers."""
    names = [tr(shown_name(player.name, player.bot)) for player in players]
    names = [f"{cut(name, LONGEST_SHOWN)}…" if name[LONGEST_SHOWN:] else name for name in names]
    numbered = [f"{name} ({seat})" for seat, name in enumerate(names, 1)]
    names = [
        numbered[seat] if _has_namesake(name, names) else name for seat, name in enumerate(names)
    ]
    return numbered if any(_has_namesake(name, names) for name in names) else names


def _has_namesake(name: str, names: Sequence[str]) -> bool:
    keys = name_keys(name)
    return sum(not keys.isdisjoint(name_keys(other)) for other in names) > 1


def sides(game: Game) -> list[tuple[int, ...]]:
    return sorted({side_of(game.mode, seat) for seat in game.seats})


def side_name(names: Sequence[str], side: Sequence[int]) -> Phrase:
    return all_of([verbatim(names[seat]) for seat in side])


def time_text(tr: Translator, time: datetime) -> str:
    return time.astimezone().strftime(tr("page-time-format"))


def ending_text(result: Result, names: Sequence[str]) -> Phrase:
    if result.winner is None:
        return Phrase("page-void")
    return Phrase("page-goes-out", name=names[result.winner], card=card_text(result.top))


def fate_text(count: Count, word: str) -> Phrase | None:
    """What befell the score, if anything."""
    if count.fate == "stands":
        return None
    key = "page-fate-out" if count.standing.out else f"page-fate-{count.fate}"
    return Phrase(key, letter=word[count.standing.letters - 1], total=count.before + count.added)


def score_text(count: Count) -> Phrase:
    """How a round moved a side's score."""
    key = f"report-score-{count.fate}" if count.added else "report-score-same"
    total = minus(count.before + count.added)
    return Phrase(key, before=minus(count.before), total=total, score=count.standing.score)


def chart_legend(rules: Rules) -> dict[str, Phrase]:
    legend = {
        "score": Phrase("report-legend-score"),
        "letter": Phrase("report-legend-letter", limit=rules.limit),
    }
    if lucky := lucky_scores(rules):
        legend["exact"] = Phrase("report-legend-exact", scores=any_of(lucky))
    return legend


def chart_note(rules: Rules) -> Phrase:
    """The legend, as sentences."""
    note, lucky = Phrase("page-chart-note", limit=rules.limit), []
    if rules.halve:
        half = rules.settle(Standing(), rules.halved_at)[0].score
        lucky.append(Phrase("page-chart-halved", total=rules.halved_at, half=half))
    if rules.exact:
        lucky.append(Phrase("page-chart-zeroed", total=rules.limit))
    return sentences([note, Phrase("page-chart-gold", scores=any_of(lucky))]) if lucky else note
