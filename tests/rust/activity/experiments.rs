//! The plans of experiments, and what is said of their results.

use crate::Board;
use crate::activity::experiment::{Experiment, Filler, Findings, NewExperiment, Outcomes, PlanForm};
use crate::board::Command;
use crate::tests::board::life;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// Stands for a run that never reached zero.
const NEVER: f64 = f64::NAN;

fn read<Type: DeserializeOwned>(value: Value) -> Type {
    serde_json::from_value(value).unwrap()
}

/// Each row holds the outcomes of one value of “cover”, by seed. The values count from 1.
fn findings(summary: &str, rows: &[&[f64]]) -> Findings {
    let values = Vec::from_iter((1..=rows.len()).map(|value| value.to_string()));
    let plan = json!({ "vary": [{ "key": "cover", "values": values }], "seeds": rows[0].len(), "steps": 9 });
    let finished = Vec::from_iter(rows.concat().into_iter().enumerate());
    read::<Outcomes>(json!({ "plan": plan, "summary": summary, "finished": finished })).findings().unwrap()
}

fn said(summary: &str, rows: &[&[f64]]) -> String {
    let sentence = findings(summary, rows).conclusion.unwrap();
    let mut words = sentence.template.replace("{0}", "Ash");
    for (place, filler) in sentence.fillers.into_iter().enumerate() {
        let filling = match filler {
            Filler::Number(number) => number.to_string(),
            Filler::Settings(values) => format!("cover {}", values[0]),
            Filler::Value(value) => value,
        };
        words = words.replace(&format!("{{{}}}", place + 1), &filling);
    }
    words
}

#[test]
fn each_sentence_about_means_is_said_when_it_is_true() {
    let around = |mean: f64| [mean - 1.0, mean, mean + 1.0];
    assert_eq!(said("end", &[&[4.0; 3], &[4.0; 3]]), "Ash was 4 in every run.");
    assert_eq!(said("end", &[&around(5.0)]), "Ash averaged 5.");
    assert_eq!(
        said("mean", &[&[1.0, 3.0], &[90.0, 92.0]]),
        "Ash lay between 2 and 91, but there are too few seeds to tell an effect from chance."
    );
    // With a spread of 1 and three seeds, five standard errors are 4.08.
    assert_eq!(
        said("peak", &[&around(10.0), &around(14.0)]),
        "Ash shows no clear effect: the values differ no more than seeds do."
    );
    assert_eq!(
        said("peak", &[&around(15.0), &around(10.0)]),
        "Ash had its lowest mean, 10, with cover 2, and its highest, 15, with cover 1."
    );
    assert_eq!(
        said("end", &[&around(1.0), &around(2.0), &around(50.0), &around(51.0)]),
        "Ash changed most sharply between cover 2 and 3, where its mean went from 2 to 50."
    );
    assert_eq!(
        said("end", &[&around(10.0), &around(20.0), &around(30.0), &around(40.0)]),
        "Ash had its lowest mean, 10, with cover 1, and its highest, 40, with cover 4."
    );
}

#[test]
fn each_sentence_about_reaching_zero_names_the_threshold_that_there_is() {
    let none: &[f64] = &[NEVER; 3];
    let one: &[f64] = &[NEVER, 7.0, NEVER];
    let two: &[f64] = &[7.0, 8.0, NEVER];
    let all: &[f64] = &[7.0, 8.0, 9.0];
    for (rows, ending) in [
        ([none, none, two, all], "no run with cover 2 or less, and in every run with cover 4 or more."),
        ([all, all, one, none], "no run with cover 4 or more, and in every run with cover 2 or less."),
        ([none, one, two, two], "at most half of the runs with cover 2 or less, and in most with cover 3 or more."),
        ([all, one, one, one], "at most half of the runs with cover 2 or more, and in most with cover 1 or less."),
        ([none, none, none, one], "no run with cover 3 or less, and in some runs with cover 4 or more."),
        ([one, one, none, none], "no run with cover 3 or more, and in some runs with cover 2 or less."),
        ([none, all, all, none], "6 of these 12 runs."),
        ([none; 4], "0 of these 12 runs."),
        ([all; 4], "12 of these 12 runs."),
    ] {
        assert_eq!(said("zero", &rows), format!("Ash reached zero in {ending}"));
    }
    let threshold = findings("zero", &[none, none, two, all]).conclusion.unwrap().threshold;
    assert_eq!(threshold.unwrap(), ["2", "4"]);
}

#[test]
fn a_value_has_a_mean_generation_only_if_all_its_runs_reached_zero() {
    let groups = findings("zero", &[&[2.0, 4.0], &[NEVER, NEVER], &[NEVER, 9.0]]).groups;
    let figures = Vec::from_iter(groups.iter().map(|group| (group.share, group.mean)));
    assert_eq!(figures, [(Some(1.0), Some(3.0)), (Some(0.0), None), (Some(0.5), None)]);
    assert_eq!(groups[0].spread, 2f64.sqrt());
}

#[test]
fn a_plan_spaces_its_values_and_numbers_its_runs_seed_first() {
    let form = |seeds: u32, second_key: &str| {
        let cover = json!({ "key": "cover", "from": 0.7, "to": 0.5, "count": 3, "isWhole": false });
        let width = json!({ "key": second_key, "from": 8, "to": 9, "count": 5, "isWhole": true });
        read::<PlanForm>(json!({ "spans": [cover, width], "seeds": seeds, "steps": 9 })).plan()
    };
    let plan = form(2, "width").unwrap();
    let run = |number| Vec::from_iter(plan.settings_of(number).into_iter().map(|(_, value)| value)).join(" ");
    assert_eq!(plan.runs(), 12);
    assert_eq!([0, 1, 2, 4, 11].map(run), ["0.5 8 1", "0.5 8 2", "0.5 9 1", "0.6 8 1", "0.7 9 2"]);

    let refusal = |seeds, key| form(seeds, key).err().unwrap().to_string();
    assert_eq!(refusal(2000, "width"), "That makes 12000 runs, which is past the limit of 10000.");
    assert_eq!(refusal(2, "cover"), "Choose two different settings.");
}

fn begin(board: &Board, key: &str, fixed: Value) -> Experiment {
    let request: NewExperiment = read(json!({ "start": "", "key": key, "fixed": fixed }));
    request.experiment(&board.document.moment()).unwrap()
}

fn constants(experiment: &Experiment, start: &Board) -> String {
    let constants = experiment.describe(&start.document.moment()).unwrap().constants;
    Vec::from_iter(constants.iter().map(|constant| format!("{}={}", constant.key, constant.value))).join(" ")
}

#[test]
fn an_experiment_tells_the_settings_that_its_runs_share() {
    let mut forest = Board::new();
    forest.act(Command::OpenWorld { name: "forest-fire".into(), settings: vec![("spread".into(), "0.8".into())] });
    let experiment = begin(&forest, "cover", json!({ "width": "40" }));
    assert_eq!((experiment.measure.as_str(), experiment.plan().runs()), ("ash", 55));
    assert_eq!(constants(&experiment, &forest), "spread=0.8 width=40 height=200");

    let soup = begin(&life("o!"), "density", json!({ "size": "20", "density": "0.35" }));
    assert_eq!(constants(&soup, &life("o!")), "rule=B3/S23 size=20");
    let refusal = soup.describe(&forest.document.moment()).err().unwrap().to_string();
    assert!(refusal.starts_with("This world has no parameter “density”."), "{refusal}");
}
