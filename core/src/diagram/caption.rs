//! A position in words, for screen readers and for the lines under a board in text.

use super::DiagramOptions;
use crate::notation::explain::list;
use crate::{Color, Piece, Role, Setup, Square, Variant};

impl Setup {
    /// Says in four lines what a diagram does not show: the side to move, the castling rights,
    /// the en passant square and the clocks. It repeats the FEN's claims, possible or not. A variant is
    /// named in a line before them.
    ///
    /// ```
    /// let setup = movetext::Setup::from_fen("r3k3/8/8/8/4P3/8/8/R3K2R b KQq e3 0 31")?;
    /// assert_eq!(
    ///     setup.describe(),
    ///     "Black to move.\n\
    ///      Castling rights: White kingside and queenside; Black queenside.\n\
    ///      En passant square: e3.\n\
    ///      Move 31, with 0 half-moves since the last capture or pawn move."
    /// );
    /// # Ok::<(), movetext::Error>(())
    /// ```
    pub fn describe(&self) -> String {
        let (turn, rights) = (self.turn().title(), self.castling());
        let (white, black) = (castling(&rights, Color::White), castling(&rights, Color::Black));
        let en_passant = self.en_passant().map_or("none", Square::as_str);
        let (number, clock) = (self.fullmove_number(), self.halfmove_clock());
        let half_moves = if clock == 1 { "half-move" } else { "half-moves" };
        let variant = match self.variant() {
            Variant::Chess => String::new(),
            variant => format!("Variant: {}.\n", variant.title()),
        };
        format!(
            "{variant}{turn} to move.\n\
             Castling rights: White {white}; Black {black}.\n\
             En passant square: {en_passant}.\n\
             Move {number}, with {clock} {half_moves} since the last capture or pawn move."
        )
    }
}

pub(super) fn title(setup: &Setup) -> String {
    let game = if setup.variant() == Variant::Chess { "Chess" } else { setup.variant().title() };
    format!("{game} position, {} to move", setup.turn().title())
}

/// A sentence for each side's pocket or checks.
pub(super) fn counts(setup: &Setup) -> impl Iterator<Item = String> {
    Color::ALL.iter().filter_map(|&color| {
        let (side, pocket) = (color.title(), setup.pocket(color));
        let counted = |count, name: &str| format!("{count} {name}{}", if count == 1 { "" } else { "s" });
        match setup.remaining_checks(color) {
            Some(checks) => Some(format!("{side} needs {} to win.", counted(checks, "more check"))),
            None if setup.variant() != Variant::Crazyhouse => None,
            None if pocket.is_empty() => Some(format!("{side}'s pocket is empty.")),
            None => {
                let held = pocket.iter().map(|(role, count)| counted(count, role.as_str()));
                Some(format!("{side}'s pocket: {}.", list(held, "and")))
            }
        }
    })
}

/// Everything that the image shows.
pub(super) fn description(setup: &Setup, options: &DiagramOptions) -> String {
    let mut sentences = vec![army(setup, Color::White), army(setup, Color::Black)];
    sentences.extend(counts(setup));
    if let Some(mv) = options.marked_move() {
        let start = if mv.dropped().is_some() {
            "a drop on".to_owned()
        } else {
            format!("from {} to", mv.from_square())
        };
        sentences.push(format!("The last move was {start} {}.", mv.to_square()));
    }
    for king in setup.checked_kings() {
        sentences.push(format!("The king on {king} is in check."));
    }
    for highlight in options.distinct_highlights() {
        sentences.push(format!("Highlight in {} on {}.", highlight.color, highlight.square));
    }
    for arrow in options.distinct_arrows() {
        let (color, from, to) = (arrow.color, arrow.from_square, arrow.to_square);
        sentences.push(if from == to {
            format!("Ring in {color} on {to}.")
        } else {
            format!("Arrow in {color} from {from} to {to}.")
        });
    }
    sentences.join(" ")
}

/// One side's pieces in the order in which players dictate them: `White: king on e1; rooks on a1 and h1.`
fn army(setup: &Setup, color: Color) -> String {
    let mut groups = Vec::new();
    for role in [Role::King, Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn] {
        let mut squares: Vec<String> = Square::all()
            .filter(|&square| setup.piece_at(square) == Some(Piece { color, role }))
            .map(|square| square.to_string())
            .collect();
        squares.sort();
        if !squares.is_empty() {
            let plural = if squares.len() > 1 { "s" } else { "" };
            groups.push(format!("{role}{plural} on {}", list(squares, "and")));
        }
    }
    if groups.is_empty() {
        return format!("{}: no pieces.", color.title());
    }
    format!("{}: {}.", color.title(), groups.join("; "))
}

fn castling(field: &str, color: Color) -> String {
    let rights: Vec<String> = field
        .chars()
        .filter(|letter| letter.is_ascii_alphabetic())
        .filter(|letter| letter.is_ascii_uppercase() == (color == Color::White))
        .map(|letter| match letter.to_ascii_lowercase() {
            'k' => "kingside".to_owned(),
            'q' => "queenside".to_owned(),
            file => format!("with the rook on the {file}-file"),
        })
        .collect();
    if rights.is_empty() { "none".to_owned() } else { list(rights, "and") }
}
