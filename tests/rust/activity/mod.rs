//! Experiments, puzzles and searches: their stored form, their plans and their verdicts.

mod exercise;
mod experiments;
mod program;
mod puzzles;
mod searches;
mod stored;
