//! What the article and its arena ask of Rust.

use coil_snake::internal::runner::{self, Lineup, Tip};
use coil_snake::replay::LinkWriter;
use wasm_bindgen::prelude::*;

use crate::boundary::{from_js, thrown, to_js};
use crate::host::fresh_seed;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as Runner from '../../www/generated/runner.d.ts';";

/// The race that a link names, among the built-in solvers and `guests`. It throws for a bad link.
#[wasm_bindgen(js_name = readLineup, unchecked_return_type = "Runner.Lineup")]
pub fn read_lineup(text: &str, guests: Vec<String>, lang: &str) -> Result<JsValue, JsValue> {
    let lineup = Lineup::read(text, &guests, fresh_seed());
    Ok(to_js(&lineup.map_err(thrown(lang))?))
}

/// `names`, with solvers that can play `twists` in place of those that cannot.
#[wasm_bindgen(js_name = racersFor)]
pub fn racers_for(names: Vec<String>, twists: &str) -> Result<Vec<String>, JsError> {
    Ok(runner::racers_for(&names, twists.parse()?))
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Growth(runner::Growth);

#[wasm_bindgen]
impl Growth {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = noteMeal)]
    pub fn note_meal(&mut self, lane: usize, moves: u32) {
        self.0.note_meal(lane, moves);
    }

    #[wasm_bindgen(unchecked_return_type = "Runner.Chart")]
    pub fn chart(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Runner.Tip[]")] tips: JsValue,
        goal: usize,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.chart(&from_js::<Vec<Tip>>(tips)?, goal)))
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
