//! `Filter`, `Openings` and `unique`.

use movetext::{Board, Filter, FilterOptions, Game, NodeId, Opening, Openings, Unique, UniqueBy};

use crate::backend::Either;
use crate::crossing::{Input, options};
use crate::json::Json;
use crate::slots::{Edit, Read, put};

arguments! {
    FilterOptions = "options"(json: Option<String>) => options(json)?;
    UniqueBy = "text"(name: String) => name.parse()?;
}

exports! {
    fn filter_new(conditions: FilterOptions) -> u32 { put(Filter::new(&conditions)?) }
    fn filter_matches(filter: Read<Filter>, game: Read<Game>) -> bool { filter.matches(&game) }
    fn filter_find(filter: Read<Filter>, game: Read<Game>) -> Option<NodeId> { filter.find(&game).map(|it| it.id()) }

    fn openings_new() -> u32 { put(Openings::default()) }
    fn openings_add(openings: Edit<Openings>, catalogue: Input) -> () {
        match catalogue {
            Either::A(text) => openings.add(text)?,
            Either::B(bytes) => openings.add(&*bytes)?,
        }
    }
    fn openings_size(openings: Read<Openings>) -> usize { openings.len() }
    fn openings_of_game(openings: Read<Openings>, game: Read<Game>) -> Json { opening(openings.classify(&game)) }
    fn openings_of_board(openings: Read<Openings>, board: Read<Board>) -> Json {
        opening(openings.classify_board(&board))
    }
    fn openings_label(openings: Read<Openings>, game: Edit<Game>) -> bool { openings.label(&mut game) }

    fn unique_new(by: UniqueBy) -> u32 { put(Unique::new(by)) }
    fn unique_is_new(unique: Edit<Unique>, game: Read<Game>) -> bool { unique.is_new(&game) }
}

fn opening(found: Option<Opening>) -> Json {
    found.map_or_else(Json::null, |it| object! { "eco": it.eco, "name": it.name, "ply": it.ply })
}
