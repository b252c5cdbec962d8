use super::{mean, open};
use crate::tests::cells::cells_of;
use crate::world::World;
use std::collections::BTreeSet;

/// The speed, liking, marker and lineage of each kind of organism.
fn genotypes(world: &World) -> BTreeSet<Vec<u8>> {
    cells_of(&world.pattern()).into_keys().map(|(x, y)| world.cell_bytes(x, y)[4..].to_vec()).collect()
}

#[test]
fn new_genotypes_come_only_from_mutation() {
    let mut world = open("evolution", 1, "width=60 height=40 mutation=0");
    let mut known = genotypes(&world);
    assert_eq!(known.len() as f64, world.measure("lineages"));
    for _ in 0..40 {
        let present = genotypes(world.run(10));
        assert!(!present.is_empty() && present.is_subset(&known));
        assert_eq!(present.len() as f64, world.measure("lineages"));
        known = present;
    }
    assert!(!genotypes(world.set("mutation", "0.05").run(20)).is_subset(&known));
}

#[test]
fn a_neutral_marker_takes_over_as_often_as_its_starting_share() {
    for share in [0.2, 0.6] {
        let (mut starts, mut ends) = (Vec::new(), Vec::new());
        for seed in 0..300 {
            let mut world =
                open("evolution", seed, &format!("width=8 height=8 water=0 desert=0 density=0.5 marker={share}"));
            starts.push(world.measure("marker"));
            while world.run(50).measure("marker").fract() != 0.0 {}
            assert!(world.population() > 0);
            ends.push(world.measure("marker"));
        }
        // Three standard errors.
        let (start, end) = (mean(starts), mean(ends));
        assert!((start - share).abs() < 0.02 && (end - start).abs() < 3.0 * (share * (1.0 - share) / 300.0f64).sqrt());
    }
}

#[test]
fn liking_moves_to_opposite_sides_on_wet_and_dry_ground() {
    for seed in 0..4 {
        let mut world = open("evolution", seed, "");
        let likings = |world: &World| [world.measure("likingOnDry"), world.measure("likingOnWet")];
        assert!(likings(&world).iter().all(|liking| (liking - 0.5).abs() < 0.03));
        let [dry, wet] = likings(world.run(600));
        assert!(dry < 0.3 && wet > 0.7, "{dry} {wet}");
    }
}

#[test]
fn costly_speed_is_selected_against() {
    let speed = |cost| open("evolution", 2, &format!("width=60 height=40 speedCost={cost}")).run(800).measure("speed");
    assert!(speed(0) > 0.6 && speed(20) < 0.4);
}
