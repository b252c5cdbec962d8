//! Typed links, damaged links, and the frozen samples of each stored format.

use super::*;
use crate::save::{View, read_link};

fn follow(link: &str) -> Result<(PatternFile, Vec<String>)> {
    document_of(read_link(link, &RuleBook::default()))
}

#[test]
fn typed_links_are_read() {
    for (link, rule) in [
        ("#rle=bo$2bo$3o!&rule=B36/S23", "B36/S23"),
        ("https://example.org/life/?a=b#rule=B3%2FS23:T30+5,20&rle=bo%242bo%243o%21", "B3/S23:T30+5,20"),
        ("rle=bo$2bo$3o!&rule=Day%20&%20Night", "B3678/S34678"),
        ("#rle=x=3,y=3,rule=B2/S%0Abo$2bo$3o!", "B2/S"),
    ] {
        let document = follow(link).unwrap().0;
        assert_eq!((drawn(&document).as_str(), document.rule.to_string().as_str()), (GLIDER, rule));
    }
    assert!(follow("#rule=Seeds").unwrap().0.pattern.is_empty());
    let Ok(Opened::World { name, settings }) = read_link("#world=rumour&seed=7", &RuleBook::default()) else {
        panic!()
    };
    assert_eq!((name, settings), ("rumour".into(), vec![("seed".into(), "7".into())]));
}

#[test]
fn bad_links_are_refused_by_cause() {
    for (link, cause) in [
        ("#top", "“top” in the link"),
        ("#rle=o!&rool=B2/S", "“rool” in the link"),
        ("#rle=o!&rule=B9", "B9"),
        ("#rle=", "cut off"),
        ("#rle=rle=rle=o!", "not understood"),
        ("#v2.abc", "newer version"),
        ("#v1.AAAAAAAA", "damaged"),
    ] {
        let error = follow(link).unwrap_err().to_string();
        assert!(error.contains(cause), "{link}: {error}");
    }
    let bomb = Saved { content: Content::World(vec![0; 17 << 20]), view: None };
    assert!(bomb.to_link().unwrap_err().to_string().contains("16 MiB at most. Share a smaller one"));
    let digits = base64::Engine::encode(&base64::engine::general_purpose::URL_SAFE_NO_PAD, &bomb.to_bytes()[5..]);
    assert!(follow(&format!("v1.{digits}")).unwrap_err().to_string().contains("16 MiB"));
}

const RUNS_LINK: &str = include_str!("../../frozen/link-v1-runs.txt");

#[test]
fn a_link_cut_anywhere_is_named_as_cut_off() {
    let link = RUNS_LINK.trim();
    for length in 1..link.len() {
        assert!(follow(&link[..length]).unwrap_err().to_string().contains("cut off"), "{length}");
    }
    let (start, end) = link.split_at(30);
    assert_eq!(follow(&format!("https://example.org/#{start}\r\n{end}).")).unwrap(), follow(link).unwrap());
}

/// These were made once, by the first release. They must stay readable, and must never be made again.
#[test]
fn frozen_links_and_saves_still_open() {
    let saved = |bytes: &[u8]| match read(bytes, Options::default(), &RuleBook::default()).unwrap() {
        Opened::Saved(saved, _) => saved,
        _ => panic!(),
    };
    let glider =
        open("#CXRLE Pos=-40,17 Gen=5000000000\n#N Glider\n#O Zoë\n#C One\nx=3,y=3,rule=B36/S23\nbo$2bo$3o!").0;
    let view = Some(View { x: (-9984).into(), y: 4736.into(), zoom: 3.5 });
    let runs = Saved { content: Content::Cells(glider.clone()), view };
    let table = open(include_bytes!("../../cases/rule_embedded_table.rle")).0;
    let stripes = open(format!("x=0,y=0,rule=/2/3\n{}!", "200A100B2$".repeat(300))).0;
    let plain = |content| Saved { content, view: None };
    assert_eq!(saved(RUNS_LINK.as_bytes()), runs);
    assert_eq!(saved(include_bytes!("../../frozen/save-v1.bin")), runs);
    assert_eq!(saved(include_bytes!("../../frozen/link-v1-tree.txt")), plain(Content::Cells(stripes)));
    assert_eq!(saved(include_bytes!("../../frozen/link-v1-rule-file.txt")), plain(Content::Cells(table)));
    assert_eq!(
        saved(include_bytes!("../../frozen/link-v1-classic.txt")),
        plain(Content::Classic("classroom".into(), glider))
    );
    assert_eq!(saved(include_bytes!("../../frozen/link-v1-world.txt")), plain(Content::World(vec![1, 2, 3])));
}
