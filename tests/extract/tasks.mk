# Benchmarks of whole commands. pgn-extract is GPL and only run. `SCALE=0.05` gives a quick look.

.PHONY: lint-extract bench-command bench-extract bench-cores bench-memory

LINTS += lint-extract
BENCHES += bench-extract bench-cores bench-memory

COMMAND_SAMPLES := $(MOVETEXT_DATA)/bench/masters.pgn $(MOVETEXT_DATA)/bench/lichess.pgn
ON_COMMAND := --scale $(or $(SCALE),1) target/release/movetext

lint-extract: $(VENV)/.ready
	$(VENV)/bin/mypy --strict tests/extract

bench-command:
	@test -n "$(MOVETEXT_DATA)" || { echo "the benchmark needs MOVETEXT_DATA" >&2; exit 1; }
	cargo build --locked --release --package movetext

bench-extract: bench-command
	$(PYTHON) tests/extract/bench.py $(ON_COMMAND) $(COMMAND_SAMPLES)

# It needs zstd, and perf for the serial part.
bench-cores: bench-command
	$(PYTHON) tests/extract/cores.py $(ON_COMMAND) $(COMMAND_SAMPLES)

# It needs GNU time, and about 6 GB in the temporary folder.
bench-memory: bench-command
	$(PYTHON) tests/extract/memory.py $(ON_COMMAND) $(lastword $(COMMAND_SAMPLES))
