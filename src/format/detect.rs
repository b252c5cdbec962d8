//! Tells the format of a text, and finds where its cells are among wrappers, titles and comments.
//!
//! A sure sign, such as an RLE header or `[M2]`, decides wherever it is near the top. Without one, the first lines that
//! look like cells decide, and only a short title may stand above them.

use super::course_commands::split_off_commands;
use super::draft::Draft;
use super::invention_text::{is_invention, may_be_invention};
use super::lines::{filled_lines, is_comment, is_hash_row, lines_are_joined};
use super::options::{Options, Reading};
use super::preamble::Preamble;
use super::reader::{Reader, no_cells};
use super::rle_header::{Header, eat_wrapped_rule};
use super::runs::is_data;
use super::{apgcode, link_text, macrocell, mcell, picture, rle, table};
use crate::message::Result;
use crate::rule::{Rule, RuleBook};
use crate::scan::{Scan, WholeText, excerpt};

const MOST_COMMENT_LINES: usize = 1 << 18;
const MOST_LINES_ABOVE_SIGN: usize = 200;
const MOST_TITLE_LINES: usize = 4;
/// How much of the cells is looked at to tell their format.
const SAMPLE: usize = 1 << 17;

pub enum Detected<'a> {
    RuleFile(&'a str),
    Invention(&'a str),
    Link(&'a str),
    Cells(Box<dyn Reader>, &'a str),
}

enum Sign<'a> {
    RuleFile,
    Macrocell,
    MCell,
    Rle(Header<'a>),
    /// What stands between the opening of a code block and its end.
    Block(&'a str),
}

pub fn detect<'a>(
    source: WholeText<'a>,
    draft: &mut Draft,
    options: &Options,
    book: &RuleBook,
) -> Result<Detected<'a>> {
    let mut text = with_indent(source.0, source.0.trim_ascii_start()).trim_ascii_end();
    for [open, close] in [["\"", "\""], ["'", "'"], ["“", "”"], ["<", ">"]] {
        if let Some(inner) = text.trim_ascii().strip_prefix(open).and_then(|rest| rest.strip_suffix(close))
            && !inner.contains(close)
        {
            text = inner;
        }
    }
    if link_text::is_link(text.trim_ascii()) {
        return Ok(Detected::Link(text.trim_ascii()));
    }
    if is_invention(text) {
        return Ok(Detected::Invention(text));
    }
    let start = text.trim_ascii();
    if matches!(start.as_bytes(), [b'<', b'!' | b'?' | b'a'..=b'z' | b'A'..=b'Z', ..]) && !is_html_block(start) {
        return Err(error!(
            "This is a web page, not a pattern file. Open it in a browser and copy the pattern from there."
        ));
    }
    let mut sign = find_sign(source, text)?;
    // Forums nest a block in a quote at most.
    for _ in 0..2 {
        if let Some((Sign::Block(inner), _)) = sign {
            text = inner;
            sign = find_sign(source, text)?;
        }
    }
    if text.trim_ascii().is_empty() {
        return Err(error!("The file is empty."));
    }
    let mut job = Job { source, text, draft, options, book };
    match sign {
        _ if is_invention(text) => Ok(Detected::Invention(text)),
        None if may_be_invention(text) => job.without_sign().or(Ok(Detected::Invention(text))),
        None | Some((Sign::Block(_), _)) => job.without_sign(),
        Some((Sign::RuleFile, line)) => Ok(Detected::RuleFile(WholeText(text).from(line))),
        Some((Sign::MCell, line)) => {
            let body = mcell::read_heading(source, WholeText(text).from(line), job.draft, options)?;
            job.draft.settle_rule(source, body, options, book)?;
            Ok(Detected::Cells(Box::new(mcell::MCell::default()), body))
        }
        Some((Sign::Macrocell, line)) => {
            if line.split_once("#R").or(line.split_once('$')).is_some() {
                return Err(source.blame(line, lines_are_joined()));
            }
            let after_sign = after(text, line);
            let first_node = filled_lines(after_sign).take(MOST_COMMENT_LINES).find(|line| !is_comment(line));
            let first_node = first_node.or_else(|| filled_lines(after_sign).nth(MOST_COMMENT_LINES));
            let body = first_node.map_or(&text[text.len()..], |line| WholeText(text).from(line));
            job.heading(WholeText(text).before(line))?;
            job.heading(WholeText(after_sign).before(body))?;
            job.draft.settle_rule(source, body, options, book)?;
            Ok(Detected::Cells(Box::new(macrocell::Macrocell::default()), body))
        }
        Some((Sign::Rle(header), _)) => job.with_header(&header),
    }
}

fn after<'a>(text: &'a str, part: &str) -> &'a str {
    &WholeText(text).from(part)[part.len()..]
}

