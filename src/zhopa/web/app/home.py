"""The first screen, the settings with the next game's options, named rules, and invitations."""

from datetime import date
from typing import Any

from msgspec import Raw, Struct
from msgspec.structs import asdict

from zhopa import __version__
from zhopa.bots.cast import bot_name
from zhopa.records.house_rules import parse_rules
from zhopa.records.record import Player
from zhopa.rules.game import side_of
from zhopa.rules.options import Level
from zhopa.rules.rules_json import write_rules
from zhopa.solo import menu as lines
from zhopa.solo.daily import days
from zhopa.solo.game import usual_levels, usual_options
from zhopa.solo.rule_sets import RuleSets
from zhopa.solo.settings import parse_settings
from zhopa.text.catalogue import Problem
from zhopa.text.names import shown_name
from zhopa.text.phrase import Phrase
from zhopa.web.app.context import Context, Person


class FirstScreen(Struct):
    learn: bool  # the lesson has yet to be offered
    saves: int
    quick: Phrase
    day: Phrase
    today: date
    day_open: bool  # today's is still to be played
    ladder: Phrase
    puzzles: Phrase | None
    played: bool  # any game to its end


class Bot(Struct):
    person: Person
    level: Level
    about: Phrase
    partner: bool


class NamedRules(Struct):
    name: str
    rules: dict[str, Any]


class Preferences(Struct):
    language: str | None
    name: str
    face: str
    mute: bool
    hints: bool
    banter: bool
    four_colours: bool
    auto_move: bool
    animation: str
    hand_order: str
    options: dict[str, Any]  # of the next game
    levels: tuple[Level, ...]
    bots: list[Bot]
    sets: list[NamedRules]
    version: str


def hello(context: Context, language: str) -> Preferences:
    """`language` is the page's, which holds until the player has chosen one."""
    profile = context.profile
    profile.system_language = language
    profile.welcome()
    sets = RuleSets(context.store)
    sets.load()
    for problem in filter(None, (profile.problem, sets.problem)):
        context.store.writer.tell(problem)
    return preferences(context)


def menu(context: Context) -> FirstScreen:
    store, settings = context.store, context.profile.settings
    today = days.glance(store, days.today())
    return FirstScreen(
        not settings.lesson_offered,
        len(store.saves.names()),
        lines.quick_caption(settings),
        lines.day_line(store),
        today.day,
        not today.finished,
        lines.ladder_line(store),
        lines.puzzles_line(store),
        today.finished or bool(store.files.names("archive")),
    )


def preferences(context: Context) -> Preferences:
    settings = context.profile.settings
    options, names, bots = usual_options(settings), [settings.name], []
    for seat, level in enumerate(usual_levels(settings), 1):
        names.append(name := bot_name(level, names))
        person = Person.of(Player(name, level), shown_name(name, level))
        partner = seat in side_of(options.mode, 0)
        bots.append(Bot(person, level, Phrase(f"new-level-{level}"), partner))
    sets = RuleSets(context.store).load()
    return Preferences(
        settings.language,
        settings.name,
        settings.face,
        settings.mute,
        settings.hints,
        settings.banter,
        settings.four_colours,
        settings.auto_move,
        settings.animation,
        settings.hand_order,
        asdict(options) | {"rules": write_rules(options.rules)},
        settings.levels,
        bots,
        [NamedRules(name, write_rules(rules)) for name, rules in sets.items()],
        __version__,
    )


def change(context: Context, values: dict[str, Any]) -> Preferences:
    context.profile.change(**parse_settings(values))
    return preferences(context)


def keep_rules(context: Context, name: str, rules: dict[str, Any]) -> None:
    RuleSets(context.store).keep(name, parse_rules(rules))


def remove_rules(context: Context, name: str) -> None:
    RuleSets(context.store).remove(name)


def rules(context: Context, part: str, query: dict[str, str]) -> Any:
    """As a server answers `rules/PART`. None is a refusal."""
    from zhopa.web.rules import BadQuery, answer

    try:
        return Raw(answer(part, query))
    except BadQuery:
        return None


def invitation(context: Context, text: str) -> str:
    """The link to open."""
    from zhopa.protocol.address import parse_invitation

    found = parse_invitation(text)
    host = found.address.host
    if not (found.code or "." in host or ":" in host):  # a bare word or code names no server
        raise Problem("alone-friends-whole")
    return found.link
