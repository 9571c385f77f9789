"""Runs built fuzz targets side by side, and says what each did. It fails if one finds a fault."""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from seed import HERE, SEEDS, seed

ARTIFACTS = HERE / "artifacts"


def survives(program: Path, seconds: int) -> bool:
    log = ARTIFACTS / f"{program.name}.log"
    flags = {
        "dict": HERE / "chess.dict",
        "artifact_prefix": ARTIFACTS / f"{program.name}-",
        "max_len": 700,
        "timeout": 20,
        "max_total_time": seconds,
    }
    with log.open("wb") as out:
        command = [str(program), str(seed(program.name))]
        command += (f"-{name}={value}" for name, value in flags.items())
        status = subprocess.run(command, stdout=out, stderr=out, check=False).returncode
    text = log.read_text(encoding="utf-8", errors="replace")
    done = re.search(r"^#(\d+)\s+DONE\s+cov: (\d+)", text, re.MULTILINE)
    if status == 0 and done:
        inputs, edges = map(int, done.groups())
        print(f"{program.name}: no fault in {inputs:,} inputs, over {edges:,} edges", flush=True)
        return True
    print(f"{program.name}: FAILED, see {log}", *text.splitlines()[-2:], sep="\n  ", flush=True)
    return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the targets were built")
    parser.add_argument("targets", nargs="*", default=list(SEEDS))
    parser.add_argument("--seconds", type=int, required=True, help="for each target")
    parser.add_argument(
        "--jobs", type=int, default=0, help="targets at a time; 0 for one on each core"
    )
    given = parser.parse_args()
    ARTIFACTS.mkdir(exist_ok=True)
    with ThreadPoolExecutor(given.jobs or os.cpu_count()) as pool:
        verdicts = list(
            pool.map(lambda target: survives(given.folder / target, given.seconds), given.targets)
        )
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
