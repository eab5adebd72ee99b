//! What *Share* asks of Rust to make a picture.

use std::rc::Rc;

use coil_snake::Language;
use coil_snake::game::Size;
use coil_snake::internal::figure::Figure;
use coil_snake::internal::picture::{self, Easel, Film, Layout, Palette, Ruler, Subject, Theme};
use coil_snake::internal::session::{NoGuests, Opening};
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::boundary::{from_js, thrown, until};

/// The longer side of a still, in pixels.
const STILL_SIDE: u32 = 800;

/// Throws if `marks` has a fault on a board of this size.
#[wasm_bindgen(js_name = checkMarks)]
pub fn check_marks(marks: &str, width: usize, height: usize, lang: &str) -> Result<(), JsValue> {
    let size = Size::new(width, height).map_err(thrown(lang))?;
    Figure::check_marks(marks, size).map_err(thrown(lang))
}

fn palette(look: &str, is_dark: bool) -> Result<Palette, JsError> {
    let theme = if is_dark { Theme::Dark } else { Theme::Light };
    Ok(Palette::of(theme, look.parse()?))
}

pub fn ruler_of(ruler: Function) -> Ruler {
    let measure = move |text: &str| ruler.call1(&JsValue::NULL, &text.into()).ok()?.as_f64();
    Box::new(move |text| measure(text).expect("a ruler gives a number"))
}

/// An SVG of a link's game, after a person's moves `letters`.
#[wasm_bindgen]
pub fn thumbnail(
    link: &str,
    letters: &str,
    side: u32,
    look: &str,
    is_dark: bool,
) -> Result<String, JsError> {
    let palette = palette(look, is_dark)?;
    Ok(picture::thumbnail(link, letters, side, palette)?)
}

/// The same, which plays those moves over and over.
#[wasm_bindgen(js_name = flipBook)]
pub fn flip_book(
    link: &str,
    letters: &str,
    side: u32,
    look: &str,
    is_dark: bool,
) -> Result<String, JsError> {
    Ok(picture::flip_book(
        link,
        letters,
        side,
        palette(look, is_dark)?,
    )?)
}

/// A copy of a game that is not yet ready to draw.
#[wasm_bindgen]
pub struct PictureOpening {
    inner: Opening,
    palette: Palette,
    ruler: Function,
    lang: String,
}

#[wasm_bindgen]
impl PictureOpening {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Rust.Snapshot")] snapshot: JsValue,
        look: &str,
        is_dark: bool,
        #[wasm_bindgen(unchecked_param_type = "(label: string) => number")] ruler: Function,
        lang: String,
    ) -> Result<Self, JsValue> {
        let inner = Opening::restore(from_js(snapshot)?, Rc::new(NoGuests::default()));
        Ok(Self {
            inner: inner.map_err(thrown(&lang))?,
            palette: palette(look, is_dark)?,
            ruler,
            lang,
        })
    }

    pub fn advance(&mut self, deadline: f64) -> Result<Option<Picture>, JsValue> {
        let session = until(deadline, |budget| self.inner.advance(budget));
        let Some(session) = session.map_err(thrown(&self.lang))? else {
            return Ok(None);
        };
        let easel = Easel {
            layout: Layout::with_longer_side(session.grid(), Film::SIDE),
            palette: self.palette.clone(),
            ruler: ruler_of(self.ruler.clone()),
        };
        Ok(Some(Picture {
            subject: Subject::new(session),
            easel,
            film: None,
            lang: self.lang.clone(),
        }))
    }
}

/// After `dress`, `seek` or `nextShot`, it must settle before it is drawn.
#[wasm_bindgen]
pub struct Picture {
    subject: Subject,
    easel: Easel,
    film: Option<Film>,
    lang: String,
}

#[wasm_bindgen]
impl Picture {
    /// Takes the values of `marks` and, if the thinking view is to show, of `overlay`.
    pub fn dress(&mut self, marks: &str, overlay: Option<String>) -> Result<(), JsValue> {
        let dressed = self.subject.dress(marks, overlay.as_deref());
        dressed.map_err(thrown(&self.lang))
    }

    pub fn seek(&mut self, moves: u32) {
        self.subject.go_to(moves.into());
    }

    /// Returns whether it is ready to draw.
    pub fn settle(&mut self, deadline: f64) -> bool {
        until(deadline, |budget| self.subject.settle(budget))
    }

    pub fn moves(&self) -> u32 {
        self.subject.moves()
    }

    pub fn describe(&self) -> String {
        self.subject.describe(Language::from_tag(&self.lang))
    }

    /// The position as a still's SVG.
    pub fn still(&mut self) -> String {
        self.subject.shows_search = true;
        self.easel.layout = Layout::for_still(&self.subject, STILL_SIDE);
        self.frame()
    }

    /// Plans a film of the moves after `from`, up to the position. Returns whether there are any.
    #[wasm_bindgen(js_name = planFilm)]
    pub fn plan_film(&mut self, from: u32) -> bool {
        self.film = Film::plan(&mut self.subject, from, self.easel.layout, Film::SECONDS);
        self.film.is_some()
    }

    /// Goes to the next frame of a file that has `bytes` so far, and gives its milliseconds.
    #[wasm_bindgen(js_name = nextShot)]
    pub fn next_shot(&mut self, bytes: usize) -> Option<u32> {
        let shot = self.film.as_mut()?.next_shot(bytes)?;
        self.subject.go_to(shot.position);
        Some(shot.millis)
    }

    /// The position as a frame's SVG.
    pub fn frame(&self) -> String {
        (self.easel).draw(&self.subject, Language::from_tag(&self.lang))
    }

    /// The share of the film that is done.
    pub fn progress(&self) -> f64 {
        self.film.as_ref().map_or(0.0, Film::progress)
    }

    /// The most colours of a frame.
    pub fn colours() -> usize {
        Film::COLOURS
    }
}
