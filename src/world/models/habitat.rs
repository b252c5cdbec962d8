//! Life on land: shores help, deserts harm, and food puts death off.

use super::kit::*;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Cell {
    alive: u8,
    food: u8,
    spring: u8,
    /// Fades after a death. Only the picture uses it.
    afterglow: u8,
}

const CELLS: Key = Key(text!("Living cells"), 0xf1ffc4);
const SPRING: Key = Key(text!("Spring"), 0x4df3ff);
const COUNTS: &str = text!("Counts");
const DENSITY: &str = text!("Share of the ground that is alive");

pub static MODEL: Model = Model {
    name: "habitat",
    version: 1,
    title: text!("Habitat"),
    summary: text!("Life on real ground: it crowds the shores and fails in the desert."),
    how_it_works: text!(
        "Cells follow the rule of Life, but the ground has a say. Near water, a cell that should die may live on. In the desert, one that should live may die. Nothing lives on rock or in water, and a spring is always alive. Food saves a dying cell once."
    ),
    try_this: &[
        text!("Paint a lake in an empty plain, and add a few cells beside it."),
        text!("Turn the help from water down to 0. What is left?"),
        text!("Keep a colony alive in the desert by feeding it."),
    ],
    steps_per_second: 15,
    portrait_generation: 100,
    parameters: &[
        Parameter::share(
            "waterHelp",
            0.4,
            1.0,
            [text!("Help from water"), text!("The chance that a cell near water lives when the rule says it dies.")],
        ),
        Parameter::number(
            "waterReach",
            6.0,
            [1.0, 15.0, 1.0],
            text!("cells"),
            [text!("Reach of water"), text!("How far from the shore the help is felt.")],
        ),
        Parameter::share(
            "desertHarm",
            0.15,
            1.0,
            [
                text!("Harm from desert"),
                text!("The chance that a cell in the desert dies when the rule says it survives."),
            ],
        ),
        Parameter::share(
            "foodFall",
            0.0,
            0.1,
            [text!("Falling food"), text!("The chance, each step, that food lands on a cell.")],
        ),
        Parameter::rule(PackedRule::new(0b1000, 0b1100)),
        Parameter::width(180.0),
        Parameter::height(125.0),
        crowd("density", 0.3, CELLS.0),
        lakes(0.17),
        deserts(0.22),
        rocks(0.03),
    ],
    brushes: &[
        Brush::sprinkling(CELLS, add_cell),
        Brush::solid(Ground::Water.key(), |field, at| lay(field, at, Ground::Water)),
        Brush::solid(Ground::Desert.key(), |field, at| lay(field, at, Ground::Desert)),
        Brush::solid(Ground::Rock.key(), |field, at| lay(field, at, Ground::Rock)),
        Brush::sprinkling(SPRING, add_spring),
        Brush::solid(FOOD, add_food),
        Brush::solid(ERASER, |field, at| lay(field, at, Ground::Plain)),
    ],
    measures: &[
        Measure::headcount("population", CELLS, COUNTS),
        Measure::charted("food", FOOD, COUNTS),
        Measure::charted("densityNearWater", Key(text!("Near water"), Ground::Water.key().1), DENSITY),
        Measure::charted("densityAwayFromWater", Key(text!("Away from water"), 0x5a9e2f), DENSITY),
        Measure::charted("densityInDesert", Key(text!("In the desert"), Ground::Desert.key().1), DENSITY),
    ],
    main_chart: DENSITY,
    cell_bytes: size_of::<Cell>(),
    start,
    step,
    is_at_rest,
    clear: |field, at| *field.cell(at) = Cell::zeroed(),
    measure,
    life_byte: offset_of!(Cell, alive),
    draw,
    legend: |_| {
        vec![CELLS, FOOD, SPRING, Ground::Water.key(), Ground::Plain.key(), Ground::Desert.key(), Ground::Rock.key()]
    },
    describe,
};

fn start(field: &mut Field) {
    field.shape_land(Ground::Desert, field.settings.number("desert"), field.settings.number("rock"));
    field.scatter("density", add_cell);
}

fn add_cell(field: &mut Field, at: usize) {
    field.cell::<Cell>(at).alive = field.ground(at).is_habitable().into();
}

