//! Sets of the first 32 states.

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct States(pub u32);

impl States {
    pub const fn of(mut states: &[u8]) -> Self {
        let mut bits = 0;
        while let [state, others @ ..] = states {
            bits = bits | 1 << *state;
            states = others;
        }
        Self(bits)
    }

    pub fn has(self, state: u8) -> bool {
        self.0.checked_shr(state.into()).is_some_and(|bits| bits & 1 == 1)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}
