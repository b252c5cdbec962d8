//! The headings of a table whose columns people have named.

/// A heading that repeats an earlier one gets a number, as in `generation (2)`. Spreadsheets and databases ignore case.
pub fn distinct_headings(wanted: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    let mut headings = Vec::<String>::new();
    for name in wanted {
        let mut heading = name.as_ref().to_owned();
        let mut number = 1;
        while headings.iter().any(|earlier| earlier.to_lowercase() == heading.to_lowercase()) {
            number += 1;
            heading = format!("{} ({number})", name.as_ref());
        }
        headings.push(heading);
    }
    headings
}
