//! Putting a stored game together again. It may hold what a reader took and a setter would refuse.

use super::annotate::tidied;
use super::{Game, NoStart, NodeId, Origin, Rules, Tags, is_tag_name, position_of};
use crate::{Diagnostic, Error, GameResult, Kind, Move, Position, Result, Setup, Shown, Variant};

/// All of a game but its moves.
pub(crate) struct Parts {
    pub tags: Vec<(String, String)>,
    pub result: GameResult,
    /// `Some(None)` for a game with no start. With `None` the tags give it.
    pub fen: Option<Option<String>>,
    pub chess960: Option<bool>,
    pub variant: Option<Variant>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Game {
    pub(crate) fn from_parts(parts: Parts) -> Result<Self> {
        let mut tags = Tags::default();
        for (name, value) in &parts.tags {
            if !is_tag_name(name) || value.contains(['\n', '\r']) {
                return Err(invalid(format!(
                    "\"{}\" is no tag name, or its value has a line end",
                    Shown(name)
                )));
            }
            tags.set(name, value);
        }
        let start = match &parts.fen {
            Some(None) => Err(no_start(&parts.diagnostics)),
            given => Ok(start_of(given.clone().flatten().as_deref(), parts.variant, parts.chess960, &tags)?),
        };
        let origin = Origin { result: parts.result, diagnostics: parts.diagnostics, ..Origin::default() };
        Ok(Self { tags, start, origin, ..Self::default() })
    }

    /// Adds a legal move in its canonical form, even if `parent` has it already.
    pub(crate) fn push_unchecked(&mut self, parent: u32, mv: Move) -> u32 {
        self.tree.push(parent, mv)
    }

    pub(crate) fn restore_texts(
        &mut self,
        id: NodeId,
        comments: &[String],
        starting: &[String],
        unread: &[String],
    ) -> Result<()> {
        if !comments.is_empty() {
            self.tree.notes_mut(id.0).set_comments(tidied(comments));
        }
        if !starting.is_empty() {
            self.checked_move(id, "have starting comments")?;
            self.tree.notes_mut(id.0).rare_mut().starting_comments = tidied(starting);
        }
        if !unread.is_empty() {
            self.tree.notes_mut(id.0).rare_mut().unread = tidied(unread);
        }
        Ok(())
    }

    pub(crate) fn restore_raw_movetext(&mut self, movetext: String) {
        self.raw_movetext = Some(movetext);
    }
}

fn start_of(
    fen: Option<&str>,
    variant: Option<Variant>,
    chess960: Option<bool>,
    tags: &Tags,
) -> Result<Position> {
    let tagged = tags.get("FEN").filter(|fen| !fen.trim().is_empty());
    let untagged = Rules { variant: variant.unwrap_or_default(), chess960 };
    let agrees = |rules: &Rules| {
        variant.is_none_or(|variant| variant == rules.variant)
            && rules.chess960.zip(chess960).is_none_or(|(a, b)| a == b)
    };
    let rules = tags.get("Variant").map_or(Some(untagged), Rules::tagged).filter(agrees);
    let rules = rules.ok_or_else(|| invalid("its Variant tag gives other rules than the rest of it"))?;
    let start = position_of(fen.or(tagged), Rules { chess960: chess960.or(rules.chess960), ..rules })?;
    let is_start =
        |setup: Setup| (setup.placement(), setup.turn()) == (start.setup().placement(), start.turn());
    if tagged.is_some_and(|fen| !Setup::read(fen, rules.variant, false).is_ok_and(is_start)) {
        return Err(invalid("its fen and its FEN tag differ"));
    }
    Ok(start)
}

fn no_start(diagnostics: &[Diagnostic]) -> NoStart {
    let causes = [Kind::UnsupportedVariant, Kind::InvalidFen, Kind::IllegalPosition, Kind::MissingFen];
    match diagnostics.iter().find(|found| found.is_error() && causes.contains(&found.kind)) {
        Some(cause) => NoStart { kind: cause.kind, message: cause.message.clone() },
        None => NoStart { kind: Kind::MissingFen, message: "the game has no starting position".into() },
    }
}

fn invalid(message: impl Into<String>) -> Error {
    Error::new(Kind::InvalidData, message)
}
