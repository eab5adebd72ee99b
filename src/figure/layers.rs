//! The syntax of `overlay`: which layers of the thinking view show.

use serde::{Deserialize, Serialize};

use crate::Error;
use crate::phrases::figure::BAD_LAYER;
use crate::solver::Layer;
use crate::text::tidy;

/// Links hold these names, so they stay as they are.
const NAMES: [(&str, ShownLayer); 17] = [
    ("search", ShownLayer::Searched),
    ("target", ShownLayer::Sketched(Layer::Target)),
    ("goal", ShownLayer::Sketched(Layer::Goal)),
    ("route", ShownLayer::Sketched(Layer::Route)),
    ("reach", ShownLayer::Sketched(Layer::Reach)),
    ("rejected", ShownLayer::Sketched(Layer::Rejected)),
    ("trapped", ShownLayer::Sketched(Layer::Trapped)),
    ("unsafe", ShownLayer::Sketched(Layer::Unsafe)),
    ("tail", ShownLayer::Sketched(Layer::TailRoute)),
    ("tour", ShownLayer::Sketched(Layer::Tour)),
    ("spare", ShownLayer::Sketched(Layer::Spare)),
    ("tiles", ShownLayer::Sketched(Layer::Tiles)),
    ("rival", ShownLayer::Sketched(Layer::Rival)),
    ("marked", ShownLayer::Sketched(Layer::Marked)),
    ("territory", ShownLayer::Sketched(Layer::Territory)),
    ("onward", ShownLayer::Sketched(Layer::Onward)),
    ("order", ShownLayer::Order),
];

/// One of a sketch's layers, or what is worked out from a sketch or a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum ShownLayer {
    /// The cells that a search visited.
    Searched,
    /// The tour from its first cell in reading order, to be numbered.
    Order,
    /// Cells that walls keep the snake from. This and the next show whatever `overlay` says.
    Sealed,
    /// The foods in those.
    OutOfReach,
    #[serde(untagged)]
    Sketched(Layer),
}

/// The layers that show, a bit each, so that 0 is none. The default is all but `order`, whose
/// numbers would crowd the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Layers(u32);

impl Default for Layers {
    fn default() -> Self {
        Self((1 << (NAMES.len() - 1)) - 1)
    }
}

impl Layers {
    /// An `overlay` that names no layer, such as `true`, shows the default.
    pub fn read(overlay: &str) -> Result<Self, Error> {
        let overlay = tidy(overlay);
        let (mut bits, mut stranger) = (0, None);
        for word in overlay.split([' ', ',', '、']).filter(|it| !it.is_empty()) {
            match NAMES.iter().position(|&(name, _)| name == word) {
                Some(place) => bits |= 1 << place,
                None if ["all", "true", "1"].contains(&word) => bits |= Self::default().0,
                None => stranger = stranger.or(Some(word)),
            }
        }
        match (bits, stranger) {
            (0, _) => Ok(Self::default()),
            (_, Some(stranger)) => Err(Error::new(&BAD_LAYER, &[&stranger])),
            (_, None) => Ok(Self(bits)),
        }
    }

    pub fn shows(self, layer: ShownLayer) -> bool {
        let place = NAMES.iter().position(|&(_, named)| named == layer);
        place.is_some_and(|place| self.0 & (1 << place) != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(overlay: &str) -> Vec<&'static str> {
        let layers = Layers::read(overlay).unwrap();
        let shown = NAMES.iter().filter(|&&(_, layer)| layers.shows(layer));
        shown.map(|&(name, _)| name).collect()
    }

    #[test]
    fn overlay_shows_every_layer_but_order_unless_it_names_some() {
        for all in ["", "true", "1", "overlay"] {
            assert_eq!(shown(all).len(), NAMES.len() - 1);
            assert!(!shown(all).contains(&"order"));
        }
        assert_eq!(shown(" Route，tail "), ["route", "tail"]);
        assert_eq!(shown("search"), ["search"]);
        assert_eq!(shown("order tour"), ["tour", "order"]);
        assert_eq!(shown("all order").len(), NAMES.len());
    }

    #[test]
    fn a_slip_among_layers_is_named_and_the_message_lists_only_real_ones() {
        let message = Layers::read("route tils").unwrap_err().to_string();
        let (slip, listed) = message.split_once("use any of ").unwrap();
        assert!(
            slip.contains("\"tils\"") && Layers::read(listed).is_ok(),
            "{message}"
        );
    }
}
