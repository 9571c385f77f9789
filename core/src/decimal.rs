//! Numbers as digits, where the standard library's way would cost more than the chess.

/// A finite number in plain decimal spelling: no exponent, and no word such as `inf`.
pub(crate) fn parse_decimal(text: &str) -> Option<f64> {
    let is_plain =
        !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || b"+-.".contains(&byte));
    is_plain.then(|| movetext_parse_float(text)).filter(|number| number.is_finite())
}

#[cfg(not(movetext_web))]
fn movetext_parse_float(text: &str) -> f64 {
    text.parse().unwrap_or(f64::NAN)
}

// SAFETY: the one crate that sets this `cfg` defines the function, with this type. It asks JavaScript,
// which rounds alike, and spares the download 14 KB.
#[cfg(movetext_web)]
#[allow(unsafe_code)]
unsafe extern "Rust" {
    safe fn movetext_parse_float(text: &str) -> f64;
}

/// Appends `number`, with zeros before it up to `min_digits`, which is 1 or more.
#[inline(always)]
pub(crate) fn push_decimal(number: u64, min_digits: usize, out: &mut String) {
    if number >= 100 || min_digits > 2 {
        return push_long_decimal(number, min_digits, out);
    }
    let digit = |value: u64| char::from(b'0' | value as u8 & 0xf);
    if number >= 10 || min_digits == 2 {
        out.push(digit(number / 10));
    }
    out.push(digit(number % 10));
}

fn push_long_decimal(number: u64, min_digits: usize, out: &mut String) {
    let mut digits = [b'0'; 20];
    let (mut rest, mut first) = (number, digits.len());
    while rest > 0 {
        first -= 1;
        digits[first] += (rest % 10) as u8;
        rest /= 10;
    }
    for &digit in &digits[first.min(digits.len() - min_digits)..] {
        out.push(char::from(digit & 0x7f));
    }
}
