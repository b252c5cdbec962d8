//! Golly's macrocell format, which lists the nodes of a quadtree, each after its children.
//!
//! Its smallest nodes are 8 × 8 or 2 × 2, where a pattern's leaves are 32 × 32. Its root lies one row lower than ours.

use std::fmt::Write;

use super::draft::Draft;
use super::limits::{LONGEST_TEXT, MemoryBudget};
use super::lines::is_comment;
use super::numbering::{Description, Numbering};
use super::reader::{Reader, read_line};
use crate::message::{Error, Result};
use crate::pattern::{Builder, Node, Pattern, Square};
use crate::scan::{Scan, excerpt};
use crate::slices::Slices;

/// An entry, and its share of the spare room in the list of entries.
const BYTES_TO_AN_ENTRY: usize = 48;

enum Content {
    /// 8 × 8 cells, a byte to a row.
    Rows([u8; 8]),
    /// States at level 1; up to level 4, the numbers of nodes.
    Quarters([u32; 4]),
    Whole(Node),
}

struct Entry {
    level: u16,
    is_used: bool,
    content: Content,
}

#[derive(Default)]
pub struct Macrocell {
    entries: Vec<Entry>,
    budget: MemoryBudget,
    highest_state: u8,
}

fn malformed(line: &str) -> Error {
    error!("“{0}” is not a macrocell node. The file may be damaged or cut off.", excerpt(line))
}

impl Macrocell {
    fn read_rows(&mut self, line: &str) -> Result<(u16, Content)> {
        let mut rows = [0; 8];
        let mut x = 0;
        let mut y = 0;
        for byte in line.bytes() {
            match byte {
                b'$' if y < 8 => (x, y) = (0, y + 1),
                b'.' | b'*' if x < 8 && y < 8 => {
                    rows[y] |= u8::from(byte == b'*') << x;
                    x += 1;
                }
                _ => return Err(malformed(line)),
            }
        }
        self.highest_state = self.highest_state.max(1);
        Ok((3, Content::Rows(rows)))
    }

    fn read_quarters(&mut self, line: &str, draft: &Draft) -> Result<(u16, Content)> {
        let mut rest = line;
        let mut numbers = [0; 5];
        for number in &mut numbers {
            *number = rest.number().ok_or_else(|| malformed(line))?;
            rest.eat_spaces();
        }
        let [level, quarters @ ..] = numbers;
        if level == 0 || !rest.is_empty() {
            return Err(malformed(line));
        }
        if level > u64::from(Pattern::MAX_LEVEL) + 1 {
            return Err(error!("A node of level {0} is past the limit of 2^1000 cells from the origin.", level));
        }
        for quarter in quarters.into_iter().filter(|&quarter| quarter != 0) {
            if level == 1 {
                self.highest_state = self.highest_state.max(draft.checked_state(quarter)?);
                continue;
            }
            let Some(child) = usize::try_from(quarter - 1).ok().and_then(|index| self.entries.get_mut(index)) else {
                return Err(error!("This node refers to node {0}, which is not defined above it.", quarter));
            };
            if u64::from(child.level) + 1 != level {
                return Err(error!(
                    "This node of level {0} has a child of level {1}, which does not fit.",
                    level, child.level
                ));
            }
            child.is_used = true;
        }
        let quarters = quarters.map(|quarter| quarter as u32);
        let content = match level as u32 {
            ..Node::LEAF_LEVEL => Content::Quarters(quarters),
            Node::LEAF_LEVEL => Content::Whole(self.leaf(&Content::Quarters(quarters), Square::SIDE)),
            _ => Content::Whole(Node::branch_from(&mut |quarter| match self.content(quarters[quarter]) {
                Some(Content::Whole(node)) => node.clone(),
                _ => Node::EMPTY,
            })),
        };
        Ok((level as u16, content))
    }

    fn content(&self, number: u32) -> Option<&Content> {
        self.entries.get((number as usize).checked_sub(1)?).map(|entry| &entry.content)
    }

    /// A leaf with a smaller or equal node in its top-left corner.
    fn leaf(&self, content: &Content, side: usize) -> Node {
        let planes = &mut [Square::EMPTY; 8][..Square::planes_for(self.highest_state)];
        self.paint(planes, content, side, 0, 0);
        Node::leaf(planes)
    }

    fn paint(&self, planes: &mut [Square], content: &Content, side: usize, x: usize, y: usize) {
        match content {
            Content::Rows(rows) => (y..).zip(rows).for_each(|(y, &row)| *planes[0].row_mut(y) |= u32::from(row) << x),
            Content::Quarters(quarters) => {
                for (index, &quarter) in quarters.iter().enumerate().filter(|&(_, &quarter)| quarter != 0) {
                    let x = x + index % 2 * side / 2;
                    let y = y + index / 2 * side / 2;
                    if side == 2 {
                        Square::paint(planes, 1 << x, y, quarter as u8);
                    } else if let Some(child) = self.content(quarter) {
                        self.paint(planes, child, side / 2, x, y);
                    }
                }
            }
            Content::Whole(_) => {}
        }
    }
}

