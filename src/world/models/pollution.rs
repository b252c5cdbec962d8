//! Smoke from chimneys, carried over Life.
//!
//! Smoke is counted in whole specks, and only ever moved from one place or tally to another, so none is lost to
//! rounding and none goes negative. Along each axis a cell hands shares of its smoke to its two neighbours. The shares
//! give a mean step of u, the wind, and a variance of 2D. No shares can give a variance below |u|(1 − |u|), so that
//! is the floor; from D = 0.125 upwards it is never reached.

use super::kit::*;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Cell {
    specks: u32,
    alive: u8,
    chimney: u8,
    unused: u16,
}

const SPECKS_PER_UNIT: f64 = 65_536.0;
/// Chimneys and puffs add nothing to a cell beyond this, and moving smoke only evens it out.
const MAX_SPECKS: u32 = 1 << 30;
const PUFF_UNITS: f64 = 40.0;
const MAX_WIND: f64 = 0.7;
/// About how many steps a swing of the wind lasts.
const GUST_STEPS: f32 = 70.0;

const EMITTED: usize = 0;
const REMOVED: usize = 1;

const CELLS: Key = Key(text!("Living cells"), 0xa4dd6e);
const CHIMNEY: Key = Key(text!("Chimney"), 0xff3b30);
const HAZE: Key = Key(text!("Thin smoke"), 0xa59fae);
const SMOG: Key = Key(text!("Deadly smoke"), 0xe8b27a);
const SMOKE: &str = text!("Smoke, in units");
const WIND: &str = text!("cells a step");

pub static MODEL: Model = Model {
    name: "pollution",
    version: 1,
    title: text!("Air pollution"),
    summary: text!("Smoke drifts downwind and kills what it covers, unless trees catch it."),
    how_it_works: text!(
        "Chimneys give off smoke, which spreads, drifts with the wind and slowly breaks down. Trees soak it up. The living cells follow a rule of Life that grows like a hedge, and die wherever the smoke is thick. No smoke goes missing: what is in the air and what was removed always add up to what was emitted."
    ),
    try_this: &[
        text!("Plant a belt of trees across a plume. Does life come back behind it?"),
        text!("Turn the wind around, or stop it."),
        text!("Halve the emission. Does the dead area halve?"),
    ],
    steps_per_second: 30,
    portrait_generation: 220,
    parameters: &[
        Parameter::number(
            "emission",
            12.0,
            [0.0, 50.0, 0.5],
            text!("units a step"),
            [text!("Emission"), text!("The smoke from each chimney.")],
        ),
        Parameter::number(
            "windEast",
            0.45,
            [-MAX_WIND, MAX_WIND, 0.05],
            WIND,
            [text!("Wind to the east"), text!("Below 0 it blows to the west.")],
        ),
        Parameter::number(
            "windSouth",
            0.05,
            [-MAX_WIND, MAX_WIND, 0.05],
            WIND,
            [text!("Wind to the south"), text!("Below 0 it blows to the north.")],
        ),
        Parameter::share("gusts", 0.5, 1.0, [text!("Gusts"), text!("How far the wind swings from side to side.")]),
        Parameter::number(
            "diffusion",
            0.125,
            [0.0, 0.25, 0.005],
            text!("cells² a step"),
            [text!("Diffusion"), text!("How fast smoke spreads by itself.")],
        ),
        Parameter::share("decay", 0.003, 0.1, [text!("Decay"), text!("How much smoke breaks down each step.")]),
        Parameter::share(
            "absorption",
            0.12,
            1.0,
            [text!("Uptake by trees"), text!("How much of the smoke over a tree is removed each step.")],
        ),
        Parameter::number(
            "lethal",
            0.6,
            [0.1, 10.0, 0.1],
            text!("units"),
            [text!("Deadly level"), text!("Nothing lives in a cell with this much smoke.")],
        ),
        Parameter::rule(PackedRule::new(0b1000, 0b111110)),
        Parameter::width(180.0),
        Parameter::height(125.0),
        Parameter::number("chimneys", 4.0, [0.0, 100.0, 1.0], "", [text!("Chimneys"), ""]).at_start(),
        crowd("density", 0.4, CELLS.0),
        Parameter::share("trees", 0.1, 1.0, [text!("Trees"), text!("How much of the map is forest.")]).at_start(),
        lakes(0.07),
    ],
    brushes: &[
        Brush::solid(Ground::Forest.key(), |field, at| lay(field, at, Ground::Forest)),
        Brush::stamp(CHIMNEY, add_chimney),
        Brush::solid(Key(text!("Puff of smoke"), SMOG.1), |field, at| emit(field, at, PUFF_UNITS)),
        Brush::sprinkling(CELLS, add_cell),
        Brush::solid(ERASER, |field, at| lay(field, at, Ground::Plain)),
    ],
    measures: &[
        Measure::charted("airborne", Key(text!("In the air"), SMOG.1), SMOKE),
        Measure::charted("emitted", Key(text!("Emitted"), 0x8a8f98), SMOKE),
        Measure::charted("removed", Key(text!("Removed"), 0x3fbf6f), SMOKE),
        Measure::headcount("population", CELLS, text!("Counts")),
    ],
    main_chart: SMOKE,
    cell_bytes: size_of::<Cell>(),
    start,
    step,
    is_at_rest: |_| false,
    clear: |field, at| {
        field.tallies[REMOVED] += u64::from(field.cell::<Cell>(at).specks);
        *field.cell(at) = Cell::zeroed();
    },
    measure,
    life_byte: offset_of!(Cell, alive),
    draw,
    legend: |_| vec![CHIMNEY, SMOG, HAZE, CELLS, Ground::Forest.key(), Ground::Water.key()],
    describe,
};

