//! The boards that a page offers a person who has chosen none.

use crate::game::Size;
use crate::replay::LinkWriter;
use crate::session::Speed;

/// The least side of a cell, in CSS pixels, that a finger can steer through.
const LEAST_CELL: f64 = 28.0;
/// More room than this many cells need makes the cells larger.
const USUAL_SIDE: f64 = 20.0;
const LEAST_SIDE: f64 = 6.0;
const MOST_ROWS: f64 = 40.0;

/// The board that suits this much room, in CSS pixels. Upright room is filled to its foot.
pub fn fitting_size(width: f64, height: f64) -> Size {
    let count = |pixels: f64, cell: f64, most| (pixels / cell).floor().max(LEAST_SIDE).min(most);
    let short = width.min(height);
    let across = count(short, LEAST_CELL, USUAL_SIDE);
    // Cells shrink a little if that lets one more row use up the room.
    let along = |long: f64, most| {
        let rounded = (long * across / short).round();
        count(long, LEAST_CELL, most).min(rounded.max(across))
    };
    let (columns, rows) = match width < height {
        true => (across, along(height, MOST_ROWS)),
        false => (along(width, USUAL_SIDE), across),
    };
    Size::new(columns as usize, rows as usize).expect("the sides are within the limits")
}

/// The link to a sprint to 25 foods. Its board is the same on every screen, so that times compare.
pub fn sprint_link(pace: Speed) -> String {
    let board = LinkWriter::default().with("size", "13x13").with("goal", 28);
    board.with("speed", pace).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_suits_its_room() {
        let size = |width, height| fitting_size(width, height).to_string();
        assert_eq!(size(374.0, 660.0), "13x23");
        assert_eq!(size(470.0, 330.0), "16x11");
        assert_eq!(size(1264.0, 600.0), "20x20");
        for odd in [0.0, -5.0, f64::NAN] {
            assert_eq!(size(odd, odd), "6x6");
        }
    }

    #[test]
    fn cells_are_large_and_upright_room_is_filled() {
        for width in (300..900).step_by(7).map(f64::from) {
            for height in [1.1, 1.5, 1.9].map(|ratio| ratio * width) {
                let size = fitting_size(width, height);
                let (columns, rows) = (size.width() as f64, size.height() as f64);
                let cell = (width / columns).min(height / rows);
                assert!(cell >= LEAST_CELL, "{width}x{height}");
                assert!(cell * cell * columns * rows > 0.88 * width * height);
            }
        }
    }
}
