//! Deciding one cell at a time, for the small squares that HashLife then works with.

use crate::rule::Family;

/// The next state of the middle of the 3 × 3 at the start of some rows of four.
pub type Cellwise = Box<dyn Fn(&[u8]) -> u8>;

fn nine(cells: &[u8]) -> [u8; 9] {
    let cells = &cells[..11];
    [cells[0], cells[1], cells[2], cells[4], cells[5], cells[6], cells[8], cells[9], cells[10]]
}

/// For the families whose squares of 32 × 32 may be too dear, or too seldom alike, to remember.
pub fn for_family(family: &Family) -> Option<Cellwise> {
    Some(match family.clone() {
        Family::Tree(rule) => Box::new(move |cells| rule.decide(cells, 4)),
        Family::Super(rule) => Box::new(move |cells| rule.decide(&nine(cells))),
        Family::Investigator(rule) => Box::new(move |cells| rule.decide(&nine(cells))),
        _ => return None,
    })
}
