//! The seven looks of a puzzle, one for each day of the week.

use serde::Serialize;

use super::Date;
use super::dice::Dice;
use super::walls::{Spot, Symmetry, Walls};

/// How many pieces are tried before a board is left as it is.
const OFFERS: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Family {
    /// Solid blocks.
    Islands,
    /// Straight walls that stand free.
    Hedges,
    /// Cut corners, and diamonds.
    Gem,
    /// Walls that run in from the edge.
    Piers,
    /// Crosses, tees and posts.
    Grove,
    /// A wall all round, with gaps that lead to the other side.
    Portals,
    /// Angled walls.
    Courtyard,
}

impl Family {
    pub(super) fn of(date: Date) -> Self {
        use Family::*;
        [Islands, Hedges, Gem, Piers, Grove, Portals, Courtyard][date.number() as usize % 7]
    }

    /// The shapes of its pieces, with `/` between rows.
    fn shapes(self) -> &'static [&'static str] {
        match self {
            Self::Islands => &["##/##", "##/##", "###/###", "###/###/###"],
            Self::Hedges | Self::Piers => &["###", "####", "#####", "######"],
            Self::Gem => &["#", ".#./###/.#.", "#./##", "#../##./###"],
            Self::Grove => &[".#./###/.#.", "###/.#.", "###/.#./.#.", "#"],
            Self::Portals => &["#", "##", "###", "##/##"],
            Self::Courtyard => &["###/#../#..", "####/#...", "###/#..", "####/#.../#..."],
        }
    }

    /// `None` if the pieces left the board too bare.
    pub(super) fn build(self, size: (usize, usize), wraps: bool, dice: &mut Dice) -> Option<Walls> {
        let symmetry = match self {
            Self::Gem | Self::Portals => Symmetry::Mirrors,
            _ if dice.one_in(3) => Symmetry::HalfTurn,
            _ => Symmetry::Mirrors,
        };
        let mut walls = Walls::new(size, wraps, symmetry);
        walls.offer(&self.frame(&walls, dice)).then_some(())?;
        let percent = match self {
            Self::Portals => 3,
            Self::Gem => 5,
            _ => dice.roll(9..=12),
        };
        let wanted = walls.count() + size.0 * size.1 * percent / 100;
        for _ in 0..OFFERS {
            if let Some(piece) = self.piece(&walls, dice)
                && walls.offer(&piece)
                && walls.count() >= wanted
            {
                return Some(walls);
            }
        }
        None
    }

    /// The walls along the edge, in the top left quarter.
    fn frame(self, walls: &Walls, dice: &mut Dice) -> Vec<Spot> {
        let (middle_x, middle_y) = ((walls.width - 1) / 2, (walls.height - 1) / 2);
        let quarter = (walls.spots()).filter(|&(x, y)| x <= middle_x && y <= middle_y);
        match self {
            Self::Gem => {
                let cut = dice.roll(2..=4);
                quarter.filter(|(x, y)| x + y < cut).collect()
            }
            Self::Portals => {
                let mut gap = |middle: usize| {
                    let start = dice.roll(2..=middle - 1);
                    start..start + dice.roll(2..=3)
                };
                let (top, side) = (gap(middle_x), gap(middle_y));
                let is_wall = |&(x, y): &Spot| {
                    (y == 0 && !top.contains(&x)) || (x == 0 && !side.contains(&y))
                };
                quarter.filter(is_wall).collect()
            }
            _ => Vec::new(),
        }
    }

    /// One of its shapes, turned and placed at random. `None` if that is too large for the board.
    fn piece(self, walls: &Walls, dice: &mut Dice) -> Option<Vec<Spot>> {
        let rows = dice.pick(self.shapes()).split('/').enumerate();
        let mut spots: Vec<Spot> = rows
            .flat_map(|(y, row)| row.match_indices('#').map(move |(x, _)| (x, y)))
            .collect();
        for _ in 0..dice.roll(0..=3) {
            let (_, bottom) = far_corner(&spots);
            spots = spots.iter().map(|&(x, y)| (bottom - y, x)).collect();
        }
        let (right, bottom) = far_corner(&spots);
        let mut place = |last: usize, side: usize| match self {
            Self::Piers if last > 0 => Some(0),
            _ => (last + 5 <= side).then(|| dice.roll(2..=side - last - 3)),
        };
        let (left, top) = (place(right, walls.width)?, place(bottom, walls.height)?);
        Some(spots.iter().map(|(x, y)| (left + x, top + y)).collect())
    }
}

fn far_corner(spots: &[Spot]) -> Spot {
    (spots.iter()).fold((0, 0), |(right, low), &(x, y)| (right.max(x), low.max(y)))
}
