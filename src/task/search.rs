//! Some soups of a search.

use crate::engine::Options;
use crate::message::Result;
use crate::rule::Rule;
use crate::search::{Finds, Searcher, Soups};
use crate::slices::Slices;
use serde::Deserialize;
use std::cell::Cell;
use tsify::Tsify;

/// The same everywhere, so that no find depends on the memory. A soup's effort is bounded well within it.
const MEBIBYTES: u32 = 64;

#[derive(Deserialize, Tsify)]
pub struct Search {
    pub rule: String,
    pub soups: Soups,
    pub from: u64,
    pub count: u32,
}

thread_local! {
    /// A search comes in many batches, and what one has learnt of the common objects serves the next.
    static LAST: Cell<Option<Searcher>> = const { Cell::new(None) };
}

pub async fn search(rule: Rule, request: Search, slices: &Slices) -> Result<Finds> {
    let Search { soups, from, count, .. } = request;
    let last = LAST.take().filter(|searcher| searcher.is_for(&rule));
    let mut searcher = last.map_or_else(|| Searcher::new(&rule, Options::within(MEBIBYTES)), Ok)?;
    let finds = searcher.search(&soups, from..from.saturating_add(count.into()), slices).await;
    LAST.set(Some(searcher));
    finds
}
