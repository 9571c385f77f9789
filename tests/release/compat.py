"""Fails when something in the recorded public interfaces is gone or has changed.

compat.py [SURFACE...]          check the record in tests/release/record
compat.py --add [SURFACE...]    add what is new to the record; this never removes a line

A surface is described as one fact a line, so a compatible change only adds lines.
"""

import difflib
import sys
from collections.abc import Callable, Iterable

from surfaces import (
    c_header,
    command_line,
    cpp_classes,
    names,
    packages,
    python_stubs,
    rust_items,
    typescript,
)
from workspace import ROOT

SURFACES: dict[str, Callable[[], Iterable[str]]] = {
    "rust": rust_items.facts,
    "python": python_stubs.facts,
    "typescript": typescript.node,
    "web": typescript.web,
    "c": c_header.facts,
    "cpp": cpp_classes.facts,
    "flags": command_line.flags,
    "json": command_line.json_shapes,
    "names": names.facts,
    "packages": packages.entry_points,
    "viewer": packages.viewer,
}


def compare(surface: str, *, add: bool) -> bool:
    path = ROOT / "tests/release/record" / f"{surface}.txt"
    recorded = set(path.read_text(encoding="utf-8").splitlines()) if path.exists() else set()
    present = set(SURFACES[surface]())
    gone, new = sorted(recorded - present), sorted(present - recorded)
    for fact in gone:
        print(f"{surface}: removed or changed: {fact}")
        for nearest in difflib.get_close_matches(fact, new, n=1):
            print(f"{surface}:   the nearest is now: {nearest}")
    if add:
        recorded |= present
        path.parent.mkdir(exist_ok=True)
        path.write_bytes("".join(f"{fact}\n" for fact in sorted(recorded)).encode())
    unrecorded = "added" if add else "new, for `make record-compat`"
    print(f"{surface}: {len(recorded)} recorded, {len(gone)} broken, {len(new)} {unrecorded}")
    # An empty record would pass whatever happened.
    return bool(recorded) and not gone


def main(arguments: list[str]) -> None:
    chosen = [argument for argument in arguments if argument != "--add"] or list(SURFACES)
    if not set(chosen) <= set(SURFACES):
        sys.exit(f"{__doc__}\nThe surfaces are {', '.join(SURFACES)}.")
    results = [compare(surface, add="--add" in arguments) for surface in chosen]
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main(sys.argv[1:])
