# The oldest Rust, and the platforms other than this one. They need Debian on x86-64, and micromamba.

LINTS += lint-oldest-rust lint-workflow
PLATFORM_TESTS := test-arm test-32-bit test-static test-windows test-windows-command test-windows-c build-macos
.PHONY: test-platforms $(PLATFORM_TESTS)

test-platforms: $(PLATFORM_TESTS)

OLDEST_RUST := $(shell sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml).0
export OLDEST_RUST_PREFIX := $(CURDIR)/target/tools/rust-$(OLDEST_RUST)
export PLATFORMS_OUT := $(CURDIR)/target/platforms
export ZIG := $(CURDIR)/target/tools/zig/bin/zig
export CARGO_ZIGBUILD := $(VENV)/bin/cargo-zigbuild
ACTIONLINT := $(CURDIR)/target/tools/actionlint/bin/actionlint
STD := $(OLDEST_RUST_PREFIX)/lib/rustlib
FROM_CONDA := --yes --quiet --override-channels --channel conda-forge
CROSS := tests/platforms/cargo.sh

ARM := aarch64-unknown-linux-gnu
X86 := i686-unknown-linux-gnu
MUSL := x86_64-unknown-linux-musl
WINDOWS := x86_64-pc-windows-gnu
MACOS := aarch64-apple-darwin x86_64-apple-darwin

# Without its dependencies, which are a C compiler.
$(OLDEST_RUST_PREFIX)/bin/cargo:
	micromamba create $(FROM_CONDA) --no-deps --prefix $(OLDEST_RUST_PREFIX) \
	  rust=$(OLDEST_RUST) rust-std-x86_64-unknown-linux-gnu=$(OLDEST_RUST)

$(addprefix $(STD)/,$(ARM) $(MACOS)): | $(OLDEST_RUST_PREFIX)/bin/cargo
	micromamba install $(FROM_CONDA) --no-deps --prefix $(OLDEST_RUST_PREFIX) rust-std-$(@F)=$(OLDEST_RUST)

$(STD)/src: | $(OLDEST_RUST_PREFIX)/bin/cargo
	micromamba install $(FROM_CONDA) --no-deps --prefix $(OLDEST_RUST_PREFIX) rust-src=$(OLDEST_RUST)

$(addprefix $(STD)/,$(X86) $(MUSL) $(WINDOWS)): | $(STD)/src
	tests/platforms/build-std.sh $(OLDEST_RUST_PREFIX) $(@F)

$(ZIG):
	micromamba create $(FROM_CONDA) --prefix $(ZIG:/bin/zig=) zig=0.15.2

$(CARGO_ZIGBUILD): | $(VENV)/.ready $(ZIG)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --no-deps cargo-zigbuild==0.24.1

$(ACTIONLINT):
	micromamba create $(FROM_CONDA) --prefix $(ACTIONLINT:/bin/actionlint=) actionlint=1.7.12 shellcheck=0.11.0

# Debian keeps each package's documents under its name.
DEBIAN = $(addprefix /usr/share/doc/,$(1))
/usr/share/doc/%:
	sudo=$$([ "$$(id -u)" = 0 ] || echo sudo); $$sudo apt-get update -qq && \
	  $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $* >/dev/null

MINGW := $(call DEBIAN,gcc-mingw-w64-x86-64-posix g++-mingw-w64-x86-64-posix)
WINE := $(PLATFORMS_OUT)/wine/drive_c/windows/system32/bcryptprimitives.dll

# Compiling it takes MinGW's dlltool.
$(STD)/$(WINDOWS): | $(MINGW)

$(WINE): | $(MINGW) $(call DEBIAN,wine64 wine)
	mkdir -p $(PLATFORMS_OUT)
	tests/platforms/run.sh $(WINDOWS) wineboot --init
	test -f $@ || x86_64-w64-mingw32-gcc -shared tests/platforms/random.c -o $@

lint-oldest-rust: | $(OLDEST_RUST_PREFIX)/bin/cargo
	PATH="$(OLDEST_RUST_PREFIX)/bin:$$PATH" cargo check --quiet --locked --target-dir $(PLATFORMS_OUT) \
	  --package movetext --no-default-features --features files

