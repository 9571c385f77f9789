//! `*` and `?` in the names of inputs, which no shell on Windows expands.
//!
//! No name there can hold either, so quotes need not protect them, and other arguments are left alone.

use std::ffi::OsString;

use glob::{GlobError, MatchOptions};

/// The paths that match, in order, or else the argument itself.
pub fn expand(argument: OsString) -> Result<Vec<OsString>, GlobError> {
    // Brackets are plain characters, as in `games[1].pgn`.
    let pattern =
        argument.to_str().filter(|text| text.contains(['*', '?'])).map(|text| text.replace('[', "[[]"));
    let options = MatchOptions { case_sensitive: false, ..MatchOptions::new() };
    let matches = pattern.and_then(|pattern| glob::glob_with(&pattern, options).ok());
    let paths: Vec<_> =
        matches.into_iter().flatten().map(|path| path.map(OsString::from)).collect::<Result<_, _>>()?;
    Ok(if paths.is_empty() { vec![argument] } else { paths })
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    #[test]
    fn only_stars_and_question_marks_are_wild() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["b.pgn", "a1.pgn", "a[1].pgn", "c.PGN", "d.txt"] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let names = |pattern| {
            let paths = super::expand(folder.path().join(pattern).into()).unwrap();
            let names = paths.iter().map(|path| Path::new(path).file_name().unwrap().to_str().unwrap());
            names.collect::<Vec<_>>().join(" ")
        };
        assert_eq!(names("*.pgn"), "a1.pgn a[1].pgn b.pgn c.PGN");
        assert_eq!(names("?.pgn"), "b.pgn c.PGN");
        assert_eq!(names("a[1].pgn"), "a[1].pgn");
        assert_eq!(names("a[1].*"), "a[1].pgn");
        assert_eq!(names("*.epd"), "*.epd");
    }
}
