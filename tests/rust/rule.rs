//! Rule strings, grids and rule files.

use super::cells::{cells_of, seeded};
use crate::pattern::Pattern;
use crate::rule::{Counts, Family, GridParts, Neighbourhood, Rule, RuleBook, RuleTree, carry_over, read_file};
use proptest::prelude::*;

fn canonical(text: &str) -> String {
    Rule::parse(text, &RuleBook::default()).map_or_else(|error| error.to_string(), |rule| rule.to_string())
}

#[test]
fn every_spelling_has_one_canonical_form() {
    let life_map = "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";
    for (expected, spellings) in [
        ("B3/S23", &["Life", "conway’s life", "23/3", " b3 / s23 ", "B33/S32", "23/3/2", "B3/S23:T0,0", life_map][..]),
        ("B36/S23", &["b36s23", "S23/B36", "23/36", "HighLife"]),
        ("B2/S", &["/2", "B2", "Seeds"]),
        ("B2/S013V", &["b2s013v", "013/2V"]),
        ("B3/S2-i34q", &["tlife", "B3_S2-I34Q", "B3/S2acekn34q"]),
        ("345/2/4", &["B2/S345/C4", "B2/S345/4", "g4b2s345", "Star Wars"]),
        ("34/2/5H", &["B2/S34H/C5", "B2/S34/5H"]),
        ("LifeHistory", &["B3/S23History", "lifehistory", "History"]),
        ("B36/S23History", &["HighLifeHistory"]),
        ("B3/S2-ei3", &["Conway--", "conway --"]),
        ("B3678/S34678", &["Day & Night", "day-and-night", "Day_Night"]),
        ("W110", &["w110"]),
        ("LifeSuper", &["B3/S23Super", "Super"]),
        ("B2n3/S23-qInvestigator", &["LeapLife Investigator"]),
        ("B2o/S2m34H", &["b2o/s2m34h", "B2-mp/S2m3omp4H", "Hexrule b2o"]),
        ("R2,C0,M0,S1..3,B3..3,N+", &["R2,C2,S1-3,B3,N+"]),
        ("R1,C2,S1,3,B2,NW12390f321H", &["R1,C2,S1,3,B2,NW010203810087030201h"]),
        ("R2,C2,S1,3,B2,N@891891L", &["r2,c0,s1,3,b2,n@891891l"]),
        ("WireWorld", &["wireworld"]),
        ("R5,C0,M1,S34..58,B34..45,NM", &["5,34,45,34,58", "r5, c2, m1, s34..58, b34..45, nm"]),
        ("R5,C0,M0,S33..57,B34..45,NM", &["R5,C2,S33-57,B34-45"]),
        ("R2,C3,S4-7,9,B5,NN", &["R2,C3,S9,4-6,7,B5,NN"]),
        ("B3/S23:T30,30", &["Life:t30"]),
        ("B3/S23:K30,20*", &["B3/S23:K30,20"]),
        ("B3/S23:K30*+1,20", &["B3/S23:K30*+5,20"]),
        ("B3/S23:K31*,20", &["B3/S23:K31*+1,20"]),
        ("B3/S23:T30,20-5", &["B3/S23:T30,20-25"]),
        ("B3/S23:S30", &["B3/S23:s30,30"]),
    ] {
        for spelling in spellings.iter().chain([&expected]) {
            assert_eq!(canonical(spelling), expected, "{spelling}");
        }
    }
}

