//! A session and its opening, as the element calls them.

use std::rc::Rc;

use coil_snake::Language;
use coil_snake::game::Cell;
use coil_snake::internal::figure::{Figure, Scenery};
use coil_snake::internal::profile::Stake;
use coil_snake::internal::session;
use wasm_bindgen::prelude::*;

use crate::boundary::{from_js, thrown, to_js, until};
use crate::host::{Browser, Guests};

#[wasm_bindgen]
pub struct Opening {
    inner: session::Opening,
    lang: String,
}

#[wasm_bindgen]
impl Opening {
    pub fn open(
        #[wasm_bindgen(unchecked_param_type = "Rust.Request")] request: JsValue,
        guests: Guests,
        lang: String,
    ) -> Result<Self, JsValue> {
        let inner = session::Opening::new(&from_js(request)?, Rc::new(Browser(guests)));
        let inner = inner.map_err(thrown(&lang))?;
        Ok(Self { inner, lang })
    }

    pub fn restore(
        #[wasm_bindgen(unchecked_param_type = "Rust.Snapshot")] snapshot: JsValue,
        guests: Guests,
        lang: String,
    ) -> Result<Self, JsValue> {
        let inner = session::Opening::restore(from_js(snapshot)?, Rc::new(Browser(guests)));
        let inner = inner.map_err(thrown(&lang))?;
        Ok(Self { inner, lang })
    }

    pub fn progress(&self) -> f64 {
        self.inner.progress()
    }

    pub fn advance(&mut self, deadline: f64) -> Result<Option<Session>, JsValue> {
        let session = until(deadline, |budget| self.inner.advance(budget));
        Ok(session.map_err(thrown(&self.lang))?.map(|inner| Session {
            inner,
            cells: Vec::new(),
        }))
    }
}

#[wasm_bindgen]
pub struct Session {
    inner: session::Session,
    cells: Vec<Cell>,
}

#[wasm_bindgen]
impl Session {
    #[wasm_bindgen(unchecked_return_type = "Rust.SessionEvent[]")]
    pub fn dispatch(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.Command")] command: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.inner.dispatch(from_js(command)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.SessionEvent[]")]
    pub fn tick(&mut self, seconds: f64, deadline: f64) -> JsValue {
        to_js(&until(deadline, |budget| self.inner.tick(seconds, budget)))
    }

    #[wasm_bindgen(js_name = wantsTime)]
    pub fn wants_time(&self) -> bool {
        self.inner.wants_time()
    }

    #[wasm_bindgen(js_name = isSeeking)]
    pub fn is_seeking(&self) -> bool {
        self.inner.is_seeking()
    }

    /// The address of the cell buffer, which holds until the next call on this session.
    pub fn cells(&mut self) -> *const u16 {
        self.inner.write_cells(&mut self.cells);
        self.cells.as_ptr().cast()
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.Scenery")]
    pub fn walls(&self) -> JsValue {
        to_js(&self.inner.board().map(Scenery::of).unwrap_or_default())
    }

    pub fn slide(&self) -> f64 {
        self.inner.slide()
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.Scene")]
    pub fn scene(&self, lang: &str) -> JsValue {
        to_js(&self.inner.scene(Language::from_tag(lang)))
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.Status & Rust.Stake")]
    pub fn status(&self) -> js_sys::Object {
        let status = to_js(&self.inner.status());
        js_sys::Object::assign(&status.into(), &to_js(&Stake::of(&self.inner)).into())
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.Explanation")]
    pub fn explanation(&self, lang: &str) -> JsValue {
        to_js(&self.inner.explanation(Language::from_tag(lang)))
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.AnyRecord")]
    pub fn record(&self) -> JsValue {
        to_js(&self.inner.record())
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.AnyBoard")]
    pub fn board(&self) -> JsValue {
        to_js(&self.inner.bot_board())
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.Snapshot")]
    pub fn snapshot(&self) -> JsValue {
        to_js(&self.inner.snapshot())
    }

    #[wasm_bindgen(js_name = seedLink)]
    pub fn seed_link(&self) -> String {
        self.inner.seed_link()
    }

    #[wasm_bindgen(js_name = replayLink)]
    pub fn replay_link(&self) -> String {
        self.inner.replay_link()
    }

    #[wasm_bindgen(js_name = gameLink)]
    pub fn game_link(&self, overlay: &str, marks: &str, is_editable: bool) -> String {
        self.inner.figure_link(overlay, marks, is_editable)
    }

    /// What `marks` and `overlay` ask to see on this board.
    #[wasm_bindgen(unchecked_return_type = "Rust.Figure")]
    pub fn figure(&self, marks: &str, overlay: &str, lang: &str) -> Result<JsValue, JsValue> {
        let figure = Figure::read(marks, overlay, self.inner.grid());
        Ok(to_js(&figure.map_err(thrown(lang))?))
    }

    pub fn meals(&self) -> Vec<u32> {
        self.inner.meals().into()
    }

    #[wasm_bindgen(js_name = mealTactics)]
    pub fn meal_tactics(&self) -> Vec<u8> {
        self.inner.meal_tactics().into()
    }

    pub fn bearing(&self, turned: bool, lang: &str) -> String {
        self.inner.bearing(turned, Language::from_tag(lang))
    }
}
