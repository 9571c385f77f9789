//! The shortcut and the lexer read alike. The shortcut takes nothing after a tab, nor a move before one.

use movetext::{Color, OnError, Position, ReadOptions, parse_pgn};

use crate::dice::Dice;

/// Castling and en passant are near in all of them.
const STARTS: [&str; 3] = [
    "r3k2r/pppppppp/8/1P3P2/2p3p1/8/PPPPPPPP/R3K2R w KQkq - 0 1",
    "r3k2r/1p4p1/2n1b3/P1P2P1P/p1p2p1p/2N1B3/1P4P1/R3K2R b KQkq - 0 98",
    "1r1k1r2/pp4pp/8/2P2P2/2p2p2/8/PP4PP/1R1K1R2 w FBfb - 0 9",
];
const MARKS: [&str; 12] = ["", "", "", "", "", "", "", "", "", "+", "?!", "#"];
const NUMBERS: [&str; 14] =
    ["0", "7", "05", "49", "50", "300", "1052", "32767", "", "-0", "-8", "-61", "-999", "-2047"];
const TIMES: [&str; 7] = ["0:02:59", "00:01:05", "12:00:00", "0:60:00", "5:30", "0:00:01.5", "x0:00:01"];

fn comment(dice: &mut Dice) -> String {
    let eval = match dice.pick(&["", "#", ".", ",", "whole"]) {
        "" => String::new(),
        "#" => format!("[%eval #{}] ", dice.pick(&NUMBERS)),
        "whole" => format!("[%eval {}]", dice.pick(&NUMBERS)),
        point => format!("[%eval {}{point}{}] ", dice.pick(&NUMBERS), dice.pick(&NUMBERS)),
    };
    let time = match dice.pick(&["", "clk", "emt"]) {
        "" => String::new(),
        name => format!("[%{name} {}]{}", dice.pick(&TIMES), dice.pick(&["", " "])),
    };
    format!("{{{}{eval}{time}}}~", dice.pick(&["", " ", "(Nc4) ", " é → à\u{a0}", "two\r\nlines "]))
}

/// A line of legal moves, with `~` after each word. Its variations try moves that may be illegal.
fn line(dice: &mut Dice, mut position: Position, plies: usize) -> String {
    let mut text = String::new();
    for _ in 0..plies {
        let moves = position.legal_moves();
        if moves.is_empty() {
            break;
        }
        let (mv, before) = (dice.pick(&moves), position.clone());
        let number = format!(
            "{}{}",
            position.fullmove_number(),
            if position.turn() == Color::White { "." } else { "..." }
        );
        text += &format!("{}{}{}~", dice.pick(&["", &*number]), position.san(mv).unwrap(), dice.pick(&MARKS));
        position.play(mv).unwrap();
        match dice.pick(&["", "", "", "comment", "comment", "line", "special"]) {
            "comment" => text += &comment(dice),
            "line" if plies > 3 => text += &format!("({number}{})~", line(dice, before, 3)),
            "special" => {
                for san in ["O-O", "O-O-O", "axb6", "cxb6", "fxg6", "hxg6", "cxb3", "fxg3", "gxh3"] {
                    text += &format!("({number}{san}~)~");
                }
            }
            _ => {}
        }
    }
    text
}

pub fn assert_shortcut_is_invisible(dice: &mut Dice) {
    let fen = dice.pick(&STARTS);
    let moves = line(dice, Position::from_fen(fen).unwrap(), 24);
    let mut options = ReadOptions::default();
    (options.on_error, options.max_diagnostics) = (OnError::Keep, usize::MAX);
    // Near the end of the text the lexer reads all.
    let [quick, slow] = [(" ", 200), ("\t", 0)].map(|(space, room)| {
        let text = format!("[FEN \"{fen}\"]\n\n{}*{}", moves.replace('~', space), " ".repeat(room));
        parse_pgn(text, &options).unwrap().remove(0)
    });
    assert_eq!(quick.pgn().replace('\t', " "), slow.pgn().replace('\t', " "), "{moves}");
    assert_eq!(quick.diagnostics(), slow.diagnostics(), "{moves}");
}
