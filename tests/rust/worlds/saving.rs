use super::open;
use crate::Board;
use crate::board::Command;
use crate::world::invention::STARTERS;
use crate::world::{Chance, Edit, Kind, MODELS, Role, Stroke, World};

/// A small world in mid-run, after every brush has been used and every slider moved.
fn played(name: &str, seed: u64) -> World {
    let (mut world, mut chance) = (open(name, seed, "width=44 height=30"), Chance::new(seed));
    world.run(2).edit(&Edit::Clear).unwrap();
    for brush in (0..world.laws.brushes().len() as u8).rev() {
        let [from, to] = [(); 2].map(|()| [chance.below(50) as i32 - 3, chance.below(36) as i32 - 3]);
        for (from, to) in [(from, from), (from, to)] {
            world.run(1).edit(&Edit::Paint(Stroke { brush, size: 1 + chance.below(12) as u8, from, to })).unwrap();
        }
    }
    world.edit(&Edit::Paint(Stroke { brush: 0, size: 20, from: [5, 15], to: [40, 15] })).unwrap();
    for parameter in world.laws.clone().parameters().iter().filter(|parameter| parameter.role != Role::Start) {
        let value = match parameter.kind {
            Kind::Number { step, .. } if parameter.allows(parameter.default + step.0) => parameter.default + step.0,
            Kind::Number { step, .. } => parameter.default - step.0,
            Kind::Choice(_) => 1,
            Kind::Rule => parameter.default | 1 << 6,
        };
        world.set(parameter.key, &parameter.write(value)).run(1);
    }
    world
}

fn names() -> impl Iterator<Item = &'static str> {
    MODELS.iter().map(|model| model.name).chain(STARTERS.map(|starter| starter.0))
}

fn decoded(bytes: &[u8]) -> crate::message::Result<World> {
    World::decode(bytes).map(|(world, _)| world)
}

fn assert_same_now_and_later(mut original: World, mut copy: World) {
    for _ in 0..3 {
        assert_eq!(
            (copy.generation(), copy.settings(), copy.measures(), copy.extinctions()),
            (original.generation(), original.settings(), original.measures(), original.extinctions())
        );
        assert!(copy.picture() == original.picture());
        assert!(copy.places().all(|(x, y)| copy.cell_bytes(x, y) == original.cell_bytes(x, y)));
        for world in [&mut original, &mut copy] {
            world.edit(&Edit::Paint(Stroke { brush: 0, size: 5, from: [3, 3], to: [9, 9] })).unwrap();
            world.run(25);
        }
    }
}

#[test]
fn both_forms_give_the_same_state_and_future() {
    for name in names() {
        for seed in 0..4 {
            let untouched = open(name, seed, "width=44 height=30");
            assert!(untouched.encode(true).len() < 40 || untouched.laws.invented().is_some());
            let painted = played(name, seed).restarted(seed, &[], true).unwrap();
            for world in [untouched, painted, played(name, seed)] {
                let copy = decoded(&world.encode(true)).unwrap();
                assert_eq!((copy.csv(), copy.encode(true)), (world.csv(), world.encode(true)));
                assert_same_now_and_later(world, copy);
            }
        }
    }
}

#[test]
fn a_recipe_cannot_ask_for_endless_replay() {
    let mut bytes = open("rumour", 7, "").encode(true);
    bytes.truncate(bytes.len() - 2);
    bytes.extend([0xff, 0xff, 0xff, 0x7f, 0]);
    assert!(decoded(&bytes).err().unwrap().to_string().contains("damaged"));
}

#[test]
fn other_versions_are_refused_by_name() {
    let mut bytes = open("rumour", 7, "").encode(true);
    bytes[8] = 9;
    assert!(decoded(&bytes).err().unwrap().to_string().contains("version 9 of the rules of “rumour”"));
    bytes[0] = 5;
    assert!(decoded(&bytes).err().unwrap().to_string().contains("newer version"));
}

#[test]
fn damaged_bytes_never_cause_a_panic() {
    let mut chance = Chance::new(1);
    for name in names() {
        let mut run = open(name, 1, "width=44 height=30");
        let [recipe, snapshot, painted] = [run.encode(true), run.run(9).encode(true), played(name, 1).encode(true)];
        for bytes in [&recipe, &snapshot, &painted] {
            for _ in 0..30 {
                assert!(decoded(&bytes[..chance.below(bytes.len().min(snapshot.len()))]).is_err());
                let mut changed = bytes.clone();
                changed[chance.below(bytes.len().min(120))] = chance.bits() as u8 & 0x7f;
                let _ = decoded(&changed).map(|mut world| world.run(2).csv());
            }
        }
        for noise in [0x01, 0x03, 0x87, 0xff] {
            let mut changed = snapshot.clone();
            // An invention's lands, which are checked, lie between its cells and its other layers.
            let invention = run.invention(&[]).unwrap_or_default();
            let numbers = snapshot.len() - 44 * 30 * 4 * (invention.amounts.len() + invention.traits.len());
            let lands = numbers - 44 * 30 * invention.lands.len().min(1);
            for part in [lands - 44 * 30 * run.laws.cell_layout().0..lands, numbers..snapshot.len()] {
                changed[part].fill_with(|| chance.bits() as u8 & noise | noise & 0x80);
            }
            let mut world = decoded(&changed).unwrap();
            for _ in 0..5 {
                world.run(1).picture();
                assert!(world.places().all(|(x, y)| !world.words_for(x, y).is_empty()));
            }
        }
    }
}

/// Each line is a link, and the measures that its world has 100 steps on. A test of the wasm reads it too.
const FROZEN: &str = include_str!("../../frozen/worlds.txt");

fn frozen_line(link: &str) -> (String, String) {
    let mut board = Board::new();
    let status = board.load(link.as_bytes(), None).and_then(|_| board.step(100)).unwrap();
    let measures: Vec<_> = status.measures.iter().map(|measure| measure.1.to_string()).collect();
    (status.rule, format!("{link} {}", measures.join(",")))
}

/// If this fails, old links would run differently: undo the change, or raise that world's version.
#[test]
fn frozen_links_keep_their_future() {
    let mut covered = Vec::new();
    for line in FROZEN.lines() {
        let (name, expected) = frozen_line(line.split(' ').next().unwrap());
        assert_eq!(line, expected, "{name}");
        covered.push(name);
    }
    let mut missing = String::new();
    for name in names().filter(|name| !covered.iter().any(|covered| covered == name)) {
        let mut board = Board::new();
        board.open_world(name, Some(1), &[]).unwrap();
        for brush in 0..board.document.sim().world().unwrap().laws.brushes().len() as u8 {
            board.step(3).unwrap();
            board.act(Command::Paint {
                brush,
                size: 7,
                from: [9, 5 * i64::from(brush)],
                to: [30, 20],
                continues: false,
            });
        }
        missing += &(frozen_line(&format!("world={name}&seed=7")).1 + "\n");
        missing += &(frozen_line(&board.link("").unwrap()[1..]).1 + "\n");
    }
    assert!(missing.is_empty(), "Add these lines to tests/frozen/worlds.txt:\n{missing}");
}
