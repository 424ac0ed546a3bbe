"""All that the page is told of the game before it connects: words, pictures and choices."""

import re
from itertools import product

from fluent.syntax import ast, parse

from zhopa.art import colours, sounds
from zhopa.art.cards import card_back, card_face, suit_colour, suit_sign
from zhopa.art.colours import hex_colour
from zhopa.art.faces import FACES, face
from zhopa.art.icons import MODE_ICONS, icon
from zhopa.art.svg import parts
from zhopa.host.roster import USUAL_BOT
from zhopa.protocol.notices import REACTIONS
from zhopa.protocol.requests import CHAT_LENGTH, NAME_LENGTH, ROOM_NAME_LENGTH
from zhopa.rules.cards import CARDS, DECK, RANK_NAMES, SUIT_NAMES, rank_of, suit_of
from zhopa.rules.options import (
    LEVELS,
    LONGEST_TURN,
    MODES,
    SEATS,
    SHORTEST_TURN,
    GameOptions,
    seats_in,
)
from zhopa.rules.presets import PRESETS
from zhopa.rules.rules_json import read_rules, write_rules
from zhopa.rules.ruleset import CHOICES
from zhopa.rules.scoring import WORD
from zhopa.rules.word import LETTER_RANGES, WORDS
from zhopa.solo import rule_sets
from zhopa.text.cards import SUIT_SIGNS, index_text, suit_text
from zhopa.text.catalogue import FOLDER, LANGUAGES, Translator
from zhopa.wording.house import rules_name
from zhopa.wording.lengths import LENGTHS, usual_rounds
from zhopa.wording.rules_form import fitted, seats_note

CARD = (200, 280)
TURN_TIMES = (SHORTEST_TURN, 3, 5, 7, 10, 15, 20, 30, 45, LONGEST_TURN)


def describe(scripts: str) -> dict[str, object]:
    """The type `Game` of page/scripts/game.js."""
    usual, usual_deck = GameOptions(), deck(four_colours=False)
    suits = list(enumerate(SUIT_NAMES))
    return {
        "word": WORD,
        "words": WORDS,
        "word_pattern": rf"^(?:(?=\p{{Lu}})[{LETTER_RANGES}]){{{len(WORD)}}}$",
        "most_sets": rule_sets.MOST_SETS,
        "languages": {code: _language(code, scripts) for code in LANGUAGES},
        "art": _art() | usual_deck["art"],
        "inks": usual_deck["inks"],
        "signs": {SUIT_SIGNS[suit]: name for suit, name in suits},
        "faces": FACES,
        "levels": [level for level in LEVELS if level != "random"],
        "level": USUAL_BOT,
        "reactions": REACTIONS,
        # The lightest first, which are also the commonest.
        "sounds": [
            one.stem for one in sorted(sounds.FOLDER.glob("*.wav"), key=lambda f: f.stat().st_size)
        ],
        "debt_sounds": [sounds.sound_of_debt(debt) for debt in DECK],
        "modes": {m: {"mode": m, "icon": MODE_ICONS[m], "seats": [*seats_in(m)]} for m in MODES},
        "options": {
            "mode": usual.mode,
            "seats": usual.seats,
            "letters": usual.letters,
            "turn_seconds": usual.turn_seconds,
            "rules": write_rules(usual.rules),
            "word": usual.word,
            "first_out": usual.first_out,
        },
        "lengths": LENGTHS,
        "turn_seconds": TURN_TIMES,
        "longest": {
            "name": NAME_LENGTH,
            "room": ROOM_NAME_LENGTH,
            "chat": CHAT_LENGTH,
            "set": rule_sets.NAME_LENGTH,
        },
    }


def _language(code: str, scripts: str) -> dict[str, object]:
    tr = Translator(code)
    return {
        "name": LANGUAGES[code],
        "labels": labels(code, scripts),
        "cards": {
            name: {
                "index": tr(index_text(card)),
                "name": tr(
                    "phone-card", rank=RANK_NAMES[rank_of(card)], suit=suit_text(suit_of(card))
                ),
            }
            for name, card in CARDS.items()
        },
        "suits": {name: tr(suit_text(suit)) for suit, name in enumerate(SUIT_NAMES)},
        "presets": [
            {
                "name": tr(rules_name(rules)),
                "rules": write_rules(rules),
                "rounds": {mode: usual_rounds(mode, rules) for mode in MODES},
            }
            for rules in PRESETS.values()
        ],
        "fits": fits(tr),
    }


def fits(tr: Translator) -> list[dict[str, object]]:
    """Each size of hand that has to give way to a number of seats."""
    found = []
    for hand, seats in product(CHOICES["hand"], SEATS):
        rules = read_rules({"hand": hand}, SEATS[0])
        if note := seats_note(rules, seats):
            change = {"field": "hand", "from": hand, "to": fitted(rules, seats).hand}
            found.append(change | {"seats": seats, "note": tr(note)})
    return found


def deck(four_colours: bool) -> dict[str, dict[str, str]]:
    """The cards' faces, and the ink of each suit."""
    inks = (hex_colour(suit_colour(suit, four_colours)) for suit in range(len(SUIT_NAMES)))
    return {
        "art": {name: card_face(card, four_colours).svg(*CARD) for name, card in CARDS.items()},
        "inks": dict(zip(SUIT_NAMES, inks, strict=True)),
    }


def _art() -> dict[str, str]:
    signs = {name: suit_sign(suit, colours.INK) for suit, name in enumerate(SUIT_NAMES)}
    icons = {name: icon(name, colours.INK) for name in parts("icons")}
    squares = signs | icons | {key: face(key) for key in FACES}
    squares |= {f"{key}-sad": face(key, sad=True) for key in FACES}
    return {name: one.svg(100, 100) for name, one in squares.items()} | {
        "?": card_back().svg(*CARD)
    }


# Text, a value's name, or a value's name with the variants that it chooses among.
Part = str | tuple[str] | tuple[str, dict[str, "Label"]]
Label = list[Part]
DEFAULT = "*"

# "room-copy", or the start of `common-mode-${mode}`
_NAMED = re.compile(r'"([a-z]+-[a-z-]+)"|`([a-z]+-[a-z-]*)\$\{')


def labels(language: str, scripts: str) -> dict[str, Label]:
    """The catalogues' messages that the scripts name, in a form that they can fill in."""
    found = _NAMED.findall(scripts)
    keys = {key for key, _ in found if key}
    starts = tuple(start for _, start in found if start)
    areas = {name.partition("-")[0] for name in (*keys, *starts)}
    return {
        entry.id.name: _label(entry.value)
        for file in sorted((FOLDER / language).glob("*.ftl"))
        if file.stem in areas
        for entry in parse(file.read_text("utf-8"), with_spans=False).body
        if isinstance(entry, ast.Message) and entry.value
        if entry.id.name in keys or entry.id.name.startswith(starts)
    }


def _label(pattern: ast.Pattern) -> Label:
    return [_part(element) for element in pattern.elements]


def _part(node: ast.SyntaxNode) -> Part:
    match node:
        case ast.TextElement(value=text):
            return text
        case ast.Placeable(expression=inner):
            return _part(inner)
        case ast.VariableReference(id=name):
            return (name.name,)
        case ast.SelectExpression(selector=ast.VariableReference(id=name), variants=variants):
            return name.name, {_variant(one): _label(one.value) for one in variants}
    raise ValueError(f"the page cannot fill in a {type(node).__name__}")


def _variant(variant: ast.Variant) -> str:
    if variant.default:
        return DEFAULT
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
