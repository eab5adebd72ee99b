//! The syntax of `marks`: `arrow 1,1 4,1; circle 2,2; label 3,3 trapped`.

use serde::Serialize;

use crate::game::Grid;
use crate::phrases::figure::{BAD_MARK, LONG_LABEL, OFF_BOARD, TOO_MANY};
use crate::text::{narrow, tidy};
use crate::{Error, bot};

const MOST_CHARS: usize = 4_000;
const LONGEST_LABEL: usize = 30;

/// A column and a row, from 0 at the top left.
type Place = (usize, usize);

/// One of a writer's marks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Annotation {
    /// Straight lines through two or more cells, with a tip at the last.
    Arrow {
        through: Vec<Place>,
    },
    Circle {
        at: Place,
    },
    Label {
        at: Place,
        text: String,
    },
}

pub(super) fn read(marks: &str, grid: Grid) -> Result<Vec<Annotation>, Error> {
    if marks.chars().nth(MOST_CHARS).is_some() {
        return Err(Error::new(&TOO_MANY, &[&MOST_CHARS]));
    }
    let mut annotations = Vec::new();
    for mark in marks.split([';', '；', '\n']).map(str::trim) {
        let bad = || Error::new(&BAD_MARK, &[&mark]);
        let (kind, mut rest) = split_before(mark, |letter| !narrow(letter).is_ascii_alphabetic());
        let kind = tidy(kind);
        let mut places = Vec::new();
        while (kind != "label" || places.is_empty())
            && let Some(place) = take_place(&mut rest)
        {
            if place.0 >= grid.width() || place.1 >= grid.height() {
                let size = format!("{}x{}", grid.width(), grid.height());
                return Err(Error::new(&OFF_BOARD, &[&mark, &size]));
            }
            places.push(place);
        }
        places.dedup();
        let text = bot::plain(rest.trim().trim_matches(['"', '“', '”']));
        match (kind.as_str(), places.as_slice(), text.chars().count()) {
            ("", [], 0) => {}
            ("arrow", [_, _, ..], 0) => annotations.push(Annotation::Arrow { through: places }),
            ("circle", [_, ..], 0) => {
                annotations.extend(places.iter().map(|&at| Annotation::Circle { at }));
            }
            ("label", &[at], 1..=LONGEST_LABEL) => annotations.push(Annotation::Label { at, text }),
            ("label", [_], 1..) => return Err(Error::new(&LONG_LABEL, &[&text, &LONGEST_LABEL])),
            _ => return Err(bad()),
        }
    }
    Ok(annotations)
}

fn split_before(text: &str, is_end: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(is_end).unwrap_or(text.len()))
}

/// Takes `3,4` off the front, in brackets or after `->` too.
fn take_place(text: &mut &str) -> Option<Place> {
    let number = |text| {
        let (digits, rest) = split_before(text, |letter| !letter.is_numeric());
        Some((tidy(digits).parse().ok()?, rest))
    };
    let lead = text.trim_start().trim_start_matches("->");
    let (x, rest) = number(lead.trim_start_matches([' ', '(', '[', '（', '→']))?;
    let (y, rest) = number(rest.trim_start().strip_prefix([',', '，'])?.trim_start())?;
    *text = rest.strip_prefix([')', ']', '）']).unwrap_or(rest);
    Some((x, y))
}

#[cfg(test)]
mod tests {
    use super::Annotation::{Arrow, Circle, Label};
    use super::*;

    #[test]
    fn marks_are_read_as_people_type_them() {
        let expected = vec![
            Arrow {
                through: vec![(1, 1), (4, 1)],
            },
            Circle { at: (2, 2) },
            Circle { at: (0, 19) },
            Label {
                at: (3, 3),
                text: "1,2 Go <b>".into(),
            },
        ];
        for marks in [
            "arrow 1,1 4,1;circle 2,2 0,19;label 3,3 1,2 Go <b>",
            "\r\n  Arrow (1, 1) -> (4, 1)\r\n  CIRCLE [2,2]\r\n  circle 0,19;\r\n  label 3,3 \"1,2 Go <b>\"\r\n",
            "arrow １，１ ４，１；circle 2，2 0，19；label 3，3 “1,2 Go <b>”；",
        ] {
            assert_eq!(
                read(marks, Grid::new(Default::default(), Default::default())),
                Ok(expected.clone())
            );
        }
    }

    #[test]
    fn a_bad_mark_is_quoted_with_its_cause() {
        let long = format!("label 1,1 {}", "a".repeat(31));
        for (marks, cause) in [
            ("circle 1,1; arrow 2,2", "\"arrow 2,2\" is not"),
            ("star 1,1", "\"star 1,1\" is not"),
            ("circle -1,1", "\"circle -1,1\" is not"),
            ("label 1,1", "\"label 1,1\" is not"),
            ("circle 20,3", "off the 20x20 board"),
            (&long, "30 characters"),
            (&"circle 1,1;".repeat(400), "4000 characters"),
        ] {
            let message = read(marks, Grid::new(Default::default(), Default::default()))
                .unwrap_err()
                .to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
