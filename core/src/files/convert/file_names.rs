//! Names for the files of a split, which are safe and distinct on every system.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

/// Well below the usual 255, for file systems that decompose letters.
const MAX_BYTES: usize = 80;

/// How often each name has been given, as a file system that ignores case would see it.
#[derive(Default)]
pub(super) struct FileNames(HashMap<String, u64>);

impl FileNames {
    /// A name without its extension, for a tag's value that has not come before.
    pub fn stem_for(&mut self, value: Option<&str>) -> String {
        let stem = value.map_or_else(|| "unknown".to_owned(), harmless);
        let folded: String =
            stem.nfkd().flat_map(char::to_lowercase).flat_map(char::to_uppercase).nfkd().collect();
        let count = self.0.entry(folded).or_default();
        *count += 1;
        // No value gives an `@` of its own.
        if *count == 1 { stem } else { format!("{stem}@{count}") }
    }
}

fn harmless(value: &str) -> String {
    let is_kept = |at: usize, c: char| c.is_alphanumeric() || at > 0 && " ,.-+()".contains(c);
    let mut stem: String =
        value.nfc().enumerate().map(|(at, c)| if is_kept(at, c) { c } else { '_' }).collect();
    stem.truncate((0..=MAX_BYTES).rfind(|&len| stem.is_char_boundary(len)).unwrap_or(0));
    if is_device(stem.split('.').next().unwrap_or_default().trim_end()) {
        stem.insert(0, '_');
    }
    stem
}

/// Windows takes these for devices, whatever follows a dot.
fn is_device(name: &str) -> bool {
    let name = name.to_ascii_uppercase();
    let port = name.strip_prefix("COM").or_else(|| name.strip_prefix("LPT"));
    matches!(name.as_str(), "CON" | "PRN" | "AUX" | "NUL")
        || port.is_some_and(|port| port.chars().count() == 1 && port.chars().all(char::is_numeric))
}
