# The command as the Python and the npm package start it, in the core's own tests of a process.

TESTS += test-command

HOSTS := $(CURDIR)/target/command
TEST_COMMAND := $(CARGO) test --quiet $(CRATES) --test cli -- start:: mishaps::

# Node forgets which signals were ignored before any script runs.
test-command: develop-python build-node
	mkdir -p $(HOSTS)/python $(HOSTS)/node
	printf '#!/bin/sh\nexec "$(VENV)/bin/python" -m movetext "$$@"\n' > $(HOSTS)/python/movetext
	chmod +x $(HOSTS)/python/movetext
	ln -sf $(CURDIR)/bindings-node/dist/lib/command.js $(HOSTS)/node/movetext
	MOVETEXT_PROGRAMS=$(HOSTS)/python $(TEST_COMMAND)
	MOVETEXT_PROGRAMS=$(HOSTS)/node $(TEST_COMMAND) --skip an_ignored_signal_stays_ignored
