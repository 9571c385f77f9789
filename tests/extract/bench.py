"""Times finding and writing games against pgn-extract, on one thread."""

import argparse
import re
import shutil
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from commands import Command, cpu_seconds, games_of, in_turns, repeated

TIMED_BYTES = 100e6
NAJDORF = "rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6"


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

    def written(self, command: Command, tag: str) -> dict[int, str]:
        """The games that a command writes, by serial number, each with the value of a tag."""
        cpu_seconds(command, self.folder / "out")
        games = (self.folder / "out").read_text("latin-1").split('[Event "')[1:]
        return {int(value(game, "Serial")): value(game, tag) for game in games}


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
    rooks: Command = ["-z", criteria("rooks", "0 RP* RP*")]
    return [
        Job("count by position", ["--position", NAJDORF], najdorf, writes=False),
        Job("count by material", ["--material", "KRP*vKRP*"], rooks, writes=False),
        Job("count by player", ["--player", player], [f"-Tp{player}"], writes=False),
        Job("write by position", ["--position", NAJDORF], najdorf, writes=True),
        Job("convert", [], [], writes=True),
        Job("--unique=moves", ["--unique=moves"], ["-D"], writes=True),
        Job("--openings", ["--openings", programs.eco], [f"-e{programs.eco}"], writes=True),
    ]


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
    large = repeated(games_of(sample), TIMED_BYTES * scale, programs.folder / "large.pgn")
    once = numbered(sample, programs.folder / "once.pgn")
    print(f"\n{sample.name}, {large.stat().st_size / 1e6:.0f} MB\n")
    print("| Job | movetext, s | pgn-extract, s | Ratio | Of check | Games of one copy |")
    print("|---|--:|--:|--:|--:|---|")

    def row(name: str, job: Job, path: Path) -> None:
        check: list[Command] = [[programs.movetext, "check", "--threads", "1", path]]
        quick = [programs.ours(job, path, writes=job.writes), *([] if job.writes else check)]
        slow = programs.theirs(job, path, writes=job.writes)
        theirs, (ours, *checked) = in_turns(slow, quick, programs.folder)
        figures = f"{ours:.3f} | {theirs:.3f} | {theirs / ours:.1f}×"
        share = f"{ours / checked[0]:.2f}" if checked else ""
        print(f"| {name} | {figures} | {share} | {agreement(programs, job, once)} |", flush=True)

    for job in jobs(programs, sample):
        row(job.name, job, large)
        if job.name == "--unique=moves":
            # Nearly all of a repeated file is duplicates, which neither program writes.
            row("--unique=moves, one copy", job, sample)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies every size")
    parser.add_argument("--eco", type=Path, default="/usr/share/pgn-extract/eco.pgn")
    parser.add_argument("movetext", type=Path)
    parser.add_argument("samples", type=Path, nargs="+")
    arguments = parser.parse_args()
    extract = shutil.which("pgn-extract") or shutil.which("/usr/games/pgn-extract")
    if extract is None:
        raise SystemExit("the benchmark needs pgn-extract")
    with tempfile.TemporaryDirectory() as folder:
        programs = Programs(arguments.movetext.resolve(), extract, arguments.eco, Path(folder))
        for sample in arguments.samples:
            compare(programs, sample, arguments.scale)


if __name__ == "__main__":
    main()
