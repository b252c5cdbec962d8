//! Random inventions, as text.

use crate::world::Chance;

const KINDS: [&str; 5] = ["ground", "cây", "狐狸", "snow-fox", "A"];

/// The patterns from which an invention is written. Their capitals are listed at `Writer::filled`.
#[derive(Clone, Copy)]
pub struct Vocabulary {
    /// Whether it has lands, amounts, traits, `otherwise`, `unless` and several actions.
    pub is_version_2: bool,
    pub actions: &'static [&'static [&'static str]],
    pub amount_actions: &'static [&'static str],
}

pub const VERSION_1: Vocabulary =
    Vocabulary { is_version_2: false, actions: &[MOVES, OTHER_ACTIONS], amount_actions: &[] };
pub const VERSION_2: Vocabulary = Vocabulary {
    is_version_2: true,
    actions: &[MOVES, OTHER_ACTIONS, NEW_MOVES, NEW_ACTIONS],
    amount_actions: &["spreads P", "drifts D P", "fades P", "grows E"],
};

pub const MOVES: &[&str] = &[
    "moves",
    "moves onto S",
    "moves towards S",
    "moves away from K",
    "moves towards K onto S",
    "moves away from S onto S",
    "moves anywhere",
];
const OTHER_ACTIONS: &[&str] = &[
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
pub const NEW_MOVES: &[&str] = &[
    "moves D",
    "moves D or D or ahead onto S",
    "moves ahead",
    "moves towards more M",
    "moves towards less M",
    "steers T",
    "paints L",
];
const NEW_ACTIONS: &[&str] = &["dies", "becomes K", "breeds", "leaves E M", "eats M", "eats E M"];

const OF_NEIGHBOURS: &[&str] =
    &["at least N neighbours are X", "at most N neighbours are X", "exactly N neighbours are X"];
const OF_THINGS: &[&str] = &["age is at least N", "age is at most N", "energy is at least E", "energy is at most E"];
const NEW_OF_CELLS: &[&str] =
    &["on L", "on L or L", "the cell B is X", "within R of X", "M is at least E", "M is at most E"];
const NEW_OF_THINGS: &[&str] = &["the cell ahead is X", "speed is at least P", "might is at most N"];

const STARTS: &[&str] =
    &["P K", "50% K", "N K", "30 K at the left", "P K at the left", "17 K in the middle", "P K in the middle"];
const NEW_STARTS: &[&str] = &[
    "30% L",
    "9 L in the middle",
    "P L at the top",
    "E M",
    "E M in the middle",
    "9 M at the bottom",
    "20% K facing left",
    "5 K at the right facing down",
];

struct Writer {
    chance: Chance,
    kinds: usize,
    vocabulary: Vocabulary,
}

impl Writer {
    fn pick(&mut self, options: &[&str]) -> String {
        options[self.chance.below(options.len())].into()
    }

    /// The new options count only in version 2.
    fn filled_from(&mut self, old: &[&str], new: &[&str]) -> String {
        self.filled(&[old, if self.vocabulary.is_version_2 { new } else { &[] }].concat())
    }

    fn filled(&mut self, options: &[&str]) -> String {
        let pattern = self.pick(options);
        let words = pattern.split(' ').map(|word| match word {
            "K" => self.pick(&KINDS[..self.kinds]),
            "S" => self.filled(&["K", "K", "K or K"]),
            "X" => self.filled_from(&["S"], &["S", "L", "L or K"]),
            "L" => self.pick(&["field", "lake", "on"]),
            "M" => self.pick(&["smoke", "amount"]),
            "N" => self.filled_from(&["0", "1", "1", "2", "3", "some"], &["might"]),
            "E" => self.filled_from(&["0", "1", "4", "9", "some"], &["might"]),
            "R" => self.pick(&["0", "1", "1", "2", "2", "might", "8", "15"]),
            "P" => self.filled_from(&["0%", "12.5%", "50%", "90%", "100%", "often"], &["speed"]),
            "D" => self.pick(&["up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right"]),
            "B" => self.pick(&["above", "below", "to the left", "to the right"]),
            "T" => self.pick(&["left", "right", "around", "at random"]),
            word => word.into(),
        });
        words.collect::<Vec<_>>().join(" ")
    }

    /// `sort` is `K`, `L` or `M`.
    fn predicate(&mut self, sort: &str) -> String {
        let is_new = self.vocabulary.is_version_2;
        let actions = match sort {
            "K" => self.vocabulary.actions.concat(),
            "L" => vec!["becomes L"],
            _ => self.vocabulary.amount_actions.to_vec(),
        };
        let mut text = self.filled(&actions);
        while is_new && sort != "L" && text.matches("then").count() < 3 && self.chance.below(4) == 0 {
            text += &format!(" and then {}", self.filled(&actions));
        }
        let conditions = [OF_NEIGHBOURS, if sort == "K" { OF_THINGS } else { &[] }].concat();
        let new_conditions = [NEW_OF_CELLS, if sort == "K" { NEW_OF_THINGS } else { &[] }].concat();
        let ifs = self.chance.below(4).saturating_sub(1);
        let unlesses = if is_new { self.chance.below(7).saturating_sub(4) } else { 0 };
        for joint in ["if", "and"][..ifs].iter().chain(&["unless", "and"][..unlesses]) {
            text += &format!(" {joint} {}", self.filled_from(&conditions, &new_conditions));
        }
        text + &self.filled(&["", ", with chance P", " // why"])
    }
}

/// Every eighth is larger than one of the squares in which cells take their turns.
pub fn invention(seed: u64, vocabulary: Vocabulary) -> String {
    let mut chance = Chance::new(seed);
    let [width, height] = [(); 2].map(|()| 8 + chance.below(if seed.is_multiple_of(8) { 70 } else { 12 }));
    let kinds = 2 + chance.below(4);
    let writer = &mut Writer { chance, kinds, vocabulary };
    let mut lines = vec![
        "world Random".into(),
        format!("size {width} by {height} {}", writer.pick(&["", "wrapping"])),
        writer.pick(&["neighbours 4", "neighbours 8", ""]),
        format!("setting some {} {}", writer.chance.below(4), writer.pick(&["", "from 0 to 5"])),
        writer.pick(&["setting often 70%", "setting often 3.25% from 1% to 10% // a note"]),
    ];
    for name in &KINDS[..kinds] {
        lines.push(format!("kind {name} #a0b1c2 {}", writer.filled(&["", "🦊", "energy E", "🌲 energy E"])));
    }
    if vocabulary.is_version_2 {
        lines.extend([
            "land field #00ff00".into(),
            format!("land lake #0000ff {}", writer.pick(&["", "blocks", "🌊 blocks"])),
            "land on #ff0000 🌲 // a note".into(),
            format!("amount smoke #777777 {}", writer.pick(&["", "up to 1000000"])),
            format!("amount amount #777700 {}", writer.pick(&["", "up to 6"])),
            format!("trait speed 60% {}", writer.pick(&["", "varies by 30%", "from 50% to 70% varies by often"])),
            format!("trait might 2 from 1 to 4 {}", writer.pick(&["varies by 0", "varies by 2"])),
        ]);
        lines.extend((0..4).map(|_| format!("start {}", writer.filled(NEW_STARTS))));
    }
    lines.extend((0..5).map(|_| format!("start {}", writer.filled_from(STARTS, &NEW_STARTS[..2]))));
    for _ in 0..3 + writer.chance.below(10) {
        let sort = if vocabulary.is_version_2 { writer.pick(&["K", "K", "K", "K", "L", "M", "M"]) } else { "K".into() };
        let mut subject = writer.filled(&[&sort]);
        loop {
            let switch = writer.pick(&["", "", "", "", "", "// off: "]);
            lines.push(format!("{switch}{subject} {}", writer.predicate(&sort)));
            if !vocabulary.is_version_2 || writer.chance.below(4) > 0 {
                break;
            }
            subject = "otherwise".into();
        }
    }
    lines.join("\n")
}

/// Two in three use version 2.
pub fn any_invention(seed: u64) -> String {
    invention(seed, if seed.is_multiple_of(3) { VERSION_1 } else { VERSION_2 })
}
