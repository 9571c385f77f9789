//! The conditions on the board, and when a game can no longer meet them.

use super::material::Material;
use super::{FilterOptions, invalid};
use crate::rules::{file_mask, squares};
use crate::{Color, Piece, Position, Result, Role, Setup, Shown, Square, Variant};

/// The squares of each colour's pieces, by role.
pub(crate) type Placement = [[u64; 6]; 2];

#[inline(always)]
pub(crate) fn placement(position: &Position) -> Placement {
    [Color::White, Color::Black]
        .map(|color| std::array::from_fn(|role| position.set_of(color, Role::ALL[role])))
}

/// What one position must show.
#[derive(Clone, Debug)]
pub(super) struct Pattern {
    pieces: Placement,
    /// The squares that must be empty.
    empty: u64,
    material: [Material; 2],
    turn: Option<Color>,
    /// For each pawn that must stand somewhere, the squares from which one could still get there.
    pawn_sources: [Vec<u64>; 2],
}

impl Pattern {
    /// `None` if the options ask nothing of the board.
    pub fn new(options: &FilterOptions) -> Result<Option<Self>> {
        let FilterOptions { position, pieces, material, .. } = options;
        if position.is_none() && pieces.is_none() && material.is_none() {
            let idle = || invalid("lasting needs a position, pieces or material that is to last");
            return if options.lasting > 1 { Err(idle()) } else { Ok(None) };
        }
        let mut material = material.as_deref().map_or(Ok([Material::ANY; 2]), Material::read)?;
        let mut wanted = pieces.as_deref().map_or(Ok(Placement::default()), read_pieces)?;
        let (mut empty, mut turn) = (0, None);
        if let Some(fen) = position {
            let setup = read_position(fen)?;
            empty = !0;
            for (square, piece) in setup.pieces() {
                wanted[piece.color as usize][piece.role as usize] |= square.bit();
                empty ^= square.bit();
            }
            let names_white = fen.split(|c: char| !c.is_alphanumeric()).any(|field| field == "w");
            turn = Some(setup.turn()).filter(|&turn| turn == Color::Black || names_white);
        }
        for (material, pieces) in material.iter_mut().zip(&wanted) {
            material.narrow(pieces);
        }
        Ok(Some(Self::of(wanted, empty, material, turn)))
    }

    fn of(pieces: Placement, empty: u64, material: [Material; 2], turn: Option<Color>) -> Self {
        let pawn_sources = [Color::White, Color::Black].map(|color| {
            squares(pieces[color as usize][Role::Pawn as usize]).map(|square| behind(color, square)).collect()
        });
        Self { pieces, empty, material, turn, pawn_sources }
    }

    /// With ranks and colours swapped.
    pub fn mirrored(&self) -> Self {
        let ([white, black], [whites, blacks]) = (self.pieces, self.material);
        let pieces = [black, white].map(|side| side.map(u64::swap_bytes));
        Self::of(pieces, self.empty.swap_bytes(), [blacks, whites], self.turn.map(|turn| !turn))
    }

    #[inline(always)]
    pub fn holds(&self, position: &Position) -> bool {
        let stands = |color: Color| {
            Role::ALL
                .iter()
                .all(|&role| self.pieces[color as usize][role as usize] & !position.set_of(color, role) == 0)
        };
        position.occupied() & self.empty == 0
            && self.turn.is_none_or(|turn| turn == position.turn())
            && Color::ALL
                .iter()
                .all(|&color| self.material[color as usize].holds(position, color) && stands(color))
    }

    /// How many pieces a side can surely lose before it is out of reach; 0 if a pawn's move may do that.
    /// `None` if it can hold neither here nor later: material only falls, and pawns never go back.
    #[inline(always)]
    pub fn spare_pieces(&self, position: &Position) -> Option<u32> {
        if position.variant() == Variant::Crazyhouse {
            return Some(0);
        }
        let mut fewest = u32::MAX;
        for color in [Color::White, Color::Black] {
            let (pawns, sources) = (position.set_of(color, Role::Pawn), &self.pawn_sources[color as usize]);
            sources.iter().all(|sources| sources & pawns != 0).then_some(())?;
            let spare = self.material[color as usize].spare_pawns(position, color)?;
            fewest = fewest.min(if sources.is_empty() { spare } else { 0 });
        }
        Some(fewest)
    }
}