#[test]
fn a_bad_rule_is_refused_with_what_is_wrong() {
    for (text, cause) in [
        ("", "No rule"),
        ("B9/S23", "only 8"),
        ("B5/S1V", "only 4"),
        ("B2z/S", "letter z"),
        ("B2a/S2m34H", "letter a"),
        ("B2o/S1V", "letter o"),
        ("B4/S34L", "triangular"),
        ("B3/S23/x", "malformed"),
        ("b2s345c4", "ambiguous"),
        ("Bugs", "two rules"),
        ("23/03/4", "birth on 0"),
        ("23/3/257", "2 to 256"),
        ("W111", "even"),
        ("MAPARYX", "cut off"),
        ("R501,C0,M1,S1..2,B1..2,NM", "1 to 500"),
        ("R1,C0,M1,S1..10,B1..2,NM", "0 to 9"),
        ("R2,C2,S1,B2,NQ", "neighbourhood"),
        ("R2,C2,S1,B2,N", "malformed"),
        ("R1,C2,S1,B2,NW1234", "9 weights"),
        ("R2,C2,S1,B2,N@ff", "6 hexadecimal"),
        ("R1,C3,S1,B2,NW111101111,01", "each of its states"),
        ("R1,C3,S1,B8,NW111101111,111", "bounded grid"),
        ("R51,C2,S1,B2,NG", "1 to 50"),
        ("R251,C2,S1,B2,NL", "1 to 250"),
        ("R2,C2,S1,B2:K20,20", "plane or an unshifted torus"),
        ("Langtons-Loops", "Langtons-Loops.rule"),
        ("FooSuper", "FooSuper.rule"),
        ("Life-", "unknown"),
        ("-Seeds", "unknown"),
        ("High--Life", "unknown"),
        ("R2,C3,S1,B0", "bounded grid"),
        ("B3/S23:Q30,20", "unknown"),
        ("B3/S23:T30+1,20+1", "shifted"),
        ("B3/S23:K0,20", "endless"),
        ("B3/S23:S30,20", "square"),
        ("B3/S23:T3000000000", "2,000,000,000"),
    ] {
        assert!(canonical(text).contains(cause), "{text}: {}", canonical(text));
    }
}

/// Each of these has one bit set, the second: a cell is born if it has only the neighbour that counts least.
#[test]
fn a_hexagonal_map_is_read_in_the_order_of_its_family() {
    for (suffix, parent) in [("", (0, -1)), ("/3", (1, 1)), ("History", (1, 1))] {
        let rule = rule(&format!("MAPQAAAAAAAAAAAAAAAAAAAAA{suffix}"));
        let state_at = &|dx, dy| u8::from((dx, dy) == parent);
        assert_eq!(
            rule.family.next_state(&crate::rule::Surroundings { state_at, is_odd: false, is_odd_place: false }),
            1,
            "{rule}"
        );
    }
}

const ANY_RULE: &str = concat!(
    "(B[0-8]{0,4}/S[0-8]{0,4}(History|Super|Investigator)?|B(2-?[omp]{1,2})?(3[omp])?/S(4-?[omp])?5?H(/3|Super)?|R1,C[23],S[1-3](,5)?,B[0-2],N(W[0-9a-f]{9}([0-9a-f]{9})?(,0[1-9][0-9]?)?|@[0-9a-f]{2})[HL]?|B[1-4]{0,3}/S[0-4]{0,3}[VH](/C[3-9])?|B(2-?[aceikn]{1,3})?(4-?[acqtwz]{1,5})?/S(7[ce])?(/[1-9][0-9])?",
    "|MAP[A-Za-z0-9+/]{86}|MAP[A-Za-z0-9+/]{22}|MAPA[A-Za-z0-9+/]{21}(History|/3)|MAPA[A-Za-z0-9+/]{5}/4|W[1-9][02468]",
    "|R[2-9],C[0-5](,M[01])?,S([0-4](-[5-9])?(,1[01])?)?,B[1-4](\\.\\.[5-9])?(,N[MNC2BD+X*#HA3LG])?)",
    "(:[PTKCS][1-9][0-9]?|:T[1-9][0-9][+-][1-9],[1-9]|:K[1-9][0-9]\\*(\\+1)?,[1-9]|:[PT]0,[1-9])?"
);

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_printed_rule_parses_to_itself(text in ANY_RULE) {
        let parsed = Rule::parse(&text, &RuleBook::default());
        prop_assume!(parsed.is_ok());
        prop_assert_eq!(Rule::parse(&parsed.as_ref().unwrap().to_string(), &RuleBook::default()), parsed);
    }

    #[test]
    fn a_damaged_rule_is_refused_or_has_a_stable_spelling(text in ANY_RULE, at in 0..30usize, cut in 0..4usize, added in "[-0-9a-zRBS/:,.+*é]{0,3}") {
        let at = at.min(text.len());
        let damaged = format!("{}{added}{}", &text[..at], text.get(at + cut..).unwrap_or(""));
        if let Ok(rule) = Rule::parse(&damaged, &RuleBook::default()) {
            prop_assert_eq!(canonical(&rule.to_string()), rule.to_string());
        }
    }
}

