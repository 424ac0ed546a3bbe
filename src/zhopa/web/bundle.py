"""Joins modules into one script: on a slow network, thirty would double the wait."""

import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_IMPORT = re.compile(r'^import \{[^}]*\} from "[./\w]*/([\w-]+\.js)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?:async )?(?:function|const|class) (\w+|\{[^}]*\})", re.MULTILINE)


def bundle(entry: str, sources: Mapping[str, str]) -> str:
    """Each module keeps its own scope. No two may export one name, and none may rename one."""
    imports: dict[str, list[str]] = {}
    unread = [entry]
    while unread:
        if (name := unread.pop()) not in imports:
            imports[name] = _IMPORT.findall(sources[name])
            unread += imports[name]
    return "".join(_scoped(sources[name]) for name in TopologicalSorter(imports).static_order())


def _scoped(source: str) -> str:
    code = _IMPORT.sub("", source)
    names = ", ".join(re.findall(r"\w+", " ".join(_EXPORT.findall(code))))
    body = re.sub(r"^(?:export | +)", "", code, flags=re.MULTILINE)
    return f"const {{{names}}} = (() => {{\n{body}return {{{names}}};\n}})();\n"
