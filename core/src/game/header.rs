//! Setting tags, among them those that the result and the start depend on.

use super::{Game, ROOT, Rules, StartTags, Tags, is_tag_name, position_of};
use crate::{Error, GameResult, Kind, Position, Result, Variant};

/// The tags that the result and the start follow.
const DECISIVE: [&str; 4] = ["Result", "Variant", "FEN", "SetUp"];

impl Game {
    /// Sets a tag. A new one comes last.
    ///
    /// `Result` must be one of the four results, and sets the game's. `FEN` and `Variant` set the
    /// start, which can change only while the game has no moves. `FEN` and `SetUp "1"` bring each
    /// other.
    ///
    /// ```
    /// let mut game = movetext::Game::default();
    /// game.set_tag("Result", "1-0")?;
    /// assert_eq!(game.result(), movetext::GameResult::WhiteWins);
    /// assert!(game.set_tag("Event", "two\nlines").is_err());
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn set_tag(&mut self, name: &str, value: &str) -> Result<()> {
        if DECISIVE.contains(&name) {
            return self.update_tags([(name, value)]);
        }
        check_tag(name, value)?;
        self.tags.set(name, value);
        Ok(())
    }

    /// Sets several tags as [`set_tag`](Self::set_tag) does or, if one is refused, none. The start
    /// follows from all of them together, so their order decides only their places.
    pub fn update_tags(
        &mut self,
        tags: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<()> {
        self.set_over(self.tags.clone(), tags)
    }

    /// As [`update_tags`](Self::update_tags), but these become the only tags, in this order.
    pub fn replace_tags(
        &mut self,
        tags: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<()> {
        self.set_over(Tags::default(), tags)
    }

    fn set_over(
        &mut self,
        mut draft: Tags,
        tags: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
    ) -> Result<()> {
        let mut result = None;
        for (name, value) in tags {
            let (name, value) = (name.as_ref(), value.as_ref());
            // What was read from a file may be set again, though it could not be set anew.
            let is_new = self.tags.get(name) != Some(value);
            if is_new {
                check_tag(name, value)?;
            }
            if name == "Result" {
                result = value.parse().ok();
                if is_new && result.is_none() {
                    return Err(invalid("the Result tag must be 1-0, 0-1, 1/2-1/2 or *"));
                }
            }
            draft.set(name, value);
        }
        self.adopt(draft, result)
    }

    /// Removes a tag and returns its value.
    ///
    /// Without `Result` the result is `*`. `FEN` takes `SetUp` with it. As with
    /// [`set_tag`](Self::set_tag), the start of a game that has moves cannot change.
    pub fn remove_tag(&mut self, name: &str) -> Result<Option<String>> {
        if !DECISIVE.contains(&name) {
            return Ok(self.tags.remove(name));
        }
        let mut draft = self.tags.clone();
        let value = draft.remove(name);
        if name == "FEN" && value.is_some() && self.raw_movetext.is_none() {
            draft.remove("SetUp");
        }
        self.adopt(draft, None).map(|()| value)
    }

    /// Sets the result, and the `Result` tag with it.
    pub fn set_result(&mut self, result: GameResult) {
        self.end_with(result);
        self.tags.set("Result", result.as_str());
    }

    fn end_with(&mut self, result: GameResult) {
        if let Some(movetext) = &mut self.raw_movetext {
            super::raw::set_marker(movetext, result, self.tags.get("Result"));
        }
        self.origin.result = result;
    }

    /// Makes `tags` the game's, with the start that they give, or fails and changes nothing.
    fn adopt(&mut self, mut tags: Tags, result: Option<GameResult>) -> Result<()> {
        if let Some(start) = self.start_after(&mut tags)? {
            self.restart(start)?;
        }
        let loses_result = self.tags.get("Result").is_some() && tags.get("Result").is_none();
        if let Some(result) = result.or(loses_result.then_some(GameResult::Unknown)) {
            self.end_with(result);
        }
        self.tags = tags;
        Ok(())
    }

    /// The start, if `tags` change what it depends on. They gain the tags that it needs.
    fn start_after(&self, tags: &mut Tags) -> Result<Option<Position>> {
        let [new_variant, new_fen, new_setup] =
            ["Variant", "FEN", "SetUp"].map(|name| tags.get(name) != self.tags.get(name));
        if self.raw_movetext.is_some() {
            let refusal = "the Variant tag cannot change, as this game's moves were not read";
            return if new_variant { Err(invalid(refusal)) } else { Ok(None) };
        }
        let has_fen = tags.get("FEN").is_some();
        match tags.get("SetUp").filter(|_| new_setup) {
            Some("1") if !has_fen => tags.set("FEN", &self.rules_by(tags)?.variant.start_fen()),
            Some("1") | None => {}
            Some(_) if has_fen => return Err(invalid("SetUp must be 1 in a game with a FEN tag")),
            Some("0") => {}
            Some(_) => return Err(invalid("SetUp must be 0 or 1")),
        }
        // `SetUp "1"` without a FEN leaves a game that was read with no start.
        let mends_start = new_setup && !has_fen && self.start.is_err();
        if !(new_variant || new_fen || mends_start) {
            return Ok(None);
        }
        let rules = self.rules_by(tags)?;
        let start = position_of(tags.get("FEN"), rules)?;
        if new_fen && has_fen {
            tags.set_before("FEN", "SetUp", "1");
        }
        if start.is_chess960() && rules == Rules::default() {
            if new_variant && tags.get("Variant").is_some() {
                return Err(invalid("this game's FEN is Chess960, so its Variant must be too"));
            } else if new_fen {
                tags.set("Variant", "Chess960");
            }
        }
        Ok(Some(start))
    }

    /// A tag does not make a variant of a game of chess, as programs count on that refusal.
    fn rules_by(&self, tags: &Tags) -> Result<Rules> {
        let own = self.variant().unwrap_or_default();
        let Some(name) = tags.get("Variant") else {
            let stays = self.tags.get("Variant").is_none();
            return Ok(Rules { variant: if stays { own } else { Variant::Chess }, chess960: None });
        };
        let message = match Rules::tagged(name) {
            Some(rules) if rules.variant == Variant::Chess || own != Variant::Chess => return Ok(rules),
            Some(Rules { variant, .. }) => {
                format!("a tag does not make a game {name:.40?}; make it with variant=\"{variant}\"")
            }
            None => format!("the variant {name:.40?} is not supported"),
        };
        Err(Error::new(Kind::UnsupportedVariant, message))
    }

    fn restart(&mut self, start: Position) -> Result<()> {
        let changes = !self.start.as_ref().is_ok_and(|old| *old == start);
        if changes && self.tree.first_child(ROOT).is_some() {
            return Err(invalid(
                "the start of a game that has moves cannot change; set FEN and Variant before adding any",
            ));
        }
        self.start = Ok(start);
        self.cursor = super::replay::Cache::default();
        Ok(())
    }
}

/// The tags that a game from `start` needs.
pub(super) fn tags_for(start: &Position) -> Tags {
    let mut tags = Tags::default();
    let StartTags { variant, fen } = StartTags::of(start, None);
    if let Some(variant) = variant {
        tags.push("Variant", &variant);
    }
    if let Some(fen) = fen {
        tags.push("SetUp", "1");
        tags.push("FEN", &fen);
    }
    tags
}

/// Refuses a tag that would not be read back as it is.
fn check_tag(name: &str, value: &str) -> Result<()> {
    let message = if !is_tag_name(name) {
        format!("{name:.40?} is not a tag name, which has only letters, digits and underscores")
    } else if value.contains(['\n', '\r']) {
        format!("the {name:.40} tag cannot hold a line end")
    } else if value.contains('\0') {
        format!("the {name:.40} tag cannot hold a NUL")
    } else {
        return Ok(());
    };
    Err(Error::new(Kind::InvalidText, message))
}

fn invalid(message: &str) -> Error {
    Error::new(Kind::InvalidTag, message)
}
