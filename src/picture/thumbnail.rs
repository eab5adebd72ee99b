//! The small pictures on a menu's tiles.

use std::rc::Rc;

use super::{Easel, Layout, Palette, Subject};
use crate::game::Direction;
use crate::replay::Link;
use crate::session::{Command, NoGuests, Opening, Request, Speed};
use crate::{Error, Language};

const PAGES_A_MOVE: u32 = 4;
const PAGE_SECONDS: f64 = 0.09;
/// The last page of a flip book stays for as long as this many.
const REST_PAGES: u32 = 8;

/// An SVG of a link's game, `side` pixels on its longer side. A person's is shown after the moves
/// `letters`, and a solver's at the link's `t`, with its `overlay`.
pub fn thumbnail(link: &str, letters: &str, side: u32, palette: Palette) -> Result<String, Error> {
    let (subject, easel) = pose(link, letters, side, palette)?;
    Ok(easel.draw(&subject, Language::default()))
}

/// The same, as an SVG that plays a person's moves over and over.
pub fn flip_book(link: &str, letters: &str, side: u32, palette: Palette) -> Result<String, Error> {
    let (mut subject, easel) = pose(link, letters, side, palette)?;
    let pages = subject.moves() * PAGES_A_MOVE;
    let beats = pages + REST_PAGES;
    let (mut svg, seconds) = (String::new(), f64::from(beats) * PAGE_SECONDS);
    for page in 0..=pages {
        subject.go_to(f64::from(page) / f64::from(PAGES_A_MOVE));
        let until = if page == pages { beats } else { page + 1 };
        let [from, to] = [page, until].map(|beat| beat as f32 / beats as f32);
        svg += &format!(
            r#"<g display="none"><animate attributeName="display" calcMode="discrete" values="none;inline;none" keyTimes="0;{from};{to}" dur="{seconds}s" repeatCount="indefinite"/>{}</g>"#,
            easel.draw(&subject, Language::default()),
        );
    }
    let Layout { width, height, .. } = easel.layout;
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{svg}</svg>"#
    ))
}

fn pose(link: &str, letters: &str, side: u32, palette: Palette) -> Result<(Subject, Easel), Error> {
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
    Ok((subject, easel))
}
