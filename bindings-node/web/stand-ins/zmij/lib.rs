//! What serde_json uses of zmij, on the standard library's formatting, which the module has anyway.
//! Both give the shortest digits that read back the same.

#[derive(Default)]
pub struct Buffer(String);

impl Buffer {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn format(&mut self, number: impl Into<f64>) -> &str {
        let number: f64 = number.into();
        // The two differ in where they turn to an exponent, and in its sign.
        self.0 = match number.abs() {
            1e-5..1e-4 => number.to_string(),
            1e16.. => format!("{number:?}").replace('e', "e+"),
            _ => format!("{number:?}"),
        };
        &self.0
    }

    pub fn format_finite(&mut self, number: impl Into<f64>) -> &str {
        self.format(number)
    }
}
