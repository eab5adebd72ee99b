//! The body and a route onward from its head, as one line through time.
//!
//! Each vertex on the line bears a stamp: the first move on which the head may enter it. The tail's
//! is 1 and the head's is the length; the route's cells carry on from there. So trying a route is
//! writing its stamps, and the position after it is read by taking the moves made off every stamp.

use super::lanes::{Lanes, SEAM, Vertex, WALL};
use super::spare::Spare;
use super::table::Table;
use crate::game::{Board, Cell};

/// The stamp of a wall.
const NEVER: u16 = u16::MAX;

/// One cell of the line.
#[derive(Clone, Copy, Default)]
pub(super) struct Segment {
    /// The sum of the shoelace terms up to here.
    swept: i32,
    pub vertex: Vertex,
    /// The stamp of the last segment before this one that walled off a pocket.
    last_pocket: u16,
    pub pocket: Pocket,
}

/// Empty cells that a step walls off, until the tail lets the head back in.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Pocket {
    /// The stamp of the oldest cell in its wall, or 0 if there is no pocket.
    pub opens: u16,
    /// It is 0 if the wall runs round a board whose edges join, and so encloses nothing.
    pub cells: u16,
    /// The way that the step took, which says on which side of the line the pocket lies.
    way: u8,
}

impl Pocket {
    pub fn of_one_cell(opens: usize) -> Self {
        Self {
            opens: opens as u16,
            cells: 1,
            way: 0,
        }
    }
}

#[derive(Default)]
pub(super) struct Trail {
    /// The snake's length.
    pub length: usize,
    /// The segment that bears each stamp. Entry 0 is unused.
    pub line: Table<Segment>,
    /// Each vertex's stamp, or 0 if it is empty.
    stamps: Table<u16>,
    /// The stamps with no route.
    body_stamps: Table<u16>,
    pub spare: Spare,
    pub foods: Vec<Cell>,
    /// The vertices at which the head can eat.
    pub goals: Table<Vertex>,
    is_food: Table<bool>,
}

impl Trail {
    /// Becomes this position, with no route.
    pub fn reset(&mut self, lanes: &Lanes, board: &Board, spare: Spare) {
        self.spare = spare;
        self.length = board.snake().length();
        self.stamps.clear();
        self.stamps.push(0);
        let is_wall = lanes.onward.iter().skip(1).map(|&next| next == WALL);
        (self.stamps).extend(is_wall.map(|is_wall| u16::from(is_wall) * NEVER));
        self.line.clear();
        self.line.push(Segment::default());
        for cell in board.snake().body().rev() {
            let [vertex, _] = spare.entries(lanes, cell);
            let way = usize::from(lanes.onward[self.end()] != vertex);
            self.push(self.segment(lanes, vertex, way, 0, &mut 0));
        }
        self.body_stamps.0.clone_from(&self.stamps);
        board.foods().clone_into(&mut self.foods);
        self.goals.clear();
        self.is_food.refill(lanes.onward.len(), false);
        for &food in board.foods() {
            for vertex in spare.entries(lanes, food) {
                if !std::mem::replace(&mut self.is_food[vertex], true) {
                    self.goals.push(vertex);
                }
            }
        }
    }

    pub fn moves(&self) -> usize {
        self.line.len() - self.length - 1
    }

    /// The moves that the tail makes during the route. It rests on the last, which is a meal.
    pub fn gone(&self) -> usize {
        self.moves().saturating_sub(1)
    }

    /// The snake's length after the route.
    pub fn grown_length(&self) -> usize {
        self.line.len() - 1 - self.gone()
    }

    /// Where the route ends.
    pub fn end(&self) -> Vertex {
        self.line[self.line.len() - 1].vertex
    }

    pub fn stamp(&self, vertex: Vertex) -> usize {
        self.stamps[vertex].into()
    }

    /// The stamp that `vertex` bore when the line had not yet come to `stamp`.
    pub fn stamp_before(&self, vertex: Vertex, stamp: usize) -> usize {
        match self.stamp(vertex) {
            earlier if earlier < stamp => earlier,
            _ => self.body_stamps[vertex].into(),
        }
    }

