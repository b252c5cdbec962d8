use super::random::any_invention;
use super::sketch;
use crate::Board;
use crate::tests::cells::seeds;
use crate::world::Chance;
use crate::world::invention::{BLANK, Invention, STARTERS};

const FOREST: &str = STARTERS[0].1;

fn exported(file: impl AsRef<[u8]>) -> Result<String, String> {
    let mut board = Board::new();
    board.load(file.as_ref(), None).and_then(|_| board.export("world")).map_err(|error| error.to_string())
}

#[test]
fn text_to_value_to_text_is_stable() {
    for text in STARTERS.map(|starter| starter.1).into_iter().chain([BLANK.1]) {
        assert_eq!(exported(text).unwrap(), text);
    }
    for seed in seeds(300) {
        let value = Invention::read(&any_invention(seed)).unwrap();
        assert_eq!(value.checked().as_ref(), Ok(&value), "{}", value.text());
    }
}

#[test]
fn a_text_as_people_save_or_type_it_reads_as_the_clean_one() {
    let sentences = FOREST.find("start cover").unwrap();
    let (top, rest) = FOREST.split_at(sentences);
    let capitalised: String = FOREST
        .lines()
        .map(|line| {
            line.chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .chain(line.chars().skip(1))
                .chain(['\r'])
                .collect::<String>()
        })
        .collect();
    let utf16 = |order: fn(u16) -> [u8; 2]| Vec::from_iter(format!("\u{feff}{FOREST}").encode_utf16().flat_map(order));
    let texts = [
        format!("\u{feff}\n\n{}", FOREST.replace('\n', " \r\n\t")),
        capitalised,
        format!("{top}{}", rest.to_uppercase().replace('\n', ".\n")),
        format!(
            "{top}{}",
            rest.replace(' ', "\u{a0} ").replace(',', "，").replace("100%", "１００ ％").replace('\n', "。\n")
        ),
        FOREST.replace("neighbour is fire,", "neighbors are fires").replace("tree becomes", "trees become"),
        FOREST.replace("200 by 200", "200×200").replace("#2f9e44", "#2F9E44"),
        FOREST.replace(" by ", " x ").replace("60%", "60.0% from 0 to 100%"),
        format!("```\n{FOREST}```"),
        FOREST.lines().map(|line| format!("> {line}\n")).collect(),
        format!("world Forest fire\n{rest}{}", top.split_once('\n').unwrap().1),
    ];
    for file in texts.map(String::into_bytes).into_iter().chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]) {
        assert_eq!(exported(&file).as_deref(), Ok(FOREST), "{}", String::from_utf8_lossy(&file));
    }
    let ansi = FOREST.replace('🌲', "??").replace('🔥', "?");
    assert_eq!(exported(ansi).unwrap(), FOREST.replace(" 🌲", "").replace(" 🔥", ""));
}

#[test]
fn notes_mean_nothing_and_are_kept() {
    let noted = FOREST.replace("cross it?", "cross it? See https://example.org // by class 7").replace(
        "fire becomes ash",
        "// It burns out.\nfire becomes ash// at once\n// off: ash becomes tree\n// off: we go",
    );
    let text = exported(&noted).unwrap();
    assert!(text.contains("See https://example.org\n// by class 7\n// off: we go\nsize"), "{text}");
    assert!(text.ends_with("// It burns out.\n// at once\nfire becomes ash\n// off: ash becomes tree\n"));
    let run = |text: &str| super::invented(text, 1).run(30).measures();
    assert_eq!(run(&noted), run(FOREST));
}

