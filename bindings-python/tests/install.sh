#!/bin/sh
# Installs a wheel, an sdist or a URL into a new environment outside the checkout, and uses it.
set -eu
sample="$PWD/tests/samples/fischer-spassky.pgn"
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cd "$folder"
python3 -m venv env
env/bin/pip install --quiet --disable-pip-version-check --no-cache-dir "$1"
# With no Rust on the path.
test "$(PATH="$PWD/env/bin" movetext check - <"$sample")" = "<stdin>: 1 game, 85 plies, 0 errors, 0 warnings"
env/bin/python -I - "$sample" "$1" <<'PYTHON'
import sys
from importlib.metadata import files, version

import movetext as mt

_, sample, source = sys.argv
assert mt.__file__.startswith(sys.prefix), mt.__file__
assert mt.__version__ == version("movetext")
assert mt.check_pgn(sample) == mt.Report(games=1, plies=85, errors=0, warnings=0, diagnostics=())
[game] = mt.read_pgn(sample)
assert game.end().san == "Re6"

needed = {"py.typed", "_native.pyi", "LICENSE-MIT", "LICENSE-APACHE"}
if not source.startswith("git+"):
    needed.add("THIRD-PARTY-NOTICES.txt")
missing = needed - {file.name for file in files("movetext")}
assert not missing, missing
print(f"installed and checked: {source}")
PYTHON
