"""Times finding games against pgn-extract on one thread, and measures memory."""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

TIMED_BYTES = 100e6
SORTED_BYTES = 2e9
DISTINCT_GAMES = 2e6
OUR_ROUNDS = 5
NAJDORF = "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"
SICILIAN = "rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"

Command = Sequence[str | Path]


@dataclass
class Job:
    name: str
    ours: Command
    theirs: Command
    writes: bool


@dataclass
class Programs:
    movetext: Path
    extract: str
    eco: Path
    folder: Path

    def ours(self, job: Job, path: Path, *, writes: bool) -> Command:
        verb = ["convert", "--on-error", "skip"] if writes else ["find", "--count"]
        return [self.movetext, *verb, "--threads", "1", *job.ours, path]

    def theirs(self, job: Job, path: Path, *, writes: bool) -> Command:
        # With -r it matches and counts, and writes no game.
        return [self.extract, "--quiet", *([] if writes else ["-r"]), *job.theirs, path]

    def seconds(self, command: Command) -> float:
        """The CPU time of a command whose output goes to a file."""
        with (self.folder / "out").open("wb") as out:
            process = subprocess.Popen(command, stdout=out, stderr=subprocess.DEVNULL)
            _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            raise SystemExit(f"failed: {command}")
        return usage.ru_utime + usage.ru_stime

    def our_seconds(self, command: Command) -> float:
        return statistics.median(self.seconds(command) for _ in range(OUR_ROUNDS))

    def written(self, command: Command, tag: str) -> dict[int, str]:
        """The games that a command writes, by serial number, each with the value of a tag."""
        self.seconds(command)
        games = (self.folder / "out").read_text("latin-1").split('[Event "')[1:]
        return {int(value(game, "Serial")): value(game, tag) for game in games}

    def peak_bytes(self, arguments: Command) -> int:
        # A child of Python would start with Python's own peak.
        command: Command = ["time", "--format=%M", self.movetext, *arguments]
        ran = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
        return 1024 * int(ran.stderr.split()[-1])


def value(game: str, tag: str) -> str:
    found = re.search(rf'^\[{tag} "(.*)"\]', game, re.MULTILINE)
    return found[1] if found else ""


def jobs(programs: Programs, sample: Path) -> list[Job]:
    def criteria(name: str, text: str) -> Path:
        (programs.folder / name).write_text(text + "\n")
        return programs.folder / name

    # The tenth most frequent, since a file of one player's games has that player in all.
    names = Counter(re.findall(r'\[(?:White|Black) "(\w+)', sample.read_text("latin-1")))
    player = names.most_common(10)[-1][0]
    najdorf: Command = ["-t", criteria("najdorf", f'FEN "{NAJDORF}"')]
    sicilian: Command = ["-t", criteria("sicilian", f'FEN "{SICILIAN}"')]
    rooks: Command = ["-z", criteria("rooks", "0 RP* RP*")]
    return [
        Job("count by position", ["--position", NAJDORF], najdorf, writes=False),
        Job("count by material", ["--material", "KRP*vKRP*"], rooks, writes=False),
        Job("count by player", ["--player", player], [f"-Tp{player}"], writes=False),
        Job("write by position (Najdorf)", ["--position", NAJDORF], najdorf, writes=True),
        Job("write by position (1. e4 c5)", ["--position", SICILIAN], sicilian, writes=True),
        Job("convert", [], [], writes=True),
        Job("--unique=moves", ["--unique=moves"], ["-D"], writes=True),
        Job("--openings", ["--openings", programs.eco], [f"-e{programs.eco}"], writes=True),
    ]


def repeated(sample: Path, size: float, path: Path) -> Path:
    text = sample.read_bytes().rstrip() + b"\n\n"
    with path.open("wb") as file:
        for _ in range(max(1, round(size / len(text)))):
            file.write(text)
    return path


def numbered(sample: Path, path: Path) -> Path:
    games = re.split(rb'(?m)^(?=\[Event ")', sample.read_bytes())[1:]
    tagged = (game.replace(b"\n", b'\n[Serial "%d"]\n' % n, 1) for n, game in enumerate(games, 1))
    path.write_bytes(b"".join(tagged))
    return path


