//! Grids and lists from spreadsheets, editors and programs.

use super::*;
use crate::format::Reading;
use crate::message::Remedy;

#[test]
fn grids_are_read_with_any_separator_and_heading() {
    assert_all_read_as(
        GLIDER,
        &[
            "0,1,0\n0,0,1\n1,1,1",
            "0;1;0\r\n0;0;1\r\n1;1;1\r\n",
            "0\t1\t0\n0\t0\t1\n1\t1\t1",
            " 0  1  0\n 0  0  1\n 1  1  1",
            "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\"",
            "0.0, 1.0, 0.0\n0.0, 0.0, 1.0\n1.0, 1.0, 1.0",
            ",1,\n,,1\n1,1,1",
            "\t1\t\n\t\t1\n1\t1\t1",
            ",x,\n,,x\nx,x,x",
            "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE",
            "A,B,C\n0,1,0\n0,0,1\n1,1,1",
            "c1,c2,c3\n0,1,0\n0,0,1\n1,1,1",
            "0,1,2\n0,1,0\n0,0,1\n1,1,1",
            ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
            ",A,B,C\n1,0,1,0\n2,0,0,1\n3,1,1,1",
            "sep=;\n0;1;0\n0;0;1\n1;1;1",
            "My glider,,\n,,\n0,1,0\n0,0,1\n,,\n1,1,1\n,,",
            ",,,\n,0,1,0\n,0,0,1\n,1,1,1",
            "[[0, 1, 0], [0, 0, 1], [1, 1, 1]]",
            "[\n  [0, 1, 0],\n  [0, 0, 1],\n  [1, 1, 1]\n]\n",
        ],
    );
    assert_all_read_as("O.. ... ..O", &["1,,\n,,\n,,1"]);
    assert_all_read_as("OO OO", &["1,1\n1,1"]);
    assert_warns("0,1,0\n0,0,1\n1,1,1", "as a grid");
    assert_eq!(drawn(&open_with("0,1,2,3\n3,0,0,1", with_rule("WireWorld")).unwrap().0), ".O23 3..O");
}

#[test]
fn lists_are_read_with_any_separator_and_heading() {
    assert_all_read_as(
        GLIDER,
        &[
            "1,0\n2,1\n0,2\n1,2\n2,2",
            "1 0\n2  1\n\n0\t2\n  1 2\n2 2",
            "\u{2212}1;-2\n0;-1\n-2;0\n-1;0\n+0;0",
            "1,0;0,0\n2,0;1,0\n0,0;2,0\n1,0;2,0\n2,0;2,0",
            "1,0,1\n2,1,1\n0,2,1\n1,2,1\n2,2,1\n5,5,0",
            "1.000e+00 0.000e+00\n2.000e+00 1.000e+00\n0E0 2\n1 0.2e1\n2 2",
            "１，０\n２，１\n０，２\n１，２\n２，２",
            "1,0 2,1 0,2 1,2 2,2\n",
            "x,y; 1,0; 2,1; 0,2; 1,2; 2,2",
            "x,y\n1,0\n2,1\n0,2\n1,2\n2,2",
            "X Y\n1 0\n2 1\n0 2\n1 2\n2 2",
            "y,x\n0,1\n1,2\n2,0\n2,1\n2,2",
            "Row\tColumn\n0\t1\n1\t2\n2\t0\n2\t1\n2\t2",
            "across,down\n1,0\n2,1\n0,2\n1,2\n2,2",
            ",x (cells),y (cells),note\n0,1,0,\"a, b\"\n1,2,1,\n2,0,2,\n3,1,2,\n4,2,2,",
            "state,y,x\n1,0,1\n1,1,2\n1,2,0\n1,2,1\n1,2,2\n0,9,9",
            "x,y,generation\n1,0,0\n2,1,0\n0,2,0\n1,2,0\n2,2,0",
            "y,x\n(cells),(cells)\n0,1\n1,2\n2,0\n2,1\n2,2",
            "y;x;state\nm;m;\n0;1;1\n1;2;1\n2;0;1\n2;1;1\n2;2;1",
            "x,y,note\n1,0,a; b | c\n2,1,<code>2o$</code>\n0,2,[code]\n1,2,\"x = 3, y = 3\"\n2,2,```",
            "Glider\nMade on Monday\n\nx,y\n1,0\n2,1\n0,2\n,\n1,2\n2,2",
            "(1, 0)\n(2, 1)\n(0, 2)\n(1, 2)\n(2, 2)",
            "[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]",
            "#Life 1.06\n  1 0\n2 1\n#D note\n0 2\n1 2\n2 2\n",
        ],
    );
    assert_all_read_as("OO OO", &["x,y\n0,0\n0,1\n1,0\n1,1", "#Life 1.06\n0 0\n0 1\n1 0\n1 1"]);
    assert_eq!(cells_of(&open("x,y\n-5,7").0.pattern), Cells::from([((-5, 7), 1)]));
    assert_eq!(open("x,y\n-5,7").1, [""; 0]);
    assert_warns("-5,7\n2,2", "as a list");
    assert_warns("x,y,on\n1,2,0", "“on” was passed over");
    assert_warns("x,y\ncm,cm\n1,2", "“cm”, under the header");
}

#[test]
fn a_table_that_could_be_either_asks() {
    let input = "0,0\n0,1\n1,0\n1,1";
    assert_eq!(open_with(input, Options::default()).unwrap_err().0.remedy, Some(Remedy::Reading));
    assert_eq!(open_with("", Options::default()).unwrap_err().0.remedy, None);
    let read_as =
        |reading| drawn(&open_with(input, Options { reading: Some(reading), ..Options::default() }).unwrap().0);
    assert_eq!((read_as(Reading::Grid), read_as(Reading::List)), (".O O. OO".into(), "OO OO".into()));
}

#[test]
fn a_faulty_field_is_named() {
    for (input, cause) in [
        ("x,y\n1,2\n3\n", "Line 3: “3” is not a pair"),
        ("1,2\n3,4\n5,6,7\n8,9", "Line 3"),
        ("x,y\n1,2\n3.5,4", "Line 3: “3.5” is not a coordinate"),
        ("x;y\n1.000;2", "“1.000” is not a coordinate"),
        ("#N/A,2\n3,4\n5,6", "Line 1: “#N/A”"),
        ("0;1;0;0\n#WERT!;0;1;0\n1;1;1;0", "Line 2: “#WERT!”"),
        ("x,y\n1.25e1,2", "“1.25e1”"),
        ("1,z\n3,4\n5,6", "Line 1: “z”"),
        ("0,1,0,0\n0,?,1,0\n1,1,1,0", "Line 2: “?” is not a state"),
        ("0,1,0,0\n0,7,1,0\n1,1,1,0", "Line 2: A cell is in state 7"),
        ("x,y,state\n1,2,1\n3,4,", "Line 3: The row “3,4,” lacks"),
        (&"1,".repeat((1 << 20) + 1), "columns"),
        ("#Life 1.06\n1 2 3", "Line 2"),
        ("name,age\nAnn,12\nBob,13", "not a pattern"),
    ] {
        assert_refused(input, cause);
    }
}

#[test]
fn an_old_rule_file_is_no_pattern() {
    assert_refused("# drift\nn_states:2\nneighborhood:vonNeumann\n0,0,0,0,1,1\n1,0,0,0,0,0", "Line 2: This is a rule");
    assert_refused("num_states=2\nnum_neighbors=4\nnum_nodes=5\n1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3", ".tree");
}
