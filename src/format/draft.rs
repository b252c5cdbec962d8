//! What every reader gathers: cells, remarks, rule, position and generation.

use num_bigint::{BigInt, BigUint};

use super::file::{About, PatternFile};
use super::limits::MIB;
use super::lines::lines_are_joined;
use super::options::{Edges, Options};
use super::preamble::Preamble;
use super::script::{LONGEST_LABEL, MOST_LABELS, Script};
use crate::message::{Error, Message, Remedy, Result};
use crate::numbers::{big_number, checked_generation, near};
use crate::pattern::{Builder, Pattern};
use crate::rule::{Grid, GridParts, Rule, RuleBook, RuleTree, read_file};
use crate::scan::{Scan, WholeText, excerpt, words};
use crate::slices::Slices;

const MOST_COMMENT_BYTES: usize = 4 * MIB;

pub struct Draft {
    pub cells: Builder,
    pub about: About,
    pub generation: Option<BigUint>,
    /// The rule as the input spells it, until it is settled.
    pub rule_text: Option<String>,
    pub rule: Rule,
    /// How far the cells must still be moved. Without it, they go to the middle of a bounded grid.
    pub position: Option<(BigInt, BigInt)>,
    /// The width and height of a picture or a grid, with its dead margins. It is centred by these, not by its cells.
    pub size: Option<(i64, i64)>,
    pub preamble: Option<Preamble>,
    /// The rows of a list.
    pub listed: i64,
    /// Where labels count from, before the cells are moved. Without it, they count from the board's origin.
    pub label_origin: Option<(i64, i64)>,
    /// The grid that the input names, whatever rule takes its place.
    pub own_grid: Grid,
    /// From the latest `#P` line.
    pub corner: Option<(i64, i64)>,
    /// Whether comments such as `Rule: B36/S23` count, for the formats that have no other place for such facts.
    pub reads_labels: bool,
    /// From the `#@` lines in which a macrocell file carries its rule.
    rule_file: String,
    warnings: Vec<Message>,
    comment_bytes: usize,
}

