//! Numbers as digits, for loops where `write!` would cost more than the chess.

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
