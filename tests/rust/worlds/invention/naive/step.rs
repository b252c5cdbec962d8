use super::{COMPASS, Naive, Place};
use crate::world::invention::{Form, Phrase, Sentence, Sort, Term};
use std::collections::BTreeSet;

/// A sentence and its lines of `otherwise`, without those that are switched off.
pub type Chain = Vec<Sentence>;

/// The kind that a `becomes` or a `dies` makes.
pub fn kind_made(action: &Phrase) -> usize {
    action.first.first().map_or(0, |kind| kind.place())
}

fn only_becomes(sentence: &Sentence) -> bool {
    sentence.actions.len() == 1 && matches!(sentence.actions[0].form, Form::Becomes | Form::Dies)
}

/// The share is first rounded up to a number of 2^31ths.
fn share_of(parts: u32, millionths: u32) -> u32 {
    ((u64::from(parts) * (u64::from(millionths) << 31).div_ceil(1_000_000)) >> 31) as u32
}

impl Naive {
    fn chains(&self, sort: Sort) -> Vec<Chain> {
        let mut chains: Vec<Chain> = Vec::new();
        for sentence in self.invention.sentences.iter().filter(|sentence| sentence.subject.sort() == Some(sort)) {
            if !sentence.is_otherwise {
                chains.push(Vec::new());
            }
            chains.last_mut().unwrap().extend((!sentence.is_off).then(|| sentence.clone()));
        }
        chains.retain(|chain| !chain.is_empty());
        chains
    }

    pub fn step(&mut self) {
        let (becoming, acting): (Vec<_>, Vec<_>) =
            self.chains(Sort::Kind).into_iter().partition(|chain| chain.iter().all(only_becomes));
        self.become_all(&becoming.concat());
        if !acting.is_empty() {
            self.act_all(&acting);
        }
        for chain in self.chains(Sort::Amount) {
            let mut unfired = self.places();
            for sentence in chain {
                let (firing, others): (Vec<_>, _) = unfired.into_iter().partition(|&at| self.is_allowed(&sentence, at));
                unfired = others;
                for action in &sentence.actions {
                    self.change_amount(sentence.subject.place(), action, &firing);
                }
            }
        }
    }

    fn become_all(&mut self, of_kinds: &[Sentence]) {
        let mut next = self.squares.clone();
        let of_lands = self.chains(Sort::Land).concat();
        for (&at, square) in &mut next {
            let subject = Term::Land(square.land as u8);
            if let Some(fired) = of_lands.iter().find(|it| it.subject == subject && self.is_allowed(it, at)) {
                square.land = fired.actions[0].first[0].place();
            }
        }
        for (&at, square) in &mut next {
            let subject = Term::Kind(square.thing.kind as u8);
            let fired = of_kinds.iter().find(|it| {
                it.subject == subject && !self.is_barred_birth(at, kind_made(&it.actions[0])) && self.is_allowed(it, at)
            });
            match fired {
                Some(sentence) => square.thing = self.changed(at, kind_made(&sentence.actions[0])),
                None => square.thing.age += 1,
            }
        }
        self.squares = next;
    }

    fn shuffled<T: Copy>(&mut self, items: Vec<T>) -> Vec<T> {
        let mut order: Vec<u32> = (0..items.len() as u32).collect();
        self.chance.shuffle(&mut order);
        order.into_iter().map(|place| items[place as usize]).collect()
    }

    fn act_all(&mut self, chains: &[Chain]) {
        self.vacancies = None;
        for square in self.squares.values_mut() {
            square.thing.is_waiting = chains.iter().any(|chain| chain[0].subject.place() == square.thing.kind);
        }
        let shift_x = self.chance.below(64) as i64;
        let shift_y = self.chance.below(64) as i64;
        let block_of = |(y, x): Place| ((y + shift_y) / 64, (x + shift_x) / 64);
        let blocks = BTreeSet::from_iter(self.places().into_iter().map(block_of));
        for block in self.shuffled(blocks.into_iter().collect()) {
            let mut waiting = self.places();
            waiting.retain(|&at| block_of(at) == block && self.thing(at).is_waiting);
            for at in self.shuffled(waiting) {
                self.take_turn(chains, at);
            }
        }
        while let Some(at) = self.pushed_aside.pop() {
            self.take_turn(chains, at);
        }
    }

    fn change_amount(&mut self, amount: usize, action: &Phrase, firing: &[Place]) {
        let mut deliveries = Vec::new();
        for &at in firing {
            let number = self.number_at(action.quantity, at);
            let held = self.squares[&at].amounts[amount];
            let steps = match action.form {
                Form::Grows => {
                    deliveries.push((at, number * 1000));
                    continue;
                }
                Form::Fades => {
                    self.square(at).amounts[amount] = share_of(held, 1_000_000 - number);
                    continue;
                }
                Form::Drifts => vec![COMPASS[action.first[0].place()]],
                _ => COMPASS.into_iter().step_by(8 / self.invention.neighbours as usize).collect(),
            };
            let each = share_of(held, number) / steps.len() as u32;
            for step in steps {
                self.square(at).amounts[amount] -= each;
                deliveries.extend(self.beside(at, step).map(|place| (place, each)));
            }
        }
        for (at, parts) in deliveries {
            self.add_amount(at, amount, parts);
        }
    }
}
