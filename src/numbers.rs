//! Whole numbers of any size: as people and programs write them, and as they cross to JavaScript.

use crate::message::{Error, Result};
use crate::scan::Scan;
use num_bigint::{BigInt, BigUint};
use num_traits::ToPrimitive;
use tsify::Tsify;

const MAX_GENERATION_BITS: u64 = 1000;
/// 2^1000 has 302 digits.
const MAX_DIGITS: usize = 310;
/// Any number, such as a place in parts of a cell.
const LONGEST_NUMBER: usize = 400;

/// Crosses as a JavaScript bigint.
#[derive(Clone, Debug, PartialEq, Tsify)]
pub struct Big(#[tsify(type = "bigint")] pub BigInt);

impl<T: Into<BigInt>> From<T> for Big {
    fn from(number: T) -> Self {
        Self(number.into())
    }
}

impl serde::Serialize for Big {
    fn serialize<S: serde::Serializer>(&self, out: S) -> std::result::Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&wasm_bindgen::JsValue::bigint_from_str(&self.0.to_string()), out)
    }
}

impl<'de> serde::Deserialize<'de> for Big {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> std::result::Result<Self, D::Error> {
        let number: js_sys::BigInt = serde_wasm_bindgen::preserve::deserialize(from)?;
        let digits = number.to_string(10).map(String::from).unwrap_or_default();
        big_number(&digits).map(Self).ok_or_else(|| serde::de::Error::custom("not a bigint"))
    }
}

/// A seed from the system's source of chance. It is short enough to read out to a class.
pub fn fresh_seed() -> Result<u32> {
    let bits = getrandom::u32().map_err(|_| error!("This system gives no random numbers. Type a seed instead."))?;
    Ok(bits % 1_000_000)
}

pub fn distance(a: &BigUint, b: &BigUint) -> f64 {
    (a.max(b) - a.min(b)).to_f64().unwrap_or(f64::MAX)
}

/// How far `at` is along the way, from 0 to 1.
pub fn share(from: &BigUint, at: &BigUint, to: &BigUint) -> f64 {
    distance(from, at.max(from)) / distance(from, to).max(1.0)
}

/// A whole number of any size within the limits, with or without a sign.
pub fn big_number(mut text: &str) -> Option<BigInt> {
    let is_negative = !text.eat("+") && text.eat("-");
    let number = (is_digits(text) && text.len() <= LONGEST_NUMBER)
        .then(|| text.bytes().fold(BigUint::ZERO, |number, digit| number * 10u32 + u32::from(digit - b'0')))?;
    Some(if is_negative { -BigInt::from(number) } else { number.into() })
}

pub fn checked_generation(generation: BigUint) -> Result<BigUint> {
    if generation > BigUint::from(1u32) << MAX_GENERATION_BITS { Err(too_late()) } else { Ok(generation) }
}

/// A coordinate so small that no sum of a few can overflow.
pub fn near(value: &BigInt) -> Option<i64> {
    i64::try_from(value).ok().filter(|value| value.unsigned_abs() <= 1 << 61)
}

fn too_late() -> Error {
    error!("That is past the limit of 2^1000 generations.")
}

/// Reads 1000000, 1,000,000 (or with spaces, points or underscores), 1e6, 2.5e6 or 2^20.
pub fn parse_generation(text: &str) -> Result<BigUint> {
    let text = text.trim();
    let unreadable = || {
        let shown: String = text.chars().take(40).collect();
        error!("“{0}” is not a whole number of generations. Write it like 1000000, 1,000,000, 1e6 or 2^20.", shown)
    };
    let (head, operator, exponent) = match text.bytes().position(|byte| matches!(byte, b'^' | b'e' | b'E')) {
        Some(at) => (text[..at].trim(), text.as_bytes()[at], text[at + 1..].trim().trim_start_matches('+')),
        None => (text, b' ', "0"),
    };
    let (whole, decimals) = head.split_once('.').filter(|_| matches!(operator, b'e' | b'E')).unwrap_or((head, ""));
    let decimals = decimals.trim_end_matches('0');
    let digits = ungrouped(whole).filter(|_| is_digits(exponent) && (decimals.is_empty() || is_digits(decimals)));
    let digits = digits.ok_or_else(unreadable)? + decimals;
    let exponent = exponent.parse::<u32>().unwrap_or(u32::MAX);
    if digits.len() > MAX_DIGITS || u64::from(exponent) > MAX_GENERATION_BITS {
        return Err(too_late());
    }
    let number = big_number(&digits).ok_or_else(unreadable)?.into_parts().1;
    let (mut product, base) = if operator == b'^' { (1u32.into(), number) } else { (number, 10u32.into()) };
    for _ in 0..exponent.checked_sub(decimals.len() as u32).ok_or_else(unreadable)? {
        product *= &base;
        if product.bits() > MAX_GENERATION_BITS + 1 {
            return Err(too_late());
        }
    }
    Ok(product)
}

/// As `parse_generation`, with an optional minus sign.
pub fn parse_steps(text: &str) -> Result<BigInt> {
    match text.trim().strip_prefix('-') {
        Some(size) => Ok(-BigInt::from(parse_generation(size)?)),
        None => Ok(parse_generation(text)?.into()),
    }
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Separators count only between groups of three, so that 1,5 and 1.5 are not taken for 15. A lone point is refused,
/// since 1.000 means one to some and a thousand to others.
fn ungrouped(text: &str) -> Option<String> {
    let Some(separator) = text.chars().find(|c| !c.is_ascii_digit()) else {
        return is_digits(text).then(|| text.to_owned());
    };
    let mut digits = String::new();
    let mut groups = 0;
    for group in text.split(separator) {
        if !is_digits(group) || group.len() > 3 || groups > 0 && group.len() < 3 {
            return None;
        }
        digits += group;
        groups += 1;
    }
    (matches!(separator, ',' | '_' | '\'') || separator.is_whitespace() || separator == '.' && groups > 2)
        .then_some(digits)
}
