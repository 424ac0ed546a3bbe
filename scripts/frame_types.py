"""Writes the frames' types for the page's type checker, from the structs' JSON schema.

`npm run check` runs it first, so the page cannot name a field that the protocol lacks.
"""

import inspect
import json
from collections.abc import Iterable
from typing import Any, get_args, get_type_hints

import msgspec

from zhopa.protocol.notices import Notice
from zhopa.protocol.requests import Request
from zhopa.solo import session
from zhopa.web.app import engine, table
from zhopa.web.files import FOLDER
from zhopa.web.rules import PageTopic
from zhopa.wording.narrator import NoticeWords, RoomWords, StateWords

Schema = dict[str, Any]
UNIONS = {"Notice": Notice, "Request": Request}
# A schema cannot tell two kinds of tuple apart, so a line of the log is given as the longer one.
SchemaWords = msgspec.defstruct(
    StateWords.__name__,
    [("log", list[tuple[int | None, str, bool] | None])],
    bases=(StateWords,),
)
# What a client with a language also gets.
WORDS = {"RoomInfo": "RoomWords", "State": "StateWords"} | dict.fromkeys(
    ["News", "ClaimStatus", "Said", "Reacted", "Paused", "Preview", "RoomList"],
    "Required<NoticeWords>",  # each of them has the fields that the page reads
)
APP_FRAMES = (
    *(engine.Answer, engine.Refusal, engine.Progress, engine.StoreNews, engine.Stale),
    *(table.Seated, table.Offers, table.Played, table.Go),
    *(session.Toast, session.Sound, session.Ask, session.Exit),
)
PLAIN = {"integer": "number", None: "unknown"}


def typed(schema: Schema) -> str:
    match schema:
        case {"$ref": name}:
            return str(name)
        case {"anyOf": choices}:
            return " | ".join(map(typed, choices))
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"prefixItems": items}:
            return f"[{', '.join(map(typed, items))}]"
        case {"type": "array"}:
            return f"({typed(schema.get('items', {}))})[]"
        case {"type": "object"}:
            return f"{{[key: string]: {typed(schema.get('additionalProperties', {}))}}}"
    return PLAIN.get(schema.get("type"), schema.get("type", ""))


def field(name: str, schema: Schema, required: bool) -> str:
    if not required and "anyOf" in schema:  # a default is left out, and not sent as null
        schema = {"anyOf": [one for one in schema["anyOf"] if one != {"type": "null"}]}
    return f"  {name}{'' if required else '?'}: {typed(schema)};"


def interfaces(structs: dict[str, Schema]) -> list[str]:
    lines = ["// Written by scripts/frame_types.py."]
    for name, struct in structs.items():
        fields = struct.get("properties", {}).items()
        lines.append(f"export interface {name} {{")
        lines += [field(key, one, key in struct.get("required", ())) for key, one in fields]
        lines += [f"  words: {WORDS[name]};", "}"] if name in WORDS else ["}"]
    return lines


def union(name: str, members: Iterable[type]) -> str:
    return f"export type {name} = {' | '.join(one.__name__ for one in members)};"


def frames() -> list[str]:
    roots = [*get_args(Notice), *get_args(Request), RoomWords, SchemaWords, NoticeWords, PageTopic]
    _, structs = msgspec.json.schema_components(roots, ref_template="{name}")
    return [*interfaces(structs), *(union(name, get_args(one)) for name, one in UNIONS.items())]


def answers() -> list[str]:
    """The app's: what each of its questions is answered with, and the engine's other frames."""
    results = {}
    for subject in engine.SUBJECTS:
        module = engine.subject(subject)
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and not name.startswith("_"):
                result = get_type_hints(function)["return"]
                sliced = inspect.isgeneratorfunction(function)
                results[f"{subject}.{name}"] = get_args(result)[-1] if sliced else result
    schemas, structs = msgspec.json.schema_components(
        [*results.values(), *APP_FRAMES],
        ref_template="{name}",
        schema_hook=lambda phrase: {"type": "string"},
    )
    for struct in structs.values():  # these leave no default out
        struct["required"] = list(struct.get("properties", ()))
    lines = [f'  "{what}": {typed(one)};' for what, one in zip(results, schemas, strict=False)]
    return [
        *interfaces(structs),
        "export interface Answers {",
        *lines,
        "}",
        union("Frame", APP_FRAMES),
    ]


if __name__ == "__main__":
    for name, lines in (("scripts/frames.d.ts", frames()), ("app/answers.d.ts", answers())):
        (FOLDER / name).write_text("\n".join(lines) + "\n", "utf-8")
