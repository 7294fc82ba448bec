//! Names between quotation marks, with a backslash before a mark or a backslash inside.

pub(super) fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

pub(super) struct Quotation {
    pub inside: String,
    /// In bytes, as it is written, with both marks.
    pub length: usize,
}

impl Quotation {
    /// The quotation that a text starts with. There is none if it never closes.
    pub fn at_start_of(text: &str) -> Option<Self> {
        let mut characters = text.strip_prefix('"')?.chars();
        let mut inside = String::new();
        loop {
            match characters.next()? {
                '"' => return Some(Self { inside, length: text.len() - characters.as_str().len() }),
                '\\' if characters.as_str().starts_with(['"', '\\']) => inside.extend(characters.next()),
                character => inside.push(character),
            }
        }
    }
}