impl Reader for Macrocell {
    fn read(&mut self, rest: &mut &str, draft: &mut Draft) -> Result<()> {
        rest.eat_spaces();
        read_line(rest, &mut |line| {
            let line = line.trim_ascii_end();
            let (level, content) = match line.as_bytes() {
                [] => return Ok(()),
                [b'.' | b'*' | b'$', ..] => self.read_rows(line)?,
                _ if is_comment(line) => return draft.remark(line),
                _ => self.read_quarters(line, draft)?,
            };
            self.budget
                .spend(BYTES_TO_AN_ENTRY + if let Content::Whole(node) = &content { node.own_bytes() } else { 0 })?;
            self.entries.push(Entry { level, is_used: false, content });
            Ok(())
        })
    }

    fn finish(&mut self, draft: &mut Draft) -> Result<()> {
        let root = self.entries.pop();
        if root.is_none() || self.entries.iter().any(|entry| !entry.is_used) {
            draft.warn(message!(
                "The last node of the macrocell file does not hold all the others, so the file may be cut off."
            ));
        }
        let Some(Entry { level, content, .. }) = root else { return Ok(()) };
        let level = u32::from(level);
        let (corner, level, root) = match content {
            Content::Whole(node) if level > Node::LEAF_LEVEL => (0, level, node),
            small => {
                let leaf = if let Content::Whole(leaf) = small { leaf } else { self.leaf(&small, 1 << level) };
                (-1 << (level - 1), Node::LEAF_LEVEL + 1, Node::branch([Node::EMPTY, Node::EMPTY, Node::EMPTY, leaf]))
            }
        };
        // Nodes that the list still held would all look shared, which slows every walk over them.
        self.entries = Vec::new();
        draft.position = Some((corner.into(), (corner + 1).into()));
        draft.label_origin = None;
        draft.cells = Builder::upon(Pattern::from_root(level, root)?);
        Ok(())
    }
}

struct Writer<'a> {
    out: &'a mut String,
    numbering: Numbering<'static>,
    /// Golly's engines for these rules want leaves of 2 × 2, however many states there are.
    is_multi_state: bool,
}

impl Writer<'_> {
    fn square(&mut self, planes: &[Square], level: u32, x: usize, y: usize) -> u32 {
        let side = 1 << level;
        let row = |y: usize| planes.iter().fold(0, |row, plane| row | plane.row(y)) >> x & u32::MAX >> (32 - side);
        if level == 0 {
            return Square::state(planes, x, y).into();
        }
        let Some(last) = (y..y + side).rfind(|&y| row(y) != 0) else { return 0 };
        if level > 3 || self.is_multi_state {
            let quarters = [0, 1, 2, 3]
                .map(|index| self.square(planes, level - 1, x + index % 2 * side / 2, y + index / 2 * side / 2));
            return self.branch(level, quarters);
        }
        let rows: [u8; 8] = std::array::from_fn(|index| row(y + index) as u8);
        let (number, is_new) = self.numbering.number(Description::Rows(rows));
        if is_new {
            for mut cells in rows.into_iter().take(last - y + 1) {
                while cells != 0 {
                    self.out.push(if cells & 1 == 1 { '*' } else { '.' });
                    cells >>= 1;
                }
                self.out.push('$');
            }
            self.out.push('\n');
        }
        number
    }

    fn branch(&mut self, level: u32, quarters @ [nw, ne, sw, se]: [u32; 4]) -> u32 {
        let description = if level == 1 { Description::States(quarters) } else { Description::Children(quarters) };
        let (number, is_new) = self.numbering.number(description);
        if is_new {
            let _ = writeln!(self.out, "{level} {nw} {ne} {sw} {se}");
        }
        number
    }

    fn node(&mut self, node: &Node, level: u32, children: [u32; 4]) -> Result<u32> {
        if self.out.len() > LONGEST_TEXT {
            return Err(error!(
                "The pattern is too large even for macrocell: the text would pass the limit of 256 MiB. Keep it as a named save instead."
            ));
        }
        Ok(if level == Node::LEAF_LEVEL {
            self.square(node.planes(), level, 0, 0)
        } else {
            self.branch(level, children)
        })
    }
}

pub async fn write_nodes(out: &mut String, pattern: &Pattern, is_multi_state: bool, slices: &Slices) -> Result<()> {
    let pattern = pattern.translated_in_slices(&0.into(), &(-1).into(), &slices.part(0.0, 0.2)).await?;
    let mut writer = Writer { out, numbering: Numbering::default(), is_multi_state };
    if pattern.fold(&slices.part(0.2, 1.0), &mut |node, level, children| writer.node(node, level, children)).await? == 0
    {
        writer.branch(4, [0; 4]);
    }
    Ok(())
}
