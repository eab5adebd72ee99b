//! The tiles' lanes, renumbered for speed. Port `p` leads to the vertices `2p` and `2p + 1`, so a
//! search reads both ways on with one look-up. A vertex is a cell, a door of the chain, or a wall
//! where a port has one way on.

use super::table::Table;
use crate::game::{Board, Cell, Direction, Grid};
use crate::solver::tour::Tiles;

pub(super) type Vertex = u16;

/// A vertex that is always empty and that no lane reaches, as beyond an edge or in a level's wall.
const NOWHERE: Vertex = 0;
/// A vertex that is never free.
pub(super) const WALL: Vertex = 1;

/// The cells that a cell is paired with, as a kind of pair and steps along and out of its ring.
pub(super) const NEAR: [(usize, [i8; 2]); 16] = [
    (0, [1, 0]),
    (0, [0, 1]),
    (0, [-1, 0]),
    (0, [0, -1]),
    (1, [1, 1]),
    (1, [-1, -1]),
    (2, [1, -1]),
    (2, [-1, 1]),
    (3, [2, 0]),
    (3, [0, 2]),
    (3, [-2, 0]),
    (3, [0, -2]),
    (4, [3, 0]),
    (4, [0, 3]),
    (4, [-3, 0]),
    (4, [0, -3]),
];

pub(super) const PAIR_KINDS: usize = 5;

/// What a step across a joined edge adds to [`Place::swept`], beyond the area of any board.
pub(super) const SEAM: i32 = 1 << 20;

/// What the planner knows about a vertex. Way 0 stays on a tile's ring, and way 1 leaves it.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub cell: Cell,
    pub near: [Vertex; NEAR.len()],
    /// The vertex that each way comes from.
    pub from: [Vertex; 2],
    /// The term that each way in adds to the shoelace formula. Round a tile, they sum to 2.
    pub swept: [i32; 2],
    /// Whether it lies in each of the three outermost bands, and how far it is from the middle.
    pub site: [f32; 4],
    /// Its number, if it is a door of the chain.
    pub door: Option<u8>,
}

pub(super) struct Lanes {
    pub grid: Grid,
    pub open_cells: usize,
    /// The side of a square board of this area.
    pub side: usize,
    /// About how many moves a meal takes.
    pub pace: usize,
    /// How many foods it was laid out for.
    pub foods: usize,
    /// The vertex that way 0 leads to. Way 1 leads to the other of its pair.
    pub onward: Table<Vertex>,
    pub places: Table<Place>,
    /// The links of the chain, and the vertex of each door between them.
    pub links: Vec<Cell>,
    pub doors: Vec<Vertex>,
    vertices: Table<Vertex>,
}

impl Lanes {
    pub fn new(tiles: &Tiles, board: &Board) -> Self {
        let grid = board.grid();
        // The doors join the same cells wherever the twins are. Here each has its first link.
        let tiles = &tiles.with_twins_last();
        let links = tiles.chain().links().to_vec();
        let cells = || {
            ((0..grid.cell_count()).map(Cell::at))
                .filter(|cell| Some(cell) != links.last() && !board.is_wall(*cell))
        };
        let mut vertices = vec![NOWHERE; grid.cell_count()];
        let mut count = 2;
        for [stay, leave] in cells().map(|cell| tiles.ways(cell)) {
            if vertices[stay.index()] == NOWHERE {
                vertices[leave.index()] = count + 1;
                vertices[stay.index()] = count;
                count += 2;
            }
        }
        if let Some([first, second]) = tiles.twins() {
            vertices[second.index()] = vertices[first.index()];
        }
        let doors = links.windows(2).map(|pair| vertices[pair[0].index()]);
        let wall = Place {
            from: [WALL; 2],
            ..Place::default()
        };
        let mean_side = (grid.width() + grid.height()) / 2;
        let foods = board.foods().len().max(1);
        let mut lanes = Self {
            grid,
            open_cells: board.open_cells(),
            side: board.open_cells().isqrt(),
            onward: Table(vec![WALL; count.into()]),
            places: Table(vec![wall; count.into()]),
            // The way to the nearest of several foods shrinks with the root of their number.
            pace: ((mean_side as f32 / (foods as f32).sqrt()) as usize).max(3),
            foods,
            doors: doors.collect(),
            links: links.clone(),
            vertices: Table(vertices),
        };
        for cell in cells() {
            lanes.survey(tiles, cell);
        }
        for (&vertex, door) in lanes.doors.iter().zip(0..) {
            lanes.places[vertex].door = Some(door);
        }
        lanes
    }

