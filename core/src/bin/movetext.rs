//! The `movetext` command. The wheel and the npm package start the same function.

use std::process::ExitCode;

fn main() -> ExitCode {
    movetext::run_command(std::env::args_os().skip(1).collect()).into()
}
