//! Rule strings for the families that look at eight neighbours or fewer: B/S, Generations, MAP and Wolfram.

use base64::Engine;
use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};

use super::arrangements::{self, all_letters, letters};
use super::names;
use super::neighbourhood::Neighbourhood;
use super::transitions::Transitions;
use crate::message::{Message, Result};
use crate::scan::{Scan, excerpt, whole_number};

const BASE64: GeneralPurpose = GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// What may be a rule string, without its grid.
#[derive(Clone, Copy)]
pub struct Spelling<'a> {
    pub text: &'a str,
    /// What messages call the rule.
    pub name: &'a str,
    /// A suffix such as History has been taken off.
    pub is_base: bool,
}

impl Spelling<'_> {
    pub fn without_spaces(&self) -> String {
        self.text.chars().filter(|c| !c.is_ascii_whitespace()).collect()
    }

    /// The rule that stands before this suffix, with a common name spelt out. A rule takes only one suffix.
    pub fn before(&self, suffix: &str) -> Option<Self> {
        let (base, mut end) = self.text.split_at_checked(self.text.len().checked_sub(suffix.len())?)?;
        let base = base.trim_ascii_end();
        let has_suffix = end.eat(suffix) && !base.is_empty() && !self.is_base;
        has_suffix.then(|| Self { text: names::rule_named(base).unwrap_or(base), is_base: true, ..*self })
    }
}

/// The transitions and the number of states. Gives `None` for what looks like a name rather than an attempt at these.
pub fn parse(spelling: Spelling) -> Option<Result<(Transitions, u16)>> {
    let text = spelling.without_spaces();
    let result = parse_any(&text, spelling);
    let is_attempt = text.bytes().any(|byte| byte == b'/')
        || text.bytes().all(|byte| byte.is_ascii_digit())
        || matches!(
            text.as_bytes(),
            [b'M', b'A', b'P', ..] | [b'B' | b'b' | b'S' | b's' | b'W' | b'w' | b'g', b'0'..=b'9', ..]
        );
    (result.is_ok() || is_attempt).then_some(result)
}

fn parse_any(mut text: &str, Spelling { name, is_base, .. }: Spelling) -> Result<(Transitions, u16)> {
    let (transitions, states) = if text.eat("MAP") {
        parse_map(text, name, is_base)?
    } else if text.eat("W") {
        (parse_wolfram(text, name)?, None)
    } else {
        parse_lists(text, name)?
    };
    match states {
        None => Ok((transitions, 2)),
        Some(_) if transitions.lives(0) => Err(birth_from_nothing(name)),
        Some(states @ 2..=256) => Ok((transitions, states as u16)),
        Some(_) => Err(wrong_number_of_states(name)),
    }
}

pub fn birth_from_nothing(name: &str) -> crate::Error {
    error!("The rule “{0}” has birth on 0 neighbours, which only plain two-state rules support.", name)
}

pub fn wrong_number_of_states(name: &str) -> crate::Error {
    error!("The rule “{0}” must have from 2 to 256 states.", name)
}

fn parse_wolfram(number: &str, name: &str) -> Result<Transitions> {
    match whole_number(number) {
        Some(number @ 0..=254) if number % 2 == 0 => Ok(wolfram(number as u8)),
        _ => Err(error!("The rule “{0}” is not supported: a Wolfram rule needs an even number from 0 to 254.", name)),
    }
}

/// Each row grows from the three cells above it, and nothing dies.
fn wolfram(number: u8) -> Transitions {
    Transitions::from_fn(Neighbourhood::Moore, &|arrangement| {
        arrangement & Transitions::MIDDLE != 0 || number >> (arrangement >> 6) & 1 == 1
    })
}

fn parse_map(text: &str, name: &str, is_base: bool) -> Result<(Transitions, Option<u64>)> {
    // The digits may hold slashes too, so only the lengths can tell where a count of states begins.
    for (neighbourhood, length) in
        [(Neighbourhood::Moore, 86), (Neighbourhood::Hexagonal, 22), (Neighbourhood::VonNeumann, 6)]
    {
        let Some((digits, mut rest)) = text.split_at_checked(length) else { continue };
        rest.eat("==");
        let states = if rest.eat("/") { Some(whole_number(rest)) } else { None };
        if states.map_or(!rest.is_empty(), |states| states.is_none()) {
            continue;
        }
        let bytes = BASE64
            .decode(digits)
            .map_err(|_| error!("The MAP rule “{0}” has a character that is not base64.", name))?;
        let lives = |arrangement| {
            let index = map_index(neighbourhood, arrangement, states.is_none() && !is_base);
            bytes[index / 8] << (index % 8) & 0x80 != 0
        };
        return Ok((Transitions::from_fn(neighbourhood, &lives), states.flatten()));
    }
    Err(error!(
        "The MAP rule “{0}” has {1} characters after MAP, but needs 86, 22 or 6. It may be cut off.",
        name,
        text.len()
    ))
}

