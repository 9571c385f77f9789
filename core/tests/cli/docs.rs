//! Runs each `console` block of the README and the docs that calls the program.

use std::fs;

use crate::shell::{Shell, root};

/// Each command, after its `$ `, with the lines under it.
fn examples(page: &str) -> Vec<(String, String)> {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let ours = blocks.filter(|block| block.contains("$ movetext ") || block.contains("| movetext "));
    let mut examples: Vec<(String, String)> = Vec::new();
    for line in ours.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command.to_owned(), String::new())),
            None => examples.last_mut().unwrap().1 += &format!("{line}\n"),
        }
    }
    examples
}

#[test]
fn every_example_prints_what_the_page_shows() {
    let folders = [root().to_owned(), root().join("docs")];
    let pages =
        folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in pages.filter(|path| path.extension().is_some_and(|extension| extension == "md")) {
        let shell = Shell::new();
        for (command, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let printed = shell.run(&format!("exec 2>&1; {command}")).out;
            let page = page.display();
            assert!(printed.trim_end() == shown.trim_end(), "{page}: $ {command}\nprints:\n{printed}");
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn the_manual_names_every_flag() {
    let manual = fs::read_to_string(root().join("docs/command-line.md")).unwrap();
    let help = Shell::new()
        .output("movetext check -h && movetext find -h && movetext convert -h && movetext diagram -h");
    for flag in help.split([' ', '\n', '[']).filter(|word| word.starts_with("--")) {
        assert!([' ', '`'].iter().any(|end| manual.contains(&format!("`{flag}{end}"))), "{flag}");
    }
}
