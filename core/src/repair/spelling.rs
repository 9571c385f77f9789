//! How near a written move is to a legal one, as its writer would have spelled that.

use super::slip::{Guess, MISSING_MARK, Slip};
use crate::notation::descriptive::Stand;
use crate::notation::{Body, Pattern, Sign, is_dash, signs};
use crate::pgn::{Script, Written};
use crate::{Move, Notation, Role, Square, Style};

/// No move is this long, so no more of a word is compared.
const MAX_CHARS: usize = 40;

/// How a game's writer spells moves.
pub(super) struct Habits {
    /// What the game is read with.
    pub style: Style,
    /// Most moves name their start, as in `Ng1-f3` or `g1f3`.
    is_long: bool,
    marks_checks: bool,
    marks_captures: bool,
}

/// A written move without what is only a matter of taste.
pub(super) struct Word {
    chars: Vec<char>,
    written: Option<Written>,
    /// The judgements that follow it.
    pub nags: Vec<u8>,
}

impl Habits {
    pub fn of(script: &Script, style: Style) -> Self {
        let entries = &script.lines[0].entries;
        let long = entries.iter().filter(|entry| {
            matches!(
                entry.written,
                Written::Algebraic(Pattern { body: Body::Piece { file: Some(_), rank: Some(_), .. }, .. }, _)
            )
        });
        let Script { marks_checks, marks_captures, .. } = *script;
        Self { style, is_long: 2 * long.count() > entries.len(), marks_checks, marks_captures }
    }

    pub fn word(&self, text: &str) -> Word {
        let nags = |tail| {
            signs(tail).filter_map(|sign| if let Some(Sign::Nag(nag)) = sign { Some(nag) } else { None })
        };
        if let Some(Written::Descriptive(phrase)) = Written::parse(text, self.style) {
            let chars = phrase.unmarked().to_string().chars().collect();
            return Word {
                chars,
                written: Some(Written::Descriptive(phrase)),
                nags: phrase.marks.nag.into_iter().collect(),
            };
        }
        let parsed = Pattern::parse(text, self.style);
        let (body, check, tail) = match parsed {
            // In `e8=D` the signs are a mistyped promotion.
            Some((pattern, tail)) if !lacks_promotion(&pattern) => {
                let check = signs(tail)
                    .any(|sign| matches!(sign, Some(Sign::Check | Sign::DoubleCheck | Sign::Mate)));
                (&text[..text.len() - tail.len()], check, tail)
            }
            _ => {
                let body = text.trim_end_matches(['!', '?']);
                (body, false, &text[body.len()..])
            }
        };
        let mut chars = self.plain(body);
        chars.extend(check.then_some('+'));
        Word {
            chars,
            written: parsed.map(|(pattern, _)| Written::Algebraic(pattern, None)),
            nags: nags(tail).collect(),
        }
    }

    fn plain(&self, text: &str) -> Vec<char> {
        let is_castling = text.chars().filter(|&c| matches!(c, 'O' | 'o' | '0')).count() > 1;
        let (is_descriptive, mut plain) = (self.style.notation == Notation::Descriptive, String::new());
        for c in text.chars().take(MAX_CHARS) {
            match c {
                '0' | 'o' if is_castling => plain.push('O'),
                ':' | '×' => plain.push('x'),
                '#' => plain.push('+'),
                '♔'..='♟' => {
                    plain += self.style.language.letter(Role::ALL[5 - (c as usize - '♔' as usize) % 6])
                }
                ' ' | '.' if is_descriptive => {}
                't' if is_descriptive && plain.ends_with('K') => {
                    plain.pop();
                    plain.push('N');
                }
                _ if is_dash(c) => plain.push('-'),
                _ => plain.push(c),
            }
        }
        plain.chars().collect()
    }

    /// A legal move as it goes into the text.
    pub fn spell(&self, stand: &Stand, mv: Move) -> String {
        if self.style.notation == Notation::Descriptive {
            return stand.descriptive(mv);
        }
        let is_long = self.is_long && self.style.notation == Notation::San;
        spelled(
            stand,
            mv,
            if is_long { Style { notation: Notation::Long, ..self.style } } else { self.style },
        )
    }

