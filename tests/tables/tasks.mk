# Tables and Dask, with the real libraries. python-chess, which is GPL, is only an oracle and a peer.

.PHONY: test-tables test-tables-oldest lint-tables bench-tables

TESTS += test-tables
LINTS += lint-tables
BENCHES += bench-tables
TOOLS += $(VENV)/.table-tools

$(VENV)/.table-tools: tests/tables/requirements.txt $(VENV)/.ready
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

test-tables: develop-python $(VENV)/.table-tools
	$(VENV)/bin/pytest --quiet tests/tables

# The lowest versions that pyproject.toml allows. They go beside the newest, and hide them.
target/tables-oldest/.ready: pyproject.toml $(VENV)/.ready
	rm -rf $(@D)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --target $(@D) \
		$(shell sed -n '/^dask = /{s/^dask = \[\(.*\)\]$$/\1/; s/>=/==/g; s/", /" /g; p;}' pyproject.toml)
	touch $@

test-tables-oldest: develop-python $(VENV)/.table-tools target/tables-oldest/.ready
	PYTHONPATH=$(CURDIR)/target/tables-oldest $(VENV)/bin/pytest --quiet tests/tables/test_dask.py

lint-tables: develop-python $(VENV)/.table-tools
	$(VENV)/bin/mypy tests/tables/bench.py

# The wheel is an optimised build, and goes beside the development one.
bench-tables: dist-python $(VENV)/.table-tools
	@test -n "$(MOVETEXT_DATA)" || { echo "the benchmark needs MOVETEXT_DATA" >&2; exit 1; }
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --upgrade --target target/tables-bench dist/movetext-*.whl
	PYTHONPATH=target/tables-bench $(VENV)/bin/python tests/tables/bench.py $(MOVETEXT_DATA)/bench/masters.pgn $(MOVETEXT_DATA)/bench/lichess.pgn
