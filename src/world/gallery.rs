//! How the worlds that come with Vivarium belong together.

use super::invention::{Invention, STARTERS};

/// Each is a question that a pupil might ask, with the worlds that answer it.
const GROUPS: [(&str, &[&str]); 5] = [
    (text!("Who eats whom?"), &["predators", "wolves-and-sheep", "food-chain", "rock-paper-scissors", "zombies"]),
    (
        text!("How do surroundings shape life?"),
        &["habitat", "oasis", "evolution", "natural-selection", "pollution", "smog"],
    ),
    (text!("How do things spread?"), &["rumour", "gossip", "forest-fire", "epidemic"]),
    (text!("What does a crowd do with no leader?"), &["ants", "termites", "traffic", "segregation"]),
    (text!("What can a few simple rules make?"), &["life", "sand", "crystal", "langtons-ant"]),
];

/// Each built-in world, and the starter that tells the same story in sentences.
const TWINS: [(&str, &str); 5] = [
    ("habitat", "oasis"),
    ("predators", "wolves-and-sheep"),
    ("evolution", "natural-selection"),
    ("pollution", "smog"),
    ("rumour", "gossip"),
];

pub fn group_of(name: &str) -> Option<&'static str> {
    GROUPS.iter().find(|(_, names)| names.contains(&name)).map(|group| group.0)
}

pub fn twin_of(name: &str) -> Option<&'static str> {
    TWINS.iter().find(|twins| twins.0 == name).map(|twins| twins.1)
}

/// Steps a second. A starter has the usual speed unless it takes long to show its point.
const USUAL_SPEED: u32 = 15;
const SPEEDS: [(&str, u32); 5] =
    [("langtons-ant", 500), ("termites", 120), ("crystal", 60), ("ants", 30), ("smog", 30)];

/// A starter is known by its sentences, which stay the same when its names are translated.
pub fn speed_of(invention: &Invention) -> u32 {
    let is_same = |name: &str| {
        let starter = STARTERS.iter().find(|starter| starter.0 == name).map(|starter| Invention::read(starter.1));
        matches!(starter, Some(Ok(starter)) if starter.sentences == invention.sentences)
    };
    SPEEDS.iter().find(|(name, _)| is_same(name)).map_or(USUAL_SPEED, |&(_, speed)| speed)
}
