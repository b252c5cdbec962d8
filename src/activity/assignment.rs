//! What a teacher sets: a title and questions that lie beside a board and its activity. People read of it as a “task”.
//!
//! It holds no name and no answer, so it can travel in any link.

use crate::format::{Packer, Unpacker, damaged};
use crate::message::Result;
use num_bigint::BigUint;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tsify::Tsify;

pub const MOST_QUESTIONS: usize = 3;
/// In characters.
pub const LONGEST_TITLE: usize = 100;
pub const LONGEST_QUESTION: usize = 300;

/// The start of a SHA-256 hash. It is long enough that nobody can make an easier puzzle with the same one.
#[derive(Clone, Copy, PartialEq)]
pub struct Fingerprint([u8; 12]);

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Self {
        let hash = Sha256::digest(bytes);
        Self(std::array::from_fn(|index| hash[index]))
    }

    /// Capitals and digits, lowest first, so that any start of the text is evenly spread.
    pub fn text(self) -> String {
        BigUint::from_bytes_le(&self.0).to_str_radix(36).to_ascii_uppercase().chars().rev().collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum QuestionKind {
    Plain,
    /// Is answered before the page shows any result.
    Prediction,
    /// Is answered before the page says what the results mean.
    Conclusion,
}

impl QuestionKind {
    /// In the order of their stored numbers.
    const ALL: [Self; 3] = [Self::Plain, Self::Prediction, Self::Conclusion];
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Question {
    pub text: String,
    pub kind: QuestionKind,
}

/// What the teacher writes.
#[derive(Clone, Deserialize, Tsify)]
pub struct AssignmentForm {
    pub title: String,
    pub questions: Vec<Question>,
}

/// What was on the teacher's board.
#[derive(Clone, PartialEq)]
pub struct Subject {
    /// Of a puzzle, or else of the board with its edits and its activity.
    pub fingerprint: Fingerprint,
    pub is_puzzle: bool,
    /// The rule that programs and printouts are held against.
    pub rule: String,
    /// The step of the path, if the board had a program.
    pub program_step: Option<u8>,
}

#[derive(Clone, PartialEq)]
pub struct Assignment {
    pub title: String,
    pub questions: Vec<Question>,
    pub subject: Subject,
}

/// What the page shows of an assignment.
#[derive(Clone, Serialize, Tsify)]
pub struct AssignmentView {
    pub title: String,
    pub questions: Vec<Question>,
    /// Follows from all of the assignment, its subject included.
    pub key: String,
    /// The start of the key, for people to compare.
    pub code: String,
}

impl Assignment {
    /// Questions that were left empty are dropped.
    pub fn new(form: AssignmentForm, subject: Subject) -> Result<Self> {
        let mut questions = form.questions;
        questions.iter_mut().for_each(|question| question.text = question.text.trim().into());
        questions.retain(|question| !question.text.is_empty());
        Self { title: form.title.trim().into(), questions, subject }.checked()
    }

    fn checked(self) -> Result<Self> {
        if self.title.chars().count() > LONGEST_TITLE {
            return Err(error!("A task’s title can have {0} characters at most.", LONGEST_TITLE));
        }
        if self.questions.len() > MOST_QUESTIONS {
            return Err(error!("A task can have {0} questions at most.", MOST_QUESTIONS));
        }
        if self.questions.iter().any(|question| question.text.chars().count() > LONGEST_QUESTION) {
            return Err(error!("A question can have {0} characters at most.", LONGEST_QUESTION));
        }
        Ok(self)
    }

    pub fn write(&self, out: &mut Packer) {
        out.text(&self.title).number(self.questions.len() as u64);
        for question in &self.questions {
            out.byte(question.kind as u8).text(&question.text);
        }
        let Subject { fingerprint, is_puzzle, rule, program_step } = &self.subject;
        out.bytes(&fingerprint.0).byte((*is_puzzle).into()).text(rule);
        out.number(program_step.map_or(0, |step| u64::from(step) + 1));
    }

    pub fn read(from: &mut Unpacker) -> Result<Self> {
        let title = from.text()?.into();
        let mut questions = Vec::new();
        for _ in 0..from.number_up_to(MOST_QUESTIONS as u64)? {
            let kind = *QuestionKind::ALL.get(usize::from(from.byte()?)).ok_or_else(damaged)?;
            questions.push(Question { kind, text: from.text()?.into() });
        }
        let subject = Subject {
            fingerprint: Fingerprint(from.bytes()?.try_into().map_err(|_| damaged())?),
            is_puzzle: from.number_up_to(1)? == 1,
            rule: from.text()?.into(),
            program_step: (from.number_up_to(u8::MAX.into())? as u8).checked_sub(1),
        };
        Self { title, questions, subject }.checked()
    }

    pub fn view(&self) -> AssignmentView {
        const CODE_LENGTH: usize = 7;
        let mut bytes = Packer::default();
        self.write(&mut bytes);
        let key = Fingerprint::of(&bytes.0).text();
        let code = key.chars().take(CODE_LENGTH).collect();
        AssignmentView { title: self.title.clone(), questions: self.questions.clone(), key, code }
    }
}
