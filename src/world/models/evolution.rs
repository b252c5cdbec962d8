//! Grazers that pass on a speed, a liking for wet or dry ground, and a marker that does nothing.

use super::kit::*;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Cell {
    /// What grows here, up to 255.
    plants: u8,
    /// Meals put out with the brush.
    food: u8,
    /// 0 where there is no organism.
    energy: u8,
    has_moved: u8,
    genes: Genes,
    /// The founder that it descends from.
    lineage: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Genes {
    /// The chance of moving in a step, in 255ths.
    speed: u8,
    /// The moisture that suits it best, from 0 for desert to 255 for the shore.
    liking: u8,
    marker: u8,
    unused: u8,
}

const BREEDING_ENERGY: u32 = 160;
/// The energy in a cell of full plants, or a meal of food, for an organism that the ground suits.
const MEAL_ENERGY: u32 = 120;
const LIVING_COST: u32 = 3;
const ACCIDENT_CHANCE: f64 = 0.02;
/// A mutation moves a trait by up to this many 255ths.
const MUTATION_STEP: usize = 40;
/// Lineages are numbered modulo this, which is more than any world has cells.
const MAX_LINEAGES: u32 = 1 << 23;
const FOUNDERS: usize = 0;

const DRY: Key = Key(text!("Likes dry ground"), 0xffa023);
const MIDDLING: Key = Key(text!("In between"), 0xe6e4dc);
const WET: Key = Key(text!("Likes wet ground"), 0x2ad4ff);
const SLOW: Key = Key(text!("Slow"), 0x9a7bff);
const FAST: Key = Key(text!("Fast"), 0xffe93d);
const MARKED: Key = Key(text!("Marked"), 0xff5ce1);
const UNMARKED: Key = Key(text!("Unmarked"), MIDDLING.1);
const ORGANISMS: Key = Key(text!("Organisms"), MIDDLING.1);
const COUNTS: &str = text!("Counts");
const LIKING: &str = text!("Mean liking, from dry (0) to wet (1)");
const TRAITS: &str = text!("Other traits, from 0 to 1");

const BY_LIKING: usize = 0;
const BY_SPEED: usize = 1;
const BY_LINEAGE: usize = 2;

pub static MODEL: Model = Model {
    name: "evolution",
    version: 1,
    title: text!("Evolution"),
    summary: text!("One kind of creature becomes two: one for the shore, one for the desert."),
    how_it_works: text!(
        "Organisms graze, and split in two when they have the energy. The young inherit speed and a liking for wet or dry ground, now and then with a small mutation. Speed finds fresh plants but costs energy, and ground that does not suit feeds badly. Nobody steers: those that happen to fit leave more young."
    ),
    try_this: &[
        text!("Paint a lake in the desert, and watch the colours around it change."),
        text!("Set mutation to 0 and start again. How far can they adapt?"),
        text!("Colour by lineage. How many of the founding families are left?"),
    ],
    steps_per_second: 60,
    portrait_generation: 500,
    parameters: &[
        Parameter::choice(
            "colour",
            &[
                ("liking", text!("Liking for wet or dry")),
                ("speed", text!("Speed")),
                ("lineage", text!("Lineage")),
                ("marker", text!("Neutral marker")),
            ],
            [text!("Colour by"), ""],
        )
        .for_colouring(),
        Parameter::share(
            "mutation",
            0.4,
            1.0,
            [text!("Mutation"), text!("The chance that a trait of a young one differs a little from its parent's.")],
        ),
        Parameter::share(
            "selection",
            0.8,
            1.0,
            [text!("Cost of a bad fit"), text!("How much of a meal is lost on the least suitable ground.")],
        ),
        Parameter::number(
            "speedCost",
            4.0,
            [0.0, 20.0, 1.0],
            text!("energy a step"),
            [text!("Cost of speed"), text!("What the top speed costs. Half the speed costs a quarter as much.")],
        ),
        Parameter::share(
            "plantGrowth",
            0.028,
            0.1,
            [text!("Plant growth"), text!("How much of their full height plants gain each step.")],
        ),
        Parameter::width(144.0),
        Parameter::height(100.0),
        crowd("density", 0.15, ORGANISMS.0),
        Parameter::share("variety", 0.35, 1.0, [text!("Variety"), text!("How much the founders' traits differ.")])
            .at_start(),
        Parameter::share(
            "marker",
            0.5,
            1.0,
            [text!("Neutral marker"), text!("The share of founders that carry a marker with no effect.")],
        )
        .at_start(),
        lakes(0.16),
        deserts(0.36),
    ],
    brushes: &[
        Brush::sprinkling(ORGANISMS, add_founder),
        Brush::solid(FOOD, |field, at| field.cell::<Cell>(at).food = 4 * u8::from(field.ground(at).is_habitable())),
        Brush::solid(Ground::Water.key(), |field, at| lay(field, at, Ground::Water)),
        Brush::solid(Ground::Desert.key(), |field, at| field.set_ground(at, Ground::Desert)),
        Brush::solid(ERASER, |field, at| lay(field, at, Ground::Plain)),
    ],
    measures: &[
        Measure::headcount("population", ORGANISMS, COUNTS),
        Measure::charted("lineages", Key(text!("Lineages"), SLOW.1), COUNTS),
        Measure::charted("speed", Key(text!("Speed"), FAST.1), TRAITS),
        Measure::charted("marker", MARKED, TRAITS),
        Measure::charted("liking", Key(text!("Everywhere"), MIDDLING.1), LIKING),
        Measure::charted("likingOnWet", Key(text!("Near water"), WET.1), LIKING),
        Measure::charted("likingOnDry", Key(text!("In the desert"), DRY.1), LIKING),
    ],
    main_chart: LIKING,
    cell_bytes: size_of::<Cell>(),
    start,
    step,
    is_at_rest: |field| field.cells::<Cell>().iter().all(|cell| cell.energy == 0),
    clear,
    measure,
    life_byte: offset_of!(Cell, energy),
    draw,
    legend,
    describe,
};

fn start(field: &mut Field) {
    field.shape_land(Ground::Desert, field.settings.number("desert"), 0.0);
    field.size.for_each_place(&mut |at| field.cell::<Cell>(at).plants = 80);
    field.scatter("density", add_founder);
}

fn add_founder(field: &mut Field, at: usize) {
    if !field.ground(at).is_habitable() {
        return;
    }
    let spread = (field.settings.number("variety") * 127.0) as usize;
    let mut gene = || (128 - spread + field.chance.below(2 * spread + 1)) as u8;
    let speed = gene();
    let liking = gene();
    let genes = Genes { speed, liking, marker: field.chance.happens(field.settings.odds("marker")).into(), unused: 0 };
    let energy = 60 + field.chance.below(80) as u8;
    let lineage = field.tallies[FOUNDERS] as u32 % MAX_LINEAGES;
    field.tallies[FOUNDERS] += 1;
    *field.cell(at) = Cell { energy, genes, lineage, ..*field.cell(at) };
}

fn clear(field: &mut Field, at: usize) {
    *field.cell(at) = Cell { plants: field.cell::<Cell>(at).plants, ..Cell::zeroed() };
}

fn lay(field: &mut Field, at: usize, ground: Ground) {
    field.set_ground(at, ground);
    clear(field, at);
}

/// 0 in the desert, 128 on the open plain, and up to 255 on the shore.
#[inline(always)]
fn moisture(ground: Ground, shore: u8) -> u8 {
    if ground == Ground::Desert { 0 } else { 128 + (dampness(shore) / 2) as u8 }
}

fn mutated(gene: u8, mutation: Odds, chance: &mut Chance) -> u8 {
    if !chance.happens(mutation) {
        return gene;
    }
    gene.saturating_add_signed(chance.below(2 * MUTATION_STEP + 1) as i8 - MUTATION_STEP as i8)
}

fn step(field: &mut Field) {
    let order = field.turn_order();
    let neighbours = field.size.neighbours();
    let settings = &field.settings;
    let mutation = settings.odds("mutation");
    let speed_cost = settings.number("speedCost") as u32;
    let selection = (settings.number("selection") * 256.0) as u32;
    let accident = Odds::new(ACCIDENT_CHANCE);
    let cells = cast::<Cell>(&mut field.words);
    let chance = &mut field.chance;
    let terrain = &*field.terrain;
    field.size.take_turns(order, |at| {
        let Cell { energy: energy @ 1.., has_moved: 0, genes, lineage, .. } = cells[at] else { return };
        let [roll, direction, rounding, _] = chance.bits().to_le_bytes();
        let ahead = at.wrapping_add(neighbours[usize::from(direction % 8)]);
        let is_free = cells[ahead].energy == 0 && terrain.ground[ahead].is_habitable();
        let mut put = |at: usize, energy: u32, genes: Genes| {
            let Cell { plants, food, .. } = cells[at];
            let empty = Cell { plants, food, ..Cell::zeroed() };
            cells[at] =
                if energy == 0 { empty } else { Cell { energy: energy as u8, has_moved: 1, genes, lineage, ..empty } };
        };
        let energy = u32::from(energy);
        if chance.happens(accident) {
            return put(at, 0, genes);
        }
        if energy >= BREEDING_ENERGY && is_free {
            let speed = mutated(genes.speed, mutation, chance);
            let liking = mutated(genes.liking, mutation, chance);
            put(ahead, energy / 2, Genes { speed, liking, ..genes });
            return put(at, energy / 2, genes);
        }
        let to = if is_free && roll < genes.speed { ahead } else { at };
        put(at, 0, genes);
        let cell = &mut cells[to];
        let meal = u32::from(std::mem::take(&mut cell.plants)) + if cell.food > 0 { 255 } else { 0 };
        let misfit = u32::from(genes.liking.abs_diff(moisture(terrain.ground[to], terrain.shore[to])));
        // Both are in 256ths of a unit of energy, and the balance is rounded by chance.
        let gain = meal * MEAL_ENERGY * (256 - misfit * selection / 255) / 255;
        let cost = LIVING_COST * 256 + speed_cost * u32::from(genes.speed).pow(2) / 254;
        let energy = ((energy * 256 + gain + u32::from(rounding)).saturating_sub(cost) / 256).min(255) as u8;
        cell.food = cell.food.saturating_sub(1);
        if energy > 0 {
            *cell = Cell { energy, has_moved: 1, genes, lineage, ..*cell };
        }
    });
    let growth = ((settings.number("plantGrowth") * 255.0 * 256.0) as usize + chance.below(256)) / 256;
    for cell in cells {
        cell.plants = cell.plants.saturating_add(growth as u8);
        cell.has_moved = 0;
    }
}

fn measure(field: &Field, values: &mut [f64]) {
    const WET_FROM: u8 = 192;
    let mut seen = vec![0u32; field.tallies[FOUNDERS].min(MAX_LINEAGES.into()) as usize / 32 + 1];
    let mut counts = [0; 3];
    let mut likings = [0; 3];
    let mut speed = 0;
    let mut marked = 0;
    for (at, cell) in field.cells::<Cell>().iter().enumerate().filter(|(_, cell)| cell.energy != 0) {
        let moisture = moisture(field.ground(at), field.terrain.shore[at]);
        let zone = usize::from(moisture > 0) + usize::from(moisture >= WET_FROM);
        counts[zone] += 1;
        likings[zone] += u64::from(cell.genes.liking);
        speed += u64::from(cell.genes.speed);
        marked += u64::from(cell.genes.marker != 0);
        if let Some(word) = seen.get_mut(cell.lineage as usize / 32) {
            *word |= 1 << (cell.lineage % 32);
        }
    }
    let population = counts.iter().sum();
    values.copy_from_slice(&[
        population as f64,
        seen.iter().map(|word| word.count_ones()).sum::<u32>().into(),
        ratio(speed, population * 255),
        ratio(marked, population),
        ratio(likings.iter().sum(), population * 255),
        ratio(likings[2], counts[2] * 255),
        ratio(likings[0], counts[0] * 255),
    ]);
}

/// A colour on a scale that is pale in the middle.
fn on_scale(gene: u8, low: Key, high: Key) -> u32 {
    let weight = (u32::from(gene.abs_diff(128)) * 3).min(256);
    blend(MIDDLING.1, if gene < 128 { low.1 } else { high.1 }, weight)
}

fn lineage_colour(lineage: u32) -> u32 {
    const WHEEL: [u32; 7] = [0xff5a5a, 0xffd53d, 0x62f05a, 0x3de8f0, 0x7a8cff, 0xff66e8, 0xff5a5a];
    let bits = hash(0, lineage, 0);
    let sector = (bits >> 16) as usize % 6;
    blend(blend(WHEEL[sector], WHEEL[sector + 1], bits & 255), 0xffffff, bits >> 8 & 127)
}

fn draw(field: &Field, first: usize, stride: usize, spots: &mut [Spot]) {
    let cells = field.cells::<Cell>();
    let view = field.settings.choice("colour");
    for (index, spot) in spots.iter_mut().enumerate() {
        let Cell { energy, food, genes, lineage, .. } = cells[first + index * stride];
        // Dim land lets the organisms' colours speak.
        spot.ground = blend(spot.ground, 0x05080c, 80);
        spot.figure = match view {
            _ if energy == 0 && food > 0 => Some((Shape::Seeds, FOOD.1)),
            _ if energy == 0 => spot.figure,
            BY_LIKING => Some((Shape::Beetle, on_scale(genes.liking, DRY, WET))),
            BY_SPEED => Some((Shape::Beetle, on_scale(genes.speed, SLOW, FAST))),
            BY_LINEAGE => Some((Shape::Beetle, lineage_colour(lineage))),
            _ => Some((Shape::Beetle, if genes.marker != 0 { MARKED.1 } else { UNMARKED.1 })),
        };
    }
}

fn legend(field: &Field) -> Vec<Key> {
    let organisms: &[Key] = match field.settings.choice("colour") {
        BY_LIKING => &[WET, MIDDLING, DRY],
        BY_SPEED => &[SLOW, MIDDLING, FAST],
        BY_LINEAGE => &[Key(text!("Each lineage has its own colour"), 0x62f05a)],
        _ => &[MARKED, UNMARKED],
    };
    [organisms, &[FOOD, Ground::Water.key(), Ground::Plain.key(), Ground::Desert.key()]].concat()
}

fn describe(field: &Field, at: usize, phrases: &mut Vec<Message>) {
    let Cell { energy, food, genes, lineage, .. } = field.cells::<Cell>()[at];
    let ground = field.ground(at);
    if energy > 0 {
        phrases.push(message!("An organism of lineage {0} with energy {1}", lineage, energy));
        phrases.push(message!("Speed {0}%, likes {1}% moisture", percent(genes.speed), percent(genes.liking)));
        if genes.marker != 0 {
            phrases.push(message!("Marked"));
        }
    }
    if food > 0 {
        phrases.push(message!("Meals of food: {0}", food));
    }
    phrases.push(ground.name());
    if ground.is_habitable() {
        phrases.push(message!("Moisture {0}%", percent(moisture(ground, field.terrain.shore[at]))));
    }
}
