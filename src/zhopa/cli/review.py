"""`zhopa review`: prints a game's story, a player's best move and their costliest ones."""

import json
import sys
from pathlib import Path

import click

from zhopa.bots.coach import review as coach
from zhopa.cli.language import read_settings
from zhopa.records.record import Record
from zhopa.rules.cards import MOVE_NAMES
from zhopa.storage.disk import read_record
from zhopa.text.cards import move_text
from zhopa.text.catalogue import Problem, Translator
from zhopa.wording.reports import seat_names


@click.command()
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option("--seat", type=int, help="Counting from 0. Yours, or else the first person's.")
@click.option("--json", "as_json", is_flag=True, help="Print the review as JSON.")
def review(file: Path, seat: int | None, as_json: bool) -> None:
    """Show where a game was lost: the costliest moves, and better ones."""
    _, tr = read_settings()
    try:
        record = read_record(file)
    except Problem as problem:
        raise click.ClickException(tr(problem)) from None
    if seat is None:
        seat = _own_seat(record)
    if seat not in range(len(record.players)):
        raise click.UsageError(tr("coach-review-no-seat", last=len(record.players) - 1))

    with click.progressbar(length=100, file=sys.stderr, hidden=not sys.stderr.isatty()) as bar:
        work = coach.reviewing(record, seat)
        while not isinstance(found := next(work), coach.Review):
            bar.update(int(found * 100) - bar.pos)

    story = [tr(sentence) for sentence in found.story.sentences]
    if as_json:
        best = found.praise and _fields(tr, found.praise, "weaker")
        blunders = [_fields(tr, finding, "better") for finding in found.mistakes]
        told = {"seat": seat, "blunders": blunders, "story": story}
        click.echo(json.dumps(told | {"accuracy": found.accuracy, "best": best}))
        return
    click.echo(tr("coach-review-title", name=seat_names(tr, record.players)[seat]))
    click.echo("\n".join(story))
    if found.accuracy is not None:
        click.echo(tr("coach-review-accuracy", accuracy=found.accuracy, sound=found.sound_moves))
    for finding in found.findings:
        click.echo(f"\n{_sentence(tr, finding)}\n{tr(finding.reason)}")


def _own_seat(record: Record) -> int:
    if record.local_seat is not None:
        return record.local_seat
    return next((seat for seat, player in enumerate(record.players) if not player.bot), 0)


def _fields(tr: Translator, finding: coach.Finding, other: str) -> dict[str, object]:
    """Rounds and moves count from 1, as in the errors of `zhopa replay`."""
    at, ((played, _), (instead, _)) = finding.decision.at, finding.moves
    return {
        "round": at.round + 1,
        "move": at.move + 1,
        "played": MOVE_NAMES[played],
        other: MOVE_NAMES[instead],
        "points": finding.points,
        "reason": tr(finding.reason),
    }


def _sentence(tr: Translator, finding: coach.Finding) -> str:
    at, debt = finding.decision.at, finding.decision.view.debt
    return tr(
        "coach-review-blunder" if finding.kind == "mistake" else "coach-review-praise",
        round=at.round + 1,
        move=at.move + 1,
        better=move_text(finding.better, debt),
        worse=move_text(finding.worse, debt),
        points=round(finding.points),
    )
