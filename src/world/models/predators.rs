//! Grass, herbivores and carnivores, after Dewdney's Wa-Tor, with energy in place of its timers.

use super::kit::*;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Cell {
    /// 255 is fully grown.
    grass: u8,
    /// Meals of hay.
    food: u8,
    /// `NOBODY`, `HERBIVORE` or `CARNIVORE`, with `HAS_MOVED` during a step.
    animal: u8,
    energy: u8,
}

const NOBODY: u8 = 0;
const HERBIVORE: u8 = 1;
const CARNIVORE: u8 = 2;
const HAS_MOVED: u8 = 4;

/// An animal with this much energy leaves half of it behind as a young one.
const BREEDING_ENERGY: u32 = 200;
/// The energy in a cell of full grass, in a meal of hay, and in a herbivore.
const GRASS_ENERGY: u32 = 40;
const HAY_ENERGY: u32 = 40;
const PREY_ENERGY: u32 = 60;
const MEALS_PER_BALE: u8 = 8;

const BIRTHS: usize = 0;
const DEATHS: usize = 1;

const GRASS: Key = Key(text!("Grass"), 0x3a8a3f);
const BARE: Key = Key(text!("Grazed bare"), 0x3a2f22);
const HERBIVORES: Key = Key(text!("Herbivores"), 0x5cbcff);
const CARNIVORES: Key = Key(text!("Carnivores"), 0xff4f81);
const HAY: Key = Key(FOOD.0, 0xe2b33c);
const ANIMALS: &str = text!("Animals");
const ENERGY: &str = text!("energy a step");

pub static MODEL: Model = Model {
    name: "predators",
    version: 1,
    title: text!("Predators and prey"),
    summary: text!("Herds chase the grass and hunters chase the herds, in waves."),
    how_it_works: text!(
        "Grass regrows, faster near water. Herbivores eat grass, and carnivores eat herbivores. Each step costs an animal energy: with none left it starves, and with plenty it has a young one. Watch the chart: each peak of carnivores comes after a peak of herbivores."
    ),
    try_this: &[
        text!("Raise the carnivores' hunger until they die out. What happens to the grass?"),
        text!("Fence off a corner with rock, as a reserve for herbivores."),
        text!("Put out food. Who gains in the end?"),
    ],
    steps_per_second: 30,
    portrait_generation: 170,
    parameters: &[
        Parameter::share(
            "grassGrowth",
            0.024,
            0.05,
            [
                text!("Grass growth"),
                text!("How much of its full height grass gains each step; up to twice that near water."),
            ],
        ),
        Parameter::number(
            "herbivoreHunger",
            4.0,
            [1.0, 20.0, 1.0],
            ENERGY,
            [text!("Herbivores' hunger"), text!("What living costs a herbivore. Full grass gives it 40.")],
        ),
        Parameter::number(
            "carnivoreHunger",
            9.0,
            [1.0, 40.0, 1.0],
            ENERGY,
            [text!("Carnivores' hunger"), text!("What living costs a carnivore. A catch gives it 60.")],
        ),
        Parameter::share(
            "catchChance",
            0.7,
            1.0,
            [text!("Hunting skill"), text!("The chance that a carnivore catches a herbivore next to it.")],
        ),
        Parameter::width(144.0),
        Parameter::height(100.0),
        crowd("herbivores", 0.03, HERBIVORES.0),
        crowd("carnivores", 0.005, CARNIVORES.0),
        lakes(0.1),
        rocks(0.02),
    ],
    brushes: &[
        Brush::sprinkling(HERBIVORES, |field, at| add(field, at, HERBIVORE)),
        Brush::sprinkling(CARNIVORES, |field, at| add(field, at, CARNIVORE)),
        Brush::solid(HAY, |field, at| {
            field.cell::<Cell>(at).food = if field.ground(at).is_habitable() { MEALS_PER_BALE } else { 0 };
        }),
        Brush::solid(Ground::Water.key(), |field, at| lay(field, at, Ground::Water)),
        Brush::solid(Ground::Rock.key(), |field, at| lay(field, at, Ground::Rock)),
        Brush::solid(ERASER, |field, at| lay(field, at, Ground::Plain)),
    ],
    measures: &[
        Measure::charted("grass", GRASS, text!("Grass, in full cells")),
        Measure::headcount("herbivores", HERBIVORES, ANIMALS),
        Measure::headcount("carnivores", CARNIVORES, ANIMALS),
        Measure::uncharted("births", text!("Births so far")),
        Measure::uncharted("deaths", text!("Deaths so far")),
    ],
    main_chart: ANIMALS,
    cell_bytes: size_of::<Cell>(),
    start,
    step,
    is_at_rest,
    clear,
    measure,
    life_byte: offset_of!(Cell, animal),
    draw,
    legend: |_| vec![HERBIVORES, CARNIVORES, GRASS, BARE, HAY, Ground::Water.key(), Ground::Rock.key()],
    describe,
};

