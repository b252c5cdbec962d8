//! Links and saves.

mod frozen;
mod journal;
mod links;
mod work_files;

use crate::Board;
use crate::board::{Command, Output, Request};
use crate::save::{SavePart, SharedLink};
use crate::task::load::{Load, Source};
use crate::task::pack::Pack;
use serde_bytes::ByteBuf;

pub fn share(board: &mut Board) -> SharedLink {
    let Ok((Output::Share(link), _)) = board.run(Request::Share) else { panic!("there is no link") };
    link
}

pub fn packed(board: &mut Board) -> Vec<u8> {
    let Ok((Output::Pack(bytes), _)) = board.run(Request::Pack(Pack::Whole)) else { panic!("there is no save") };
    bytes.into_vec()
}

/// A new board that keeps saves, with these bytes opened.
pub fn opened(bytes: &[u8], source: Source) -> crate::message::Result<Board> {
    let mut board = Board::new();
    board.act(Command::KeepSaves);
    board.run(Request::Load(Load { bytes: bytes.to_vec().into(), source, ..Load::default() }))?;
    Ok(board)
}

/// One stored save, as the page keeps it.
#[derive(Clone, Default)]
pub struct Store {
    pub log: Vec<Vec<u8>>,
    pub checkpoints: Vec<Vec<u8>>,
    pub head: Vec<u8>,
}

impl Store {
    pub fn opening(source: &str) -> (Board, Self) {
        (opened(source.as_bytes(), Source::File).unwrap(), Self::default())
    }

    pub fn take(&mut self, part: SavePart) {
        match part {
            SavePart::Checkpoint { bytes, .. } => {
                self.checkpoints.insert(0, bytes.into_vec());
                self.checkpoints.truncate(3);
            }
            SavePart::Changes { place, log, head, .. } => {
                assert!(place <= self.log.len());
                self.log.truncate(place);
                self.log.extend(log.map(ByteBuf::into_vec));
                self.head = head.into_vec();
            }
        }
    }

    pub fn catch_up(&mut self, board: &mut Board) {
        while let Ok((Output::Save(Some(part)), _)) = board.run(Request::Save { is_running: false }) {
            self.take(part);
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        [self.log.concat(), self.checkpoints.concat(), self.head.clone()].concat()
    }

    /// The board goes on with this store, whose log is then one part.
    pub fn reopened(&mut self) -> Board {
        self.log = vec![self.log.concat()];
        self.opened()
    }

    pub fn opened(&self) -> Board {
        opened(&self.bytes(), Source::Save).unwrap()
    }
}
