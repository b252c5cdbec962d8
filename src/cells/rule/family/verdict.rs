//! Putting into words why a cell is born, lives on or dies.

use crate::message::Message;
use crate::rule::transitions::Transitions;

/// What a rule makes of a cell's neighbours, before any state but dead and alive is considered.
pub struct NeighbourVerdict {
    pub is_alive: bool,
    pub lives: bool,
    pub neighbours: u32,
    /// The fewest and most neighbours that a cell survives with, if it ever does.
    pub survival: Option<(u32, u32)>,
    pub depends_on_arrangement: bool,
}

impl NeighbourVerdict {
    pub fn of(table: &Transitions, arrangement: usize) -> Self {
        let count = |arrangement: usize| (arrangement & table.neighbourhood.mask()).count_ones();
        let neighbours = count(arrangement);
        let lives = table.lives(arrangement);
        let mut survival = 0u32;
        let mut depends_on_arrangement = false;
        for other in 0..512 {
            survival |= u32::from(other & Transitions::MIDDLE != 0 && table.lives(other)) << count(other);
            let is_alike = count(other) == neighbours && (other ^ arrangement) & Transitions::MIDDLE == 0;
            depends_on_arrangement |= is_alike && table.lives(other) != lives;
        }
        let survival = survival.checked_ilog2().map(|most| (survival.trailing_zeros(), most));
        Self { is_alive: arrangement & Transitions::MIDDLE != 0, neighbours, lives, survival, depends_on_arrangement }
    }

    pub fn fate(&self) -> Message {
        match (self.is_alive, self.lives, self.depends_on_arrangement, self.survival) {
            (false, false, true, _) => message!("stays empty with them in this arrangement"),
            (false, true, true, _) => message!("is born with them in this arrangement"),
            (true, true, true, _) => message!("survives with them in this arrangement"),
            (true, false, true, _) => message!("dies with them in this arrangement"),
            (false, false, ..) => message!("stays empty"),
            (false, true, ..) => message!("is born"),
            (true, true, ..) => message!("survives"),
            (.., None) => message!("dies, as every live cell does under this rule"),
            (.., Some((fewest, _))) if self.neighbours < fewest => message!("dies of loneliness"),
            (.., Some((_, most))) if self.neighbours > most => message!("dies of overcrowding"),
            _ => message!("dies, because this rule lets no cell survive with that number"),
        }
    }
}
