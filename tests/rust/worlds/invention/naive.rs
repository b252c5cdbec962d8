//! An interpreter that follows `docs/inventions.md` word for word, and walks the sentences for every cell.

use crate::world::Chance;
use crate::world::invention::{Form, Invention, Phrase, Quantity, Sentence, Term};
use std::collections::BTreeMap;

/// A row, then a column, so that places sort in reading order.
type Place = (i64, i64);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Thing {
    pub kind: u8,
    pub energy: u32,
    pub age: u32,
    is_waiting: bool,
}

impl Thing {
    pub fn new(kind: u8, energy: u32, age: u32) -> Self {
        Self { kind, energy, age, is_waiting: false }
    }
}

pub struct Naive {
    invention: Invention,
    pub things: BTreeMap<Place, Thing>,
    chance: Chance,
    vacancies: Option<Vec<Place>>,
    pushed_aside: Vec<Place>,
}

impl Naive {
    pub fn new(invention: Invention, seed: u64) -> Self {
        let (things, chance) = (BTreeMap::new(), Chance::new(seed));
        let mut world = Self { invention, things, chance, vacancies: None, pushed_aside: Vec::new() };
        let (width, height) = world.size();
        world.things =
            (0..height).flat_map(|y| (0..width).map(move |x| (y, x))).map(|at| (at, world.fresh(0))).collect();
        for start in world.invention.starts.clone() {
            world.start(&start.phrase);
        }
        world
    }

    fn size(&self) -> (i64, i64) {
        (self.invention.width.into(), self.invention.height.into())
    }

    fn literal(&self, amount: Quantity) -> Quantity {
        let Quantity::Slider(place) = amount else { return amount };
        let slider = &self.invention.sliders[usize::from(place)];
        slider.quantity(slider.value)
    }

    fn count(&self, amount: Quantity) -> u32 {
        let Quantity::Count(count) = self.literal(amount) else { panic!("not a count") };
        count
    }

    fn comes_up(&mut self, share: Option<Quantity>) -> bool {
        match share.map(|share| self.literal(share)) {
            Some(Quantity::Share(share @ ..1_000_000)) => {
                f64::from(self.chance.bits()) < (f64::from(share) / 1e6 * 4_294_967_296.0).floor()
            }
            _ => true,
        }
    }

    fn fresh(&self, kind: u8) -> Thing {
        Thing::new(kind, self.count(self.invention.kinds[usize::from(kind)].energy), 0)
    }

    fn start(&mut self, start: &Phrase) {
        let ((width, height), thing) = (self.size(), self.fresh(kinds(&start.first)[0]));
        let mut places: Vec<Place> = self.things.keys().copied().collect();
        places.retain(|&(_, x)| x == 0 || start.form != Form::StartAtLeft);
        let Quantity::Count(mut wanted) = self.literal(start.quantity) else {
            let is_inner = |place: i64, side: i64| place.min(side - 1 - place) >= side * 2 / 5;
            places.retain(|&(y, x)| start.form != Form::StartInMiddle || is_inner(x, width) && is_inner(y, height));
            for at in places {
                if self.comes_up(Some(start.quantity)) {
                    self.things.insert(at, thing);
                }
            }
            return;
        };
        if start.form == Form::StartInMiddle && wanted > 0 {
            let distance = |&(y, x): &Place| (x - width / 2).pow(2) + (y - height / 2).pow(2);
            places.sort_by_key(distance);
            let furthest = distance(&places[wanted as usize - 1]);
            for at in places.iter().filter(|at| distance(at) < furthest) {
                self.things.insert(*at, thing);
                wanted -= 1;
            }
            places.retain(|at| distance(at) == furthest);
        }
        for (passed, &at) in places.iter().enumerate() {
            if wanted > 0 && self.chance.below(places.len() - passed) < wanted as usize {
                self.things.insert(at, thing);
                wanted -= 1;
            }
        }
    }

    fn beside(&self, (y, x): Place, (dy, dx): Place) -> Option<Place> {
        let (width, height) = self.size();
        let place = ((y + dy).rem_euclid(height), (x + dx).rem_euclid(width));
        (self.invention.wraps || place == (y + dy, x + dx)).then_some(place)
    }

    /// The steps to, and the places of, those of some kinds within a reach.
    fn around(&self, at: Place, reach: i64, kinds: &[u8]) -> Vec<(Place, Place)> {
        let steps = (-reach..=reach).flat_map(|dy| (-reach..=reach).map(move |dx| (dy, dx)));
        let steps = steps
            .filter(|&(dy, dx)| (dy, dx) != (0, 0) && (reach > 1 || self.invention.neighbours == 8 || dy * dx == 0));
        let places = steps.filter_map(|step| Some((step, self.beside(at, step)?)));
        places.filter(|(_, place)| kinds.contains(&self.things[place].kind)).collect()
    }

    fn fires(&mut self, sentence: &Sentence, at: Place) -> bool {
        let thing = self.things[&at];
        let holds = |condition: &Phrase| {
            let (number, neighbours) =
                (self.count(condition.quantity), self.around(at, 1, &kinds(&condition.first)).len() as u32);
            match condition.form {
                Form::NeighboursAtLeast => neighbours >= number,
                Form::NeighboursAtMost => neighbours <= number,
                Form::NeighboursExactly => neighbours == number,
                Form::AgeAtLeast => thing.age >= number,
                Form::AgeAtMost => thing.age <= number,
                Form::EnergyAtLeast => thing.energy >= number,
                _ => thing.energy <= number,
            }
        };
        sentence.subject.place() as u8 == thing.kind
            && sentence.conditions.iter().all(holds)
            && self.comes_up(sentence.chance)
    }

