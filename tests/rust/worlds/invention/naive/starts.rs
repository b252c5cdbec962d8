use super::{Naive, Place, Square};
use crate::world::Chance;
use crate::world::invention::{Form, Invention, Phrase, Quantity, Term, Way};

impl Naive {
    pub fn new(invention: Invention, seed: u64) -> Self {
        let chance = Chance::new(seed);
        let mut world = Self { invention, squares: [].into(), chance, vacancies: None, pushed_aside: Vec::new() };
        let (width, height) = world.size();
        let amounts = vec![0; world.invention.amounts.len()];
        let empty = Square { thing: world.fresh(0, world.first_traits()), land: 0, amounts };
        world.squares =
            (0..height).flat_map(|y| (0..width).map(move |x| (y, x))).map(|at| (at, empty.clone())).collect();
        for start in world.invention.starts.clone() {
            world.start(&start.phrase);
        }
        for at in world.places() {
            if world.invention.uses_facing() && world.thing(at).kind != 0 && world.thing(at).facing.is_none() {
                world.square(at).thing.facing = Some(world.any_way());
            }
        }
        world
    }

    fn lay(&mut self, start: &Phrase, at: Place) {
        match start.first[0] {
            Term::Kind(kind) => {
                let mut thing = self.fresh(kind.into(), self.first_traits());
                let facing = start.second[0];
                thing.facing = (kind != 0 && facing != Term::Way(Way::AtRandom)).then_some(facing.place());
                self.square(at).thing = thing;
            }
            Term::Land(land) => {
                self.square(at).land = land.into();
                if self.blocks(at) {
                    self.square(at).thing = self.fresh(0, self.first_traits());
                }
            }
            amount => {
                self.square(at).amounts[amount.place()] = 0;
                self.add_amount(at, amount.place(), self.invention.number(start.quantity) * 1000);
            }
        }
    }

    fn start(&mut self, start: &Phrase) {
        let (width, height) = self.size();
        let quantity = self.invention.resolved(start.quantity);
        let is_amount = matches!(start.first[0], Term::Amount(_));
        let is_exact = matches!(quantity, Quantity::Count(_)) && !is_amount;
        let is_inner = |place: i64, side: i64| place.min(side - 1 - place) >= side * 2 / 5;
        let mut places = self.places();
        places.retain(|&at| !matches!(start.first[0], Term::Kind(_)) || !self.blocks(at));
        places.retain(|&(y, x)| match start.form {
            Form::StartAtLeft => x == 0,
            Form::StartAtRight => x == width - 1,
            Form::StartAtTop => y == 0,
            Form::StartAtBottom => y == height - 1,
            Form::StartInMiddle => is_exact || is_inner(x, width) && is_inner(y, height),
            _ => true,
        });
        let number = self.invention.number(quantity);
        if !is_exact {
            for at in places {
                if is_amount || self.comes_up(number) {
                    self.lay(start, at);
                }
            }
            return;
        }
        let mut wanted = places.len().min(number as usize);
        if start.form == Form::StartInMiddle && wanted > 0 {
            let distance = |&(y, x): &Place| (x - width / 2).pow(2) + (y - height / 2).pow(2);
            places.sort_by_key(distance);
            let furthest = distance(&places[wanted - 1]);
            for at in places.iter().filter(|at| distance(at) < furthest) {
                self.lay(start, *at);
                wanted -= 1;
            }
            places.retain(|at| distance(at) == furthest);
        }
        for (passed, &at) in places.iter().enumerate() {
            if wanted > 0 && self.chance.below(places.len() - passed) < wanted {
                self.lay(start, at);
                wanted -= 1;
            }
        }
    }
}
