//! The editor's changes, and the outline that it draws.

use super::{invented, sketch};
use crate::world::Chance;
use crate::world::invention::editing::InventionChange;
use crate::world::invention::{BLANK, Invention, STARTERS};
use serde_json::{Value, from_value, json, to_value};

fn invention(lines: &str) -> Invention {
    Invention::read(&sketch("8 by 8", lines)).unwrap()
}

fn changed(invention: &Invention, change: &Value) -> crate::message::Result<Invention> {
    invention.clone().changed(from_value::<InventionChange>(change.clone()).unwrap())
}

fn drafted(invention: &Invention, changes: &[Value]) -> Value {
    to_value(invention.clone().drafted(from_value(json!(changes)).unwrap()).unwrap()).unwrap()
}

fn outline(invention: &Invention) -> Value {
    drafted(invention, &[])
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
    let shown = outline(&before);
    assert_eq!(shown["kinds"][1]["dependentStarts"], json!([0]));
    assert_eq!(shown["kinds"][1]["dependentSentences"], json!([0, 1]));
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
    let shown = outline(&before);
    let mut unoffered = shown["forms"].as_array().unwrap().clone();
    let lines = ["starts", "sentences"].into_iter().flat_map(|list| shown[list].as_array().unwrap());
    for verb in lines.flat_map(|line| verbs(&line["words"])) {
        let place = &verb["place"];
        for form in verb["offers"].as_array().unwrap() {
            let after = changed(&before, &json!({ "form": { "place": place, "form": form } })).unwrap();
            let list = &outline(&after)[place["list"].as_str().unwrap()];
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
    let offers = |lines: &str| outline(&invention(lines))["sentences"][0]["actionOffers"].to_string();
    for form in ["paints", "leaves"] {
        assert!(!offers("a moves").contains(form) && offers(&format!("{ALL_SORTS}; a moves")).contains(form));
    }
}

#[test]
fn an_otherwise_keeps_its_subject_when_its_neighbours_move_or_go() {
    let before = invention("b breeds; a moves; otherwise dies");
    let act = |line: usize, action| json!({ "line": { "list": "sentences", "line": line, "action": action } });
    assert_eq!(changed(&before, &act(1, "delete")).unwrap(), invention("b breeds; a dies"));
    assert_eq!(changed(&before, &act(1, "moveUp")).unwrap(), before);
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
        for _ in 0..60 {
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
                json!({ "addKind": { "name": "new kind", "colour": 1, "emoji": "", "isAnimal": line < 3 } }),
                json!({ "makeAnimal": { "kind": line, "food": other } }),
                json!({ "addLand": { "name": "new kind", "colour": 1, "emoji": "", "blocks": false, "base": "soil" } }),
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
            let change = &changes[chance.below(changes.len())];
            let is_draft = invention.clone().drafted(vec![from_value(change.clone()).unwrap()]).is_ok();
            assert_eq!(is_draft, changed(&invention, change).is_ok(), "{change}");
            match changed(&invention, change) {
                Ok(new) => invention = new,
                Err(_) => refusals += 1,
            }
            assert_eq!(Invention::read(&invention.text()).unwrap(), invention);
            assert_eq!(outline(&invention)["kinds"].as_array().unwrap().len(), invention.kinds.len());
        }
    }
    assert!((8..48).contains(&(refusals / STARTERS.len())), "{refusals}");
}

#[test]
fn a_sentence_moves_within_its_group_and_takes_its_otherwise_along() {
    let before = invention("a breeds; b moves; a moves; otherwise dies");
    let shown = outline(&before);
    assert_eq!(shown["groups"], json!([[0, 2, 3], [1]]));
    for (line, way, action, arrival, after) in [
        (2, "up", "moveUp", 0, "a moves; otherwise dies; a breeds; b moves"),
        (0, "down", "moveDown", 2, "a moves; otherwise dies; a breeds; b moves"),
        (3, "up", "moveUp", 2, "a breeds; b moves; a dies; otherwise moves"),
    ] {
        let change = json!({ "line": { "list": "sentences", "line": line, "action": action } });
        assert_eq!(changed(&before, &change).unwrap(), invention(after));
        assert_eq!(shown["sentences"][line]["moves"][way], arrival);
    }
    assert_eq!(shown["sentences"][1]["moves"], json!({ "up": null, "down": null }));
}

#[test]
fn a_draft_asks_for_each_missing_word_in_the_order_of_reading() {
    let before = invention("a breeds; b moves towards c");
    let form = |line, form| json!({ "form": { "place": place(line, None, "form"), "form": form } });
    let missing = |changes: &[Value]| drafted(&before, changes)["missing"].clone();
    let taps = [
        json!({ "addSentence": { "kind": 1 } }),
        form(1, "eats"),
        json!({ "terms": { "place": place(1, None, "first"), "terms": [{ "kind": 2 }] } }),
        json!({ "quantity": { "place": place(1, None, "quantity"), "number": { "count": 5 } } }),
    ];
    assert_eq!(missing(&taps[..1]), json!([place(1, None, "form")]));
    assert_eq!(missing(&taps[..2]), json!([place(1, None, "first"), place(1, None, "quantity")]));
    assert_eq!(missing(&taps[..3]), json!([place(1, None, "quantity")]));
    assert_eq!(missing(&taps), json!([]));
    let after = changed(&before, &json!({ "all": taps })).unwrap();
    assert_eq!(after, invention("a breeds; a eats b gaining 5; b moves towards c"));

    // Another verb keeps the words that it can, and asks only for the rest.
    assert_eq!(missing(&[form(1, "movesAway")]), json!([]));
    assert_eq!(missing(&[form(1, "eats")]), json!([place(1, None, "quantity")]));
    assert_eq!(missing(&[form(0, "becomes")]), json!([place(0, None, "first")]));
    let condition = json!({ "addPhrase": { "sentence": 0, "clause": "if", "form": "neighboursExactly" } });
    assert_eq!(missing(&[condition]), json!([place(0, Some(0), "quantity"), place(0, Some(0), "first")]));
}

#[test]
fn a_new_action_goes_before_one_that_ends_the_turn() {
    let change = json!({ "addPhrase": { "sentence": 0, "clause": "does", "form": "breeds" } });
    assert_eq!(changed(&invention("a dies"), &change).unwrap(), invention("a breeds and then dies"));
}

fn blank_after(changes: &Value) -> Invention {
    changed(&Invention::read(BLANK.1).unwrap(), &json!({ "all": changes })).unwrap()
}

#[test]
fn a_kind_gets_energy_when_it_first_needs_some() {
    let sentence = json!({ "addSentence": { "kind": 1 } });
    let with = |form| blank_after(&json!([sentence, { "form": { "place": place(0, None, "form"), "form": form } }]));
    assert!(with("loses").text().contains("🌲 energy 20"));
    assert!(!with("gains").text().contains("energy"));
}

#[test]
fn a_first_land_comes_in_patches_and_does_not_flood_the_world() {
    let lake = json!({ "name": "lake", "colour": 255, "emoji": "", "blocks": true, "base": "soil" });
    let text = blank_after(&json!([{ "addLand": lake }])).text();
    assert!(text.contains("land soil #3a2f25\nland lake #0000ff blocks\n"), "{text}");
    assert!(text.contains("start 10% lake in patches"), "{text}");
}

#[test]
fn prey_and_predators_with_their_usual_sentences_last_500_steps() {
    let kind =
        |name, is_animal| json!({ "addKind": { "name": name, "colour": 1, "emoji": "", "isAnimal": is_animal } });
    let eats = |kind, food| json!({ "makeAnimal": { "kind": kind, "food": food } });
    let taps = json!([kind("rabbit", true), kind("grass", false), eats(2, 3), kind("fox", true), eats(4, 2)]);
    let text = blank_after(&taps).text();
    for seed in 1..=20 {
        let mut world = invented(&text, seed);
        (0..500).for_each(|_| world.step());
        assert!([2, 3, 4].iter().all(|&kind| world.places_of(kind).len() >= 5), "seed {seed}");
    }
}
