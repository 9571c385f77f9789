"""Packs the command with its manual page, completions and licences, and tries what it packed."""

import argparse
import shutil
import tempfile
from pathlib import Path

import notices
from workspace import ROOT, members, run

# The names under which each shell looks for them.
COMPLETIONS = {
    "bash": "movetext.bash",
    "elvish": "movetext.elv",
    "fish": "movetext.fish",
    "powershell": "_movetext.ps1",
    "zsh": "_movetext",
}


def fill(folder: Path, program: Path, other_notices: list[Path]) -> None:
    (folder / "completions").mkdir(parents=True)
    for file in [program, ROOT / "LICENSE-APACHE", ROOT / "LICENSE-MIT"]:
        shutil.copy(file, folder)
    texts = {
        f"completions/{name}": run(program, "completions", shell)
        for shell, name in COMPLETIONS.items()
    }
    texts["movetext.1"] = run(program, "manual")
    others = [path.read_text(encoding="utf-8") for path in other_notices]
    texts["THIRD-PARTY-NOTICES.txt"] = "\n".join([notices.notices("core"), *others])
    for name, text in texts.items():
        (folder / name).write_bytes(text.encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", help="Rust's name for the platform")
    parser.add_argument("built", type=Path, help="the folder that holds the program")
    parser.add_argument("--out", type=Path, required=True)
    parser.add_argument("--notice", type=Path, action="append", default=[], help="a C library's")
    given = parser.parse_args()
    name = f"movetext-{members()['movetext']['version']}-{given.target}"
    program, kind = ("movetext.exe", "zip") if "windows" in given.target else ("movetext", "gztar")
    with tempfile.TemporaryDirectory() as work:
        fill(Path(work, name), given.built.resolve() / program, given.notice)
        archive = shutil.make_archive(str(given.out.resolve() / name), kind, work, name)
        unpacked = Path(work, "unpacked")
        shutil.unpack_archive(archive, unpacked)
        print(run(unpacked / name / program, "check", "tests/samples/fischer-spassky.pgn"), end="")
    print(f"packed and checked: {archive}")


if __name__ == "__main__":
    main()