/// An arrangement with the cells that are not neighbours squeezed out. For a hexagonal rule that `is_plain`, with no
/// count of states and no suffix, Golly takes the rows from the bottom up.
fn map_index(neighbourhood: Neighbourhood, arrangement: usize, is_plain: bool) -> usize {
    let cells = neighbourhood.mask() | Transitions::MIDDLE;
    let is_upwards = is_plain && neighbourhood == Neighbourhood::Hexagonal;
    let bits = if is_upwards { [2, 1, 0, 5, 4, 3, 8, 7, 6] } else { [8, 7, 6, 5, 4, 3, 2, 1, 0] };
    bits.iter().filter(|&bit| cells >> bit & 1 == 1).fold(0, |index, bit| index << 1 | arrangement >> bit & 1)
}

/// Reads `B3/S23`, `23/3`, `b3s23`, `345/2/4`, `B2/S345/C4`, `g4b2s345` and their like.
fn parse_lists(text: &str, name: &str) -> Result<(Transitions, Option<u64>)> {
    let malformed =
        || error!("The rule “{0}” is malformed. Write birth and survival as in B3/S23 or B2/S345/C4.", name);
    let text: String = text.chars().map(|c| if c == '_' { '/' } else { c.to_ascii_lowercase() }).collect();
    let mut rest = text.as_str();
    let mut states = None;
    if rest.eat("g") {
        states = Some(rest.number().ok_or_else(malformed)?);
        rest.eat("/");
    }
    let mark = |rest: &mut &str| if rest.eat("b") { Some(true) } else { rest.eat("s").then_some(false) };
    let is_in_list = |byte: u8| b"0123456789-aceijknqrtwyzmop".contains(&byte);
    let first_is_birth = mark(&mut rest);
    let first = rest.eat_while(is_in_list);
    let has_slash = rest.eat("/");
    let second_is_birth = mark(&mut rest);
    let second = rest.eat_while(is_in_list);
    let (birth, survival) = match (first_is_birth, second_is_birth) {
        (Some(true), Some(false) | None) | (None, Some(false)) => (first, second),
        (Some(false), Some(true) | None) | (None, Some(true)) => (second, first),
        (None, None) if has_slash => (second, first),
        _ => return Err(malformed()),
    };
    let mut neighbourhood = eat_neighbourhood(&mut rest);
    if states.is_none() && rest.eat("/") {
        let _ = rest.eat("c") || rest.eat("g");
        states = Some(rest.number().ok_or_else(malformed)?);
        neighbourhood = neighbourhood.or_else(|| eat_neighbourhood(&mut rest));
    }
    if rest.eat("l") {
        return Err(error!(
            "The rule “{0}” is for a triangular grid. Write it as Larger than Life, as in R1,C2,S3-5,B4,NL.",
            name
        ));
    }
    if !rest.is_empty() {
        return Err(malformed());
    }
    if !has_slash && states.is_none() && may_end_in_states(second) {
        return Err(error!(
            "The rule “{0}” is ambiguous: its c may be a letter or a count of states. Write it with slashes, as in B2/S345/C4.",
            name
        ));
    }
    let neighbourhood = neighbourhood.unwrap_or(Neighbourhood::Moore);
    let choices = [parse_list(birth, neighbourhood, name)?, parse_list(survival, neighbourhood, name)?];
    Ok((arrangements::transitions(neighbourhood, &choices), states))
}

fn eat_neighbourhood(rest: &mut &str) -> Option<Neighbourhood> {
    if rest.eat("v") { Some(Neighbourhood::VonNeumann) } else { rest.eat("h").then_some(Neighbourhood::Hexagonal) }
}

