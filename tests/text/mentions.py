"""Finds where Python and JavaScript sources name catalogue keys, and what they pass with them."""

import ast
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import PurePosixPath
from typing import NamedTuple

SAYERS = {"tr", "Phrase", "Problem"}
HOLE = "\0"  # stands for a part of a key that is worked out at run time
COMMON = ("rules/", "protocol/")  # their words reach every screen: modes, levels, kinds of event


class Call(NamedTuple):
    line: int
    key: str  # just a HOLE if nothing is known of it
    given: frozenset[str] | None  # None if it cannot be told
    variant: bool = False  # a script's "key:variant", which stands in for the selector


@dataclass
class Source:
    calls: list[Call] = field(default_factory=list)
    loose: set[str] = field(default_factory=set)  # strings that no call takes directly
    words: set[str] = field(default_factory=set)  # what could fill a hole
    imports: set[str] = field(default_factory=set)


@cache
def read(path, text):
    return _python(text) if path.endswith(".py") else _script(text)


def neighbours(sources):
    """For each file, those that may hand it a word: its folder, its imports, its importers."""
    near = defaultdict(set)
    for path, source in sources.items():
        for other in sources:
            module = other.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            same_folder = PurePosixPath(path).parent == PurePosixPath(other).parent
            if same_folder or f"zhopa.{module}" in source.imports:
                near[path].add(other)
                near[other].add(path)
            if other.startswith(COMMON) or (path.endswith(".js") and other.startswith("web/")):
                near[path].add(other)
    return near


def _python(text):
    tree, source, taken = ast.parse(text), Source(), set()
    functions = {node.name: node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}

    def keys(node, scope):
        """The strings that an expression may come to."""
        match node:
            case ast.Constant(str(key)):
                taken.add(node)
                return [key]
            case ast.IfExp():
                return keys(node.body, scope) + keys(node.orelse, scope)
            case ast.JoinedStr() | ast.BinOp(op=ast.Add()):
                taken.add(node)
                found = [""]
                parts = node.values if isinstance(node, ast.JoinedStr) else (node.left, node.right)
                for part in parts:
                    inner = keys(
                        part.value if isinstance(part, ast.FormattedValue) else part, scope
                    )
                    found = [start + end for start in found for end in inner]
                return found
            case ast.Name(name) if scope and (values := _assigned(name, scope)):
                return [key for value in values for key in keys(value, None)]
        return [HOLE]

    def given(names, values):
        found = set(filter(None, names))
        for name, value in zip(names, values, strict=True):
            if name is None:  # **spread
                called = isinstance(value, ast.Call) and functions.get(ast.unparse(value.func))
                match called and called.body[-1]:
                    case ast.Return(ast.Dict(keys=spread)):
                        found |= {getattr(one, "value", None) for one in spread}
                    case _:
                        return None
        return frozenset(found)

    def visit(node, scope):
        scope = node if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else scope
        match node:
            case ast.Call(args=[first, *_]) if _is_sayer(node.func):
                values = given([k.arg for k in node.keywords], [k.value for k in node.keywords])
                source.calls += [Call(node.lineno, key, values) for key in keys(first, scope)]
            case ast.Yield(ast.Tuple([first, ast.Dict() as passed])):  # a bot's reason
                values = given([getattr(k, "value", None) for k in passed.keys], passed.values)
                source.calls += [Call(node.lineno, key, values) for key in keys(first, scope)]
            case ast.ImportFrom(module=module):
                source.imports |= {module, *(f"{module}.{one.name}" for one in node.names)}
            case ast.AnnAssign(target=ast.Name(word)) | ast.keyword(arg=str(word)):
                source.words.add(word)
            case ast.Constant(str(word)):
                source.words.add(word)
        for child in ast.iter_child_nodes(node):
            visit(child, scope)

    visit(tree, None)
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant | ast.JoinedStr) and node not in taken:
            source.loose.update(keys(node, None))
    source.words = {_as_in_a_key(word) for word in source.words}
    return source


def _is_sayer(function):
    match function:
        case ast.Name(name) | ast.Attribute(attr=name) | ast.Call(func=ast.Name(name)):
            return name.lstrip("_") in SAYERS or isinstance(function, ast.Call)
    return False


def _assigned(name, scope):
    """What a function assigns to a variable, if that is all the variable ever holds."""
    nodes = list(ast.walk(scope))
    if any(isinstance(node, ast.arg) and node.arg == name for node in nodes):
        return []
    stores = {
        n for n in nodes if isinstance(n, ast.Name) and n.id == name and type(n.ctx) is ast.Store
    }
    values = [n.value for n in nodes if isinstance(n, ast.Assign) and n.targets[0] in stores]
    return values if len(values) == len(stores) else []


def _as_in_a_key(word):
    return word.lower().replace("_", "-")


_TOKEN = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\$\{[^}]*\}|[^`])*`"""
    r"|\.\.\.|[\w$.]+|\S"
)


def _script(text, first_line=1):
    source, tokens, lines = Source(), [], []
    for found in _TOKEN.finditer(text):
        if not found[0].startswith(("//", "/*")):
            tokens.append(found[0])
            lines.append(first_line + text.count("\n", 0, found.start()))
    taken = set()
    for index, token in enumerate(tokens):
        if token == "t" and tokens[index + 1 : index + 2] == ["("]:
            first, *rest = _items(tokens, index + 1) or [[]]
            given = _properties(tokens, rest[0][0]) if rest else frozenset()
            # In `a === "b" ? "key" : "other"` the first string is no key.
            branches = [at for at in first if at == first[-1] or tokens[at + 1] == ":"]
            for at in branches:
                key, colon, _ = _string(tokens[at]).partition(":")
                source.calls.append(Call(lines[at], key, given, bool(colon)))
                taken.add(at)
        if token[0] in "\"'`":
            source.words.add(_as_in_a_key(token[1:-1]))
            if index not in taken:
                source.loose.add(_string(token).partition(":")[0])
        if token[0] == "`":
            for inner in re.findall(r"\$\{([^}]*)\}", token):
                nested = _script(inner, lines[index])
                source.calls += nested.calls
                source.words |= nested.words
        elif tokens[index + 1 : index + 2] == [":"]:  # a property's name
            source.words.add(_as_in_a_key(token))
    return source


def _string(token):
    return re.sub(r"\$\{[^}]*\}", HOLE, token[1:-1]) if token[0] in "\"'`" else HOLE


def _items(tokens, opening):
    """For each item between a pair of brackets, the places of its outermost tokens."""
    items, depth = [[]], 0
    for at in range(opening + 1, len(tokens)):
        depth -= tokens[at] in ")]}"
        if depth < 0:
            break
        if depth == 0 and tokens[at] == ",":
            items.append([])
        elif depth == 0:
            items[-1].append(at)
        depth += tokens[at] in "([{"
    return [item for item in items if item]


def _properties(tokens, at):
    names = frozenset(tokens[item[0]] for item in _items(tokens, at))
    return names if tokens[at] == "{" and "..." not in names else None
