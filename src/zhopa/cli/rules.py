"""The `--rules` flag: a preset's name, or a JSON object."""

import json
import re
from contextlib import suppress

import click

from zhopa.cli.language import read_settings
from zhopa.records.house_rules import parse_rules
from zhopa.records.json_text import parse_object
from zhopa.rules.presets import PRESETS
from zhopa.rules.rules_json import write_rules
from zhopa.rules.ruleset import Rules
from zhopa.text.catalogue import Problem

_WORD = re.compile(r"\w+")
_QUOTES = re.compile("[\\\\\"'`‘’“”]")
_LITERAL = re.compile("true|false|null|0|[1-9][0-9]*")


def check_seats(rules: Rules, seats: int) -> None:
    """Ends the command if the deck is too small for such a table."""
    try:
        parse_rules(write_rules(rules), seats)
    except Problem as problem:
        raise _refusal(problem) from None


def _read(context: click.Context, option: click.Parameter, text: str) -> Rules:
    text = text.strip().strip("'\"")  # cmd.exe hands single quotes on
    if preset := PRESETS.get(text.lower()):
        return preset
    try:
        return parse_rules(_object(text))
    except Problem as problem:
        raise _refusal(problem) from None


def _object(text: str) -> object:
    for reading in (text, _requoted(text)):
        with suppress(Problem):
            return parse_object(reading.encode("utf-8", "replace"))
    raise Problem("app-rules-unread", presets=", ".join(PRESETS))


def _requoted(text: str) -> str:
    """PowerShell and cmd.exe take the double quotes out, and leave {draw: free}."""

    def quoted(word: re.Match[str]) -> str:
        is_key = word.string[word.end() :].lstrip().startswith(":")
        return word[0] if _LITERAL.fullmatch(word[0]) and not is_key else json.dumps(word[0])

    return _WORD.sub(quoted, _QUOTES.sub("", text))


def _refusal(problem: Problem) -> click.BadParameter:
    return click.BadParameter(read_settings()[1](problem), param_hint="'--rules'")


rules_option = click.option(
    "--rules",
    default="zhopa",
    show_default=True,
    callback=_read,
    metavar="NAME|JSON",
    help=f'House rules: {", ".join(PRESETS)}, or an object such as {{"hand": 5, "limit": 151}}.',
)
