//! Random rules, grids and soups for the engines' tests.

use crate::rule::{
    Family, Generations, Grid, History, Investigator, Neighbourhood, Rule, RuleBook, Super, Topology, Transitions,
    TwoState, read_file,
};
use crate::tests::cells::Cells;
use crate::world::Chance;

pub struct Dice(Chance);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Chance::new(seed))
    }

    pub fn between(&mut self, low: i64, high: i64) -> i64 {
        low + self.0.below((high - low + 1) as usize) as i64
    }

    pub fn one_in(&mut self, count: i64) -> bool {
        self.between(1, count) == 1
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0, choices.len() as i64 - 1) as usize]
    }
}

pub fn named(text: &str) -> Rule {
    Rule::parse(text, &RuleBook::default()).unwrap()
}

fn transitions(dice: &mut Dice, allows_b0: bool) -> Transitions {
    let neighbourhood =
        dice.pick(&[Neighbourhood::Moore, Neighbourhood::Moore, Neighbourhood::VonNeumann, Neighbourhood::Hexagonal]);
    let has_b0 = allows_b0 && dice.one_in(4);
    let (birth, survival) = match dice.between(0, 2) {
        0 => (1 << 3, 1 << 2 | 1 << 3),
        _ => (dice.between(0, 511) as u16 & dice.pick(&[!1, !3, !7]), dice.between(0, 511) as u16),
    };
    let counting = Transitions::totalistic(neighbourhood, birth | u16::from(has_b0), survival);
    // Some rules are kept as they are, some altered here and there, and some scrambled.
    let rarity = dice.pick(&[0, 0, 40, 2]);
    let flips: Vec<bool> = (0..512).map(|cells| cells != 0 && rarity != 0 && dice.one_in(rarity)).collect();
    let seen = neighbourhood.mask() | Transitions::MIDDLE;
    Transitions::from_fn(neighbourhood, &|cells| counting.lives(cells) != flips[cells & seen])
}

pub fn two_state(dice: &mut Dice) -> Family {
    Family::TwoState(TwoState(transitions(dice, true)))
}

pub fn generations(dice: &mut Dice) -> Family {
    Family::Generations(Generations {
        transitions: transitions(dice, false),
        states: dice.pick(&[3, 3, 4, 5, 8, 9, 25, 256]),
    })
}

/// Now and then it has birth on 0, with every generation stored inverted.
fn base(dice: &mut Dice) -> Transitions {
    let (plain, flip) = (transitions(dice, false), if dice.one_in(5) { 511 } else { 0 });
    Transitions::from_fn(plain.neighbourhood, &|cells| plain.lives(cells ^ flip) != (flip != 0))
}

pub fn history(dice: &mut Dice) -> Family {
    Family::History(History(base(dice)))
}

pub fn super_rule(dice: &mut Dice) -> Family {
    Family::Super(Super(base(dice)))
}

pub fn investigator(dice: &mut Dice) -> Family {
    Family::Investigator(Investigator(base(dice)))
}

/// The neighbourhoods of Larger than Life that have no weights.
pub const PLAIN_SHAPES: &str = "MNC2BD+X*#HA3";

pub fn larger_than_life(dice: &mut Dice, ranges: &[u32], letters: &str) -> Family {
    let (range, letter, states) =
        (dice.pick(ranges), char::from(dice.pick(letters.as_bytes())), dice.pick(&[2, 2, 3, 7]));
    let (places, may_be_negative) = ((2 * range + 1).pow(2), dice.one_in(2));
    let digits =
        |dice: &mut Dice, count, most| String::from_iter((0..count).map(|_| format!("{:x}", dice.between(0, most))));
    let most = if may_be_negative { 10 } else { 7 };
    let shape = match letter {
        '@' => format!("@f{}f", digits(dice, places / 4 - 2, 15)),
        'W' if dice.one_in(3) => format!("W7f{}", digits(dice, 2 * places - 2, most)),
        'W' if dice.one_in(2) => format!("W7{},03{}", digits(dice, places - 1, most), digits(dice, states - 2, 4)),
        'W' => format!("W7{}", digits(dice, places - 1, most)),
        _ => letter.into(),
    };
    let lattice = if shape.len() > 1 { dice.pick(&["", "H", "L"]) } else { "" };
    let text = format!("R{range},C{states},M{},S1..1,B1..1,N{shape}{lattice}", dice.between(0, 1));
    let Family::LargerThanLife(mut rule) = named(&text).family else { unreachable!() };
    rule.is_upturned = (letter == 'L' || lattice == "L") && dice.one_in(2);
    let most = i64::from(rule.most_neighbours());
    let mut span = || {
        let low = dice.between(1, (most / 3).max(1));
        vec![(low as u32, dice.between(low, most * 2 / 3) as u32)]
    };
    (rule.birth, rule.survival) = (span(), span());
    if states == 2 && !may_be_negative && dice.one_in(2) {
        rule.birth[0].0 = 0;
        if dice.one_in(2) {
            rule.survival[0].1 = most as u32;
        }
    }
    Family::LargerThanLife(rule)
}