/// The new state of the middle of `ring`, which runs clockwise from north.
fn next_state(tree: &RuleTree, middle: u8, ring: [u8; 8]) -> u8 {
    let [n, ne, e, se, s, sw, w, nw] = ring;
    tree.decide(&[nw, n, ne, w, middle, e, sw, s, se], 3)
}

fn table(neighbourhood: &str, symmetries: &str, rows: &str) -> String {
    format!(
        "@RULE Test\n@TABLE\nn_states:3\nneighborhood:{neighbourhood}\nsymmetries:{symmetries}\nvar a={{1,2}}\nvar b={{0,a}}\n{rows}"
    )
}

/// Every order in which a symmetry may list four neighbours.
fn orders(symmetries: &str) -> Vec<[usize; 4]> {
    let all = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    let steps_by = |order: &[usize; 4], step| (0..3).all(|place| (order[place] + step) % 4 == order[place + 1]);
    all.filter(|order| match symmetries {
        "none" => *order == [0, 1, 2, 3],
        "reflect_horizontal" => matches!(order, [0, 1, 2, 3] | [0, 3, 2, 1]),
        "rotate4" => steps_by(order, 1),
        "rotate4reflect" => steps_by(order, 1) || steps_by(order, 3),
        _ => (0..4).all(|place| order.contains(&place)),
    })
    .collect()
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_table_does_what_its_first_matching_row_says(
        symmetries in "none|reflect_horizontal|rotate4|rotate4reflect|permute",
        rows in prop::collection::vec("[012ab][12a][012ab]{3}[012]", 1..8),
    ) {
        let listed: Vec<_> = rows.iter().map(|row| row.chars().map(String::from).collect::<Vec<_>>().join(",")).collect();
        let tree = read_file(&table("vonNeumann", &symmetries, &listed.join("\n"))).unwrap();
        for code in 0..243u32 {
            let [middle, around @ ..] = [0, 1, 2, 3, 4].map(|place| (code / 3u32.pow(place) % 3) as u8);
            let matches = |row: &&String| orders(&symmetries).iter().any(|order| {
                let states = [middle].into_iter().chain(order.map(|place| around[place]));
                (1..3).any(|a| (0..3).any(|b| {
                    row.bytes().zip(states.clone()).all(|(term, state)| state == match term { b'a' => a, b'b' => b, digit => digit - b'0' })
                }))
            });
            let expected = rows.iter().find(matches).map_or(middle, |row| row.as_bytes()[5] - b'0');
            prop_assert_eq!(next_state(&tree, middle, std::array::from_fn(|place| around[place / 2])), expected);
        }
    }
}

/// It has 256 states, so a row that binds some of the variables `p` to `s` is too wide for a tree.
fn wide_table(neighbourhood: &str, symmetries: &str, rows: &str) -> String {
    let every_state = String::from_iter((0..=255).map(|state| format!("{state},")));
    let variables = String::from_iter(('p'..='s').map(|name| format!("var {name}={{{every_state}}}\n")));
    table(neighbourhood, symmetries, &(variables + rows)).replace("n_states:3", "n_states:256")
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_table_too_wide_for_a_tree_decides_as_its_tree_would(
        (neighbourhood, size, symmetries) in prop::sample::select(&[
            ("Moore", 8, "rotate8reflect"), ("Moore", 8, "permute"), ("hexagonal", 6, "rotate3"), ("hexagonal", 6, "permute"),
            ("vonNeumann", 4, "rotate4"), ("vonNeumann", 4, "none"), ("oneDimensional", 2, "reflect"),
        ][..]),
        rows in prop::collection::vec("[012ab]a[0ab-i]{7}[012a]", 1..8),
        cases in prop::collection::vec(prop::array::uniform9(0..3u8), 500),
    ) {
        let row = |row: &String| row[..=size].chars().chain(row.chars().last()).map(|term| format!("{term},")).collect::<String>() + "\n";
        let rows = String::from_iter(('c'..='i').map(|name| format!("var {name}={{2,0,1}}\n")).chain(rows.iter().map(row)));
        let wide = format!("p,p,q{},q\n", ",r".repeat(size - 2)).repeat(3);
        let high = String::from_iter((3..=255).map(|state| format!("{state},")));
        let (tree, lookup) = (table(neighbourhood, symmetries, &rows), wide_table(neighbourhood, symmetries, &format!("{rows}var p={{{high}}}\n{wide}")));
        let (tree, lookup) = (read_file(&tree).unwrap(), read_file(&lookup).unwrap());
        prop_assert!(tree.lookup.is_none() && lookup.lookup.is_some());
        for cells in cases {
            prop_assert_eq!(lookup.decide(&cells, 3), tree.decide(&cells, 3), "{:?}", cells);
        }
    }
}

