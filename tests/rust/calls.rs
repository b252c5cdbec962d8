//! Commands and tasks, each run to its end, for the tests and the fuzzer.

use crate::analysis::Identity;
use crate::board::{Board, Command, Done, Output, Request, Status};
use crate::message::Result;
use crate::slices::at_once;
use crate::task::identify::Inspection;
use crate::task::load::{Arrival, Load};
use crate::task::{export, identify, share};
use std::fmt::Display;

impl Board {
    /// Opens a file of any supported format, told by its content. `rule` overrides the file's own. A `.rule` file adds
    /// that rule and leaves the cells alone.
    pub fn load(&mut self, source: &[u8], rule: Option<&str>) -> Result<Status> {
        let load = Load { bytes: source.to_vec().into(), rule: rule.map(str::to_owned), ..Load::default() };
        match self.start(Request::Load(load))?.finish()? {
            Done::Arrived(Arrival::Library { .. }) => {
                Err(error!("The library of patterns belongs to the page. Give the pattern's text instead."))
            }
            done => self.finish(done).map(|_: (Output, _)| self.status()),
        }
    }

    /// Opens a world or a classic board. A parameter's value is text, whether a number or a choice.
    pub fn open_world(&mut self, name: &str, seed: Option<u64>, parameters: &[(&str, &str)]) -> Result<Status> {
        let seed = seed.map(|seed| ("seed".to_owned(), seed.to_string()));
        let parameters = parameters.iter().map(|&(key, value)| (key.to_owned(), value.to_owned()));
        self.apply(Command::OpenWorld { name: name.to_owned(), settings: parameters.chain(seed).collect() })?;
        Ok(self.status())
    }

    /// Runs exactly this many generations; a negative number goes back. Any integer will do, or its decimal text.
    pub fn step(&mut self, generations: impl Display) -> Result<Status> {
        self.apply(Command::Step { generations: generations.to_string(), continues: false })?;
        while !self.work(f64::INFINITY).inspect_err(|_| self.document.roll_back())? {}
        Ok(self.status())
    }

    pub fn status(&mut self) -> Status {
        Status::of(self)
    }

    /// Tells what kind of object the cells are, and leaves the board as it is.
    pub fn identify(&mut self) -> Result<Identity> {
        let request = Inspection { mebibytes: (crate::engine::Options::default().aside().memory_limit >> 20) as u32 };
        Ok(at_once(async |slices| identify::identify(self.document.moment(), request, slices).await)?.identity)
    }

    /// Writes the cells as `rle`, `plaintext`, `life106`, `macrocell` or `csv`. A world's `csv` is its measures over time,
    /// and `world` is an invention's text.
    pub fn export(&mut self, format: &str) -> Result<String> {
        let notes = self.document.history().notes();
        let request = export::Export { format: format.into(), is_checked: false };
        Ok(at_once(async |slices| export::export(self.document.moment(), notes, request, slices).await)?.text)
    }

    /// A link that reopens what is on the board, on the page at this address.
    pub fn link(&mut self, page: &str) -> Result<String> {
        Ok(format!(
            "{}#{}",
            page.split('#').next().unwrap_or(page),
            at_once(share::share(&self.document, None))?.fragment
        ))
    }
}
