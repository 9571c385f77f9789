//! Answers as JSON. Each is written straight to text: `serde_json::json!` would first build a tree.

use serde::Serialize;

pub struct Json(pub String);

#[inline(never)]
pub fn json(value: &(impl Serialize + ?Sized)) -> Json {
    Json(serde_json::to_string(value).expect("the core's values have only text for keys"))
}

/// For a record of the core's whose keys have several words. No value of it may be a user's text.
pub fn camel_case_json(value: &impl Serialize) -> Json {
    let Json(text) = json(value);
    let words = text.split('_').flat_map(|word| word.chars().enumerate());
    Json(words.map(|(at, letter)| if at == 0 { letter.to_ascii_uppercase() } else { letter }).collect())
}

/// An object of values that can be serialised.
macro_rules! object {
    ($($key:literal: $value:expr),+ $(,)?) => {
        $crate::json::Json::object()$(.with($key, $crate::json::json(&$value)))+
    };
}

impl Json {
    pub fn null() -> Self {
        Self("null".into())
    }

    pub fn object() -> Self {
        Self("{}".into())
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        items.into_iter().fold(Self("[]".into()), |list, item| list.append(&[&item.0]))
    }

    /// Adds a member to an object. Its key needs no escapes.
    #[inline(never)]
    pub fn with(self, key: &str, value: Self) -> Self {
        self.append(&["\"", key, "\":", &value.0])
    }

    fn append(mut self, parts: &[&str]) -> Self {
        let closer = self.0.pop();
        if self.0.len() > 1 {
            self.0.push(',');
        }
        self.0.extend(parts.iter().copied());
        self.0.extend(closer);
        self
    }
}
