//! From MCell's families of rules to rule strings.

use crate::message::Result;
use crate::rule::{Definition, Generations, Neighbourhood, Transitions};
use crate::scan::{Scan, excerpt, words};

/// The labels of Weighted Life for the 3 × 3, in reading order, and then that for its number of states.
const LABELS: [&str; 10] = ["NW", "NN", "NE", "WW", "ME", "EE", "SW", "SS", "SE", "HI"];

pub fn spelling(game: &str, rule: &str) -> Result<String> {
    let is = |known: &str| known.eq_ignore_ascii_case(game);
    let weighted = if is("Life") || is("Generations") || is("Larger than Life") {
        return Ok(rule.into());
    } else if is("Vote for Life") || is("Vote") {
        Weighted::of_vote(rule)
    } else if is("Weighted Life") {
        Weighted::read(rule)
    } else {
        return Err(error!(
            "MCell's rule family “{0}” is not supported. Give a rule to use in its place.",
            excerpt(game)
        ));
    };
    let spelling = weighted.map(|weighted| weighted.spelling());
    spelling.ok_or_else(|| error!("“{0}” is not a rule of MCell's family “{1}”.", excerpt(rule), game))
}

#[derive(Default)]
struct Weighted {
    /// One for each of `LABELS`.
    values: [i64; 10],
    /// The sums of weights that give life to a dead cell, and to a live one.
    sums: [Vec<i64>; 2],
}

impl Weighted {
    /// Each digit is a number of live cells in the whole 3 × 3.
    fn of_vote(rule: &str) -> Option<Self> {
        let sums: Vec<i64> = rule.chars().map(|digit| digit.to_digit(10).map(i64::from)).collect::<Option<_>>()?;
        Some(Self { values: [1; 10], sums: [sums.clone(), sums] })
    }

    /// Reads `NW1,NN2,…,HI0,RS2,RS3,RB3`.
    fn read(rule: &str) -> Option<Self> {
        let mut weighted = Self::default();
        for mut field in words(rule, |byte| byte == b',' || byte == b' ') {
            let label = LABELS.iter().chain(&["RB", "RS"]).position(|label| field.eat(label))?;
            let sign = if field.eat("-") { -1 } else { 1 };
            let value = sign * i64::from(u16::try_from(field.number().filter(|_| field.is_empty())?).ok()?);
            match label.checked_sub(LABELS.len()) {
                Some(list) => weighted.sums[list].push(value),
                None => weighted.values[label] = value,
            }
        }
        Some(weighted)
    }

    /// Any weights on a 3 × 3 make a table, which runs faster than a sum and often has a plainer name.
    fn spelling(&self) -> String {
        let has_corners = [0, 2, 6, 8].iter().any(|&corner| self.values[corner] != 0);
        let neighbourhood = if has_corners { Neighbourhood::Moore } else { Neighbourhood::VonNeumann };
        let transitions = Transitions::from_fn(neighbourhood, &|cells| {
            let sum = (0..9).filter(|cell| cells >> (8 - cell) & 1 == 1).map(|cell| self.values[cell]).sum();
            self.sums[usize::from(cells & Transitions::MIDDLE != 0)].contains(&sum)
        });
        Generations { transitions, states: self.values[9].max(2) as u16 }.spelling()
    }
}
