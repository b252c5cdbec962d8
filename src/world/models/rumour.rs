//! The rumour model of Maki and Thompson, with contacts both near and far.

use super::kit::*;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Person {
    /// `UNAWARE`, `SPREADING` or `STIFLED`.
    state: u8,
    /// Stifled without ever having passed it on.
    is_sceptic: u8,
    /// Out of everyone's reach, and still counted.
    is_walled: u8,
    /// Fades after they stop. Only the picture uses it.
    warmth: u8,
}

const UNAWARE: u8 = 0;
const SPREADING: u8 = 1;
const STIFLED: u8 = 2;

const UNAWARE_KEY: Key = Key(text!("Have not heard"), 0x35568f);
const SPREADING_KEY: Key = Key(text!("Spreading it"), 0xffe45e);
const STIFLED_KEY: Key = Key(text!("Heard, and stopped"), 0xa565e0);
const SCEPTIC: Key = Key(text!("Sceptic"), 0x35d0ba);
const WALL: Key = Key(text!("Wall"), 0x9aa3b2);
const PEOPLE: &str = text!("People");

pub static MODEL: Model = Model {
    name: "rumour",
    version: 1,
    title: text!("Rumour"),
    summary: text!("News leaps across a crowd, then stops before everyone has heard."),
    how_it_works: text!(
        "Each cell is a person. Every step, each spreader calls someone: a neighbour, or now and then anyone at all. A person who had not heard starts to spread it. If they already knew, the caller loses interest for good. So the rumour burns out, and some never hear it."
    ),
    try_this: &[
        text!("Set far contacts to 100% and start again. About one in five never hears, whatever the seed."),
        text!("Set far contacts to 0. How far does it get by neighbours alone?"),
        text!("Ring the first spreaders with sceptics, or with a wall. Does that hold it?"),
    ],
    steps_per_second: 10,
    portrait_generation: 50,
    parameters: &[
        Parameter::share(
            "farContacts",
            0.03,
            1.0,
            [
                text!("Far contacts"),
                text!("The chance that a call goes to anyone at all, not to one of the eight neighbours."),
            ],
        ),
        Parameter::share(
            "callChance",
            1.0,
            1.0,
            [text!("Talkativeness"), text!("The chance that a spreader makes a call in a step.")],
        ),
        Parameter::width(180.0),
        Parameter::height(125.0),
        Parameter::number(
            "spreaders",
            3.0,
            [0.0, 1000.0, 1.0],
            text!("people"),
            [text!("First spreaders"), text!("The first stands in the middle, and the others anywhere.")],
        )
        .at_start(),
        Parameter::share(
            "sceptics",
            0.0,
            1.0,
            [text!("Sceptics"), text!("The share who already know, and never pass it on.")],
        )
        .at_start(),
    ],
    brushes: &[
        Brush::sprinkling(Key(text!("Spreader"), SPREADING_KEY.1), add_spreader),
        Brush::solid(SCEPTIC, add_sceptic),
        Brush::solid(WALL, |field, at| {
            let person = field.cell::<Person>(at);
            person.is_walled = 1;
            person.state = if person.state == UNAWARE { UNAWARE } else { STIFLED };
        }),
        Brush::solid(Key(ERASER.0, UNAWARE_KEY.1), |field, at| *field.cell(at) = Person::zeroed()),
    ],
    measures: &[
        Measure::charted("unaware", UNAWARE_KEY, PEOPLE),
        Measure::headcount("spreading", SPREADING_KEY, PEOPLE),
        Measure::charted("stifled", STIFLED_KEY, PEOPLE),
    ],
    main_chart: PEOPLE,
    cell_bytes: size_of::<Person>(),
    start,
    step,
    is_at_rest: |field| field.cells::<Person>().iter().all(|person| person.state != SPREADING),
    clear: |field, at| *field.cell(at) = Person { is_walled: field.cell::<Person>(at).is_walled, ..Person::zeroed() },
    measure,
    life_byte: offset_of!(Person, state),
    draw,
    legend: |_| vec![UNAWARE_KEY, SPREADING_KEY, STIFLED_KEY, SCEPTIC, WALL],
    describe,
};

