//! What a writer adds to a board: their own marks, and a choice of the thinking view's layers.

mod annotation;

pub use annotation::Annotation;

use serde::Serialize;

use crate::Error;
use crate::game::Grid;
use crate::phrases::figure::BAD_LAYER;
use crate::solver::Layer;
use crate::text::tidy;

/// The name of a sketch's visits, which lie on no layer.
const SEARCH: &str = "search";
/// Links hold these names, so they stay as they are.
const LAYERS: [(&str, Layer); 12] = [
    ("target", Layer::Target),
    ("goal", Layer::Goal),
    ("route", Layer::Route),
    ("reach", Layer::Reach),
    ("rejected", Layer::Rejected),
    ("trapped", Layer::Trapped),
    ("unsafe", Layer::Unsafe),
    ("tail", Layer::TailRoute),
    ("tour", Layer::Tour),
    ("tiles", Layer::Tiles),
    ("rival", Layer::Rival),
    ("marked", Layer::Marked),
];

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Figure {
    pub annotations: Vec<Annotation>,
    /// The layers that show, or `None` for all.
    pub layers: Option<Vec<Layer>>,
    /// Whether the cells of the search show.
    pub search: bool,
}

impl Figure {
    /// Reads the values of `marks` and `overlay`. An `overlay` that names no layer, such as `true`,
    /// shows them all.
    pub fn read(marks: &str, overlay: &str, grid: Grid) -> Result<Self, Error> {
        let overlay = tidy(overlay);
        let words = overlay.split([' ', ',', '、']).filter(|it| !it.is_empty());
        let (layers, others): (Vec<_>, Vec<_>) = words.partition(|word| layer(word).is_some());
        let search = others.contains(&SEARCH);
        let chosen = search || !layers.is_empty();
        if chosen && let Some(stranger) = others.iter().find(|&&word| word != SEARCH) {
            return Err(Error::new(&BAD_LAYER, &[stranger]));
        }
        Ok(Self {
            annotations: annotation::read(marks, grid)?,
            layers: chosen.then(|| layers.into_iter().filter_map(layer).collect()),
            search: search || !chosen,
        })
    }
}

fn layer(word: &str) -> Option<Layer> {
    let named = LAYERS.iter().find(|(name, _)| *name == word);
    named.map(|&(_, layer)| layer)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layers(overlay: &str) -> Result<(Option<Vec<Layer>>, bool), Error> {
        Figure::read(
            "",
            overlay,
            Grid::new(Default::default(), Default::default()),
        )
        .map(|figure| (figure.layers, figure.search))
    }

    #[test]
    fn overlay_shows_every_layer_unless_it_names_some() {
        for all in ["", "true", "1", "overlay"] {
            assert_eq!(layers(all), Ok((None, true)));
        }
        let routes = vec![Layer::Route, Layer::TailRoute];
        assert_eq!(layers(" Route，tail "), Ok((Some(routes), false)));
        assert_eq!(layers("search"), Ok((Some(vec![]), true)));
    }

    #[test]
    fn a_slip_among_layers_is_named_and_the_message_lists_only_real_ones() {
        let message = layers("route tils").unwrap_err().to_string();
        let (slip, listed) = message.split_once("use any of ").unwrap();
        assert!(
            slip.contains("\"tils\"") && layers(listed).is_ok(),
            "{message}"
        );
    }
}
