# The C library and its C++ header.

.PHONY: test-c build-c lint-c header-c bench-c dist-c test-install-c library-c-dev library-c-release

TESTS += test-c-conformance test-c-programs test-c-installed
BUILDS += library-c-dev build-c
LINTS += lint-c
BENCHES += bench-c
DISTS += dist-c
INSTALL_TESTS += test-install-c

C_OUT := $(CURDIR)/target/c
C_HEADERS := $(wildcard bindings-c/include/*.h* bindings-c/include/movetext/*)
C_CPP_TESTS := $(patsubst bindings-c/tests/%.cpp,$(C_OUT)/%,$(wildcard bindings-c/tests/*.cpp))
C_WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror
C_LINK := -L$(C_OUT)/dev/lib -Wl,-rpath,$(C_OUT)/dev/lib -lmovetext -pthread
C_TOOLS := $(VENV)/.ready-c
CMAKE := $(or $(shell command -v cmake),$(VENV)/bin/cmake)
CBINDGEN_VERSION := 0.29.4
CBINDGEN_ROOT := target/tools/cbindgen-$(CBINDGEN_VERSION)
CBINDGEN := $(CBINDGEN_ROOT)/bin/cbindgen
# cbindgen reads what the build script wrote, in a folder that only Cargo can name.
C_GENERATE := $(CBINDGEN) --quiet --config bindings-c/cbindgen.toml \
  "$$(cargo build --quiet --package movetext-c --message-format json-render-diagnostics | \
    sed -n '/movetext-c@/s/.*"out_dir":"\([^"]*\)".*/\1/p')/declarations.rs"
C_PYTEST := CC="$(CC)" CXX="$(CXX)" CMAKE="$(CMAKE)" $(VENV)/bin/pytest -q -c bindings-c/tests/pytest.ini
TOOLS += $(C_TOOLS) $(CMAKE) $(CBINDGEN)

$(C_TOOLS): bindings-c/requirements.txt $(VENV)/.ready
	$(VENV)/bin/pip install --quiet --disable-pip-version-check -r $<
	touch $@

$(VENV)/bin/cmake: | $(VENV)/.ready
	$(VENV)/bin/pip install --quiet --disable-pip-version-check cmake==4.5.1

$(CBINDGEN):
	cargo install --quiet --debug --locked --config profile.dev.debug=false \
	  --root $(CBINDGEN_ROOT) cbindgen@$(CBINDGEN_VERSION)

# Installs the library under target/c/dev or target/c/release.
library-c-dev library-c-release: library-c-%: $(CMAKE)
	$(CMAKE) --log-level=warning -S . -B $(C_OUT)/build-$* -DCMAKE_INSTALL_LIBDIR=lib \
	  -DMOVETEXT_CARGO_PROFILE=$* -DMOVETEXT_CARGO_TARGET_DIR=$(CURDIR)/target
	env -u MAKEFLAGS -u MAKELEVEL $(CMAKE) --build $(C_OUT)/build-$*
	rm -rf $(C_OUT)/$*
	$(CMAKE) --install $(C_OUT)/build-$* --prefix $(C_OUT)/$* >/dev/null

$(C_OUT)/conformance: $(wildcard bindings-c/tests/conformance/*) $(C_HEADERS) $(C_TOOLS) | library-c-dev
	$(CXX) -std=c++17 $(C_WARNINGS) -Ibindings-c/include \
	  -isystem $(VENV)/lib/python*/site-packages/nlohmann_json/include \
	  bindings-c/tests/conformance/main.cpp $(C_LINK) -o $@

$(C_OUT)/ownership: bindings-c/tests/ownership.c bindings-c/tests/expect.h $(C_HEADERS) | library-c-dev
	$(CC) -std=c99 -g $(C_WARNINGS) -Ibindings-c/include $< $(C_LINK) -o $@

$(C_CPP_TESTS): $(C_OUT)/%: bindings-c/tests/%.cpp $(wildcard bindings-c/tests/expect.*) $(C_HEADERS) | library-c-dev
	$(CXX) -std=c++17 -g1 $(C_WARNINGS) -fsanitize=address,undefined -fno-sanitize-recover=all \
	  -Ibindings-c/include $< $(C_LINK) -o $@

VALGRIND := $(if $(shell command -v valgrind),valgrind --quiet --error-exitcode=9 --leak-check=full)

build-c: $(C_OUT)/conformance $(C_OUT)/ownership $(C_CPP_TESTS)

test-c: test-c-conformance test-c-programs test-c-installed

test-c-conformance: build-c
ifeq ($(VALGRIND),)
	@echo "LEFT OUT: valgrind is not installed, so the C tests run without it"; test "$(CI)" != true
endif
	$(VALGRIND) $(C_OUT)/conformance $(C_OUT)/conformance.pgn

test-c-programs: build-c
	cargo test --quiet --package movetext-c --lib
	$(VALGRIND) $(C_OUT)/ownership
	for test in $(C_CPP_TESTS); do $$test $$test-files || exit; done

test-c-installed: build-c $(C_TOOLS)
	MOVETEXT_PREFIX=$(C_OUT)/dev MOVETEXT_RUNNER=$(C_OUT)/conformance \
	  $(C_PYTEST) bindings-c/tests --ignore bindings-c/tests/test_packages.py

header-c: $(CBINDGEN)
	$(C_GENERATE) --output bindings-c/include/movetext.h

# --verify also rewrites the file, so it gets a copy.
lint-c: $(CBINDGEN) $(C_TOOLS)
	mkdir -p $(C_OUT) && cp bindings-c/include/movetext.h $(C_OUT)/
	$(C_GENERATE) --verify --output $(C_OUT)/movetext.h || \
	  { echo "movetext.h has drifted: run 'make header-c'" >&2; exit 1; }
	$(VENV)/bin/clang-format --dry-run --Werror \
	  $$(find bindings-c \( -name '*.[ch]' -o -name '*.[ch]pp' \) ! -name movetext.h)
	$(CC) -std=c99 $(C_WARNINGS) -fsyntax-only -Ibindings-c/include bindings-c/bench/read.c
	$(VENV)/bin/mypy --config-file= --strict bindings-c/bench/compare.py

# FILES names other PGN files to time.
bench-c: library-c-release
	cargo build --release --package movetext-c --example read_in_rust
	export PKG_CONFIG_PATH=$(C_OUT)/release/lib/pkgconfig; for kind in movetext movetext-static; do \
	  $(CC) -O2 bindings-c/bench/read.c $$(pkg-config --cflags --libs $$kind) \
	    -Wl,-rpath,$(C_OUT)/release/lib -o $(C_OUT)/read-$$kind || exit; done
	$(PYTHON) bindings-c/bench/compare.py target/release/examples/read_in_rust \
	  $(C_OUT)/read-movetext-static $(C_OUT)/read-movetext $(FILES)

C_ARCHIVE = movetext-c-$(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)-$(shell rustc --print host-tuple)

dist-c: library-c-release
	rm -rf $(C_OUT)/$(C_ARCHIVE)
	$(CMAKE) --install $(C_OUT)/build-release --prefix $(C_OUT)/$(C_ARCHIVE) --strip >/dev/null
	$(PYTHON) tests/release/notices.py c $(C_OUT)/$(C_ARCHIVE)/share/doc/movetext/THIRD-PARTY-NOTICES.txt
	mkdir -p dist
	tar -C $(C_OUT) -czf dist/$(C_ARCHIVE).tar.gz $(C_ARCHIVE)

test-install-c: dist-c $(C_TOOLS)
	MOVETEXT_ARCHIVE=$(CURDIR)/dist/$(C_ARCHIVE).tar.gz $(C_PYTEST) bindings-c/tests/test_packages.py
