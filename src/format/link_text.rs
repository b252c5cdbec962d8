//! Tells a pasted link from a pattern file. Opening it is left to the caller.

use crate::scan::{Scan, lines};

pub fn is_address(mut text: &str) -> bool {
    text.eat("http://") || text.eat("https://") || text.eat("file://")
}

/// Takes a trimmed text. A file may cite an address, or have `rule=Seeds` or `v2.0` on a line above its cells.
pub fn is_link(text: &str) -> bool {
    let mut first_line = lines(text).next().unwrap_or_default();
    let is_one_line = first_line.len() == text.len();
    if is_address(first_line) {
        return is_one_line || first_line.split_once('#').is_some_and(|(_, fragment)| is_shared(fragment, false));
    }
    first_line.eat("#");
    let starts = |key| { first_line }.eat(key);
    let has_own_cells = || first_line.ends_with('!') && !first_line.contains("&rle=");
    is_shared(first_line, is_one_line)
        || starts("rle=")
        || starts("world=")
        || is_one_line && (starts("pattern=") || starts("rule=")) && !has_own_cells()
}

/// Whether a line starts what Share or Hand in makes: `v` or `h`, a version, a full stop and base64, which mail may have wrapped.
fn is_shared(mut line: &str, is_whole_text: bool) -> bool {
    const SHORTEST_WRAPPED_LINE: usize = 40;
    if !((line.eat("v") || line.eat("h")) && line.number().is_some() && line.eat(".")) {
        return false;
    }
    let digits = line.eat_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    let starts_zlib = matches!(digits.as_bytes(), [b'e', b'A' | b'F' | b'J' | b'N', ..]);
    let is_named = line.starts_with(".eN") || line.starts_with(".eA");
    starts_zlib || is_named || digits.len() >= SHORTEST_WRAPPED_LINE || is_whole_text && !line.contains(' ')
}
