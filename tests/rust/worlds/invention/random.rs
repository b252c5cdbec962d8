//! Random inventions, as text.

use crate::world::Chance;

const NAMES: [&str; 5] = ["ground", "cây", "狐狸", "snow-fox", "A"];

struct Writer(Chance, usize);

impl Writer {
    fn pick(&mut self, options: &[&str]) -> String {
        options[self.0.below(options.len())].into()
    }

    /// Fills in `K` with a kind, `S` with a set, `N` and `E` with counts, and `P` with a share.
    fn filled(&mut self, options: &[&str]) -> String {
        let pattern = self.pick(options);
        let words = pattern.split(' ').map(|word| match word {
            "K" => self.pick(&NAMES[..self.1]),
            "S" => self.filled(&["K", "K", "K or K"]),
            "N" => self.pick(&["0", "1", "1", "2", "3", "some"]),
            "E" => self.pick(&["0", "1", "4", "9", "some"]),
            "P" => self.pick(&["0%", "12.5%", "50%", "90%", "100%", "often"]),
            word => word.into(),
        });
        words.collect::<Vec<_>>().join(" ")
    }
}

pub const MOVES: [&str; 7] = [
    "moves",
    "moves onto S",
    "moves towards S",
    "moves away from K",
    "moves towards K onto S",
    "moves away from S onto S",
    "moves anywhere",
];
pub const OTHER_ACTIONS: [&str; 10] = [
    "becomes K",
    "becomes K",
    "becomes K",
    "eats K",
    "eats K gaining E",
    "breeds",
    "turns a neighbouring K into K",
    "turns any K into K",
    "gains E",
    "loses E",
];
const CONDITIONS: [&str; 7] = [
    "at least N neighbours are S",
    "at most N neighbours are S",
    "exactly N neighbours are S",
    "age is at least N",
    "age is at most N",
    "energy is at least E",
    "energy is at most E",
];

/// Every eighth is larger than one of the squares in which cells take their turns.
pub fn invention(seed: u64, actions: &[&str]) -> String {
    let mut chance = Chance::new(seed);
    let [width, height] = [(); 2].map(|()| 8 + chance.below(if seed.is_multiple_of(8) { 70 } else { 12 }));
    let kinds = 2 + chance.below(4);
    let writer = &mut Writer(chance, kinds);
    let mut lines = vec![
        "world Random".into(),
        format!("size {width} by {height} {}", writer.pick(&["", "wrapping"])),
        writer.pick(&["neighbours 4", "neighbours 8", ""]),
        format!("setting some {} {}", writer.0.below(4), writer.pick(&["", "from 0 to 5"])),
        writer.pick(&["setting often 70%", "setting often 3.25% from 1% to 10% // a note"]),
    ];
    for name in &NAMES[..kinds] {
        lines.push(format!("kind {name} #a0b1c2 {}", writer.filled(&["", "🦊", "energy E", "🌲 energy E"])));
    }
    for _ in 0..5 {
        let start =
            ["P K", "50% K", "N K", "30 K at the left", "P K at the left", "17 K in the middle", "P K in the middle"];
        lines.push(format!("start {}", writer.filled(&start)));
    }
    for _ in 0..3 + writer.0.below(10) {
        let mut sentence = writer.filled(&["K", "K", "K", "K", "K", "// off: K"]) + " " + &writer.filled(actions);
        for joint in [" if ", " and "].iter().take(writer.0.below(4).saturating_sub(1)) {
            sentence += &(joint.to_string() + &writer.filled(&CONDITIONS));
        }
        lines.push(sentence + &writer.filled(&["", ", with chance P", " // why"]));
    }
    lines.join("\n")
}
