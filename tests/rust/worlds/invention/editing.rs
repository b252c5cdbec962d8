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
    json!({ "list": "sentences", "line": line, "condition": condition, "slot": slot })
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
    let text = changed(&before, &json!({ "deleteKind": 1 })).unwrap().text();
    assert!(text.ends_with("\n\nstart 4 c\n\nc moves towards b\nc becomes b\n"), "{text}");
    assert!(changed(&before, &json!({ "deleteKind": 0 })).unwrap_err().to_string().contains("empty ground"));
}

#[test]
fn a_number_becomes_a_slider_and_a_plain_number_again() {
    let before = invention("setting near 5; a gains near if at least 2 neighbours are b, with chance 12.5%");
    let make = |condition, slot| json!({ "makeSlider": { "place": place(0, condition, slot), "name": "near" } });
    let both = changed(&changed(&before, &make(Some(0), "amount")).unwrap(), &make(None, "chance")).unwrap();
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
        "kinds" => from_value::<Vec<String>>(words["names"].clone()).unwrap().join("/"),
        _ => words["value"].to_string(),
    }
}

#[test]
fn every_form_on_offer_can_be_chosen_and_has_all_its_words() {
    let before = invention("start 3 a; b breeds if age is at least 2");
    let forms = &to_value(before.outline()).unwrap()["forms"];
    let start = json!({ "list": "starts", "line": 0, "condition": null, "slot": "form" });
    for (group, count, place) in
        [("starts", 3, start), ("actions", 11, place(0, None, "form")), ("conditions", 7, place(0, Some(0), "form"))]
    {
        assert_eq!(forms[group].as_array().unwrap().len(), count);
        for offer in forms[group].as_array().unwrap() {
            let after = changed(&before, &json!({ "form": { "place": place, "form": offer["form"] } })).unwrap();
            let line = &to_value(after.outline()).unwrap()[place["list"].as_str().unwrap()][0];
            let verb = offer["wording"].as_str().unwrap().split(['[', ']']).nth(1).unwrap();
            let text = prose(&line["words"]);
            assert!(text.contains(verb) && !["{0}", "{1}", "{2}"].iter().any(|mark| text.contains(mark)), "{text}");
        }
    }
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
            let list = pick(&["kinds", "starts", "sentences", "sentences"]);
            let slot = pick(&["subject", "form", "first", "second", "amount", "chance"]);
            let form = pick(&["startAtLeft", "movesTowards", "eats", "neighboursExactly", "ageAtMost"]);
            let action = pick(&["copy", "moveUp", "moveDown", "delete"]);
            let place = json!({ "list": list, "line": line, "condition": other.checked_sub(4), "slot": slot });
            let changes = [
                json!({ "addKind": { "name": "new kind", "colour": 1, "emoji": "" } }),
                json!({ "deleteKind": line }),
                json!({ "addStart": line }),
                json!({ "addSentence": line }),
                json!({ "line": { "list": list, "line": line, "action": action } }),
                json!({ "addCondition": { "sentence": line, "form": form } }),
                json!({ "addChance": { "sentence": line } }),
                json!({ "remove": place }),
                json!({ "form": { "place": place, "form": form } }),
                json!({ "kinds": { "place": place, "kinds": Vec::from_iter(line..other) } }),
                json!({ "amount": { "place": place, "amount": { "slider": other } } }),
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
    assert!((200..1200).contains(&refusals), "{refusals}");
}
