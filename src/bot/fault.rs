//! What can go wrong with a bot wherever it runs, in words.

use super::{MAX_ANSWER_BYTES, MAX_TEXT_CHARS};
use crate::phrases::bot::{FAULT, TIMED_OUT, TOO_LONG, UNREADABLE};
use crate::solver::Fault;
use crate::{Error, Language};

/// The whole message for a fault of the player `name`, after `moves` moves were made.
pub fn fault_message(name: &str, moves: u32, fault: &Fault, language: Language) -> String {
    let (number, cause) = ((moves + 1).to_string(), fault.message(language));
    FAULT.fill(language, &[plain(name), number, cause])
}

/// An answer of no known form. `detail` is its text, or what a parser said of it.
pub fn unreadable(detail: &str) -> Fault {
    Error::new(&UNREADABLE, &[&plain(detail)]).into()
}

pub fn too_long() -> Fault {
    Error::new(&TOO_LONG, &[&(MAX_ANSWER_BYTES >> 20)]).into()
}

pub fn timed_out(seconds: f64) -> Fault {
    Error::new(&TIMED_OUT, &[&seconds]).into()
}

/// An exception, in its own words.
pub fn threw(exception: &str) -> Fault {
    Fault::new(plain(exception))
}

/// A bot's text as one line of bounded length, which cannot steer a terminal or reorder the words
/// around it.
pub fn plain(text: &str) -> String {
    let mut characters = text.trim().chars().map(|character| match character {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    });
    let mut line: String = characters.by_ref().take(MAX_TEXT_CHARS).collect();
    line.extend(characters.next().map(|_| '…'));
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_names_the_bot_the_move_and_the_cause() {
        let message = |language| fault_message("mine", 12, &timed_out(0.5), language);
        assert_eq!(
            message(Language::English),
            "mine failed at move 13: no answer came within 0.5 s"
        );
        assert_eq!(
            message(Language::Chinese),
            "mine 在第 13 步出错：0.5 秒内没有回答"
        );
    }

    #[test]
    fn a_bots_text_becomes_one_harmless_line() {
        assert_eq!(plain(" 向上\n\u{1b}[2J\u{9b}\u{202E}! "), "向上 �[2J��!");
        let longest = "é".repeat(MAX_TEXT_CHARS);
        assert_eq!(plain(&longest), longest);
        assert_eq!(plain(&format!("{longest}é")), format!("{longest}…"));
    }
}