/// The rest of the text from the line of `part`, for a picture's first row may start with spaces that are cells.
fn with_indent<'a>(text: &'a str, part: &str) -> &'a str {
    let before = WholeText(text).before(part);
    let indent = before.bytes().rev().take(SAMPLE).take_while(|&byte| byte == b' ' || byte == b'\t').count();
    &text[before.len() - indent..]
}

/// The first sure sign of a format, and the line that it is on.
fn find_sign<'a>(source: WholeText, text: &'a str) -> Result<Option<(Sign<'a>, &'a str)>> {
    let mut others = 0;
    let mut last_comment = None;
    for (index, line) in filled_lines(text).enumerate() {
        let starts = |word| { line }.eat(word);
        let start = &line[..line.floor_char_boundary(1000)];
        let sign = if starts("#MCell") {
            Some(Sign::MCell)
        } else if index > MOST_COMMENT_LINES {
            return Err(error!("The file has more than {0} lines of comments ahead of its cells.", MOST_COMMENT_LINES));
        } else if is_comment(line) {
            last_comment = Some(line);
            continue;
        } else if starts("@RULE") {
            Some(Sign::RuleFile)
        } else if starts("n_states") || starts("num_states") {
            let error = error!(
                "This is a rule in Golly’s old .table or .tree form, not a pattern. Make it a .rule file: begin it with the lines “@RULE name” and “@TABLE” or “@TREE”."
            );
            return Err(source.blame(line, error));
        } else if starts("3D version") {
            return Err(error!("This is a pattern in three dimensions, which is not supported."));
        } else if table::is_header(start) {
            return Ok(None);
        } else if starts("[M2]") {
            Some(Sign::Macrocell)
        } else if let Some(inner) = block(text, start) {
            Some(Sign::Block(inner))
        } else {
            Header::find(line, start.len()).map_err(|error| source.blame(line, error))?.map(Sign::Rle)
        };
        others += 1;
        if sign.is_some() || others > MOST_LINES_ABOVE_SIGN || (is_data(start) && start.contains('$')) {
            return Ok(sign.map(|sign| (sign, line)));
        }
    }
    // When a chat box has joined the lines, the header is inside what looks like a comment.
    let Some(line) = last_comment.filter(|_| others == 0) else { return Ok(None) };
    Ok(Header::find(line, SAMPLE)?.map(|header| (Sign::Rle(header), line)))
}

/// The contents of a forum or Markdown code block that opens on this line.
fn block<'a>(text: &'a str, line: &'a str) -> Option<&'a str> {
    let mut rest = line;
    loop {
        rest.eat_while(|byte| !b"[<`~$".contains(&byte));
        if { rest }.eat("[code") || !rest.eat("[") {
            break;
        }
    }
    let closing = if rest.eat("[code") {
        rest.eat_while(|byte| byte != b']');
        rest.eat("]");
        "[/code"
    } else if is_html_block(rest) {
        while is_html_block(rest) {
            rest.eat_while(|byte| byte != b'>');
            rest.eat(">");
        }
        "</"
    } else if let Some(fence) = ["```", "~~~"].into_iter().find(|fence| rest.eat(fence)) {
        rest.eat_while(|byte| byte == b'`' || byte == b'~');
        if rest.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ') && !is_data(rest) {
            rest = &rest[rest.len()..];
        }
        fence
    } else if rest.eat("`") && rest.contains('$') {
        "`"
    } else {
        return None;
    };
    let inner = WholeText(text).from(rest);
    let end = inner.match_indices(&closing[..1]).map(|(at, _)| at).find(|&at| { &inner[at..] }.eat(closing));
    Some(&inner[..end.unwrap_or(inner.len())])
}