const OFFICERS: [Role; 4] = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

/// A test of a few instructions that nearly every position fails, and none in which a pattern holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sieve {
    /// The squares of which both patterns say the same, and which of these are occupied.
    known: u64,
    occupied: u64,
    /// Kings are never counted, and pawns are not where any number will do: then this has every square.
    uncounted_pawns: u64,
    fewest: u32,
    spare: u32,
    /// Every square for each of knight, bishop, rook and queen of which neither side may have one.
    barred: [u64; 4],
}

impl Sieve {
    pub const CLOSED: Self =
        Self { known: 0, occupied: 1, uncounted_pawns: 0, fewest: 0, spare: 0, barred: [0; 4] };

    /// For a pattern, and perhaps its mirror image.
    pub fn of(patterns: &[Pattern]) -> Self {
        let Some(Pattern { material, .. }) = patterns.first() else { return Self::CLOSED };
        let (mut occupied, mut empty) = (!0, !0);
        for pattern in patterns {
            occupied &= pattern.pieces.as_flattened().iter().fold(0, |all, set| all | set);
            empty &= pattern.empty;
        }
        let counts_pawns = !material.iter().any(|side| side.has_any_number_of(Role::Pawn));
        let (first, uncounted_pawns) = if counts_pawns { (Role::Pawn, 0) } else { (Role::Knight, !0) };
        let [white, black] = material.map(|side| side.count_from(first));
        let [fewest, most] = [white[0] + black[0], white[1] + black[1]];
        Self {
            known: occupied | empty,
            occupied,
            uncounted_pawns,
            fewest,
            spare: most.saturating_sub(fewest),
            barred: OFFICERS.map(|role| if material.iter().all(|side| side.bars(role)) { !0 } else { 0 }),
        }
    }

    #[inline(always)]
    pub fn passes(&self, position: &Position) -> bool {
        let occupied = position.occupied();
        let counted =
            || occupied ^ position.all(Role::King) ^ position.all(Role::Pawn) & self.uncounted_pawns;
        occupied & self.known == self.occupied
            && counted().count_ones().wrapping_sub(self.fewest) <= self.spare
            && OFFICERS.iter().zip(self.barred).all(|(&role, barred)| position.all(role) & barred == 0)
    }
}

/// The square, and those from which a pawn could reach it.
fn behind(color: Color, square: Square) -> u64 {
    let step_back = |set: u64| {
        let beside = set | (set & !file_mask(0)) >> 1 | (set & !file_mask(7)) << 1;
        set | color.pick(beside >> 8, beside << 8)
    };
    (0..7).fold(square.bit(), |set, _| step_back(set))
}

/// A FEN of any variant, which need not be playable.
fn read_position(fen: &str) -> Result<Setup> {
    let in_variant = |variant| Setup::new(Some(fen), variant);
    in_variant(Variant::Chess).or_else(|error| {
        in_variant(Variant::Crazyhouse).or_else(|_| in_variant(Variant::ThreeCheck)).or(Err(error))
    })
}

fn read_pieces(text: &str) -> Result<Placement> {
    let example = "write a piece's letter and its square, as in Nd5 pd6, with capitals for White";
    let (mut pieces, mut taken) = (Placement::default(), 0);
    for word in text.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty()) {
        let read = word
            .split_at_checked(1)
            .and_then(|(piece, square)| piece.parse::<Piece>().ok().zip(square.parse::<Square>().ok()));
        let (piece, square) =
            read.ok_or_else(|| invalid(format!("\"{}\" in pieces cannot be read; {example}", Shown(word))))?;
        if taken & square.bit() != 0 {
            return Err(invalid(format!("pieces names {square} twice, and a square holds one piece")));
        }
        taken |= square.bit();
        pieces[piece.color as usize][piece.role as usize] |= square.bit();
    }
    if taken == 0 {
        return Err(invalid(format!("pieces is empty; {example}")));
    }
    Ok(pieces)
}
