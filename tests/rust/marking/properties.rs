//! Random programs print random runs in random styles. No right one is accused, no wrong frame is passed, and no slip
//! is misnamed. A refusal is allowed, but must be rare.

use super::pupil::{BORDERS, BUGS, Border, Bug, Grid, Pupil, inside, placed, soup};
use super::style::Style;
use super::{report, words};
use crate::marking::{Grade, PrintoutReport};
use crate::tests::cells::seeds;
use crate::world::Chance;

const SMALL_PATTERNS: [&str; 4] = [".#. ..# ###", "###", ".## ##. .#.", ".### ###."];

/// Fails if any verdict is false, or if more than one case in twenty is refused.
#[derive(Default)]
struct Tally {
    cases: usize,
    refusals: Vec<String>,
    failures: Vec<String>,
}

impl Tally {
    fn check(&mut self, text: &str, about: &dyn std::fmt::Debug, is_true: impl FnOnce(&PrintoutReport) -> bool) {
        let report = report(text);
        let story = format!("{about:?}\n{}\n{text}", words(&report));
        self.cases += 1;
        if report.verdict == Grade::Unreadable {
            self.refusals.push(story);
        } else if !is_true(&report) {
            self.failures.push(story);
        }
    }

    fn finish(self) {
        println!("Of {}, {} were refused and {} misjudged.", self.cases, self.refusals.len(), self.failures.len());
        assert!(self.failures.is_empty(), "{}", self.failures[0]);
        assert!(self.refusals.len() * 20 <= self.cases, "{}", self.refusals[0]);
    }
}

fn random_soup(chance: &mut Chance, is_square: bool) -> Grid {
    let rows = 7 + chance.below(8);
    let columns = if is_square { rows } else { 7 + chance.below(14) };
    let percent = 25 + chance.below(30);
    soup(chance, rows, columns, percent)
}

fn random_start(chance: &mut Chance, is_square: bool) -> Grid {
    let soup = random_soup(chance, is_square);
    match SMALL_PATTERNS.get(chance.below(3 * SMALL_PATTERNS.len())) {
        Some(picture) => placed(picture, 1 + chance.below(3), 1 + chance.below(2), soup.len(), soup[0].len()),
        None => soup,
    }
}

/// The first generation that is wrong under every kind of edge, if there is one.
fn first_wrong(grids: &[Grid]) -> Option<usize> {
    let under = |border| (1..grids.len()).find(|&at| Pupil::right(border).step(&grids[at - 1]) != grids[at]);
    BORDERS.map(under).into_iter().collect::<Option<Vec<_>>>()?.into_iter().max()
}

/// Whether the grids are what an endless plane shows through a window.
fn is_window(grids: &[Grid]) -> bool {
    let room = grids.len();
    let mut plane = vec![vec![0; grids[0][0].len() + 2 * room]; grids[0].len() + 2 * room];
    for (row, cells) in grids[0].iter().enumerate() {
        plane[row + room][room..room + cells.len()].copy_from_slice(cells);
    }
    inside(&Pupil::right(Border::Dead).run(&plane, grids.len() - 1), room) == grids
}

#[test]
fn no_right_program_is_accused() {
    let mut tally = Tally::default();
    for seed in seeds(300) {
        let chance = &mut Chance::new(seed);
        let style = Style::random(chance);
        let pupil = Pupil::right(BORDERS[chance.below(3)]);
        let mut grids = pupil.run(&random_start(chance, false), 4 + chance.below(8));
        let oddity = chance.below(12);
        match oddity {
            0 if pupil.border == Border::Fixed && grids[0].concat().iter().sum::<u8>() > 8 => grids = inside(&grids, 1),
            1 if !style.heading.contains("{}") => grids.insert(2, grids[2].clone()),
            2 => grids.insert(0, vec![vec![0; grids[0][0].len()]; grids[0].len()]),
            _ => {}
        }
        let mut text = style.print_every(&grids, if oddity == 3 && style.heading.contains("{}") { 2 } else { 1 });
        if oddity == 4 {
            text.truncate(text.floor_char_boundary(text.len() - chance.below(text.len() / grids.len())));
        }
        tally.check(&text, &(seed, &pupil, oddity, &style), |report| report.verdict == Grade::Right);
    }
    tally.finish();
}

