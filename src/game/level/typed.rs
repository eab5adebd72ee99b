//! Reads a level as people type and paste it.

use std::str::FromStr;

use super::{Level, LevelFault, LevelFaultKind as Kind, Mark};
use crate::game::Size;
use crate::text::tidy;

impl Level {
    /// The longest text that is read as a level.
    pub const MAX_BYTES: usize = 1 << 20;

    pub(crate) fn check_length(text: &str) -> Result<(), LevelFault> {
        match text.len() {
            ..=Self::MAX_BYTES => Ok(()),
            _ => Err(LevelFault::new(Kind::TooBig, Vec::new(), &[])),
        }
    }

    /// A level from its rows of marks, as a game record has them.
    pub fn from_rows<'a>(rows: impl IntoIterator<Item = &'a str>) -> Result<Self, LevelFault> {
        let rows = rows.into_iter().enumerate();
        let rows = (rows.map(|(y, row)| read_row(row, y))).collect::<Result<Vec<_>, _>>()?;
        let Some(width) = usual_width(&rows) else {
            return Err(LevelFault::new(Kind::Blank, Vec::new(), &[]));
        };
        if let Some(y) = rows.iter().position(|row| row.len() != width) {
            let (found, place) = (rows[y].len(), (rows[y].len().min(width), y));
            let fault = LevelFault::new(Kind::RaggedRow, vec![place], &[&found, &width]);
            return Err(fault);
        }
        let size = Size::new(width, rows.len())
            .map_err(|_| LevelFault::new(Kind::BadSize, Vec::new(), &[&width, &rows.len()]))?;
        Ok(Self::new(size, rows.concat()))
    }
}

impl FromStr for Level {
    type Err = LevelFault;

    fn from_str(text: &str) -> Result<Self, LevelFault> {
        Self::check_length(text)?;
        let text = text.replace(['\u{FEFF}', '\u{200B}'], "");
        Self::from_rows(find_rows(text.trim()))
    }
}

fn find_rows(text: &str) -> Vec<&str> {
    // A game record's `["....", "...."]`.
    if text.starts_with('[') && text.ends_with(']') && text.contains('"') {
        return text.split('"').skip(1).step_by(2).collect();
    }
    let lines = text.split(['\n', '\r', '\u{2028}']).map(str::trim);
    let mut lines: Vec<_> = lines.filter(|line| !line.is_empty()).collect();
    while lines.pop_if(|line| is_caption(line)).is_some() {}
    let above = lines.iter().take_while(|line| is_caption(line)).count();
    match lines[above..] {
        [line] if line.contains('/') => line.split_terminator('/').collect(),
        // A field of one line turns the line breaks of what is pasted into spaces.
        [line] if line.split_whitespace().all(|word| word.len() > 1) => {
            line.split_whitespace().collect()
        }
        _ => lines.split_off(above),
    }
}

/// A Markdown fence, or a sentence such as those that the command prints around a board.
fn is_caption(line: &str) -> bool {
    let is_word = |word: &str| {
        let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
        let letters = word
            .chars()
            .filter(|c| c.is_alphabetic() && !"vV".contains(*c));
        word.chars().all(is_plain) && letters.count() > 1
    };
    line.starts_with("```") || line.split_once(' ').is_some_and(|(word, _)| is_word(word))
}

fn read_row(row: &str, y: usize) -> Result<Vec<Mark>, LevelFault> {
    // Autocorrection joins three dots, and a Chinese keyboard has its own dot and angles.
    let row = row.replace('…', "...");
    let symbols = row.chars().filter(|symbol| !symbol.is_whitespace());
    let read = |(x, typed): (usize, char)| {
        let symbol = match typed {
            '。' => '.',
            '《' => '<',
            '》' => '>',
            _ => tidy(&typed.to_string()).parse().unwrap_or(typed),
        };
        let mark = Mark::ALL.into_iter().find(|mark| mark.symbol() == symbol);
        mark.ok_or_else(|| {
            LevelFault::new(Kind::UnknownMark, vec![(x, y)], &[&typed.escape_debug()])
        })
    };
    symbols.enumerate().map(read).collect()
}

/// The width of most rows, so that a short first row is not taken for the right one.
fn usual_width(rows: &[Vec<Mark>]) -> Option<usize> {
    let widths = rows.iter().map(Vec::len);
    let mut counts = vec![0; widths.clone().max()? + 1];
    for width in widths.clone() {
        counts[width] += 1;
    }
    widths.rev().max_by_key(|&width| counts[width])
}
