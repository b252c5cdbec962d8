//! Each slip in a pupil's words, with what to look for in the code.

use super::judging::{DIAGONAL_NEIGHBOURS, STRAIGHT_NEIGHBOURS, Sides, Slip};
use crate::message::Message;

/// Each neighbour's bit in an arrangement, its arrow and its name.
const NEIGHBOURS: [(u16, &str, &str); 8] = [
    (256, "↖", text!("above and to the left")),
    (128, "↑", text!("directly above")),
    (64, "↗", text!("above and to the right")),
    (32, "←", text!("directly to the left")),
    (8, "→", text!("directly to the right")),
    (4, "↙", text!("below and to the left")),
    (2, "↓", text!("directly below")),
    (1, "↘", text!("below and to the right")),
];

pub fn short_name(slip: Slip) -> &'static str {
    match slip {
        Slip::InPlace { .. } => text!("updating the board in place"),
        Slip::CountsItself => text!("counting the cell itself"),
        Slip::MissingNeighbours { .. } => text!("missing some neighbours"),
        Slip::NeverChanges { .. } => text!("never replacing the old board"),
        Slip::OtherRule { .. } => text!("following another rule"),
        Slip::NegativeIndex => text!("reading through an index of -1"),
        Slip::RowsRunOn { .. } => text!("running on into the next row"),
        Slip::Clamped { .. } => text!("counting edge cells again"),
        Slip::Transposed { .. } => text!("swapping rows and columns"),
        Slip::Unseen { .. } | Slip::Kept(_) | Slip::Cleared(_) | Slip::WrapsOnly(_) => text!("missing an edge"),
    }
}

/// What the program does, and then what to look for.
pub fn advice(slip: Slip) -> Vec<Message> {
    match slip {
        Slip::InPlace { .. } => vec![
            message!("The program updates the board in place, so it counts some cells of the new generation."),
            message!("Write the new cells into a second board, and check that it shares no rows with the first."),
        ],
        Slip::CountsItself => vec![
            message!("The program counts the cell itself as a neighbour."),
            message!("Skip the middle of the nine cells, where both offsets are 0."),
        ],
        Slip::MissingNeighbours { missing, doubled } => missing_neighbours(missing, doubled),
        Slip::NeverChanges { after_first: false } => vec![
            message!("The program never replaces the old board, so nothing changes."),
            message!("Check that the new board is returned, and stored in the variable that is printed."),
        ],
        Slip::NeverChanges { after_first: true } => vec![
            message!("The program takes one step, but never replaces the old board, so it takes the same step again."),
            message!("Check that the new board becomes the old one before the next step."),
        ],
        Slip::OtherRule { born, unborn, spared, killed } => other_rule(born, unborn, spared, killed),
        Slip::NegativeIndex => vec![
            message!(
                "The program wraps round at the top and the left only, because an index of -1 means the last one."
            ),
            message!("Check that a neighbour’s row and column are at least 0. Catching an error does not do that."),
        ],
        Slip::RowsRunOn { .. } => vec![
            message!("The program takes the end of one row and the start of the next for neighbours."),
            message!("Check a neighbour’s column against both edges, and not only its place in the whole array."),
        ],
        Slip::Clamped { .. } => vec![
            message!("The program counts a cell at the edge again for each neighbour that lies outside."),
            message!("Skip a neighbour that is off the board, instead of moving it onto the board with min and max."),
        ],
        Slip::Transposed { .. } => vec![
            message!("The program swaps rows and columns."),
            message!("Check that the row comes first everywhere, as in board[row][column], and in every call."),
        ],
        Slip::Unseen { sides, .. } => vec![
            message!("The program misses an edge: it never counts the neighbours in {0}.", lines_at(sides)),
            message!("Check the test for a neighbour on the board. It may have > for >=, or stop one short."),
        ],
        Slip::Kept(sides) => {
            vec![message!("The program misses an edge: it never updates {0}.", lines_at(sides)), loop_advice()]
        }
        Slip::Cleared(sides) => {
            vec![message!("The program misses an edge: it leaves {0} empty.", lines_at(sides)), loop_advice()]
        }
        Slip::WrapsOnly(sides) => vec![
            message!("The program wraps round at some edges only: {0}", arrows_across(sides)),
            message!("Treat all four edges alike. In C and Java, -1 % n is -1, so add n first."),
        ],
    }
}

