//! Rewrites Rust's names for types and fields as TypeScript's, while the crate compiles.

const TYPES: [(&str, &str); 16] = [
    ("&'static str", "string"),
    ("String", "string"),
    ("bool", "boolean"),
    ("u8", "number"),
    ("u16", "number"),
    ("u32", "number"),
    ("u64", "number"),
    ("usize", "number"),
    ("i32", "number"),
    ("i64", "number"),
    ("f64", "number"),
    ("BigInt", "bigint"),
    ("BigUint", "bigint"),
    ("Vec", "Array"),
    ("Option", "Nullable"),
    ("JsValue", "unknown"),
];

pub struct Text {
    bytes: [u8; 2048],
    length: usize,
}

impl Text {
    pub const fn translated(rust: &str) -> Self {
        let (mut text, mut rest) = (Self { bytes: [0; 2048], length: 0 }, rust.as_bytes());
        while !rest.is_empty() {
            let starts_word = text.length == 0 || !text.bytes[text.length - 1].is_ascii_alphanumeric();
            let used = match (type_at(rest), rest) {
                (Some((rust, typescript)), _) if starts_word => {
                    text.push(typescript.as_bytes());
                    rust.len()
                }
                (_, [b'_', letter, ..]) => {
                    text.push(&[letter.to_ascii_uppercase()]);
                    2
                }
                _ => {
                    text.push(&[rest[0]]);
                    1
                }
            };
            rest = rest.split_at(used).1;
        }
        text
    }

    const fn push(&mut self, bytes: &[u8]) {
        self.bytes.split_at_mut(self.length).1.split_at_mut(bytes.len()).0.copy_from_slice(bytes);
        self.length += bytes.len();
    }

    #[allow(dead_code, reason = "wasm-bindgen calls it only in a section that the lint does not see")]
    pub const fn as_str(&self) -> &str {
        match str::from_utf8(self.bytes.split_at(self.length).0) {
            Ok(text) => text,
            Err(_) => panic!("only whole characters are copied"),
        }
    }
}

/// The entry for the type whose name is the first word of the text.
const fn type_at(text: &[u8]) -> Option<(&'static str, &'static str)> {
    let mut index = 0;
    while index < TYPES.len() {
        let (name, mut matched) = (TYPES[index].0.as_bytes(), 0);
        while matched < name.len() && matched < text.len() && name[matched] == text[matched] {
            matched += 1;
        }
        if matched == name.len() && (matched == text.len() || !text[matched].is_ascii_alphanumeric()) {
            return Some(TYPES[index]);
        }
        index += 1;
    }
    None
}
