# Each part of the project adds its own targets to these lists, in its tasks.mk.
TESTS := test-core
LINTS := lint-rust lint-ruff
BENCHES :=
DISTS :=
INSTALL_TESTS :=
# What the tests and linters need to have installed, and to have built.
TOOLS :=
BUILDS := build-rust
# Those of the tests and linters that are all compiling, and so would only wait for each other's lock.
COMPILING := lint-rust

.DEFAULT_GOAL := test
.DELETE_ON_ERROR:
# Installs share their folders, and a benchmark needs the machine to itself.
ifndef SIDE_BY_SIDE
.NOTPARALLEL:
endif
# The programs that recipes start are no part of make's count of jobs.
unexport MAKEFLAGS MFLAGS
export MYPY_CACHE_DIR = .mypy_cache/$@

PYTHON ?= python3
VENV := $(CURDIR)/.venv

# A folder of real files, which is no part of this repository. Without it their tests are left out.
MOVETEXT_DATA ?= ../shared/data
override MOVETEXT_DATA := $(realpath $(MOVETEXT_DATA))
export MOVETEXT_DATA

# Tests always choose these crates, whose features Cargo then joins, so that the core is compiled once for
# itself, Python and Node. The C library is left to CMake. The variables are what maturin tells pyo3.
CARGO := PYO3_NO_PYTHON=1 PYO3_BUILD_EXTENSION_MODULE=1 cargo
CRATES := --locked --workspace --exclude movetext-c --all-features
LIBRARY_SUFFIX := $(if $(filter Darwin,$(shell uname)),dylib,so)

include $(wildcard bindings-*/tasks.mk tests/*/tasks.mk)

.PHONY: test lint bench dist test-install tools build-tests builds compiling-checks running-checks
.PHONY: $(BUILDS) $(TESTS) $(LINTS) $(BENCHES) $(DISTS) $(INSTALL_TESTS)

test: $(TESTS)
lint: $(LINTS)
bench: $(BENCHES)
dist: $(DISTS)
test-install: $(INSTALL_TESTS)

# `test` and `lint` in the parts that .ci/run puts side by side.
tools: $(VENV)/.ready $(TOOLS)
builds: $(BUILDS)
compiling-checks: $(COMPILING)

# With nothing to wait for, they start in their order, and the short linters fill the end.
running-checks:
	$(MAKE) $(MFLAGS) --no-print-directory --keep-going --jobs=3 --output-sync SIDE_BY_SIDE=true \
	  $(addprefix --old-file=,$(BUILDS)) $(filter-out $(COMPILING),$(TESTS) $(LINTS))

$(VENV)/.ready:
	$(PYTHON) -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check ruff==0.17.8 mypy==2.5.0
	touch $@

# With --examples, dependencies have the features that they have in tests.
build-rust:
	$(CARGO) build --quiet $(CRATES) --lib --bins --examples

build-tests:
	$(CARGO) build $(CRATES) --lib --bins --examples --tests

test-core:
	$(CARGO) test $(CRATES)

lint-rust:
	cargo fmt --all --check
	$(CARGO) clippy --locked --workspace --all-targets --all-features -- --deny warnings

lint-ruff: $(VENV)/.ready
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
