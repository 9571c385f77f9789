"""Fills each fuzz target's corpus with the inputs of the conformance cases."""

import hashlib
import json
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).parent
MAX_BYTES = 600

# The operations whose inputs suit each target, and how many bytes of choices it takes first.
TARGETS = {
    "fen": ({"board", "setup", "game"}, 0),
    "san": ({"board.parse_san", "board.push_san", "board.parse_uci"}, 12),
    "epd": ({"read_epd"}, 1),
    "pgn": ({"read", "check", "game.from_json", "filter.read"}, 16),
}


def inputs(operations: set[str]) -> Iterator[bytes]:
    for path in sorted((HERE.parent / "conformance").glob("*.json")):
        for case in json.loads(path.read_text(encoding="utf-8")):
            filter_line = ""
            for step in (case, *case.get("then", ())):
                if step["op"] == "filter":
                    filter_line = json.dumps(step.get("options", {})) + "\n"
                if step["op"] in operations:
                    given = step.get("input") or ""
                    text = given if isinstance(given, str) else json.dumps(given)
                    yield bytes.fromhex(step.get("input_hex", "")) or (filter_line + text).encode()


def main() -> None:
    for target, (operations, choices) in TARGETS.items():
        folder = HERE / "corpus" / target
        folder.mkdir(parents=True, exist_ok=True)
        for text in inputs(operations):
            if len(text) <= MAX_BYTES:
                (folder / hashlib.sha1(text).hexdigest()).write_bytes(bytes(choices) + text)


if __name__ == "__main__":
    main()
