use super::open;
use crate::world::{Edit, World};

const EMPTY_SKY: &str = "width=161 height=161 chimneys=0 trees=0 decay=0 gusts=0";

fn smoke(world: &World, (x, y): (i64, i64)) -> f64 {
    f64::from(i32::from_ne_bytes(world.cell_bytes(x, y)[..4].try_into().unwrap())) / 65_536.0
}

/// The centre and the variance of a puff from the middle, along each axis.
fn puff_after(steps: u64, settings: &str) -> [(f64, f64); 2] {
    let mut world = open("pollution", 0, &format!("{EMPTY_SKY} {settings}"));
    world.dab("Puff of smoke", 1, [80, 80]).run(steps);
    let average = |of: &dyn Fn([f64; 2]) -> f64| {
        let weighted = world.places().map(|(x, y)| smoke(&world, (x, y)) * of([x as f64 - 80.0, y as f64 - 80.0]));
        weighted.sum::<f64>() / world.measure("airborne")
    };
    [0, 1].map(|axis| {
        let centre = average(&|place| place[axis]);
        (centre, average(&|place| (place[axis] - centre).powi(2)))
    })
}

#[test]
fn smoke_is_conserved_and_never_negative_at_any_extreme() {
    let sliders = [
        ("emission", ["0.5", "50"]),
        ("windEast", ["-0.7", "0.05"]),
        ("windSouth", ["0", "0.7"]),
        ("gusts", ["0", "1"]),
        ("diffusion", ["0", "0.25"]),
        ("decay", ["0", "0.1"]),
        ("absorption", ["0", "1"]),
    ];
    for corner in 0..1 << sliders.len() {
        let mut world = open("pollution", corner, "width=30 height=20");
        for (place, (key, extremes)) in sliders.iter().enumerate() {
            world.set(key, extremes[corner as usize >> place & 1]);
        }
        world.run(30).dab("Puff of smoke", 7, [1, 1]).run(30).dab("Eraser", 9, [5, 9]).run(30);
        assert!(world.places().all(|place| smoke(&world, place) >= 0.0));
        assert_eq!(world.places().map(|place| smoke(&world, place)).sum::<f64>(), world.measure("airborne"));
        world.edit(&Edit::Clear).unwrap();
        let [airborne, removed, emitted] = ["airborne", "removed", "emitted"].map(|name| world.series(name));
        assert!(emitted[90] > 900.0 && (0..=90).all(|at| airborne[at] + removed[at] == emitted[at]));
    }
}

#[test]
fn trapped_smoke_fills_a_cell_without_overflowing() {
    let mut world =
        open("pollution", 0, "width=8 height=8 chimneys=1 emission=50 windEast=0 windSouth=0 diffusion=0 decay=0");
    assert_eq!(world.run(2000).measure("airborne"), 16_384.0);
    assert_eq!(world.measure("emitted"), 16_384.0);
}

#[test]
fn in_still_air_the_variance_is_2dt() {
    for diffusion in [0.01, 0.125, 0.25] {
        for (centre, variance) in puff_after(150, &format!("windEast=0 windSouth=0 diffusion={diffusion}")) {
            assert!(centre.abs() < 0.01 && (variance / (2.0 * diffusion * 150.0) - 1.0).abs() < 0.02, "{variance}");
        }
    }
}

#[test]
fn in_wind_the_centre_moves_ut_with_no_false_variance() {
    for winds in [[0.5, -0.2], [-0.7, 0.7], [0.05, 0.0]] {
        let puff = puff_after(70, &format!("windEast={} windSouth={}", winds[0], winds[1]));
        for ((centre, variance), wind) in puff.into_iter().zip(winds) {
            assert!((centre - wind * 70.0).abs() < 0.05, "{centre}");
            assert!((variance / (2.0 * 0.125 * 70.0) - 1.0).abs() < 0.02, "{variance}");
        }
    }
}

#[test]
fn with_little_diffusion_the_variance_has_the_stated_floor() {
    let [(_, along), (_, across)] = puff_after(70, "windEast=0.4 windSouth=0 diffusion=0");
    assert!((along / (0.4 * 0.6 * 70.0) - 1.0).abs() < 0.02 && across == 0.0);
}

#[test]
fn smoke_kills_and_trees_protect() {
    let mut clean = open("pollution", 1, "width=100 height=40 chimneys=0 trees=0 water=0 windSouth=0 gusts=0");
    let mut smoky = clean.clone();
    let mut sheltered = smoky.dab("Chimney", 9, [5, 20]).clone();
    sheltered.paint("Trees", 16, [20, 0], [20, 40]);
    let downwind = crate::pattern::Rect { x: 40, y: 18, width: 40, height: 5 };
    let alive = |world: &mut World| u64::try_from(world.run(250).pattern().inside(&downwind).population()).unwrap();
    assert!(alive(&mut clean) > 80 && alive(&mut smoky) == 0 && alive(&mut sheltered) > 80);
}
