//! Stored games keep opening, and damaged ones are refused.

use movetext::{Game, GameResult, Kind, NodeId, Variant};

use crate::game_of;

/// Version 1, spelled out from its layout. It must open for ever.
const VERSION_1: &[&[u8]] = &[
    b"MTXG\x01",
    b"\x01\x05White\x03Tal",        // one tag
    b"\x00\x00",                    // the usual start, and no raw movetext
    b"\x00\x03",                    // no notes on the root, and three more ids
    b"\x01\x8c\x0e",                // 1: e2e4, which is 12 + 64 * 28, after the root
    b"\x09\xc0\x84\x3d\x01\x02ok",  // with a clock of a million microseconds and one comment
    b"\x00",                        // 2: removed
    b"\x03\xcb\x0d\x00",            // 3: d2d4 after the root
    b"\x01\x03",                    // 3 is promoted
    b"\x031-0\x00\x00\x00\x00\x00", // the result; no source, preamble, offset, language or diagnostics
];

#[test]
fn the_first_version_opens() {
    let game = Game::from_bytes(&VERSION_1.concat()).unwrap();
    assert_eq!((game.tags().get("White"), game.result()), (Some("Tal"), GameResult::WhiteWins));
    assert!(game.pgn().ends_with("1. d4 (1. e4 {[%clk 0:00:01]} {ok}) 1-0\n\n"));
    assert_eq!(game.end().id().index(), 3);
    assert_eq!(game.node(NodeId::from_index(2)).unwrap_err().kind(), Kind::StaleNode);
}

/// Version 2 has a variant and reading options first.
const VERSION_2: &[&[u8]] = &[
    b"MTXG\x02",
    b"\x05horde\x11{\"variants\":true}",
    b"\x01\x07Variant\x05Horde",  // one tag
    b"\x00\x00",                  // the variant's start, and no raw movetext
    b"\x00\x01",                  // no notes on the root, and one more id
    b"\x01\xe1\x14\x00",          // 1: b5b6, which is 33 + 64 * 41
    b"\x00",                      // nothing is promoted
    b"\x01*\x00\x00\x00\x00\x00", // the result, and nothing else of its origin
];

#[test]
fn the_second_version_opens() {
    let game = Game::from_bytes(&VERSION_2.concat()).unwrap();
    assert_eq!((game.variant(), game.sans()), (Some(Variant::Horde), vec!["b6".to_owned()]));
    assert_eq!(game.to_bytes(), VERSION_2.concat());
}

#[test]
fn a_later_version_is_named_as_such() {
    let error = Game::from_bytes(b"MTXG\x03").unwrap_err();
    assert_eq!(error.kind(), Kind::InvalidData);
    assert!(error.message().contains("newer version"));
}

#[test]
fn a_snapshot_that_is_cut_short_is_refused() {
    let bytes = VERSION_1.concat();
    for length in 0..bytes.len() {
        assert_eq!(Game::from_bytes(&bytes[..length]).unwrap_err().kind(), Kind::InvalidData);
    }
}

#[test]
fn no_damage_lets_an_illegal_move_in() {
    let bytes = game_of("e4 d5 exd5 c5 dxc6 Nf6 cxb7 e5 bxa8=Q Be7 Nf3 O-O").to_bytes();
    for at in 0..bytes.len() {
        for byte in 0..=u8::MAX {
            let mut damaged = bytes.clone();
            damaged[at] = byte;
            let Ok(game) = Game::from_bytes(&damaged) else { continue };
            for node in game.walk() {
                node.parent().unwrap().position().unwrap().san(node.mv().unwrap()).unwrap();
            }
        }
    }
}
