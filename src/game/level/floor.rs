//! A drawing whose floor is left blank, as mazes are drawn. There a mark's place on its line is its column.

use super::surroundings::{LEAST_SIDE, Line};
use super::{Level, Mark};

/// The most characters from one cell to the next.
const WIDEST_CELL: usize = 4;

/// What stands at each place of a line.
type Places = Vec<Option<char>>;

/// Each row's line, and its text with dots for the floor. `None` if the spaces only part the marks,
/// or if the columns or the edges are in doubt.
pub(super) fn lay_floor(lines: &[Line]) -> Option<Vec<(usize, String)>> {
    if !has_blank_floor(lines) {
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
    // Measuring comes first, so that one long line cannot pad out a great many.
    if (right - left + 1).saturating_mul(rows.len()) > Level::MAX_BYTES {
        return None;
    }
    let is_gap = |y: usize| lines[y].is_blank() && rows[y].len() <= right;
    let is_double_spaced = (1..rows.len()).step_by(2).all(is_gap);
    let draw = |y: usize| -> String {
        // An empty line may be a row of floor that has lost its spaces, so it is left to be refused.
        let columns = (left..=right).step_by(step).filter(|_| !is_gap(y));
        columns
            .map(|x| rows[y].get(x).copied().flatten().unwrap_or('.'))
            .collect()
    };
    let kept = (0..rows.len()).filter(|&y| !(is_double_spaced && is_gap(y)));
    let (numbers, drawn): (Vec<_>, Vec<_>) = kept.map(|y| (lines[y].number, draw(y))).unzip();
    is_room(&drawn).then(|| numbers.into_iter().zip(drawn).collect())
}

/// A full-width mark is wider than a plain space by an amount that only its font knows.
fn has_blank_floor(lines: &[Line]) -> bool {
    let rows = || lines.iter().filter(|line| !line.is_blank());
    let width = rows().next().map_or(0, |row| row.symbols().count());
    let is_whole = width >= LEAST_SIDE && rows().all(|row| row.symbols().count() == width);
    let has = |spaces| rows().any(|row| row.text.trim().contains(spaces));
    let is_mixed = has(" ") && rows().any(|row| row.symbols().any(|it| !it.is_ascii()));
    (!is_whole || has("  ")) && !is_mixed && !rows().any(|row| row.has(Mark::Empty))
}

/// From a spreadsheet, a place is a field.
fn places_of(text: &str, has_fields: bool) -> Places {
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

/// Whether it has a floor, and walls on each side. Blank margins cannot be seen, so only walls show
/// where the board ends.
fn is_room(rows: &[String]) -> bool {
    let is_walled = |side: String| {
        side.chars()
            .filter(|&it| Mark::typed_as(it) == Some(Mark::Wall))
            .count()
            > 1
    };
    let sides = [
        rows.first().cloned().unwrap_or_default(),
        rows.last().cloned().unwrap_or_default(),
        rows.iter().filter_map(|row| row.chars().next()).collect(),
        rows.iter().filter_map(|row| row.chars().last()).collect(),
    ];
    sides.into_iter().all(is_walled) && rows.iter().any(|row| row.trim_matches('.').contains('.'))
}
