//! The lesson's exercise: a path of changes to Life in sentences. The pupil makes each, and the sentences are judged.

use crate::format::damaged;
use crate::message::Result;
use crate::sim::Moment;
use crate::world::invention::{Form, Invention, Phrase, Quantity, STARTERS, Sentence, Sort, Term};
use crate::world::no_invention;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Links and saves hold the place of the step, so a change to the order of the steps needs a new version.
#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct Exercise {
    pub step: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ExerciseStep {
    step: usize,
    steps: usize,
    question: &'static str,
    hint: &'static str,
    pub is_done: bool,
}

struct Step {
    question: &'static str,
    hint: &'static str,
    is_done: fn(&Invention) -> bool,
}

const STEPS: [Step; 8] = [
    Step {
        question: text!("Does Life end differently from another start? Change how it starts, and play."),
        hint: text!("Under “At the start”, choose another number, or another place such as the middle."),
        is_done: has_another_start,
    },
    Step {
        question: text!("What happens if a cell is born with 2 or 3 neighbours, and not only with 3?"),
        hint: text!("Copy the first sentence with its ⋯ button, and change the 3 in the copy."),
        is_done: is_born_on_two_or_three,
    },
    Step {
        question: text!("Can a second species share the world? Add one that can be born too."),
        hint: text!(
            "Add a kind, and a start for it. Then add a sentence in which the ground becomes that kind, if exactly 2 neighbours are of that kind."
        ),
        is_done: has_second_species,
    },
    Step {
        question: text!("Can water help life? Add a lake, and make life easier near it."),
        hint: text!(
            "Tap “Land, smoke, traits”, and add a lake. Then tap a sentence in which a cell dies, and add “unless within 3 of lake”."
        ),
        is_done: depends_on_land,
    },
    Step {
        question: text!("What changes when one species feeds on another?"),
        hint: text!("Add a sentence in which one kind eats the other. Or add an animal, and say what it eats."),
        is_done: has_feeding,
    },
    Step {
        question: text!("Can a species evolve? Give it a trait that its young inherit, and that matters."),
        hint: text!(
            "Add the trait “fertility”. Add a sentence in which a kind breeds, and choose the trait as its chance."
        ),
        is_done: has_selection,
    },
    Step {
        question: text!("What does air pollution do to life? Let something make smoke, and let the smoke do harm."),
        hint: text!(
            "Add the amount “smoke”. Write that one kind leaves smoke, that smoke spreads, and that a kind dies if an amount is at least 5."
        ),
        is_done: has_pollution,
    },
    Step {
        question: text!("How fast does a rumour travel? Let those who know it pass it on."),
        hint: text!(
            "Add a kind for those who know, and a start for a few. Write that it turns a neighbouring cell into its own kind."
        ),
        is_done: has_rumour,
    },
];

impl Exercise {
    pub(super) fn check(&self) -> Result<()> {
        STEPS.get(self.step).map(drop).ok_or_else(damaged)
    }

    pub fn judged(&self, board: &Moment) -> Result<ExerciseStep> {
        let Moment::World(world) = board else { return Err(no_invention()) };
        self.step_for(world.invention(&[])?)
    }

    pub fn step_for(&self, mut invention: Invention) -> Result<ExerciseStep> {
        let &Step { question, hint, is_done } = STEPS.get(self.step).ok_or_else(damaged)?;
        invention.sentences.retain(|sentence| !sentence.is_off);
        Ok(ExerciseStep { step: self.step, steps: STEPS.len(), question, hint, is_done: is_done(&invention) })
    }
}

fn does(sentence: &Sentence, forms: &[Form]) -> bool {
    sentence.actions.iter().any(|action| forms.contains(&action.form))
}

fn makes(sentence: &Sentence, form: Form, made: Term) -> bool {
    sentence.actions.iter().any(|action| action.form == form && action.names(made))
}

fn asks_about(sentence: &Sentence, term: Term) -> bool {
    sentence.conditions.iter().chain(&sentence.exceptions).any(|condition| condition.names(term))
}

fn has_start(invention: &Invention, laid: Term) -> bool {
    invention.starts.iter().any(|start| start.phrase.first == [laid] && invention.number(start.phrase.quantity) > 0)
}

/// Whether it is there from the start, or some sentence can bring it about.
fn can_appear(invention: &Invention, kind: Term) -> bool {
    has_start(invention, kind) || invention.sentences.iter().any(|sentence| makes(sentence, Form::Becomes, kind))
}

