# The Node package and its viewer.

TESTS += test-node test-web
LINTS += lint-node
BENCHES += bench-node bench-web
DISTS += dist-node
INSTALL_TESTS += test-install-node
TOOLS += node_modules/.package-lock.json bindings-node/test/web/node_modules/.package-lock.json wasm-tools
BUILDS += build-node
.PHONY: wasm-tools build-node test-node test-web lint-node bench-node bench-web build-node-release dist-node test-install-node

NODE_TEST := node --test --test-reporter=./bindings-node/test/reporter.mjs
NPM_CI := npm ci --ignore-scripts --no-audit --no-fund

node_modules/.package-lock.json: package-lock.json
	$(NPM_CI)

bindings-node/bench/node_modules/.package-lock.json: bindings-node/bench/package-lock.json
	cd bindings-node/bench && $(NPM_CI)

bindings-node/test/web/node_modules/.package-lock.json: bindings-node/test/web/package-lock.json
	cd bindings-node/test/web && $(NPM_CI)

wasm-tools:
	node bindings-node/web/toolchain.mjs

build-node: build-rust node_modules/.package-lock.json wasm-tools
	node bindings-node/build.mjs --profile dev --addon target/debug/libmovetext_node.$(LIBRARY_SUFFIX)

test-node: build-node
	node_modules/.bin/tsc --project bindings-node/test/types
	$(NODE_TEST) bindings-node/test/*.test.mjs

test-web: build-node bindings-node/test/web/node_modules/.package-lock.json
	$(NODE_TEST) bindings-node/test/web/browser.test.mjs

# Building is what runs tsc over the package and the viewer.
lint-node: build-node
	cd bindings-node && ../node_modules/.bin/biome ci --error-on-warnings --colors=off
	rustfmt --check --edition 2024 bindings-node/src/backend/wasm.rs bindings-node/web/stand-ins/*/lib.rs

build-node-release: wasm-tools node_modules/.package-lock.json bindings-node/bench/node_modules/.package-lock.json
	node bindings-node/build.mjs

bench-web: build-node-release
	node bindings-node/bench/web.mjs

bench-node: build-node-release
	node bindings-node/bench/speed.mjs
	node bindings-node/bench/crowd.mjs
	node bindings-node/bench/memory.mjs

# Packing runs the release build.
dist-node: node_modules/.package-lock.json wasm-tools
	python3 tests/release/notices.py node bindings-node/dist/THIRD-PARTY-NOTICES.txt
	mkdir -p dist
	npm pack --pack-destination dist --loglevel warn

test-install-node: dist-node
	$(NODE_TEST) bindings-node/test/install/install.test.mjs

include bindings-node/viewer/tasks.mk