#[test]
fn a_mistake_gets_its_line_its_word_and_the_nearest_right_one() {
    for (right, wrong, expected) in [
        ("fire becomes", "fire becoms", "Line 18: “becoms” does not fit here. Did you mean “becomes”?"),
        ("is fire", "is fier", "Line 17: “fier” does not fit here. Did you mean “fire”?"),
        ("chance spread", "chance spred", "Line 17: “spred” does not fit here. Did you mean “spread”?"),
        ("at least", "at lest", "Line 17: “lest” does not fit here. Did you mean “least”?"),
        ("start cover", "strat cover", "Line 14: “strat” does not fit here. Did you mean “start”?"),
        ("becomes ash", "moves towads ash", "Line 18: “towads” does not fit here. Did you mean “towards”?"),
        ("becomes ash", "becomes", "Line 18: The line ends too soon. “ground” could come next."),
        ("becomes ash", "falls", "Line 18: “falls” does not fit here. Did you mean “moves down”?"),
        ("becomes ash", "chases ash", "Line 18: “chases” does not fit here. Did you mean “moves towards”?"),
        ("becomes ash", "turns into ash", "Line 18: “into” does not fit here. Did you mean “becomes”?"),
        ("fire if", "fire when", "Line 17: “when” does not fit here. Did you mean “if”?"),
        ("becomes ash", "sings", "Line 18: “sings” does not fit here. Some words that do: becomes, dies, moves, eats"),
        (
            "becomes ash",
            "eats zebra",
            "Line 18: “zebra” does not fit here. Some words that do: ground, tree, fire, ash.",
        ),
        ("the left", "the front", "Line 15: “front” does not fit here. Some words that do: left, right, top, bottom."),
        ("becomes ash", "paints ash", "Line 18: A land is needed here."),
        ("becomes ash", "leaves 3 smoke", "Line 18: An amount is needed here."),
        ("tree becomes", "otherwise becomes", "Line 17: “otherwise” needs a sentence above it."),
        ("becomes ash", "dies if within 16 of ash", "Line 18: “16” must be a whole number from 0 to 15."),
        ("the left", "the left now", "Line 15: “now” is one word too many."),
        ("chance spread", "chance 0.5", "Line 17: “0.5” must be a share from 0% to 100%, with four decimals at most."),
        ("chance spread", "chance 0,5%", "Line 17: “0,5%” must be a share"),
        ("chance spread", "chance 101%", "Line 17: “101%” must be a share"),
        ("chance spread", "chance 0.00001%", "Line 17: “0.00001%” must be a share"),
        ("start cover", "start 1,000", "Line 14: “1,000” must be a share such as 12.5%, or a whole number"),
        ("least 1", "least cover", "Line 17: “cover” is a share, but a whole number is needed here."),
        ("becomes ash", "gains 65536", "Line 18: “65536” must be a whole number from 0 to 65535."),
        ("#5c5c5c", "grey", "Line 9: “ash” needs a colour such as #2f9e44 here, not “grey”."),
        ("kind ash", "kind Moves", "Line 9: “Moves” is a word of the language"),
        ("kind ash", "kind =1+1", "Line 9: “=1+1” cannot be a name."),
        ("kind ash", "kind fire", "Line 9: The name “fire” is taken already."),
        ("setting cover", "setting seed", "Line 11: The name “seed” is taken already."),
        ("60%", "60% from 0% to 50%", "Line 11: The range of “cover” must rise, and must hold its value."),
        ("by 200", "by 2049", "Line 3: Each side must be from 8 to 2048"),
        ("neighbours 4", "neighbours 6", "Line 4: A cell has 4 or 8 neighbours, not “6”."),
        ("neighbours 4", "Size 9 by 9", "Line 4: “Size” is given twice."),
        ("size 200 by 200", "", "An invention needs a size"),
    ] {
        let refusal = exported(FOREST.replace(right, wrong)).unwrap_err();
        assert!(refusal.starts_with(expected), "{wrong}: {refusal}");
    }
    assert!(exported(format!("\n\n```\n{}```", FOREST.replace("size", "sise"))).unwrap_err().starts_with("Line 6:"));
    assert!(exported("world Empty\nsize 9 by 9").unwrap_err().contains("two kinds"));
}

