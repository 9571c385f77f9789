//! The native half of the command line; `lib/command.ts` prepares the process.

#[napi_derive::napi(catch_unwind)]
pub fn run_command(arguments: Vec<String>) -> u8 {
    movetext::run_command(arguments.into_iter().map(Into::into).collect())
}
