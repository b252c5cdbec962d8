//! The editor's changes, and the outline that it draws.

use super::sketch;
use crate::world::Chance;
use crate::world::invention::editing::InventionChange;
use crate::world::invention::{Invention, STARTERS};
use serde_json::{Value, from_value, json, to_value};

fn invention(lines: &str) -> Invention {
    Invention::read(&sketch("8 by 8", lines)).unwrap()
}

fn changed(invention: &Invention, change: &Value) -> crate::message::Result<Invention> {
    invention.clone().changed(from_value::<InventionChange>(change.clone()).unwrap())
}

fn place(line: usize, condition: Option<usize>, slot: &str) -> Value {
    let clause = if condition.is_some() { "if" } else { "does" };
    json!({ "list": "sentences", "line": line, "clause": clause, "index": condition.unwrap_or(0), "slot": slot })
}

#[test]
fn a_change_of_form_keeps_what_the_new_form_has_a_place_for() {
    for (before, form, after) in [
        ("a moves towards b or c onto c", "eats", "a eats b gaining 1"),
        ("a moves towards b or c onto c", "movesAway", "a moves away from b or c onto c"),
        ("a eats b gaining 7", "loses", "a loses 7"),
        ("b loses 7", "turnsAny", "b turns any b into ground"),
    ] {
        let change = json!({ "form": { "place": place(0, None, "form"), "form": form } });
        assert_eq!(changed(&invention(before), &change).unwrap(), invention(after));
    }
}

#[test]
fn deleting_a_kind_takes_the_lines_that_the_outline_names_and_renumbers_the_rest() {
    let before = invention("start 3 a; start 4 c; a moves; b eats a; c moves towards a or b; c becomes b");
    let outline = to_value(before.outline()).unwrap();
    assert_eq!(outline["kinds"][1]["dependentStarts"], json!([0]));
    assert_eq!(outline["kinds"][1]["dependentSentences"], json!([0, 1]));
    let text = changed(&before, &json!({ "delete": { "kind": 1 } })).unwrap().text();
    assert!(text.ends_with("\n\nstart 4 c\n\nc moves towards b\nc becomes b\n"), "{text}");
    assert!(changed(&before, &json!({ "delete": { "kind": 0 } })).unwrap_err().to_string().contains("empty ground"));
}

#[test]
fn a_number_becomes_a_slider_and_a_plain_number_again() {
    let before = invention("setting near 5; a gains near if at least 2 neighbours are b, with chance 12.5%");
    let make = |condition, slot| json!({ "makeSlider": { "place": place(0, condition, slot), "name": "near" } });
    let both = changed(&changed(&before, &make(Some(0), "quantity")).unwrap(), &make(None, "chance")).unwrap();
    let sentence = "a gains near if at least near2 neighbours are b, with chance near3";
    assert_eq!(
        both,
        invention(&format!("setting near 5; setting near2 2 from 0 to 8; setting near3 12.5%; {sentence}"))
    );
    let narrowed = changed(&both, &json!({ "sliderRange": { "slider": 2, "least": 20.5, "most": null } })).unwrap();
    assert!(narrowed.text().contains("setting near3 20.5% from 20.5% to 100%"));
    let plain = json!({ "deleteSlider": 1 });
    assert_eq!(changed(&changed(&both, &plain).unwrap(), &plain).unwrap(), before);
}

/// The templates of some words, with their places filled.
fn prose(words: &Value) -> String {
    match words["type"].as_str().unwrap() {
        "template" => {
            let parts = words["parts"].as_array().unwrap().iter().enumerate();
            let template = words["template"].as_str().unwrap().to_owned();
            parts.fold(template, |text, (at, part)| text.replace(&format!("{{{at}}}"), &prose(part)))
        }
        "terms" => words["chosen"].as_array().unwrap().iter().map(|label| label["name"].to_string()).collect(),
        _ => words["value"].to_string(),
    }
}

const ALL_SORTS: &str = "land field #00ff00; land lake #0000ff; amount smoke #888888; trait speed 50%";

/// Every verb in some words.
fn verbs(words: &Value) -> Vec<Value> {
    let inner = words["parts"].as_array().into_iter().flatten().flat_map(verbs);
    inner.chain(Some(words["verb"].clone()).filter(Value::is_object)).collect()
}

#[test]
fn every_form_is_on_offer_somewhere_and_can_be_chosen_and_has_all_its_words() {
    let lines =
        "start 3 a; start 3 smoke; b breeds if age is at least 2; lake becomes field; smoke grows 1 unless on lake";
    let before = invention(&format!("{ALL_SORTS}; {lines}"));
    let outline = to_value(before.outline()).unwrap();
    let mut unoffered = outline["forms"].as_array().unwrap().clone();
    let lines = ["starts", "sentences"].into_iter().flat_map(|list| outline[list].as_array().unwrap());
    for verb in lines.flat_map(|line| verbs(&line["words"])) {
        let place = &verb["place"];
        for form in verb["offers"].as_array().unwrap() {
            let after = changed(&before, &json!({ "form": { "place": place, "form": form } })).unwrap();
            let list = &to_value(after.outline()).unwrap()[place["list"].as_str().unwrap()];
            let words = &list[place["line"].as_u64().unwrap() as usize]["words"];
            assert!(verbs(words).iter().any(|verb| verb["form"] == *form && verb["place"] == *place), "{form}");
            let text = prose(words);
            assert!(!["{0}", "{1}", "{2}", "null"].iter().any(|mark| text.contains(mark)), "{text}");
            unoffered.retain(|offer| offer["form"] != *form);
        }
    }
    assert_eq!(unoffered, [] as [Value; 0]);
}

