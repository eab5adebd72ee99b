//! The game's colours, measures and small shapes, from the file that the canvas draws by.
//! `look.js`, beside that file, says what each field means.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

pub static LOOK: LazyLock<Look> = LazyLock::new(|| {
    let text = include_str!("../../../../www/draw/look.json");
    serde_json::from_str(text).expect("look.json has these fields")
});

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Look {
    pub themed: HashMap<String, Themed>,
    pub fixed: HashMap<String, String>,
    pub mixed: Vec<Mixed>,
    pub rim: Rims,
    pub walls: Walls,
    pub body: Body,
    pub head: Head,
    pub food: Food,
    pub route: Routes,
    pub ground: Vec<String>,
    pub air: Vec<String>,
    pub layers: HashMap<String, Style>,
    pub pointer: Pointer,
    pub label: Label,
    pub least_sharp_fill: f32,
    pub fastest_slide: f64,
    pub film: Film,
}

#[derive(Deserialize)]
pub struct Themed {
    pub light: String,
    pub dark: String,
}

#[derive(Deserialize)]
pub struct Mixed {
    pub name: String,
    pub from: String,
    pub to: String,
    pub share: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Ink {
    pub colour: String,
    pub width: f32,
    #[serde(default)]
    pub least_pixels: f32,
    #[serde(default)]
    pub dashes: Vec<f32>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shape {
    pub lines: Vec<Vec<f32>>,
    pub discs: Vec<[f32; 5]>,
    pub boxes: Vec<[f32; 5]>,
    pub fill: Option<String>,
    pub inks: Vec<Ink>,
}

#[derive(Deserialize)]
pub struct Rims {
    pub room: u32,
    pub closed: Rim,
    pub open: Rim,
}

#[derive(Deserialize)]
pub struct Rim {
    pub offset: f32,
    pub rounding: f32,
    pub ink: Ink,
}

#[derive(Deserialize)]
pub struct Walls {
    pub reach: f32,
    pub rounding: f32,
    pub side: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Body {
    pub girth: f32,
    pub tail_girth: f32,
    pub taper_cells: f64,
    pub taper_share: f64,
    pub taper_bands: u32,
    pub shades: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Head {
    pub least_points: f32,
    pub crash_depth: f32,
    pub alive: Vec<Shape>,
    pub crashed: Vec<Shape>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Food {
    pub least_points: f32,
    pub eaten_size: f32,
    pub shapes: Vec<Shape>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Routes {
    pub start: f64,
    pub width: f32,
    pub least_points: f32,
    pub edge: f32,
}

/// How a layer of the thinking view is drawn.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    pub opacity: Option<f32>,
    pub tiles: Option<Tiles>,
    pub line: Option<Line>,
    pub route: Option<Route>,
    pub dots: Option<Dots>,
    pub each: Vec<Shape>,
    pub first: Vec<Shape>,
}

#[derive(Deserialize)]
pub struct Tiles {
    pub reach: f32,
    pub rounding: f32,
    pub ink: Ink,
}

#[derive(Deserialize)]
pub struct Line {
    pub closed: bool,
    pub ink: Ink,
}

#[derive(Deserialize)]
pub struct Route {
    pub colour: String,
    pub lane: f32,
    pub dashes: Vec<f32>,
    pub tip: Vec<Vec<f32>>,
}

#[derive(Deserialize)]
pub struct Dots {
    pub side: f32,
    pub colour: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pointer {
    pub width: f32,
    pub least_points: f32,
    pub edge: f32,
    pub circle_radius: f32,
    pub circle_weight: f32,
    pub tip: Vec<Vec<f32>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Label {
    pub size: f32,
    pub least_points: f32,
    pub font: String,
    pub weight: u16,
    pub padding: f32,
    pub height: f32,
    pub rounding: f32,
    pub baseline: f32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Film {
    pub side: u32,
    pub seconds: f64,
    pub rate: f64,
    pub frame_ms: u32,
    pub rest_ms: u32,
    pub colours: usize,
    pub bytes_a_second: f64,
}
