"""Writes the frames' types for the page's type checker, from the structs' JSON schema.

`npm run check` runs it first, so the page cannot name a field that the protocol lacks.
"""

import json
from typing import Any, get_args

import msgspec

from zhopa.protocol.notices import Notice
from zhopa.protocol.requests import Request
from zhopa.web.files import FOLDER
from zhopa.web.rules import Topic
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


def declarations() -> str:
    roots = [*get_args(Notice), *get_args(Request), RoomWords, SchemaWords, NoticeWords, Topic]
    _, structs = msgspec.json.schema_components(roots, ref_template="{name}")
    lines = ["// Written by scripts/frame_types.py."]
    for name, struct in structs.items():
        fields = struct.get("properties", {}).items()
        lines.append(f"export interface {name} {{")
        lines += [field(key, one, key in struct.get("required", ())) for key, one in fields]
        lines += [f"  words: {WORDS[name]};", "}"] if name in WORDS else ["}"]
    for name, union in UNIONS.items():
        lines.append(f"export type {name} = {' | '.join(one.__name__ for one in get_args(union))};")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    (FOLDER / "scripts/frames.d.ts").write_text(declarations(), "utf-8")
