"""The `movetext` command, and `python -m movetext`."""

import os
import signal
import sys

from ._native import _run_command


def main() -> int:
    """Undoes what sets a Python process apart from a program in Rust, and runs the command."""
    # Python leaves an ignored Ctrl-C ignored, and so does this.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # After `2>&-`, an output file would become standard error and get the messages.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        pass
    os.close(descriptor)
    return _run_command(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
