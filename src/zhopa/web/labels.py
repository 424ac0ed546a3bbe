"""The catalogues' messages that the page's scripts name, in a form that they can fill in."""

import re

from fluent.syntax import ast, parse

from zhopa.text.catalogue import FOLDER

# Text, a value's name, or a value's name with the variants that it chooses among.
Part = str | tuple[str] | tuple[str, dict[str, "Label"]]
Label = list[Part]
DEFAULT = "*"

# "room-copy", or the start of `common-mode-${mode}`
_NAMED = re.compile(r'"([a-z]+-[a-z-]+)"|`([a-z]+-[a-z-]*)\$\{')


def labels(language: str, scripts: str) -> dict[str, Label]:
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