#[test]
fn no_wrong_cell_is_passed() {
    let mut tally = Tally::default();
    for seed in seeds(200) {
        let chance = &mut Chance::new(seed);
        let style = Style::random(chance);
        let pupil = Pupil::right(BORDERS[chance.below(3)]);
        let mut grids = pupil.run(&random_soup(chance, false), 1 + chance.below(6));
        let mut wrong = grids.pop().unwrap();
        let row = chance.below(wrong.len());
        let column = chance.below(wrong[0].len());
        wrong[row][column] ^= 1;
        let generation = grids.len();
        grids.extend(pupil.run(&wrong, chance.below(4)));
        if first_wrong(&grids) != Some(generation) || is_window(&grids) || grids[generation - 1] == wrong {
            continue;
        }
        tally.check(&style.print(&grids), &(seed, &pupil, generation, row, column, &style), |report| {
            report.generation == Some(style.number_of(generation) as u32) && report.cells.len() == 1
        });
    }
    tally.finish();
}

fn random_bugs(chance: &mut Chance, count: usize) -> Pupil {
    loop {
        let bugs: Vec<Bug> = (0..count).map(|_| BUGS[chance.below(BUGS.len())]).collect();
        let has = |name: &str| bugs.iter().any(|bug| bug.name() == name);
        let clash = count == 2
            && (bugs[0].name() == bugs[1].name()
                || bugs.iter().all(|bug| bug.reads_outside())
                || has("never-changes")
                || (has("transposed") && has("in-place"))
                || (has("counts-itself") && has("other-rule")));
        if !clash {
            let border =
                if bugs.iter().any(|bug| bug.reads_outside()) { Border::Dead } else { BORDERS[chance.below(3)] };
            return Pupil { border, bugs };
        }
    }
}

/// How many wrong programs there were, and for how many of them exactly their slips were named.
fn check_slips(count: usize, cases: u64, start: fn(&mut Chance, bool) -> Grid) -> (usize, usize) {
    let mut tally = Tally::default();
    let mut exact = 0;
    for seed in seeds(cases) {
        let chance = &mut Chance::new(seed);
        let style = Style::random(chance);
        let pupil = random_bugs(chance, count);
        let grids = pupil.run(&start(chance, pupil.bugs.contains(&Bug::Transposes)), 3 + chance.below(5));
        if first_wrong(&grids).is_none() || is_window(&grids) {
            continue;
        }
        tally.check(&style.print(&grids), &(seed, &pupil, &style), |report| {
            // Where no cell has three neighbours, these two are one rule, and counting itself is named in preference.
            let is_named =
                |bug: &Bug, name: &str| bug.name() == name || (*bug, name) == (Bug::SurvivesOn(1), "counts-itself");
            let are_true = report.slips.iter().all(|name| pupil.bugs.iter().any(|bug| is_named(bug, name)));
            exact += usize::from(are_true && report.slips.len() == count);
            report.verdict == Grade::Wrong && (are_true || words(report).contains("This printout cannot"))
        });
    }
    let cases = tally.cases;
    tally.finish();
    println!("{exact} of {cases} were named exactly.");
    (cases, exact)
}

#[test]
fn one_slip_is_named_and_never_misnamed() {
    let (cases, exact) = check_slips(1, 300, random_start);
    assert!(exact * 10 >= cases * 9);
}

#[test]
fn two_slips_are_named_and_never_misnamed() {
    let (cases, exact) = check_slips(2, 100, random_soup);
    assert!(exact * 4 >= cases * 3);
}

#[test]
fn boards_that_have_nothing_to_do_with_each_other_are_not_judged() {
    for seed in seeds(60) {
        let chance = &mut Chance::new(seed);
        let grids: Vec<_> = (0..2 + chance.below(4)).map(|_| soup(chance, 10, 12, 40)).collect();
        let text = Style::random(chance).print(&grids);
        assert_eq!(report(&text).verdict, Grade::Unreadable, "{seed}\n{text}");
    }
}

#[test]
fn a_mangled_printout_never_panics() {
    let pieces = [
        "\n",
        "\n\n",
        " ",
        "[",
        "]]",
        "[[",
        "\x1b[",
        "\x1b[9;9H",
        "é",
        "7",
        "Generation 4000000000\n",
        "\t",
        "#",
        "\r",
    ];
    for seed in seeds(200) {
        let chance = &mut Chance::new(seed);
        let grids = Pupil::right(Border::Wrap).run(&random_start(chance, false), 1 + chance.below(4));
        let mut text = Style::random(chance).print(&grids);
        for _ in 0..1 + chance.below(6) {
            let start = text.floor_char_boundary(chance.below(text.len() + 1));
            let end = text.floor_char_boundary(start + chance.below(3) * chance.below(40));
            text.replace_range(start..end, pieces[chance.below(pieces.len())]);
        }
        assert!(!words(&report(&text)).is_empty());
    }
}
