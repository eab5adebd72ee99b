//! What the article and its arena ask of Rust.

use coil_snake::internal::runner::{self, Lineup, Sighting};
use coil_snake::replay::LinkWriter;
use wasm_bindgen::prelude::*;

use crate::boundary::{from_js, thrown, to_js};
use crate::host::fresh_seed;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as Runner from '../../www/generated/runner.d.ts';";

#[wasm_bindgen]
pub struct Race(runner::Race);

#[wasm_bindgen]
impl Race {
    /// The race that a link names, among the built-in solvers and `guests`. It throws for a bad link.
    #[wasm_bindgen(constructor)]
    pub fn new(text: &str, guests: Vec<String>, lang: &str) -> Result<Self, JsValue> {
        let lineup = Lineup::read(text, &guests, fresh_seed()).map_err(thrown(lang))?;
        Ok(Self(runner::Race::new(lineup)))
    }

    #[wasm_bindgen(unchecked_return_type = "Runner.Lineup")]
    pub fn lineup(&self) -> JsValue {
        to_js(self.0.lineup())
    }

    pub fn pass(&mut self, seconds: f64, rate: f64, now: f64) {
        self.0.pass(seconds, rate, now);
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
        #[wasm_bindgen(unchecked_param_type = "Runner.Sighting[]")] boards: JsValue,
        now: f64,
    ) -> Result<(), JsValue> {
        self.0.see(&from_js::<Vec<Sighting>>(boards)?, now);
        Ok(())
    }

    #[wasm_bindgen(js_name = hasBegun)]
    pub fn has_begun(&self) -> bool {
        self.0.has_begun()
    }

    #[wasm_bindgen(js_name = isWaiting)]
    pub fn is_waiting(&self) -> bool {
        self.0.is_waiting()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    #[wasm_bindgen(unchecked_return_type = "Runner.RaceView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }
}

/// The link of a moment in the post, and whether the game runs on from there. The post writes a
/// link's parameters, with `t=last` for the end of the game and `play` to run on.
#[wasm_bindgen(js_name = readMoment, unchecked_return_type = "[string, boolean]")]
pub fn read_moment(moment: &str) -> JsValue {
    const PAST_THE_END: u32 = 1_000_000;
    let has = |wanted| moment.split('&').any(|pair| pair == wanted);
    let mut link = LinkWriter::from(moment).without("play");
    if has("t=last") {
        link = link.with("t", PAST_THE_END);
    }
    to_js(&(link.to_string(), has("play")))
}
