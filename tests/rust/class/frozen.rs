//! Samples of a task's link, of a save with a task, and of hand-ins. They must stay readable, and must never be made again.

use super::*;

const KEY: &str = "RWY21CEYGH4933VUUC";

/// Teachers' browsers and classes know a task by its key, so that must never change.
#[test]
fn a_task_keeps_its_questions_and_its_key() {
    let link = examined(include_bytes!("../../frozen/task-link-3.txt"));
    let save = examined(include_bytes!("../../frozen/task-save-3.vivarium"));
    assert_eq!([link.facts.standing, save.facts.standing], [Standing::Unsolved, Standing::Solved]);
    for assignment in [link.assignment.unwrap(), save.assignment.unwrap()] {
        let questions: Vec<_> = assignment.questions.iter().map(|it| (it.text.as_str(), it.kind)).collect();
        let expected = [
            ("What do you expect?", QuestionKind::Prediction),
            ("Vì sao?", QuestionKind::Plain),
            ("結論", QuestionKind::Conclusion),
        ];
        assert_eq!(
            (assignment.title.as_str(), assignment.key.as_str(), &questions[..]),
            ("Still life", KEY, &expected[..])
        );
    }
}

/// A verdict for the three puzzles also shows that their fingerprints are still worked out in the same way.
#[test]
fn hand_ins_of_the_first_version_are_judged() {
    let links = include_str!("../../frozen/hand-in-1.txt").lines().map(|line| &line[line.find('#').unwrap()..]);
    let facts: Vec<_> = links.map(|link| examined(link).facts).collect();
    let found: Vec<_> = facts.iter().map(|facts| (facts.name.as_str(), facts.standing)).collect();
    assert_eq!(
        found,
        [("Zoë", Standing::Solved), ("陳", Standing::Wrong), ("An", Standing::Solved), ("An", Standing::Solved)]
    );
    assert_eq!(facts[0].answers, ["A block.", "", "Two\nlines"]);
    assert_eq!(facts[1].slips, ["in-place"]);
}