def agreement(programs: Programs, job: Job, path: Path) -> str:
    ours = programs.written(programs.ours(job, path, writes=True), "ECO")
    theirs = programs.written(programs.theirs(job, path, writes=True), "ECO")
    differences = {
        "only ours": ours.keys() - theirs.keys(),
        "only theirs": theirs.keys() - ours.keys(),
        "another ECO": {game for game in ours.keys() & theirs.keys() if ours[game] != theirs[game]},
    }
    told = [
        f"{how}: {len(games)} {sorted(games)[:5]}" for how, games in differences.items() if games
    ]
    return f"{len(ours)}, " + ("; ".join(told) or "the same")


def compare(programs: Programs, sample: Path, scale: float) -> None:
    large = repeated(sample, TIMED_BYTES * scale, programs.folder / "large.pgn")
    once = numbered(sample, programs.folder / "once.pgn")
    check = programs.our_seconds([programs.movetext, "check", "--threads", "1", large])
    print(f"\n{sample.name}, {large.stat().st_size / 1e6:.0f} MB; check takes {check:.3f} s\n")
    print("| Job | movetext, s | pgn-extract, s | Ratio | Of check | Games of one copy |")
    print("|---|--:|--:|--:|--:|---|")

    def row(name: str, job: Job, path: Path, of_check: bool) -> None:
        ours = programs.our_seconds(programs.ours(job, path, writes=job.writes))
        theirs = programs.seconds(programs.theirs(job, path, writes=job.writes))
        figures = f"{ours:.3f} | {theirs:.3f} | {theirs / ours:.1f}×"
        share = f"{ours / check:.2f}" if of_check else ""
        print(f"| {name} | {figures} | {share} | {agreement(programs, job, once)} |", flush=True)

    for job in jobs(programs, sample):
        row(job.name, job, large, of_check=True)
        if job.name == "--unique=moves":
            # Nearly all of a repeated file is duplicates, which neither program writes.
            row("--unique=moves, one copy", job, sample, of_check=False)


def memory(programs: Programs, sample: Path, scale: float) -> None:
    path, out = programs.folder / "large.pgn", programs.folder / "out"
    print("\n| Job, on all cores | Input | Peak memory |\n|---|--:|--:|")
    find, sort = ["find", "--json", "--pieces", "Pe4"], ["convert", "--sort", "Date,-WhiteElo"]
    for size, arguments in [(TIMED_BYTES, find), (SORTED_BYTES, find), (SORTED_BYTES, sort)]:
        repeated(sample, size * scale, path)
        output: Command = ["-o", out] if arguments is sort else []
        peak = programs.peak_bytes([*arguments, path, *output])
        print(f"| {' '.join(arguments)} | {size * scale / 1e6:.0f} MB | {peak / 1e6:.0f} MB |")

    letters = str.maketrans("0123456789", "abcdefghij")
    # Sizes through one doubling of a hash table, to catch it at its emptiest.
    for count in (round(DISTINCT_GAMES * scale * 2 ** (step / 4)) for step in range(4)):
        with path.open("w") as file:
            for name in (str(n).translate(letters) for n in range(count)):
                file.write(f'[Event "?"]\n[White "{name}"]\n\n1. e4 *\n\n')
        plain = ["convert", "--to", "uci", str(path)]
        extra = programs.peak_bytes([*plain, "--unique"]) - programs.peak_bytes(plain)
        print(f"| convert --unique | {count:,} distinct games | {extra / count:.0f} bytes a game |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size")
    parser.add_argument("--eco", type=Path, default="/usr/share/pgn-extract/eco.pgn")
    parser.add_argument("movetext", type=Path)
    parser.add_argument("samples", type=Path, nargs="+")
    arguments = parser.parse_args()
    extract = shutil.which("pgn-extract") or shutil.which("/usr/games/pgn-extract")
    if extract is None or shutil.which("time") is None:
        raise SystemExit("the benchmark needs pgn-extract and GNU time")
    with tempfile.TemporaryDirectory() as folder:
        programs = Programs(arguments.movetext.resolve(), extract, arguments.eco, Path(folder))
        for sample in arguments.samples:
            compare(programs, sample, arguments.scale)
        memory(programs, arguments.samples[0], arguments.scale)


if __name__ == "__main__":
    main()