#[test]
fn each_limit_is_named_and_can_be_reached() {
    let numbered =
        |line: &str, count: usize| (0..count).map(|at| line.replace('N', &at.to_string()) + "\n").collect::<String>();
    for (line, room, limit) in [
        ("kind kN #000000", 12, "16 kinds"),
        ("land lN #000000", 8, "8 lands"),
        ("amount mN #000000", 4, "4 amounts"),
        ("trait tN 1", 4, "4 traits"),
        ("setting sN 1", 32, "32 settings"),
        ("a gains N", 64, "64 sentences"),
        ("start N a", 64, "64 starts"),
    ] {
        assert!(exported(sketch("8 by 8", &numbered(line, room))).is_ok());
        assert!(exported(sketch("8 by 8", &numbered(line, room + 1))).unwrap_err().contains(limit));
    }
    let actions = |count: usize| exported(sketch("8 by 8", &format!("a {}", vec!["moves"; count].join(" and then "))));
    assert!(actions(4).is_ok() && actions(5).unwrap_err().contains("4 actions"));
    assert!(exported(sketch("8 by 8", &numbered("// N", 20_000))).unwrap_err().contains("64 KiB"));
}

#[test]
fn a_pattern_whose_title_begins_with_world_is_still_a_pattern() {
    for file in ["World record\nx = 3, y = 1\n3o!", "world of cells\n...\nOOO\n..."] {
        assert_eq!(Board::new().load(file.as_bytes(), None).unwrap().population, "3");
    }
}

#[test]
fn jumbled_texts_never_cause_a_panic() {
    let mut readable = 0;
    for seed in seeds(2000) {
        let mut chance = Chance::new(seed);
        let text = any_invention(seed * 8 + 1);
        // Half of the texts have a letter changed, and the others a word or a line.
        let mut pieces: Vec<&str> = match seed % 4 {
            0 => text.split_inclusive('\n').collect(),
            1 => text.split_inclusive([' ', '\n']).collect(),
            _ => text.split_inclusive(|_| true).collect(),
        };
        let from = chance.below(pieces.len());
        let to = chance.below(pieces.len());
        let odd = ["/", "%", ",", ".", "\n", " ", "#", "×", "9", "", "4194304 ", "65535 ", "in patches "];
        pieces[to] = if chance.below(2) == 0 { pieces[from] } else { odd[from % odd.len()] };
        if let Ok(invention) = Invention::read(&pieces.concat()) {
            assert_eq!(invention.checked().as_ref(), Ok(&invention));
            let mut world = super::invented(&invention.text(), seed);
            world.run(1).review();
            world.picture();
            readable += 1;
        }
    }
    assert!((200..1800).contains(&readable), "{readable}");
}

/// Version 1 allowed all of these as names.
#[test]
fn a_name_that_a_text_declares_wins_over_a_word_of_version_2() {
    let words = "land amount trait otherwise unless then on within of cell above ahead dies down up right top patches \
        facing more less steers paints leaves spreads drifts fades grows blocks varies random around";
    let text = |name: &str| {
        let lines = "kind N #ffffff energy N; setting N 2; start 30% N; start N a; N becomes a, with chance 5%; \
            N moves towards N onto N or ground; a eats N gaining N if at most N neighbours are N; a becomes N, with chance 9%";
        sketch("9 by 9", &lines.replace('N', name))
    };
    let run = |name: &str| super::invented(&text(name), 1).run(8).chart_rows();
    for word in words.split_whitespace() {
        assert_eq!(run(word), run("plain"), "{word}");
        let value = Invention::read(&text(word)).unwrap();
        assert_eq!(value.checked(), Ok(value));
    }
    let both =
        sketch("9 by 9", "kind land #ffffff; land amount #000000; trait leaves 3; land dies; amount becomes amount");
    let value = Invention::read(&both).unwrap();
    assert_eq!([value.lands.len(), value.traits.len(), value.sentences.len()], [1, 1, 2]);
}

#[test]
fn what_only_a_thing_has_is_refused_of_a_land_and_an_amount() {
    for (line, expected) in [
        ("lake moves", "Some words that do: becomes."),
        ("lake becomes lake and then becomes lake", "one thing"),
        ("lake becomes lake if age is at least 3", "“age” does not fit here"),
        ("smoke fades 5% if the cell ahead is a", "faces a way"),
        ("start 5% lake facing up", "faces a way"),
        ("start 5% smoke", "as in “start 5 smoke”"),
        ("setting far 5; a dies if within far of lake", "can go past 15"),
    ] {
        let refusal =
            exported(sketch("8 by 8", &format!("land lake #0000ff; amount smoke #888888; {line}"))).unwrap_err();
        assert!(refusal.contains(expected), "{line}: {refusal}");
    }
}
