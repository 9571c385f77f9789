//! The operation of `tests/conformance/repair.md`.

use movetext::Result;
use serde_json::{Value, json};

use crate::step::Step;
use crate::{State, views};

pub fn repairs(state: &State, step: &mut Step) -> Result<Value> {
    let (game, _) = state.game.as_ref().expect("a current game");
    let repairs = game.repairs(&step.options()?)?;
    let view = |repair: &movetext::Repair| {
        let mut view = json!(repair);
        view["game"] = views::game(&repair.game);
        view
    };
    Ok(repairs.iter().map(view).collect())
}
