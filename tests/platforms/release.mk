# What the release workflow does. `prebuilt` runs on each platform, so it must do without $(VENV).

DISTS += dist-command dist-viewer-archive
.PHONY: test-before-release prebuilt prebuilt-wheel prebuilt-addon assemble

# PROFILE=dev tries these sooner.
PROFILE ?= release
VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SAMPLE := tests/samples/fischer-spassky.pgn
PREBUILT := dist/prebuilt

# What depends most on the system and the processor.
test-before-release:
	cargo test --quiet --locked --package movetext --lib --test conformance --test games --test windows

prebuilt: prebuilt-wheel prebuilt-addon
	$(MAKE) dist-command COMMAND_OUT=$(PREBUILT)
	$(PYTHON) tests/release/contents.py $(PREBUILT)/movetext-*

WHEEL_ENV := target/tools/wheel
WHEEL_BIN := $(WHEEL_ENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

prebuilt-wheel:
	$(PYTHON) -m venv --clear $(WHEEL_ENV)
	$(WHEEL_BIN)/python -m pip install --quiet --constraint bindings-python/requirements-dev.txt maturin
	$(PYTHON) tests/release/notices.py python bindings-python/python/movetext/THIRD-PARTY-NOTICES.txt
	$(WHEEL_BIN)/maturin build --quiet --locked --profile $(PROFILE) --out $(PREBUILT)
	$(WHEEL_BIN)/python -m pip install --quiet --no-index --find-links $(PREBUILT) movetext
	$(WHEEL_BIN)/python -I -c 'import movetext; assert movetext.check_pgn("$(SAMPLE)").plies == 85'
	$(WHEEL_BIN)/movetext check $(SAMPLE)

prebuilt-addon: node_modules/.package-lock.json
	node bindings-node/build.mjs --profile $(PROFILE)
	node tests/platforms/try-addon.mjs $(SAMPLE)
	mkdir -p $(PREBUILT)
	cp bindings-node/dist/*.node $(PREBUILT)

# COMMAND_TARGET=x86_64-unknown-linux-musl makes the static one, whose NOTICE is musl's licence.
COMMAND_OUT := dist
STATIC_RUNTIME := target.'cfg(target_env=\"msvc\")'.rustflags=['-Ctarget-feature=+crt-static']

dist-command:
	cargo build --quiet --locked --package movetext --profile $(PROFILE) --config "$(STATIC_RUNTIME)" \
	  $(addprefix --target ,$(COMMAND_TARGET))
	$(PYTHON) tests/release/command_archive.py --out $(COMMAND_OUT) $(addprefix --notice ,$(NOTICE)) \
	  $(or $(COMMAND_TARGET),$(shell rustc --print host-tuple)) target/$(COMMAND_TARGET)/$(PROFILE:dev=debug)

dist-viewer-archive: dist-viewer
	cd dist && $(PYTHON) -m zipfile --create movetext-viewer-$(VERSION).zip viewer

# After `make dist`: what each platform built takes the place of this machine's own, which needs its glibc.
assemble:
	rm dist/*.whl
	cp $(PREBUILT)/movetext-* dist
	cp $(PREBUILT)/*.node bindings-node/dist
	npm pack --ignore-scripts --pack-destination dist --loglevel warn
	for addon in $(PREBUILT)/*.node; do \
	  tar -xzOf dist/movetext-$(VERSION).tgz package/bindings-node/dist/$${addon##*/} | cmp - $$addon || exit; \
	done
	$(PYTHON) tests/release/contents.py dist/movetext-*