fn loop_advice() -> Message {
    message!("Check where the loops over the rows and the columns start and end.")
}

fn missing_neighbours(missing: u16, doubled: u16) -> Vec<Message> {
    let name = |bit: u16| NEIGHBOURS.iter().find(|neighbour| neighbour.0 == bit).map(|neighbour| neighbour.2);
    let arrows =
        list(&mut NEIGHBOURS.iter().filter(|neighbour| neighbour.0 & missing != 0).map(|neighbour| neighbour.1));
    let what = match (name(missing), name(doubled)) {
        (Some(missing), Some(doubled)) => {
            message!("The program never counts the neighbour {0}, and counts the one {1} twice.", missing, doubled)
        }
        (Some(missing), None) => message!("The program never counts the neighbour {0}.", missing),
        _ if missing == DIAGONAL_NEIGHBOURS => message!("The program never counts the four diagonal neighbours."),
        _ if missing == STRAIGHT_NEIGHBOURS => message!("The program counts only the four diagonal neighbours."),
        _ => message!("The program never counts the neighbours in these directions: {0}", arrows),
    };
    let advice = match missing {
        STRAIGHT_NEIGHBOURS => message!("Skip a cell only if both offsets are 0, and not if either is."),
        _ => message!("Check that both offsets go through -1, 0 and 1, or that the list of neighbours has all eight."),
    };
    vec![what, advice]
}

fn other_rule(born: u16, unborn: u16, spared: u16, killed: u16) -> Vec<Message> {
    let counts = |bits: u16| {
        let digits = ["0", "1", "2", "3", "4", "5", "6", "7", "8"];
        (bits != 0).then(|| list(&mut (0..9).filter(|count| bits >> count & 1 == 1).map(|count| digits[count])))
    };
    let sentences = [
        Some(message!("The program follows another rule.")),
        counts(born)
            .map(|counts| message!("It brings a dead cell to life at these counts of neighbours: {0}.", counts)),
        counts(unborn).map(|counts| message!("It leaves a dead cell dead at these counts of neighbours: {0}.", counts)),
        counts(spared).map(|counts| message!("It keeps a live cell alive at these counts of neighbours: {0}.", counts)),
        counts(killed).map(|counts| message!("It kills a live cell at these counts of neighbours: {0}.", counts)),
        Some(message!("Check the conditions on the count, and each “and” and “or” between them.")),
    ];
    sentences.into_iter().flatten().collect()
}

fn lines_at(sides: Sides) -> &'static str {
    match sides {
        Sides::TOP => text!("the first row"),
        Sides::BOTTOM => text!("the last row"),
        Sides::LEFT => text!("the first column"),
        Sides::RIGHT => text!("the last column"),
        Sides::TOP_LEFT => text!("the first row and the first column"),
        Sides::BOTTOM_RIGHT => text!("the last row and the last column"),
        Sides::TOP_BOTTOM => text!("the first and the last row"),
        Sides::LEFT_RIGHT => text!("the first and the last column"),
        _ => text!("the outer rows and columns"),
    }
}

fn arrows_across(sides: Sides) -> String {
    let arrows = [(Sides::TOP, "↑"), (Sides::BOTTOM, "↓"), (Sides::LEFT, "←"), (Sides::RIGHT, "→")];
    list(&mut arrows.into_iter().filter(|&(side, _)| sides.meets(side)).map(|(_, arrow)| arrow))
}

fn list(items: &mut dyn Iterator<Item = &str>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
