//! The level editor, as its page calls it.

use coil_snake::Language;
use coil_snake::internal::editor::{self, Design, Pieces, Position};
use wasm_bindgen::prelude::*;

use crate::boundary::{from_js, thrown, to_js, until};
use crate::host::fresh_seed;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "import type * as Editor from '../../www/generated/editor.d.ts';";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Editor.Design")]
    pub type JsDesign;
}

impl JsDesign {
    fn read(self) -> Result<Design, JsValue> {
        from_js(self.into())
    }
}

/// The page offers only designs, sizes and modes that exist, so an error here is for its author.
fn in_english(error: coil_snake::Error) -> JsValue {
    JsError::from(error).into()
}

#[wasm_bindgen]
pub struct Draft(editor::Draft);

#[wasm_bindgen]
impl Draft {
    pub fn blank() -> Self {
        Self(editor::Draft::new(fresh_seed))
    }

    pub fn open(&mut self, id: &str, design: Option<JsDesign>) -> Result<(), JsValue> {
        let design = design.map(JsDesign::read).transpose()?;
        self.0.open(id, design).map_err(in_english)
    }

    pub fn adopt(&mut self, design: JsDesign) -> Result<bool, JsValue> {
        self.0.adopt(design.read()?).map_err(in_english)
    }

    #[wasm_bindgen(unchecked_return_type = "Editor.Effect")]
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Editor.Action")] action: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.act(from_js(action)?).map_err(in_english)?))
    }

    pub fn design(&self) -> JsDesign {
        to_js(self.0.design()).into()
    }

    #[wasm_bindgen(js_name = hasStroke)]
    pub fn has_stroke(&self) -> bool {
        self.0.has_stroke()
    }

    #[wasm_bindgen(unchecked_return_type = "Editor.View")]
    pub fn view(&self, lang: &str) -> JsValue {
        to_js(&self.0.view(Language::from_tag(lang)))
    }

    #[wasm_bindgen(unchecked_return_type = "Editor.Spot")]
    pub fn spot(&self) -> JsValue {
        to_js(&self.0.spot())
    }

    #[wasm_bindgen(unchecked_return_type = "Editor.Cell[]")]
    pub fn reach(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Editor.Point")] at: JsValue,
        #[wasm_bindgen(unchecked_param_type = "Editor.Brush")] brush: JsValue,
    ) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.reach(from_js(at)?, from_js(brush)?)))
    }
}

#[wasm_bindgen(js_name = repeatsDesign)]
pub fn repeats_design(design: JsDesign, kept: JsDesign) -> Result<bool, JsValue> {
    Ok(design.read()?.repeats(&kept.read()?))
}

#[wasm_bindgen(js_name = designText)]
pub fn design_text(design: JsDesign) -> Result<String, JsValue> {
    design.read()?.text().map_err(in_english)
}

#[wasm_bindgen(js_name = designPieces, unchecked_return_type = "Editor.Pieces")]
pub fn design_pieces(design: JsDesign) -> Result<JsValue, JsValue> {
    Ok(to_js(&Pieces::of(&design.read()?).map_err(in_english)?))
}

/// The parameters of `seed_link`, with `board` as its level.
#[wasm_bindgen(js_name = drawnLink)]
pub fn drawn_link(
    seed_link: &str,
    #[wasm_bindgen(unchecked_param_type = "Rust.BotBoard")] board: JsValue,
) -> Result<String, JsValue> {
    from_js::<Position>(board)?
        .link(seed_link)
        .map_err(in_english)
}

#[wasm_bindgen]
pub struct Import(editor::Import);

#[wasm_bindgen]
impl Import {
    pub fn open(text: &str, lang: &str) -> Result<Self, JsValue> {
        let import = editor::Import::new(text, fresh_seed());
        import.map(Self).map_err(thrown(lang))
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    #[wasm_bindgen(unchecked_return_type = "Editor.Imported | null")]
    pub fn advance(&mut self, deadline: f64, lang: &str) -> Result<JsValue, JsValue> {
        let imported = until(deadline, |budget| self.0.advance(budget));
        Ok(to_js(&imported.map_err(thrown(lang))?))
    }
}
