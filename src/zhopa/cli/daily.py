"""`zhopa daily`: the deal of the day."""

import json
import re
from contextlib import suppress
from datetime import date

import click

from zhopa.cli.language import read_settings
from zhopa.cli.window import open_window
from zhopa.solo.daily import days
from zhopa.storage.store import user_store
from zhopa.text.plain import clean_name


def _read(context: click.Context, option: click.Parameter, text: str | None) -> date:
    if text is None:
        return days.today()
    if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):  # Python alone takes week dates too
        with suppress(ValueError):
            return date.fromisoformat(text)
    _, tr = read_settings()
    raise click.BadParameter(tr("daily-bad-date", text=clean_name(text, 40)))


@click.command()
@click.option("--date", "day", callback=_read, metavar="YYYY-MM-DD", help="[default: today]")
@click.option("--json", "as_json", is_flag=True, help="Print the decks and par, with no window.")
def daily(day: date, as_json: bool) -> None:
    """Open the deal of the day: five rounds, the same for everyone."""
    if as_json:
        click.echo(json.dumps(_described(day)))
        return
    if not days.has_come(user_store(), day):
        raise click.BadParameter(read_settings()[1]("daily-not-yet"), param_hint="'--date'")
    open_window(lambda app: app.router.daily(day))


def _described(day: date) -> dict[str, object]:
    from zhopa.records.record import spell
    from zhopa.solo.daily.deals import deals_of
    from zhopa.solo.daily.par import unplayed

    rounds = [{"dealer": deal.dealer, "deck": spell(deal.deck)} for deal in deals_of(day)]
    return {"date": day.isoformat(), "rounds": rounds, "par": sum(unplayed(day).par)}
