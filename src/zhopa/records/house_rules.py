"""Reads rules that somebody has written down, and puts their faults into words."""

from zhopa.rules.options import SEATS
from zhopa.rules.rules_json import UnknownRule, read_rules
from zhopa.rules.ruleset import MOST_DEALT, Rules, UnsoundRules
from zhopa.text.catalogue import Problem
from zhopa.text.plain import cut, plain

LONGEST_FIELD = 40


def parse_rules(given: object, seats: int = SEATS[0]) -> Rules:
    """Raises a `Problem` that names the field. Any sound rules suit the smallest table."""
    try:
        return read_rules(given, seats)
    except UnsoundRules as error:
        raise rules_problem(error) from None


def field_at_fault(error: UnsoundRules) -> str:
    """Fit to be shown: a stranger may have made the name up."""
    return plain(cut(error.field, LONGEST_FIELD))


def rules_problem(error: UnsoundRules) -> Problem:
    field = field_at_fault(error)
    if isinstance(error, UnknownRule):
        return Problem("file-rule-unknown", field=field)
    if error.clashes_with == "seats":
        return Problem("file-rule-too-many-cards", field=field, most=MOST_DEALT)
    if error.clashes_with:
        return Problem("file-rule-clash", field=field, other=error.clashes_with)
    return Problem("file-bad-field", field=field)
