//! Setting a node's annotations.

use super::commands::{MAX_MICROS, holds_command};
use super::notes::NotesMut;
use super::{Game, NodeId};
use crate::{Arrow, Error, Eval, Highlight, Kind, Result};

impl Game {
    /// Sets the comments after a move, or before the first one for the root.
    ///
    /// They are trimmed, their line ends become LF, and empty ones are left out. One that holds a
    /// typed command such as `[%clk 0:01:00]` would not be read back as text, so it is
    /// `invalid-text`.
    pub fn set_comments(&mut self, id: NodeId, comments: &[impl AsRef<str>]) -> Result<()> {
        let comments = tidy(comments)?;
        if comments.iter().any(|comment| holds_command(comment)) {
            return Err(Error::new(
                Kind::InvalidText,
                "a comment cannot hold [%clk], [%emt], [%eval], [%cal] or [%csl] as text; \
                 set the clock, emt, eval, arrows or highlights instead",
            ));
        }
        self.notes_mut(id)?.set_comments(comments);
        Ok(())
    }

    /// Sets the comments before a move, tidied as by [`set_comments`](Self::set_comments).
    pub fn set_starting_comments(&mut self, id: NodeId, comments: &[impl AsRef<str>]) -> Result<()> {
        let comments = tidy(comments)?;
        if !comments.is_empty() {
            self.checked_move(id, "have starting comments; set its comments instead")?;
        }
        self.notes_mut(id)?.rare_mut().starting_comments = comments;
        Ok(())
    }

    /// Sets the numeric annotation glyphs.
    pub fn set_nags(&mut self, id: NodeId, nags: &[u8]) -> Result<()> {
        self.notes_mut(id)?.set_nags(nags);
        Ok(())
    }

    /// Sets the seconds left on the clock, to the nearest microsecond.
    pub fn set_clock(&mut self, id: NodeId, seconds: Option<f64>) -> Result<()> {
        let micros = seconds.map(micros).transpose()?;
        self.notes_mut(id)?.set_clock(micros);
        Ok(())
    }

    /// Sets the seconds that the move took, to the nearest microsecond.
    pub fn set_emt(&mut self, id: NodeId, seconds: Option<f64>) -> Result<()> {
        let micros = seconds.map(micros).transpose()?;
        self.notes_mut(id)?.set_emt(micros);
        Ok(())
    }

    /// Sets the evaluation.
    pub fn set_eval(&mut self, id: NodeId, eval: Option<Eval>) -> Result<()> {
        self.notes_mut(id)?.set_eval(eval);
        Ok(())
    }

    /// Sets the arrows.
    pub fn set_arrows(&mut self, id: NodeId, arrows: &[Arrow]) -> Result<()> {
        self.notes_mut(id)?.rare_mut().arrows = arrows.to_vec();
        Ok(())
    }

    /// Sets the marked squares.
    pub fn set_highlights(&mut self, id: NodeId, highlights: &[Highlight]) -> Result<()> {
        self.notes_mut(id)?.rare_mut().highlights = highlights.to_vec();
        Ok(())
    }

    fn notes_mut(&mut self, id: NodeId) -> Result<NotesMut<'_>> {
        let id = self.checked(id)?;
        if self.raw_movetext.is_some() {
            // Text that is written back as it came has no place for an annotation.
            self.start()?;
        }
        Ok(self.tree.notes_mut(id))
    }
}

fn tidy(comments: &[impl AsRef<str>]) -> Result<Vec<String>> {
    if comments.iter().any(|comment| comment.as_ref().contains('\0')) {
        return Err(Error::new(Kind::InvalidText, "a comment cannot hold a NUL"));
    }
    Ok(tidied(comments))
}

pub(super) fn tidied(comments: &[impl AsRef<str>]) -> Vec<String> {
    let trimmed = comments.iter().map(|comment| comment.as_ref().trim());
    let texts = trimmed.filter(|comment| !comment.is_empty());
    texts.map(|comment| comment.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")).collect()
}

fn micros(seconds: f64) -> Result<u64> {
    let micros = (seconds * 1e6).round();
    if seconds >= 0.0 && micros <= MAX_MICROS as f64 {
        return Ok((micros as u64).min(MAX_MICROS));
    }
    let most = MAX_MICROS / 1_000_000;
    let message = format!("a time is from 0 to {most} seconds, not {seconds:?}");
    Err(Error::new(Kind::InvalidArgument, message))
}
