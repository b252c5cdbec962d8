//! Columns, tables and chats, as people pass them on.

use super::*;
use crate::class::{Collected, Delivery};
use proptest::prelude::*;

const PAGE: &str = "https://example.org/life/";
const ONE: &str = "#v2.eNpjYGBgYGZlZGJiZGAAAAAAone";
const TWO: &str = "#h1.QW4.eNpjZAAAAAQAAg.v3.eNpjYGBgYGZlZGJiZGAAAAAAtwo-_";

fn collect(files: Vec<PupilFile>, known: Vec<PupilFile>) -> crate::message::Result<Collected> {
    let (Output::Collect(collected), _) = Board::new().run(Request::Collect { files, known })? else { panic!() };
    Ok(collected)
}

/// `<1>` and `<2>` stand for whole addresses.
fn filled(text: &str) -> String {
    text.replace("<1>", &format!("{PAGE}{ONE}")).replace("<2>", &format!("{PAGE}{TWO}"))
}

fn listed(collected: &Collected) -> String {
    let entry = |work: &PupilFile| format!("{}={}", work.name, String::from_utf8_lossy(&work.bytes));
    collected.works.iter().map(entry).collect::<Vec<_>>().join(" / ").replace(ONE, "1").replace(TWO, "2")
}

fn pasted(text: &str) -> Collected {
    collect(vec![file("", filled(text))], Vec::new()).unwrap()
}

#[test]
fn each_link_is_found_with_the_name_beside_it() {
    for text in [
        "Lê An\t<1>\r\nBo Chen\t<2>\r\n",
        "<1>;Lê An\n\n<2>;Bo Chen",
        "Lê An <1>\nBo Chen: <2>.",
        "[10:32] Lê An: here is mine, <1>\n[10:35] Bo Chen: <<2>>",
        "| Name | Link |\n| Lê An | <1> |\n| Bo Chen | <2> |",
        "\u{feff}sep=;\r\nClass 7A: names and links;;\r\n;;\r\nClass name;Name;Link\r\n7A; Lê An ;<1>\r\n7A;Bo Chen;<2>\r\n;;",
        "\"Timestamp\",\"Username\",\"Why?\",\"Your name\",\"Link\"\n\"2027/01/02 2:33 PM\",\"a@b.c\",\"It is \"\"still\"\",\nI think\",\"Lê An\",\"<1>\"\n\"2027/01/02 2:34 PM\",\"d@b.c\",\"\",\"Bo Chen\",\"Here: <2>\"",
        "ID,Email,Name,First name,Last name,Name of your pattern,Link\n1,anonymous,,Lê,An,Blob,<1>\n2,x@y.z,Bo Chen,Bo,Chen,Hat,<2>",
        "Dấu thời gian,Lớp,Họ và tên,Liên kết\n02/01/2027 14:33,7A,Lê An,<1>\n02/01/2027 14:35,7A,Bo Chen,<2>",
        "時間戳記,班級,姓名,連結\n2027/1/2 下午 2:33,甲,Lê An,<1>\n2027/1/2 下午 2:35,甲,Bo Chen,<2>",
        "2027-01-02 14:33,an@school.example,Class A,Lê An,<1>\n2027-01-02 14:35,bo@school.example,Class A,Bo Chen,<2>",
        "Name,What is the name of this shape?,Link\nLê An,glider,<1>\nBo Chen,boat,<2>",
        "Name\tNote\tLink\nLê An\t\"5 inch\t<1>\nName\tNote\tLink\nBo Chen\tsays \"hi\"\t<2>",
        "Lê An,\"=HYPERLINK(\"\"<1>\"\",\"\"<1>\"\")\"\nBo Chen,<2>",
    ] {
        assert_eq!(listed(&pasted(text)), "Lê An=1 / Bo Chen=2", "{text}");
    }
    let utf16: Vec<u8> = filled("\u{feff}Lê An\t<1>\r\n陳\t<2>").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(listed(&collect(vec![file("7A.txt", utf16)], Vec::new()).unwrap()), "Lê An=1 / 陳=2");
}

#[test]
fn a_given_name_is_kept_though_the_family_name_has_its_letters() {
    assert_eq!(listed(&pasted("Họ,Tên,Link\nLê Thanh,Anh,<1>\nTrần Thanh,An,<2>")), "Lê Thanh Anh=1 / Trần Thanh An=2");
}

#[test]
fn a_given_name_that_is_also_a_middle_name_is_kept() {
    let table = "Họ,Tên,Link\nTrần Anh,Anh,<1>\nLê Thị,Hà,<2>\nVũ Văn,Nam,<1>";
    assert_eq!(listed(&pasted(table)), "Trần Anh Anh=1 / Lê Thị Hà=2 / Vũ Văn Nam=1");
    let typed_again = "Name,Your name,Link\nBo Chen,Bo,<1>\nLê An,An,<2>\nAl Roe,Al Roe,<1>";
    assert_eq!(listed(&pasted(typed_again)), "Bo Chen=1 / Lê An=2 / Al Roe=1");
}

