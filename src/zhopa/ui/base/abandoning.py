"""What the player is told before they give a solo game up."""

from zhopa.records.record import Record
from zhopa.solo.history.abandoned import place_on_leaving
from zhopa.ui.language import tr


def cost_of_abandoning(record: Record) -> str:
    match place_on_leaving(record):
        case None:
            return tr("saves-cost-none")
        case (place, True):
            return tr("saves-cost-place", place=place)
        case _:
            return tr("saves-cost-loss")
