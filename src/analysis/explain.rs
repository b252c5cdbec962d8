//! Why a cell will be born, live on or die.

use crate::message::Message;
use crate::pattern::Pattern;
use crate::rule::{Family, LargerThanLife, Neighbourhood, Rule, RuleTree, Shape, Topology, Transitions, WALL};
use num_bigint::BigUint;

/// In reading order, as are the bits of an arrangement from the highest.
const AROUND: [(i64, i64); 9] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (0, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

pub struct Explanation {
    pub state: u8,
    /// How many neighbours are alive.
    pub neighbours: u32,
    /// What happens next, worded to follow that count: “dies of loneliness”.
    pub fate: Message,
    /// Whether the cell is alive in the next generation.
    pub lives: bool,
    /// The offsets of the live neighbours, for a rule of range 1.
    pub counted: Vec<(i64, i64)>,
    pub range: i64,
}

/// What the rule makes of a cell's neighbours, before any state but dead and alive is considered.
struct Verdict {
    neighbours: u32,
    lives: bool,
    /// The fewest and most neighbours that a cell survives with, if it ever does and only their number matters.
    survival: Option<(u32, u32)>,
    depends_on_arrangement: bool,
}

/// The state of the cell at an offset.
type StateAt<'a> = &'a dyn Fn(i64, i64) -> u8;

pub fn explain(rule: &Rule, pattern: &Pattern, generation: &BigUint, x: i64, y: i64) -> Explanation {
    let grid = rule.grid.rect();
    let is_on_grid = |dx: i64, dy: i64| grid.is_none_or(|grid| grid.contains(x + dx, y + dy));
    let state = pattern.get(x, y);
    let (lives, range) = (rule.is_alive(state), rule.range());
    let unchanging = |fate| Explanation { state, neighbours: 0, fate, lives, counted: Vec::new(), range };
    if !is_on_grid(0, 0) {
        return unchanging(message!("is outside the grid"));
    }
    let state_at: StateAt =
        &|dx, dy| rule.grid.cell_at(x.saturating_add(dx), y.saturating_add(dy)).map_or(0, |(x, y)| pattern.get(x, y));
    let neighbours = AROUND.iter().zip((0..9).rev()).filter(|(_, bit)| rule.neighbourhood().mask() >> bit & 1 == 1);
    let neighbours = neighbours.map(|(&offset, _)| offset);
    let counted: Vec<_> = neighbours.clone().filter(|&(dx, dy)| rule.is_alive(state_at(dx, dy))).collect();
    let verdict = match &rule.family {
        Family::Tree(tree) => {
            let next = next_in_tree(tree, state_at);
            let fate = if next == state {
                message!("stays in state {0}", state)
            } else {
                message!("goes from state {0} to state {1} by the rule’s table", state, next)
            };
            return Explanation { neighbours: counted.len() as u32, lives: next != 0, counted, ..unchanging(fate) };
        }
        Family::LargerThanLife(larger) => by_counting(larger, state_at),
        Family::TwoState(table) | Family::History(table) | Family::Generations { transitions: table, .. } => {
            let arrangement =
                AROUND.iter().fold(0, |bits, &(dx, dy)| bits << 1 | usize::from(rule.is_alive(state_at(dx, dy))));
            by_table(&as_shown(table, generation.bit(0)), arrangement)
        }
    };
    let is_history = matches!(rule.family, Family::History(_));
    let (fate, lives) = if rule.grid.topology == Topology::Framed && !(is_on_grid(-1, -1) && is_on_grid(1, 1)) {
        (message!("never changes, being part of the frame"), lives)
    } else if is_history && state == WALL {
        (message!("never changes, being a wall"), false)
    } else if is_history && lives && neighbours.clone().any(|(dx, dy)| state_at(dx, dy) == WALL) {
        (message!("dies, because it touches a wall"), false)
    } else if !is_history && state > 1 {
        let is_last = u16::from(state) + 1 == rule.states();
        (
            if is_last {
                message!("fades away, whatever is around it")
            } else {
                message!("goes on fading, whatever is around it")
            },
            false,
        )
    } else {
        (verdict.fate(lives), verdict.lives)
    };
    let counted = if matches!(rule.family, Family::LargerThanLife(_)) { Vec::new() } else { counted };
    Explanation { state, neighbours: verdict.neighbours, fate, lives, counted, range }
}

impl Verdict {
    fn fate(&self, is_alive: bool) -> Message {
        match (is_alive, self.lives, self.depends_on_arrangement, self.survival) {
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

/// Under B0 a generation whose background is alive is shown inverted, so what is shown follows another table.
fn as_shown(table: &Transitions, is_odd: bool) -> Transitions {
    let is_inverted = |is_odd: bool| table.lives(0) && (is_odd || table.lives(511));
    let flip = if is_inverted(is_odd) { 511 } else { 0 };
    Transitions::from_fn(table.neighbourhood, &|cells| table.lives(cells ^ flip) != is_inverted(!is_odd))
}

fn by_table(table: &Transitions, arrangement: usize) -> Verdict {
    let count = |arrangement: usize| (arrangement & table.neighbourhood.mask()).count_ones();
    let (neighbours, lives) = (count(arrangement), table.lives(arrangement));
    let (mut survival, mut depends_on_arrangement) = (0u32, false);
    for other in 0..512 {
        survival |= u32::from(other & Transitions::MIDDLE != 0 && table.lives(other)) << count(other);
        let is_alike = count(other) == neighbours && (other ^ arrangement) & Transitions::MIDDLE == 0;
        depends_on_arrangement |= is_alike && table.lives(other) != lives;
    }
    let survival = survival.checked_ilog2().map(|most| (survival.trailing_zeros(), most));
    Verdict { neighbours, lives, survival, depends_on_arrangement }
}

fn by_counting(rule: &LargerThanLife, state_at: StateAt) -> Verdict {
    let range = i64::from(rule.range);
    let mut neighbours = 0;
    for dy in -range..=range {
        for dx in -range..=range {
            let is_near = match rule.shape {
                Shape::Square => true,
                Shape::Diamond => dx.abs() + dy.abs() <= range,
                Shape::Disc => dx * dx + dy * dy <= range * range + range,
            };
            neighbours += u32::from(is_near && (dx, dy) != (0, 0) && state_at(dx, dy) == 1);
        }
    }
    let (is_alive, itself) = (state_at(0, 0) == 1, u32::from(rule.counts_middle));
    let (spans, count) = if is_alive { (&rule.survival, neighbours + itself) } else { (&rule.birth, neighbours) };
    let lives = spans.iter().any(|&(low, high)| (low..=high).contains(&count));
    let limits = rule.survival.iter().copied().reduce(|all, span| (all.0.min(span.0), all.1.max(span.1)));
    let survival = limits.and_then(|(fewest, most)| Some((fewest.saturating_sub(itself), most.checked_sub(itself)?)));
    Verdict { neighbours, lives, survival, depends_on_arrangement: false }
}

fn next_in_tree(tree: &RuleTree, state_at: StateAt) -> u8 {
    const ORDER: [usize; 9] = [0, 2, 6, 8, 1, 3, 5, 7, 4];
    let asked = if tree.neighbourhood == Neighbourhood::VonNeumann { &ORDER[4..] } else { &ORDER };
    let states = asked.iter().map(|&cell| state_at(AROUND[cell].0, AROUND[cell].1));
    states.fold(tree.root, |node, state| tree.nodes[node as usize + usize::from(state)]) as u8
}
