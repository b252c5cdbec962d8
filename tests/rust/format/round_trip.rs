//! Whatever is written reads back the same.

use super::*;
use crate::board::Command;
use crate::document::Framing;
use crate::format::About;
use crate::pattern::{Node, Pattern, Square};
use crate::rule::Rule;
use crate::tests::cells::{pattern_of, seeded};
use num_bigint::{BigInt, BigUint};
use proptest::prelude::*;

pub const FORMATS: [Format; 5] = [Format::Rle, Format::Plaintext, Format::Life106, Format::Macrocell, Format::Csv];

fn rule(text: &str) -> Rule {
    Rule::parse(text, &RuleBook::default()).unwrap()
}

pub fn documents() -> impl Strategy<Value = PatternFile> {
    let rules = prop::sample::select(vec!["B3/S23", "B36/S23:T301,200", "/2/256", "WireWorld", "R2,C2,S5-7,9,B7-9"]);
    let runs = prop::collection::vec((-70i64..70, -40i64..40, prop_oneof![1i64..4, 1i64..80], any::<u8>()), 0..150);
    let text = || "[a-z#!$<éx=]([a-z#!$<é0-9 ]{0,20}[a-z])?";
    let about = (text(), prop::option::of(text()), prop::collection::vec(text(), 0..3));
    (rules, runs, prop_oneof![Just(0u32), 0..900u32], about).prop_map(
        |(name, runs, power, (title, author, comments))| {
            let rule = rule(name);
            let state = |seed: u8| 1 + (u16::from(seed) % (rule.states() - 1)) as u8;
            let cells =
                runs.iter().flat_map(|&(x, y, length, seed)| (x..x + length).map(move |x| ((x, y), state(seed))));
            let far: BigInt = (BigInt::from(1) << power) - 1;
            let shift = if rule.grid.is_unbounded() { far.clone() } else { BigInt::ZERO };
            let pattern = pattern_of(&cells.collect()).translated(&shift, &(-&shift / 3)).unwrap();
            let about = About { name: title, author: author.unwrap_or_default(), comments };
            PatternFile { pattern, rule, generation: far.into_parts().1, about }
        },
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_text_format_reads_back(document in documents()) {
        for format in FORMATS {
            let written = write(&document, format);
            if matches!(format, Format::Plaintext | Format::Life106) && document.pattern.max_state() > 1 {
                prop_assert!(written.unwrap_err().to_string().contains("only dead and live"));
            } else if format == Format::Csv {
                let read = open_with(written.unwrap(), with_rule(&document.rule.to_string())).unwrap();
                prop_assert_eq!(read, (PatternFile::new(document.pattern.clone(), document.rule.clone()), vec![]));
            } else {
                prop_assert_eq!(open(written.unwrap()), (document.clone(), vec![]), "{:?}", format);
            }
        }
    }

    #[test]
    fn links_and_saves_read_back(document in documents(), x: i64, zoom in -1000i32..10) {
        let framing = Framing { x: x.into(), y: (BigInt::from(x) << 900u32).into(), zoom: f64::from(zoom) + 0.25, width: 390, height: 720, look: "soft".into() };
        let mut board = board_with(&document);
        board.act(Command::SetFraming(framing.clone()));
        for bytes in [share(&mut board).fragment.into_bytes(), packed(&mut board)] {
            prop_assert_eq!(&reopened(&bytes).unwrap(), &document);
            prop_assert_eq!(opened(&bytes, Source::File).unwrap().document.history().framing.clone(), Some(framing.clone()));
        }
    }

    #[test]
    fn the_fast_rle_loop_agrees_with_counting_by_hand(
        runs in prop::collection::vec((prop_oneof![0i64..4, 0i64..40, 0i64..400], 0..7usize, any::<bool>()), 0..300),
        left in -40i64..40,
    ) {
        let (mut text, mut cells, mut x, mut y) = (format!("#CXRLE Pos={left},0\nx=0,y=0\n"), Cells::new(), left, 0);
        for (count, symbol, breaks) in runs {
            let symbol = ['b', 'o', 'b', 'o', '.', 'A', '$'][symbol];
            text += &format!("{}{}{symbol}", if count == 0 { String::new() } else { count.to_string() }, if breaks { "\n" } else { "" });
            if matches!(symbol, 'o' | 'A') {
                cells.extend((x..x + count.max(1)).map(|x| ((x, y), 1)));
            }
            (x, y) = if symbol == '$' { (left, y + count.max(1)) } else { (x + count.max(1), y) };
        }
        prop_assert_eq!(cells_of(&open(text + "!").0.pattern), cells);
    }
}

/// A full square, 2^level on a side.
fn vast(level: u32) -> PatternFile {
    let leaf = Node::leaf(&[Square::rectangle(0..32, 0..32)]);
    let root = (Node::LEAF_LEVEL..level).fold(leaf, |node, _| Node::branch_from(&mut |_| node.clone()));
    PatternFile::new(Pattern::from_root(level, root).unwrap(), Rule::life())
}

#[test]
fn a_vast_pattern_is_a_short_link_and_macrocell_but_no_other_text() {
    let document = vast(70);
    let link = share(&mut board_with(&document)).fragment;
    assert!(link.len() < 200, "{link}");
    assert_eq!(reopened(link).unwrap(), document);
    assert_eq!(open(write(&document, Format::Macrocell).unwrap()).0.pattern.population(), BigUint::from(1u32) << 140);
    for format in [Format::Rle, Format::Plaintext, Format::Life106, Format::Csv] {
        for level in [26, 70] {
            assert!(write(&vast(level), format).unwrap_err().to_string().contains("macrocell"));
        }
    }
}

#[test]
fn writers_spell_things_as_other_programs_expect() {
    let document = open("#CXRLE Pos=-1,2 Gen=7\n#N Glider\nx=3,y=3,rule=23/36\nbo$2bo$3o!").0;
    let expected = [
        "#CXRLE Pos=-1,2 Gen=7\n#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!\n",
        "!Name: Glider\n!Rule: B36/S23\n!Generation: 7\n!Position: -1,2\n.O.\n..O\nOOO\n",
        "#Life 1.06\n#R B36/S23\n#D Generation: 7\n#D Name: Glider\n0 2\n1 3\n-1 4\n0 4\n1 4\n",
    ];
    for (format, expected) in FORMATS.into_iter().zip(expected) {
        assert_eq!(write(&document, format).unwrap(), expected);
    }
    assert_eq!(write(&open("x=0,y=0,rule=/2/3\n.AB!").0, Format::Csv).unwrap(), "x,y,state\n1,0,1\n2,0,2\n");
    let wide = write(&open("ob".repeat(200) + "!").0, Format::Rle).unwrap();
    assert_eq!(wide.lines().map(str::len).max(), Some(70));
}

#[test]
fn no_remark_turns_into_cells() {
    let mut document = open("o!").0;
    document.about.name = "one\r3o$\u{2028}x = 1, y = 1\n9 9\u{1}".into();
    document.about.comments = vec!["O".repeat(50_000), "@RULE Life".into(), "```".into()];
    for format in FORMATS {
        let written = write(&document, format).unwrap();
        assert!(written.lines().all(|line| line.len() < 20_000));
        assert_eq!(open(written).0.pattern, document.pattern);
    }
}

#[test]
fn a_users_rule_travels_with_its_pattern() {
    let document = open(include_bytes!("../../cases/rule_embedded_table.rle")).0;
    let mut board = board_with(&document);
    assert_eq!(open(write(&document, Format::Rle).unwrap()).0, document);
    assert_eq!(open(write(&document, Format::Macrocell).unwrap()).0, document);
    assert_eq!(reopened(share(&mut board).fragment).unwrap(), document);
    assert_eq!(reopened(packed(&mut board)).unwrap(), document);
}

#[test]
fn a_comment_that_looks_like_a_fact_stays_a_comment() {
    let file = open("#C Rule: B36/S23\n#C generation = 500\n#C Position: 7,7\nx = 3, y = 3\nbo$2bo$3o!").0;
    for format in [Format::Plaintext, Format::Life106] {
        let again = open(write(&file, format).unwrap()).0;
        assert_eq!((&again.rule, &again.generation, &again.pattern), (&file.rule, &file.generation, &file.pattern));
    }
}
