//! `Game`.

use movetext::{
    Board, Game, GameOptions, GameResult, Node, NodeId, RepairOptions, Style, Variant, WriteOptions,
};

use crate::backend::Bytes;
use crate::crossing::{Data, Lines, Saved, Whole};
use crate::json::{Json, json};
use crate::slots::{Edit, Read, put};

/// Nodes as a JSON list of ids, which JavaScript parses faster than we could fill an array.
pub fn ids<'g>(nodes: impl Iterator<Item = Node<'g>>) -> Json {
    json(&Vec::from_iter(nodes.map(|node| node.id().index())))
}

#[inline(never)]
#[cfg_attr(movetext_web, optimize(speed))]
fn sans(game: &Game, style: Style) -> Lines {
    let mut lines = Lines(String::with_capacity(5 * game.ply_count()));
    game.for_each_san(
        style,
        #[inline(always)]
        |san| lines.push(san),
    );
    lines
}

exports! {
    fn game_new(options: GameOptions) -> Game { Game::from_options(&options)? }
    fn game_from_board(board: Read<Board>) -> Game { Game::from_board(&board) }
    fn game_from_json(text: Whole) -> Game { Game::from_json(&text.0)? }
    fn game_copy(game: Read<Game>) -> Game { game.clone() }
    fn game_save(game: Read<Game>) -> Saved { Saved(game.to_bytes()) }
    /// About as many bytes as `game_save` would give for a game that has just been read.
    fn game_size(game: Read<Game>) -> usize { 2 * game.source().map_or(0, str::len) }
    fn game_load(bytes: Bytes) -> Game { Game::from_bytes(&bytes)? }
    fn game_equals(game: Read<Game>, other: Read<Game>) -> bool { *game == *other }
    fn game_merge(game: Edit<Game>, other: Read<Game>) -> () { game.merge(&other)? }

    /// Names and values in turn.
    fn game_tags(game: Read<Game>) -> Lines {
        Lines(game.tags().iter().flat_map(|(name, value)| [name, "\n", value, "\n"]).collect())
    }
    fn game_set_tag(game: Edit<Game>, name: String, value: Whole) -> () { game.set_tag(&name, &value.0)? }
    fn game_remove_tag(game: Edit<Game>, name: String) -> bool { game.remove_tag(&name)?.is_some() }
    fn game_replace_tags(game: Edit<Game>, tags: Data) -> () {
        game.replace_tags(tags.to::<Vec<(String, String)>>("tags")?)?
    }
    fn game_update_tags(game: Edit<Game>, tags: Data) -> () {
        game.update_tags(tags.to::<Vec<(String, String)>>("tags")?)?
    }
    fn game_result(game: Read<Game>) -> GameResult { game.result() }
    fn game_set_result(game: Edit<Game>, result: GameResult) -> () { game.set_result(result) }

    fn game_diagnostics(game: Read<Game>) -> Json { json(&game.diagnostics()) }
    fn game_has_errors(game: Read<Game>) -> bool { game.has_errors() }
    fn game_source(game: Read<Game>) -> Option<String> { game.source().map(str::to_owned) }
    fn game_preamble(game: Read<Game>) -> Option<String> { game.preamble().map(str::to_owned) }
    fn game_offset(game: Read<Game>) -> f64 { game.offset() as f64 }
    fn game_language(game: Read<Game>) -> Option<&'static str> { game.language().map(|it| it.code()) }
    fn game_is_chess960(game: Read<Game>) -> bool { game.is_chess960() }
    fn game_variant(game: Read<Game>) -> Option<Variant> { game.variant() }
    fn game_ply_count(game: Read<Game>) -> usize { game.ply_count() }

    fn game_sans(game: Read<Game>, style: Style) -> Lines { sans(&game, style) }
    fn game_ucis(game: Read<Game>) -> Lines { Lines(game.ucis().iter().flat_map(|uci| [uci, "\n"]).collect()) }
    fn game_fens(game: Read<Game>) -> Lines {
        let mut lines = Lines::default();
        game.for_each_fen(|fen| lines.push(fen));
        lines
    }

    fn game_end(game: Read<Game>) -> NodeId { game.end().id() }
    fn game_node_at(game: Read<Game>, path: Data) -> NodeId { game.node_at(&path.to::<Vec<_>>("the path")?)?.id() }
    fn game_mainline(game: Read<Game>) -> Json { ids(game.mainline()) }
    fn game_walk(game: Read<Game>) -> Json { ids(game.walk()) }
    /// The last node of every line. All the lines at once could be quadratic in the size of the game.
    fn game_line_ends(game: Read<Game>) -> Json { ids(game.walk().filter(|node| node.child_count() == 0)) }
    /// Each repair, with the slot of its game.
    fn game_repairs(game: Read<Game>, options: RepairOptions) -> Json {
        Json::list(game.repairs(&options)?.into_iter().map(|it| Json::list([json(&it), json(&put(it.game))])))
    }

    fn game_pgn(game: Read<Game>, options: WriteOptions) -> String { game.pgn_with(&options)? }
    fn game_pgn_bytes(game: Read<Game>, options: WriteOptions) -> Vec<u8> { game.pgn_bytes(&options)? }
    fn game_json(game: Read<Game>) -> Json { Json(game.to_json()) }
}
