# The viewer. `build-node` builds it, and `test-node` tests its server.

TESTS += test-viewer
DISTS += dist-viewer
.PHONY: test-viewer dist-viewer

test-viewer: build-node
	$(NODE_TEST) --test-concurrency=2 bindings-node/test/viewer/*.test.mjs

dist-viewer: node_modules/.package-lock.json wasm-tools
	node bindings-node/build.mjs
	rm -rf dist/viewer
	mkdir -p dist
	cp -R bindings-node/dist/viewer/page dist/viewer
	cp bindings-node/dist/web/movetext.wasm LICENSE-APACHE LICENSE-MIT dist/viewer
	python3 tests/release/notices.py node dist/viewer/THIRD-PARTY-NOTICES.txt
