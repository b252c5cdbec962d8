use super::open;
use crate::rule::RuleBook;
use crate::save::{Content, Opened, Saved, read_link};
use crate::world::{Chance, Edit, Kind, MODELS, World};

/// A small world in mid-run, after every brush has been used and every slider moved.
fn played(name: &str, seed: u64) -> World {
    let (mut world, mut chance) = (open(name, seed, "width=44 height=30"), Chance::new(seed));
    world.run(2).edit(&Edit::Clear).unwrap();
    for brush in (0..world.model.brushes.len() as u8).rev() {
        let [from, to] = [(); 2].map(|()| [chance.below(50) as i32 - 3, chance.below(36) as i32 - 3]);
        for (from, to) in [(from, from), (from, to)] {
            world.run(1).edit(&Edit::Paint { brush, size: 1 + chance.below(12) as u8, from, to }).unwrap();
        }
    }
    world.edit(&Edit::Paint { brush: 0, size: 20, from: [5, 15], to: [40, 15] }).unwrap();
    for parameter in world.model.parameters.iter().filter(|parameter| parameter.is_live) {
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

/// Makes more edits than a link can replay, all of them off the map.
fn outgrow_the_journal(world: &mut World) {
    for _ in 0..=20_000 {
        world.edit(&Edit::Paint { brush: 0, size: 1, from: [-9; 2], to: [-9; 2] }).unwrap();
    }
}

fn assert_same_now_and_later(mut original: World, mut copy: World) {
    for _ in 0..3 {
        assert_eq!(
            (copy.generation(), copy.settings(), copy.measures()),
            (original.generation(), original.settings(), original.measures())
        );
        assert!(copy.picture() == original.picture());
        assert!(copy.places().all(|(x, y)| copy.cell_bytes(x, y) == original.cell_bytes(x, y)));
        for world in [&mut original, &mut copy] {
            world.edit(&Edit::Paint { brush: 0, size: 5, from: [3, 3], to: [9, 9] }).unwrap();
            world.run(25);
        }
    }
}

#[test]
fn both_forms_give_the_same_state_and_future() {
    for model in MODELS {
        for seed in 0..4 {
            let mut world = played(model.name, seed);
            let (recipe, copy) = (world.encode(), World::decode(&world.encode()).unwrap());
            assert!(recipe.len() < 250, "{}", recipe.len());
            assert_eq!((copy.csv(), copy.encode()), (world.csv(), recipe));
            assert_same_now_and_later(world.clone(), copy);
            outgrow_the_journal(&mut world);
            assert!(world.encode().len() > 44 * 30);
            assert_same_now_and_later(world.clone(), World::decode(&world.encode()).unwrap());
        }
    }
}

#[test]
fn a_dragged_slider_costs_one_edit() {
    let mut world = open("rumour", 7, "");
    assert_eq!(world.run(100).encode().len(), 13);
    for value in ["0.1", "0.2", "0.3", "0.4"] {
        world.set("farContacts", value);
    }
    assert_eq!(world.encode().len(), 19);
}

#[test]
fn a_recipe_cannot_ask_for_endless_replay() {
    let mut bytes = open("rumour", 7, "").encode();
    bytes.truncate(bytes.len() - 2);
    bytes.extend([0xff, 0xff, 0xff, 0x7f, 0]);
    assert!(World::decode(&bytes).err().unwrap().to_string().contains("damaged"));
}

#[test]
fn other_versions_are_refused_by_name() {
    let mut bytes = open("rumour", 7, "").encode();
    bytes[8] = 9;
    assert!(World::decode(&bytes).err().unwrap().to_string().contains("version 9 of the rules of “rumour”"));
    bytes[0] = 3;
    assert!(World::decode(&bytes).err().unwrap().to_string().contains("newer version"));
}

#[test]
fn damaged_bytes_never_cause_a_panic() {
    let mut chance = Chance::new(1);
    for model in MODELS {
        let mut world = played(model.name, 1);
        let recipe = world.encode();
        outgrow_the_journal(&mut world);
        let snapshot = world.encode();
        for bytes in [&recipe, &snapshot] {
            for _ in 0..60 {
                assert!(World::decode(&bytes[..chance.below(bytes.len())]).is_err());
                let mut changed = bytes.clone();
                changed[chance.below(bytes.len().min(120))] = chance.bits() as u8 & 0x7f;
                let _ = World::decode(&changed).map(|mut world| world.run(2).csv());
            }
        }
        for noise in [0x01, 0x03, 0x87, 0xff] {
            let mut changed = snapshot.clone();
            changed[snapshot.len() - 44 * 30 * model.cell_bytes..]
                .fill_with(|| chance.bits() as u8 & noise | noise & 0x80);
            let mut world = World::decode(&changed).unwrap();
            for _ in 0..5 {
                world.run(1).picture();
                assert!(world.places().all(|(x, y)| !world.words_for(x, y).is_empty()));
            }
        }
    }
}

/// Each line is a link, and the measures that its world has 100 steps on. A test of the wasm reads it too.
const FROZEN: &str = include_str!("../../frozen/worlds.txt");

fn frozen_line(link: &str) -> (World, String) {
    let Ok(Opened::Saved(Saved { content: Content::World(bytes), .. }, _)) = read_link(link, &RuleBook::default())
    else {
        panic!("{link} holds no world")
    };
    let world = World::decode(&bytes).unwrap();
    let measures: Vec<_> = world.clone().run(100).measures().iter().map(|measure| measure.1.to_string()).collect();
    (world, format!("{link} {}", measures.join(",")))
}

/// If this fails, old links would run differently: undo the change, or raise that world's version.
#[test]
fn frozen_links_keep_their_future() {
    let mut covered = Vec::new();
    for line in FROZEN.lines() {
        let (world, expected) = frozen_line(line.split(' ').next().unwrap());
        assert_eq!(line, expected, "{}", world.name());
        covered.push(world.name());
    }
    let mut missing = String::new();
    for model in MODELS.iter().filter(|model| !covered.contains(&model.name)) {
        let mut snapshot = played(model.name, 2);
        outgrow_the_journal(&mut snapshot);
        for world in [open(model.name, 1, ""), played(model.name, 1), snapshot] {
            let link = Saved { content: Content::World(world.encode()), view: None }.to_link().unwrap();
            missing += &(frozen_line(&link).1 + "\n");
        }
    }
    assert!(missing.is_empty(), "Add these lines to tests/frozen/worlds.txt:\n{missing}");
}