lint-workflow: $(ACTIONLINT)
	PATH="$(dir $(ACTIONLINT)):$$PATH"; actionlint && shellcheck tests/platforms/*.sh

# Emulation is slow, so the real files are left out and each property has few cases.
PROPTEST_CASES ?= 16
CROSS_TEST = env -u MOVETEXT_DATA -u CI PROPTEST_CASES=$(PROPTEST_CASES) $(CROSS) $(1) test --quiet --no-fail-fast --package movetext
WITHOUT_COMMAND := --no-default-features --features files
# These two start their own program, which cannot run without its runner.
NO_RESTART := --skip work_grows_no_faster --skip appends_race

test-arm: | $(STD)/$(ARM) $(call DEBIAN,gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)
	$(call CROSS_TEST,$(ARM)) $(WITHOUT_COMMAND) --tests -- $(NO_RESTART)

# These crates see each of the large file's bytes.
FOR_LARGE_FILE := $(foreach crate,memchr encoding_rs simdutf8,--config profile.dev.package.$(crate).opt-level=2)

test-32-bit: | $(STD)/$(X86) $(call DEBIAN,gcc-i686-linux-gnu libc6-dev-i386-cross)
	$(call CROSS_TEST,$(X86)) $(WITHOUT_COMMAND) $(FOR_LARGE_FILE) --lib --test conformance --test games -- $(NO_RESTART)
	$(call CROSS_TEST,$(X86)) $(WITHOUT_COMMAND) $(FOR_LARGE_FILE) --test games -- --ignored past_4_gb

test-static: | $(STD)/$(MUSL) $(CARGO_ZIGBUILD)
	$(call CROSS_TEST,$(MUSL)) --test conformance --test games --test cli
	readelf --program-headers --dynamic $(PLATFORMS_OUT)/$(MUSL)/debug/movetext >$(PLATFORMS_OUT)/static.txt
	! grep -E 'INTERP|NEEDED' $(PLATFORMS_OUT)/static.txt

test-windows: | $(STD)/$(WINDOWS) $(WINE)
	$(call CROSS_TEST,$(WINDOWS)) --tests -- $(NO_RESTART)

# The command's tests are shell scripts, so they run here and only the command runs under wine.
WINDOWS_COMMAND := $(CURDIR)/tests/platforms/run.sh $(WINDOWS) $(PLATFORMS_OUT)/$(WINDOWS)/debug/movetext.exe
# These need signals, `ulimit`, `/dev/stderr`, closed descriptors, or names that Windows forbids.
ONLY_UNIX := mishaps:: a_failed_sort_or_split arranging::threads_change_nothing no_file_takes_the_place \
  a_files_name_and_text_cannot_steer a_name_need_not_be_utf_8

test-windows-command: | $(STD)/$(WINDOWS) $(WINE) $(STD)/$(MUSL) $(CARGO_ZIGBUILD)
	$(CROSS) $(WINDOWS) test --quiet --package movetext --test windows --no-run
	mkdir -p $(PLATFORMS_OUT)/bin
	printf '#!/bin/sh\nexec %s "$$@"\n' '$(WINDOWS_COMMAND)' >$(PLATFORMS_OUT)/bin/movetext
	chmod +x $(PLATFORMS_OUT)/bin/movetext
	script --quiet --command '$(WINDOWS_COMMAND) convert --output-notation figurine $(SAMPLE)' /dev/null | grep '♘f3'
	MOVETEXT_PROGRAMS=$(PLATFORMS_OUT)/bin $(call CROSS_TEST,$(MUSL)) --test cli -- $(addprefix --skip ,$(ONLY_UNIX))

test-windows-c: $(CMAKE) $(C_TOOLS) | $(STD)/$(WINDOWS) $(WINE)
	CMAKE=$(CMAKE) JSON_HEADERS=$$(echo $(VENV)/lib/python*/site-packages/nlohmann_json/include) tests/platforms/windows-c.sh

# Nothing here can run them, so the core need not be optimised.
build-macos: | $(addprefix $(STD)/,$(MACOS)) $(CARGO_ZIGBUILD)
	for target in $(MACOS); do \
	  $(CROSS) $$target zigbuild --quiet --package movetext --config profile.dev.package.movetext.opt-level=0 || exit; \
	done

include tests/platforms/release.mk
