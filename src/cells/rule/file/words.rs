//! What all sections of a rule file write alike.

use crate::message::Result;
use crate::rule::spelling::wrong_number_of_states;
use crate::scan::{Scan, whole_number};

pub fn without_comment(line: &str) -> &str {
    { line }.eat_while(|byte| byte != b'#').trim_ascii()
}

pub fn parse_states(value: &str, name: &str) -> Result<u16> {
    let states = whole_number(value).filter(|states| (2..=256).contains(states));
    states.map(|states| states as u16).ok_or_else(|| wrong_number_of_states(name))
}
