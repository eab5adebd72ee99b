use super::{Cell, Direction, Grid};

/// A cell of the body, with the direction of the link that leads into it in the two bits that no
/// cell needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Segment(u16);

impl Segment {
    const CELL_BITS: u32 = 14;

    pub fn new(cell: Cell, link: Direction) -> Self {
        Self(cell.0 | (link as u16) << Self::CELL_BITS)
    }

    #[inline(always)]
    fn cell(self) -> Cell {
        Cell(self.0 & ((1 << Self::CELL_BITS) - 1))
    }

    fn link(self) -> Direction {
        Direction::ALL[usize::from(self.0 >> Self::CELL_BITS)]
    }
}

/// The body, with constant-time moves and look-ups.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// The head at each recent time, indexed by time modulo a power of two.
    trail: Vec<Segment>,
    /// When the head last entered each cell. The body is the last `length` of those times, which
    /// holds even where it crosses itself.
    entered: Vec<u32>,
    now: u32,
    length: u32,
    first_length: u32,
    heading: Direction,
}

impl Snake {
    /// The length of a snake that no level draws.
    pub const START_LENGTH: usize = 3;

    /// Where a snake that no level draws starts, from its tail to its head.
    pub(super) fn usual_start(grid: Grid) -> [Cell; Self::START_LENGTH] {
        [2, 1, 0].map(|behind| grid.cell(grid.width() / 2 - behind, grid.height() / 2))
    }

    pub(super) fn new(grid: Grid, tail_to_head: &[Cell]) -> Self {
        let cells = grid.cell_count();
        let mut snake = Self {
            trail: vec![Segment::default(); cells.next_power_of_two()],
            entered: vec![0; cells],
            now: 0,
            length: 0,
            first_length: tail_to_head.len() as u32,
            heading: Direction::Right,
        };
        snake.enter(tail_to_head[0], snake.heading, true);
        for pair in tail_to_head.windows(2) {
            let link = grid.direction(pair[0], pair[1]).expect("segments touch");
            snake.enter(pair[1], link, true);
        }
        snake
    }

    pub fn length(&self) -> usize {
        self.length as usize
    }

    pub(super) fn meals(&self) -> usize {
        (self.length - self.first_length) as usize
    }

    pub(super) fn moves(&self) -> u32 {
        self.now - self.first_length
    }

    pub fn heading(&self) -> Direction {
        self.heading
    }

    pub fn head(&self) -> Cell {
        self.segment(0)
    }

    pub fn tail(&self) -> Cell {
        self.segment(self.length() - 1)
    }

    /// The cell `behind` segments behind the head.
    #[inline(always)]
    pub(crate) fn segment(&self, behind: usize) -> Cell {
        self.trail[self.slot(behind)].cell()
    }

    /// The direction of the link that leads into that segment, across an edge or a portal too.
    pub(crate) fn link(&self, behind: usize) -> Direction {
        self.trail[self.slot(behind)].link()
    }

    #[inline(always)]
    fn slot(&self, behind: usize) -> usize {
        (self.now as usize - behind) & (self.trail.len() - 1)
    }

    /// Every segment, from head to tail.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Cell> + ExactSizeIterator {
        (0..self.length()).map(|behind| self.segment(behind))
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.frees_in(cell) > 0
    }

    /// The first move, counted from now and with no meal between, on which the head may enter
    /// `cell`: 0 for an empty cell, 1 for the tail, the length for the head.
    #[inline(always)]
    pub fn frees_in(&self, cell: Cell) -> u32 {
        let age = self.now - self.entered[cell.index()];
        self.length.saturating_sub(age)
    }

    pub(super) fn enter(&mut self, cell: Cell, heading: Direction, grows: bool) {
        self.now += 1;
        self.lay(0, Segment::new(cell, heading));
        self.length += u32::from(grows);
        self.heading = heading;
    }

    #[inline(always)]
    pub(super) fn lay(&mut self, behind: usize, segment: Segment) {
        let slot = self.slot(behind);
        self.trail[slot] = segment;
        self.entered[segment.cell().index()] = self.now - behind as u32;
    }

    pub(super) fn swap(&mut self, one: usize, other: usize) {
        let segments = [one, other].map(|behind| self.trail[self.slot(behind)]);
        self.lay(one, segments[1]);
        self.lay(other, segments[0]);
        self.heading = self.link(0);
    }

    pub(super) fn copy_from(&mut self, other: &Self) {
        self.trail.clone_from(&other.trail);
        self.entered.clone_from(&other.entered);
        (self.now, self.length, self.heading) = (other.now, other.length, other.heading);
        self.first_length = other.first_length;
    }
}
