//! Warnings about how a whole file was written, which people need to see only once.

use std::collections::BTreeMap;

use crate::{Diagnostic, Kind};

use super::messages::{counted, harmless};

/// How often each has come in one file.
#[derive(Default)]
pub struct Repeats(BTreeMap<Kind, u64>);

impl Repeats {
    /// Notes the diagnostic, and says whether to show it.
    pub fn is_news(&mut self, diagnostic: &Diagnostic) -> bool {
        if diagnostic.is_error() || !matches!(diagnostic.kind, Kind::SwingingEval | Kind::AmbiguousClock) {
            return true;
        }
        let count = self.0.entry(diagnostic.kind).or_default();
        *count += 1;
        *count == 1
    }

    /// A line for each that was not shown every time.
    pub fn lines(&self, file: &str) -> impl Iterator<Item = String> {
        self.0.iter().filter(|&(_, &count)| count > 1).map(move |(kind, count)| {
            format!(
                "{}: note: {} the warning {kind}",
                harmless(file),
                counted(count - 1, "more game has", "more games have")
            )
        })
    }
}