#[test]
fn python_among_the_answers_does_not_make_a_table_a_program() {
    let table = filled("Name,Code,Link\nAn,\"Mine:\nfor r in range(9):\n  pass\",<2>\n");
    assert_eq!(Delivery::of(table.clone().into()), Delivery::List);
    assert_eq!(listed(&collect(vec![file("7A.csv", table)], Vec::new()).unwrap()), "An=2");
    let program = filled("import time\nTASK = \"<1>\"\n");
    assert_eq!(Delivery::of(program.clone().into()), Delivery::Work);
    assert_eq!(collect(vec![file("An.py", &program)], Vec::new()).unwrap().works[0].bytes, program.as_bytes());
}

#[test]
fn links_need_no_names() {
    let bare = format!("{}\n{}", &ONE[1..], &TWO[1..]);
    let filtered = format!("<1>\nhttps://filter.example/?url=https%3A%2F%2Fexample.org%2F%23{}&data=05", &TWO[1..]);
    let wrapped = filled("<1>\n<2>").replace(".eNpjZ", "\n.eNpjZ").replace(PAGE, &PAGE.repeat(2));
    for text in ["<1>\n<2>", "Link\r\n\"<1>\"\r\n\"<2>\"", "<1>,<2>", "<1> <2>", &bare, &filtered, &wrapped] {
        assert_eq!(listed(&pasted(text)), "=1 / =2", "{text}");
    }
    assert_eq!(listed(&pasted("An\t#world=rumour&seed=7\nBo\t<1>")), "An=#world=rumour&seed=7 / Bo=1");
}

#[test]
fn no_pupil_is_dropped_in_silence() {
    let table =
        pasted("Name,Link\nAn,I forgot\nBo,<1>\nChi,https://drive.example/file\nBo,<1>\nEm,https://a.example/#h1");
    assert_eq!(listed(&table), "An= / Bo=1 / Chi=https://drive.example/file / Bo=1 / Em=#h1");
    let column = pasted("<1>\nI forgot\n<2>");
    assert_eq!(column.warnings[0].to_string(), "Lines without a link that were passed over: 1.");
    let guessed = pasted("When,Link,Remark\n1,<1>,fine\n2,<2>,hard");
    assert_eq!(guessed.warnings[0].to_string(), "The names were taken from the column “Remark”.");
    let old_excel = collect(vec![file("a.csv", [b"Zo\xeb;", ONE.as_bytes()].concat())], Vec::new()).unwrap();
    assert!(old_excel.warnings[0].to_string().contains("UTF-8"));
}

#[test]
fn a_file_is_named_after_its_pupil() {
    let cites = format!("#C {PAGE}{ONE}\n#C {PAGE}{TWO}\n3o!");
    let files = vec![file("An.txt", filled("<1>")), file("x.txt", filled("<2>")), file("Bo B.rle", &cites)];
    assert_eq!(listed(&collect(files, Vec::new()).unwrap()), format!("An=1 / =2 / Bo B=#C {PAGE}1\n#C {PAGE}2\n3o!"));
    let photo = collect(vec![file("Chi.jpg", [&b"\xff\xd8\xff"[..], &[7; 99_999]].concat())], Vec::new()).unwrap();
    assert!(photo.works[0].bytes.len() < 5000);
    assert!(examined(&photo.works[0].bytes).reasons[0].to_string().contains("image"));

    for (text, delivery) in
        [("<1>", Delivery::Work), ("<2>", Delivery::HandIn), ("<1>\n<1>", Delivery::List), (&cites, Delivery::Other)]
    {
        assert_eq!(Delivery::of(filled(text).into()), delivery);
    }
    let refusal = Board::new().load(filled("<1>\n<2>").as_bytes(), None).err().unwrap();
    assert!(refusal.to_string().contains("several links"));
}

#[test]
fn a_table_that_has_grown_adds_only_its_new_rows_up_to_the_limit() {
    let known = pasted("An\t<1>\nBo\t<2>").works;
    let again = collect(vec![file("", filled("An\t<1>\nBo\t<2>\nAn\t<1>\nChi\t<1>"))], known.clone()).unwrap();
    assert_eq!(listed(&again), "An=1 / Chi=1");

    let column = |count: usize| vec![file("", filled("<1>\n").repeat(count))];
    assert_eq!(collect(column(198), known.clone()).unwrap().works.len(), 198);
    for (count, known) in [(199, known), (201, Vec::new()), (300_000, Vec::new())] {
        assert_eq!(collect(column(count), known).err().unwrap().to_string(), "A class can have 200 hand-ins at most.");
    }
    assert_eq!(
        collect(vec![file("", "An\nBo")], Vec::new()).err().unwrap().to_string(),
        "There is no link in this text."
    );
}

proptest! {
    #[test]
    fn no_link_is_lost_among_other_marks(
        pieces in prop::collection::vec(
            prop::sample::select(vec![
                " <1> ", " <2> ", "\"", "\"\"", ",", ";", "\t", "|", "\n", "\r\n", "Name", "陳", "é", "[", "] ", ": ", "%23", "=",
            ]),
            0..40,
        ),
    ) {
        let text = format!("{} <2>", pieces.concat());
        let found = pasted(&text).works;
        for (mark, link) in [("<1>", ONE), ("<2>", TWO)] {
            prop_assert_eq!(found.iter().any(|work| work.bytes == link.as_bytes()), text.contains(mark));
        }
    }
}
