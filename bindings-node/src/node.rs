//! `Node`, which is a game and an id.

use movetext::{Arrow, Board, DiagramOptions, Game, Move, NodeId, Style};

use crate::crossing::Data;
use crate::game::ids;
use crate::json::{Json, json};
use crate::slots::{Edit, Read};

exports! {
    fn node_move(game: Read<Game>, id: NodeId) -> Option<Move> { game.node(id)?.mv() }
    fn node_san(game: Read<Game>, id: NodeId, style: Style) -> Option<String> { game.node(id)?.san_with(style) }
    fn node_ply(game: Read<Game>, id: NodeId) -> usize { game.node(id)?.ply() }
    fn node_path(game: Read<Game>, id: NodeId) -> Json { json(&game.node(id)?.path()) }
    fn node_parent(game: Read<Game>, id: NodeId) -> Option<NodeId> { game.node(id)?.parent().map(|it| it.id()) }
    fn node_next(game: Read<Game>, id: NodeId) -> Option<NodeId> { game.node(id)?.child(0).map(|it| it.id()) }
    fn node_children(game: Read<Game>, id: NodeId) -> Json { ids(game.node(id)?.children()) }
    /// The moves that lead to a node, itself included.
    fn node_line(game: Read<Game>, id: NodeId) -> Json {
        let upwards = Vec::from_iter(std::iter::successors(Some(game.node(id)?), |node| node.parent()));
        ids(upwards.into_iter().rev().skip(1))
    }
    fn node_board(game: Read<Game>, id: NodeId) -> Board { game.node(id)?.board()? }
    fn node_fen(game: Read<Game>, id: NodeId) -> String { game.node(id)?.position()?.fen() }
    fn node_svg(game: Read<Game>, id: NodeId, options: DiagramOptions) -> String { game.node(id)?.svg(&options)? }

    fn node_comments(game: Read<Game>, id: NodeId) -> Json { json(&game.node(id)?.comments()) }
    fn node_starting_comments(game: Read<Game>, id: NodeId) -> Json { json(&game.node(id)?.starting_comments()) }
    fn node_unread(game: Read<Game>, id: NodeId) -> Json { json(&game.node(id)?.unread()) }
    fn node_nags(game: Read<Game>, id: NodeId) -> Json { json(&game.node(id)?.nags()) }
    fn node_clock(game: Read<Game>, id: NodeId) -> Option<f64> { game.node(id)?.clock() }
    fn node_emt(game: Read<Game>, id: NodeId) -> Option<f64> { game.node(id)?.emt() }
    fn node_eval(game: Read<Game>, id: NodeId) -> Json { json(&game.node(id)?.eval()) }
    fn node_highlights(game: Read<Game>, id: NodeId) -> Json { json(&game.node(id)?.highlights()) }
    fn node_arrows(game: Read<Game>, id: NodeId) -> Json {
        let fields = |it: &Arrow| object! { "fromSquare": it.from_square, "toSquare": it.to_square, "color": it.color };
        Json::list(game.node(id)?.arrows().iter().map(fields))
    }

    fn node_set_comments(game: Edit<Game>, id: NodeId, comments: Data) -> () {
        game.set_comments(id, &comments.to::<Vec<String>>("comments")?)?
    }
    fn node_set_starting_comments(game: Edit<Game>, id: NodeId, comments: Data) -> () {
        game.set_starting_comments(id, &comments.to::<Vec<String>>("startingComments")?)?
    }
    fn node_set_nags(game: Edit<Game>, id: NodeId, nags: Data) -> () {
        game.set_nags(id, &nags.to::<Vec<_>>("nags")?)?
    }
    fn node_set_clock(game: Edit<Game>, id: NodeId, clock: Data) -> () { game.set_clock(id, clock.to("clock")?)? }
    fn node_set_emt(game: Edit<Game>, id: NodeId, emt: Data) -> () { game.set_emt(id, emt.to("emt")?)? }
    fn node_set_eval(game: Edit<Game>, id: NodeId, value: Data) -> () { game.set_eval(id, value.to("eval")?)? }
    fn node_set_arrows(game: Edit<Game>, id: NodeId, arrows: Data) -> () {
        game.set_arrows(id, &arrows.to::<Vec<_>>("arrows")?)?
    }
    fn node_set_highlights(game: Edit<Game>, id: NodeId, highlights: Data) -> () {
        game.set_highlights(id, &highlights.to::<Vec<_>>("highlights")?)?
    }

    fn node_add(game: Edit<Game>, id: NodeId, mv: Move) -> NodeId { game.add(id, mv)? }
    fn node_add_san(game: Edit<Game>, id: NodeId, san: String, style: Style) -> NodeId {
        game.add_san_with(id, &san, style)?
    }
    fn node_add_uci(game: Edit<Game>, id: NodeId, uci: String) -> NodeId { game.add_uci(id, &uci)? }
    fn node_promote(game: Edit<Game>, id: NodeId) -> () { game.promote(id)? }
    fn node_remove(game: Edit<Game>, id: NodeId) -> () { game.remove(id)? }
}
