# Fuzzing with libFuzzer, on demand. It needs a C++ compiler.

.PHONY: fuzz lint-fuzz

LINTS += lint-fuzz
COMPILING += lint-fuzz

# Names of files in src/bin; all of them if empty.
FUZZ_TARGETS ?=
FUZZ_SECONDS ?= 600
# How many run side by side; 0 is one for each core.
FUZZ_JOBS ?= 0

FUZZ_COVERAGE := -Cpasses=sancov-module \
	$(addprefix -Cllvm-args=-sanitizer-coverage-,level=4 inline-8bit-counters pc-table trace-compares)
FUZZ_HOST = $(shell rustc --print host-tuple)

# Naming the host keeps the flags from the build scripts.
fuzz:
	RUSTFLAGS="$(FUZZ_COVERAGE)" cargo build --locked --release --manifest-path tests/fuzz/Cargo.toml \
		--target $(FUZZ_HOST) --target-dir target/fuzz
	$(PYTHON) tests/fuzz/run.py --seconds $(FUZZ_SECONDS) --jobs $(FUZZ_JOBS) target/fuzz/$(FUZZ_HOST)/release $(FUZZ_TARGETS)

lint-fuzz: $(VENV)/.ready
	$(VENV)/bin/mypy --config-file= --strict tests/fuzz
	cargo fmt --manifest-path tests/fuzz/Cargo.toml --check
	cargo clippy --manifest-path tests/fuzz/Cargo.toml --target-dir target --no-default-features -- -D warnings
