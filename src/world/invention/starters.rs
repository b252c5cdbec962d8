//! The inventions that come with Vivarium. Typed links name them, so a change to one would change what a link gives.

/// Each has its name, its text, and the generation at which it sits for its picture.
pub const STARTERS: [(&str, &str, u32); 5] = [
    ("forest-fire", include_str!("starters/forest-fire.world"), 41),
    ("epidemic", include_str!("starters/epidemic.world"), 45),
    ("segregation", include_str!("starters/segregation.world"), 20),
    ("food-chain", include_str!("starters/food-chain.world"), 120),
    ("life", include_str!("starters/life.world"), 60),
];

/// Only the page's gallery offers it.
pub const BLANK: &str = include_str!("starters/blank.world");
