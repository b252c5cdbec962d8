//! The plain values that links and saves are made of. Numbers take seven bits to a byte, lowest first.

use num_bigint::{BigInt, BigUint, Sign};

use crate::message::{Error, Result};

pub fn damaged() -> Error {
    error!("The link or save is damaged. Ask for it again.")
}

#[derive(Default)]
pub struct Packer(pub Vec<u8>);

impl Packer {
    pub fn number(&mut self, mut number: u64) -> &mut Self {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
        self
    }

    /// Doubled, with the sign in the lowest bit, so that a small negative number is short too.
    pub fn signed(&mut self, number: i64) -> &mut Self {
        self.number((number << 1 ^ number >> 63) as u64)
    }

    pub fn byte(&mut self, byte: u8) -> &mut Self {
        self.0.push(byte);
        self
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> &mut Self {
        self.number(bytes.len() as u64).0.extend_from_slice(bytes);
        self
    }

    pub fn text(&mut self, text: &str) -> &mut Self {
        self.bytes(text.as_bytes())
    }

    /// The count of 32-bit digits, doubled and plus one if the number is negative, and then the digits.
    pub fn big(&mut self, number: &BigInt) -> &mut Self {
        self.number(number.iter_u32_digits().len() as u64 * 2 + u64::from(number.sign() == Sign::Minus));
        for digit in number.iter_u32_digits() {
            self.number(digit.into());
        }
        self
    }

    pub fn finish(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.0)
    }
}

pub struct Unpacker<'a>(pub &'a [u8]);

impl<'a> Unpacker<'a> {
    pub fn byte(&mut self) -> Result<u8> {
        self.0.split_off_first().copied().ok_or_else(damaged)
    }

    pub fn number(&mut self) -> Result<u64> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(damaged())
    }

    pub fn number_up_to(&mut self, most: u64) -> Result<u64> {
        Some(self.number()?).filter(|&number| number <= most).ok_or_else(damaged)
    }

    pub fn signed(&mut self) -> Result<i64> {
        self.number().map(|number| (number >> 1) as i64 ^ -((number & 1) as i64))
    }

    pub fn take(&mut self, length: usize) -> Result<&'a [u8]> {
        self.0.split_off(..length).ok_or_else(damaged)
    }

    pub fn bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.number_up_to(self.0.len() as u64)?;
        self.take(length as usize)
    }

    pub fn text(&mut self) -> Result<&'a str> {
        str::from_utf8(self.bytes()?).map_err(|_| damaged())
    }

    pub fn big(&mut self) -> Result<BigInt> {
        const MOST_DIGITS: u64 = 33;
        let heading = self.number_up_to(2 * MOST_DIGITS + 1)?;
        let mut digits = Vec::new();
        for _ in 0..heading / 2 {
            digits.push(self.number_up_to(u32::MAX.into())? as u32);
        }
        Ok(BigInt::from_biguint(if heading % 2 == 1 { Sign::Minus } else { Sign::Plus }, BigUint::new(digits)))
    }
}
