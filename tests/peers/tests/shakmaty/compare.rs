//! What must agree at each position. docs/differences.md lists where Lichess, and so movetext, differs.

use fastrand::Rng;
use movetext::{Board, Color, Move, Role, Square, Termination, Variant};
use shakmaty::fen::{Epd, Fen};
use shakmaty::san::{San, SanPlus};
use shakmaty::variant::VariantPosition;
use shakmaty::zobrist::Zobrist64;
use shakmaty::{CastlingMode, Chess, EnPassantMode, Position, PositionError};

pub fn compare_position(ours: &Board, theirs: &VariantPosition) {
    let fen = ours.fen();
    assert_eq!(fen, Fen::from_position(theirs, EnPassantMode::Always).to_string());
    assert_eq!(ours.epd(), Epd::from_position(theirs, EnPassantMode::Legal).to_string());
    // shakmaty's keys count pockets and checks, which Polyglot's do not.
    if !matches!(ours.variant(), Variant::Crazyhouse | Variant::ThreeCheck) {
        let key: Zobrist64 = theirs.zobrist_hash(EnPassantMode::PseudoLegal);
        assert_eq!(ours.polyglot_hash(), key.0, "{fen}");
    }
    assert_eq!((ours.is_check(), ours.checkers().bits()), (theirs.is_check(), theirs.checkers().0), "{fen}");
    assert_eq!(ours.castling_rights().bits(), theirs.castles().castling_rights().0, "{fen}");
    compare_material(ours, theirs);
    let read_back = Board::from_fen_with(&fen, &ours.options()).expect(&fen);
    assert_eq!(read_back.position(), ours.position());
}

fn compare_material(ours: &Board, theirs: &VariantPosition) {
    let cannot_win = [Color::White, Color::Black].map(|color| ours.has_insufficient_material(color));
    let expected = shakmaty::Color::ALL.map(|color| theirs.has_insufficient_material(color));
    let has_pawns = ours.bitboard(None, Some(Role::Pawn)) != 0;
    let is_dead = cannot_win == [true; 2];
    match ours.variant() {
        Variant::Chess | Variant::KingOfTheHill => {}
        _ if theirs.is_variant_end() => return,
        Variant::Crazyhouse => return assert_eq!(cannot_win, [false; 2]),
        // Lichess also draws some positions with locked pawns, and has its own rules for bishops.
        Variant::Horde | Variant::Atomic | Variant::Antichess if is_dead && has_pawns => return,
        Variant::Atomic | Variant::Antichess => {
            let is_lenient = (0..2).all(|side| expected[side] || !cannot_win[side]);
            return assert!(is_lenient || ours.bitboard(None, Some(Role::Bishop)) != 0, "{}", ours.fen());
        }
        _ => {}
    }
    assert_eq!(cannot_win, expected, "{}", ours.fen());
}

/// shakmaty has no history, so `seen` counts this position's occurrences from its EPDs.
pub fn expected_ending(ours: &Board, theirs: &VariantPosition, seen: usize) -> Option<Termination> {
    // shakmaty calls any third check mate, and Lichess only one that would be mate in chess.
    let is_mate = theirs.is_checkmate() && (!theirs.is_variant_end() || is_mate_in_chess(theirs));
    let is_dead = match ours.variant() {
        Variant::Chess => theirs.is_insufficient_material(),
        // `compare_material` has held these to shakmaty's.
        _ => !theirs.is_stalemate() && Color::ALL.iter().all(|&color| ours.has_insufficient_material(color)),
    };
    let quiet_plies = if ours.variant() == Variant::Crazyhouse { 0 } else { theirs.halfmoves() };
    let endings = [
        (is_mate, Termination::Checkmate),
        (theirs.variant_outcome().is_known(), Termination::VariantEnd),
        (is_dead, Termination::InsufficientMaterial),
        (theirs.is_stalemate(), Termination::Stalemate),
        (quiet_plies >= 150, Termination::SeventyfiveMoves),
        (seen >= 5, Termination::FivefoldRepetition),
        (quiet_plies >= 100, Termination::FiftyMoves),
        (seen >= 3, Termination::ThreefoldRepetition),
    ];
    endings.into_iter().find_map(|(holds, ending)| holds.then_some(ending))
}

fn is_mate_in_chess(position: &VariantPosition) -> bool {
    let setup = position.to_setup(EnPassantMode::Always);
    let chess =
        setup.position::<Chess>(CastlingMode::Chess960).or_else(PositionError::ignore_too_much_material);
    chess.is_ok_and(|chess| chess.is_checkmate())
}

pub fn compare_moves(ours: &Board, theirs: &VariantPosition, mode: CastlingMode) {
    let fen = ours.fen();
    let mut listed: Vec<String> = ours.legal_moves().iter().map(|mv| mv.uci()).collect();
    let mut expected = Vec::new();
    for peer in theirs.legal_moves() {
        let uci = peer.to_uci(mode).to_string();
        let san = SanPlus::from_move(theirs.clone(), peer).to_string();
        let mv: Move = uci.parse().expect(&uci);
        let details = ours.details(mv).unwrap_or_else(|error| panic!("{error} in {fen}"));
        assert_eq!(details.san, if san.starts_with('@') { format!("P{san}") } else { san.clone() }, "{fen}");
        let code = |role: Role| role as u32 + 1;
        let expected_roles = (peer.role().into(), peer.capture().map(u32::from));
        assert_eq!((code(details.role), details.captured.map(code)), expected_roles, "{san} in {fen}");
        assert_eq!(ours.parse_san(&san).ok(), Some(mv), "{san} in {fen}");
        assert_eq!(
            [ours.is_capture(mv), ours.is_castling(mv), ours.is_en_passant(mv)],
            [peer.is_capture(), peer.is_castle(), peer.is_en_passant()],
            "{san} in {fen}"
        );
        expected.push(uci);
    }
    listed.sort();
    expected.sort();
    assert_eq!(listed, expected, "{fen}");
}

/// Reading SAN does not use the move generator, so moves that may be illegal need their own test.
pub fn compare_guesses(ours: &Board, theirs: &VariantPosition, rng: &mut Rng) {
    let legal = ours.legal_moves();
    let own: Vec<_> = ours.pieces().filter(|(_, piece)| piece.color == ours.turn()).collect();
    let Some((from, piece)) = rng.choice(own) else { return };
    let attacks = theirs.board().attacks_from(shakmaty::Square::new(from.index().into()));
    assert_eq!(ours.attacks(from).bits(), attacks.0, "{from} in {}", ours.fen());
    for to in Square::all().filter(|&to| to != from) {
        let mv = Move::new(from, to, None).expect("two squares");
        if !ours.is_castling(mv) {
            assert_eq!(ours.is_legal(mv), legal.contains(&mv), "{} in {}", mv.uci(), ours.fen());
        }
    }
    for _ in 0..4 {
        let to = Square::from_index(rng.u8(..64)).expect("a square");
        let takes = if ours.piece_at(to).is_some() { "x" } else { "" };
        let text = match piece.symbol().to_ascii_uppercase() {
            letter if letter != 'K' && rng.u8(..4) == 0 => format!("{letter}@{to}"),
            'P' => ["O-O", "O-O-O", to.as_str()][rng.usize(..3)].to_string(),
            letter => format!("{letter}{takes}{to}"),
        };
        let peer = text.parse::<San>().expect(&text).to_move(theirs);
        assert_eq!(ours.parse_san(&text).is_ok(), peer.is_ok(), "{text} in {}", ours.fen());
    }
}
