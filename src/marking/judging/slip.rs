//! The mistakes that learners make, each in the forms that it takes.

use serde::{Deserialize, Serialize};

/// Some of a board's four edges, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sides(pub u8);

impl Sides {
    pub const NONE: Self = Self(0);
    pub const TOP: Self = Self(1);
    pub const BOTTOM: Self = Self(2);
    pub const LEFT: Self = Self(4);
    pub const RIGHT: Self = Self(8);
    pub const TOP_LEFT: Self = Self(1 | 4);
    pub const BOTTOM_RIGHT: Self = Self(2 | 8);
    pub const TOP_BOTTOM: Self = Self(1 | 2);
    pub const LEFT_RIGHT: Self = Self(4 | 8);
    pub const ALL: Self = Self(15);

    /// The sets of edges that one wrong bound in a loop, or a pair of them, can miss.
    pub const MISSED: [Self; 9] = [
        Self::TOP,
        Self::BOTTOM,
        Self::LEFT,
        Self::RIGHT,
        Self::TOP_LEFT,
        Self::BOTTOM_RIGHT,
        Self::TOP_BOTTOM,
        Self::LEFT_RIGHT,
        Self::ALL,
    ];

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// Neighbours are bits of a 3 × 3 arrangement, from 256 for the top left to 1 for the bottom right.
/// In `OtherRule`, bit n stands for n live neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Slip {
    InPlace {
        by_columns: bool,
    },
    CountsItself,
    /// A neighbour that is listed twice usually stands where a missing one should.
    MissingNeighbours {
        missing: u16,
        doubled: u16,
    },
    /// A program that prints the new board but goes on from the old one gets its first step right.
    NeverChanges {
        after_first: bool,
    },
    /// The counts at which a dead cell, and a live one, fare otherwise than the rule says.
    OtherRule {
        born: u16,
        unborn: u16,
        spared: u16,
        killed: u16,
    },
    NegativeIndex,
    /// With `checks_row`, a neighbour above the first row or below the last is never read.
    RowsRunOn {
        sides: Sides,
        checks_row: bool,
    },
    Clamped {
        skips_itself: bool,
    },
    Transposed {
        only_neighbours: bool,
    },
    /// Never counts the cells along these edges. A program that sums all nine and then `subtracts_itself` is one short
    /// for a live cell that lies there.
    Unseen {
        sides: Sides,
        subtracts_itself: bool,
    },
    /// The cells along these edges keep their state.
    Kept(Sides),
    /// The cells along these edges always come out dead.
    Cleared(Sides),
    WrapsOnly(Sides),
}

const NEIGHBOURS: [u16; 8] = [256, 128, 64, 32, 8, 4, 2, 1];
const ALL_NEIGHBOURS: u16 = 0b111_101_111;
pub const DIAGONAL_NEIGHBOURS: u16 = 0b101_000_101;
pub const STRAIGHT_NEIGHBOURS: u16 = 0b010_101_010;

/// What a wrong condition or a wrong bound in the two inner loops leaves out.
const USUALLY_MISSING: [u16; 10] = [
    DIAGONAL_NEIGHBOURS,
    STRAIGHT_NEIGHBOURS,
    0b111_000_000,
    0b000_000_111,
    0b100_100_100,
    0b001_001_001,
    0b001_001_111,
    0b111_100_100,
    0b100_000_001,
    0b001_000_100,
];

impl Slip {
    /// Its name for programs, which all forms of one slip share.
    pub fn name(self) -> &'static str {
        match self {
            Self::InPlace { .. } => "in-place",
            Self::CountsItself => "counts-itself",
            Self::MissingNeighbours { .. } => "missing-neighbours",
            Self::NeverChanges { .. } => "never-changes",
            Self::OtherRule { .. } => "other-rule",
            Self::NegativeIndex => "negative-index",
            Self::RowsRunOn { .. } => "rows-run-on",
            Self::Clamped { .. } => "clamped",
            Self::Transposed { .. } => "transposed",
            Self::Unseen { .. } | Self::Kept(_) | Self::Cleared(_) | Self::WrapsOnly(_) => "missed-edge",
        }
    }

    /// Whether it shows only within two cells of an edge.
    pub fn is_at_edges(self) -> bool {
        self.decides_outside() || matches!(self, Self::Unseen { .. } | Self::Kept(_) | Self::Cleared(_))
    }

    /// Whether it says what is read for a neighbour beyond the board. A program has only one such slip.
    pub fn decides_outside(self) -> bool {
        matches!(self, Self::NegativeIndex | Self::RowsRunOn { .. } | Self::Clamped { .. } | Self::WrapsOnly(_))
    }

    /// The more forms a slip has, the likelier it is that one of them fits a short run by chance.
    pub fn rarity(self) -> u32 {
        match self {
            Self::MissingNeighbours { missing, doubled } => {
                let is_usual = doubled == 0 && (missing.is_power_of_two() || USUALLY_MISSING.contains(&missing));
                if is_usual { 1 } else { 2 }
            }
            Self::Unseen { .. } | Self::Kept(_) | Self::Cleared(_) => 1,
            Self::OtherRule { .. } | Self::WrapsOnly(_) => 2,
            _ => 0,
        }
    }

    /// How many counts another rule treats differently.
    pub fn changed_counts(self) -> u32 {
        let Self::OtherRule { born, unborn, spared, killed } = self else { return 0 };
        (born | unborn).count_ones() + (spared | killed).count_ones()
    }

    /// The forms that come of one wrong line. Another rule is fitted and not listed.
    pub fn usual() -> Vec<Self> {
        let mut slips = vec![Self::CountsItself, Self::NegativeIndex];
        for flag in [false, true] {
            slips.push(Self::InPlace { by_columns: flag });
            slips.push(Self::NeverChanges { after_first: flag });
            slips.push(Self::Clamped { skips_itself: flag });
            slips.push(Self::Transposed { only_neighbours: flag });
            for sides in [Sides::LEFT_RIGHT, Sides::RIGHT, Sides::LEFT] {
                slips.push(Self::RowsRunOn { sides, checks_row: flag });
            }
        }
        for missing in NEIGHBOURS.into_iter().chain(USUALLY_MISSING) {
            slips.push(Self::MissingNeighbours { missing, doubled: 0 });
        }
        for sides in Sides::MISSED {
            slips.push(Self::Kept(sides));
            slips.push(Self::Cleared(sides));
            slips.push(Self::Unseen { sides, subtracts_itself: false });
            slips.push(Self::Unseen { sides, subtracts_itself: true });
        }
        slips
    }

    /// The remaining forms, which are tried alone but not in pairs.
    pub fn unusual() -> Vec<Self> {
        let mut slips = Vec::new();
        for missing in NEIGHBOURS {
            for doubled in NEIGHBOURS.into_iter().filter(|&doubled| doubled != missing) {
                slips.push(Self::MissingNeighbours { missing, doubled });
            }
        }
        for count in 2..=8 {
            for missing in (1..512u16).filter(|set| set & !ALL_NEIGHBOURS == 0 && set.count_ones() == count) {
                if !USUALLY_MISSING.contains(&missing) {
                    slips.push(Self::MissingNeighbours { missing, doubled: 0 });
                }
            }
        }
        slips.extend((1..Sides::ALL.0).map(Sides).filter(|&sides| sides != Sides::TOP_LEFT).map(Self::WrapsOnly));
        slips
    }
}
