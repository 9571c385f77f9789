//! Choices drawn from a list of bytes, which a property test or a fuzzer supplies.

use movetext::{Language, Notation, OnError, ReadLanguage, ReadOptions, TagOrder, WriteOptions};

/// Text that means something to a PGN reader, and the parts that it can be joined from.
#[rustfmt::skip]
const HOSTILE: &[&str] = &[
    " ", " ", " ", "\n", "\n", "\r", "\r\n", "\n\n", "\t", "\u{b}", "\u{c}", "\0", "\u{1a}", "\u{85}", "\u{a0}",
    "\u{2028}", "\u{feff}", "\u{fffd}", "{", "}", ";", "(", ")", "[", "]", "\"", "\\", "\\\"", "\"]", "%", "$1",
    "“", "”", "[Event \"", "[Event \"x\"]", "[Event", "[Site \"y\"]", "*", "1-0", "0-1", "1/2-1/2", "1.", "e4",
    "--", "[%", "clk", "[%clk", "[%clk 0:01]", "[%eval", "[%cal", "[%csl Ge4]", "[%other \"", "1:00", "Ge2e4", ",",
    "é", "♞", "𝄞", "word", "a-word-that-is-longer-than-any-line-of-the-export-format-and-so-cannot-be-wrapped-at-all",
];

/// Castling, promotion, en passant, Chess960, like pieces, and rights that cannot be true.
pub const FENS: &[&str] = &[
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1",
    "n1n5/PPPk4/8/8/8/8/4Kppp/5N1N b - - 7 99",
    "1rk3r1/8/8/3pP3/8/8/8/1RK3R1 w GBgb d6 0 4294967294",
    "bqnbrkrn/pppppppp/8/8/8/8/PPPPPPPP/BQNBRKRN w KQkq - 0 1",
    "Q1Q5/8/Q1Q5/8/8/8/7k/K7 w KQ e3",
];

/// Once the bytes run out, every choice is the first.
pub struct Dice<'a>(pub &'a [u8]);

impl Dice<'_> {
    pub fn byte(&mut self) -> u8 {
        self.0.split_off_first().copied().unwrap_or(0)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        usize::from(self.byte()) % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn list<T>(&mut self, most: usize, mut item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        (0..self.below(most + 1)).map(|_| item(self)).collect()
    }

    pub fn text(&mut self) -> String {
        let parts = self.list(12, |dice| match dice.below(8) {
            7 => char::from(dice.byte()).to_string(),
            _ => dice.pick(HOSTILE).to_owned(),
        });
        parts.concat()
    }

    pub fn language(&mut self) -> Language {
        self.pick(&Language::all().collect::<Vec<_>>())
    }

    /// Options that leave nothing out.
    pub fn write_options(&mut self) -> WriteOptions {
        let mut options = WriteOptions::default();
        options.width = self.pick(&[Some(79), Some(79), None, Some(1), Some(12), Some(40)]);
        options.tag_order = self.pick(TagOrder::ALL);
        if self.below(2) == 1 {
            (options.language, options.notation) = (self.language(), self.pick(Notation::ALL));
        }
        options
    }

    pub fn read_options(&mut self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.on_error = self.pick(&[OnError::Keep, OnError::Raise, OnError::Skip]);
        for _ in 0..self.below(3) {
            match self.below(13) {
                0 => options.strict = true,
                1 => options.chess960 = true,
                2 => options.language = ReadLanguage::Auto,
                3 => options.language = ReadLanguage::Fixed(self.language()),
                4 => options.notation = self.pick(Notation::ALL),
                5 => options.encoding = self.pick(&["latin-1", "shift_jis", "utf-16le"]).parse().unwrap(),
                6 => options.max_game_bytes = 1 + self.below(256),
                7 => options.max_depth = self.below(3),
                8 => options.engine_comments = true,
                9 => options.eval_pov = movetext::EvalPov::Mover,
                10 => options.variants = true,
                11 => options.variant = Some(self.pick(movetext::Variant::ALL)),
                _ => options.max_diagnostics = self.below(3),
            }
        }
        options
    }
}
