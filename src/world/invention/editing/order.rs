//! The groups in which sentences are shown, and moving a sentence within its group.

use super::change::LineAction;
use super::place::item;
use crate::message::Result;
use crate::world::invention::term::Term;
use crate::world::invention::value::Invention;
use serde::Serialize;
use std::ops::Range;
use tsify::Tsify;

/// The places at which a sentence would arrive, where it can be moved.
#[derive(Serialize, Tsify)]
pub struct SentenceMoves {
    up: Option<usize>,
    down: Option<usize>,
}

/// Order matters only within a group. Amounts share one, since their sentences run in the order of the text.
fn share_group(one: Term, other: Term) -> bool {
    one == other || matches!((one, other), (Term::Amount(_), Term::Amount(_)))
}

impl Invention {
    fn group_of(&self, subject: Term) -> Vec<usize> {
        (0..self.sentences.len()).filter(|&line| share_group(self.sentences[line].subject, subject)).collect()
    }

    pub(super) fn groups(&self) -> Vec<Vec<usize>> {
        let group_from = |line: usize| Some(self.group_of(self.sentences[line].subject)).filter(|it| it[0] == line);
        (0..self.sentences.len()).filter_map(group_from).collect()
    }

    /// A new sentence ends its group.
    pub(super) fn place_for_sentence(&self, subject: Term) -> usize {
        self.group_of(subject).last().map_or(self.sentences.len(), |last| last + 1)
    }

    /// The lines of a sentence and of every `otherwise` that is tied to it.
    fn chain_of(&self, line: usize) -> Range<usize> {
        let count = self.sentences.len();
        let is_head = |&other: &usize| !self.sentences[other].is_otherwise;
        (0..=line).rfind(is_head).unwrap_or(0)..(line + 1..count).find(is_head).unwrap_or(count)
    }

    /// The next line of the same group that way.
    fn line_beside(&self, line: usize, is_up: bool) -> Option<usize> {
        let mut group = self.group_of(self.sentences[line].subject).into_iter();
        if is_up { group.rfind(|&other| other < line) } else { group.find(|&other| other > line) }
    }

    pub(super) fn moves_of(&self, line: usize) -> SentenceMoves {
        let own = self.chain_of(line);
        let up = |other| if own.contains(&other) { other } else { self.chain_of(other).start };
        let down = |other| if own.contains(&other) { other } else { line + self.chain_of(other).len() };
        SentenceMoves { up: self.line_beside(line, true).map(up), down: self.line_beside(line, false).map(down) }
    }

    /// Two lines of one chain change places. Otherwise their whole chains do.
    fn exchange(&mut self, upper: usize, lower: usize) {
        let first = self.chain_of(upper);
        let second = self.chain_of(lower);
        if first == second {
            self.sentences.swap(upper, lower);
            self.sentences[upper].is_otherwise = upper != first.start;
            self.sentences[lower].is_otherwise = true;
        } else {
            self.sentences[first.start..second.end].rotate_right(second.len());
        }
    }

    pub(super) fn rearrange_sentences(&mut self, line: usize, action: LineAction) -> Result<()> {
        item(&mut self.sentences, line)?;
        match action {
            LineAction::Copy => action.apply(&mut self.sentences, line)?,
            LineAction::Delete => self.delete_sentence(line),
            LineAction::MoveUp | LineAction::MoveDown => {
                if let Some(other) = self.line_beside(line, matches!(action, LineAction::MoveUp)) {
                    self.exchange(line.min(other), line.max(other));
                }
            }
        }
        Ok(())
    }
}