fn start(field: &mut Field) {
    field.shape_land(Ground::Plain, 0.0, field.settings.number("rock"));
    field.size.for_each_place(&mut |at| {
        field.cell::<Cell>(at).grass = if field.ground(at).is_habitable() { 200 } else { 0 };
    });
    field.scatter("herbivores", |field, at| add(field, at, HERBIVORE));
    field.scatter("carnivores", |field, at| add(field, at, CARNIVORE));
    field.tallies = [0; 2];
}

/// A painted animal counts as a birth, and an erased one as a death, so that the books always balance.
fn add(field: &mut Field, at: usize, animal: u8) {
    if field.ground(at).is_habitable() && field.cell::<Cell>(at).animal == NOBODY {
        let energy = 80 + field.chance.below(100) as u8;
        *field.cell(at) = Cell { animal, energy, ..*field.cell(at) };
        field.tallies[BIRTHS] += 1;
    }
}

fn clear(field: &mut Field, at: usize) {
    field.tallies[DEATHS] += u64::from(field.cell::<Cell>(at).animal != NOBODY);
    *field.cell(at) = Cell { grass: field.cell::<Cell>(at).grass, ..Cell::zeroed() };
}

fn lay(field: &mut Field, at: usize, ground: Ground) {
    clear(field, at);
    field.set_ground(at, ground);
    if !ground.is_habitable() {
        field.cell::<Cell>(at).grass = 0;
    }
}

fn step(field: &mut Field) {
    let hunger = [field.settings.number("herbivoreHunger") as u32, field.settings.number("carnivoreHunger") as u32];
    let catch = field.settings.odds("catchChance");
    let order = field.turn_order();
    let neighbours = field.size.neighbours();
    let cells = cast::<Cell>(&mut field.words);
    let chance = &mut field.chance;
    let tallies = &mut field.tallies;
    let ground = &field.terrain.ground[..];
    field.size.take_turns(order, |at| {
        let Cell { animal: animal @ (HERBIVORE | CARNIVORE), energy, .. } = cells[at] else { return };
        let mut free = 0;
        let mut prey = 0;
        for (direction, &offset) in neighbours.iter().enumerate() {
            let other = cells[at.wrapping_add(offset)].animal;
            let is_land = ground[at.wrapping_add(offset)].is_habitable();
            free |= u32::from((other == NOBODY) & is_land) << direction;
            prey |= u32::from(other & !HAS_MOVED == HERBIVORE) << direction;
        }
        let catches = animal == CARNIVORE && prey != 0 && chance.happens(catch);
        let ways = if catches { prey } else { free };
        let to = if ways == 0 { at } else { at.wrapping_add(neighbours[chance.one_of(ways)]) };
        let meal = if animal == HERBIVORE { graze(&mut cells[to]) } else { u32::from(catches) * PREY_ENERGY };
        let mut energy = (u32::from(energy) + meal).saturating_sub(hunger[usize::from(animal - 1)]).min(255);
        let mut settle = |at: usize, energy: u32| {
            cells[at].animal = if energy == 0 { NOBODY } else { animal | HAS_MOVED };
            cells[at].energy = energy as u8;
        };
        let young = if energy >= BREEDING_ENERGY && to != at { energy / 2 } else { 0 };
        energy -= young;
        settle(at, young);
        settle(to, energy);
        tallies[BIRTHS] += u64::from(young > 0);
        tallies[DEATHS] += u64::from(catches) + u64::from(energy == 0);
    });
    grow(field);
}

