"""Holds the catalogues against each other, and against the code that uses them.

A key that is built at run time, as in f"menu-{name}", counts as used only if the word for each
hole is written in the same file or a neighbouring one.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from tests.text.mentions import HOLE, Call, neighbours, read
from zhopa.text.catalogue import LANGUAGES


class Fault(NamedTuple):
    kind: str  # "untranslated", "unused", "unknown" or "variables"
    key: str
    where: str = ""


class Message(Visitor):
    def __init__(self, entry):
        self.variables, self.selectors, self.refers_to = set(), set(), set()
        self.visit(entry)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node):
        self.refers_to.add(node.id.name)

    def visit_SelectExpression(self, node):
        if isinstance(node.selector, ast.VariableReference):
            self.selectors.add(node.selector.id.name)
        self.generic_visit(node)


def files_in(package: Path):
    """The text of each source and catalogue, by its path in the package."""
    paths = [path for path in package.rglob("*") if path.suffix in (".py", ".js", ".ftl")]
    return {path.relative_to(package).as_posix(): path.read_text("utf-8") for path in paths}


@cache
def _messages(area, text):
    found = {}
    for entry in parse(text, with_spans=False).body:
        assert not isinstance(entry, ast.Junk), f"{area}.ftl: {entry.content}"
        if isinstance(entry, ast.Message):
            key = entry.id.name
            assert key.partition("-")[0] == area and key not in found, key
            found[key] = Message(entry)
    for message in found.values():
        for other in message.refers_to:
            message.variables |= found[other].variables
    return found


def catalogue(files, language):
    return {
        key: message
        for path, text in files.items()
        if path.startswith(f"text/{language}/")
        for key, message in _messages(Path(path).stem, text).items()
    }


def faults(files) -> set[Fault]:
    catalogues = {language: catalogue(files, language) for language in LANGUAGES}
    needs, selectors, used, found = {}, {}, set(), set()
    for messages in catalogues.values():
        for key, message in messages.items():
            needs.setdefault(key, set()).update(message.variables)
            selectors.setdefault(key, set()).update(message.selectors)
            used |= message.refers_to
    for language, messages in catalogues.items():
        found |= {Fault("untranslated", key, language) for key in needs.keys() - messages.keys()}

    def supplies(call, key):
        missing = set() if call.given is None else needs[key] - call.given
        return not missing or (call.variant and len(missing) == 1 and missing <= selectors[key])

    sources = {path: read(path, text) for path, text in files.items() if path[-4:] != ".ftl"}
    near, named = neighbours(sources), set()
    for path, source in sources.items():
        words = set().union(*(sources[other].words for other in near[path]))
        # A string that no call takes directly is passed on to one that takes any key.
        takers = [Call(0, HOLE, frozenset())]
        takers += [
            call for other in near[path] for call in sources[other].calls if call.key == HOLE
        ]
        uses = [(call.key, [call]) for call in source.calls]
        uses += [(one, takers) for one in source.loose if not one.startswith(HOLE)]
        # f"{key}-about" goes on from another key.
        stems = (words & needs.keys()) | {one for one in source.loose if one.endswith(HOLE)}
        for pattern, calls in uses.copy():
            if pattern.startswith(f"{HOLE}-"):
                uses += [(stem + pattern[1:], calls) for stem in stems]
        for pattern, calls in uses:
            for key in _matching(pattern, needs, words):
                named.add(key)
                if any(supplies(call, key) for call in calls):
                    used.add(key)
        for call in source.calls:
            if HOLE not in call.key and call.key not in needs:
                found.add(Fault("unknown", call.key, f"{path}:{call.line}"))
            elif HOLE not in call.key and not supplies(call, call.key):
                found.add(Fault("variables", call.key, f"{path}:{call.line}"))
    told = {fault.key for fault in found if fault.kind == "variables"}
    unused = needs.keys() - used - told
    return found | {Fault("variables" if key in named else "unused", key) for key in unused}


def _matching(pattern, keys, words):
    if HOLE not in pattern:
        return [pattern] if pattern in keys else []
    if not re.match("[a-z]+-", pattern):
        return []
    start, end = pattern.partition(HOLE)[0], pattern.rpartition(HOLE)[2]
    likely = [key for key in keys if key.startswith(start) and key.endswith(end)]
    return [key for key in likely if _fills(pattern, key, words)]


def _fills(pattern, key, words):
    start, hole, rest = pattern.partition(HOLE)
    if not hole or not key.startswith(start):
        return pattern == key
    key = key.removeprefix(start)
    cuts = [cut for cut in range(len(key) + 1) if _is_word(key[:cut], words)]
    return any(_fills(rest, key[cut:], words) for cut in cuts)


def _is_word(text, words):
    """Or a number, or a word with a number."""
    return text in words or text.isdigit() or re.sub("-[0-9]+$", "", text) in words
