# Finding games beside pgn-extract, which is GPL and only run.

.PHONY: lint-extract bench-extract

LINTS += lint-extract
BENCHES += bench-extract

lint-extract: $(VENV)/.ready
	$(VENV)/bin/mypy --strict tests/extract/bench.py

# It needs about 6 GB in the temporary folder. `make bench-extract SCALE=0.05` is a quick look.
bench-extract:
	@test -n "$(MOVETEXT_DATA)" || { echo "the benchmark needs MOVETEXT_DATA" >&2; exit 1; }
	cargo build --locked --release --package movetext
	$(PYTHON) tests/extract/bench.py --scale $(or $(SCALE),1) target/release/movetext \
		$(MOVETEXT_DATA)/bench/masters.pgn $(MOVETEXT_DATA)/bench/lichess.pgn
