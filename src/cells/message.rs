//! Sentences for people. Each keeps its English template apart from its arguments, so that the page can translate it.

use serde::Serialize;
use std::fmt::{self, Display};
use tsify::Tsify;

/// Builds a [`Message`] from a literal template in which `{0}`, `{1}`, … stand for the arguments.
#[macro_export]
macro_rules! message {
    ($template:literal $(, $argument:expr)* $(,)?) => {
        $crate::message::Message::new($template, &[$(&$argument),*])
    };
}

/// Builds an [`Error`], as `message!` builds a message.
#[macro_export]
macro_rules! error {
    ($($message:tt)*) => {
        $crate::message::Error::from($crate::message!($($message)*))
    };
}

/// Marks a fixed text, such as a label, for translation.
#[macro_export]
macro_rules! text {
    ($text:literal) => {
        $text
    };
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Message {
    pub template: &'static str,
    pub arguments: Vec<String>,
    /// The line of the input that the message is about, counted from 1.
    pub line: Option<u32>,
    pub remedy: Option<Remedy>,
}

/// What would let a refused input be opened, for the page to offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Remedy {
    /// Saying whether a table is a grid or a list.
    Reading,
    /// Saying whether a list's first column numbers its rows.
    Numbering,
    /// Opening the file of the rule that the first argument names.
    RuleFile,
    /// A rule that has the state that the first argument names.
    OtherRule,
}

impl Message {
    pub fn new(template: &'static str, arguments: &[&dyn Display]) -> Self {
        Self { template, arguments: arguments.iter().map(ToString::to_string).collect(), line: None, remedy: None }
    }
}

impl Display for Message {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if let Some(line) = self.line {
            write!(out, "Line {line}: ")?;
        }
        let mut rest = self.template;
        while let Some(at) = rest.find('{') {
            let argument = match rest.as_bytes()[at..] {
                [_, digit @ b'0'..=b'9', b'}', ..] => self.arguments.get(usize::from(digit - b'0')),
                _ => None,
            };
            out.write_str(&rest[..at])?;
            out.write_str(argument.map_or("{", String::as_str))?;
            rest = &rest[at + if argument.is_some() { 3 } else { 1 }..];
        }
        out.write_str(rest)
    }
}

/// Why a call failed, with the line of the input where there is one. The board is then as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(#[doc(hidden)] pub Box<Message>);

impl Error {
    /// Names the line at fault, unless a more exact place already has.
    #[doc(hidden)]
    pub fn at_line(mut self, line: u32) -> Self {
        self.0.line.get_or_insert(line);
        self
    }

    #[doc(hidden)]
    pub fn with_remedy(mut self, remedy: Remedy) -> Self {
        self.0.remedy = Some(remedy);
        self
    }
}

impl From<Message> for Error {
    fn from(message: Message) -> Self {
        Self(Box::new(message))
    }
}

impl Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl std::error::Error for Error {}
