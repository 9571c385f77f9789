//! Reading a snapshot, and checking that it is a game.

use super::wire::Input;
use super::{MAGIC, VERSION, has, start};
use crate::game::commands::MAX_MICROS;
use crate::game::{Game, NoStart, Origin, ROOT, Rules, Tags, Tree, is_tag_name, position_of, replay};
use crate::{Arrow, Diagnostic, Error, Eval, Highlight, Kind, Move, Position, Result, Square, Variant};

pub fn game(bytes: &[u8]) -> Result<Game> {
    let invalid = |message: &str| Error::new(Kind::InvalidData, message);
    let body = bytes.strip_prefix(MAGIC).ok_or_else(|| invalid("these bytes are not a stored game"))?;
    let mut input = Input(body);
    let game = match input.number() {
        Some(1) => version_1(&mut input, Variant::Chess),
        Some(VERSION) => version_2(&mut input),
        Some(3..) => return Err(invalid("this game was stored by a newer version of movetext")),
        _ => None,
    };
    game.filter(|game| input.0.is_empty() && is_legal(game))
        .ok_or_else(|| invalid("this stored game is damaged"))
}

fn is_legal(game: &Game) -> bool {
    let legal = game.replay_all(|id, position| {
        let mv = game.tree.mv(id);
        let legal = if mv.is_null() { position.can_pass() } else { position.canonical(mv) == Some(mv) };
        legal.then(|| position.make(mv)).map(drop).ok_or(())
    });
    match game.start {
        Ok(_) => legal.is_ok() && game.raw_movetext.is_none(),
        Err(_) => game.tree.first_child(ROOT).is_none(),
    }
}

fn version_2(input: &mut Input) -> Option<Game> {
    let (variant, read_options) = (input.named()?, input.text()?.into());
    let mut game = version_1(input, variant)?;
    game.origin.read_options = read_options;
    Some(game)
}

fn version_1(input: &mut Input, variant: Variant) -> Option<Game> {
    let rules = |chess960| Rules { variant, chess960: Some(chess960) };
    Some(Game {
        tags: tags(input)?,
        start: match input.number()? {
            start::USUAL => Ok(Position::start(variant)),
            start::CHESS => Ok(position_of(Some(input.text()?), rules(false)).ok()?),
            start::CHESS960 => Ok(position_of(Some(input.text()?), rules(true)).ok()?),
            start::NONE => Err(NoStart { kind: input.named()?, message: input.string()? }),
            _ => return None,
        },
        raw_movetext: input.option(Input::string)?,
        tree: tree(input)?,
        origin: origin(input)?,
        cursor: replay::Cache::default(),
    })
}

fn tags(input: &mut Input) -> Option<Tags> {
    let mut tags = Tags::default();
    let count: usize = input.number()?;
    for _ in 0..count {
        let (name, value) = (input.text()?, input.text()?);
        (is_tag_name(name) && !value.contains(['\n', '\r'])).then_some(())?;
        tags.set(name, value);
    }
    (tags.len() == count).then_some(tags)
}

fn tree(input: &mut Input) -> Option<Tree> {
    let mut tree = Tree::default();
    notes(input, &mut tree, ROOT)?;
    for _ in 0..input.number::<u32>()? {
        let distance: u32 = input.number()?;
        if distance == 0 {
            tree.push_removed();
            continue;
        }
        let parent = tree.next_id().checked_sub(distance).filter(|&id| tree.contains(id))?;
        let id = tree.push(parent, Move::from_bits(input.number()?)?);
        notes(input, &mut tree, id)?;
    }
    for _ in 0..input.number::<u64>()? {
        let id = input.number().filter(|&id| id != ROOT && tree.contains(id))?;
        tree.promote(id);
    }
    Some(tree)
}

fn notes(input: &mut Input, tree: &mut Tree, id: u32) -> Option<()> {
    let present = input.number::<u64>().filter(|&bits| bits < 2 * has::LISTS)?;
    if present == 0 {
        return Some(());
    }
    let mut notes = tree.notes_mut(id);
    let mut time = || input.number().filter(|&micros| micros <= MAX_MICROS);
    if present & has::CLOCK != 0 {
        notes.set_clock(Some(time()?));
    }
    if present & has::EMT != 0 {
        notes.set_emt(Some(time()?));
    }
    if present & has::EVAL != 0 {
        let cp = input.option(Input::number)?.map(u32::cast_signed);
        let mate = input.option(Input::number)?.map(u32::cast_signed);
        notes.set_eval(Some(Eval::new(cp, mate, input.option(Input::number)?).ok()?));
    }
    if present & has::COMMENTS != 0 {
        notes.set_comments(input.list(comment)?);
    }
    if present & has::LISTS != 0 {
        notes.set_nags(&input.list(Input::number)?);
        let rare = notes.rare_mut();
        rare.places = input.list(Input::number)?;
        rare.starting_comments = input.list(comment)?;
        rare.unread = input.list(comment)?;
        rare.arrows = input.list(|input| Some(Arrow::new(square(input)?, square(input)?, input.named()?)))?;
        rare.highlights = input.list(|input| Some(Highlight::new(square(input)?, input.named()?)))?;
    }
    Some(())
}

fn comment(input: &mut Input) -> Option<String> {
    input.string().filter(|text| !text.trim().is_empty())
}

fn square(input: &mut Input) -> Option<Square> {
    Square::from_index(input.number()?)
}

fn origin(input: &mut Input) -> Option<Origin> {
    Some(Origin {
        result: input.named()?,
        source: input.string()?,
        preamble: input.option(Input::string)?,
        offset: input.number()?,
        language: input.option(Input::named)?,
        diagnostics: input.list(diagnostic)?,
        read_options: Box::default(),
    })
}

fn diagnostic(input: &mut Input) -> Option<Diagnostic> {
    Some(Diagnostic {
        kind: input.named()?,
        severity: input.named()?,
        message: input.string()?,
        token: input.string()?,
        game: input.number()?,
        line: input.number()?,
        column: input.number()?,
        offset: input.number()?,
    })
}
