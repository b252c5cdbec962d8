//! Each format as people bring it.

use super::*;
use crate::format::{About, Loaded, apgcode_shape};
use crate::rule::Rule;

const RLE: &str = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

#[test]
fn rle_survives_its_journey() {
    assert_all_read_as(
        GLIDER,
        &[
            "x=3,y=3\rbo$2bo$3o!",
            "x = 3, y = 3\r\r\nbo$2\r\r\nbo$3o!",
            "X = 3; Y = 3; Rule = b3 / s23,\nBO$2BO$3O!",
            "x = 0, y = 0, h = 4, v = 5\nb o $ 2 b o $ 03 o !",
            "x\u{a0}=\u{a0}3,\u{a0}y\u{a0}=\u{a0}3\n\u{a0}bo$2bo$\u{200b}3o!",
            "x = 3, y = 3\nbo$\n#C between, with a ! and 3o$\n2bo$3o!",
            "x = 3, y = 3, rule = Life\n.A$2.A$3A!",
            "Bo$2bo$3o!",
            "bo$2bo$3o",
            "b\no\n$2bo$3o!",
            "\"bo$2bo$3o!\"",
            "Try `bo$2bo$3o!` and see.",
            "A glider\nbo$2bo$3o!",
            "***\n2024\nx = 3, y = 3\nbo$2bo$3o!",
            "https://example.org/glider\nx = 3, y = 3\nbo$2bo$3o!",
            "Code: Select all\nx = 3, y = 3\nbo$2bo$3o!",
            "CODE: SELECT ALL\n\nbo$2bo$3o!",
            "Code: Select allx = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
            "Look at this!\n\n```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\nNice, no?",
            "```\nbo$2bo$3o\n```",
            "<pre class=rle><code>x = 3, y = 3\nbo$2bo$3o!</code></pre>",
            "```bo$2bo$3o!```",
            "[quote]Found it! [CODE=rle]#N Glider\nx = 3, y = 3\nbo$2bo$3o[/CODE][/quote]",
            "Ann wrote:\n> x = 3, y = 3\n> bo$2bo$\n> 3o!",
            "#N Glider #C It glides. x = 3, y = 3, rule = Conway's Life bo$ 2bo$3o!",
            "x = 3, y = 3, rule = B3/S23 b o$2bo$3o!",
            "x = 3, y = 3 bo$2bo$3o!\u{1a}",
        ],
    );
}

#[test]
fn every_encoding_gives_the_same_text() {
    let text = format!("#N Zoë’s 🛸\n{RLE}");
    let utf16 =
        |mark: &str, order: fn(u16) -> [u8; 2]| format!("{mark}{text}").encode_utf16().flat_map(order).collect();
    let (little, big) = (u16::to_le_bytes, u16::to_be_bytes);
    let (start, end) = text.as_bytes().split_at(30);
    let encodings: [Vec<u8>; 9] = [
        utf16("\u{feff}", little),
        utf16("\u{feff}", big),
        format!("\u{feff}{text}").into(),
        gzip(text.as_bytes()),
        gzip(&gzip(text.as_bytes())),
        {
            let described = flate2::GzBuilder::new().filename("a.rle").comment("by me").extra([0, 1, 0]);
            let mut encoder = described.write(Vec::new(), Default::default());
            std::io::Write::write_all(&mut encoder, text.as_bytes()).and_then(|()| encoder.finish()).unwrap()
        },
        [gzip(start), gzip(end)].concat(),
        [gzip(text.as_bytes()), b"\r\n".into()].concat(),
        [gzip(text.as_bytes()), vec![0; 100_000]].concat(),
    ];
    for bytes in encodings {
        let document = open(bytes).0;
        assert_eq!((drawn(&document).as_str(), document.about.name.as_str()), (GLIDER, "Zoë’s 🛸"));
    }
    let stray = open(b"#N Zo\xeb\nbo$2bo$3o!").0;
    assert_eq!((drawn(&stray).as_str(), stray.about.name.as_str()), (GLIDER, "Zo\u{fffd}"));
    assert_refused(utf16("", little), "save it as UTF-8");
}

