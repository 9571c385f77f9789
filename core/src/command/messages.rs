//! Text for people. It is styled here, and `anstream` strips the styles where they are not wanted.

use std::io::Write;

use crate::{Diagnostic, Excerpt, Severity};
use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use clap::builder::styling::AnsiColor;

/// Wider than any excerpt, which the core has already cut around its token.
const WIDTH: usize = 1000;

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn tell(line: &str) {
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

pub fn error(message: &str) {
    tell(&format!("{}: {}", label(Severity::Error), harmless(message)));
}

pub fn note(message: &str) {
    tell(&format!("note: {}", harmless(message)));
}

fn label(severity: Severity) -> String {
    let color = if severity == Severity::Error { AnsiColor::BrightRed } else { AnsiColor::Yellow };
    let style = color.on_default().bold();
    format!("{style}{severity}{style:#}")
}

/// A diagnostic on one line, which starts with the place as editors read it.
pub fn brief(file: &str, diagnostic: &Diagnostic) -> String {
    let Diagnostic { kind, severity, message, game, line, column, .. } = diagnostic;
    let (file, label, message) = (harmless(file), label(*severity), harmless(message));
    format!("{file}:{line}:{column}: {label}[{kind}]: game {game}: {message}")
}

/// A diagnostic over its line, with the token underlined.
pub fn underlined(file: &str, diagnostic: &Diagnostic, excerpt: &Excerpt) -> String {
    let Excerpt { text, token, .. } = excerpt;
    if text.is_empty() {
        return brief(file, diagnostic);
    }
    let [before, marked, after] =
        [&text[..token.start], &text[token.clone()], &text[token.end..]].map(harmless);
    let span = before.len()..before.len() + marked.len();
    // The snippet has no path of its own, or it would count the column from the excerpt's start.
    let snippet = Snippet::source(before + &marked + &after)
        .line_start(diagnostic.line as usize)
        .annotation(AnnotationKind::Primary.span(span));
    let level = if diagnostic.is_error() { Level::ERROR } else { Level::WARNING };
    let snippet = Renderer::styled().term_width(WIDTH).render(&[Group::with_level(level).element(snippet)]);
    format!("{}\n{snippet}", brief(file, diagnostic))
}

/// A user's text without the characters that steer a terminal or reorder a line.
pub fn harmless(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// `1 game` or `1,200 games`.
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", indicatif::HumanCount(count), if count == 1 { one } else { many })
}

/// `1 error, 2 warnings`.
pub fn faults(errors: u64, warnings: u64) -> String {
    format!("{}, {}", counted(errors, "error", "errors"), counted(warnings, "warning", "warnings"))
}
