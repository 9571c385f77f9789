//! Writing a snapshot. Enums go by name, so that adding to one changes no stored byte's meaning.

use super::wire::Output;
use super::{MAGIC, VERSION, has, start};
use crate::game::{Game, Notes, Origin, ROOT, Tree};
use crate::{CastlingStyle, FenOptions, Position, Variant};

pub fn game(game: &Game) -> Vec<u8> {
    let mut out = Output(Vec::with_capacity(2 * game.origin.source.len() + 64));
    out.0.extend_from_slice(MAGIC);
    let variant = game.start.as_ref().map_or(Variant::Chess, Position::variant);
    if variant == Variant::Chess && game.origin.read_options.is_empty() {
        out.number(1_u8);
    } else {
        out.number(VERSION);
        out.text(variant.as_str());
        out.text(&game.origin.read_options);
    }
    out.number(game.tags.len() as u64);
    for (name, value) in game.tags.iter() {
        out.text(name);
        out.text(value);
    }
    match &game.start {
        Ok(position) if *position == Position::start(variant) => out.number(start::USUAL),
        Ok(position) => {
            out.number(if position.is_chess960() { start::CHESS960 } else { start::CHESS });
            let options = FenOptions { castling: CastlingStyle::Shredder, ..FenOptions::default() };
            out.text(&position.fen_with(options));
        }
        Err(why) => {
            out.number(start::NONE);
            out.text(why.kind.as_str());
            out.text(&why.message);
        }
    }
    out.option(game.raw_movetext(), Output::text);
    tree(&mut out, &game.tree);
    origin(&mut out, &game.origin);
    out.0
}

#[cfg_attr(movetext_web, optimize(speed))]
fn tree(out: &mut Output, tree: &Tree) {
    notes(out, tree.notes(ROOT));
    out.number(tree.next_id() - 1);
    let end_of_notes = tree.end_of_notes();
    for id in 1..tree.next_id() {
        if tree.contains(id) {
            out.number(id - tree.parent(id));
            out.number(tree.mv(id).to_bits());
            if (id as usize) < end_of_notes { notes(out, tree.notes(id)) } else { out.number(0_u8) }
        } else {
            out.number(0_u8);
        }
    }
    // Siblings are read in the order of their ids. Promoting these in turn restores any other.
    let mut promoted = Vec::new();
    if !tree.is_one_line() {
        for id in tree.walk(ROOT).filter(|&id| !tree.children(id).is_sorted()) {
            promoted.extend(tree.children(id));
        }
    }
    promoted.reverse();
    out.list(&promoted, |out, &id| out.number(id));
}

#[inline(always)]
fn notes(out: &mut Output, notes: Notes<'_>) {
    let has_lists = notes.has_rare() || !notes.nags().is_empty();
    let bit = |present: bool, bit: u64| if present { bit } else { 0 };
    out.number(
        bit(notes.clock().is_some(), has::CLOCK)
            | bit(notes.emt().is_some(), has::EMT)
            | bit(notes.eval().is_some(), has::EVAL)
            | bit(!notes.comments().is_empty(), has::COMMENTS)
            | bit(has_lists, has::LISTS),
    );
    for micros in [notes.clock(), notes.emt()].into_iter().flatten() {
        out.number(micros);
    }
    if let Some(eval) = notes.eval() {
        out.option(eval.cp().map(i32::cast_unsigned), Output::number);
        out.option(eval.mate().map(i32::cast_unsigned), Output::number);
        out.option(eval.depth(), Output::number);
    }
    if !notes.comments().is_empty() {
        out.number(notes.comments().count() as u64);
        notes.comments().for_each(|text| out.text(text));
    }
    if has_lists {
        let rare = notes.rare();
        out.list(notes.nags(), |out, &nag| out.number(nag));
        out.list(&rare.places, |out, &place| out.number(place));
        texts(out, &rare.starting_comments);
        texts(out, &rare.unread);
        out.list(&rare.arrows, |out, arrow| {
            out.number(arrow.from_square.index() as u64);
            out.number(arrow.to_square.index() as u64);
            out.text(arrow.color.as_str());
        });
        out.list(&rare.highlights, |out, highlight| {
            out.number(highlight.square.index() as u64);
            out.text(highlight.color.as_str());
        });
    }
}

fn texts(out: &mut Output, texts: &[String]) {
    out.list(texts, |out, text| out.text(text));
}

fn origin(out: &mut Output, origin: &Origin) {
    out.text(origin.result.as_str());
    out.text(&origin.source);
    out.option(origin.preamble.as_deref(), Output::text);
    out.number(origin.offset);
    out.option(origin.language, |out, language| out.text(language.code()));
    out.list(&origin.diagnostics, |out, diagnostic| {
        out.text(diagnostic.kind.as_str());
        out.text(diagnostic.severity.as_str());
        out.text(&diagnostic.message);
        out.text(&diagnostic.token);
        for place in [diagnostic.game, diagnostic.line, diagnostic.column, diagnostic.offset] {
            out.number(place);
        }
    });
}
