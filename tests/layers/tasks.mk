# The core's layers, and the bindings' imports.

.PHONY: lint-layers

LINTS += lint-layers

lint-layers: $(VENV)/.ready
	$(PYTHON) tests/layers/lint.py
	$(VENV)/bin/mypy --config-file= --strict tests/layers
