//! Python's usual errors in plain words.

use crate::message::Message;
use serde::Deserialize;
use tsify::Tsify;

/// What the path's starting lines have where the pupil is to write.
const GAP: &str = "___";
const LONGEST_MESSAGE: usize = 300;

#[derive(Clone, Debug, Deserialize, Tsify)]
pub struct PythonFailure {
    /// The exception's type, or the limit that was reached: `time`, `memory`, `output`, `size` or `crash`.
    pub kind: String,
    pub message: String,
    pub line: Option<u32>,
}

impl PythonFailure {
    pub fn is_limit(&self) -> bool {
        matches!(self.kind.as_str(), "time" | "memory" | "output" | "size" | "crash" | "MemoryError")
    }
}

/// The explanation, with the error's line; and then Python's own words.
pub fn failure_in_words(failure: &PythonFailure) -> (Message, Vec<Message>) {
    let PythonFailure { kind, message, line } = failure;
    let own_words: String = format!("{kind}: {message}").chars().take(LONGEST_MESSAGE).collect();
    let own_words = message!("Python says “{0}”.", own_words.trim_end_matches([':', ' ']));
    let is_enough = failure.is_limit() || quoted_name(message) == GAP;
    let (summary, details) = match explanation(kind, message) {
        Some(plain) if is_enough => (plain, Vec::new()),
        Some(plain) => (plain, vec![own_words]),
        None => (own_words, Vec::new()),
    };
    (Message { line: *line, ..summary }, details)
}

/// The first name that Python's message has in quotes.
fn quoted_name(message: &str) -> &str {
    message.split('\'').nth(1).unwrap_or_default()
}

fn explanation(kind: &str, message: &str) -> Option<Message> {
    let says = |words: &str| message.contains(words);
    let name = quoted_name(message);
    Some(match kind {
        "time" => message!("The program was stopped after 5 seconds. Look for a loop whose condition never changes."),
        "memory" | "MemoryError" => {
            message!("The program ran out of memory. Look for a list that grows in a loop that never ends.")
        }
        "output" => {
            message!("The program was stopped after printing 1 MiB. Look for a print in a loop that never ends.")
        }
        "size" => message!("The program is larger than the limit of 64 KiB."),
        "crash" => {
            message!("Python broke down while it ran the program. Look for a huge list or an endless recursion.")
        }
        "SyntaxError" => syntax_explanation(message),
        "IndentationError" if says("expected an indented block") => {
            message!("The lines after a colon must be indented further than the line with the colon.")
        }
        "IndentationError" => message!("This line does not line up with the lines of its block. Check its indent."),
        "TabError" => message!("The indents mix tabs and spaces. Use spaces only."),
        "NameError" if name == GAP => message!("There is still a gap here. Write your code in place of ___."),
        "NameError" => {
            message!(
                "Python does not know the name “{0}”. Check its spelling, and that it is set before this line.",
                name
            )
        }
        "UnboundLocalError" => {
            message!("“{0}” is used before this function has given it a value. Set it first, for example to 0.", name)
        }
        "IndexError" if says("assignment") => {
            message!(
                "This writes to a place that the list does not have. Make the new board as large as the old one first."
            )
        }
        "IndexError" => message!(
            "This reads past the end of a list. The last index is one less than the length, so check the cells at the edges, and that a new board has all its rows."
        ),
        "TypeError" if says("NoneType") => {
            message!("A value here is None. A function gives None when it ends without reaching a return.")
        }
        "TypeError" if says("indices must be") && says("tuple") => {
            message!("Each index needs brackets of its own, as in grid[row][column].")
        }
        "TypeError" if says("indices must be") || says("interpreted as an integer") => {
            message!("A whole number is needed here. To go through the indexes of a list, use range(len(grid)).")
        }
        "TypeError" if says("not subscriptable") || says("item assignment") => {
            message!("Square brackets are used on something that cannot take them. Check that it is a list.")
        }
        "TypeError" if says("not iterable") => message!("A for loop needs a list or a range, as in range(rows)."),
        "TypeError" if says("not callable") => {
            message!("Round brackets call a function, and this is none. A list takes square brackets.")
        }
        "TypeError" if says("positional argument") => {
            message!("A function is called with more or fewer arguments than its def line names.")
        }
        "TypeError" if says("operand") || says("not supported between") || says("concatenate") => {
            message!("Two different kinds of value are put together here, such as a number and a whole row.")
        }
        "AttributeError" if says("'list' object") && (says("'shape'") || says("'size'") || says("'sum'")) => {
            message!("The grid is a plain list of rows. Its size is len(grid) by len(grid[0]).")
        }
        "AttributeError" => message!("This value has nothing by the name after the dot. Check the spelling."),
        "ZeroDivisionError" => message!("This divides by zero. Check the number after / or %."),
        "RecursionError" => message!("A function keeps calling itself, and never stops."),
        "ModuleNotFoundError" => {
            message!("The module “{0}” is not available here. Use plain lists and Python’s own modules.", name)
        }
        "EOFError" => no_typing(),
        _ => return None,
    })
}

fn syntax_explanation(message: &str) -> Message {
    let says = |words: &str| message.contains(words);
    if says("expected ':'") {
        message!("A colon is missing. Lines that begin with def, for, while, if or else end with one.")
    } else if says("'=='") {
        single_equals()
    } else if says("never closed") || says("unmatched") || says("does not match") {
        message!("The brackets do not pair up. Each ( and [ needs its own ) and ].")
    } else if says("unterminated") {
        message!("A text has no closing quote.")
    } else if says("invalid character") || says("non-printable") {
        message!("Python cannot read a character here, such as a curly quote or a wide comma. Type it again.")
    } else if says("outside function") || says("outside loop") || says("in loop") {
        message!("This line lies outside its function or its loop. Indent it further.")
    } else {
        unreadable_line()
    }
}

fn single_equals() -> Message {
    message!("To compare two values, write ==. A single = gives a name a value.")
}

fn unreadable_line() -> Message {
    message!("Python cannot read this line. Look for something that is missing or misspelt, here or just above.")
}

/// Of most slips in a condition Python says only "invalid syntax". The line itself tells more.
pub fn with_slip_in_line(summary: Message, source: &str) -> Message {
    let line = summary.line.filter(|_| summary.template == unreadable_line().template);
    let text = line.and_then(|line| source.lines().nth(line.checked_sub(1)? as usize));
    text.and_then(slip_in_condition).map_or(summary, |slip| Message { line, ..slip })
}

fn slip_in_condition(line: &str) -> Option<Message> {
    let code = line.split([':', '#', '"', '\'']).next()?;
    let words = || code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|it| !it.is_empty());
    let signs = || code.split(|letter| !"=<>!&|".contains(letter));
    if signs().any(|sign| matches!(sign, "=!" | "=<" | "=>" | "<>" | "===")) {
        Some(message!("Python’s comparisons are ==, !=, <, <=, > and >=. Check the signs, and their order."))
    } else if signs().any(|sign| matches!(sign, "&&" | "||")) || words().any(|word| matches!(word, "AND" | "OR")) {
        Some(message!("Join two conditions with “and” or “or”, in small letters."))
    } else {
        let is_condition = matches!(words().next(), Some("if" | "elif" | "while"));
        (is_condition && signs().any(|sign| sign == "=")).then(single_equals)
    }
}

pub fn no_typing() -> Message {
    message!("Nothing can be typed into a program here. Put the value in the code, in place of input().")
}
