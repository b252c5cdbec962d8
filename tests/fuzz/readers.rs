//! The readers under libFuzzer, through the calls of `tests/rust/calls.rs`.
#![no_main]

use flate2::{Compression, write::ZlibEncoder};
use std::io::Write;
use std::sync::LazyLock;
use vivarium::{Board, Status};

static READER: LazyLock<fn(&[u8])> = LazyLock::new(|| match std::env::var("READER").as_deref() {
    Ok("rules") => rules,
    Ok("links") => links,
    Ok("inventions") => inventions,
    _ => files,
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| READER(bytes));

fn open(bytes: &[u8], rule: Option<&str>) -> Option<(Board, Status)> {
    let mut board = Board::new();
    let status = board.load(bytes, rule).ok()?;
    Some((board, Status { warnings: Vec::new(), ..status }))
}

/// Whatever is accepted must also survive being shared and exported, and a world must be able to go on.
fn files(bytes: &[u8]) {
    let Some((mut board, status)) = open(bytes, None).filter(|(_, status)| status.population.len() < 5) else { return };
    let is_world = !status.measures.is_empty();
    let is_classic = ["classroom", "console"].contains(&status.rule.as_str());
    let exports = ["rle", "macrocell"].map(|format| board.export(format).ok().filter(|_| !is_world && !is_classic));
    for text in exports.into_iter().flatten().chain(board.link("").ok()) {
        let (_, again) = open(text.as_bytes(), None).unwrap_or_else(|| panic!("unreadable: {text}"));
        assert_eq!(again, status);
    }
    if is_world {
        board.step(1).unwrap();
    }
}

/// Whatever is accepted must be written as a text that reads back the same, and must run.
fn inventions(bytes: &[u8]) {
    // A large world would only slow the search.
    let Some((mut board, _)) = open(&[b"world Fuzzed\nsize 9 by 8", bytes].concat(), None) else { return };
    let Ok(text) = board.export("world") else { return };
    let (mut copy, _) = open(text.as_bytes(), None).unwrap_or_else(|| panic!("unreadable: {text}"));
    assert_eq!(copy.export("world").unwrap(), text);
    assert_eq!(copy.step(3).unwrap(), board.step(3).unwrap());
}

fn rules(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    if let Some((_, status)) = open(b"x = 0, y = 0\n!", Some(&text)) {
        assert_eq!(open(b"x = 0, y = 0\n!", Some(&status.rule)).unwrap().1, status);
    }
    files(&[b"x = 1, y = 1, rule = T\no!\n", bytes].concat());
}

/// Random bytes never pass a checksum, so they are also tried as what is behind it, in each version of a save.
fn links(bytes: &[u8]) {
    files(&[b"#", bytes].concat());
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::none());
    encoder.write_all(bytes).unwrap();
    let stream = encoder.finish().unwrap();
    files(&[b"\x89VIV\x01", &stream[..]].concat());
    let length = [stream.len() as u8 | 0x80, (stream.len() >> 7) as u8 | 0x80, (stream.len() >> 14) as u8];
    files(&[b"\x89VIV\x02", &length[..], &stream].concat());
}
