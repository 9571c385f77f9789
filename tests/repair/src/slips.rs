//! Seeded mistakes in a game's moves. Nothing here knows how they are repaired.

use fastrand::Rng;

/// The keys that moves are typed with.
const KEYS: &[u8] = b"KQRBNabcdefgh12345678xO-+=";

/// What is written in a move's place, if this slip can happen to it.
pub type Slip = fn(&mut Rng, &str) -> Option<String>;

pub const KINDS: [(&str, Slip); 12] = [
    ("a wrong character", wrong),
    ("a missing character", missing),
    ("an extra character", extra),
    ("two swapped characters", swapped),
    ("a wrong piece letter", wrong_piece),
    ("no disambiguation", |_, san| Some(format!("{}{}", &san[..1], &san[start(san)? + 1..]))),
    ("a wrong disambiguation", wrong_start),
    ("a mirrored rank", |_, san| Some(mirrored(san, rank(san)?, b'1' + b'8'))),
    ("a mirrored file", |_, san| Some(mirrored(san, rank(san)? - 1, b'a' + b'h'))),
    ("the wrong castling", wrong_castling),
    ("a move left out", |_, _| Some(String::new())),
    ("a move written twice", |_, san| Some(format!("{san} {san}"))),
];

/// Any of the first four kinds.
pub fn keystroke(rng: &mut Rng, san: &str) -> Option<String> {
    KINDS[rng.usize(..4)].1(rng, san)
}

fn spliced(san: &str, at: usize, len: usize, new: &[u8]) -> String {
    format!("{}{}{}", &san[..at], String::from_utf8_lossy(new), &san[at + len..])
}

fn wrong(rng: &mut Rng, san: &str) -> Option<String> {
    Some(spliced(san, rng.usize(..san.len()), 1, &[*rng.choice(KEYS)?]))
}

fn missing(rng: &mut Rng, san: &str) -> Option<String> {
    Some(spliced(san, rng.usize(..san.len()), 1, b""))
}

fn extra(rng: &mut Rng, san: &str) -> Option<String> {
    Some(spliced(san, rng.usize(..=san.len()), 0, &[*rng.choice(KEYS)?]))
}

fn swapped(rng: &mut Rng, san: &str) -> Option<String> {
    let at = rng.usize(1..san.len());
    Some(spliced(san, at - 1, 2, &[san.as_bytes()[at], san.as_bytes()[at - 1]]))
}

fn is_piece_move(san: &str) -> bool {
    san.starts_with(['K', 'Q', 'R', 'B', 'N'])
}

fn wrong_piece(rng: &mut Rng, san: &str) -> Option<String> {
    is_piece_move(san).then(|| spliced(san, 0, 1, &[KEYS[rng.usize(..5)]]))
}

/// Where the destination's rank stands.
fn rank(san: &str) -> Option<usize> {
    san.rfind(|c: char| c.is_ascii_digit())
}

/// Where the file or rank stands that tells two pieces apart.
fn start(san: &str) -> Option<usize> {
    (is_piece_move(san) && rank(san)? > 2 && san.as_bytes()[1] != b'x').then_some(1)
}

fn wrong_start(rng: &mut Rng, san: &str) -> Option<String> {
    let at = start(san)?;
    let keys = if san.as_bytes()[at].is_ascii_digit() { b'1'..=b'8' } else { b'a'..=b'h' };
    Some(spliced(san, at, 1, &[rng.u8(keys)]))
}

fn mirrored(san: &str, at: usize, ends: u8) -> String {
    spliced(san, at, 1, &[ends - san.as_bytes()[at]])
}

fn wrong_castling(_: &mut Rng, san: &str) -> Option<String> {
    let rest = san.strip_prefix("O-O")?;
    Some(rest.strip_prefix("-O").map_or_else(|| format!("O-O-O{rest}"), |rest| format!("O-O{rest}")))
}
