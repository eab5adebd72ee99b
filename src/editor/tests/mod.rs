mod designs;
mod draft;
mod random;
mod tools;

use super::*;
use crate::game::Cell;
use crate::{Error, Language};

const EMPTY: &str = "......  ......  ......  ......";
const WALL: Brush = plain(Tool::Wall);
const SNAKE: Brush = plain(Tool::Snake);
const FOOD: Brush = plain(Tool::Food);
const ERASE: Brush = plain(Tool::Erase);

const fn plain(tool: Tool) -> Brush {
    Brush {
        tool,
        across: false,
        down: false,
    }
}

/// In the smallest slices, so that every pause is tried.
fn import(text: &str) -> Result<Imported, Error> {
    let mut import = Import::new(text, 99.into())?;
    loop {
        if let Some(imported) = import.advance(&|| false)? {
            return Ok(imported);
        }
    }
}

fn design(text: &str) -> Design {
    import(text).unwrap().design
}

fn open(text: &str) -> Draft {
    let mut draft = Draft::new(|| 123_456.into());
    draft.open("first", Some(design(text))).unwrap();
    draft
}

fn view(draft: &Draft) -> View {
    draft.view(Language::English)
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

fn act(draft: &mut Draft, action: Action) -> Effect {
    draft.act(action).unwrap()
}

fn set(draft: &mut Draft, field: Field, typed: &str) -> Effect {
    act(draft, Action::Set(field, typed.into()))
}

/// Begins a stroke through `points`, and leaves it under way.
fn hold(draft: &mut Draft, brush: Brush, points: &[(i32, i32)]) {
    let points: Vec<_> = points.iter().map(|&(x, y)| Point(x, y)).collect();
    let (at, block) = (points[0], false);
    act(draft, Action::Press { at, brush, block });
    act(draft, Action::Drag(points));
}

fn drag(draft: &mut Draft, brush: Brush, points: &[(i32, i32)]) -> Effect {
    hold(draft, brush, points);
    act(draft, Action::Lift)
}

/// Any space parts the `rows`.
#[track_caller]
fn assert_drawn(draft: &Draft, rows: &str) {
    let (drawn, rows) = (
        &draft.design().drawing,
        Vec::from_iter(rows.split_whitespace()),
    );
    assert!(*drawn == rows.join("\n"), "the drawing is\n{drawn}");
}

#[test]
fn the_typescript_is_current() {
    crate::typescript::assert_declared::<(Action, Effect, Imported, Spot, View)>("editor");
}
