//! Keeps a user's text from turning into markup.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

const IN_AN_ADDRESS: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'<')
    .add(b'>')
    .add(b'(')
    .add(b')')
    .add(b'\\');

/// Text that breaks neither a table nor the terminal. Dialects differ in which punctuation is
/// markup, and all allow a backslash before any.
pub fn text(text: &str) -> String {
    let escape = |character: char| match character.is_ascii_punctuation() && character != '-' {
        true => format!("\\{character}"),
        false => character.escape_debug().to_string(),
    };
    text.chars().map(escape).collect()
}

/// Where a reference leads.
pub fn address(link: &str) -> String {
    utf8_percent_encode(link, IN_AN_ADDRESS).to_string()
}