fn graze(cell: &mut Cell) -> u32 {
    let hay = cell.food.min(1);
    cell.food -= hay;
    u32::from(std::mem::take(&mut cell.grass)) * GRASS_ENERGY / 255 + u32::from(hay) * HAY_ENERGY
}

fn grow(field: &mut Field) {
    // In 65,536ths of a level of grass. Rounding by chance makes slow growth right on average.
    let growth = (field.settings.number("grassGrowth") * 65_536.0) as u32;
    let rounding = field.chance.bits() >> 16;
    let land = field.terrain.ground.iter().zip(&field.terrain.shore);
    for (cell, (ground, &shore)) in cast::<Cell>(&mut field.words).iter_mut().zip(land) {
        let gain = if ground.is_habitable() { (growth * (255 + dampness(shore)) + rounding) >> 16 } else { 0 };
        cell.grass = (u32::from(cell.grass) + gain).min(255) as u8;
        cell.animal &= !HAS_MOVED;
    }
}

fn is_at_rest(field: &Field) -> bool {
    let grows = field.settings.number("grassGrowth") > 0.0;
    let mut cells = field.cells::<Cell>().iter().zip(&field.terrain.ground);
    cells.all(|(cell, ground)| cell.animal == NOBODY && !(grows && cell.grass < 255 && ground.is_habitable()))
}

fn measure(field: &Field, values: &mut [f64]) {
    let mut grass = 0;
    let mut herbivores = 0;
    let mut carnivores = 0;
    for cell in field.cells::<Cell>() {
        grass += u32::from(cell.grass);
        herbivores += u32::from(cell.animal == HERBIVORE);
        carnivores += u32::from(cell.animal == CARNIVORE);
    }
    let [births, deaths] = field.tallies.map(|tally| tally as f64);
    values.copy_from_slice(&[(grass / 255).into(), herbivores.into(), carnivores.into(), births, deaths]);
}

fn draw(field: &Field, first: usize, stride: usize, spots: &mut [Spot]) {
    let cells = field.cells::<Cell>();
    for (index, spot) in spots.iter_mut().enumerate() {
        let at = first + index * stride;
        if field.ground(at).is_habitable() {
            spot.ground = field.terrain.lit(at, blend(BARE.1, 0x2a6e33, cells[at].grass.into()));
        }
        spot.figure = match cells[at] {
            Cell { animal: HERBIVORE, .. } => Some((Shape::Rabbit, HERBIVORES.1)),
            Cell { animal: CARNIVORE, .. } => Some((Shape::Fox, CARNIVORES.1)),
            Cell { food: food @ 1.., .. } => {
                Some((Shape::Seeds, blend(BARE.1, HAY.1, 128 + 16 * u32::from(food.min(MEALS_PER_BALE)))))
            }
            Cell { grass: grass @ 96.., .. } => {
                Some((Shape::Grass, blend(spot.ground, 0x6cc45f, u32::from(grass) - 96)))
            }
            _ => spot.figure,
        };
    }
}

fn describe(field: &Field, at: usize, phrases: &mut Vec<Message>) {
    let cell = field.cells::<Cell>()[at];
    match cell.animal {
        HERBIVORE => phrases.push(message!("A herbivore with energy {0}", cell.energy)),
        CARNIVORE => phrases.push(message!("A carnivore with energy {0}", cell.energy)),
        _ => {}
    }
    if cell.food > 0 {
        phrases.push(message!("Meals of food: {0}", cell.food));
    }
    let ground = field.ground(at);
    phrases.push(if ground.is_habitable() { message!("Grass {0}% grown", percent(cell.grass)) } else { ground.name() });
}