fn add_food(field: &mut Field, at: usize) {
    field.cell::<Cell>(at).food = field.ground(at).is_habitable().into();
}

fn add_spring(field: &mut Field, at: usize) {
    if !field.ground(at).is_habitable() {
        field.set_ground(at, Ground::Plain);
    }
    *field.cell(at) = Cell { alive: 1, spring: 1, ..Cell::zeroed() };
}

fn lay(field: &mut Field, at: usize, ground: Ground) {
    field.set_ground(at, ground);
    if ground != Ground::Desert {
        *field.cell(at) = Cell::zeroed();
    }
}

fn reach(field: &Field) -> u8 {
    field.settings.number("waterReach") as u8 * PER_CELL
}

fn step(field: &mut Field) {
    if field.settings.number("foodFall") > 0.0 {
        field.scatter("foodFall", add_food);
    }
    let help = field.settings.odds("waterHelp");
    let harm = field.settings.odds("desertHarm");
    let reach = reach(field);
    let cells = cast::<Cell>(&mut field.words);
    let chance = &mut field.chance;
    let alive: Vec<u8> = cells.iter().map(|cell| u8::from(cell.alive != 0)).collect();
    let next = field.size.next_generation(&alive, field.settings.rule().0);
    let land = field.terrain.ground.iter().zip(&field.terrain.shore);
    for ((cell, &verdict), (&ground, &shore)) in cells.iter_mut().zip(&next).zip(land) {
        let mut lives = verdict != 0;
        if cell.alive != 0 {
            lives = lives && !(ground == Ground::Desert && chance.happens(harm));
            lives = lives || cell.spring != 0 || shore <= reach && chance.happens(help);
            lives = lives || std::mem::take(&mut cell.food) != 0;
            cell.afterglow = 96;
        }
        cell.afterglow -= cell.afterglow.div_ceil(3);
        cell.alive = (lives & ground.is_habitable()).into();
    }
}

fn is_at_rest(field: &Field) -> bool {
    let comes_from_nothing = field.settings.rule().0 & 1 == 1 || field.settings.number("foodFall") > 0.0;
    !comes_from_nothing && field.cells::<Cell>().iter().all(|cell| cell.alive == 0)
}

fn measure(field: &Field, values: &mut [f64]) {
    let mut alive = [0; 4];
    let mut area = [0; 4];
    let mut food = 0;
    let reach = reach(field);
    let land = field.terrain.ground.iter().zip(&field.terrain.shore);
    for (cell, (&ground, &shore)) in field.cells::<Cell>().iter().zip(land) {
        let zone = match ground {
            Ground::Plain => usize::from(shore > reach),
            Ground::Desert => 2,
            _ => 3,
        };
        alive[zone] += u64::from(cell.alive != 0);
        area[zone] += 1;
        food += u32::from(cell.food != 0);
    }
    let density = |zone: usize| ratio(alive[zone], area[zone]);
    values.copy_from_slice(&[alive.iter().sum::<u64>() as f64, food.into(), density(0), density(1), density(2)]);
}

fn draw(field: &Field, first: usize, stride: usize, spots: &mut [Spot]) {
    let cells = field.cells::<Cell>();
    for (index, spot) in spots.iter_mut().enumerate() {
        let cell = cells[first + index * stride];
        spot.ground = blend(spot.ground, 0x9be06a, if cell.alive != 0 { 60 } else { cell.afterglow.into() });
        spot.figure = match cell {
            Cell { spring: 1.., .. } => Some((Shape::Drop, SPRING.1)),
            Cell { alive: 1.., .. } => Some((Shape::Flower, CELLS.1)),
            Cell { food: 1.., .. } => Some((Shape::Seeds, FOOD.1)),
            _ => spot.figure,
        };
    }
}

fn describe(field: &Field, at: usize, phrases: &mut Vec<Message>) {
    let cell = field.cells::<Cell>()[at];
    if cell.spring != 0 {
        phrases.push(message!("A spring: always alive"));
    } else if cell.alive != 0 {
        phrases.push(message!("A living cell"));
    }
    if cell.food != 0 {
        phrases.push(message!("Food"));
    }
    phrases.push(field.ground(at).name());
    if field.ground(at).is_habitable() && field.terrain.shore[at] <= reach(field) {
        phrases.push(message!("Near water"));
    }
}
