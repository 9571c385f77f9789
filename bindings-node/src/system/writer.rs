//! Writing files. One that is replaced stays as it was until the new one is complete.

use std::io::Write;

use movetext::{Game, PgnWriter, SafeFile, WriteOptions};

use crate::fault::at;
use crate::slots::{Edit, Read, put};

/// A path, and one of two files. Both are gone once it is complete.
pub struct Output {
    path: String,
    games: Option<PgnWriter>,
    text: Option<SafeFile>,
}

exports! {
    fn output_for_games(path: String, append: bool, options: WriteOptions) -> u32 {
        let writer = if append { PgnWriter::append(&path, &options) } else { PgnWriter::create(&path, &options) };
        put(Output { games: Some(writer.map_err(at(&path))?), text: None, path })
    }
    fn output_for_text(path: String) -> u32 {
        put(Output { games: None, text: Some(SafeFile::create(&path).map_err(at(&path))?), path })
    }
    fn output_write_game(output: Edit<Output>, game: Read<Game>) -> () {
        output.games.iter_mut().try_for_each(|file| file.write(&game)).map_err(at(&output.path))?
    }
    fn output_write_text(output: Edit<Output>, text: String) -> () {
        output.text.iter_mut().try_for_each(|file| file.write_all(text.as_bytes())).map_err(at(&output.path))?
    }
    fn output_complete(output: Edit<Output>) -> () {
        output.games.take().map_or(Ok(()), PgnWriter::close).map_err(at(&output.path))?;
        output.text.take().map_or(Ok(()), SafeFile::commit).map_err(at(&output.path))?
    }
}
