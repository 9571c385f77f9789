//! Games and nodes as the JSON that cases are matched against.

use movetext::{Game, Node};
use serde_json::{Value, json};

fn sans<'g>(nodes: impl Iterator<Item = Node<'g>>) -> String {
    let san = |node: Node| node.san().expect("a move");
    nodes.map(san).collect::<Vec<_>>().join(" ")
}

pub fn node(node: Node) -> Value {
    let arrows = node.arrows().iter();
    let arrows = arrows.map(|it| json!([it.from_square.as_str(), it.to_square.as_str(), it.color]));
    let highlights = node.highlights().iter();
    let highlights = highlights.map(|it| json!([it.square.as_str(), it.color]));
    json!({
        "san": node.san(),
        "move": node.mv().map(|mv| mv.uci()),
        "ply": node.ply(),
        "path": node.path(),
        "children": sans(node.children()),
        "comments": node.comments(),
        "starting_comments": node.starting_comments(),
        "unread": node.unread(),
        "nags": node.nags(),
        "clock": node.clock(),
        "emt": node.emt(),
        "eval": node.eval().map(|it| json!({"cp": it.cp(), "mate": it.mate(), "depth": it.depth()})),
        "arrows": arrows.collect::<Value>(),
        "highlights": highlights.collect::<Value>(),
    })
}

pub fn game(game: &Game) -> Value {
    let tags = || game.tags().iter();
    let nodes = [game.root()].into_iter().chain(game.walk()).map(|it| {
        let path: Vec<String> = it.path().iter().map(usize::to_string).collect();
        (path.join("."), node(it))
    });
    let lines = game.lines().map(|line| sans(line.iter().map(|&id| game.node(id).expect("a live node"))));
    let (fens, pgn) = (game.fens(), game.pgn());
    json!({
        "tags": tags().collect::<Value>(),
        "tag_names": tags().map(|(name, _)| name).collect::<Value>(),
        "variant": game.variant(),
        "result": game.result(),
        "sans": game.sans().join(" "),
        "ucis": game.ucis().join(" "),
        "fens": fens,
        "fen": fens.last(),
        "lines": lines.collect::<Value>(),
        "walk": sans(game.walk()),
        "nodes": nodes.collect::<Value>(),
        "diagnostics": game.diagnostics(),
        "source": game.source(),
        "preamble": game.preamble(),
        "language": game.language().map(|language| language.code()),
        "movetext": pgn.split_once("\n\n").map(|(_, movetext)| movetext.trim()),
    })
}
