//! Where the cells of a picture or a grid go.

use super::*;

fn placed(input: &str, rule: &str) -> Vec<(i64, i64)> {
    cells_of(&open_with(input, with_rule(rule)).unwrap().0.pattern).into_keys().collect()
}

#[test]
fn margins_are_kept_on_a_bounded_grid() {
    for input in [
        ".....\n.....\n.OOO.\n.....\n.....",
        ". . . . . \n. . . . . \n. O O O . \n. . . . . \n. . . . . ",
        "0,0,0,0,0\n0,0,0,0,0\n0,1,1,1,0\n0,0,0,0,0\n0,0,0,0,0\n",
    ] {
        for rule in ["B3/S23:P5,5", "B3/S23:P9,7"] {
            assert_eq!(placed(input, rule), [(-1, 0), (0, 0), (1, 0)], "{input} on {rule}");
        }
    }
    assert_eq!(placed("O...\n....\n....\n...O", "B3/S23:P4,4"), [(-2, -2), (1, 1)]);
    assert_eq!(placed("....\n....\n....\n...O", "B3/S23:P4,4"), [(1, 1)]);
}

#[test]
fn a_blank_after_each_cell_is_no_cell() {
    assert_all_read_as(GLIDER, &["  *   \n    * \n* * * ", "   #\n     #\n # # #", "  O\n    O\nO O O"]);
    assert_warns("* *\n* *", "Every second column");
    assert_all_read_as(".O. O.O .O.", &[" *\n* *\n *"]);
    assert_all_read_as("O...O O...O O...O", &["*   *\n*   *\n*   *"]);
    assert_all_read_as("O.O O.O", &["*.*\n*.*"]);
}

#[test]
fn a_row_may_begin_with_a_hash_whatever_is_dead() {
    assert_all_read_as(GLIDER, &["-#-\n--#\n###", "_#_\n__#\n###", "·#·\n··#\n###", "3 3\n-#-\n--#\n###"]);
    assert_all_read_as("O.O .O. O..", &["#-#\n-#-\n#--", "3\n3\n#_#\n_#_\n#__"]);
}
