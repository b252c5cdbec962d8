use super::step::{Chain, kind_made};
use super::{COMPASS, Naive, Place, Thing};
use crate::world::invention::{Form, Phrase, Term, Way};

/// A step, and the place where it ends.
type Move = (Place, Place);

fn keep_cheapest(options: &mut Vec<Move>, cost: &dyn Fn(Move) -> i64) {
    let least = options.iter().map(|&option| cost(option)).min();
    options.retain(|&option| Some(cost(option)) == least);
}

impl Naive {
    pub(super) fn take_turn(&mut self, chains: &[Chain], place: Place) {
        if !std::mem::take(&mut self.square(place).thing.is_waiting) {
            return;
        }
        let kind = self.thing(place).kind;
        // Where the thing is, until its turn is cut short.
        let mut actor = Some(place);
        for chain in chains.iter().filter(|chain| chain[0].subject.place() == kind) {
            for sentence in chain {
                let Some(at) = actor else { return };
                if self.is_allowed(sentence, at) && self.act(&sentence.actions[0], &mut actor) {
                    for action in &sentence.actions[1..] {
                        self.act(action, &mut actor);
                    }
                    break;
                }
            }
        }
    }

    fn put(&mut self, at: Place, thing: Thing) {
        if let Some(vacancies) = self.vacancies.as_mut().filter(|listed| thing.kind == 0 && !listed.contains(&at)) {
            vacancies.push(at);
        }
        self.square(at).thing = thing;
    }

    fn vacancy(&mut self) -> Option<Place> {
        let empty = Vec::from_iter(self.places().into_iter().filter(|&at| self.thing(at).kind == 0));
        self.vacancies.get_or_insert(empty);
        loop {
            let listed = self.vacancies.as_mut().filter(|listed| !listed.is_empty())?;
            let at = listed.swap_remove(self.chance.below(listed.len()));
            if self.thing(at).kind == 0 && !self.blocks(at) {
                return Some(at);
            }
        }
    }

    /// The neighbour that a thing moves to, eats or breeds on.
    fn pick_neighbour(&mut self, action: &Phrase, at: Place) -> Option<Move> {
        let mut open = self.neighbours(at);
        if action.form == Form::MovesOneWay {
            let named = (0..8).filter(|&way| action.first.iter().any(|&term| self.way(term, at) == way));
            open = named.filter_map(|way| Some((COMPASS[way], self.beside(at, COMPASS[way])?))).collect();
        }
        let sought = match action.form {
            Form::Eats => &action.first[..],
            Form::Breeds | Form::MovesTowardsMore | Form::MovesTowardsLess => &[Term::GROUND],
            _ => &action.second,
        };
        open.retain(|&(_, there)| self.is_any_of(there, sought) && !self.blocks(there));
        open.retain(|&(_, there)| action.form == Form::Eats || !self.blocks(at) || self.thing(there).kind == 0);
        let sign = if matches!(action.form, Form::MovesAway | Form::MovesTowardsMore) { -1 } else { 1 };
        if matches!(action.form, Form::MovesTowards | Form::MovesAway) && !open.is_empty() {
            let mut seen = self.within(at, 5);
            seen.retain(|&(_, there)| self.is_any_of(there, &action.first));
            keep_cheapest(&mut seen, &|((dy, dx), _)| dy * dy + dx * dx);
            if let Some(((y, x), _)) = self.any(&seen) {
                keep_cheapest(&mut open, &|((dy, dx), _)| sign * ((y - dy).pow(2) + (x - dx).pow(2)));
            }
        }
        if matches!(action.form, Form::MovesTowardsMore | Form::MovesTowardsLess) {
            keep_cheapest(&mut open, &|(_, there)| {
                sign * i64::from(self.squares[&there].amounts[action.first[0].place()])
            });
        }
        self.any(&open)
    }

    fn face(&mut self, at: Place, way: usize) {
        let thing = &mut self.square(at).thing;
        thing.facing = (thing.kind != 0).then_some(way % 8);
    }