    pub fn vertex(&self, cell: Cell) -> Vertex {
        self.vertices[cell.index()]
    }

    pub fn place(&self, vertex: Vertex) -> &Place {
        &self.places[vertex]
    }

    /// The scale of the detours that a search tries. More foods make meals quicker, but on a large
    /// board the detours that pay stay as long.
    pub fn reach(&self) -> usize {
        self.side.max(self.pace)
    }

    /// How many vertices are cells.
    pub fn room(&self) -> usize {
        self.open_cells - usize::from(!self.links.is_empty())
    }

    fn survey(&mut self, tiles: &Tiles, cell: Cell) {
        let (grid, vertex, ways) = (self.grid, self.vertex(cell), tiles.ways(cell));
        let stay = self.vertex(ways[0]);
        self.onward[vertex] = stay;
        let handedness = if tiles.outward(Direction::Right) == Direction::Up {
            1
        } else {
            -1
        };
        for (way, to) in ways.into_iter().enumerate() {
            if way == 0 || self.vertex(to) != stay {
                let next = &mut self.places[usize::from(stay) ^ way];
                next.from[way] = vertex;
                next.swept[way] = handedness * swept(grid, cell, to);
            }
        }
        let (x, y) = grid.xy(cell);
        let (width, height) = (grid.width() as i32, grid.height() as i32);
        let (along_x, along_y) = grid.offset(cell, ways[0]);
        let (out_x, out_y) = (handedness * along_y, -handedness * along_x);
        let mut near = [NOWHERE; NEAR.len()];
        for (near, &(_, [along, out])) in near.iter_mut().zip(&NEAR) {
            let (along, out) = (i32::from(along), i32::from(out));
            let x = x as i32 + along * along_x + out * out_x;
            let y = y as i32 + along * along_y + out * out_y;
            if grid.wraps() || (x >= 0 && x < width && y >= 0 && y < height) {
                *near =
                    self.vertices[((y + height) % height * width + (x + width) % width) as usize];
            }
        }
        let place = &mut self.places[vertex];
        (place.cell, place.near) = (cell, near);
        if !grid.wraps() {
            let (right, bottom) = (grid.width() - 1 - x, grid.height() - 1 - y);
            let depth = x.min(y).min(right).min(bottom);
            let outward = x.abs_diff(right).pow(2) + y.abs_diff(bottom).pow(2);
            let bands = [depth == 0, depth == 1, depth / 2 == 1].map(f32::from);
            place.site = [
                bands[0],
                bands[1],
                bands[2],
                (2 * outward) as f32 / (width * width + height * height) as f32,
            ];
        }
    }
}

/// A step's term in twice the area of a clockwise polygon. Where the edges join, the sum is right
/// up to whole boards, and a polygon that goes round the board is off by a [`SEAM`] or more.
fn swept(grid: Grid, from: Cell, to: Cell) -> i32 {
    let ((x, y), (to_x, to_y)) = (grid.xy(from), grid.xy(to));
    let (right, down) = grid.offset(from, to);
    let across = if x.abs_diff(to_x) > 1 { right } else { 0 };
    let over = if y.abs_diff(to_y) > 1 { down } else { 0 };
    2 * x as i32 * down + across * (SEAM - 2 * (grid.width() * y) as i32) + over * 32 * SEAM
}
