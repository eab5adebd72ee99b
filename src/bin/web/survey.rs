//! The editor's table of how every solver fares.

use coil_snake::internal::runner;
use coil_snake::replay::Link;
use wasm_bindgen::prelude::*;

use crate::boundary::to_js;
use crate::host::fresh_seed;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

#[wasm_bindgen]
pub struct Survey(runner::Survey);

#[wasm_bindgen]
impl Survey {
    /// The games on a seed link's board. It throws for a bad link.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str) -> Result<Self, JsError> {
        let setup = Link::parse(link)?.setup(fresh_seed())?;
        Ok(Self(runner::Survey::new(setup)))
    }

    pub fn play(&mut self, seconds: f64, deadline: f64) {
        self.0.play(seconds, deadline, now);
    }

    #[wasm_bindgen(js_name = isPlaying)]
    pub fn is_playing(&self) -> bool {
        self.0.is_playing()
    }

    #[wasm_bindgen(js_name = goOn)]
    pub fn go_on(&mut self) {
        self.0.go_on();
    }

    #[wasm_bindgen(unchecked_return_type = "Runner.SurveyView")]
    pub fn view(&self) -> JsValue {
        to_js(&self.0.view())
    }

    /// It throws for a name that is not built in.
    pub fn link(&self, solver: &str) -> Result<String, JsError> {
        Ok(self.0.link(solver.parse()?))
    }
}