    fn gain(&mut self, at: Place, energy: u32) {
        let thing = &mut self.square(at).thing;
        thing.energy = (thing.energy + energy).min(65_535);
    }

    fn change_places(&mut self, at: Place, there: Place) {
        let mover = self.thing(at).clone();
        let pushed = self.thing(there).clone();
        self.pushed_aside.extend(pushed.is_waiting.then_some(at));
        self.put(at, pushed);
        self.put(there, mover);
    }

    fn change(&mut self, at: Place, kind: usize, actor: &mut Option<Place>) -> bool {
        if self.is_barred_birth(at, kind) {
            return false;
        }
        let thing = self.changed(at, kind);
        self.put(at, thing);
        actor.take_if(|actor| *actor == at);
        true
    }

    fn breed(&mut self, at: Place, there: Place) {
        let mut young = Thing { age: 0, ..self.thing(at).clone() };
        young.energy /= 2;
        self.square(at).thing.energy -= young.energy;
        let way = self.invention.uses_facing().then(|| self.any_way());
        for (value, declared) in young.traits.iter_mut().zip(self.invention.traits.clone()) {
            let variation = i64::from(self.invention.number(declared.variation));
            let [least, most] = declared.scale.bounds().map(i64::from);
            if variation > 0 {
                let shift = self.chance.below(2 * variation as usize + 1) as i64 - variation;
                *value = (i64::from(*value) + shift).clamp(least, most) as u32;
            }
        }
        self.put(there, young);
        if let Some(way) = way {
            self.face(there, way);
        }
    }

    /// Tells whether it could be done.
    fn act(&mut self, action: &Phrase, actor: &mut Option<Place>) -> bool {
        let Some(at) = *actor else { return false };
        let number = self.number_at(action.quantity, at);
        let named = || action.first[0].place();
        match action.form {
            Form::Becomes | Form::Dies => return self.change(at, kind_made(action), actor),
            Form::Gains => self.gain(at, number),
            Form::Loses => self.square(at).thing.energy = self.thing(at).energy.saturating_sub(number),
            Form::Paints => self.square(at).land = named(),
            Form::Leaves => self.add_amount(at, named(), number * 1000),
            Form::Steers => {
                let notch = 8 / self.invention.neighbours as usize;
                let way = match action.first[0] {
                    Term::Way(Way::Left) => self.facing(at) + 8 - notch,
                    Term::Way(Way::Right) => self.facing(at) + notch,
                    Term::Way(Way::Around) => self.facing(at) + 4,
                    _ => self.any_way(),
                };
                self.face(at, way);
            }
            Form::EatsAll | Form::EatsSome => {
                let held = self.squares[&at].amounts[named()];
                if held < 1000 {
                    return false;
                }
                let eaten = if action.form == Form::EatsAll { held } else { held.min(number * 1000) };
                self.square(at).amounts[named()] -= eaten;
                self.gain(at, eaten / 1000);
            }
            Form::TurnsNeighbour | Form::TurnsAny => {
                let there = if action.form == Form::TurnsAny {
                    let (width, height) = self.size();
                    let x = self.chance.below(width as usize) as i64;
                    (self.chance.below(height as usize) as i64, x)
                } else {
                    self.any(&self.neighbours(at)).unwrap().1
                };
                return self.is_any_of(there, &action.first) && self.change(there, action.second[0].place(), actor);
            }
            Form::MovesAnywhere => {
                let Some(there) = self.vacancy() else { return false };
                self.change_places(at, there);
                *actor = Some(there);
            }
            Form::Breeds => {
                let Some((_, there)) = self.pick_neighbour(action, at) else { return false };
                self.breed(at, there);
            }
            _ => {
                let Some((step, there)) = self.pick_neighbour(action, at) else { return false };
                if action.form == Form::Eats {
                    self.square(there).thing = self.changed(there, 0);
                    self.gain(at, number);
                }
                self.change_places(at, there);
                self.face(there, COMPASS.iter().position(|&way| way == step).unwrap());
                *actor = Some(there);
            }
        }
        true
    }
}