fn start(field: &mut Field) {
    field.scatter("sceptics", add_sceptic);
    let size = field.size;
    let mut at = size.place(size.width / 2, size.height / 2);
    for _ in 0..(field.settings.number("spreaders") as usize).min(size.area()) {
        while field.cell::<Person>(at).state == SPREADING {
            at = size.random_place(&mut field.chance);
        }
        add_spreader(field, at);
    }
}

fn add_spreader(field: &mut Field, at: usize) {
    *field.cell(at) = Person { state: SPREADING, ..Person::zeroed() };
}

fn add_sceptic(field: &mut Field, at: usize) {
    *field.cell(at) = Person { state: STIFLED, is_sceptic: 1, ..Person::zeroed() };
}

fn step(field: &mut Field) {
    let far = field.settings.odds("farContacts");
    let calls = field.settings.odds("callChance");
    let people = cast::<Person>(&mut field.words);
    let chance = &mut field.chance;
    let size = field.size;
    let mut callers = Vec::new();
    for (at, person) in (0..).zip(people.iter_mut()) {
        person.warmth -= person.warmth.div_ceil(24);
        if person.state == SPREADING && chance.happens(calls) {
            callers.push(at);
        }
    }
    chance.shuffle(&mut callers);
    let neighbours = size.neighbours();
    for caller in callers {
        let caller = caller as usize;
        let mut called = if chance.happens(far) { caller } else { caller.wrapping_add(neighbours[chance.below(8)]) };
        while called == caller {
            called = size.random_place(chance);
        }
        if people[called].is_walled != 0 || !field.terrain.ground[called].is_habitable() {
            continue;
        }
        if people[called].state == UNAWARE {
            people[called].state = SPREADING;
        } else {
            people[caller].state = STIFLED;
            people[caller].warmth = 255;
        }
    }
}

fn measure(field: &Field, values: &mut [f64]) {
    let mut spreading = 0;
    let mut aware = 0;
    for person in field.cells::<Person>() {
        spreading += u32::from(person.state == SPREADING);
        aware += u32::from(person.state != UNAWARE);
    }
    values.copy_from_slice(&[field.size.area() as u32 - aware, spreading, aware - spreading].map(f64::from));
}

fn draw(field: &Field, first: usize, stride: usize, spots: &mut [Spot]) {
    let people = field.cells::<Person>();
    let neighbours = field.size.neighbours();
    for (index, spot) in spots.iter_mut().enumerate() {
        let at = first + index * stride;
        let is_in_earshot = || neighbours.iter().any(|&offset| people[at.wrapping_add(offset)].state == SPREADING);
        let (shape, colour) = match people[at] {
            Person { is_walled: 1.., .. } => (Shape::Wall, WALL.1),
            Person { is_sceptic: 1.., .. } => (Shape::Person, SCEPTIC.1),
            // A halo, so that a lone spreader can be found.
            Person { state: UNAWARE, .. } if is_in_earshot() => {
                (Shape::Person, blend(UNAWARE_KEY.1, SPREADING_KEY.1, 56))
            }
            Person { state: UNAWARE, .. } => (Shape::Person, UNAWARE_KEY.1),
            Person { state: SPREADING, .. } => (Shape::Person, SPREADING_KEY.1),
            Person { warmth, .. } => (Shape::Person, blend(STIFLED_KEY.1, 0xff6a4d, warmth.into())),
        };
        *spot = Spot::new(blend(0x0b1022, colour, 72), Some((shape, colour)));
    }
}

fn describe(field: &Field, at: usize, phrases: &mut Vec<Message>) {
    phrases.push(match field.cells::<Person>()[at] {
        Person { is_walled: 1.., .. } => message!("A wall: no call gets in or out"),
        Person { is_sceptic: 1.., .. } => message!("A sceptic: knows, and never passes it on"),
        Person { state: UNAWARE, .. } => message!("Has not heard"),
        Person { state: SPREADING, .. } => message!("Spreading it"),
        _ => message!("Heard, and stopped"),
    });
}