#[test]
fn pictures_are_read_in_any_usual_symbols() {
    assert_all_read_as(
        GLIDER,
        &[
            "!Name: Glider\n.O\n..O\nOOO",
            "!\n.o.\n..o\nooo",
            "! counts\n.O\n2.O\n3O",
            "  .*.\n\t..*\n***",
            " *\n  *\n***",
            "!spaces\n *\n  *\n***",
            ". * .\n. . *\n* * *",
            ".#.\n..#\n###",
            " #\n  #\n###",
            "-X-\n--X\nXXX",
            "010\n001\n111",
            ".0.\n..0\n000",
            "⬜⬛⬜\n⬜⬜⬛\n⬛⬛⬛",
            ".O. ..O OOO",
            "My glider\n\n.O.\n..O\nOOO\n\n",
            "```\n.O.\n..O\nOOO\n```",
            "#Life 1.05\n#N\n#P 5 5\n.*\n#P 5 6\n..*\n***",
            "#P -1 -1\n.*\n..*\n***",
            "xq4_456",
        ],
    );
    assert_all_read_as("O... .... ...O", &["!\nO\n\n…O"]);
    assert_all_read_as("O.. OOO", &["#..\n###"]);
}

#[test]
fn remarks_position_and_generation_are_kept() {
    let about = |name: &str, author: &str, comments: &[&str]| About {
        name: name.into(),
        author: author.into(),
        comments: comments.iter().map(ToString::to_string).collect(),
    };
    let document = open(format!("#CXRLE Pos=-40,17 Gen=5000000000\n#N <b>\n#O Ann\n#C  two\n#c three\n{RLE}four")).0;
    assert_eq!(document.about, about("<b>", "Ann", &[" two", "three", "four"]));
    assert_eq!((corner(&cells_of(&document.pattern)), document.generation), ((-40, 17), 5_000_000_000u64.into()));
    assert_eq!(open("!Name: A\n!Author: B\n!Rule: be kind\nO").0.about, about("A", "B", &["Rule: be kind"]));
    assert_eq!(open(format!("Code: Select all\nA title\n{RLE}")).0.about, about("A title", "", &[]));
    assert_eq!(open("#N A #O B #C c x = 1, y = 1 o!").0.about, about("A", "B", &["c"]));
    assert_eq!(corner(&cells_of(&open(format!("#R -7 3\n{RLE}")).0.pattern)), (-7, 3));
    assert_eq!(corner(&cells_of(&open("#Life 1.05\n#P -7 3\n.*\n*").0.pattern)), (-7, 3));
    assert_eq!(cells_of(&open("[M2]\n#G 7\n*$\n4 0 0 0 1").0.pattern), Cells::from([((0, 1), 1)]));
}

#[test]
fn the_rule_comes_from_the_caller_then_the_header_then_a_remark() {
    let rule = |input: &str, options| open_with(input, options).unwrap().0.rule.to_string();
    let pasted = || Options { fallback: Rule::parse("B2/S:T2,2", &RuleBook::default()).ok(), ..Options::default() };
    assert_eq!(rule("#r 23/36\nx = 1, y = 1\no!", Options::default()), "B36/S23");
    assert_eq!(rule("#r 23/36\nx = 1, y = 1, rule = B2/S\no!", Options::default()), "B2/S");
    assert_eq!(rule("x = 1, y = 1, rule = Nonsense\no!", with_rule("HighLife")), "B36/S23");
    assert_eq!(rule("x = 1, y = 1, rule = Day & Night o!", Options::default()), "B3678/S34678");
    assert_eq!(rule("x = 1, y = 1\nrule = B36/S23\no!", Options::default()), "B36/S23");
    assert_eq!(rule("#Life 1.05\n#P 0 0\n*\n#R 23/36", Options::default()), "B36/S23");
    assert_eq!(rule("!Rule: B36/S23\nO", Options::default()), "B36/S23");
    for input in
        ["Rule: HighLife\nx = 1, y = 1\no!", "B36/S23\no$o!", "y = 1, x = 1, rule = 23/36\no!", "xs4_33/b36s23"]
    {
        assert_eq!(rule(input, Options::default()), "B36/S23");
    }
    assert_eq!(rule(RLE, pasted()), "B3/S23");
    assert_eq!(drawn(&open_with("5o!", pasted()).unwrap().0), "OOOOO");
}

