//! The pieces and the coordinates as SVG paths, so that a diagram needs no font.

use crate::Role;

/// A piece on a square of 100 by 100 units.
pub(super) struct Drawing {
    /// Outlined shapes in the piece's colour, each in front of the one before.
    pub shapes: &'static [&'static str],
    /// Dark lines on a white piece.
    pub dark_lines: &'static str,
    /// Light lines on a black piece, where the outlines of its shapes do not show.
    pub light_lines: &'static str,
}

pub(super) fn drawing(role: Role) -> &'static Drawing {
    match role {
        Role::Pawn => &PAWN,
        Role::Knight => &KNIGHT,
        Role::Bishop => &BISHOP,
        Role::Rook => &ROOK,
        Role::Queen => &QUEEN,
        Role::King => &KING,
    }
}

const PAWN: Drawing = Drawing {
    shapes: &[
        "M43 55C43 67 30 72 29 88H71C70 72 57 67 57 55Z",
        "M38 38a12 12 0 1 0 24 0a12 12 0 1 0-24 0Z",
        "M39 48H61a4 4 0 0 1 0 8H39a4 4 0 0 1 0-8Z",
    ],
    dark_lines: "",
    light_lines: "",
};

const KNIGHT: Drawing = Drawing {
    shapes: &[
        "M31 79C31 66 45 61 49 48 45 52 40 53 36 54 32 56 30 62 25 62 20 62 14 58 14 53 \
         14 49 22 41 26 33 28 28 31 25 35 23L35 12 44 19 50 11 55 20C74 25 81 47 76 79Z",
        "M25 88V85Q25 79 31 79H76Q82 79 82 85V88Z",
    ],
    dark_lines: "M49 48Q52 44 52 39M57 30C66 37 70 52 68 71M33 36l3-2M21 53l1-1",
    light_lines: "M57 28C68 36 72 52 70 71M33 36l3-2M21 53l1-1M34 79H74",
};

const BISHOP: Drawing = Drawing {
    shapes: &[
        "M44 68C42 77 32 77 23 77Q15 77 13 85L17 88C26 83 42 92 50 81 58 92 74 83 83 88L87 85\
         Q85 77 77 77C68 77 58 77 56 68Z",
        "M50 18C41 26 29 35 29 47 29 54 33 59 38 63H62C67 59 71 54 71 47 71 35 59 26 50 18Z",
        "M45 13a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z",
        "M38 62H62L65 71Q50 74 35 71Z",
    ],
    dark_lines: "M50 35V53M42 43H58",
    light_lines: "M50 35V53M42 43H58M40 62H60M39 71Q50 73 61 71",
};

const ROOK: Drawing = Drawing {
    shapes: &["M25 16H35V26H44V16H56V26H65V16H75V34L66 41 68 68 74 74V79H79V88H21V79H26V74L32 68 \
         34 41 25 34Z"],
    dark_lines: "M34 41H66M32 68H68M26 79H74",
    light_lines: "M37 41H63M35 68H65M29 79H71",
};

const CROWN_BAND: &str = "M29 68Q50 62 71 68L69 79H31Z";
const CROWN_BASE: &str = "M23 88V85Q23 79 30 79H70Q77 79 77 85V88Z";

const QUEEN: Drawing = Drawing {
    shapes: &[
        "M29 68 14 31 34 51 30 22 44 48 50 17 56 48 70 22 66 51 86 31 71 68Z",
        "M9 29a5 5 0 1 0 10 0a5 5 0 1 0-10 0ZM25 19a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z\
         M45 14a5 5 0 1 0 10 0a5 5 0 1 0-10 0ZM65 19a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z\
         M81 29a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z",
        CROWN_BAND,
        CROWN_BASE,
    ],
    dark_lines: "",
    light_lines: "M32 68Q50 63 68 68M33 79H67",
};

const KING: Drawing = Drawing {
    shapes: &[
        "M46.5 7H53.5V13H60V20H53.5V31H46.5V20H40V13H46.5Z",
        "M50 28C56 28 60 33 59 40L50 64 41 40C40 33 44 28 50 28Z",
        "M29 68C25 61 14 56 14 46 14 38 20 34 28 34 39 34 48 44 50 56 52 44 61 34 72 34 \
         80 34 86 38 86 46 86 56 75 61 71 68Z",
        CROWN_BAND,
        CROWN_BASE,
    ],
    dark_lines: "M50 56V64",
    light_lines: "M32 68Q50 63 68 68M33 79H67\
                  M32 60C27 55 21 52 21 46 21 42 25 41 28 41 36 41 42 49 44 58\
                  M68 60C73 55 79 52 79 46 79 42 75 41 72 41 64 41 58 49 56 58",
};

/// The letters `a` to `h`: pen strokes in relative steps from the middle of the letter.
pub(super) const FILE_LETTERS: [&str; 8] = [
    "m-5-6c4-3 11-3 11 3v11m0-9c-7 0-12 1-12 5 0 5 9 5 12 0",
    "m-6-14v22m0-8a6.5 7.5 0 1 1 13 0a6.5 7.5 0 1 1-13 0",
    "m6-5a7 7.5 0 1 0 0 10",
    "m6-14v22m0-8a6.5 7.5 0 1 0-13 0a6.5 7.5 0 1 0 13 0",
    "m-6 0h13c0-10-13-10-13 0 0 8 8 9 12 6",
    "m6-14c-5-1-7 1-7 5v17m-4-15h10",
    "m6-7v14c0 8-8 8-12 5m12-13a6.5 6.5 0 1 0-13 0a6.5 6.5 0 1 0 13 0",
    "m-6-14v22m0-10c2-7 12-8 12 0v10",
];

/// The digits `0` to `9`, drawn like the letters.
pub(super) const DIGITS: [&str; 10] = [
    "m0-11a6.5 11 0 1 0 0 22a6.5 11 0 1 0 0-22",
    "m-5-7 6-4v22",
    "m-6-7c2-6 12-5 12 1 0 5-7 10-12 17h13",
    "m-6-8c3-5 12-4 12 2 0 3-3 5-7 5 5 0 8 2 8 6 0 7-10 8-13 3",
    "m4 11v-22l-11 16h15",
    "m6-11h-10l-1 10c5-3 12-1 12 5 0 8-10 9-13 4",
    "m5-10c-7-3-12 3-11 14a6.5 7 0 1 0 13 0a6.5 6 0 0 0-13 0",
    "m-6-11h13l-9 22",
    "m0-1a5.5 5 0 1 1 0-10a5.5 5 0 1 1 0 10a6.5 6 0 1 0 0 12a6.5 6 0 1 0 0-12",
    "m-5 10c7 3 12-3 11-14a6.5 7 0 1 0-13 0a6.5 6 0 0 0 13 0",
];
