//! Repairs to the text as a whole.

use percent_encoding::percent_decode_str;

use super::pairs::MAX_PARAMS;

/// Drops indents, mail's quote marks and invisible characters, and undoes the escapes that JSON,
/// Markdown and shells give `&`. A line break stays as `\n`.
pub(super) fn clean(text: &str) -> String {
    let mut cleaned = String::new();
    for line in text.split(['\n', '\r']) {
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || c == '>');
        if !line.is_empty() && !cleaned.is_empty() {
            cleaned.push('\n');
        }
        cleaned.extend(line.trim_end().chars().filter(|&c| !is_invisible(c)));
    }
    cleaned.replace("\\u0026", "&").replace("\\&", "&")
}

fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
        || matches!(c, '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// Whether it is a picture or a document with no link in it, whose `&`s and `=`s are there by chance.
pub(super) fn is_another_kind_of_file(arrived: &str, cleaned: &str) -> bool {
    let is_binary = arrived.contains('\0') && arrived.contains(char::REPLACEMENT_CHARACTER);
    let is_document = cleaned.contains([' ', '\n']) && cleaned.split('&').nth(MAX_PARAMS).is_some();
    let signs = ["moves=", "moves%3D", "seed=", "seed%3D"];
    (is_binary || is_document) && !signs.iter().any(|sign| cleaned.contains(sign))
}

/// Whether it is, or begins, an export of all that a player keeps, whose links stand for many games.
pub fn is_backup(text: &str) -> bool {
    let mut values =
        (text.split("\"format\"").skip(1)).filter_map(|rest| rest.trim_start().strip_prefix(':'));
    values.any(|value| value.trim_start().starts_with("\"coil-records\""))
}

/// Decodes once. A pair with nothing encoded in it is the redirector's own, such as its `v` or `t`.
pub(super) fn without_redirector(text: &str) -> String {
    let encoded: Vec<_> = text.split('&').filter(|pair| pair.contains('%')).collect();
    let unwrapped = encoded.join("&").replace('\n', "");
    percent_decode_str(&unwrapped).decode_utf8_lossy().into()
}