#[test]
fn a_form_is_not_offered_before_its_land_or_amount_is_declared() {
    let offers =
        |lines: &str| to_value(invention(lines).outline()).unwrap()["sentences"][0]["actionOffers"].to_string();
    for form in ["paints", "leaves"] {
        assert!(!offers("a moves").contains(form) && offers(&format!("{ALL_SORTS}; a moves")).contains(form));
    }
}

#[test]
fn an_otherwise_keeps_its_subject_when_its_neighbours_move_or_go() {
    let before = invention("b breeds; a moves; otherwise dies");
    let act = |line: usize, action| json!({ "line": { "list": "sentences", "line": line, "action": action } });
    assert_eq!(changed(&before, &act(1, "delete")).unwrap(), invention("b breeds; a dies"));
    assert_eq!(changed(&before, &act(1, "moveUp")).unwrap(), invention("a moves; b breeds; a dies"));
    assert_eq!(changed(&before, &act(0, "delete")).unwrap(), invention("a moves; otherwise dies"));
}

#[test]
fn deleting_a_trait_leaves_its_first_value_where_it_stood_for_a_number() {
    let before =
        invention("trait speed 30%; trait size2 4; a gains size2, with chance speed; a dies if speed is at most 5%");
    let after = changed(&before, &json!({ "delete": { "trait": 0 } })).unwrap();
    assert_eq!(after, invention("trait size2 4; a gains size2, with chance 30%"));
}

#[test]
fn a_change_that_names_nothing_is_refused_and_any_other_leaves_an_invention_that_its_text_holds() {
    let mut chance = Chance::new(1);
    let mut refusals = 0;
    for (_, text, _) in STARTERS {
        let mut invention = Invention::read(text).unwrap();
        for _ in 0..300 {
            let [line, other] = [chance.below(6), chance.below(6)];
            let mut pick = |names: &[&'static str]| names[chance.below(names.len())];
            let list = pick(&["kinds", "traits", "starts", "sentences", "sentences"]);
            let slot = pick(&["subject", "form", "first", "second", "quantity", "chance"]);
            let form =
                pick(&["startAtLeft", "movesTowards", "eats", "neighboursExactly", "ageAtMost", "beside", "fades"]);
            let sort = pick(&["kind", "kind", "land", "amount", "trait"]);
            let clause = pick(&["does", "if", "unless"]);
            let action = pick(&["copy", "moveUp", "moveDown", "delete"]);
            let place = json!({ "list": list, "line": line, "clause": clause, "index": other / 5, "slot": slot });
            let changes = [
                json!({ "addKind": { "name": "new kind", "colour": 1, "emoji": "" } }),
                json!({ "addLand": { "name": "new kind", "colour": 1, "emoji": "", "blocks": false } }),
                json!({ "addAmount": { "name": "smoke", "colour": 1 } }),
                json!({ "addTrait": { "name": "dial", "isShare": line < 3 } }),
                json!({ "delete": { sort: line } }),
                json!({ "addOtherwise": { "sentence": line } }),
                json!({ "addStart": { sort: line / 2 } }),
                json!({ "addSentence": { sort: line / 2 } }),
                json!({ "line": { "list": list, "line": line, "action": action } }),
                json!({ "addPhrase": { "sentence": line, "clause": clause, "form": form } }),
                json!({ "addChance": { "sentence": line } }),
                json!({ "remove": place }),
                json!({ "form": { "place": place, "form": form } }),
                json!({ "terms": { "place": place, "terms": Vec::from_iter((line..other).map(|at| json!({ sort: at }))) } }),
                json!({ "quantity": { "place": place, "number": { "slider": other } } }),
                json!({ "makeSlider": { "place": place, "name": "dial" } }),
                json!({ "sliderRange": { "slider": line, "least": other, "most": line } }),
                json!({ "deleteSlider": line }),
            ];
            match changed(&invention, &changes[chance.below(changes.len())]) {
                Ok(new) => invention = new,
                Err(_) => refusals += 1,
            }
            assert_eq!(Invention::read(&invention.text()).unwrap(), invention);
            assert_eq!(
                to_value(invention.outline()).unwrap()["kinds"].as_array().unwrap().len(),
                invention.kinds.len()
            );
        }
    }
    assert!((40..240).contains(&(refusals / STARTERS.len())), "{refusals}");
}
