//! Counting, which may play a match only once, finds and tells what listing does.

use movetext::{Diagnostic, Filter, FindOptions, Finder, Kind, ReadOptions, Source};

const IN_COMMENTS: &[Kind] =
    &[Kind::InvalidCommand, Kind::RepeatedCommand, Kind::AmbiguousClock, Kind::SwingingEval];

pub fn assert_counting_is_as_listing(filter: &Filter, text: &[u8], read: &ReadOptions) {
    let mut options = FindOptions::default();
    (options.filter, options.read, options.threads) = (filter.clone(), read.clone(), Some(1));
    // Or the warnings of comments would crowd out others.
    options.read.max_diagnostics = 100_000;
    let run = |counts: bool| {
        let (mut finder, mut told) = (Finder::new(&options), Vec::new());
        let mut listen = |_, diagnostics: &[Diagnostic]| {
            let is_shared = |found: &&Diagnostic| counts || read.strict || !IN_COMMENTS.contains(&found.kind);
            told.extend(diagnostics.iter().filter(is_shared).cloned());
            true
        };
        let done = match counts {
            true => finder.count(Source::new(text), &mut listen),
            false => finder.list(Source::new(text), &mut |_| Ok(()), &mut listen),
        };
        (done.map_err(|error| error.to_string()), finder.found(), finder.skipped(), finder.notes(), told)
    };
    assert_eq!(run(true), run(false), "{:?} {options:?}", String::from_utf8_lossy(text));
}
