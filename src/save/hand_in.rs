//! A hand-in's link: `h1.`, the name, the pupil's words, and then an ordinary link to the work, with full stops between.
//!
//! The name comes first and the work last, so a link that a chat has cut still tells whose it is.

use super::stream::{decode_digits, encode_digits, from_newer_version, inflate, link_is_cut_off};
use crate::activity::assignment::MOST_QUESTIONS;
use crate::format::{self, Packer, Unpacker, damaged};
use crate::marking::{Corrections, LONGEST_PRINTOUT};
use crate::message::Result;
use crate::scan::Scan;
use crate::slices::Slices;
use serde::Deserialize;
use serde_bytes::ByteBuf;
use tsify::Tsify;

const VERSION: u64 = 1;
/// In characters.
pub const LONGEST_NAME: usize = 100;
pub const LONGEST_ANSWER: usize = 2000;
const LARGEST_INFLATED: usize = LONGEST_PRINTOUT + (1 << 16);

/// What a pupil adds to the work.
#[derive(Clone, Default, Deserialize, Tsify)]
pub struct HandIn {
    pub name: String,
    /// In the order of the questions.
    pub answers: Vec<String>,
    /// A board holds only a printout's marks, and those are not believed.
    #[serde(default)]
    pub printout: Option<HandedPrintout>,
}

#[derive(Clone, Deserialize, Tsify)]
pub struct HandedPrintout {
    #[tsify(type = "Uint8Array")]
    pub bytes: ByteBuf,
    pub corrections: Corrections,
}

/// Whether a link's fragment begins as a hand-in does.
pub fn is_hand_in(mut fragment: &str) -> bool {
    fragment.eat("h") && fragment.number().is_some() && (fragment.is_empty() || fragment.eat("."))
}

impl HandIn {
    fn check(&self) -> Result<()> {
        if self.name.chars().count() > LONGEST_NAME {
            return Err(error!("A name can have {0} characters at most.", LONGEST_NAME));
        }
        if self.answers.len() > MOST_QUESTIONS {
            return Err(error!("A task can have {0} questions at most.", MOST_QUESTIONS));
        }
        if self.answers.iter().any(|answer| answer.chars().count() > LONGEST_ANSWER) {
            return Err(error!("An answer can have {0} characters at most.", LONGEST_ANSWER));
        }
        if self.printout.as_ref().is_some_and(|printout| printout.bytes.len() > LONGEST_PRINTOUT) {
            return Err(error!("The printout is larger than the limit of 8 MiB."));
        }
        Ok(())
    }

    /// `work` is the fragment of an ordinary link.
    pub async fn write(mut self, work: &str, slices: &Slices) -> Result<String> {
        self.name = self.name.trim().into();
        self.answers.iter_mut().for_each(|answer| *answer = answer.trim().into());
        if self.name.is_empty() {
            return Err(error!("Write your name first."));
        }
        self.check()?;
        let words = &mut Packer::default();
        words.number(self.answers.len() as u64);
        for answer in &self.answers {
            words.text(answer);
        }
        if let Some(printout) = &self.printout {
            printout.write(words);
        }
        let words = format::deflate(&words.0, slices).await;
        Ok(format!("h{VERSION}.{}.{}.{work}", encode_digits(self.name.as_bytes()), encode_digits(&words)))
    }

    /// Fills itself in as far as the link is whole, and gives the fragment of the work.
    pub async fn read<'a>(&mut self, mut fragment: &'a str, slices: &Slices) -> Result<&'a str> {
        fragment.eat("h");
        if fragment.number().ok_or_else(damaged)? > VERSION {
            return Err(from_newer_version());
        }
        fragment.eat(".");
        let (name, rest) = fragment.split_once('.').ok_or_else(link_is_cut_off)?;
        let name = String::from_utf8(decode_digits(name)?).map_err(|_| damaged())?;
        *self = Self { name, ..Self::default() }.checked()?;

        let (words, work) = rest.split_once('.').unwrap_or((rest, ""));
        let words = inflate(&decode_digits(words)?, 0, LARGEST_INFLATED, link_is_cut_off, slices).await?;
        let from = &mut Unpacker(&words);
        let mut answers = Vec::new();
        for _ in 0..from.number_up_to(MOST_QUESTIONS as u64)? {
            answers.push(from.text()?.into());
        }
        let printout = if from.0.is_empty() { None } else { Some(HandedPrintout::read(from)?) };
        *self = Self { name: self.name.clone(), answers, printout }.checked()?;
        if work.len() < "v3.".len() { Err(link_is_cut_off()) } else { Ok(work) }
    }

    fn checked(self) -> Result<Self> {
        self.check().map(|()| self)
    }
}

impl HandedPrintout {
    /// A number that was left to be found is written as 0.
    fn write(&self, out: &mut Packer) {
        let Corrections { alive, rows, columns, generations, is_literal, .. } = &self.corrections;
        out.bytes(&self.bytes).text(alive.as_deref().unwrap_or_default());
        for number in [rows, columns, generations] {
            out.number(number.unwrap_or(0) as u64);
        }
        out.byte((*is_literal).into());
    }

    fn read(from: &mut Unpacker) -> Result<Self> {
        let bytes = from.bytes()?.to_vec().into();
        let alive = Some(from.text()?.to_owned()).filter(|alive| !alive.is_empty());
        let mut numbers = [None; 3];
        for number in &mut numbers {
            *number = Some(from.number_up_to(LONGEST_PRINTOUT as u64)? as usize).filter(|&number| number > 0);
        }
        let [rows, columns, generations] = numbers;
        let is_literal = from.number_up_to(1)? == 1;
        Ok(Self { bytes, corrections: Corrections { edges: None, alive, rows, columns, generations, is_literal } })
    }
}
