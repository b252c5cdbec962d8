//! Putting files, links and worlds on the board, and writing the board out.

use super::scene::{Cells, Moment, Setup};
use super::{Board, Status};
use crate::format::{self, Format, Options};
use crate::message::Result;
use crate::save::{self, Content, Opened, Saved, View};
use crate::scan::{excerpt, whole_number};
use crate::slices::at_once;
use crate::world::{self, Classic, World};
use std::rc::Rc;

/// The seed of a world that is given none, so that the same call always gives the same run.
const DEFAULT_SEED: u64 = 1;
/// The largest whole number that JavaScript holds exactly.
const MAX_SEED: u64 = (1 << 53) - 1;

/// What a file or a link turned out to hold.
pub enum Arrival {
    /// Something to put on the board, perhaps with the view that it was saved in.
    Content(Option<View>),
    /// A rule of this name.
    Rule(String),
}

impl Board {
    /// Opens a file of any supported format, told by its content. `rule` overrides the file's own. A `.rule` file adds
    /// that rule and leaves the cells alone.
    pub fn load(&mut self, source: &[u8], rule: Option<&str>) -> Result<Status> {
        let options = Options { rule: rule.map(str::to_owned), ..Options::default() };
        self.receive(at_once(async |slices| save::open(source.into(), &options, &self.book, slices).await)?)?;
        Ok(self.status())
    }

    /// Opens a world or a classic board. A parameter's value is text, whether a number or a choice.
    pub fn open_world(&mut self, name: &str, seed: Option<u64>, parameters: &[(&str, &str)]) -> Result<Status> {
        let seed = seed.map(|seed| ("seed".to_owned(), seed.to_string()));
        let parameters = parameters.iter().map(|&(key, value)| (key.to_owned(), value.to_owned()));
        self.receive(Opened::World { name: name.to_owned(), settings: parameters.chain(seed).collect() })?;
        Ok(self.status())
    }

    /// Writes the cells as `rle`, `plaintext`, `life106`, `macrocell` or `csv`. A world's `csv` is its measures over time.
    pub fn export(&mut self, format: &str) -> Result<String> {
        match (Format::named(format)?, self.world()) {
            (Format::Csv, Some(world)) => Ok(world.csv()),
            (format, _) => at_once(async |slices| format::write(&self.scene.moment().document(), format, slices).await),
        }
    }

    /// A link that reopens what is on the board, on the page at this address.
    pub fn link(&mut self, page: &str) -> Result<String> {
        Ok(format!("{}#{}", page.split('#').next().unwrap_or(page), self.saved(None).to_link()?))
    }

    pub(crate) fn saved(&mut self, view: Option<View>) -> Saved {
        Saved { content: content_of(self.scene.moment()), view }
    }

    /// The board as it was last edited or opened, if it has run on since.
    pub(crate) fn saved_origin(&self) -> Option<Saved> {
        let present = self.generation();
        let origin = self.timeline.origin_of(&present).filter(|origin| origin.generation() < present)?;
        Some(Saved { content: content_of(origin.clone()), view: None })
    }

    /// Gives a save that has just been opened its past again, from the bytes of `saved_origin`.
    pub(crate) fn restore_origin(&mut self, bytes: &[u8]) -> Result<()> {
        if let Opened::Saved(saved, _) =
            at_once(async |slices| save::open(bytes.into(), &Options::default(), &self.book, slices).await)?
        {
            self.descend_from(moment_of(saved.content)?);
        }
        Ok(())
    }

    pub(crate) fn receive(&mut self, loaded: Opened) -> Result<Arrival> {
        match loaded {
            Opened::Saved(Saved { content, view }, warnings) => {
                let moment = moment_of(content)?;
                if let Moment::Cells(cells) = &moment {
                    self.book.remember(&cells.setup.rule);
                }
                self.open(moment);
                self.warnings = warnings;
                Ok(Arrival::Content(view))
            }
            Opened::World { name, mut settings } => {
                let seed = settings.iter().rfind(|(key, _)| key == "seed");
                let seed = seed.map_or(Ok(DEFAULT_SEED), |(_, text)| parse_seed(text))?;
                settings.retain(|(key, _)| key != "seed");
                self.open(world::open(&name, seed, &settings)?.into());
                Ok(Arrival::Content(None))
            }
            Opened::Rule(tree) => {
                let name = tree.name.clone();
                self.book.add(tree);
                self.warnings.clear();
                Ok(Arrival::Rule(name))
            }
        }
    }
}

fn parse_seed(text: &str) -> Result<u64> {
    whole_number(text.trim())
        .filter(|&seed| seed <= MAX_SEED)
        .ok_or_else(|| error!("The seed “{0}” must be a whole number from 0 to {1}.", excerpt(text), MAX_SEED))
}

fn content_of(moment: Moment) -> Content {
    match &moment {
        Moment::World(world) => Content::World(world.encode()),
        Moment::Cells(cells) => match cells.setup.classic {
            Some(classic) => Content::Classic(classic.name().to_owned(), moment.document()),
            None => Content::Cells(moment.document()),
        },
    }
}

fn moment_of(content: Content) -> Result<Moment> {
    Ok(match content {
        Content::Cells(document) => document.into(),
        Content::World(bytes) => Moment::World(Rc::new(World::decode(&bytes)?)),
        Content::Classic(name, document) => {
            let unknown = || error!("The board “{0}” is unknown. It may come from a newer version.", excerpt(&name));
            let classic = Classic::named(&name).filter(|_| document.pattern.max_state() < 2).ok_or_else(unknown)?;
            let setup = Setup { rule: classic.rule(), about: document.about, classic: Some(classic) };
            let pattern = setup.rule.grid.clip(&document.pattern);
            Moment::Cells(Cells { setup: Rc::new(setup), pattern, generation: document.generation })
        }
    })
}
