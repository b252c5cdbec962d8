//! Experiments, puzzles and searches: their stored form, their plans and their verdicts.

mod experiments;
mod puzzles;
mod searches;
mod stored;
