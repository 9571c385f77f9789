# Comparisons with other libraries. They are GPL, so this package is outside the workspace.

.PHONY: test-peers test-python-chess test-long lint-peers bench-core bench-variants

TESTS += test-peers test-python-chess
LINTS += lint-peers
BENCHES += bench-core bench-variants
TOOLS += $(VENV)/.python-chess
COMPILING += test-peers lint-peers

PEERS := --manifest-path tests/peers/Cargo.toml --target-dir target

test-peers:
	cargo test $(PEERS)

$(VENV)/.python-chess: $(VENV)/.ready
	$(VENV)/bin/pip install --quiet --disable-pip-version-check chess==2.0.0
	touch $@

PYTHON_CHESS := $(VENV)/bin/python tests/peers/test_python_chess.py

test-python-chess: build-rust $(VENV)/.python-chess
ifeq ($(MOVETEXT_DATA),)
	@echo "LEFT OUT: the comparison with python-chess needs MOVETEXT_DATA"; test "$(CI)" != true
else
	$(PYTHON_CHESS) target/debug/movetext $(MOVETEXT_DATA)/wild
endif

# Twelve million positions of chess beside shakmaty and two million of each variant, every perft count
# up to 200 million nodes, and the large files beside python-chess.
test-long: $(VENV)/.python-chess
	MOVETEXT_POSITIONS=2000000 cargo test $(PEERS) --release -- --nocapture
	cargo test --release --test data -- --ignored --nocapture
	$(PYTHON_CHESS) target/release/movetext $(MOVETEXT_DATA)/bench

lint-peers:
	cargo fmt --manifest-path tests/peers/Cargo.toml --check
	cargo clippy $(PEERS) --all-targets --features bench-variants -- -D warnings

# ONLY names sections or PGN files: `make bench-core ONLY="check command games.pgn"`.
bench-core:
ifneq ($(if $(filter-out %.pgn,$(ONLY)),$(filter command,$(ONLY)),all),)
	cargo build --locked --release --package movetext
endif
	cargo run $(PEERS) --release --features bench -- $(ONLY)

bench-variants:
	cargo run $(PEERS) --release --features bench-variants -- variants