    /// The likeliest slip by which a legal move came to be written as `word`.
    pub fn guess(&self, word: &Word, stand: &Stand, mv: Move) -> Guess {
        let spellings = self.spellings(word, stand, mv);
        let by_characters = spellings.iter().map(|(meant, cost)| {
            let guess = Guess::between(&word.chars, meant);
            Guess { cost: guess.cost + cost, ..guess }
        });
        let best = by_characters
            .min_by_key(|guess| (!guess.is_keystroke, guess.cost))
            .unwrap_or(Guess::of(Slip::WrongMove));
        match word.written.and_then(|written| by_meaning(written, stand, mv)) {
            Some(slip) if slip == Slip::Disambiguation || !best.is_keystroke => {
                Guess { is_keystroke: best.is_keystroke, ..Guess::of(slip) }
            }
            _ if stand.position.is_castling(mv)
                && word.chars.starts_with(&['O', '-', 'O'])
                && !best.is_keystroke =>
            {
                Guess::of(Slip::WrongCastling)
            }
            _ => best,
        }
    }

    /// The ways in which this writer may have spelled a move, each with its cost.
    fn spellings(&self, word: &Word, stand: &Stand, mv: Move) -> Vec<(Vec<char>, u32)> {
        let in_notation = |notation| self.plain(&spelled(stand, mv, Style { notation, ..self.style }));
        let mut all = match self.style.notation {
            Notation::Descriptive => {
                return stand
                    .forms(mv)
                    .iter()
                    .map(|form| (self.plain(&form.unmarked().to_string()), 0))
                    .collect();
            }
            Notation::Iccf if self.is_long => vec![(in_notation(Notation::Iccf), 0)],
            _ if self.is_long => {
                let long = in_notation(Notation::Long);
                let joined = long.iter().copied().filter(|&c| c != '-').collect();
                vec![(long, 0), (joined, 0), (mv.uci().chars().collect(), 0)]
            }
            _ => vec![(in_notation(Notation::San), 0)],
        };
        if let Some(needless) = self.needless_start(word, stand, mv, &all[0].0) {
            all.push((needless, 2));
        }
        for (mark, is_habit) in [('+', self.marks_checks), ('x', self.marks_captures), ('=', false)] {
            let marked = all.iter().filter(|(meant, _)| meant.contains(&mark));
            let without = |(meant, cost): &(Vec<char>, u32)| {
                (
                    meant.iter().copied().filter(|&c| c != mark).collect(),
                    cost + MISSING_MARK * u32::from(is_habit),
                )
            };
            all.extend(marked.map(without).collect::<Vec<_>>());
        }
        all
    }

    /// `Ngf3` where `Nf3` would do, if the word names that start.
    fn needless_start(&self, word: &Word, stand: &Stand, mv: Move, usual: &[char]) -> Option<Vec<char>> {
        let Written::Algebraic(Pattern { body: Body::Piece { file, rank, .. }, .. }, _) = word.written?
        else {
            return None;
        };
        let from = mv.from_square();
        let start = (file == Some(from.file())).then(|| from.file_letter());
        let start = start.or((rank == Some(from.rank())).then(|| from.rank_digit()))?;
        let letters = self.style.language.letter(stand.position.role_at(from)?).chars().count();
        let is_bare = usual.iter().filter(|&&c| !matches!(c, 'x' | '+')).count() == letters + 2;
        (letters > 0 && is_bare).then(|| [&usual[..letters], &[start], &usual[letters..]].concat())
    }
}

fn spelled(stand: &Stand, mv: Move, style: Style) -> String {
    let mut text = String::new();
    stand.position.clone().push_san_and_make(mv, style, &mut text);
    text
}

fn lacks_promotion(pattern: &Pattern) -> bool {
    matches!(pattern.body, Body::Piece { role: Some(Role::Pawn), to, promotion: None, .. } if matches!(to.rank(), 0 | 7))
}

/// The slips that are one mistake, however many characters they change.
fn by_meaning(written: Written, stand: &Stand, mv: Move) -> Option<Slip> {
    let pattern = match written {
        Written::Algebraic(pattern, _) => pattern,
        Written::Descriptive(phrase) => {
            return phrase
                .readings(stand)
                .iter()
                .any(|reading| reading.mv == mv)
                .then_some(Slip::Disambiguation);
        }
        Written::Chosen(_) | Written::Unreadable => return None,
    };
    let Body::Piece { role: Some(role), to, promotion, .. } = pattern.body else { return None };
    let position = &stand.position;
    (position.role_at(mv.from_square()) == Some(role) && promotion == mv.promotion()).then_some(())?;
    if to == mv.to_square() && role != Role::Pawn {
        return (position.legal_origins(role, to, !0).count_ones() > 1).then_some(Slip::Disambiguation);
    }
    let opposite = Square::at(7 - to.file(), 7 - to.rank());
    (mv.to_square() == opposite && pattern.takes == position.is_capture(mv)).then_some(Slip::Mirrored)
}
