//! Damaged and malicious input gives a result or an error, and never a panic or a hang.

use super::round_trip::{FORMATS, documents};
use super::*;
use crate::board::Command;
use crate::tests::cells::seeded;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use proptest::prelude::*;
use proptest::sample::Index;

type Damage = Vec<(Index, u8, u8)>;

fn damage() -> impl Strategy<Value = Damage> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(b"0199$!#@bo.*,:=- \n\"[".to_vec())];
    prop::collection::vec((any::<Index>(), 0..5u8, byte), 1..5)
}

fn damaged(mut bytes: Vec<u8>, damage: &Damage) -> Vec<u8> {
    for (place, kind, byte) in damage {
        let at = place.index(bytes.len() + 1);
        match kind {
            0 => bytes.truncate(at),
            1 => bytes.insert(at, *byte),
            2 => drop(bytes.splice(at..at, [*byte; 25])),
            _ if at == bytes.len() => {}
            3 => bytes[at] = *byte,
            _ => drop(bytes.remove(at)),
        }
    }
    bytes
}

/// What is accepted must be a pattern that its rule can run.
fn assert_sound(bytes: &[u8]) {
    match reopened(bytes) {
        Ok(PatternFile { pattern, rule, .. }) => {
            assert!(u16::from(pattern.max_state()) < rule.states());
            assert_eq!(rule.grid.clip(&pattern), pattern);
        }
        Err(error) => assert!((10..2000).contains(&error.to_string().len()), "{error}"),
    }
}

fn samples() -> Vec<Vec<u8>> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases")).unwrap();
    let mut paths: Vec<_> =
        folder.map(|entry| entry.unwrap().path()).filter(|path| !path.ends_with("expected.json")).collect();
    paths.sort();
    paths.iter().map(|path| std::fs::read(path).unwrap()).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn damaged_samples_are_read_or_refused(damage in damage()) {
        samples().into_iter().for_each(|sample| assert_sound(&damaged(sample, &damage)));
    }

    #[test]
    fn damaged_exports_links_and_saves_are_read_or_refused(document in documents(), damages in prop::collection::vec(damage(), 5)) {
        let mut board = board_with(&document);
        board.act(Command::Stroke { from: [0, 0], to: [2, 0], state: 1, continues: false });
        let link = share(&mut board).fragment;
        let stream = base64::Engine::decode(&URL_SAFE_NO_PAD, &link[3..]).unwrap();
        let texts: Vec<_> = FORMATS.iter().filter_map(|&format| write(&document, format).ok()).chain([link]).collect();
        for damage in &damages {
            texts.iter().for_each(|text| assert_sound(&damaged(text.clone().into_bytes(), damage)));
            // Damage under the checksum reaches the reader behind it.
            let inner = damaged(inflate(&stream, usize::MAX).unwrap(), damage);
            assert_sound(format!("v2.{}", base64::Engine::encode(&URL_SAFE_NO_PAD, deflate(&inner))).as_bytes());
            assert_sound(&damaged(packed(&mut board), damage));
        }
    }
}

#[test]
fn whatever_is_past_a_limit_is_refused_by_its_name() {
    assert_refused("2000000000o!", "memory limit");
    assert_refused(vec![b'o'; (64 << 20) + 1], "64 MiB");
    assert_refused(gzip(&[b' '; 1 << 20]).repeat(257), "256 MiB");
    assert_refused(format!("xp2_{}", "1".repeat(1 << 20)), "1 MiB");
    let nodes: String = (4..20_000).map(|level| format!("{level} {0} 0 0 {0}\n", level - 3)).collect();
    assert_refused(format!("[M2]\n*$\n{nodes}"), "2^1000");
    assert_refused(format!("#CXRLE Pos=1{},0\no!", "0".repeat(310)), "2^1000");
    assert_refused(format!("#CXRLE Gen=1{}\no!", "0".repeat(310)), "2^1000");
}

#[test]
fn counts_past_32_bits_keep_cells_apart() {
    let cells = cells_of(&open("o4294967295bo4294967296$o!").0.pattern);
    assert_eq!(cells.into_keys().collect::<Vec<_>>(), [(0, 0), (0, 1 << 32), (1 << 32, 0)]);
}

#[test]
fn a_short_file_cannot_ask_for_endless_work_or_memory() {
    // Each cell needs dozens of branches of its own.
    assert_refused(format!("x=0,y=0\n{}!", "o9999999999999b".repeat(200_000)), "memory limit");
    // The same row is painted again and again.
    assert_refused(format!("#Life 1.05\n{}", "#P 0 0\n1000000O\n".repeat(3000)), "memory limit");
}

#[test]
fn inflating_stops_at_its_limit_and_names_what_is_wrong() {
    let bytes = b"0123456789".repeat(30_000);
    let packed = deflate(&bytes);
    let whole = inflate(&packed, bytes.len()).unwrap();
    assert!(whole == bytes && whole.capacity() == bytes.len());
    assert_eq!(inflate(&packed, bytes.len() - 1), Err(InflateError::TooLarge));
    for length in [0, 1, 2, packed.len() / 2, packed.len() - 1] {
        assert_eq!(inflate(&packed[..length], usize::MAX), Err(InflateError::CutOff), "{length}");
    }
    let mut flipped = packed;
    *flipped.last_mut().unwrap() ^= 1;
    assert_eq!(inflate(&flipped, usize::MAX), Err(InflateError::Damaged));
}
