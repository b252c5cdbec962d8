//! The one sentence that an experiment ends with. It claims no more than the runs show.

use super::statistics::RunGroup;
use serde::Serialize;
use tsify::Tsify;

/// How many standard errors apart two means must be. With many means to pick from, fewer would often be chance.
const CONVINCING_ERRORS: f64 = 5.0;
/// A change is called sharp if it is this many times the average from one value to the next.
const SHARP_RATIO: f64 = 2.5;
const FEWEST_SEEDS: usize = 3;

#[derive(Serialize, Tsify)]
pub struct Conclusion {
    /// `{0}` stands for what is plotted, and the later marks for the fillers.
    pub template: &'static str,
    pub fillers: Vec<Filler>,
    /// The two values between which the sentence puts a threshold, if it does.
    pub threshold: Option<[String; 2]>,
}

/// The page writes these in its own language.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Filler {
    Number(f64),
    /// The varied settings with these values, as in “cover 50%”.
    Settings(Vec<String>),
    /// A value of the first of them, as in “50%”.
    Value(String),
}

impl Conclusion {
    fn new(template: &'static str, fillers: Vec<Filler>) -> Self {
        Self { template, fillers, threshold: None }
    }

    fn with_threshold(self, one: &RunGroup, other: &RunGroup) -> Self {
        Self { threshold: Some([one.values[0].clone(), other.values[0].clone()]), ..self }
    }
}

fn settings_of(group: &RunGroup) -> Filler {
    Filler::Settings(group.values.clone())
}