fn start(field: &mut Field) {
    field.shape_land(Ground::Forest, field.settings.number("trees"), 0.0);
    field.scatter("density", add_cell);
    // Chimneys stand in the west, each in a band of its own, so that the usual wind draws their plumes across the map.
    let size = field.size;
    let chimneys = field.settings.number("chimneys") as usize;
    for band in 0..chimneys {
        let mut at = 0;
        for _attempt in 0..20 {
            let y = (size.height * (4 * band + 1) + field.chance.below(2 * size.height)) / (4 * chimneys);
            at = size.place(size.width / 16 + field.chance.below(size.width * 2 / 5), y);
            if field.ground(at) == Ground::Plain {
                break;
            }
        }
        add_chimney(field, at);
    }
}

fn add_cell(field: &mut Field, at: usize) {
    field.cell::<Cell>(at).alive = (field.ground(at) == Ground::Plain).into();
}

fn add_chimney(field: &mut Field, at: usize) {
    lay(field, at, Ground::Plain);
    field.cell::<Cell>(at).chimney = 1;
}

fn lay(field: &mut Field, at: usize, ground: Ground) {
    field.set_ground(at, ground);
    *field.cell(at) = Cell { specks: field.cell::<Cell>(at).specks, ..Cell::zeroed() };
}

fn emit(field: &mut Field, at: usize, units: f64) {
    let cell = field.cell::<Cell>(at);
    let specks = ((units * SPECKS_PER_UNIT) as u32).min(MAX_SPECKS.saturating_sub(cell.specks));
    cell.specks += specks;
    field.tallies[EMITTED] += u64::from(specks);
}

/// A fraction in 2^24ths.
fn fraction(share: f64) -> u64 {
    (share * f64::from(1 << 24)) as u64
}

/// The wind along each axis, swung a little to one side or the other.
fn wind(field: &Field) -> [f64; 2] {
    let east = field.settings.number("windEast");
    let south = field.settings.number("windSouth");
    let time = (field.generation % (1 << 20)) as f32 / GUST_STEPS;
    let mut gust = [0.0];
    fractal(field.seed as u32, [time, 0.0], 0.0, 2, &mut gust);
    let swing = 3.0 * field.settings.number("gusts") * f64::from(gust[0]);
    [east - swing * south, south + swing * east].map(|speed| speed.clamp(-MAX_WIND, MAX_WIND))
}

/// Moves smoke along the axis on which neighbours are `apart` places apart. What lands on the ring has left.
fn drift(field: &mut Field, apart: usize, wind: f64) {
    let second_moment = (2.0 * field.settings.number("diffusion") + wind * wind).max(wind.abs());
    let back = fraction((second_moment - wind) / 2.0);
    let forth = fraction((second_moment + wind) / 2.0);
    let cells = cast::<Cell>(&mut field.words);
    // What each of the last `apart` cells has sent ahead.
    let mut sent = vec![0; apart];
    let mut lane = 0;
    let mut rounding = field.chance.bits();
    for at in apart..cells.len() {
        let specks = cells[at].specks;
        // Shares are rounded up or down by chance. Any fixed way of rounding would bias a puff's thin edges.
        rounding = rounding.wrapping_add(0x9e37_79b9);
        let part = |share: u64| ((u64::from(specks) * share + u64::from(rounding >> 8)) >> 24) as u32;
        let to_back = part(back);
        let leaving = part(back + forth);
        cells[at].specks = (specks - leaving).wrapping_add(std::mem::replace(&mut sent[lane], leaving - to_back));
        cells[at - apart].specks = cells[at - apart].specks.wrapping_add(to_back);
        lane = if lane + 1 == apart { 0 } else { lane + 1 };
    }
}

