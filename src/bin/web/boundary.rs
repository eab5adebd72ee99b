//! How values, errors and time cross between Rust and JavaScript.

use coil_snake::internal::session::{Budget, Speed};
use coil_snake::{Error, Language};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::reader::Reader;

/// Lets a signature name any generated type as `Rust.Scene`.
#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as Rust from '../../www/generated/types.d.ts';";

/// It is 2 kB less to download than the standard library's, and no slower.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = String)]
    pub fn decimal_text(number: f64) -> String;
}

thread_local! {
    static CLOCK: Option<web_sys::Performance> = web_sys::window().and_then(|it| it.performance());
}

/// What each wasm does first.
pub fn start() {
    console_error_panic_hook::set_once();
    let read = |text: &str| JsValue::from_str(text).unchecked_into_f64();
    Speed::convert_decimals_with(read, decimal_text);
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    let value = value.serialize(&Serializer::json_compatible());
    value.unwrap_or_else(|error| panic!("the types are plain data: {error}"))
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsValue> {
    T::deserialize(Reader(value)).map_err(|misfit| misfit.0.into())
}

/// Turns bad input into an exception in the reader's language.
pub fn thrown(lang: &str) -> impl Fn(Error) -> JsValue + use<> {
    let language = Language::from_tag(lang);
    move |error| JsError::new(&error.message(language)).into()
}

/// Runs `work` with the budget that ends at `deadline`.
pub fn until<T>(deadline: f64, work: impl FnOnce(Budget) -> T) -> T {
    CLOCK.with(|clock| work(&|| clock.as_ref().is_none_or(|clock| clock.now() < deadline)))
}
