//! The kinds of slip, and how unlikely each is. A cost is about the bits of surprise.

named_enum! {
    /// A kind of mistake in writing a game down.
    #[non_exhaustive]
    pub enum Slip as "slip" {
        /// One character stands for another.
        WrongCharacter = "wrong-character",
        /// One character is left out.
        MissingCharacter = "missing-character",
        /// One character is too many.
        ExtraCharacter = "extra-character",
        /// Two neighbours have changed places.
        SwappedCharacters = "swapped-characters",
        /// The piece's letter is wrong, left out or too many.
        WrongPiece = "wrong-piece",
        /// What tells two like pieces apart is wrong or left out.
        Disambiguation = "disambiguation",
        /// The rank or the file is counted from the other side.
        Mirrored = "mirrored",
        /// The castling is on the other side.
        WrongCastling = "wrong-castling",
        /// A move is left out.
        MissingMove = "missing-move",
        /// A move is written twice.
        RepeatedMove = "repeated-move",
        /// Something is written that was no move of the game.
        ExtraMove = "extra-move",
        /// The move is written as quite another.
        WrongMove = "wrong-move",
    }
}

/// No slip costs less.
pub(super) const LEAST: u32 = 4;
/// A slip that costs this much says nothing of what was meant, so a line may have only one.
pub(super) const WILD: u32 = 16;
/// An `x`, `+` or `#` that is not true.
pub(super) const UNTRUE_MARK: u32 = 8;
/// No mark, from a writer who uses them elsewhere.
pub(super) const MISSING_MARK: u32 = 4;
/// The move numbers fall out of step, or back into it.
pub(super) const WRONG_NUMBER: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Guess {
    pub slip: Slip,
    pub cost: u32,
    pub is_keystroke: bool,
}

impl Guess {
    pub fn keystroke(slip: Slip, cost: u32) -> Self {
        Self { slip, cost, is_keystroke: true }
    }

    pub fn of(slip: Slip) -> Self {
        let cost = match slip {
            Slip::Disambiguation | Slip::WrongCastling => 5,
            Slip::RepeatedMove => 6,
            Slip::Mirrored => 10,
            Slip::MissingMove => 13,
            _ => 20,
        };
        Self { slip, cost, is_keystroke: false }
    }

    /// The slip that turns `meant` into `written`, by their characters alone.
    pub fn between(written: &[char], meant: &[char]) -> Self {
        let same = |(a, b): &(&char, &char)| a == b;
        let head = written.iter().zip(meant).take_while(same).count();
        let tail = written[head..].iter().rev().zip(meant[head..].iter().rev()).take_while(same).count();
        let is_piece = |c: char| head == 0 && c.is_uppercase();
        match (&written[head..written.len() - tail], &meant[head..meant.len() - tail]) {
            // It is spelled rightly, and fits another move too.
            ([], []) => Self::of(Slip::Disambiguation),
            (&[a], &[b]) if mirror(a) == Some(b) => {
                Self::keystroke(Slip::Mirrored, if a.is_numeric() { 6 } else { 7 })
            }
            (&[a], &[b]) if is_piece(a) && is_piece(b) => Self::keystroke(Slip::WrongPiece, 7),
            (&[a], &[b]) if u32::from(a).abs_diff(b.into()) == 1 => Self::keystroke(Slip::WrongCharacter, 7),
            (&[a], &[b]) if is_piece(b) && a.is_lowercase() && a.eq_ignore_ascii_case(&b) => {
                Self::keystroke(Slip::WrongPiece, 6)
            }
            ([_], [_]) => Self::keystroke(Slip::WrongCharacter, 8),
            ([], &[b]) if is_piece(b) => Self::keystroke(Slip::WrongPiece, 7),
            ([], [_]) => Self::keystroke(Slip::MissingCharacter, 7),
            (&[a], []) if is_piece(a) => Self::keystroke(Slip::WrongPiece, 8),
            ([_], []) => Self::keystroke(Slip::ExtraCharacter, 8),
            (&[a, b], &[c, d]) if (a, b) == (d, c) => Self::keystroke(Slip::SwappedCharacters, 7),
            (wrong, right) => {
                let unshared = right.iter().filter(|c| !wrong.contains(c)).count();
                Self { cost: WILD + 2 * unshared.min(4) as u32, ..Self::of(Slip::WrongMove) }
            }
        }
    }
}

/// A rank or a file as it would be counted from the other side.
fn mirror(c: char) -> Option<char> {
    let (first, last) = [(b'1', b'8'), (b'a', b'h')]
        .into_iter()
        .find(|&(a, b)| (char::from(a)..=char::from(b)).contains(&c))?;
    Some(char::from(first + (last - c as u8)))
}
