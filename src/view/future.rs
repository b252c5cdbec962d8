//! What is shown of a hovering piece's future, with what it was worked out from.

use crate::pattern::Pattern;
use crate::rule::Rule;
use num_bigint::BigUint;

#[derive(Clone)]
pub struct Future {
    /// The rule, the generation, and how many generations on it looks.
    pub span: (Rule, BigUint, u32),
    /// The piece with its signal, and where they go by themselves. Both count from the piece's corner.
    pub piece: Pattern,
    pub lane: Pattern,
    /// The board without the piece, now and then, and where its own ships go.
    pub ground: Pattern,
    pub without: Pattern,
    pub traffic: Pattern,
    /// The cells that will be alive only with the piece, and only without it.
    pub gained: Pattern,
    pub lost: Pattern,
}
