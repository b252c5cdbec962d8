//! The readers under libFuzzer. They are private to the library, so their source is compiled in here.
#![no_main]
#![allow(dead_code, unused_imports, unused_macros)]

#[macro_use]
#[path = "../../src/message.rs"]
mod message;
#[path = "../../src/clock.rs"]
mod clock;
#[path = "../../src/format/mod.rs"]
mod format;
#[path = "../../src/pattern/mod.rs"]
mod pattern;
#[path = "../../src/rule/mod.rs"]
mod rule;
#[path = "../../src/scan.rs"]
mod scan;
#[path = "../../src/save/mod.rs"]
mod save;
#[path = "../../src/slices.rs"]
mod slices;

use format::{Format, Options, PatternFile};
use save::{Content, Opened, Saved};
use slices::at_once;
use message::Error;
use rule::{Rule, RuleBook};
use std::sync::LazyLock;

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("rules") => rules,
    Ok("links") => links,
    _ => files,
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));

fn open(bytes: &[u8]) -> Option<PatternFile> {
    match at_once(async |slices| save::open(bytes.into(), &Options::default(), &RuleBook::default(), slices).await) {
        Ok(Opened::Saved(Saved { content: Content::Cells(document), .. }, _)) => Some(document),
        _ => None,
    }
}

/// Whatever is accepted must also survive being saved.
fn files(bytes: &[u8]) {
    let Some(document) = open(bytes).filter(|document| document.pattern.root().population() < 2000) else { return };
    let saved = Saved { content: Content::Cells(document.clone()), view: None }.to_bytes();
    assert_eq!(open(&saved).as_ref(), Some(&document));
    for text in [Format::Rle, Format::Macrocell].into_iter().filter_map(|format| at_once(async |slices| format::write(&document, format, slices).await).ok())
    {
        let again = open(text.as_bytes()).unwrap_or_else(|| panic!("unreadable: {text}"));
        assert_eq!((&again.pattern, &again.generation), (&document.pattern, &document.generation));
        assert_eq!(again.rule.to_string(), document.rule.to_string());
    }
}

fn rules(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Ok(rule) = Rule::parse(&text, &RuleBook::default()) {
        assert_eq!(Rule::parse(&rule.to_string(), &RuleBook::default()), Ok(rule));
    }
    if let Ok(tree) = rule::read_file(&text) {
        assert_eq!(rule::read_file(tree.source.as_deref().unwrap()), Ok(tree));
    }
}

/// Random bytes never pass a checksum, so they are also tried as what is behind it.
fn links(bytes: &[u8]) {
    let _ = save::read_link(&String::from_utf8_lossy(bytes), &RuleBook::default());
    files(&[b"\x89VIV\x01", &at_once(async |slices| format::deflate(bytes, slices).await)[..]].concat());
}