fn pair(text: &str) -> Option<(BigInt, BigInt)> {
    let mut numbers = words(text, |byte| byte == b',' || byte.is_ascii_whitespace()).map(big_number);
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

pub fn lacks_state(rule: &Rule, state: u64) -> Error {
    error!(
        "A cell is in state {0}, but the rule {1} has only the states 0 to {2}. Give the rule that the pattern is for.",
        state,
        rule,
        rule.states() - 1
    )
    .with_remedy(Remedy::OtherRule)
}

pub fn lacks_size() -> Error {
    error!("Only a picture or a grid has a size of its own. Give the grid in the rule, as in B3/S23:T30,20.")
}

impl Draft {
    pub fn new() -> Self {
        Self {
            cells: Builder::new(),
            about: About::default(),
            generation: None,
            rule_text: None,
            rule: Rule::life(),
            position: None,
            size: None,
            preamble: None,
            listed: 0,
            label_origin: Some((0, 0)),
            own_grid: Grid::UNBOUNDED,
            corner: None,
            reads_labels: false,
            rule_file: String::new(),
            warnings: Vec::new(),
            comment_bytes: 0,
        }
    }

    /// Each kind of warning is given once.
    pub fn warn(&mut self, warning: Message) {
        if !self.warnings.iter().any(|given| given.template == warning.template) {
            self.warnings.push(warning);
        }
    }

    /// Says that the reader has put the cells where they belong.
    pub fn keep_in_place(&mut self) {
        self.position.get_or_insert_default();
    }

    /// Says that a picture or a grid has a row of this width.
    pub fn note_row(&mut self, y: i64, width: i64) {
        self.size = Some((self.size.map_or(width, |size| size.0.max(width)), y + 1));
    }

    pub fn checked_state(&self, state: u64) -> Result<u8> {
        if state < u64::from(self.rule.states()) { Ok(state as u8) } else { Err(lacks_state(&self.rule, state)) }
    }

    /// Takes a trimmed line that holds no cells: one that starts with `#` or `!`, or free text.
    pub fn remark(&mut self, mut line: &str) -> Result<()> {
        if line.eat("#CXRLE") {
            return self.read_extension(line);
        }
        if !line.eat("#") {
            line.eat("!");
            return self.labelled(line);
        }
        let (tag, value) = match line.as_bytes() {
            [tag] | [tag, b' ' | b'\t', ..] => (tag.to_ascii_uppercase(), line[1..].trim_ascii()),
            [b'r' | b'R', b'0'..=b'9' | b'B' | b'b' | b'/', ..] => (b'R', &line[1..]),
            _ => (0, line),
        };
        match (tag, pair(value)) {
            (b'N', _) if self.about.name.is_empty() => self.about.name = short(value),
            (b'N', _) if value.is_empty() => {}
            (b'O', _) if self.about.author.is_empty() => self.about.author = short(value),
            (b'C' | b'N' | b'O', _) => self.comment(line.get(2..).unwrap_or_default()),
            (b'@', _) => self.rule_file.extend([value, "\n"]),
            (b'D', _) => self.labelled(line.get(2..).unwrap_or_default())?,
            (b'P', _) if value.is_empty() => self.corner = Some((0, 0)),
            (b'P' | b'R', Some((x, y))) => {
                self.corner = Some(near(&x).zip(near(&y)).ok_or_else(|| malformed_position(value))?);
            }
            (b'P', None) if !value.starts_with(|c: char| c.is_ascii_alphabetic()) => {
                return Err(malformed_position(value));
            }
            (b'R', _) if !value.is_empty() => self.rule_text = Some(value.into()),
            (b'G', _) if value.starts_with(|c: char| c.is_ascii_digit()) => self.set_generation(value)?,
            _ if { line }.eat("Life 1.0") => {
                if line.bytes().skip("Life 1.05".len()).any(|byte| byte.is_ascii_digit() || byte == b'*') {
                    return Err(lines_are_joined());
                }
            }
            _ => self.labelled(line.trim_ascii_start())?,
        }
        Ok(())
    }

    /// Takes a line of free text for the name, unless the input has a better one.
    pub fn entitle(&mut self, title: &str) {
        if self.about.name.is_empty() { self.about.name = short(title) } else { self.comment(title) }
    }

    /// Golly's `#CXRLE Pos=-40,17 Gen=5`.
    fn read_extension(&mut self, mut rest: &str) -> Result<()> {
        while !rest.is_empty() {
            let mut key = rest.eat_while(|byte| byte != b'=').trim_ascii();
            rest.eat("=");
            let value = rest.eat_while(|byte| !byte.is_ascii_alphabetic()).trim_ascii();
            if key.eat("Pos") {
                self.position = Some(pair(value).ok_or_else(|| malformed_position(value))?);
            } else if key.eat("Gen") {
                self.set_generation(value)?;
            }
        }
        Ok(())
    }

    fn set_generation(&mut self, text: &str) -> Result<()> {
        let digits: String = text.chars().filter(|&c| c != ',').collect();
        let generation = big_number(&digits).and_then(|number| BigUint::try_from(number).ok());
        let generation =
            generation.ok_or_else(|| error!("“{0}” is not a generation from 0 to 2^1000.", excerpt(text)))?;
        self.generation = Some(checked_generation(generation)?);
        Ok(())
    }

    fn labelled(&mut self, text: &str) -> Result<()> {
        let (label, value) = text.split_once(':').or_else(|| text.split_once('=')).unwrap_or_default();
        let label = label.trim_ascii();
        let value = value.trim_ascii();
        let is = |name: &str| self.reads_labels && !value.is_empty() && label.eq_ignore_ascii_case(name);
        let is_prose = || value.bytes().any(|byte| byte == b' ') && Rule::parse(value, &RuleBook::default()).is_err();
        if is("Name") && self.about.name.is_empty() {
            self.about.name = short(value);
        } else if is("Author") && self.about.author.is_empty() {
            self.about.author = short(value);
        } else if is("Rule") && self.rule_text.is_none() && self.comment_bytes < 1 << 14 && !is_prose() {
            self.rule_text = Some(value.into());
        } else if is("Generation") && self.generation.is_none() && big_number(value).is_some() {
            self.set_generation(value)?;
        } else if is("Position") && self.position.is_none() && pair(value).is_some() {
            self.position = pair(value);
        } else {
            self.comment(text);
        }
        Ok(())
    }

    pub fn comment(&mut self, text: &str) {
        self.comment_bytes = self.comment_bytes.saturating_add(text.len() + 16);
        if self.comment_bytes > MOST_COMMENT_BYTES {
            if self.comment_bytes - text.len() - 16 <= MOST_COMMENT_BYTES {
                self.warn(message!("The comments are longer than 4 MiB, and the rest of them was left out."));
            }
            return;
        }
        self.about.comments.push(text.trim_ascii_end().into());
    }

    fn check_script(&mut self) {
        let script = Script::of(&self.about);
        if script.adds_cells() {
            self.warn(message!(
                "The file has a LifeViewer script that adds cells. Scripts are not run, so the pattern may behave differently."
            ));
        }
        let labels = script.labels();
        if labels.len() > MOST_LABELS || labels.iter().any(|label| label.text.chars().count() > LONGEST_LABEL) {
            self.warn(message!(
                "Only {0} labels are shown, and {1} characters of each. The rest stays in the comments.",
                MOST_LABELS,
                LONGEST_LABEL
            ));
        }
    }

    /// Decides the rule ahead of the cells. Its definition may be somewhere in `body`.
    pub fn settle_rule<'a>(
        &mut self,
        source: WholeText<'a>,
        body: &'a str,
        options: &Options,
        book: &RuleBook,
    ) -> Result<()> {
        let stated = self.rule_text.take();
        let Some(text) = options.rule.as_ref().or(stated.as_ref()) else {
            self.rule = options.fallback.clone().unwrap_or_else(Rule::life);
            return Ok(());
        };
        let mut book = book.clone();
        if self.rule_file.starts_with("@RULE") {
            book.add(read_file(&self.rule_file)?);
        }
        let may_be_name = !text.bytes().any(|byte| byte == b'/');
        if may_be_name && let Some(definition) = embedded_rule(body) {
            book.add(RuleTree::read(source, definition)?);
        }
        self.rule = Rule::parse(text, &book).map_err(|error| {
            let name = text.split_once(':').map_or(text.as_str(), |(name, _)| name);
            let place = source.before(body).split_once(name).filter(|_| options.rule.is_none());
            place.map_or_else(|| error.clone(), |(_, after)| source.blame(after, error.clone()))
        })?;
        let bounded = stated.filter(|text| text.contains(':')).and_then(|text| Rule::parse(&text, &book).ok());
        self.own_grid = bounded.map_or(Grid::UNBOUNDED, |rule| rule.grid);
        Ok(())
    }

    /// Tells whether the cells have a size that is not yet that of their grid.
    fn settle_size(&mut self, pattern: &mut Pattern, edges: Option<Edges>) -> Result<bool> {
        if let Some(preamble) = self.preamble.take() {
            let was_list = self.size.is_none();
            if let Some(warning) = preamble.check(pattern, &mut self.size, self.listed)? {
                self.warn(warning);
            }
            self.position.take_if(|_| was_list && self.size.is_some());
        }
        let size = self.size.filter(|&(width, _)| self.position.is_none() && width > 0);
        if let Some(edges) = edges {
            let (width, height) = size.ok_or_else(lacks_size)?;
            let [width, height] = [width, height].map(|side| u32::try_from(side).unwrap_or(u32::MAX));
            let shape = if edges == Edges::Dead { 'P' } else { 'T' };
            self.rule = self.rule.without_grid().with_grid(Some(&GridParts { shape, width, height }))?;
        }
        Ok(size.is_some() && self.rule.grid.is_unbounded())
    }

    /// The file, what had to be guessed or left out, and whether it could have a grid of its own size.
    pub async fn finish(
        mut self,
        options: &Options,
        book: &RuleBook,
        slices: &Slices,
    ) -> Result<(PatternFile, Vec<Message>, bool)> {
        if let (Some(late), None) = (&self.rule_text, &options.rule) {
            self.rule = Rule::parse(late, book)?;
        }
        let mut pattern =
            std::mem::replace(&mut self.cells, Builder::new()).finish_in_slices(&slices.part(0.0, 0.4)).await?;
        let has_size = self.settle_size(&mut pattern, options.edges)?;
        let grid = self.rule.grid;
        let moving = slices.part(0.4, 1.0);
        if self.position.is_none() && options.fallback.is_none() && !grid.is_unbounded() {
            let bounds = pattern.area();
            let size = self.size.or(bounds.map(|rect| (rect.width, rect.height))).unwrap_or_default();
            // Golly's arithmetic for MCell files, which decides what becomes of a pattern near an edge.
            let centred =
                |side: u32, length: i64| BigInt::from((i64::from(side) - length + 1) / 2 - i64::from(side / 2));
            self.position = Some((centred(grid.width, size.0), centred(grid.height, size.1)));
        }
        self.about.spell_for_board();
        if let Some((x, y)) = &self.position {
            pattern = pattern.translated_in_slices(x, y, &moving).await?;
        }
        if let Some((left, top)) = self.label_origin {
            let (x, y) = self.position.clone().unwrap_or_default();
            self.about.move_labels([&(x + left), &(y + top)]);
        }
        self.check_script();
        while self.about.comments.pop_if(|last| last.is_empty()).is_some() {}
        let mut file = PatternFile {
            pattern,
            rule: self.rule,
            generation: self.generation.unwrap_or_default(),
            about: self.about,
        };
        file.fit_to_rule(options, &mut self.warnings)?;
        Ok((file, self.warnings, has_size))
    }
}