#[test]
fn wireworld_is_built_in() {
    let Family::Tree(tree) = Rule::parse("WireWorld", &RuleBook::default()).unwrap().family else { panic!() };
    for code in 0..1u32 << 18 {
        let [middle, ring @ ..] = std::array::from_fn::<u8, 9, _>(|place| (code >> (2 * place) & 3) as u8);
        let heads = ring.iter().filter(|&&state| state == 1).count();
        let expected = [0, 2, 3, if matches!(heads, 1 | 2) { 1 } else { 3 }][usize::from(middle)];
        assert_eq!(next_state(&tree, middle, ring), expected);
    }
}

#[test]
fn a_tree_is_read_with_its_colours_and_found_by_name() {
    let text = "@RULE Fall\nCopies the cell above.\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=9\n\
        1 0 0\n2 0 0\n3 1 1\n4 2 2\n1 1 1\n2 4 4\n3 5 5\n4 6 6\n5 3 7\n@COLORS\n1 255 0 9#red\n@ICONS\nXPM";
    let tree = read_file(text).unwrap();
    assert_eq!(
        (next_state(&tree, 0, [1, 0, 0, 0, 0, 0, 0, 0]), next_state(&tree, 1, [0, 1, 1, 1, 1, 1, 1, 1])),
        (1, 0)
    );
    assert_eq!(read_file(tree.source.as_deref().unwrap()).unwrap(), tree);
    let mut book = RuleBook::default();
    book.add(tree);
    let rule = Rule::parse("fall:T5,5", &book).unwrap();
    assert_eq!((rule.to_string().as_str(), rule.colours()[1]), ("Fall:T5,5", Some([255, 0, 9])));
}

