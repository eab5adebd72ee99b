//! What a player keeps, as `www/site/profile.js` drives it.

use coil_snake::Language;
use coil_snake::internal::daily::{PACE, Puzzle};
use coil_snake::internal::ladder::LevelFile;
use coil_snake::internal::profile::{self, Moment};
use wasm_bindgen::prelude::*;

use crate::boundary::{from_js, thrown, to_js};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as Kept from '../../www/generated/profile.d.ts';";

#[wasm_bindgen]
pub struct Profile(profile::Profile);

/// This instant, on the device's clock and in its time zone.
fn now() -> Moment {
    let time = js_sys::Date::new_0();
    let (year, month, day) = (time.get_full_year(), time.get_month() + 1, time.get_date());
    let today = format!("{year:04}-{month:02}-{day:02}").parse();
    Moment {
        time: time.get_time() as u64,
        today: today.expect("the clock shows a date"),
    }
}

#[wasm_bindgen]
impl Profile {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "Record<string, unknown>")] notes: JsValue,
    ) -> Result<Self, JsValue> {
        let salt = getrandom::u32().expect("every browser has crypto");
        Ok(Self(profile::Profile::new(now(), salt, from_js(notes)?)))
    }

    #[wasm_bindgen(unchecked_return_type = "Kept.Effect[]")]
    pub fn handle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Kept.Happening")] happening: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.handle(from_js(happening)?, now())))
    }

    #[wasm_bindgen(unchecked_return_type = "Kept.MenuView | null")]
    pub fn menu(&self, lang: &str) -> JsValue {
        to_js(&self.0.menu(now(), Language::from_tag(lang)))
    }

    /// It throws for a bad date.
    #[wasm_bindgen(unchecked_return_type = "Kept.CalendarView")]
    pub fn calendar(&self, chosen: &str, lang: &str) -> Result<JsValue, JsValue> {
        let chosen = chosen.parse().map_err(thrown(lang))?;
        Ok(to_js(&self.0.calendar(
            chosen,
            now(),
            Language::from_tag(lang),
        )))
    }

    #[wasm_bindgen(unchecked_return_type = "Kept.GameView | null")]
    pub fn game(&self, lang: &str) -> JsValue {
        to_js(&self.0.game(now(), Language::from_tag(lang)))
    }

    #[wasm_bindgen(unchecked_return_type = "Kept.ShareView | null")]
    pub fn share(&self) -> JsValue {
        to_js(&self.0.share())
    }

    #[wasm_bindgen(unchecked_return_type = "Kept.LinkedChallenge | null")]
    pub fn sign(link: &str, name: &str) -> JsValue {
        to_js(&profile::Profile::sign(link, name))
    }

    #[wasm_bindgen(unchecked_return_type = "Kept.RecordsView | null")]
    pub fn records(&mut self, pace: &str, lang: &str) -> JsValue {
        let pace = pace.parse().unwrap_or_default();
        to_js(&self.0.records(pace, now(), Language::from_tag(lang)))
    }

    #[wasm_bindgen(unchecked_return_type = "[string, Kept.OwnLevel][]")]
    pub fn levels(&self) -> JsValue {
        to_js(&self.0.levels())
    }

    #[wasm_bindgen(unchecked_return_type = "[string, Kept.KeptBot][]")]
    pub fn bots(&self) -> JsValue {
        to_js(&self.0.bots())
    }

    #[wasm_bindgen(js_name = lockedLooks, unchecked_return_type = "string[]")]
    pub fn locked_looks(&self) -> JsValue {
        to_js(&self.0.locked_looks())
    }

    /// `wanted`, or that with a number if it is taken.
    #[wasm_bindgen(js_name = freeBotName)]
    pub fn free_bot_name(&self, wanted: &str) -> String {
        self.0.free_bot_name(wanted)
    }

    #[wasm_bindgen(js_name = newId)]
    pub fn new_id(&mut self) -> String {
        self.0.new_id(now())
    }
}

/// The link that plays a level file, or nothing for any other text. It throws for a bad level.
#[wasm_bindgen(js_name = levelFileLink)]
pub fn level_file_link(text: &str, lang: &str) -> Result<Option<String>, JsValue> {
    LevelFile::link_of(text).transpose().map_err(thrown(lang))
}

#[wasm_bindgen(js_name = isBotName)]
pub fn is_bot_name(name: &str) -> bool {
    profile::is_bot_name(name)
}

#[wasm_bindgen(js_name = namedSize)]
pub fn named_size(name: &str, is_upright: bool) -> Option<String> {
    profile::named_size(name, is_upright).map(|size| size.to_string())
}

#[wasm_bindgen(js_name = versusSize)]
pub fn versus_size(name: &str, is_upright: bool) -> Option<String> {
    profile::versus_size(name, is_upright).map(|size| size.to_string())
}

#[wasm_bindgen(js_name = puzzleLink)]
pub fn puzzle_link(date: &str) -> Result<String, JsError> {
    Ok(Puzzle::of(date.parse()?).link(PACE))
}

#[wasm_bindgen(js_name = sprintLink)]
pub fn sprint_link(pace: &str) -> Result<String, JsError> {
    Ok(profile::sprint_link(pace.parse()?))
}
