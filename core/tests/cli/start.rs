//! What the program is started with, and what it says of itself.

use crate::shell::Shell;

#[test]
fn the_status_tells_clean_input_from_errors_and_from_misuse() {
    let shell = Shell::new();
    assert_eq!(shell.output("movetext --version"), format!("movetext {}\n", movetext::VERSION));
    let clean = shell.output("echo '1. e4 *' | movetext check -");
    assert_eq!(clean, "<stdin>: 1 game, 1 ply, 0 errors, 0 warnings\n");
    assert_eq!(shell.run("echo '1. e5 *' | movetext check -").status, 1);
    shell.fails("movetext", 2, "Usage: movetext <COMMAND>");
    shell.fails("movetext check ''", 2, "cannot read");
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_need_not_be_utf_8() {
    let shell = Shell::with("1. e4 *");
    let script = r#"a=$(printf 'M\374ller\342\202'); b=$(printf '\377'); mv in.pgn "$a"
        movetext convert "$a" --to uci -o "$b" && cat "$b""#;
    assert_eq!(shell.output(script), "e2e4\n");
}

#[test]
fn no_file_takes_the_place_of_a_closed_standard_stream() {
    let shell = Shell::with("1. e4 *\n\n1. e5 *");
    for closed in ["2>&-", ">&- 2>&-", "<&- >&- 2>&-"] {
        shell.run(&format!("rm -f out; movetext convert in.pgn --on-error skip --to uci -o out {closed}"));
        assert_eq!(shell.read("out"), "e2e4\n", "{closed}");
    }
}

#[test]
fn bash_completes_commands_options_and_values() {
    let shell = Shell::new();
    shell.output("movetext completions bash > script");
    let ask = r#". ./script; COMP_WORDS=(movetext "$@"); COMP_CWORD=$#
        _movetext movetext "${COMP_WORDS[$#]}" "${COMP_WORDS[$# - 1]}"; echo "${COMPREPLY[*]}""#;
    shell.write("ask", ask);
    for (typed, offered) in
        [("ch", "check"), ("check --thr", "--threads"), ("diagram --variant cra", "crazyhouse")]
    {
        assert_eq!(shell.output(&format!("bash ask {typed}")).trim_end(), offered);
    }
    shell.fails("movetext completions dos", 2, "bash, elvish, fish, powershell, zsh");
}

#[test]
fn the_manual_page_has_each_command_with_its_flags() {
    let shell = Shell::new();
    let page = shell.output("movetext manual").replace("\\-", "-");
    assert!(page.contains("\n.TH movetext 1 "));
    for command in ["check", "find", "convert", "repair", "diagram"] {
        let heading = format!("{}\n", command.to_uppercase());
        let section = page.split("\n.SH ").find(|section| section.starts_with(&heading)).unwrap();
        let help = shell.output(&format!("movetext {command} -h"));
        for flag in help.split([' ', '\n', '[', ',', ';']).filter(|word| word.starts_with("--")) {
            assert!(section.contains(flag), "{command} {flag}");
        }
    }
}
