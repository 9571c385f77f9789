//! Evaluations, arrows and highlights.

use movetext::{Arrow, Eval, Highlight, MarkColor, Result, Square};

use crate::values::mt_square;

/// The colour of an arrow or a highlight: one of `MT_MARK_...`.
pub type mt_mark_color = i32;
/// Green.
pub const MT_MARK_GREEN: mt_mark_color = 0;
/// Red.
pub const MT_MARK_RED: mt_mark_color = 1;
/// Yellow.
pub const MT_MARK_YELLOW: mt_mark_color = 2;
/// Blue.
pub const MT_MARK_BLUE: mt_mark_color = 3;
/// Orange.
pub const MT_MARK_ORANGE: mt_mark_color = 4;
/// Cyan.
pub const MT_MARK_CYAN: mt_mark_color = 5;
constants!(
    mt_mark_color,
    MarkColor,
    [
        MT_MARK_GREEN = Green,
        MT_MARK_RED = Red,
        MT_MARK_YELLOW = Yellow,
        MT_MARK_BLUE = Blue,
        MT_MARK_ORANGE = Orange,
        MT_MARK_CYAN = Cyan
    ]
);
const _: () = assert!(MT_MARK_CYAN as usize + 1 == MarkColor::ALL.len());

/// An arrow, as in `[%cal]`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mt_arrow {
    /// Its tail.
    pub from_square: mt_square,
    /// Its head.
    pub to_square: mt_square,
    /// Its colour.
    pub color: mt_mark_color,
}

from_c!(Arrow, |raw: mt_arrow, name| {
    let (from, to) = (Square::from_c(raw.from_square, name)?, Square::from_c(raw.to_square, name)?);
    Ok(Arrow::new(from, to, MarkColor::from_c(raw.color, name)?))
});
to_c!(mt_arrow, |arrow: &Arrow| mt_arrow {
    from_square: arrow.from_square.to_c(),
    to_square: arrow.to_square.to_c(),
    color: arrow.color.to_c(),
});

/// A marked square, as in `[%csl]`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct mt_highlight {
    /// The square.
    pub square: mt_square,
    /// Its colour.
    pub color: mt_mark_color,
}

from_c!(Highlight, |raw: mt_highlight, name| {
    Ok(Highlight::new(Square::from_c(raw.square, name)?, MarkColor::from_c(raw.color, name)?))
});
to_c!(mt_highlight, |mark: &Highlight| mt_highlight { square: mark.square.to_c(), color: mark.color.to_c() });

/// An engine's verdict from White's side, as in `[%eval]`. It has either `cp` or `mate`.
#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct mt_eval {
    /// Whether `cp` counts.
    pub has_cp: bool,
    /// Centipawns.
    pub cp: i32,
    /// Whether `mate` counts.
    pub has_mate: bool,
    /// Moves to mate; negative if Black mates.
    pub mate: i32,
    /// Whether `depth` counts.
    pub has_depth: bool,
    /// The depth of the search.
    pub depth: u32,
}

impl mt_eval {
    pub(crate) fn checked(&self) -> Result<Eval> {
        let depth = self.has_depth.then_some(self.depth);
        Eval::new(self.has_cp.then_some(self.cp), self.has_mate.then_some(self.mate), depth)
    }
}

to_c!(mt_eval, |eval: Option<Eval>| eval.map_or_else(mt_eval::default, |eval| mt_eval {
    has_cp: eval.cp().is_some(),
    cp: eval.cp().unwrap_or(0),
    has_mate: eval.mate().is_some(),
    mate: eval.mate().unwrap_or(0),
    has_depth: eval.depth().is_some(),
    depth: eval.depth().unwrap_or(0),
}));