#[test]
fn bounded_grids_place_cells_as_golly_does() {
    let corner_of = |input: &str| corner(&cells_of(&open(input).0.pattern));
    assert_eq!(corner_of("x = 3, y = 5, rule = B3/S23:P9,6\no!"), (-1, -2));
    assert_eq!(corner_of("x = 0, y = 0, rule = B3/S23:P9,6\no!"), (-4, -3));
    assert_eq!(corner_of("x = 10, y = 1, rule = B3/S23:P9,6\no!"), (-4, -3));
    assert_eq!(corner_of("#CXRLE Pos=2,1\nx = 3, y = 5, rule = B3/S23:P9,6\no!"), (2, 1));
    assert_eq!(corner_of("#MCell 4.20\n#RULE 23/3\n#BOARD 10x8\n#WRAP 1\n#L 3A$A"), (-1, -1));
    assert_eq!(corner_of("#MCell 4.20\n#BOARD 11x9\n#WRAP 0\n#L 4A"), (-1, 0));
    assert_warns("x = 5, y = 1, rule = B3/S23:T3,3\n5o!", "left out: 2.");
}

#[test]
fn guesses_and_omissions_are_told() {
    assert_eq!(open(RLE).1, [""; 0]);
    assert_eq!(open(format!("#C Paste it anywhere. [[ ZOOM 4 ]]\n{RLE}")).1, [""; 0]);
    assert_warns("x = 3, y = 3\nbo$2b", "cut off");
    assert_warns(&format!("#C [[ ZOOM 4\n#C PASTE 3o! 5 5 ]]\n{RLE}"), "LifeViewer");
    assert_warns(&format!("{RLE}[[ PASTE 3o! 5 5 ]]"), "LifeViewer");
    assert_warns(&format!("{RLE}\n{RLE}"), "Only the first");
    assert_warns("x = 2, y = 1\nox!", "read as live");
    assert_warns("[M2]\n*$\n4 1 0 0 0\n**$\n4 3 0 0 0", "cut off");
    assert_warns("Title\n.O\nO.", "title");
    assert_warns(".X\nX.", "“X” is alive");
    assert_warns("O..\n\n..O", "Blank lines");
    assert_warns("#MCell 4.20\n#RULE 23/3\n#L AC", "state 1");
}

#[test]
fn refusals_name_the_cause_and_the_line() {
    let packed = gzip(RLE.as_bytes());
    let mut flipped = packed.clone();
    flipped[packed.len() - 6] ^= 1;
    assert_refused(flipped, "damaged");
    (2..packed.len()).for_each(|length| assert_refused(&packed[..length], "cut off"));
    (2..packed.len()).for_each(|length| assert_refused([&packed, &packed[..length]].concat(), "cut off"));
    assert_refused(b"\xff\xd8\xff\xe0", "image");
    assert_refused(b"PK\x03\x04", "Unpack");
    assert_refused(b"\x7fELF\x02\x01\x01\0\0\x03", "binary");
    for (input, cause) in [
        (" \n\u{feff}\n", "empty"),
        ("#C Only a remark", "no cells"),
        ("<html>\nx = 3, y = 3\nbo$2bo$3o!", "web page"),
        ("{\\rtf1 bo$2bo$3o!}", "document"),
        ("Dear Bob,\nit costs $5.\n***\nxoxo", "not a pattern"),
        ("Too good to be true...\n***", "not a pattern"),
        ("HELLO!", "not a pattern"),
        ("---", "not a pattern"),
        ("XOX\nOXO", "not a pattern"),
        ("2024", "not a pattern"),
        ("x = 3, y = 3\nbo$\n2b?$3o!", "Line 3: The character “?”"),
        ("x = 3, y = 3\nbo$2bo$3o\nThanks", "Line 3"),
        ("x = 3, y = 3, rule = B3/S233o$o!", "Line 1: The rule runs into"),
        ("#C a\nx = 1, y = 1, rule = Marmalade\no!", "Line 2: The rule “Marmalade” is unknown"),
        ("x = 3, y = 3\r\n.A$\r\n2B!", "Line 3: A cell is in state 2"),
        ("2B$2B!", "state 2"),
        ("x = 1, y = 1, rule = /2/256\nyP!", "state 256"),
        ("x = 1, y = 1\n18446744073709551617bo!", "count is too large"),
        ("#CXRLE Pos=1\no!", "Line 1: “1” is not a position"),
        ("#CXRLE Gen=-4\no!", "not a generation"),
        ("!Name: A\n.O.\n..Q\nOOO", "Line 3: The character “Q”"),
        (".Q.\n..O\nOOO", "not a pattern"),
        ("[M2]\n*$\n5 1 0 0 0", "Line 3: This node of level 5"),
        ("[M2]\n*$\n4 2 0 0 0", "not defined above"),
        ("[M2]\n*$\n4 1 0", "not a macrocell node"),
        ("[M2]\n.........*$", "not a macrocell node"),
        ("[M2]\n1 0 0 2 0", "state 2"),
        ("#MCell 4.20\n#GAME Cyclic CA\n#RULE R1/T3/C3/NM\n#L A", "Line 2: MCell's rule family"),
        ("3D version=1 size=30\nx=2 y=1 z=2 rule=3D5/6\no/o!", "three dimensions"),
        ("#Life 1.06 0 -1 1 0", "line breaks"),
        ("[M2] (golly 4.2) *$ 4 1 0 0 0", "line breaks"),
        ("x = 3, y = 3, rule = B3/S23\n", "cut off"),
        ("Bob\nbob\nboo!", "not a pattern"),
        ("Hello\n\n* * *\n\nBye", "not a pattern"),
        ("xs4_3", "cut off"),
        ("ov_s23", "label"),
    ] {
        assert_refused(input, cause);
    }
}

