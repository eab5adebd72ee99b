//! A race, as `<coil-race>` calls it.

use coil_snake::internal::runner::{self, Field, Sighting};
use wasm_bindgen::prelude::*;

use crate::boundary::{from_js, thrown, to_js};
use crate::host::fresh_seed;

#[wasm_bindgen]
pub struct Race(runner::Race);

#[wasm_bindgen]
impl Race {
    /// Among the built-in solvers and `guests`. It throws for a bad request.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Rust.Request")] request: JsValue,
        guests: Vec<String>,
        lang: &str,
    ) -> Result<Self, JsValue> {
        let field = Field::read(&from_js(request)?, &guests, fresh_seed());
        Ok(Self(runner::Race::new(field.map_err(thrown(lang))?)))
    }

    /// That of each lane's game.
    pub fn links(&self) -> Vec<String> {
        self.0.field().links.clone()
    }

    /// A text that is no speed asks for the race's own.
    #[wasm_bindgen(js_name = setSpeed)]
    pub fn set_speed(&mut self, speed: &str) {
        self.0.speed = speed.parse().ok();
    }

    #[wasm_bindgen(js_name = setPaused)]
    pub fn set_paused(&mut self, is_paused: bool) {
        self.0.set_paused(is_paused);
    }

    pub fn pass(&mut self, seconds: f64, now: f64) {
        self.0.pass(seconds, now);
    }

    #[wasm_bindgen(js_name = nextBatch)]
    pub fn next_batch(&mut self) -> Option<u32> {
        self.0.next_batch()
    }

    pub fn racing(&self) -> Vec<usize> {
        self.0.racing().collect()
    }

    #[wasm_bindgen(js_name = noteMeal)]
    pub fn note_meal(&mut self, lane: usize, moves: u32) {
        self.0.note_meal(lane, moves);
    }

    pub fn see(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Rust.Sighting[]")] boards: JsValue,
        now: f64,
    ) -> Result<(), JsValue> {
        self.0.see(&from_js::<Vec<Sighting>>(boards)?, now);
        Ok(())
    }

    #[wasm_bindgen(js_name = isRunning)]
    pub fn is_running(&self) -> bool {
        self.0.is_running()
    }

    #[wasm_bindgen(js_name = isWaiting)]
    pub fn is_waiting(&self) -> bool {
        self.0.is_waiting()
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.RaceStatus")]
    pub fn status(&self) -> JsValue {
        to_js(&self.0.status())
    }
}