/// Whether a list such as `345c4` ends in a number that nobody would write there as further counts of neighbours.
fn may_end_in_states(list: &str) -> bool {
    let Some((counts, last)) = list.split_once('c') else { return false };
    whole_number(counts).is_some()
        && whole_number(last).is_some()
        && !counts.bytes().chain(last.bytes()).is_sorted_by(|earlier, later| earlier < later)
}

fn parse_list(mut list: &str, neighbourhood: Neighbourhood, name: &str) -> Result<[u16; 9]> {
    let mut named = [false; 9];
    let mut negated = [false; 9];
    let mut picked = [0u16; 9];
    while let Some(digit) = list.bytes().next() {
        if !digit.is_ascii_digit() {
            return Err(error!("The rule “{0}” has “{1}” where a count of neighbours should be.", name, excerpt(list)));
        }
        let count = usize::from(digit - b'0');
        if count > neighbourhood.size() as usize {
            return Err(error!(
                "The rule “{0}” counts {1} neighbours, but a cell has only {2}.",
                name,
                count,
                neighbourhood.size()
            ));
        }
        list = &list[1..];
        named[count] = true;
        negated[count] |= list.eat("-");
        for letter in list.eat_while(|byte| byte.is_ascii_alphabetic()).bytes() {
            let index = letters(neighbourhood, count).position(|known| known == letter);
            picked[count] |= 1
                << index.ok_or_else(|| {
                    error!(
                        "The rule “{0}” has the letter {1}, which does not exist for {2} neighbours.",
                        name,
                        char::from(letter),
                        count
                    )
                })?;
        }
    }
    Ok(std::array::from_fn(|count| match (named[count], negated[count], picked[count]) {
        (false, ..) => 0,
        (true, false, picked @ 1..) => picked,
        (true, _, left_out) => all_letters(neighbourhood, count) & !left_out,
    }))
}

/// The plainest spelling of these transitions, in the form that Golly writes. A suffix will follow one that `is_base`.
pub fn print(transitions: &Transitions, states: u16, is_base: bool) -> String {
    let neighbourhood = transitions.neighbourhood;
    let suffix = match neighbourhood {
        Neighbourhood::Moore => "",
        Neighbourhood::VonNeumann => "V",
        Neighbourhood::Hexagonal => "H",
    };
    if let Some(choices) = arrangements::choices(transitions) {
        let birth = print_list(neighbourhood, &choices[0]);
        let survival = print_list(neighbourhood, &choices[1]);
        return if states == 2 {
            format!("B{birth}/S{survival}{suffix}")
        } else {
            format!("{survival}/{birth}/{states}{suffix}")
        };
    }
    let number = (0..8).map(|above| u8::from(transitions.lives(above << 6)) << above).sum();
    if states == 2 && number % 2 == 0 && *transitions == wolfram(number) {
        return format!("W{number}");
    }
    let mut bytes = vec![0; 1 << (neighbourhood.size() - 2)];
    for arrangement in (0..512).filter(|&arrangement| transitions.lives(arrangement)) {
        let index = map_index(neighbourhood, arrangement, states == 2 && !is_base);
        bytes[index / 8] |= 0x80 >> (index % 8);
    }
    let digits = BASE64.encode(bytes.as_slice());
    if states == 2 { format!("MAP{digits}") } else { format!("MAP{digits}/{states}") }
}

/// A sentence about transitions that are more than counts.
pub fn describe(transitions: &Transitions, states: u16) -> Message {
    if print(transitions, states, false).starts_with('W') {
        message!("A one-dimensional rule: each row grows from the three cells above it.")
    } else {
        message!("Under this rule it matters where the neighbours stand, not only how many there are.")
    }
}

fn print_list(neighbourhood: Neighbourhood, list: &[u16; 9]) -> String {
    let mut text = String::new();
    for (count, &picked) in list.iter().enumerate().filter(|&(_, &picked)| picked != 0) {
        text.push(char::from(b'0' + count as u8));
        let left_out = all_letters(neighbourhood, count) & !picked;
        let negates = left_out != 0 && left_out.count_ones() + 1 < picked.count_ones();
        if negates {
            text.push('-');
        }
        let shown = if negates || left_out == 0 { left_out } else { picked };
        text.extend(
            letters(neighbourhood, count)
                .enumerate()
                .filter(|(index, _)| shown >> index & 1 == 1)
                .map(|(_, letter)| char::from(letter)),
        );
    }
    text
}
