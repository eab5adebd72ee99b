//! Reads a level as people type and paste it.

use std::str::FromStr;

use super::floor::lay_floor;
use super::surroundings::{Line, find_drawing};
use super::{Level, LevelFault, LevelFaultKind as Kind, Mark};
use crate::game::Size;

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
        let drawing = find_drawing(&text)?;
        let joined: String = drawing.iter().map(|line| line.text.trim()).collect();
        let drawing = run_together(&joined, drawing.len()).map_or(drawing, |rows| {
            (1..)
                .zip(rows)
                .map(|(number, text)| Line { number, text })
                .collect()
        });
        let (lines, rows): (Vec<_>, Vec<_>) = rows_of(&drawing).into_iter().unzip();
        match Self::from_rows(rows.iter().map(String::as_str)) {
            Ok(level) => Ok(Self {
                lines: lines.into(),
                ..level
            }),
            Err(fault) => Err(fault.among(&lines)),
        }
    }
}

/// The rows of a drawing that does not give each a line.
fn run_together(text: &str, line_count: usize) -> Option<Vec<&str>> {
    match line_count {
        // A game record's `["....", "...."]`.
        _ if text.starts_with('[') && text.ends_with(']') && text.contains('"') => {
            Some(text.split('"').skip(1).step_by(2).collect())
        }
        1 if text.contains('/') => Some(text.split_terminator('/').collect()),
        // A field of one line turns the line breaks of what is pasted into spaces.
        1 if text.split_whitespace().all(|word| word.len() > 1) => {
            Some(text.split_whitespace().collect())
        }
        _ => None,
    }
}

/// Each with the number of its line.
fn rows_of(drawing: &[Line]) -> Vec<(usize, String)> {
    let drawn = drawing.iter().filter(|line| !line.is_blank());
    lay_floor(drawing)
        .unwrap_or_else(|| drawn.map(|line| (line.number, line.text.into())).collect())
}

fn read_row(row: &str, y: usize) -> Result<Vec<Mark>, LevelFault> {
    let row = row.replace('…', "...");
    let symbols = row.chars().filter(|symbol| !symbol.is_whitespace());
    let read = |(x, typed): (usize, char)| {
        Mark::typed_as(typed).ok_or_else(|| {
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
