"""What the npm package exports to Node and to browsers, from its built declarations."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from workspace import ROOT

DIST = ROOT / "bindings-node/dist"
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
# The compiler starts each declaration at the margin, and indents the rest of it.
DECLARATION = re.compile(
    r"^(?:export )?(?:declare )?((?:abstract )?(class|interface|type|function|const) (\w+).*"
    r"(?:\n[ }].*)*)",
    re.MULTILINE,
)
EXPORT = re.compile(r'^export (type )?(?:\*|\{(.*?)\}) from "(\..*?)\.js"', re.MULTILINE)
DEPTH = {"(": 1, "[": 1, "{": 1, "<": 1, ")": -1, "]": -1, "}": -1, ">": -1}


def split(text: str, separator: str) -> list[str]:
    """Cuts at each separator outside brackets."""
    parts, depth = [""], 0
    for token in re.findall(r'"[^"]*"|=>|.', text):
        if token == separator and depth == 0:
            parts.append("")
        else:
            parts[-1] += token
        depth = max(0, depth + DEPTH.get(token, 0))
    return [part.strip() for part in parts]


def member(text: str) -> Iterator[str]:
    """A line for each parameter, so that an optional one can be added."""
    call = re.fullmatch(r"([^:(]*)\((.*)", text)
    if not call:
        yield text
        return
    name = call[1]
    parameters, *result = split(call[2], ")")
    required = 0
    for index, parameter in enumerate(filter(None, split(parameters, ","))):
        label, _, kind = parameter.partition(":")
        mark = "?" if label.endswith("?") else "..." if label.startswith("...") else ""
        required += not mark
        yield from (f"{name} argument {index}{mark}: {option}" for option in split(kind, "|"))
    yield f"{name}({required} required){''.join(result)}"


def describe(kind: str, name: str, text: str) -> Iterator[str]:
    text = " ".join(text.split()).rstrip(";")
    if kind in ("class", "interface"):
        head, *_ = split(text, "{")
        yield head
        for line in filter(None, split(text[len(head) : -1].strip()[1:], ";")):
            if not line.startswith(("#", "private ")):
                yield from (f"{name}: {fact}" for fact in member(line))
    elif kind == "type":
        head, value = split(text, "=")
        yield from (f"{head} = {option}" for option in split(value, "|"))
    else:
        yield from member(text)


def module_at(importer: Path, relative: str) -> Path:
    return (importer.parent / f"{relative}.d.ts").resolve()


@cache
def source(module: Path) -> str:
    return re.sub(r"\n\s*\n", "\n", COMMENT.sub("", module.read_text(encoding="utf-8")))


def exports(index: Path) -> Iterator[tuple[str, Path, str]]:
    """Each as its line of the record, its module and its name."""
    for only_types, names, relative in EXPORT.findall(source(index)):
        module = module_at(index, relative)
        every = re.findall(r"^export (?:declare )?\w+ (\w+)", source(module), re.MULTILINE)
        for entry in filter(None, map(str.strip, names.split(",") if names else every)):
            yield f"export {only_types}{entry}", module, entry.removeprefix("type ")


def declarations(index: Path) -> Iterator[tuple[Path, str, str, str]]:
    """Module, kind, name and text of the exports, and of the types that they are declared with."""
    wanted = [(module, name) for _, module, name in exports(index)]
    for module, name in wanted:
        imported = re.findall(r'"(\.[^"]*)\.js"', source(module))
        for text, kind, own_name in DECLARATION.findall(source(module)):
            if own_name == name:
                yield module, kind, name, text
                wanted += {
                    (other, used)
                    for other in [module, *(module_at(module, each) for each in imported)]
                    for _, its_kind, used in DECLARATION.findall(source(other))
                    if its_kind not in ("function", "const") and re.search(rf"\b{used}\b", text)
                }.difference(wanted)


def node() -> Iterator[str]:
    index = DIST / "lib/index.d.ts"
    yield from (line for line, _, _ in exports(index))
    for _, kind, name, text in declarations(index):
        yield from describe(kind, name, text)


def web() -> Iterator[str]:
    """What it shares with Node is described there."""
    index = DIST / "web/types/web/index.d.ts"
    yield from (line for line, _, _ in exports(index))
    for module, kind, name, text in declarations(index):
        if module.parent.name == "web":
            yield from describe(kind, name, text)
