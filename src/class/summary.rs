//! Holding a class's hand-ins against its task and against one another.
//!
//! A hand-in says which task it answers, and a pupil can make up a task with an easier puzzle. So a verdict is shown only
//! for the one task that the class is known to be for.

use crate::message::Message;
use crate::scan::excerpt;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    /// There is nothing to judge, as in a drawing or an experiment.
    #[default]
    Received,
    Solved,
    Unsolved,
    Right,
    Wrong,
    /// A printout that cannot be read, or that did not come with its marks; or a board without the task's program.
    Unjudged,
    /// A program that the teacher has not run yet.
    NotRun,
    Cut,
    Unreadable,
    NoLink,
    /// These take the place of a verdict that would mislead.
    OtherTask,
    ChangedPuzzle,
    ChangedRule,
    Unconfirmed,
}

impl Standing {
    fn is_broken(self) -> bool {
        matches!(self, Self::Cut | Self::Unreadable | Self::NoLink)
    }
}

/// What one work says of itself, and what judging it alone has found.
#[derive(Clone, Debug, Default, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WorkFacts {
    pub name: String,
    pub answers: Vec<String>,
    /// The key of its assignment. A puzzle that came without one is its own task. Any other work has an empty key.
    pub task: String,
    /// The same for people to compare.
    pub code: String,
    /// The fingerprints of the task's puzzle and of the work's, or empty texts.
    pub task_puzzle: String,
    pub puzzle: String,
    /// The task's rule, and the one that a printout or a program was held against, or empty texts.
    pub task_rule: String,
    pub rule: String,
    /// The step of the path that the task asks for, and the one that a program is judged as.
    pub task_goal: u8,
    pub goal: Option<u8>,
    pub standing: Standing,
    /// The names of a printout's or a program's slips. A program without one has its fault here, in a few words.
    pub slips: Vec<String>,
    /// The same for the same changes to a puzzle. It is empty if nothing was changed.
    pub attempt: String,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Class {
    pub works: Vec<WorkFacts>,
    /// The key of the task that the teacher has chosen, if any.
    pub chosen: String,
    /// The keys of the tasks that were set in this browser, and the codes of the puzzles that were made in it.
    pub own: Vec<String>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ClassSummary {
    /// The most common first.
    pub tasks: Vec<TaskTally>,
    /// The place in that list of the class's task. Without one, the teacher must choose.
    pub task: Option<usize>,
    /// Whether that task was taken only because most hand-ins answer it.
    pub is_assumed: bool,
    /// In the order of the works.
    pub marks: Vec<Mark>,
    pub in_common: Vec<Message>,
}

#[derive(Serialize, Tsify)]
pub struct TaskTally {
    /// The place of the first work that answers it, and how many do.
    pub first: usize,
    pub count: usize,
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Mark {
    pub standing: Standing,
    /// 1 for the first hand-in of a name, 2 for the second, and so on.
    pub turn: usize,
}

/// Capitals, blanks and a last full stop make no other name or answer.
fn plain(text: &str) -> String {
    text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ").trim_end_matches(['.', '!', '。']).into()
}

/// Equal texts counted, the most common first. Empty ones are left out.
fn tally(texts: Vec<String>) -> Vec<TaskTally> {
    let mut tallies: Vec<TaskTally> = Vec::new();
    for (first, text) in texts.iter().enumerate() {
        if !text.is_empty() && !texts[..first].contains(text) {
            let count = texts.iter().filter(|other| *other == text).count();
            tallies.insert(tallies.partition_point(|other| other.count >= count), TaskTally { first, count });
        }
    }
    tallies
}

impl Class {
    pub fn summary(&self) -> ClassSummary {
        let tasks = tally(self.works.iter().map(|work| work.task.clone()).collect());
        let known = self.known_task(&tasks);
        let task = known.or_else(|| self.assumed_task(&tasks));
        let example = task.map(|place| &self.works[tasks[place].first]);
        let names: Vec<String> = self.works.iter().map(|work| plain(&work.name)).collect();
        let mut marks = Vec::new();
        for (place, work) in self.works.iter().enumerate() {
            let earlier = names[..place].iter().filter(|name| !name.is_empty() && **name == names[place]);
            marks.push(Mark { standing: standing_of(work, example), turn: 1 + earlier.count() });
        }
        let in_common = self.in_common(&marks);
        ClassSummary { tasks, task, is_assumed: task != known, marks, in_common }
    }

    fn known_task(&self, tasks: &[TaskTally]) -> Option<usize> {
        let examples = || tasks.iter().map(|task| &self.works[task.first]);
        let is_own = |work: &WorkFacts| self.own.contains(&work.task) || self.own.contains(&work.code);
        examples().position(|work| work.task == self.chosen).or_else(|| examples().position(is_own))
    }

    /// The clearly most common one. In a browser that has set other tasks, one hand-in is too little to go by.
    fn assumed_task(&self, tasks: &[TaskTally]) -> Option<usize> {
        let rival = tasks.get(1).map_or(usize::from(!self.own.is_empty()), |second| second.count);
        (tasks.first()?.count > rival).then_some(0)
    }

    /// A pupil who has handed in twice counts once, with the last hand-in that can be read and is for this task.
    fn latest_on_task(&self, marks: &[Mark]) -> Vec<(&WorkFacts, Standing)> {
        let mut latest = Vec::new();
        let mut names = Vec::new();
        for (work, mark) in self.works.iter().zip(marks).rev() {
            let name = plain(&work.name);
            let is_superseded = !name.is_empty() && names.contains(&name);
            if !is_superseded && !mark.standing.is_broken() && mark.standing != Standing::OtherTask {
                latest.insert(0, (work, mark.standing));
                names.push(name);
            }
        }
        latest
    }

    fn in_common(&self, marks: &[Mark]) -> Vec<Message> {
        let counted = self.latest_on_task(marks);
        let with = |wanted: &[Standing]| -> Vec<&WorkFacts> {
            counted.iter().filter(|(_, standing)| wanted.contains(standing)).map(|it| it.0).collect()
        };
        let mut sentences = Vec::new();
        let attempts = with(&[Standing::Solved, Standing::Unsolved, Standing::ChangedPuzzle]).len();
        let solutions = with(&[Standing::Solved]);
        if attempts > 0 {
            sentences.push(message!("Solved: {0} of {1}.", solutions.len(), attempts));
        }
        let ways = tally(solutions.iter().map(|work| work.attempt.clone()).collect());
        if let Some(way) = ways.first().filter(|way| way.count > 1) {
            sentences.push(message!("{0} found the same solution.", way.count));
        }

        let judged = with(&[Standing::Right, Standing::Wrong]).len();
        if judged > 0 {
            sentences.push(message!("Right: {0} of {1}.", with(&[Standing::Right]).len(), judged));
        }
        let slips: Vec<String> = with(&[Standing::Wrong]).into_iter().flat_map(|work| work.slips.clone()).collect();
        let shared_slips = tally(slips.clone()).into_iter().filter(|slip| slip.count > 1);
        sentences.extend(shared_slips.map(|slip| slip_in_words(&slips[slip.first], slip.count)));

        let answers: Vec<&[String]> = counted.iter().map(|(work, _)| &work.answers[..]).collect();
        for question in 0..answers.iter().map(|given| given.len()).max().unwrap_or(0) {
            let given: Vec<&str> = answers.iter().map(|given| given.get(question).map_or("", String::as_str)).collect();
            if let Some(same) = tally(given.iter().map(|it| plain(it)).collect()).first().filter(|it| it.count > 1) {
                let answer = excerpt(&given[same.first].replace(['\n', '\r'], " "));
                sentences.push(message!("{0} answered question {1} with “{2}”.", same.count, question + 1, answer));
            }
        }
        sentences
    }
}

/// `task` is any work that answers the class's task.
fn standing_of(work: &WorkFacts, task: Option<&WorkFacts>) -> Standing {
    if work.standing.is_broken() {
        return work.standing;
    }
    let Some(task) = task else {
        return if work.task.is_empty() { work.standing } else { Standing::Unconfirmed };
    };
    // A plain link to a solution names no assignment, and answers any task with its puzzle.
    let names_assignment = !work.task.is_empty() && work.task != work.puzzle;
    if names_assignment && work.task != task.task {
        Standing::OtherTask
    } else if task.task_puzzle.is_empty() && !work.puzzle.is_empty() {
        // The pupil has made this puzzle, so solving it proves nothing.
        Standing::Received
    } else if work.puzzle != task.task_puzzle {
        if names_assignment { Standing::ChangedPuzzle } else { Standing::OtherTask }
    } else if !work.rule.is_empty() && work.rule != task.task_rule {
        Standing::ChangedRule
    } else if work.goal.is_some_and(|goal| goal != task.task_goal) {
        // A plain link may be to an easier step, and a .py file tells no step at all.
        Standing::OtherTask
    } else {
        work.standing
    }
}

/// For two or more.
fn slip_in_words(name: &str, count: usize) -> Message {
    match name {
        "in-place" => message!("{0} update in place.", count),
        "counts-itself" => message!("{0} count the cell itself.", count),
        "missing-neighbours" => message!("{0} miss some neighbours.", count),
        "never-changes" => message!("{0} never replace the old board.", count),
        "other-rule" => message!("{0} follow another rule.", count),
        "negative-index" => message!("{0} read through an index of -1.", count),
        "rows-run-on" => message!("{0} run on into the next row.", count),
        "clamped" => message!("{0} count edge cells again.", count),
        "transposed" => message!("{0} swap rows and columns.", count),
        "missed-edge" => message!("{0} miss an edge.", count),
        fault => message!("{0} have the same fault: {1}.", count, fault),
    }
}