    fn shuffled<T: Copy>(&mut self, items: Vec<T>) -> Vec<T> {
        let mut order: Vec<u32> = (0..items.len() as u32).collect();
        self.chance.shuffle(&mut order);
        order.into_iter().map(|place| items[place as usize]).collect()
    }

    pub fn step(&mut self) {
        let on = self.invention.sentences.iter().filter(|sentence| !sentence.is_off).cloned();
        let (becoming, acting): (Vec<_>, Vec<_>) = on.partition(|sentence| sentence.actions[0].form == Form::Becomes);
        let mut next = self.things.clone();
        for (&at, thing) in &mut next {
            let fired = becoming.iter().find(|sentence| self.fires(sentence, at));
            *thing = fired.map_or(Thing { age: thing.age + 1, ..*thing }, |sentence| {
                self.fresh(kinds(&sentence.actions[0].first)[0])
            });
            thing.is_waiting = acting.iter().any(|sentence| sentence.subject.place() as u8 == thing.kind);
        }
        (self.things, self.vacancies) = (next, None);
        if acting.is_empty() {
            return;
        }
        let [shift_x, shift_y] = [(); 2].map(|()| self.chance.below(64) as i64);
        let square_of = |(y, x): Place| ((y + shift_y) / 64, (x + shift_x) / 64);
        let squares = self.things.keys().map(|&at| square_of(at)).collect::<std::collections::BTreeSet<_>>();
        for square in self.shuffled(squares.into_iter().collect()) {
            let waiting = self.things.iter().filter(|(at, thing)| square_of(**at) == square && thing.is_waiting);
            for at in self.shuffled(waiting.map(|(&at, _)| at).collect()) {
                self.take_turn(&acting, at);
            }
        }
        while let Some(at) = self.pushed_aside.pop() {
            self.take_turn(&acting, at);
        }
    }

    fn take_turn(&mut self, sentences: &[Sentence], mut at: Place) {
        if !std::mem::take(&mut self.things.get_mut(&at).unwrap().is_waiting) {
            return;
        }
        for sentence in sentences {
            if self.fires(sentence, at) && !self.act(&sentence.actions[0], &mut at) {
                return;
            }
        }
    }

    fn put(&mut self, at: Place, thing: Thing) {
        self.things.insert(at, thing);
        if let Some(vacancies) = self.vacancies.as_mut().filter(|listed| thing.kind == 0 && !listed.contains(&at)) {
            vacancies.push(at);
        }
    }

    fn any<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        (!options.is_empty()).then(|| options[self.chance.below(options.len())])
    }

    fn target(&mut self, action: &Phrase, at: Place) -> Option<Place> {
        let sought = match action.form {
            Form::MovesAnywhere => return self.vacancy(),
            Form::TurnsAny => {
                let (width, height) = self.size();
                let x = self.chance.below(width as usize) as i64;
                return Some((self.chance.below(height as usize) as i64, x));
            }
            Form::Gains | Form::Loses => return Some(at),
            Form::Eats => kinds(&action.first),
            Form::Breeds => vec![0],
            Form::TurnsNeighbour => (0..16).collect(),
            _ => kinds(&action.second),
        };
        let mut ways = self.around(at, 1, &sought);
        let best = |options: &mut Vec<(Place, Place)>, cost: &dyn Fn(Place) -> i64| {
            let least = options.iter().map(|option| cost(option.0)).min();
            options.retain(|option| Some(cost(option.0)) == least);
        };
        if matches!(action.form, Form::MovesTowards | Form::MovesAway) && !ways.is_empty() {
            let mut seen = self.around(at, 5, &kinds(&action.first));
            best(&mut seen, &|(dy, dx)| dy * dy + dx * dx);
            if let Some(((y, x), _)) = self.any(&seen) {
                let sign = if action.form == Form::MovesAway { -1 } else { 1 };
                best(&mut ways, &|(dy, dx)| sign * ((y - dy).pow(2) + (x - dx).pow(2)));
            }
        }
        self.any(&ways).map(|(_, place)| place)
    }

    fn vacancy(&mut self) -> Option<Place> {
        let empty = self.things.iter().filter(|(_, thing)| thing.kind == 0).map(|(&at, _)| at);
        let listed = self.vacancies.get_or_insert_with(|| empty.collect());
        while !listed.is_empty() {
            let at = listed.swap_remove(self.chance.below(listed.len()));
            if self.things[&at].kind == 0 {
                return Some(at);
            }
        }
        None
    }

    /// Tells whether the actor is still there.
    fn act(&mut self, action: &Phrase, at: &mut Place) -> bool {
        let Some(there) = self.target(action, *at) else { return true };
        let (own, other, amount) = (self.things[at], self.things[&there], self.count(action.quantity));
        match action.form {
            Form::Gains => self.things.get_mut(at).unwrap().energy += amount,
            Form::Loses => self.things.get_mut(at).unwrap().energy = own.energy.saturating_sub(amount),
            Form::Breeds => {
                self.things.get_mut(at).unwrap().energy -= own.energy / 2;
                self.put(there, Thing::new(own.kind, own.energy / 2, 0));
            }
            Form::TurnsNeighbour | Form::TurnsAny if other.kind != kinds(&action.first)[0] => {}
            Form::TurnsNeighbour | Form::TurnsAny => {
                self.put(there, self.fresh(kinds(&action.second)[0]));
                return there != *at;
            }
            form => {
                let (left, gain) = if form == Form::Eats { (self.fresh(0), amount) } else { (other, 0) };
                self.put(*at, left);
                self.put(there, Thing { energy: own.energy + gain, ..own });
                self.pushed_aside.extend(left.is_waiting.then_some(*at));
                *at = there;
            }
        }
        true
    }
}

fn kinds(terms: &[Term]) -> Vec<u8> {
    terms.iter().map(|term| term.place() as u8).collect()
}