/// Markdown and wikis allow these two tags, which make no web page.
fn is_html_block(mut text: &str) -> bool {
    text.eat("<pre") || text.eat("<code")
}

/// Labels that get copied with a code block.
fn is_button(line: &str) -> bool {
    let mut rest = line;
    let labels =
        ["code", "select all", "select", "copy", "show in viewer", "expand view", "download", "[quote]", "[/quote]"];
    while labels.iter().any(|label| rest.eat(label)) {
        rest.eat_while(|byte| b": /|".contains(&byte));
    }
    rest.is_empty()
}

struct Job<'a, 'b> {
    source: WholeText<'a>,
    /// The part of the source inside any wrapper.
    text: &'a str,
    draft: &'b mut Draft,
    options: &'b Options,
    book: &'b RuleBook,
}

impl<'a> Job<'a, '_> {
    /// Takes in the comments and titles above the cells.
    fn heading(&mut self, heading: &'a str) -> Result<()> {
        let mut title = None;
        for line in filled_lines(heading).filter(|line| !is_button(line)) {
            let plain = line.trim_matches([',', ';', '"', ' ', '\t']);
            if let Some(rule) = stated_rule(plain, self.book) {
                self.draft.rule_text = Some(rule.into());
            } else if title.is_none() && !is_comment(plain) && plain.split_once(':').or(plain.split_once('=')).is_none()
            {
                title = Some(plain).filter(|title| !title.is_empty());
            } else if !plain.is_empty() && !{ plain }.eat("sep=") {
                let remark = if is_comment(line) { line } else { plain };
                self.draft.remark(remark).map_err(|error| self.source.blame(line, error))?;
            }
        }
        if let Some(title) = title {
            self.draft.entitle(title);
        }
        Ok(())
    }

    fn with_header(&mut self, header: &Header<'a>) -> Result<Detected<'a>> {
        let mut heading = WholeText(self.text).before(header.text);
        // Comments that were joined into one line still start with their marks.
        if is_comment(heading.trim_ascii_start())
            && filled_lines(heading).nth(1).is_none()
            && !heading.ends_with(['\n', '\r'])
        {
            while let Some((first, _)) = heading.split_once(" #") {
                self.heading(first)?;
                heading = &heading[first.len() + 1..];
            }
        }
        self.heading(heading)?;
        let mut body = after(self.text, header.text);
        if let Some(rule) = header.rule.map_or_else(|| eat_wrapped_rule(&mut body), |rule| Ok(Some(rule)))? {
            self.draft.rule_text = Some(rule.into());
        }
        self.rle(body, Some(header.size))
    }

    fn rle(&mut self, body: &'a str, size: Option<(u64, u64)>) -> Result<Detected<'a>> {
        self.draft.settle_rule(self.source, body, self.options, self.book)?;
        Ok(Detected::Cells(Box::new(rle::Rle::new(self.draft, size)), body))
    }

    fn without_sign(&mut self) -> Result<Detected<'a>> {
        if let Some((cells, commands)) = split_off_commands(self.text) {
            self.text = cells;
            let warning = message!(
                "The lines after the cells were taken for commands and passed over, from “{0}” on.",
                excerpt(commands)
            );
            self.draft.warn(warning);
        }
        let text = self.text;
        let is_life_106 = filled_lines(text).take(MOST_TITLE_LINES).any(|mut line| line.eat("#Life 1.06"));
        let reading = if is_life_106 { Some(Reading::List) } else { self.options.reading };
        let hash_is_alive = picture::uses_hashes(sample(text));
        let mut candidates = filled_lines(text)
            .filter(|line| (!is_comment(line) || hash_is_alive && is_hash_row(line)) && !is_button(line))
            .take(MOST_LINES_ABOVE_SIGN)
            .filter(|line| !line.bytes().all(|byte| b",;\" \t".contains(&byte)))
            .peekable();
        let Some(&first) = candidates.peek() else {
            return if is_life_106 {
                self.cells(Box::new(table::Table::life_106()), text, &text[text.len()..])
            } else {
                Err(no_cells())
            };
        };
        for (titles, line) in candidates.take(MOST_TITLE_LINES + 1).enumerate() {
            let mut after_numbers = with_indent(text, line);
            let heading = WholeText(text).before(after_numbers);
            let blame = |error| self.source.blame(line, error);
            if titles > 0 && filled_lines(heading).last().is_some_and(is_damaged_row) {
                break;
            }
            let mut preamble =
                if is_life_106 { None } else { Preamble::eat(&mut after_numbers, reading).map_err(blame)? };
            let mut body = with_indent(text, after_numbers.trim_ascii_start());
            let sample = sample(body);
            let has_title = titles > 0 && preamble.is_none();
            let reading =
                reading.or(preamble.as_ref().and_then(|preamble| preamble.is_of_grid.then_some(Reading::Grid)));
            let may_be_picture = !is_life_106 && !line.bytes().take(SAMPLE).any(|byte| b"b$!".contains(&byte));
            let reader: Box<dyn Reader> = if apgcode::recognises(line) {
                Box::new(apgcode::Apgcode::default())
            } else if let Some(picture) =
                may_be_picture.then(|| picture::Picture::recognise(sample, heading, has_title)).flatten()
            {
                if let Some(preamble) = preamble.as_mut().filter(|_| picture.has_blank_cells()) {
                    preamble.allows_less = true;
                    body = after_numbers;
                }
                Box::new(picture)
            } else if preamble.is_none() && rle::recognises(sample) && (titles == 0 || sample.contains('$')) {
                self.heading(heading)?;
                self.note_title(first, titles);
                return self.rle(body, None);
            } else if let Some(table) = table::Table::recognise(sample, reading, has_title).map_err(blame)? {
                Box::new(if is_life_106 { table::Table::life_106() } else { table })
            } else {
                continue;
            };
            self.note_title(first, titles);
            self.draft.preamble = preamble;
            return self.cells(reader, heading, body);
        }
        Err(self.source.blame(
            first,
            error!(
                "“{0}” is not a pattern in a known format: RLE, plaintext, Life 1.05 or 1.06, macrocell, MCell, an apgcode, a grid of 0 and 1, or a list of x,y pairs.",
                excerpt(first)
            ),
        ))
    }

    fn note_title(&mut self, first: &str, titles: usize) {
        if titles > usize::from({ first }.eat("sep=") || stated_rule(first, self.book).is_some()) {
            self.draft.warn(message!("The text above the cells was taken for a title: “{0}”.", excerpt(first)));
        }
    }

    fn cells(&mut self, reader: Box<dyn Reader>, heading: &'a str, body: &'a str) -> Result<Detected<'a>> {
        self.draft.reads_labels = true;
        self.heading(heading)?;
        self.draft.settle_rule(self.source, body, self.options, self.book)?;
        Ok(Detected::Cells(reader, body))
    }
}

