//! Lasting copies of the names in inventions.
//!
//! A world's declarations and the crate's `Status` give names as `&'static str`. Each distinct name is therefore kept
//! for good, which costs a few bytes for each that is ever opened.

use std::cell::RefCell;

/// The key and the label of each option of a parameter.
type Options = &'static [(&'static str, &'static str)];

thread_local! {
    /// In order.
    static NAMES: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    static OPTIONS: RefCell<Vec<Options>> = const { RefCell::new(Vec::new()) };
}

pub fn lasting(name: &str) -> &'static str {
    NAMES.with_borrow_mut(|names| {
        let place = names.partition_point(|&known| known < name);
        if names.get(place) != Some(&name) {
            names.insert(place, name.to_owned().leak());
        }
        names[place]
    })
}

pub fn lasting_options(options: Vec<(&'static str, &'static str)>) -> Options {
    OPTIONS.with_borrow_mut(|known| {
        if let Some(&same) = known.iter().find(|&&it| *it == options) {
            return same;
        }
        let options: Options = options.leak();
        known.push(options);
        options
    })
}
