"""Measures the peak memory of finding, sorting and dropping duplicates, on all cores."""

import argparse
import tempfile
from pathlib import Path

from commands import Command, games_of, peak_bytes, repeated

SMALL_BYTES = 100e6
LARGE_BYTES = 2e9
DISTINCT_GAMES = 8e5


def find_and_sort(movetext: Path, sample: Path, scale: float, folder: Path) -> None:
    find = ["find", "--json", "--moves", "1. e4 c5"]
    sort = ["convert", "--sort", "Date,-WhiteElo"]
    for size, jobs in [(SMALL_BYTES * scale, [find]), (LARGE_BYTES * scale, [find, sort])]:
        path = repeated(games_of(sample), size, folder / "large.pgn")
        for arguments in jobs:
            output: Command = ["-o", folder / "out"] if arguments is sort else []
            peak = peak_bytes([movetext, *arguments, path, *output])
            print(f"| {' '.join(arguments)} | {size / 1e6:.0f} MB | {peak / 1e6:.0f} MB |")


def unique(movetext: Path, scale: float, path: Path) -> None:
    letters = str.maketrans("0123456789", "abcdefghij")
    # Sizes through one doubling of a hash table, to catch it at its emptiest.
    for count in (round(DISTINCT_GAMES * scale * 2 ** (step / 4)) for step in range(4)):
        with path.open("w") as file:
            for name in (str(n).translate(letters) for n in range(count)):
                file.write(f'[Event "?"]\n[White "{name}"]\n\n1. e4 *\n\n')
        plain: Command = [movetext, "convert", "--to", "uci", path]
        extra = peak_bytes([*plain, "--unique"]) - peak_bytes(plain)
        print(f"| convert --unique | {count:,} distinct games | {extra / count:.0f} bytes a game |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size")
    parser.add_argument("movetext", type=Path)
    parser.add_argument("sample", type=Path)
    arguments = parser.parse_args()
    print("\n| Job, on all cores | Input | Peak memory |\n|---|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        find_and_sort(arguments.movetext, arguments.sample, arguments.scale, Path(folder))
        unique(arguments.movetext, arguments.scale, Path(folder, "large.pgn"))


if __name__ == "__main__":
    main()
