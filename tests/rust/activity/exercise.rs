//! The steps of the lesson's exercise, each against a change that does it and some that only come near.

use crate::activity::Activity;
use crate::activity::exercise::Exercise;
use crate::world::invention::Invention;

const LIFE: &str = include_str!("../../../src/world/invention/starters/life.world");
const FLOWER: &str = "kind flower #ff8fc7; start 5% flower";
const LAKE: &str = "land soil #000000; land lake #0000ff blocks";

/// The steps that Life has done, once these lines are added to it.
fn steps_done(lines: &str) -> Vec<usize> {
    let text = LIFE.replace("120 by 90", "60 by 45") + &lines.replace("; ", "\n");
    let invention = Invention::read(&text).unwrap();
    (0..8).filter(|&step| Exercise { step }.step_for(invention.clone()).unwrap().is_done).collect()
}

#[test]
fn each_step_is_done_by_its_change_and_by_nothing_less() {
    let birth = "ground becomes flower if exactly 2 neighbours are flower";
    let smoke = "amount smoke #888888";
    let cases: &[(&str, &[usize])] = &[
        ("", &[]),
        ("start 5 cell in the middle", &[0]),
        ("ground becomes cell if exactly 2 neighbours are cell", &[1]),
        ("ground becomes cell if at least 2 neighbours are cell unless at least 4 neighbours are cell", &[1]),
        ("ground becomes cell if at least 2 neighbours are cell", &[]),
        ("// off: ground becomes cell if exactly 2 neighbours are cell", &[]),
        (&format!("{FLOWER}; {birth}"), &[0, 2]),
        (&format!("kind flower #ff8fc7; {birth}"), &[]),
        (FLOWER, &[0]),
        (&format!("{LAKE}; start 10% lake in patches; cell dies unless within 3 of lake"), &[0, 3]),
        (&format!("{LAKE}; cell dies unless within 3 of lake"), &[]),
        (&format!("{FLOWER}; cell eats flower"), &[0, 4]),
        ("cell eats cell; kind fox #ff0000; fox eats cell", &[]),
        ("trait fertility 50% varies by 5%; cell breeds, with chance fertility", &[5]),
        ("trait fertility 50% varies by 0%; cell breeds, with chance fertility", &[]),
        ("trait speed 50% varies by 5%; cell moves, with chance speed", &[]),
        (&format!("{smoke}; cell leaves 1 smoke; cell dies if smoke is at least 5"), &[6]),
        (&format!("{smoke}; cell leaves 1 smoke"), &[]),
        (&format!("{smoke}; cell dies if smoke is at least 5"), &[]),
        (&format!("{FLOWER}; flower turns a neighbouring cell into flower"), &[0, 7]),
        (&format!("{FLOWER}; flower turns a neighbouring cell into ground"), &[0]),
    ];
    for (lines, done) in cases {
        assert_eq!(steps_done(lines), *done, "{lines}");
    }
}

#[test]
fn its_first_stored_form_opens_and_a_step_past_the_end_does_not() {
    let text = include_str!("../../frozen/exercise-1.json").trim_ascii();
    let activity = Activity::read(text).unwrap();
    assert!(matches!(activity, Some(Activity::Exercise(Exercise { step: 7 }))));
    assert_eq!(Activity::text_of(activity.as_ref()).unwrap(), text);
    assert!(Activity::read(&text.replace('7', "8")).is_err());
}
