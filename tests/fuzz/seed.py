"""Fills each fuzz target's corpus with the inputs of the conformance cases."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).parent
MAX_BYTES = 600
GAMES = {"read", "parse", "check"}


def choices(*first: int) -> bytes:
    return bytes(first).ljust(16, b"\0")


# The files of cases, the operations whose inputs suit the target, and the choices that lead each.
SEEDS = {
    "conditions": ("finding", {"filter.read", "read", "openings"}, [choices()]),
    "descriptive": ("descriptive", GAMES, [choices(), choices(1, 0, 0, 255)]),
    "edits": ("editing", GAMES, [b""]),
    "epd": ("*", {"read_epd"}, [b"\0"]),
    "fen": ("*", {"board", "setup", "game"}, [b""]),
    "json": ("[jcv]*", {"game.from_json", "read"}, [choices(), choices(2), choices(3)]),
    "pgn": ("*", GAMES, [choices(0, 0, 3)]),
    "repair": ("[br][ae][dp]*", GAMES, [choices(), choices(3, 5)]),
    "san": ("*", {"board.parse_san", "board.push_san", "board.parse_uci"}, [choices()]),
    "variants": ("variants", {"board"}, [choices(variant) for variant in range(8)]),
}


def as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def inputs(files: str, operations: set[str]) -> Iterator[tuple[str, bytes]]:
    """Each input, with the conditions of its case's filter."""
    for path in sorted((HERE.parent / "conformance").glob(f"{files}.json")):
        for case in json.loads(path.read_text(encoding="utf-8")):
            conditions = ""
            for step in (case, *case.get("then", ())):
                if step["op"] == "filter":
                    conditions = ";".join(
                        f"{name}:{as_text(value)}" for name, value in step["options"].items()
                    )
                if step["op"] in operations:
                    given = (
                        step["input"][0]
                        if step["op"] == "openings" and step["input"]
                        else step.get("input")
                    )
                    yield (
                        conditions,
                        bytes.fromhex(step.get("input_hex", "")) or as_text(given or "").encode(),
                    )


def seed(target: str) -> Path:
    """Gives the folder of the target's corpus."""
    files, operations, leads = SEEDS[target]
    folder = HERE / "corpus" / target
    folder.mkdir(parents=True, exist_ok=True)
    for conditions, text in inputs(files, operations):
        shaped = {"conditions": conditions.encode() + b"\n" + text, "variants": text + b"\n"}.get(
            target, text
        )
        for lead in leads if len(shaped) <= MAX_BYTES else ():
            (folder / hashlib.sha1(lead + shaped).hexdigest()).write_bytes(lead + shaped)
    return folder