/// A way to say where reaching zero sets in.
struct Threshold {
    /// Each is asked of the share of a group's runs that reached zero.
    is_safe: fn(f64) -> bool,
    is_fatal: fn(f64) -> bool,
    /// For when the higher values are fatal, and for when the lower ones are.
    templates: [&'static str; 2],
}

/// The strongest claim comes first.
const THRESHOLDS: [Threshold; 3] = [
    Threshold {
        is_safe: |share| share == 0.0,
        is_fatal: |share| share == 1.0,
        templates: [
            text!("{0} reached zero in no run with {1} or less, and in every run with {2} or more."),
            text!("{0} reached zero in no run with {1} or more, and in every run with {2} or less."),
        ],
    },
    Threshold {
        is_safe: |share| share <= 0.5,
        is_fatal: |share| share > 0.5,
        templates: [
            text!("{0} reached zero in at most half of the runs with {1} or less, and in most with {2} or more."),
            text!("{0} reached zero in at most half of the runs with {1} or more, and in most with {2} or less."),
        ],
    },
    Threshold {
        is_safe: |share| share == 0.0,
        is_fatal: |share| share > 0.0,
        templates: [
            text!("{0} reached zero in no run with {1} or less, and in some runs with {2} or more."),
            text!("{0} reached zero in no run with {1} or more, and in some runs with {2} or less."),
        ],
    },
];

impl Threshold {
    /// It applies if the groups begin with safe ones and end with fatal ones.
    fn sentence(&self, groups: &[&RunGroup], template: &'static str) -> Option<Conclusion> {
        let last_safe = groups.iter().take_while(|group| group.share.is_some_and(self.is_safe)).last()?;
        let first_fatal = groups.iter().rev().take_while(|group| group.share.is_some_and(self.is_fatal)).last()?;
        let sentence = Conclusion::new(template, vec![settings_of(last_safe), settings_of(first_fatal)]);
        Some(sentence.with_threshold(last_safe, first_fatal))
    }
}

/// Each of the groups has a finished run.
pub fn about_zero(groups: &[&RunGroup], has_one_axis: bool) -> Conclusion {
    if has_one_axis {
        let descending = Vec::from_iter(groups.iter().rev().copied());
        for threshold in &THRESHOLDS {
            let [rising, falling] = threshold.templates;
            if let Some(sentence) =
                threshold.sentence(groups, rising).or_else(|| threshold.sentence(&descending, falling))
            {
                return sentence;
            }
        }
    }
    let reached: usize = groups.iter().map(|group| group.outcomes().count()).sum();
    let finished: usize = groups.iter().map(|group| group.dots.len()).sum();
    let counts = vec![Filler::Number(reached as f64), Filler::Number(finished as f64)];
    Conclusion::new(text!("{0} reached zero in {1} of these {2} runs."), counts)
}

fn mean_of(group: &RunGroup) -> f64 {
    group.mean.unwrap_or_default()
}

fn mean_filler(group: &RunGroup) -> Filler {
    Filler::Number(mean_of(group))
}

/// There is at least one group, and each has a finished run.
pub fn about_means(groups: &[&RunGroup], has_one_axis: bool) -> Conclusion {
    let by_mean = |one: &&RunGroup, other: &&RunGroup| mean_of(one).total_cmp(&mean_of(other));
    let lowest = groups.iter().copied().min_by(by_mean).unwrap_or(groups[0]);
    let highest = groups.iter().copied().max_by(by_mean).unwrap_or(groups[0]);

    let first_outcome = lowest.outcomes().next();
    if groups.iter().flat_map(|group| group.outcomes()).all(|outcome| Some(outcome) == first_outcome) {
        return Conclusion::new(text!("{0} was {1} in every run."), vec![mean_filler(lowest)]);
    }
    if groups.len() == 1 {
        return Conclusion::new(text!("{0} averaged {1}."), vec![mean_filler(lowest)]);
    }
    if lowest.dots.len().min(highest.dots.len()) < FEWEST_SEEDS {
        let template = text!("{0} lay between {1} and {2}, but there are too few seeds to tell an effect from chance.");
        return Conclusion::new(template, vec![mean_filler(lowest), mean_filler(highest)]);
    }
    let variances: f64 = groups.iter().map(|group| group.spread.powi(2)).sum();
    let pooled_spread = (variances / groups.len() as f64).sqrt();
    if !differ_convincingly(lowest, highest, pooled_spread) {
        return Conclusion::new(
            text!("{0} shows no clear effect: the values differ no more than seeds do."),
            Vec::new(),
        );
    }
    if has_one_axis
        && let Some([before, after]) = sharp_change(groups)
        && differ_convincingly(before, after, pooled_spread)
    {
        let template = text!("{0} changed most sharply between {1} and {2}, where its mean went from {3} to {4}.");
        let fillers =
            vec![settings_of(before), Filler::Value(after.values[0].clone()), mean_filler(before), mean_filler(after)];
        return Conclusion::new(template, fillers).with_threshold(before, after);
    }
    let fillers = vec![mean_filler(lowest), settings_of(lowest), mean_filler(highest), settings_of(highest)];
    Conclusion::new(text!("{0} had its lowest mean, {1}, with {2}, and its highest, {3}, with {4}."), fillers)
}

fn differ_convincingly(one: &RunGroup, other: &RunGroup, pooled_spread: f64) -> bool {
    let standard_error = pooled_spread * (1.0 / one.dots.len() as f64 + 1.0 / other.dots.len() as f64).sqrt();
    (mean_of(one) - mean_of(other)).abs() > CONVINCING_ERRORS * standard_error
}

/// The two neighbours whose means are furthest apart, if that is far more than usual.
fn sharp_change<'a>(groups: &[&'a RunGroup]) -> Option<[&'a RunGroup; 2]> {
    let jumps = Vec::from_iter(groups.windows(2).map(|pair| (mean_of(pair[1]) - mean_of(pair[0])).abs()));
    let largest = jumps.iter().copied().fold(0.0, f64::max);
    let average = jumps.iter().sum::<f64>() / jumps.len() as f64;
    let place = jumps.iter().position(|&jump| jump == largest)?;
    (largest > SHARP_RATIO * average).then(|| [groups[place], groups[place + 1]])
}
