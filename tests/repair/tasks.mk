# How well slips are repaired and old books are read.

.PHONY: bench-repair lint-repair

LINTS += lint-repair
COMPILING += lint-repair
BENCHES += bench-repair

REPAIR := --manifest-path tests/repair/Cargo.toml --target-dir target

# ONLY names `slips` or `descriptive`. SEED chooses the slips, and COUNT is how many of each kind.
bench-repair:
	cargo run $(REPAIR) --release -- "$(MOVETEXT_DATA)" $(or $(SEED),2026) $(or $(COUNT),1000) $(ONLY)

lint-repair:
	cargo fmt --manifest-path tests/repair/Cargo.toml --check
	cargo clippy $(REPAIR) -- -D warnings