fn step(field: &mut Field) {
    let [east, south] = wind(field);
    let emission = field.settings.number("emission");
    drift(field, 1, east);
    drift(field, field.size.stride(), south);
    let decay = field.settings.number("decay");
    let lethal = (field.settings.number("lethal") * SPECKS_PER_UNIT) as u32;
    let under_trees = (1.0 - decay) * (1.0 - field.settings.number("absorption"));
    let kept_in_the_open = fraction(1.0 - decay);
    let kept_under_trees = fraction(under_trees);
    let cells = cast::<Cell>(&mut field.words);
    let alive: Vec<u8> = cells.iter().map(|cell| u8::from(cell.alive != 0)).collect();
    let next = field.size.next_generation(&alive, field.settings.rule().0);
    let mut removed = 0;
    let mut chimneys = Vec::new();
    for (at, ((cell, &ground), &verdict)) in cells.iter_mut().zip(&field.terrain.ground).zip(&next).enumerate() {
        let kept = match ground {
            Ground::Rock => 0,
            Ground::Forest => kept_under_trees,
            _ => kept_in_the_open,
        };
        let specks = ((u64::from(cell.specks) * kept) >> 24) as u32;
        removed += u64::from(cell.specks - specks);
        cell.specks = specks;
        cell.alive = verdict & u8::from((ground == Ground::Plain) & (specks < lethal));
        if cell.chimney != 0 {
            cell.alive = 0;
            chimneys.push(at);
        }
    }
    field.tallies[REMOVED] += removed;
    for at in chimneys {
        emit(field, at, emission);
    }
}

fn measure(field: &Field, values: &mut [f64]) {
    let mut airborne = 0;
    let mut population = 0;
    for cell in field.cells::<Cell>() {
        airborne += u64::from(cell.specks);
        population += u32::from(cell.alive != 0);
    }
    let units = |specks: u64| specks as f64 / SPECKS_PER_UNIT;
    values.copy_from_slice(&[
        units(airborne),
        units(field.tallies[EMITTED]),
        units(field.tallies[REMOVED]),
        population.into(),
    ]);
}

fn draw(field: &Field, first: usize, stride: usize, spots: &mut [Spot]) {
    let cells = field.cells::<Cell>();
    let neighbours = field.size.neighbours();
    let per_speck = (1.0 / (field.settings.number("lethal") * SPECKS_PER_UNIT)) as f32;
    for (index, spot) in spots.iter_mut().enumerate() {
        let at = first + index * stride;
        // 1 at the deadly level.
        let dose = cells[at].specks as f32 * per_speck;
        let thickness = (256.0 * dose / (dose + 0.7)) as u32;
        let smoke = blend(HAZE.1, SMOG.1, ((dose * dose * 200.0) as u32).min(256));
        let smoked = |colour| blend(colour, blend(smoke, 0xfff3dc, thickness.saturating_sub(190) * 3), thickness);
        let figure =
            if cells[at].alive != 0 { Some((Shape::Sprout, blend(spot.ground, CELLS.1, 200))) } else { spot.figure };
        // One cell would be lost in its own smoke, so a chimney has a yard around it.
        let is_by_chimney = neighbours.iter().any(|&offset| cells[at.wrapping_add(offset)].chimney != 0);
        *spot = match cells[at].chimney {
            1.. => Spot::new(0x30100e, Some((Shape::Chimney, CHIMNEY.1))),
            0 if is_by_chimney => Spot::new(blend(0x30100e, CHIMNEY.1, 150), None),
            0 => Spot::new(smoked(spot.ground), figure.map(|(shape, colour)| (shape, smoked(colour)))),
        };
    }
}

fn describe(field: &Field, at: usize, phrases: &mut Vec<Message>) {
    let cell = field.cells::<Cell>()[at];
    if cell.chimney != 0 {
        phrases.push(message!("Chimney"));
    } else if cell.alive != 0 {
        phrases.push(message!("A living cell"));
    }
    let thousandths = (f64::from(cell.specks) / SPECKS_PER_UNIT * 1000.0 + 0.5) as i64;
    phrases.push(message!("Smoke: {0} units", Decimal(thousandths * 1000)));
    phrases.push(field.ground(at).name());
}
