//! The small pictures on a menu's tiles.

use std::rc::Rc;

use super::{Easel, Layout, Palette, Subject};
use crate::game::Direction;
use crate::replay::Link;
use crate::session::{Command, NoGuests, Opening, Request, Speed};
use crate::{Error, Language};

/// An SVG of a link's game, `side` pixels on its longer side. A person's is shown after the moves
/// `letters`, and a solver's at the link's `t`, with its `overlay`.
pub fn thumbnail(link: &str, letters: &str, side: u32, palette: Palette) -> Result<String, Error> {
    let request = Request {
        link: link.into(),
        pace: Some(Speed::TurnByTurn),
        ..Request::default()
    };
    let mut opening = Opening::new(&request, Rc::new(NoGuests::default()))?;
    let mut session = opening.advance(&|| true)?.expect("it had all the time");
    for letter in letters.chars() {
        session.dispatch(Command::Steer(Direction::try_from(letter)?));
    }
    let mut subject = Subject::new(session);
    subject.dress("", Link::parse(link)?.text("overlay").as_deref())?;
    subject.settle(&|| true);
    let easel = Easel {
        layout: Layout::with_longer_side(subject.grid(), side),
        palette,
        ruler: Box::new(|_| unreachable!("it has no labels")),
    };
    Ok(easel.draw(&subject, Language::default()))
}
