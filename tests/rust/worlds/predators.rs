use super::{mean, open};
use crate::tests::cells::cells_of;

/// How many steps the second series lags the first, where they match best.
fn lag(first: &[f64], second: &[f64]) -> i64 {
    let (first_mean, second_mean) = (mean(first.iter().copied()), mean(second.iter().copied()));
    let likeness = |lag: i64| -> f64 {
        (200..first.len() - 50)
            .map(|at| (first[at] - first_mean) * (second[(at as i64 + lag) as usize] - second_mean))
            .sum()
    };
    (-45..=45).max_by(|&a, &b| likeness(a).total_cmp(&likeness(b))).unwrap()
}

#[test]
fn both_kinds_last_5000_steps_and_carnivores_peak_after_herbivores() {
    let outcome = |seed| {
        let mut world = open("predators", seed, "");
        let (herbivores, carnivores) = (world.run(5000).series("herbivores"), world.series("carnivores"));
        (herbivores[5000] > 0.0 && carnivores[5000] > 0.0).then(|| lag(&herbivores, &carnivores))
    };
    let runs: Vec<_> = (0..20).map(|seed| std::thread::spawn(move || outcome(seed))).collect();
    let lags: Vec<_> = runs.into_iter().filter_map(|run| run.join().unwrap()).collect();
    assert!(lags.len() >= 19, "{lags:?}");
    assert!(lags.iter().all(|lag| (10..40).contains(lag)), "{lags:?}");
}

#[test]
fn without_carnivores_there_are_more_herbivores_and_less_grass() {
    for seed in 0..3 {
        let [with, without] = ["", "carnivores=0"].map(|settings| open("predators", seed, settings).run(500).clone());
        let late = |world: &crate::world::World, name| mean(world.series(name).split_off(200));
        assert!(late(&without, "herbivores") > 1.5 * late(&with, "herbivores"));
        assert!(late(&without, "grass") < 0.5 * late(&with, "grass"));
    }
}

#[test]
fn births_less_deaths_is_the_change_in_every_step() {
    let mut world = open("predators", 7, "width=60 height=50");
    world.run(40).dab("Carnivores", 9, [20, 20]).run(40).dab("Rock", 15, [30, 30]).run(40);
    world.dab("Herbivores", 20, [9, 9]).run(40).edit(&crate::world::Edit::Clear).unwrap();
    let [herbivores, carnivores, births, deaths] =
        ["herbivores", "carnivores", "births", "deaths"].map(|name| world.series(name));
    for at in 0..=160 {
        assert_eq!(herbivores[at] + carnivores[at] - herbivores[0] - carnivores[0], births[at] - deaths[at]);
    }
    assert!(births[160] > 500.0);
}

#[test]
fn feeding_raises_the_count() {
    for seed in 0..5 {
        let mut hungry = open("predators", seed, "width=60 height=50 carnivores=0");
        let mut fed = hungry.run(200).clone();
        fed.dab("Food", 40, [30, 25]).run(15);
        assert!(fed.measure("herbivores") > 1.3 * hungry.run(15).measure("herbivores"));
    }
}

#[test]
fn a_herd_spreads_alike_in_all_directions() {
    // How far the animals have gone along each axis and diagonal, each way.
    let (mut sides, mut total) = ([0.0f64; 8], 0.0);
    for seed in 0..300 {
        let mut world = open("predators", seed, "width=41 height=41 water=0 rock=0 herbivores=0 carnivores=0");
        for place in 0..9 {
            world.dab("Herbivores", 1, [19 + place % 3, 19 + place / 3]);
        }
        for (x, y) in cells_of(&world.run(30).pattern()).into_keys().map(|(x, y)| (x - 20, y - 20)) {
            for (side, reach) in sides.iter_mut().zip([x, -x, y, -y, x + y, -x - y, x - y, y - x]) {
                *side += reach.max(0) as f64;
            }
            total += 1.0;
        }
    }
    for alike in sides.chunks(4) {
        let average = mean(alike.iter().copied());
        assert!(average > total && alike.iter().all(|side| (side / average - 1.0).abs() < 0.05), "{sides:?}");
    }
}
