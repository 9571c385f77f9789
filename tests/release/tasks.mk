# Licences, the crate's package, the version number and the record of public interfaces.

TESTS += test-no-features test-version test-compat
LINTS += lint-licences lint-features lint-release-scripts
COMPILING += test-no-features lint-features
# These come after the bindings' own, so that every package is there to be checked.
DISTS += dist-crate check-packages
INSTALL_TESTS += test-install-crate check-packages

.PHONY: record-compat node-declarations

test-version:
	$(PYTHON) tests/release/version.py

# The browser's are written even where its WebAssembly cannot be built.
node-declarations: build-node
	test -d bindings-node/dist/web/types || npx tsc --project bindings-node/web

$(VENV)/.release-tools: tests/release/requirements.txt $(VENV)/.ready
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

test-compat: build-rust node-declarations $(VENV)/.release-tools
	$(VENV)/bin/python tests/release/compat.py

record-compat: build-rust node-declarations $(VENV)/.release-tools
	$(VENV)/bin/python tests/release/compat.py --add

# From PATH, or else conda-forge's build: compiling it would take longer than the rest of CI.
DENY_PREFIX := $(CURDIR)/target/tools/cargo-deny
CARGO_DENY := $(or $(shell command -v cargo-deny),$(DENY_PREFIX)/bin/cargo-deny)
TOOLS += $(CARGO_DENY) $(VENV)/.release-tools

$(DENY_PREFIX)/bin/cargo-deny:
	@command -v micromamba >/dev/null || \
	  { echo "needs cargo-deny (cargo install --locked cargo-deny) or micromamba" >&2; exit 1; }
	micromamba create --yes --quiet --prefix $(DENY_PREFIX) --channel conda-forge cargo-deny=0.19.0

lint-licences: $(CARGO_DENY)
	$(CARGO_DENY) --locked --workspace check --hide-inclusion-graph licenses bans sources

# Tests that need a feature are left out, and the rest must still build. One of them runs.
test-no-features:
	cargo check --quiet --locked --package movetext --no-default-features --tests
	cargo test --quiet --locked --package movetext --no-default-features --test games

# The core alone, and the smallest sets of features.
lint-features:
	for features in "" files png; do \
	  cargo clippy --quiet --locked --lib --no-default-features --features "$$features" -- --deny warnings || exit; \
	done

lint-release-scripts: $(VENV)/.release-tools
	$(VENV)/bin/mypy --config-file= --strict tests/release

CRATE = movetext-$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml).crate

# Git ignores the notices, which to Cargo makes the tree dirty. `test-install-crate` is what verifies it.
dist-crate:
	$(PYTHON) tests/release/notices.py core core/THIRD-PARTY-NOTICES.txt
	cargo package --quiet --locked --allow-dirty --no-verify --package movetext
	mkdir -p dist
	cp target/package/$(CRATE) dist/

test-install-crate: dist-crate
	tests/release/install-crate.sh "$(CURDIR)/dist/$(CRATE)"

check-packages:
	$(PYTHON) tests/release/contents.py dist/movetext-*
