use super::settings;
use crate::clock::Deadline;
use crate::engine::{Algorithm, Options, Outcome, Universe};
use crate::pattern::Pattern;
use crate::tests::cells::cells_of;
use crate::world::{self, Classic, Opened};
use num_bigint::BigUint;

fn start(name: &str, seed: u64, text: &str) -> Pattern {
    match world::open(name, seed, &settings(text)).unwrap() {
        Opened::Classic { pattern, .. } => pattern,
        Opened::World(_) => panic!("{name} is a world"),
    }
}

fn after(classic: Classic, pattern: &Pattern, generations: u32, algorithm: Algorithm) -> Pattern {
    let settings = Options { algorithm, ..Options::default() };
    let mut universe = Universe::new(&classic.rule(), pattern.clone(), BigUint::ZERO, settings);
    assert!(universe.advance_to(&generations.into(), &Deadline::never()) == Outcome::Done);
    universe.pattern()
}

const ALGORITHMS: [Algorithm; 3] = [Algorithm::Automatic, Algorithm::Tiles, Algorithm::HashLife];

#[test]
fn classroom_gives_the_lessons_populations() {
    let typed = Classic::Classroom.read_pairs("23 24, 23 25, 24 23, 24 24, 25 24\n0 0\n1 1");
    assert_eq!(typed.outcome, Ok(true));
    for algorithm in ALGORITHMS {
        let population = |generations| cells_of(&after(Classic::Classroom, &typed.cells, generations, algorithm)).len();
        assert_eq!([0, 10, 100, 200, 500].map(population), [5, 11, 74, 85, 29]);
    }
}

#[test]
fn classroom_starts_empty_or_with_100_to_599_draws() {
    assert!(start("classroom", 1, "").is_empty());
    let counts: Vec<_> = (0..300).map(|seed| cells_of(&start("classroom", seed, "start=random")).len()).collect();
    // Repeats leave about 98 cells of 100 draws, and 526 of 599.
    assert!((90..115).contains(counts.iter().min().unwrap()) && (505..550).contains(counts.iter().max().unwrap()));
}

#[test]
fn a_wrong_pair_is_named_and_the_pairs_before_it_stay() {
    for (text, named, rest) in [
        (
            "1 1\n47 48\n48 1\n2 2",
            "“48 1” is off the board. Give a row from 1 to 47 and a column from 1 to 48.",
            "48 1\n2 2",
        ),
        ("1 1 47 48 3 49", "“3 49” is off the board", "3 49"),
        ("1 1 47 48 0 5", "“0 5” is off the board", "0 5"),
        ("(1,1) (47,48) 3 x", "“3 x” is not a row and a column", "3 x"),
        ("1 1\r\n47 48\r\n5\r\n6 7", "“5” is not a row and a column", "5\r\n6 7"),
        ("1 1 47 48 -2 3", "“-2 3” is not", "-2 3"),
    ] {
        let typed = Classic::Classroom.read_pairs(text);
        assert!(typed.outcome.unwrap_err().to_string().starts_with(named), "{text}");
        assert_eq!(typed.rest, rest);
        assert_eq!(cells_of(&typed.cells).into_keys().collect::<Vec<_>>(), [(-24, -23), (23, 23)]);
    }
}

#[test]
fn a_full_console_gives_the_lessons_populations_and_period() {
    let full = start("console", 0, "start=full");
    for algorithm in ALGORITHMS {
        let cells = |generations| cells_of(&after(Classic::Console, &full, generations, algorithm));
        assert_eq!([0, 1, 2, 3, 10].map(|generations| cells(generations).len()), [1250, 146, 280, 272, 614]);
        assert_eq!((40..=45).filter(|&later| cells(later) == cells(39)).collect::<Vec<_>>(), [45]);
        assert_ne!(cells(38), cells(44));
    }
}

#[test]
fn a_random_console_is_half_alive_and_keeps_its_ring() {
    let pattern = start("console", 5, "");
    assert!((560..690).contains(&cells_of(&pattern).len()));
    let later = after(Classic::Console, &pattern, 77, Algorithm::Automatic);
    let [first, later] = [&pattern, &later].map(|pattern| Classic::Console.text(pattern));
    assert_eq!(first.lines().map(str::len).collect::<Vec<_>>(), [50; 25]);
    assert_eq!(first.matches('*').count(), cells_of(&pattern).len());
    for (row, (first, later)) in first.lines().zip(later.lines()).enumerate() {
        assert_eq!((&first[..1], &first[49..]), (&later[..1], &later[49..]));
        assert_eq!(first == later, row == 0 || row == 24);
    }
}
