//! Coordinates and generations, which may be far larger than machine integers.

use num_bigint::{BigInt, BigUint};

use crate::message::Result;
use crate::scan::Scan;

/// A whole number of any size within the limits, with or without a sign.
pub fn big_number(mut text: &str) -> Option<BigInt> {
    const MOST_DIGITS: usize = 400;
    let is_negative = !text.eat("+") && text.eat("-");
    let is_number = (1..=MOST_DIGITS).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_digit());
    let number = is_number
        .then(|| text.bytes().fold(BigUint::ZERO, |number, digit| number * 10u32 + u32::from(digit - b'0')))?;
    Some(if is_negative { -BigInt::from(number) } else { number.into() })
}

/// A coordinate so small that no sum of a few can overflow.
pub fn near(value: &BigInt) -> Option<i64> {
    i64::try_from(value).ok().filter(|value| value.unsigned_abs() <= 1 << 61)
}

pub fn checked_generation(generation: BigUint) -> Result<BigUint> {
    if generation > BigUint::from(1u32) << 1000u32 {
        return Err(error!("The generation is past the limit of 2^1000."));
    }
    Ok(generation)
}
