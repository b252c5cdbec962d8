//! A list of lists, as `print(grid)` shows it, is given a line for each row.

use super::screen::{BREAK, Line};
use crate::message::Result;
use crate::scan::{Scan, lines};

fn opens(byte: u8) -> bool {
    b"[({".contains(&byte)
}

fn closes(byte: u8) -> bool {
    b"])}".contains(&byte)
}

fn separates(byte: u8) -> bool {
    b" \t\n,".contains(&byte)
}

/// NumPy prints only the corners of a large array, and these would pass for a small board.
pub fn refuse_abridged(lines: &[Line]) -> Result<()> {
    let is_abridged = |text: &str| {
        text.trim_ascii().starts_with(['[', 'a'])
            && (text.contains(" ... ") || text.contains(" ..., "))
            && text.bytes().any(|byte| b"01TF'".contains(&byte))
            && text.bytes().any(|byte| byte == b']')
    };
    match lines.iter().find(|line| is_abridged(&line.text)) {
        Some(line) => {
            Err(error!("NumPy has left out most cells, where it prints “...”. Print the board a row at a time.")
                .at_line(line.number))
        }
        None => Ok(()),
    }
}

pub fn unfold(old: Vec<Line>) -> Vec<Line> {
    if !old.iter().any(|line| line.text.bytes().any(opens)) {
        return old;
    }
    let mut joined = String::new();
    for line in &old {
        joined.push_str(&line.text);
        joined.push('\n');
    }
    let mut writer = Writer { old: &old, joined: &joined, done: 0, line: 0, new: Vec::new() };
    let mut start = 0;
    while let Some(offset) = joined[start..].bytes().position(opens) {
        start += offset;
        match rows_of(&joined, start).or_else(|| strings_of(&joined, start)) {
            Some((rows, end)) => {
                writer.write_list(start, &rows, end);
                start = end;
            }
            None => start += 1,
        }
    }
    writer.copy_to(joined.len());
    writer.new
}

/// Where each row's contents start and end in the list that opens at `start`, and where the list ends.
fn rows_of(text: &str, start: usize) -> Option<(Vec<(usize, usize)>, usize)> {
    let mut rest = &text[start + 1..];
    let mut rows = Vec::new();
    loop {
        rest.eat_while(separates);
        let at = text.len() - rest.len();
        match rest.bytes().next() {
            Some(byte) if opens(byte) => rest = &rest[1..],
            Some(byte) if closes(byte) && rows.len() > 1 => return Some((rows, at + 1)),
            // The output was cut off.
            None if !rows.is_empty() => return Some((rows, at)),
            _ => return None,
        }
        let row = rest.eat_while(|byte| !opens(byte) && !closes(byte));
        // Cells such as `[X]` are no rows.
        if rest.bytes().next().is_some_and(opens) || (row.trim_ascii().len() < 5 && !rest.is_empty()) {
            return None;
        }
        if !rest.is_empty() {
            rows.push((at + 1, at + 1 + row.len()));
            rest = &rest[1..];
        } else if rows.is_empty() {
            return None;
        }
    }
}

/// The same for a list of strings such as `['.#..', '..#.']`, if each is long and plain enough to be a row and not a cell.
fn strings_of(text: &str, start: usize) -> Option<(Vec<(usize, usize)>, usize)> {
    let mut rest = &text[start + 1..];
    let mut rows = Vec::new();
    loop {
        rest.eat_while(separates);
        if !(rest.eat("'") || rest.eat("\"")) {
            return (rows.len() > 2 && rest.bytes().next().is_some_and(closes))
                .then(|| (rows, text.len() - rest.len() + 1));
        }
        let at = text.len() - rest.len();
        let row = rest.eat_while(|byte| !b"'\"\n[({".contains(&byte));
        let mut others = row.chars().filter(|&character| !row.starts_with(character));
        let second = others.next();
        if row.chars().count() < 4
            || others.any(|character| Some(character) != second)
            || !(rest.eat("'") || rest.eat("\""))
        {
            return None;
        }
        rows.push((at, at + row.len()));
    }
}

/// Makes the new lines, each with the number of the old line that it comes from.
struct Writer<'a> {
    old: &'a [Line],
    joined: &'a str,
    /// How much of `joined` has been dealt with, and the old line on which the rest begins.
    done: usize,
    line: usize,
    new: Vec<Line>,
}

impl Writer<'_> {
    fn push(&mut self, text: String) {
        self.new.push(Line::new(self.old[self.line.min(self.old.len() - 1)].number, text));
    }

    fn skip_to(&mut self, end: usize) {
        self.line += self.joined[self.done..end].bytes().filter(|&byte| byte == b'\n').count();
        self.done = end;
    }

    fn copy_to(&mut self, end: usize) {
        while self.done < end {
            let text = lines(&self.joined[self.done..end]).next().unwrap_or_default();
            self.push(text.into());
            self.skip_to((self.done + text.len() + 1).min(end));
        }
    }

    fn write_list(&mut self, start: usize, rows: &[(usize, usize)], end: usize) {
        self.copy_to(start);
        for &(from, to) in rows {
            self.skip_to(from);
            let mut text = String::from("[");
            // NumPy wraps long rows, and some languages give each cell a line.
            let row = &self.joined[from..to];
            if row.contains('\n') {
                text.push_str(&row.split_ascii_whitespace().collect::<Vec<_>>().join(" "));
            } else {
                text.push_str(row);
            }
            self.push(text + "]");
        }
        self.skip_to(end);
        self.push(BREAK.into());
    }
}
