//! Run-length encoded cells, as RLE and MCell files have them.
//!
//! In a soup, whether the next byte is a digit, a dead run or a live one is a coin toss, and mispredicted branches would
//! cost more than everything else. So short runs of states 0 and 1 go through a loop without branches on the data, which
//! gathers them into words of 32 cells. All other bytes leave that loop and are dealt with one by one.

use crate::message::{Error, Result};
use crate::pattern::Builder;
use crate::scan::excerpt;

/// No cell is placed further out, so sums of a place and a count cannot overflow.
const FURTHEST: i64 = 1 << 62;

/// What a byte means to the fast loop, as a sum of the values below.
const KINDS: [i16; 256] = {
    let mut kinds = [OTHER; 256];
    let mut digit = 1;
    while digit < 10 {
        kinds[b'0' as usize + digit as usize] = DIGIT | digit << NEXT_LENGTH;
        digit += 1;
    }
    let cell = CELL | 1 << NEXT_LENGTH;
    kinds[b'b' as usize] = cell;
    kinds[b'o' as usize] = cell | ALIVE;
    kinds[b'.' as usize] = cell | MULTI_STATE;
    kinds[b'A' as usize] = cell | ALIVE | MULTI_STATE;
    kinds
};
/// A mask that lets the length of a run through.
const CELL: i16 = 15;
/// Where the four bits are that give the length of a run that follows this byte.
const NEXT_LENGTH: u32 = 4;
const DIGIT: i16 = 1 << 8;
const OTHER: i16 = 1 << 9;
const MULTI_STATE: i16 = 1 << 10;
/// As `CELL`, for live runs only. A single flag would be compiled to a branch.
const ALIVE: i16 = CELL << LIVE_MASK;
const LIVE_MASK: u32 = 11;

/// Up to 32 cells of a row, and the run that sticks out beyond them.
struct Word {
    cells: u64,
    next_bit: u64,
    /// The kind of the last byte, and the union of all kinds so far.
    previous: i16,
    kinds: i16,
}

impl Word {
    /// Gives how many bytes it took. It calls nothing and is never inlined, so that all its values stay in registers.
    #[inline(never)]
    fn fill(&mut self, bytes: &[u8]) -> usize {
        let mut cells = self.cells;
        let mut bit = self.next_bit;
        let mut previous = i64::from(self.previous);
        let mut kinds = 0;
        let mut taken = 0;
        while taken < bytes.len() && bit < 1 << 32 {
            let kind = i64::from(KINDS[usize::from(bytes[taken])]);
            if kind & (previous & i64::from(DIGIT) | i64::from(OTHER)) != 0 {
                break;
            }
            let length = previous >> NEXT_LENGTH & kind & i64::from(CELL);
            cells |= (bit << (length & kind >> LIVE_MASK)) - bit;
            bit <<= length;
            previous = kind;
            kinds |= kind;
            taken += 1;
        }
        *self = Self { cells, next_bit: bit, previous: previous as i16, kinds: self.kinds | kinds as i16 };
        taken
    }
}

/// Where the next run goes.
#[derive(Default)]
pub struct Runs {
    left: i64,
    x: i64,
    y: i64,
    /// 0 if no count has been read.
    count: u64,
    /// Whether a symbol of the multi-state alphabet has been seen.
    pub is_multi_state: bool,
}

impl Runs {
    pub fn starting_at(x: i64, y: i64) -> Self {
        Self { left: x, x, y, ..Self::default() }
    }

    /// Takes the leading runs of states 0 and 1 whose counts have one digit at most, and gives how many bytes they were.
    #[inline(never)]
    pub fn take_short_runs(&mut self, bytes: &[u8], cells: &mut Builder) -> Result<usize> {
        if self.count != 0 || self.x > FURTHEST {
            return Ok(0);
        }
        let mut word = Word { cells: 0, next_bit: 1 << (self.x & 31), previous: KINDS[usize::from(b'b')], kinds: 0 };
        let mut word_x = self.x & !31;
        let mut taken = 0;
        loop {
            taken += word.fill(&bytes[taken..]);
            if word.cells != 0 {
                cells.bits(word_x, self.y, word.cells as u32)?;
            }
            if word.next_bit < 1 << 32 {
                break;
            }
            word.cells >>= 32;
            word.next_bit >>= 32;
            word_x += 32;
        }
        self.x = word_x + i64::from(word.next_bit.trailing_zeros());
        if word.previous & DIGIT != 0 {
            self.count = (word.previous >> NEXT_LENGTH & 15) as u64;
        }
        self.is_multi_state |= word.kinds & MULTI_STATE != 0;
        Ok(taken)
    }

    /// Takes a digit, `$`, `.` or white space, and tells whether the byte was one.
    pub fn take_common(&mut self, byte: u8) -> Result<bool> {
        match byte {
            b'0'..=b'9' => self.count = self.count.saturating_mul(10).saturating_add(u64::from(byte - b'0')),
            b'$' => (self.x, self.y) = (self.left, self.advanced(self.y)?),
            b'.' => self.skip()?,
            _ => return Ok(byte.is_ascii_whitespace()),
        }
        Ok(true)
    }

    /// Passes over a run of dead cells.
    pub fn skip(&mut self) -> Result<()> {
        self.x = self.advanced(self.x)?;
        Ok(())
    }

    pub fn put(&mut self, state: u8, cells: &mut Builder) -> Result<()> {
        let start = self.x;
        let end = self.advanced(self.x)?;
        self.x = end;
        cells.run(start, self.y, end - start, state)
    }

    /// Uses up the count.
    fn advanced(&mut self, from: i64) -> Result<i64> {
        let count = std::mem::take(&mut self.count).max(1);
        let to = from.checked_add_unsigned(count).filter(|&to| to <= FURTHEST);
        to.ok_or_else(|| error!("A run count is too large: RLE reaches 2^62 cells at most."))
    }
}

pub fn is_symbol(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b'b' | b'o'..=b'y' | b'A'..=b'X' | b'.' | b'$' | b'!')
}

/// Whether a word could be a piece of RLE.
pub fn is_data(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(is_symbol)
}

pub fn unexpected(rest: &str) -> Error {
    error!("The character “{0}” does not belong among the cells.", excerpt(&rest[..rest.ceil_char_boundary(1)]))
}
