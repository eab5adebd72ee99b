//! A drawing whose floor is left blank, as mazes are drawn. There a mark's place on its line is its column.

use super::Mark;
use super::surroundings::{LEAST_SIDE, Line};

/// The most characters from one cell to the next.
const WIDEST_CELL: usize = 4;

/// Each row's line, and its text with dots for the floor. `None` if the spaces only part the marks.
pub(super) fn lay_floor(lines: &[Line]) -> Option<Vec<(usize, String)>> {
    let count = |line: &Line| line.text.chars().filter(|it| !it.is_whitespace()).count();
    let mut counts = lines.iter().map(count).filter(|&count| count > 0);
    let is_whole = counts
        .next()
        .is_none_or(|first| first >= LEAST_SIDE && counts.all(|it| it == first));
    if is_whole || lines.iter().any(|line| line.has(Mark::Empty)) {
        return None;
    }
    let has_fields = lines.iter().any(|line| line.text.trim().contains('\t'));
    let rows: Vec<_> = lines
        .iter()
        .map(|line| places_of(line.text, has_fields))
        .collect();
    let taken = || {
        rows.iter()
            .flat_map(|row| (0..row.len()).filter(|&x| row[x].is_some()))
    };
    let (left, right) = (taken().min()?, taken().max()?);
    let step = (1..=WIDEST_CELL).rfind(|&step| taken().all(|x| (x - left).is_multiple_of(step)))?;
    let draw = |row: &[Option<char>]| -> String {
        let columns = (left..=right).step_by(step);
        columns
            .map(|x| row.get(x).copied().flatten().unwrap_or('.'))
            .collect()
    };
    // A blank line is a row of floor only if its spaces reach across.
    let kept =
        (lines.iter().zip(&rows)).filter(|(line, row)| !line.is_blank() || row.len() > right);
    // Measuring comes first, so that one long line cannot pad out a great many.
    let is_small =
        (right - left + 1).saturating_mul(kept.clone().count()) <= super::Level::MAX_BYTES;
    let drawn: Vec<_> =
        is_small.then(|| kept.map(|(line, row)| (line.number, draw(row))).collect())?;
    let has_floor = drawn
        .iter()
        .any(|(_, row)| row.trim_matches('.').contains('.'));
    has_floor.then_some(drawn)
}

/// What stands at each place of a line. From a spreadsheet, a place is a field.
fn places_of(text: &str, has_fields: bool) -> Vec<Option<char>> {
    match has_fields {
        true => text
            .split('\t')
            .map(|field| field.trim().chars().next())
            .collect(),
        false => text
            .chars()
            .map(|it| (!it.is_whitespace()).then_some(it))
            .collect(),
    }
}
