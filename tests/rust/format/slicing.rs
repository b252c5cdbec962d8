//! Slow work rests often, tells rising progress, and gives the same as it does in one go.

use super::large::scattered;
use super::round_trip::FORMATS;
use super::*;
use crate::clock::Deadline;
use crate::format::{Loaded, pack_cells, pack_cells_tightly, unpack_cells};
use crate::rule::Rule;
use crate::slices::{Slices, Task};

/// Runs the work once without a break, and once stopped at every chance, of which it must give at least so many.
#[track_caller]
fn in_slices<T: PartialEq + 'static>(least_rests: usize, work: impl AsyncFn(&Slices) -> T + 'static) -> T {
    let expected = at_once(async |slices| work(slices).await);
    let mut task = Task::new(async move |slices| work(slices).await);
    let mut progress = Vec::new();
    let result = loop {
        match task.resume(Deadline::after_checks(0)) {
            Some(result) => break result,
            None => progress.push(task.progress().unwrap_or(0.0)),
        }
    };
    assert!(progress.len() >= least_rests, "{} rests", progress.len());
    assert!(progress.is_sorted() && (0.5..1.0001).contains(progress.last().unwrap()), "{progress:?}");
    assert!(result == expected);
    result
}

#[track_caller]
fn read_in_slices(least_rests: usize, bytes: impl Into<Vec<u8>>) -> PatternFile {
    let bytes = bytes.into();
    in_slices(least_rests, async move |slices| {
        match format::read(bytes.clone(), &Options::default(), &RuleBook::default(), slices).await.unwrap() {
            Loaded::Pattern(file, _, _) => file,
            _ => panic!("not a pattern"),
        }
    })
}

#[test]
fn every_format_is_written_and_read_in_slices() {
    let soup = scattered(1, 8000, [3000, 2000], u32::MAX).translated(&(-7).into(), &3.into()).unwrap();
    let file = PatternFile::new(soup, Rule::life());
    for format in FORMATS {
        let own = file.clone();
        let text = in_slices(20, async move |slices| format::write(&own, format, slices).await.unwrap());
        let least_rests = text.len() >> 16;
        assert_eq!(read_in_slices(2 * least_rests, gzip(text.as_bytes())), file);
        assert_eq!(read_in_slices(least_rests, text), file);
    }
}

#[test]
fn cells_are_packed_and_deflated_in_slices() {
    for (count, mask) in [(6000, 0), (20_000, u32::MAX)] {
        let pattern = scattered(1, count, [100_000; 2], mask);
        let (first, second) = (pattern.clone(), pattern.clone());
        let quick = in_slices(20, async move |slices| pack_cells(&first, slices).await);
        let tight = in_slices(20, async move |slices| pack_cells_tightly(&second, slices).await);
        for packed in [quick, tight] {
            let deflated = in_slices(2, async move |slices| format::deflate(&packed, slices).await);
            let packed = in_slices(2, async move |slices| format::inflate(&deflated, 1 << 24, slices).await.unwrap());
            assert_eq!(in_slices(3, async move |slices| unpack_cells(&packed, slices).await.unwrap()), pattern);
        }
    }
}

#[test]
fn one_long_line_is_read_in_slices() {
    let row = open(format!("x=0,y=0\n{}!", "ob".repeat(500_000))).0.pattern;
    for (heading, cells) in [("!\n", "O."), ("!\n", "■□"), ("#MCell 4.20\n#L ", "A."), ("x=0,y=0,rule=Life ", "ob")]
    {
        assert_eq!(read_in_slices(23, format!("{heading}{}\n", cells.repeat(500_000))).pattern, row);
    }
}

#[test]
fn a_few_bytes_of_long_runs_are_read_in_slices() {
    for (heading, row) in [("x=0,y=0\n", "640000o$"), ("!\n", "640000O\n"), ("#MCell 4.20\n#L ", "640000A$")] {
        // Twenty thousand leaves take ten rests to finish, and the runs take the others.
        let file = read_in_slices(18, format!("{heading}{}", row.repeat(32)));
        assert_eq!(file.pattern.population(), (32 * 640_000u32).into());
    }
}

#[test]
fn a_gzip_file_that_inflates_to_little_is_read_in_slices() {
    let bytes = [gzip(b"").repeat(20_000), gzip(b"3o!")].concat();
    assert_eq!(drawn(&read_in_slices(20, bytes)), "OOO");
}

#[test]
fn a_gzip_stream_of_empty_blocks_is_read_in_slices() {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut encoder, b"3o!").unwrap();
    let packed = encoder.finish().unwrap();
    let (header, rest) = packed.split_at(10);
    let empty_blocks = [0, 0, 0, 0xff, 0xff].repeat(100_000);
    assert_eq!(drawn(&read_in_slices(100, [header, &empty_blocks, rest].concat())), "OOO");
}