#[test]
fn apgcodes_go_both_ways() {
    for code in ["xq4_153", "xs4_33", "xp15_4r4z4r4", "xs2_1yzy01", "xs3_1w1x1", "xs2_1zz01", "xs2_1yz01"] {
        let pattern = open(code).0.pattern;
        let area = pattern.area().unwrap();
        let cells =
            Vec::from_iter(pattern.cells().iter().map(|&(x, y, _)| [(x - area.x) as usize, (y - area.y) as usize]));
        let shape = apgcode_shape(&cells, [area.width as usize, area.height as usize]);
        assert_eq!(Some(shape.as_str()), code.split('_').nth(1));
    }
    assert_all_read_as("OOO ..O .O.", &["xq4_153", " XQ4_153 \n"]);
}

#[test]
fn links_are_told_from_files_that_start_like_them() {
    let is_link = |text: &str| {
        let loaded =
            at_once(async |slices| format::read(text.into(), &Options::default(), &RuleBook::default(), slices).await);
        matches!(loaded, Ok(Loaded::Link(link)) if link == text.trim())
    };
    for fragment in [
        "v1.eNoL\nAAAA",
        "v2.abc",
        "v17.",
        "pattern=glider",
        "rule=Day & Night",
        "rule=Seeds&rle=2o!",
        "rle=o!",
        "world=rumour",
    ] {
        for start in ["", " #", "https://example.org/life/#"] {
            assert!(is_link(&format!("{start}{fragment}\n")), "{start}{fragment}");
        }
    }
    for first_line in [
        "v2.0",
        "v1.early draft",
        "#v2.1",
        "pattern=glider",
        "rule=B36/S23",
        "#rule=B36/S23",
        "https://example.org/#v2.0",
    ] {
        assert_all_read_as(GLIDER, &[&format!("{first_line}\nbo$2bo$3o!"), &format!("{first_line}\n.O.\n..O\nOOO")]);
    }
}

#[test]
fn a_character_is_whole_wherever_the_text_is_cut_into_pieces() {
    let name = "é🛸".repeat(20);
    for start in [(1 << 16) - 20, (1 << 15) - 20, (1 << 20) - 10] {
        for extra in 0..6 {
            let text = format!("{}#N {name}\n{RLE}", " ".repeat(start + extra));
            let utf16: Vec<_> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!([open(utf16).0.about.name, open(text).0.about.name], [name.as_str(); 2]);
        }
    }
}
