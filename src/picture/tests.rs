//! What a picture holds. The browser tests compare its pixels with the canvas.

use std::rc::Rc;

use super::*;
use crate::Language::English;
use crate::session::{Command, NoGuests, Opening, Request, Session};

const GAME: &str = "player=lookahead&size=10&seed=14";
const SEARCH: &str = "player=astar&size=10&seed=42&t=0";

fn finish(opening: Result<Opening, crate::Error>) -> Session {
    opening.unwrap().advance(&|| true).unwrap().unwrap()
}

fn open(link: &str) -> Session {
    let request = Request {
        link: link.into(),
        ..Request::default()
    };
    finish(Opening::new(&request, Rc::new(NoGuests::default())))
}

fn draw(session: Session, marks: &str, overlay: Option<&str>) -> String {
    let mut subject = Subject::new(session);
    subject.shows_search = true;
    subject.dress(marks, overlay).unwrap();
    assert!(subject.settle(&|| true));
    let easel = Easel {
        layout: Layout::for_still(&subject, 800),
        palette: Palette::of(Theme::Light, Outfit::default()),
        ruler: Box::new(|text| text.len() as f64 / 2.0),
    };
    easel.draw(&subject, English)
}

/// The shots of a film of the first `to` moves, in which each frame takes `bytes`.
fn shots(from: u32, to: u32, bytes: usize) -> Vec<Shot> {
    let mut subject = Subject::new(open(&format!("player=cycle&size=12&seed=1&t={to}")));
    let layout = Layout::with_longer_side(subject.grid(), Film::SIDE);
    let mut film = Film::plan(&mut subject, from, layout, Film::SECONDS);
    let next = |frames: usize| film.as_mut()?.next_shot(frames * bytes);
    (0..).map_while(next).collect()
}

#[test]
fn overlay_draws_only_the_layers_that_it_names() {
    let [accent, danger, safe] = ["#b85c00", "#c4182f", "#066b47"];
    let colours = |overlay| {
        let svg = draw(open(&format!("{GAME}&t=85")), "", overlay);
        [accent, danger, safe].map(|colour| svg.contains(colour))
    };
    assert_eq!(colours(Some("")), [true; 3]);
    assert_eq!(colours(Some("rejected,tail")), [false, true, true]);
    assert_eq!(colours(None), [false; 3]);
}

#[test]
fn a_label_stays_text() {
    let svg = draw(open(GAME), "label 1,1 <b>陷阱 & co?", None);
    assert!(svg.contains(">&lt;b&gt;陷阱 &amp; co?</text>"), "{svg}");
}

#[test]
fn a_search_is_drawn_as_far_as_the_snapshot_had_stepped() {
    let costs = |session| draw(session, "", Some("")).matches("<text").count();
    let mut session = open(SEARCH);
    session.dispatch(Command::ShowVisits(1));
    let copy = finish(Opening::restore(
        session.snapshot(),
        Rc::new(NoGuests::default()),
    ));
    // The head and its three neighbours each bear g, h and their sum.
    assert_eq!(costs(copy), 12);
    assert!(costs(open(SEARCH)) > 12);
}

#[test]
fn a_still_grows_for_a_searchs_costs_up_to_twice_its_side() {
    for (size, overlay, width, has_costs) in [
        (20, Some(""), 800, true),
        (40, Some(""), 1088, true),
        (40, Some("route"), 800, false),
        (64, Some(""), 800, false),
    ] {
        let svg = draw(open(&format!("{SEARCH}&size={size}")), "", overlay);
        assert!(svg.contains(&format!(r#"width="{width}""#)), "{size}");
        assert_eq!(svg.contains("<text"), has_costs, "{size}");
    }
}

#[test]
fn a_slow_film_slides_and_then_rests_on_its_last_position() {
    let shots = shots(4, 8, 0);
    let positions: Vec<_> = shots.iter().map(|shot| shot.position).collect();
    assert_eq!(positions, [4.0, 4.8, 5.6, 6.4, 7.2, 8.0]);
    let millis: Vec<_> = shots.iter().map(|shot| shot.millis).collect();
    assert_eq!(millis, [40, 40, 40, 40, 40, 1000]);
}

#[test]
fn a_long_film_is_sped_up_and_drops_frames_to_stay_under_two_megabytes() {
    for (bytes, frames) in [(1_000, 226), (50_000, 36)] {
        let shots = shots(0, 2000, bytes);
        assert_eq!(shots.len(), frames);
        assert_eq!(shots.iter().map(|shot| shot.millis).sum::<u32>(), 10_000);
        assert!(shots.iter().all(|shot| shot.position.fract() == 0.0));
    }
}

#[test]
fn there_is_no_film_without_moves() {
    assert_eq!((shots(8, 8, 0), shots(9, 8, 0)), (vec![], vec![]));
}

#[test]
fn every_garment_changes_the_picture_in_both_themes() {
    for theme in [Theme::Light, Theme::Dark] {
        let draw = |garment: &Garment| {
            let palette = Palette::of(theme, garment.name.parse().unwrap());
            thumbnail("size=6&seed=1", "UL", 100, palette).unwrap()
        };
        let pictures: std::collections::BTreeSet<_> = Garment::all().map(draw).collect();
        // The usual snake, fruit and floor make one picture.
        assert_eq!(pictures.len(), Garment::all().count() - 2);
    }
}
