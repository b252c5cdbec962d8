//! What someone may have meant by a word that does not fit.

use super::grammar::{parts, stem};

/// Words that children use, the word of the language that must fit where they stand, and what to write instead.
const EVERYDAY_WORDS: &[(&str, &str, &str)] = &[
    ("falls drops sinks", "moves", "moves down"),
    ("rises floats climbs", "moves", "moves up"),
    ("walks runs goes go swims flies fly hops jumps wanders drives crawls flows", "moves", "moves"),
    ("chases hunts follows seeks finds", "moves", "moves towards"),
    ("flees escapes avoids hides fears", "moves", "moves away from"),
    ("teleports travels", "moves", "moves anywhere"),
    ("kills catches catch bites drinks grazes attacks destroys takes", "eats", "eats"),
    ("infects converts burns tells", "turns", "turns a neighbouring"),
    ("reproduces multiplies multiply spawns splits mates lays has have grows spreads", "breeds", "breeds"),
    ("changes transforms evolves turns is", "becomes", "becomes"),
    ("disappears vanishes vanish starves explodes drowns", "dies", "dies"),
    ("gets earns wins", "gains", "gains"),
    ("uses spends", "loses", "loses"),
    ("makes puts gives emits releases", "leaves", "leaves"),
    ("colours colors digs builds", "paints", "paints"),
    ("rotates spins faces", "steers", "steers"),
    ("blows moves flows falls rises", "drifts", "drifts"),
    ("diffuses", "spreads", "spreads"),
    ("dies decays evaporates shrinks disappears", "fades", "fades"),
    ("regrows increases gains", "grows", "grows"),
    // These follow “turns”.
    ("into to", "any", "becomes"),
    ("left", "any", "steers left"),
    ("right", "any", "steers right"),
    ("around round back", "any", "steers around"),
    ("forwards straight", "ahead", "ahead"),
    ("upwards north", "up", "up"),
    ("downwards south", "down", "down"),
    ("west", "left", "left"),
    ("east", "right", "right"),
    ("to after", "towards", "towards"),
    ("under underneath beneath down", "below", "below"),
    ("over up", "above", "above"),
    ("centre center", "middle", "middle"),
    ("when whenever while", "if", "if"),
    ("except", "unless", "unless"),
    ("else", "otherwise", "otherwise"),
    ("then", "and", "and then"),
    ("sometimes maybe", "with", "with chance"),
    ("probability odds", "chance", "chance"),
    ("next beside touching touches", "exactly", "at least 1 neighbour is"),
    ("near close", "within", "within 3 of"),
    ("hungry starving", "energy", "energy is at most"),
    ("old older", "age", "age is at least"),
    ("more above over bigger greater", "at", "at least"),
    ("less fewer below under smaller", "at", "at most"),
];

/// `fitting` are the words that could stand there. A word that is not close to any has no suggestion.
pub fn suggestion<'a>(typed: &str, fitting: &[&'a str]) -> Option<&'a str> {
    let typed_stem = stem(typed);
    let everyday = EVERYDAY_WORDS
        .iter()
        .find(|(words, needed, _)| fitting.contains(needed) && parts(words).any(|word| stem(word) == typed_stem));
    if let Some(&(_, _, instead)) = everyday {
        return Some(instead);
    }
    let typed = typed.to_ascii_lowercase();
    let slips = |word: &str| strsim::osa_distance(&typed, &word.to_ascii_lowercase());
    let nearest = fitting.iter().copied().min_by_key(|word| slips(word))?;
    // One slip is allowed for every three letters.
    (3 * slips(nearest) <= nearest.chars().count()).then_some(nearest)
}
