# The Python package.

TESTS += test-python
LINTS += lint-python
BENCHES += bench-python
DISTS += dist-python
INSTALL_TESTS += test-install-python
TOOLS += $(VENV)/.python-tools
BUILDS += develop-python

.PHONY: develop-python test-python test-python-long lint-python bench-python dist-python test-install-python

$(VENV)/.python-tools: bindings-python/requirements-dev.txt $(VENV)/.ready
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

# Builds the package and makes it importable in $(VENV).
develop-python: build-rust $(VENV)/.python-tools
	install target/debug/libmovetext_python.$(LIBRARY_SUFFIX) bindings-python/python/movetext/_native.abi3.so
	echo $(CURDIR)/bindings-python/python > "$$(echo $(VENV)/lib/python*/site-packages)/movetext.pth"

test-python: develop-python
	$(VENV)/bin/pytest --quiet

# The queries beside python-chess on 100,000 positions.
test-python-long: develop-python
	MOVETEXT_POSITIONS=100000 $(VENV)/bin/pytest --quiet --capture=no bindings-python/tests/test_python_chess.py

lint-python: develop-python
	$(VENV)/bin/mypy bindings-python/python bindings-python/examples bindings-python/bench
	$(VENV)/bin/python -m mypy.stubtest --mypy-config-file pyproject.toml movetext._native

dist-python: $(VENV)/.python-tools
	$(PYTHON) tests/release/notices.py python bindings-python/python/movetext/THIRD-PARTY-NOTICES.txt
	rm -f dist/movetext-*.whl
	$(VENV)/bin/maturin build --release --locked --out dist
	$(VENV)/bin/maturin sdist --out dist

PYTHON_SDIST = dist/movetext-$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml).tar.gz

# The builds from source share the checkout's compiled dependencies.
test-install-python: export CARGO_TARGET_DIR := $(CURDIR)/target
test-install-python: dist-python
	bindings-python/tests/install.sh "$(CURDIR)"/dist/movetext-*.whl
	bindings-python/tests/install.sh "$(CURDIR)/$(PYTHON_SDIST)"
	bindings-python/tests/install.sh "git+file://$(CURDIR)"

# bulletchess needs Python 3.13. Name one with BENCH_PYTHON, or micromamba fetches it.
PYTHON_BENCH := $(CURDIR)/target/python-bench
BENCH_PYTHON ?= $(PYTHON_BENCH)/conda/bin/python

$(PYTHON_BENCH)/conda/bin/python:
	micromamba create --yes --quiet --prefix $(PYTHON_BENCH)/conda --channel conda-forge python=3.13

$(PYTHON_BENCH)/env/.ready: bindings-python/bench/requirements.txt | $(filter /%,$(BENCH_PYTHON))
	$(BENCH_PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

bench-python: dist-python $(PYTHON_BENCH)/env/.ready
	@test -n "$(MOVETEXT_DATA)" || { echo "the benchmark needs MOVETEXT_DATA" >&2; exit 1; }
	$(PYTHON_BENCH)/env/bin/pip install --quiet --disable-pip-version-check --force-reinstall dist/movetext-*.whl
	$(PYTHON_BENCH)/env/bin/python bindings-python/bench/speed.py $(MOVETEXT_DATA)/bench/masters.pgn
	$(PYTHON_BENCH)/env/bin/python bindings-python/bench/scale.py $(MOVETEXT_DATA)/bench/masters.pgn
	$(PYTHON_BENCH)/env/bin/python bindings-python/bench/queries.py $(MOVETEXT_DATA)/bench/masters.pgn
