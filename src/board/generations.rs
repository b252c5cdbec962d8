//! Numbers of generations, as people and programs write them.

use crate::message::{Error, Result};
use num_bigint::{BigInt, BigUint};

pub const MAX_GENERATION_BITS: u64 = 1000;
/// 2^1000 has 302 digits.
const MAX_DIGITS: usize = 310;

pub fn too_late() -> Error {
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
    let number: BigUint = digits.parse().map_err(|_| unreadable())?;
    let (mut product, base) = if operator == b'^' { (1u32.into(), number) } else { (number, 10u32.into()) };
    for _ in 0..exponent.checked_sub(decimals.len() as u32).ok_or_else(unreadable)? {
        product = times(&product, &base);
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

/// By shifting and adding, which spares the page the library's several multiplication algorithms.
fn times(a: &BigUint, b: &BigUint) -> BigUint {
    (0..b.bits()).filter(|&bit| b.bit(bit)).fold(BigUint::ZERO, |sum, bit| sum + (a << bit))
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
    let (mut digits, mut groups) = (String::new(), 0);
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