impl PatternFile {
    /// The last step of any load: the cells must be ones that the rule and its grid can hold.
    pub fn fit_to_rule(&mut self, options: &Options, warnings: &mut Vec<Message>) -> Result<()> {
        if u16::from(self.pattern.max_state()) >= self.rule.states() {
            return Err(lacks_state(&self.rule, self.pattern.max_state().into()));
        }
        if options.fallback.is_some() {
            return Ok(());
        }
        let clipped = self.rule.grid.clip(&self.pattern);
        let lost = self.pattern.population() - clipped.population();
        if lost != BigUint::ZERO {
            warnings.push(message!("Cells that do not fit on the grid of {0} were left out: {1}.", self.rule, lost));
            self.pattern = clipped;
        }
        Ok(())
    }
}

fn malformed_position(text: &str) -> Error {
    error!("“{0}” is not a position. It takes two whole numbers, x and y.", excerpt(text))
}

/// A name or an author, cut to a length that a title bar can bear.
fn short(text: &str) -> String {
    text[..text.floor_char_boundary(1000)].into()
}

/// The rule file that follows a pattern.
fn embedded_rule(mut rest: &str) -> Option<&str> {
    loop {
        let before = rest.split_once('@')?.0;
        rest = &rest[before.len()..];
        let starts_line =
            matches!(before.bytes().rfind(|&byte| byte != b' ' && byte != b'\t'), Some(b'\n' | b'\r' | b'!'));
        if starts_line && { rest }.eat("@RULE") {
            return Some(rest);
        }
        rest.eat("@");
    }
}
