//! `movetext completions` and `movetext manual`, both made from the definitions behind `--help`.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;

use super::output::{Output, STDOUT};
use super::status::{Status, Stop};

pub fn completions(shell: Shell, mut program: clap::Command) -> Result<Status, Stop> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "movetext", &mut script);
    Output::save(STDOUT.as_ref(), &script).map(|()| Status::Clean)
}

pub fn manual(program: clap::Command) -> Result<Status, Stop> {
    let page = page(program).map_err(|error| Stop::cannot("make the manual page", error))?;
    Output::save(STDOUT.as_ref(), &page).map(|()| Status::Clean)
}

/// One page with a section for each command, where clap_mangen would make a page of each.
fn page(program: clap::Command) -> io::Result<Vec<u8>> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let (whole, mut page) = (Man::new(program.clone()), Vec::new());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    whole.render_options_section(&mut page)?;
    for command in program.get_subcommands() {
        let (part, mut text) = (Man::new(command.clone()), Vec::new());
        part.render_description_section(&mut text)?;
        part.render_synopsis_section(&mut text)?;
        part.render_options_section(&mut text)?;
        let heading = format!(".SH {}", command.get_name().to_uppercase());
        let text = String::from_utf8_lossy(&text).replace(".SH ", ".SS ");
        page.write_all(text.replace(".SS DESCRIPTION", &heading).as_bytes())?;
    }
    writeln!(page, ".SH \"EXIT STATUS\"\n{}.", super::STATUSES)?;
    Ok(page)
}
