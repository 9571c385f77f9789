//! Playing a line whose moves may have several readings, by following all of them at once.

use super::Written;
use crate::Move;
use crate::notation::descriptive::{Reading, Stand};

/// How many ways of reading a line are followed side by side.
const MAX_BRANCHES: usize = 64;

pub(crate) struct Settled {
    /// The likeliest of the ways that get furthest.
    pub moves: Vec<Move>,
    /// The first move at which another way is just as likely.
    pub unsettled: Option<usize>,
    /// How many moves were tried.
    pub steps: u64,
}

#[derive(Clone)]
struct Branch {
    stand: Stand,
    /// How much of the text it strains.
    strain: u32,
    /// Its last move's index in the trail.
    last: usize,
    unsettled: Option<usize>,
}

/// The moves of every branch, each with the index of the one before it.
struct Trail(Vec<(usize, Move)>);

impl Trail {
    /// Notes that a branch of `len` moves has an equal.
    fn tie(&self, branch: &mut Branch, other: &Branch, mut len: usize) {
        let (mut own, mut theirs) = (branch.last, other.last);
        while own != theirs {
            (own, theirs, len) = (self.0[own].0, self.0[theirs].0, len - 1);
        }
        branch.unsettled = [branch.unsettled, other.unsettled, Some(len)].into_iter().flatten().min();
    }
}

pub(crate) fn settle<'a>(
    start: &Stand,
    line: impl Iterator<Item = &'a Written>,
    marks_checks: bool,
) -> Settled {
    let mut trail = Trail(vec![(0, Move::NULL)]);
    let mut branches = vec![Branch { stand: start.clone(), strain: 0, last: 0, unsettled: None }];
    let (mut len, mut steps) = (0, 0);
    for written in line {
        let mut next: Vec<Branch> = Vec::new();
        for branch in &branches {
            steps += 1;
            for Reading { mv, is_loose, fits_marks } in readings(written, &branch.stand) {
                let mut new = Branch { last: trail.0.len(), ..branch.clone() };
                trail.0.push((branch.last, mv));
                new.stand.play(mv);
                let hides_check = marks_checks && written.check().is_none() && new.stand.position.is_check();
                new.strain += u32::from(is_loose) + u32::from(hides_check) + 2 * u32::from(!fits_marks);
                // Nothing later can tell two ways to one position apart.
                match next.iter_mut().find(|other| other.stand == new.stand) {
                    Some(other) if other.strain == new.strain => trail.tie(other, &new, len + 1),
                    Some(other) if other.strain > new.strain => *other = new,
                    Some(_) => {}
                    None => next.push(new),
                }
            }
        }
        if next.is_empty() {
            break;
        }
        len += 1;
        next.sort_by_key(|branch| branch.strain);
        // A way that is given up might have been the only one, so what it differs in stays unsettled.
        for dropped in next.split_off(MAX_BRANCHES.min(next.len())) {
            next.iter_mut().for_each(|kept| trail.tie(kept, &dropped, len));
        }
        branches = next;
    }
    let mut best = branches.remove(0);
    let strain = best.strain;
    branches.iter().filter(|other| other.strain == strain).for_each(|other| trail.tie(&mut best, other, len));
    let back = std::iter::successors(Some(best.last), |&at| Some(trail.0[at].0));
    let mut moves: Vec<Move> = back.take(len).map(|at| trail.0[at].1).collect();
    moves.reverse();
    Settled { moves, unsettled: best.unsettled, steps }
}

fn readings(written: &Written, stand: &Stand) -> Vec<Reading> {
    match written {
        Written::Descriptive(phrase) => phrase.readings(stand),
        _ => {
            Vec::from_iter(written.resolve(stand).map(|mv| Reading { mv, is_loose: false, fits_marks: true }))
        }
    }
}
