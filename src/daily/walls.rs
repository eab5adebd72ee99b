//! Symmetric walls that leave every passage at least two cells wide.

/// A column and a row.
pub(super) type Spot = (usize, usize);

/// The eight neighbours, clockwise from the one above.
const RING: [(isize, isize); 8] = [
    (0, -1),
    (1, -1),
    (1, 0),
    (1, 1),
    (0, 1),
    (-1, 1),
    (-1, 0),
    (-1, -1),
];

#[derive(Clone, Copy)]
pub(super) enum Symmetry {
    /// Left mirrors right, and top mirrors bottom.
    Mirrors,
    /// The board looks the same upside down.
    HalfTurn,
}

#[derive(Clone)]
pub(super) struct Walls {
    pub width: usize,
    pub height: usize,
    wraps: bool,
    symmetry: Symmetry,
    is_wall: Vec<bool>,
}

impl Walls {
    pub fn new((width, height): (usize, usize), wraps: bool, symmetry: Symmetry) -> Self {
        Self {
            width,
            height,
            wraps,
            symmetry,
            is_wall: vec![false; width * height],
        }
    }

    /// Every cell, in reading order.
    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let width = self.width;
        (0..width * self.height).map(move |index| (index % width, index / width))
    }

    pub fn has(&self, (x, y): Spot) -> bool {
        self.is_wall[y * self.width + x]
    }

    pub fn count(&self) -> usize {
        self.is_wall.iter().filter(|&&is_wall| is_wall).count()
    }

    /// The spot and all that the symmetry makes of it. On an axis some are the same.
    pub fn images(&self, (x, y): Spot) -> Vec<Spot> {
        let (far_x, far_y) = (self.width - 1 - x, self.height - 1 - y);
        match self.symmetry {
            Symmetry::Mirrors => vec![(x, y), (far_x, y), (x, far_y), (far_x, far_y)],
            Symmetry::HalfTurn => vec![(x, y), (far_x, far_y)],
        }
    }

    /// Adds a piece and its images, unless it would touch an earlier one or leave a tight place.
    pub fn offer(&mut self, piece: &[Spot]) -> bool {
        let touches = |&spot: &Spot| self.has(spot) || self.around(spot).any(|it| self.has(it));
        if piece.iter().any(touches) {
            return false;
        }
        let mut next = self.clone();
        for (x, y) in piece.iter().flat_map(|&spot| self.images(spot)) {
            next.is_wall[y * self.width + x] = true;
        }
        // What holds around the piece holds around its images.
        let fits = (piece.iter().flat_map(|&spot| next.around(spot)))
            .all(|spot| next.has(spot) || next.is_roomy(spot));
        if fits {
            *self = next;
        }
        fits
    }

    /// Whether the cell is no dead end, and lies between no two obstacles.
    fn is_roomy(&self, spot: Spot) -> bool {
        let blocked = RING.map(|step| self.beside(spot, step).is_none_or(|other| self.has(other)));
        let obstacles = (0..8).filter(|&at| blocked[at] && !blocked[(at + 1) % 8]);
        let ways_out = (0..8).step_by(2).filter(|&at| !blocked[at]);
        obstacles.count() <= 1 && ways_out.count() >= 2
    }

    fn around(&self, spot: Spot) -> impl Iterator<Item = Spot> {
        RING.iter().filter_map(move |&step| self.beside(spot, step))
    }

    fn beside(&self, (x, y): Spot, (right, down): (isize, isize)) -> Option<Spot> {
        let along = |at: usize, step: isize, side: usize| match at.checked_add_signed(step) {
            Some(next) if next < side => Some(next),
            _ => self.wraps.then_some(side - 1 - at),
        };
        along(x, right, self.width).zip(along(y, down, self.height))
    }
}
