//! One step of a case, and its arguments as Rust values.
//!
//! A malformed case panics, so that it can never pass for an expected error.

use std::str::FromStr;

use movetext::{Arrow, DiagramOptions, Error, Highlight, Move, Options, Result, Style};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub op: String,
    #[serde(default)]
    input: Value,
    input_hex: Option<String>,
    /// An operation takes out the options that it knows. Any that are left fail the case.
    #[serde(default)]
    pub options: Map<String, Value>,
    pub node: Option<Vec<usize>>,
    #[serde(default, deserialize_with = "even_if_null")]
    pub expect: Option<Value>,
    pub error: Option<Value>,
}

fn even_if_null<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(from).map(Some)
}

pub fn parse_optional<T: FromStr<Err = Error>>(text: Option<String>) -> Result<Option<T>> {
    text.map(|text| text.parse()).transpose()
}

impl Step {
    pub fn input<T: DeserializeOwned>(&self) -> T {
        T::deserialize(&self.input).expect("input of the right type")
    }

    pub fn text(&self) -> &str {
        self.input.as_str().expect("text as input")
    }

    pub fn moves(&self) -> Result<Vec<Move>> {
        self.text().split_whitespace().map(str::parse).collect()
    }

    pub fn bytes(&self) -> Vec<u8> {
        let Some(hex) = &self.input_hex else {
            return self.text().into();
        };
        let byte = |at| u8::from_str_radix(&hex[at..at + 2], 16).expect("hex digits");
        (0..hex.len()).step_by(2).map(byte).collect()
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Option<T> {
        let value = self.options.remove(name)?;
        Some(T::deserialize(value).expect("an option of the right type"))
    }

    /// Takes every option that the set knows.
    pub fn options<T: Options>(&mut self) -> Result<T> {
        let known = T::names().into_iter().filter_map(|name| self.options.remove_entry(name));
        T::from_json(&Value::Object(known.collect()).to_string(), movetext::Spelling::SnakeCase)
    }

    pub fn style(&mut self) -> Result<Style> {
        self.options()
    }

    pub fn arrows(&mut self) -> Result<Option<Vec<Arrow>>> {
        let arrow =
            |[from, to, color]: &[String; 3]| Ok(Arrow::new(from.parse()?, to.parse()?, color.parse()?));
        let list: Option<Vec<_>> = self.take("arrows");
        list.map(|list| list.iter().map(arrow).collect()).transpose()
    }

    pub fn highlights(&mut self) -> Result<Option<Vec<Highlight>>> {
        let highlight = |[square, color]: &[String; 2]| Ok(Highlight::new(square.parse()?, color.parse()?));
        let list: Option<Vec<_>> = self.take("highlights");
        list.map(|list| list.iter().map(highlight).collect()).transpose()
    }

    pub fn diagram(&mut self) -> Result<DiagramOptions> {
        self.options()
    }
}
