//! How large files may be, and how much of one is handled between rests.

use crate::message::Result;
use crate::pattern::Pattern;

pub const MIB: usize = 1 << 20;
pub const LARGEST_FILE: usize = 64 * MIB;
pub const LARGEST_INFLATED: usize = 256 * MIB;
pub const LONGEST_TEXT: usize = 256 * MIB;
/// Bytes between looks at the clock.
pub const SLICE: usize = 1 << 16;

/// Counts the memory of a tree that is being read, for a few bytes of input can describe a large node.
#[derive(Default)]
pub struct MemoryBudget(usize);

impl MemoryBudget {
    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        self.0 += bytes;
        if self.0 > Pattern::MAX_BYTES {
            return Err(error!("The pattern has so many nodes that it exceeds the memory limit."));
        }
        Ok(())
    }
}