/// The text of a rule file with a random table. Some tell only two kinds of neighbour apart, as WireWorld does.
pub fn table_text(dice: &mut Dice) -> String {
    let (states, (neighbourhood, neighbours)) =
        (dice.pick(&[2, 3, 4, 6, 20]), dice.pick(&[("Moore", 8), ("vonNeumann", 4), ("hexagonal", 6)]));
    let mut text = format!("@RULE Sample\n@TABLE\nn_states:{states}\nneighborhood:{neighbourhood}\nsymmetries:none\n");
    let list =
        |skipped: i64| (0..states).filter(|&s| s != skipped).map(|s| s.to_string()).collect::<Vec<_>>().join(",");
    for place in 0..neighbours {
        text += &format!("var any{place}={{{}}}\nvar other{place}={{{}}}\n", list(-1), list(1));
    }
    let has_two_kinds = dice.one_in(2);
    for _ in 0..14 {
        let (own, sure) = (dice.between(0, states - 1), dice.between(0, neighbours - 1));
        text += &own.to_string();
        for place in 0..neighbours {
            text += &match dice.between(0, 5) {
                _ if place == sure && (has_two_kinds || own == 0) => ",1".to_string(),
                0 if !has_two_kinds => format!(",{}", dice.between(0, states - 1)),
                1 => format!(",other{place}"),
                _ => format!(",any{place}"),
            };
        }
        text += &format!(",{}\n", dice.between(0, states - 1));
    }
    text
}

pub fn table(dice: &mut Dice) -> Family {
    Family::Tree(read_file(&table_text(dice)).unwrap())
}

/// Any family that sees only the nearest neighbours.
pub fn nearest(dice: &mut Dice) -> Family {
    dice.pick(&[two_state, two_state, generations, history, super_rule, investigator, table])(dice)
}

/// Sizes fall on, beside and well away from the edges of tiles.
pub fn bounded_grid(dice: &mut Dice) -> Grid {
    let mut size = || dice.pick(&[1, 2, 3, 8, 21, 32, 33, 50, 62, 63, 64, 65, 66, 70]);
    let (width, height) = (size(), size());
    let (twists_top_and_bottom, is_shifted) = (dice.one_in(2), dice.one_in(2));
    let mut shift = |size: u32| dice.between(1 - i64::from(size), i64::from(size) - 1) as i32;
    let (shift_x, shift_y) = if twists_top_and_bottom { (shift(width), 0) } else { (0, shift(height)) };
    let shifted = is_shifted && if twists_top_and_bottom { width } else { height } % 2 == 0;
    let torus = Topology::Torus { shift_x: 0, shift_y: 0 };
    let (topology, width, height) = dice.pick(&[
        (Topology::Plane, width, height),
        (Topology::Plane, 0, height),
        (torus, width, height),
        (torus, width, 0),
        (torus, 0, height),
        (Topology::Torus { shift_x, shift_y }, width, height),
        (Topology::Klein { twists_top_and_bottom, shifted }, width, height),
        (Topology::CrossSurface, width, height),
        (Topology::Sphere, width, width),
        (Topology::Framed, width, height),
    ]);
    Grid { topology, width, height }
}

/// Random cells all over a bounded side, and on an endless one in a patch that straddles the edges of tiles.
pub fn soup(dice: &mut Dice, rule: &Rule) -> Cells {
    let mut side = |size: u32| match i64::from(size) {
        0 => {
            let start = dice.pick(&[-32, 0, 0, 32]) - dice.between(0, 20);
            start..start + dice.between(3, 40)
        }
        size => -(size / 2)..size - size / 2,
    };
    let (columns, rows) = (side(rule.grid.width), side(rule.grid.height));
    let (sparseness, mut cells) = (dice.between(2, 5), Cells::new());
    // Under Super, births inherit a colour only where few others are about.
    let usual = if matches!(rule.family, Family::Super(_)) { dice.pick(&[1, 3, 7, 9, 11, 15, 25]) } else { 1 };
    for (x, y) in columns.flat_map(|x| rows.clone().map(move |y| (x, y))) {
        if dice.one_in(sparseness) {
            cells.insert(
                (x, y),
                if dice.one_in(4) { dice.between(1, i64::from(rule.states()) - 1) as u8 } else { usual },
            );
        }
    }
    cells
}
