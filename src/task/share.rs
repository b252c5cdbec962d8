//! Making the link that reopens the board.

use crate::document::Document;
use crate::message::Result;
use crate::save::{Saved, SharedLink, write_shared_link};
use crate::slices::Slices;

pub fn share(document: &Document) -> impl AsyncFnOnce(&Slices) -> Result<SharedLink> + use<> {
    let saved = Saved { history: document.history().clone(), snapshots: document.snapshots().cloned().collect() };
    let present = document.moment();
    async move |slices| write_shared_link(&saved, present, slices).await
}