fn has_another_start(invention: &Invention) -> bool {
    let life = STARTERS.iter().find(|starter| starter.0 == "life").and_then(|life| Invention::read(life.1).ok());
    // Another size alone is no other start.
    life.is_some_and(|life| {
        !invention.starts_like(&Invention { width: invention.width, height: invention.height, ..life })
    })
}

fn is_born_on_two_or_three(invention: &Invention) -> bool {
    let cell = Term::Kind(1);
    let is_born = |count: u32| {
        let holds = |condition: &Phrase| {
            let number = invention.number(condition.quantity);
            let fits = match condition.form {
                Form::NeighboursAtLeast => count >= number,
                Form::NeighboursAtMost => count <= number,
                Form::NeighboursExactly => count == number,
                _ => false,
            };
            fits && condition.first == [cell]
        };
        let mut births =
            invention.sentences.iter().filter(|it| it.subject == Term::GROUND && makes(it, Form::Becomes, cell));
        births
            .any(|it| it.conditions.iter().all(holds) && (it.exceptions.is_empty() || !it.exceptions.iter().all(holds)))
    };
    (0..=invention.neighbours).filter(|&count| is_born(count)).eq([2, 3])
}

fn has_second_species(invention: &Invention) -> bool {
    let is_born = |kind: Term, sentence: &Sentence| {
        let is_from_ground = sentence.subject == Term::GROUND && makes(sentence, Form::Becomes, kind);
        let needs_parent = asks_about(sentence, kind);
        let breeds = sentence.subject == kind && does(sentence, &[Form::Breeds]);
        (is_from_ground && !needs_parent) || ((is_from_ground || breeds) && has_start(invention, kind))
    };
    let kinds = invention.terms(&[Sort::Kind]).into_iter().skip(1);
    kinds.filter(|&kind| invention.sentences.iter().any(|sentence| is_born(kind, sentence))).count() >= 2
}

fn depends_on_land(invention: &Invention) -> bool {
    let mut laid = invention.terms(&[Sort::Land]).into_iter().filter(|&land| has_start(invention, land));
    laid.any(|land| sentences_of_kinds(invention).any(|sentence| asks_about(sentence, land)))
}

/// Those about the ground, or about a kind that can appear.
fn sentences_of_kinds(invention: &Invention) -> impl Iterator<Item = &Sentence> {
    invention.sentences.iter().filter(|sentence| match sentence.subject {
        Term::Kind(_) => sentence.subject == Term::GROUND || can_appear(invention, sentence.subject),
        _ => false,
    })
}

fn has_feeding(invention: &Invention) -> bool {
    sentences_of_kinds(invention).any(|sentence| {
        let mut foods = invention.terms(&[Sort::Kind]).into_iter().skip(1).filter(|&food| food != sentence.subject);
        foods.any(|food| makes(sentence, Form::Eats, food) && can_appear(invention, food))
    })
}

fn has_selection(invention: &Invention) -> bool {
    let mut varying = (0..).zip(&invention.traits).filter(|(_, it)| invention.number(it.variation) > 0);
    varying.any(|(place, _)| {
        let number = Quantity::Trait(place);
        let matters = |sentence: &&Sentence| {
            sentence.chance == Some(number)
                || sentence.phrases().any(|phrase| phrase.quantity == number || phrase.names(Term::Trait(place)))
        };
        let breeds = |kind| invention.sentences.iter().any(|it| it.subject == kind && does(it, &[Form::Breeds]));
        sentences_of_kinds(invention).filter(matters).any(|sentence| breeds(sentence.subject))
    })
}

fn has_pollution(invention: &Invention) -> bool {
    invention.terms(&[Sort::Amount]).into_iter().any(|smoke| {
        let is_left = sentences_of_kinds(invention).any(|sentence| makes(sentence, Form::Leaves, smoke));
        let grows = invention.sentences.iter().any(|it| it.subject == smoke && does(it, &[Form::Grows]));
        (is_left || grows) && sentences_of_kinds(invention).any(|sentence| asks_about(sentence, smoke))
    })
}

fn has_rumour(invention: &Invention) -> bool {
    sentences_of_kinds(invention).any(|sentence| {
        let teller = [sentence.subject];
        let mut tellings =
            sentence.actions.iter().filter(|it| matches!(it.form, Form::TurnsNeighbour | Form::TurnsAny));
        tellings.any(|telling| telling.second == teller && telling.first != teller)
    })
}
