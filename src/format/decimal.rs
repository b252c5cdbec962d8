//! Numbers to six decimal places, kept as integers, so that a setting or a place is stored and compared exactly.

use crate::scan::Scan;
use std::fmt::{self, Display};

/// A number of millionths.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Decimal(pub i64);

impl Decimal {
    pub const ONE: i64 = 1_000_000;

    pub const fn nearest(value: f64) -> Self {
        Self((value * Self::ONE as f64 + if value < 0.0 { -0.5 } else { 0.5 }) as i64)
    }

    pub fn value(self) -> f64 {
        self.0 as f64 / Self::ONE as f64
    }

    /// Reads the likes of `3`, `-.25` and `1e-3`.
    pub fn parse(mut text: &str) -> Option<Self> {
        let sign = |text: &mut &str| if !text.eat("+") && text.eat("-") { -1 } else { 1 };
        let is_digit = |byte: u8| byte.is_ascii_digit();
        let direction = sign(&mut text);
        let whole = text.eat_while(is_digit);
        let fraction = if text.eat(".") { text.eat_while(is_digit) } else { "" };
        let exponent = if text.eat("e") { sign(&mut text) * text.number()?.min(99) as i64 } else { 0 };
        if !text.is_empty() || whole.len() + fraction.len() == 0 {
            return None;
        }
        let mut digits = whole.bytes().chain(fraction.bytes()).map(|digit| i64::from(digit - b'0'));
        let mut tenths_of_millionths = 0i64;
        for _ in 0..whole.len() as i64 + exponent + 7 {
            tenths_of_millionths = tenths_of_millionths.saturating_mul(10).saturating_add(digits.next().unwrap_or(0));
        }
        Some(Self(direction * (tenths_of_millionths.saturating_add(5) / 10)))
    }
}

impl Display for Decimal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let size = self.0.unsigned_abs();
        let one = Self::ONE as u64;
        write!(out, "{}{}", if self.0 < 0 { "-" } else { "" }, size / one)?;
        let mut fraction = size % one;
        let mut places = 6;
        if fraction == 0 {
            return Ok(());
        }
        while fraction.is_multiple_of(10) {
            fraction /= 10;
            places -= 1;
        }
        write!(out, ".{fraction:0places$}")
    }
}