#[test]
fn a_bad_rule_file_is_refused_with_its_line() {
    let explosive = wide_table("Moore", "permute", &"1,p,p,q,q,r,r,s,s,2\n".repeat(80));
    for (text, cause) in [
        (explosive, "too large"),
        (table("Moore", "none", "0,1,2"), "Line 8: A row"),
        (table("vonNeumann", "none", "0,1,2,z,0,1"), "Line 8: “z”"),
        (table("vonNeumann", "none", "0,0,0,0,0,1"), "empty space"),
        (table("vonNeumann", "rotate8", ""), "Line 5: “rotate8”"),
        (table("Margolus", "none", ""), "Line 4: “Margolus”"),
        (table("Moore", "none", "var \0={1}"), "control characters"),
        ("@RULE Bare\n@COLORS".into(), "neither"),
        ("@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=2\n1 0 0\n2 0 1".into(), "Line 7"),
        ("@RULE T\n@TREE\nnum_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 0".into(), "incomplete"),
    ] {
        let error = read_file(&text).unwrap_err().to_string();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}

fn rule(text: &str) -> Rule {
    Rule::parse(text, &RuleBook::default()).unwrap()
}

fn state_names(text: &str) -> Vec<String> {
    rule(text).parts().state_names.into_iter().map(|name| name.unwrap().to_string()).collect()
}

#[test]
fn every_state_of_super_and_investigator_has_a_name_and_a_colour_of_its_own() {
    for (text, count) in [("LifeSuper", 25), ("LifeInvestigator", 20)] {
        assert_eq!(std::collections::BTreeSet::from_iter(state_names(text)).len(), count);
        assert_eq!(std::collections::BTreeSet::from_iter(&rule(text).colours()[1..]).len(), count);
    }
}

#[test]
fn a_rule_file_names_its_states() {
    let tree =
        read_file(&(table("Moore", "none", "") + "@NAMES\n0 ground\n2  <b>{0}</b> wire # remark\nnonsense\n")).unwrap();
    assert_eq!(read_file(tree.source.as_deref().unwrap()).unwrap(), tree);
    let names = Rule { family: Family::Tree(tree), ..Rule::life() }.parts().state_names;
    assert_eq!(
        Vec::from_iter(names.iter().map(|name| name.as_ref().map(ToString::to_string))),
        [None, Some("<b>{0}</b> wire".into())]
    );
}

#[test]
fn every_name_stands_for_its_own_rule() {
    let mut count = 0;
    for (spelling, names) in
        include_str!("../../src/cells/rule/names.txt").lines().map(|line| line.split_once(' ').unwrap())
    {
        for name in names.split('|') {
            assert_eq!(rule(name), rule(spelling), "{name}");
            count += 1;
        }
    }
    assert!(count > 300);
}

#[test]
fn hexagonal_letters_name_the_arrangements_of_a_ring_of_six() {
    let ring = [128, 8, 1, 2, 32, 256];
    let letters = [
        ("2o", "110000"),
        ("2m", "101000"),
        ("2p", "100100"),
        ("3o", "111000"),
        ("3m", "110100"),
        ("3p", "101010"),
        ("4o", "111100"),
        ("4m", "111010"),
        ("4p", "110110"),
    ];
    for (letter, example) in letters {
        let table = rule(&format!("B{letter}/SH")).as_two_state().unwrap().clone();
        for places in 0..64 {
            let (text, cells) = (format!("{places:06b}"), (0..6).map(|at| ring[at] * (places >> at & 1)).sum());
            let is_alike =
                example.repeat(2).contains(&text) || example.repeat(2).contains(&String::from_iter(text.chars().rev()));
            assert_eq!(table.lives(cells), is_alike, "{letter} {text}");
        }
    }
}

#[test]
fn a_rule_comes_apart_for_the_panel() {
    let parts = rule("B36/S23HHistory:K30*+1,20").parts();
    let counts = Counts { birth: vec![3, 6], survival: vec![2, 3], neighbours: 6, states: 2, suffix: "History".into() };
    assert_eq!((parts.family.as_str(), parts.counts, parts.description), ("B36/S23HHistory", Some(counts), None));
    assert_eq!(
        (parts.grid, state_names("LifeHistory")[5].as_str()),
        (Some(GridParts { shape: 'K', width: 30, height: 20 }), "Wall")
    );
    assert_eq!(state_names("WireWorld"), ["Electron head", "Electron tail", "Wire"]);
    for (text, words) in
        [("Bosco", "up to 5 away"), ("W30", "one-dimensional"), ("tlife", "where"), ("WireWorld", "table")]
    {
        let parts = rule(text).parts();
        assert_eq!((parts.counts, parts.grid), (None, None));
        assert!(parts.description.unwrap().to_string().contains(words), "{text}");
    }
}

#[test]
fn changing_one_part_keeps_the_others() {
    for text in ["B/S", "B2/S013V:S9", "34/2/5H:T30+5,20", "LifeHistory:P0,7", "B026/S1:K30,20*+1"] {
        let (rule, parts) = (rule(text), rule(text).parts());
        assert_eq!(rule.with_counts(&parts.counts.unwrap()).unwrap(), rule);
        assert_eq!(rule.with_grid(parts.grid.as_ref()).unwrap(), rule);
    }
    let shifted = rule("B36/S238:T30+5,20");
    let spelt = |changed: Result<Rule, crate::Error>| changed.unwrap().to_string();
    let on = |shape, width, height| shifted.with_grid(Some(&GridParts { shape, width, height }));
    assert_eq!(spelt(on('T', 40, 10)), "B36/S238:T40+5,10");
    assert_eq!(spelt(on('T', 40, 0)), "B36/S238:T40,0");
    assert_eq!(spelt(on('K', 40, 10)), "B36/S238:K40,10*");
    assert_eq!(spelt(on('S', 40, 10)), "B36/S238:S40");
    assert_eq!(spelt(shifted.with_grid(None)), "B36/S238");
    assert!(on('C', 0, 10).is_err() && on('é', 9, 9).is_err() && on('P', u32::MAX, 9).is_err());
    assert_eq!(spelt(shifted.with_family("wireworld", &RuleBook::default())), "WireWorld:T30+5,20");
    assert!(shifted.with_family("Bosco", &RuleBook::default()).is_err());
    let four = Counts { neighbours: 4, ..shifted.parts().counts.unwrap() };
    assert_eq!(spelt(shifted.with_counts(&four)), "B3/S23V:T30+5,20");
}

#[test]
fn cells_are_carried_over_to_another_rule() {
    let carried = |cells: &[(i64, i64, u8)], old: &str, new: &str| {
        let mut warnings = Vec::new();
        let carried = carry_over(&Pattern::default().with_cells(cells), &rule(old), &rule(new), &mut warnings).unwrap();
        (Vec::from_iter(cells_of(&carried)), warnings.len())
    };
    let marks = [(0, 0, 2), (1, 0, 3), (2, 0, 6)];
    assert_eq!(carried(&marks, "LifeHistory", "/2/9"), (vec![((1, 0), 1)], 1));
    assert_eq!(carried(&marks, "/2/9", "/2/3"), (vec![((0, 0), 2), ((1, 0), 1), ((2, 0), 1)], 1));
    let states = |old: &str, new: &str| {
        let cells = Vec::from_iter((1..rule(old).states()).map(|state| (state.into(), 0, state as u8)));
        let carried = std::collections::BTreeMap::from_iter(carried(&cells, old, new).0);
        String::from_iter(cells.iter().map(|cell| carried.get(&(cell.0, 0)).unwrap_or(&0).to_string()))
    };
    assert_eq!(states("LifeSuper", "LifeHistory"), "1234563412121010101010101");
    assert_eq!(states("LifeSuper", "Life"), "1010101010101010101010101");
    assert_eq!(states("LifeHistory", "LifeSuper"), "123456");
    assert_eq!(states("LifeHistory", "LifeInvestigator"), "101010");
    assert_eq!(states("LifeInvestigator", "LifeSuper"), "11010101010100111010");
    assert_eq!(carried(&[(50, 9, 1), (52, 9, 1)], "Life", "Life:T9"), (vec![((-1, 0), 1), ((1, 0), 1)], 0));
    assert_eq!(carried(&[(2, 2, 1), (52, 9, 1)], "Life", "Life:T9"), (vec![((2, 2), 1)], 1));
}

#[test]
fn von_neumanns_automata_are_unsupported_unless_a_file_defines_them() {
    for name in ["JvN29", "Nobili32", "hutton32:T30,20"] {
        let error = Rule::parse(name, &RuleBook::default()).unwrap_err();
        assert!(error.to_string().contains("is not supported") && error.0.remedy.is_none(), "{error}");
    }
    let mut book = RuleBook::default();
    book.add(read_file("@RULE JvN29\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n").unwrap());
    assert_eq!(Rule::parse("JvN29", &book).unwrap().states(), 3);
}

#[test]
fn a_rule_file_comes_after_a_rule_string_and_before_a_name() {
    let mut book = RuleBook::default();
    for (name, is_file) in
        [("B3S23", false), ("W110", false), ("HighLife", true), ("LifeHistory", true), ("WireWorld", true)]
    {
        let file = format!("@RULE {name}\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n100002\n");
        book.add(read_file(&file).unwrap());
        assert_eq!(Rule::parse(name, &book).unwrap().source().is_some(), is_file, "{name}");
    }
}

#[test]
fn history_is_refused_on_what_is_not_a_plain_two_state_rule() {
    for (text, cause) in [
        ("BoscoHistory", "History goes only"),
        ("/2/3History", "History goes only"),
        ("B0/SHistory", "birth on 0"),
        ("WireWorldHistory", "unknown"),
        ("BoscoSuper", "Super goes only"),
        (&("Life".to_owned() + &"History".repeat(100_000)), "unknown"),
    ] {
        assert!(canonical(text).contains(cause), "{}", canonical(text));
    }
}
