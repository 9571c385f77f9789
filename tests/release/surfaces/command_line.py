"""The command line's flags, and the shapes of the JSON that it and the bindings give."""

import json
import re
import subprocess
from collections.abc import Iterator

from workspace import ROOT, run, target_directory

FLAG = re.compile(
    r"^ +(?:(-\w), )?(--[\w-]+)( <|\[=)?(.*?)(?=^ +(?:-\w, )?--|\Z)", re.MULTILINE | re.DOTALL
)
VALUES = {"": "", " <": " VALUE", "[=": "[=VALUE]"}
# Between them, these games use every key.
GAMES = """\
[Event "Every annotation"]

{Before} 1. e4 $1 {[%clk 0:01:00.5] [%emt 0:00:01] [%eval 0.17,20] [%cal Ge2e4] [%csl Re4] Text}
({Or} 1. d4 {[%eval #3]}) 1... Ke7 2. d4 *

[Event "Another variant"]
[Variant "Atomic"]

1. e4 *
"""
POSITIONS = "4k3/8/8/8/8/8/8/R3K3 w - - bm Rb8;\n"


def program() -> str:
    """`make test-compat` has built it."""
    return str(target_directory() / "debug/movetext")


def flags() -> Iterator[str]:
    for command in re.findall(r"^  ([a-z]+)  ", run(program(), "-h"), re.MULTILINE):
        yield command
        usage = run(program(), command, "-h") if command != "help" else ""
        yield from re.findall(r"^Usage: movetext (.*)", usage, re.MULTILINE)
        for short, long, takes_value, text in FLAG.findall(usage):
            yield f"{command} {long}{VALUES[takes_value]}"
            if short:
                yield f"{command} {short} is {long}"
            for default in re.findall(r"\[default: (.*?)\]", text):
                yield f"{command} {long} defaults to {default}"
            for values in re.findall(r"\[possible values: (.*?)\]", text):
                yield from (f"{command} {long} takes {value}" for value in values.split(", "))


def shape(path: str, value: object) -> Iterator[str]:
    yield f"{path}: {'number' if type(value) in (int, float) else type(value).__name__}"
    if isinstance(value, dict):
        for key, member in value.items():
            yield from shape(f"{path}.{'*' if path.endswith('.tags') else key}", member)
    elif isinstance(value, list):
        for member in value:
            yield from shape(f"{path}[]", member)


def json_shapes() -> Iterator[str]:
    for name, arguments, text in [
        ("report", ["check", "--json"], GAMES),
        ("report", ["check", "--json"], POSITIONS),
        ("game", ["convert", "--to=json", "--on-error=keep"], GAMES),
        ("game", ["convert", "--to=json", "--on-error=keep", "--variants"], GAMES),
        ("match", ["find", "--json"], GAMES),
    ]:
        command = [program(), *arguments, "-"]
        done = subprocess.run(
            command, input=text.encode(), cwd=ROOT, capture_output=True, check=False
        )
        for line in done.stdout.splitlines():
            yield from shape(name, json.loads(line))