    /// Whether entering `vertex` on move `moves` is a meal. The snake can be on one twin while food
    /// is on the other, and a meal holds the tail back, so it must have left unless the meal is the
    /// last.
    pub fn is_meal(&self, lanes: &Lanes, vertex: Vertex, moves: usize) -> bool {
        self.is_food[vertex]
            && (usize::from(self.body_stamps[vertex]) < moves || self.length == lanes.room())
    }

    /// The segment that would take the line on to `vertex` by `way`, once the tail has made `gone`
    /// moves. It adds the cells that it had to look at to `looks`.
    #[inline(always)]
    pub fn segment(
        &self,
        lanes: &Lanes,
        vertex: Vertex,
        way: usize,
        gone: usize,
        looks: &mut usize,
    ) -> Segment {
        let last = &self.line[self.line.len() - 1];
        let place = lanes.place(vertex);
        let mut segment = Segment {
            swept: last.swept.wrapping_add(place.swept[way]),
            vertex,
            last_pocket: match last.pocket.opens {
                0 => last.last_pocket,
                _ => self.line.len() as u16 - 1,
            },
            pocket: Pocket::default(),
        };
        if self.stamp(place.from[1 - way]) <= gone {
            segment.pocket = self.pocket(lanes, &segment, way, gone, looks);
        }
        segment
    }

    /// Every vertex lies on two rings, one of each way, and a step enters the one that it does not
    /// follow. The rings are small, but for the rim of the board.
    ///
    /// If the line has been on that ring before, the two close a polygon. The cells on
    /// one side of it are walled off, and Pick's theorem counts them from its area.
    #[inline(always)]
    fn pocket(
        &self,
        lanes: &Lanes,
        segment: &Segment,
        way: usize,
        gone: usize,
        looks: &mut usize,
    ) -> Pocket {
        let (mut at, mut swept, mut arc) = (segment.vertex, segment.swept, 0);
        let opens = loop {
            let place = lanes.place(at);
            let back = usize::from(way == 0 && place.from[1] != WALL);
            (at, arc) = (place.from[back], arc + 1);
            *looks += 1;
            swept = swept.wrapping_sub(place.swept[back]);
            if at == segment.vertex {
                return Pocket::default();
            } else if self.stamp(at) > gone {
                break self.stamp(at);
            }
        };
        let area = swept.wrapping_sub(self.line[opens].swept);
        let mut cells = 0;
        if area.unsigned_abs() < SEAM as u32 / 2 {
            let area = if way == 0 { -area } else { area };
            let wall = (self.line.len() - opens) as i32;
            // It is negative if the pocket is the polygon's outside, which this counts 2 too high.
            cells = ((area - wall + arc) / 2).rem_euclid(lanes.grid.cell_count() as i32);
            let mut earlier = usize::from(segment.last_pocket);
            while earlier > opens {
                let Segment {
                    pocket,
                    last_pocket,
                    ..
                } = self.line[earlier];
                if usize::from(pocket.opens) >= opens && usize::from(pocket.way) == way {
                    cells -= i32::from(pocket.cells);
                }
                earlier = last_pocket.into();
                *looks += 1;
            }
            cells = cells.max(1);
        }
        Pocket {
            opens: opens as u16,
            cells: cells as u16,
            way: way as u8,
        }
    }

    fn push(&mut self, segment: Segment) {
        self.stamps[segment.vertex] = self.line.len() as u16;
        self.line.push(segment);
    }

    /// Makes the route `moves` long. New segments are blank until they are replaced.
    pub fn resize(&mut self, moves: usize) {
        let kept = self.length + 1 + moves;
        for segment in self.line.iter().skip(kept) {
            self.stamps[segment.vertex] = self.body_stamps[segment.vertex];
        }
        self.line.resize(kept, Segment::default());
    }

    /// Changes the segment for one move of the route. The segments of a new route may come in any
    /// order.
    #[inline(always)]
    pub fn replace(&mut self, moves: usize, segment: Segment) {
        let stamp = self.length + moves;
        let old = std::mem::replace(&mut self.line[stamp], segment).vertex;
        let (now, body) = (self.stamps[old], self.body_stamps[old]);
        self.stamps[old] = if usize::from(now) == stamp { body } else { now };
        self.stamps[segment.vertex] = stamp as u16;
    }
}
