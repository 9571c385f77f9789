//! What is written reads back as the same game, and is then written as the same bytes.

use movetext::{Game, Node, OnError, ReadLanguage, ReadOptions, Variant, WriteOptions, parse_pgn};

const ROSTER_DEFAULTS: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// `options` must leave nothing of the game out. Of a game with errors only the moves must return.
pub fn assert_round_trip(game: &Game, options: &WriteOptions) {
    assert_eq!(Game::from_json(&game.to_json()).as_ref().map_err(ToString::to_string), Ok(game));
    assert_eq!(Game::from_bytes(&game.to_bytes()).as_ref().map_err(ToString::to_string), Ok(game));
    let text = game.pgn_with(options).unwrap();
    let mut reading = ReadOptions::default();
    reading.on_error = OnError::Keep;
    reading.language = ReadLanguage::Fixed(options.language);
    (reading.notation, reading.variants) = (options.notation, game.variant().is_some());
    let games = parse_pgn(&text, &reading).unwrap();
    let [copy] = &games[..] else { panic!("{} games in:\n{text}", games.len()) };

    let shape = |game: &Game| game.walk().map(|node| (node.ply(), node.mv())).collect::<Vec<_>>();
    assert_eq!(shape(copy), shape(game), "{text}");
    if game.has_errors() {
        return;
    }
    assert!(!copy.has_errors(), "{:?} in:\n{text}", copy.diagnostics());
    assert_eq!(copy.preamble(), None, "{text}");
    assert_eq!(copy.start().unwrap(), game.start().unwrap(), "{text}");
    assert_eq!(copy.result(), game.result(), "{text}");
    assert_same_tags(game, copy, &text);
    for (ours, theirs) in game.walk().zip(copy.walk()).chain([(game.root(), copy.root())]) {
        assert_eq!(annotations(theirs), annotations(ours), "{text}");
    }
    assert_eq!(copy.pgn_with(options).unwrap(), text);
}

fn assert_same_tags(game: &Game, copy: &Game, text: &str) {
    // These may be rewritten to state the start and the result, which are compared by meaning.
    let restated = |name: &str, value: &str| match name {
        "FEN" => copy.tags().get("SetUp") == Some("1"),
        "SetUp" => copy.tags().get("FEN").is_some() && value == "1",
        "Variant" => {
            copy.variant() != Some(Variant::Chess)
                || value == if game.is_chess960() { "Chess960" } else { "Standard" }
        }
        "Result" => value == game.result().as_str(),
        _ => false,
    };
    for (name, value) in copy.tags().iter() {
        let old = game.tags().get(name);
        let is_default = old.is_none() && ROSTER_DEFAULTS.contains(&(name, value));
        assert!(old == Some(value) || is_default || restated(name, value), "{name} was {old:?}:\n{text}");
    }
    for (name, _) in game.tags().iter() {
        assert!(copy.tags().get(name).is_some(), "{name} is lost:\n{text}");
    }
}

fn annotations(node: Node<'_>) -> impl PartialEq + std::fmt::Debug {
    fn words(comments: &[String]) -> Vec<Vec<&str>> {
        comments.iter().map(|comment| comment.split_ascii_whitespace().collect()).collect()
    }
    (
        node.nags(),
        (words(node.starting_comments()), words(node.comments()), node.unread()),
        (node.clock(), node.emt(), node.eval(), node.arrows(), node.highlights()),
    )
}