/// The rule on a line of free text, such as `Rule: HighLife` or `B36/S23`, which must not be lost as a title.
fn stated_rule<'a>(line: &'a str, book: &RuleBook) -> Option<&'a str> {
    let mut rest = line;
    if rest.eat("rule") && !rest.eat_while(|byte| b" :=".contains(&byte)).trim_ascii().is_empty() {
        return Some(rest).filter(|rule| !rule.contains(' ') || Rule::parse(rule, book).is_ok());
    }
    let is_spelt = matches!(line.as_bytes(), [b'B' | b'b', b'0'..=b'9', ..]) && line.contains('/');
    (is_spelt && Rule::parse(line, book).is_ok()).then_some(line)
}

/// Whether a line is too much like cells to be passed over as a title.
fn is_damaged_row(line: &str) -> bool {
    let count = |set: &[u8]| line.bytes().filter(|byte| set.contains(byte)).count();
    !is_comment(line) && (count(b"$") > 1 || (count(b".*O") * 2 > line.len() && count(b".") > 0))
}

/// The start of a text, in whole lines unless the first is longer than the sample.
fn sample(text: &str) -> &str {
    let start = &text[..text.floor_char_boundary(SAMPLE)];
    let last_break = start.bytes().rposition(|byte| byte == b'\n' || byte == b'\r');
    last_break.filter(|_| start.len() < text.len()).map_or(start, |end| &start[..end])
}
