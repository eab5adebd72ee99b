//! The game's colours, measures and small shapes, from the file that the canvas draws by.
//! `look.js`, beside that file, says what each field means.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub static LOOK: LazyLock<Look> = LazyLock::new(|| read(include_str!("../../www/draw/look.json")));

/// It goes by way of a `Value`, as all else in the wasm does, which spares that a second reader.
pub(super) fn read<T: DeserializeOwned>(json: &str) -> T {
    let value: Value = json.parse().expect("the file is JSON");
    T::deserialize(&value).expect("the file has these fields")
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Look {
    pub themed: BTreeMap<String, Themed>,
    pub fixed: BTreeMap<String, String>,
    pub mixed: Vec<Mixed>,
    pub rim: Rims,
    pub walls: Walls,
    pub body: Body,
    pub head: Head,
    pub ghost: Ghost,
    pub cast: Cast,
    pub food: Food,
    pub portal: Portal,
    pub flip: Flip,
    pub wings: Wings,
    pub route: Routes,
    pub ground: Vec<String>,
    pub air: Vec<String>,
    pub top: Vec<String>,
    pub layers: BTreeMap<String, Style>,
    pub search: Search,
    pub pointer: Pointer,
    pub font: String,
    pub label: Label,
    pub fastest_slide: f64,
}

#[derive(Deserialize)]
pub struct Themed {
    pub light: String,
    pub dark: String,
}

#[derive(Deserialize)]
pub struct Cast {
    pub opponents: BTreeMap<String, String>,
    pub spares: Vec<String>,
}

#[derive(Deserialize)]
pub struct Mixed {
    pub name: String,
    pub from: String,
    pub to: String,
    pub share: f64,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Ink {
    pub colour: String,
    pub width: f64,
    #[serde(default)]
    pub least_pixels: f64,
    #[serde(default)]
    pub dashes: Vec<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Shape {
    pub lines: Vec<Vec<f64>>,
    pub discs: Vec<[f64; 5]>,
    pub boxes: Vec<[f64; 5]>,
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
    pub offset: f64,
    pub rounding: f64,
    pub ink: Ink,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Walls {
    pub least_points: f64,
    pub hedge: Wall,
    pub stone: Wall,
    pub pond: Wall,
}

#[derive(Deserialize)]
pub struct Wall {
    pub coats: Vec<Coat>,
    pub trims: Vec<Vec<Shape>>,
}

#[derive(Deserialize)]
pub struct Coat {
    pub colour: String,
    pub reach: f64,
    pub rounding: f64,
    pub lift: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Body {
    pub girth: f64,
    pub tail_girth: f64,
    pub taper_cells: f64,
    pub taper_share: f64,
    pub taper_bands: u32,
    pub shades: usize,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Head {
    pub least_points: f64,
    pub crash_depth: f64,
    pub alive: Vec<Shape>,
    pub crashed: Vec<Shape>,
}

#[derive(Deserialize)]
pub struct Ghost {
    pub opacity: f64,
    pub ink: Ink,
    pub face: Vec<Shape>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Food {
    pub least_points: f64,
    pub eaten_size: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Portal {
    pub fruit_size: f64,
    pub stub: f64,
    pub gate: [f64; 5],
    pub gate_rim: f64,
    pub hole: Vec<Shape>,
    pub pairs: Vec<Shape>,
}

#[derive(Deserialize)]
pub struct Flip {
    pub head: Vec<Shape>,
    pub tail: Vec<Shape>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Wings {
    pub fruit_size: f64,
    pub shapes: Vec<Shape>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Routes {
    pub start: f64,
    pub width: f64,
    pub least_points: f64,
    pub edge: f64,
}

/// How a layer of the thinking view is drawn.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    pub opacity: Option<f64>,
    pub tiles: Option<Tiles>,
    pub line: Option<Line>,
    pub route: Option<Route>,
    pub dots: Option<Dots>,
    pub numbers: Option<Numbers>,
    pub each: Vec<Shape>,
    pub first: Vec<Shape>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Numbers {
    pub least_points: f64,
    pub size: f64,
    pub weight: u16,
    pub at: [f64; 2],
    pub halo: Ink,
}

#[derive(Deserialize)]
pub struct Tiles {
    pub reach: f64,
    pub rounding: f64,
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
    pub lane: f64,
    pub dashes: Vec<f64>,
    pub tip: Vec<Vec<f64>>,
}

#[derive(Deserialize)]
pub struct Dots {
    pub side: f64,
    pub colour: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pointer {
    pub width: f64,
    pub least_points: f64,
    pub edge: f64,
    pub circle_radius: f64,
    pub circle_weight: f64,
    pub tip: Vec<Vec<f64>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Label {
    pub size: f64,
    pub least_points: f64,
    pub weight: u16,
    pub padding: f64,
    pub height: f64,
    pub rounding: f64,
    pub baseline: f64,
}

#[derive(Deserialize)]
pub struct Search {
    pub shade: f64,
    pub closed: Vec<Shape>,
    pub frontier: Vec<Shape>,
    pub inspected: Vec<Shape>,
    pub costs: Costs,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Costs {
    pub least_points: f64,
    pub size: f64,
    pub digits: usize,
    pub widest: f64,
    pub halo: Ink,
    pub guided: Vec<Corner>,
    pub blind: Vec<Corner>,
}

#[derive(Deserialize)]
pub struct Corner {
    pub cost: Cost,
    pub at: [f64; 2],
    pub weight: u16,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Cost {
    G,
    H,
    F,
}
