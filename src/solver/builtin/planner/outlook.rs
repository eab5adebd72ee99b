//! How soon the head can reach food after a meal: the foods that are left, and the one that is about
//! to fall. This part of the value needs a flood, so only the finalists of a search get it.

use super::Context;
use super::flood::Flood;
use super::lanes::Vertex;
use super::spare::Spare;
use super::trail::{Pocket, Trail};
use super::value::{self, Amounts, add_product};
use crate::game::Cell;

pub(super) const MEASURES: usize = 7;

/// Only buffers, which every measurement fills anew.
#[derive(Default)]
pub(super) struct Outlook {
    flood: Flood,
    /// The entries to each food that is left.
    foods: Vec<[Vertex; 2]>,
}

impl Outlook {
    /// What the outlook's weights are multiplied by, once the trail's route has been played. It
    /// ends in a meal, if there is one.
    pub fn measure(&mut self, context: &Context, trail: &Trail) -> [Amounts; MEASURES] {
        let lanes = &context.lanes;
        let (mut spare, mut eaten) = (trail.spare, None::<Cell>);
        for stamp in trail.length + 1..trail.line.len() {
            eaten = Some(spare.step(lanes, trail, stamp));
        }
        let left = trail.foods.iter().filter(|&&food| Some(food) != eaten);
        self.foods.clear();
        (self.foods).extend(left.map(|&food| spare.entries(lanes, food)));

        let gone = trail.gone();
        self.flood.spread(lanes, trail, trail.end(), gone, &[]);
        let first = self.nearest_food(trail);
        let [next_meal, new_food] = self.new_food(context, trail, spare, first);
        let [nearest, all] = self.old_foods(context, trail);
        if let Some((at, time)) = first {
            let [from, _] = self.foods.remove(at);
            self.flood.spread(lanes, trail, from, gone + time - 1, &[]);
        }
        let [second, rest] = self.old_foods(context, trail);
        let spare = spare_risks(context, trail, spare);
        [next_meal, new_food, nearest, all, second, rest, spare]
    }

    /// The number of the food that the flood reached first, and on which move.
    fn nearest_food(&self, trail: &Trail) -> Option<(usize, usize)> {
        let times = (self.foods.iter()).map(|&food| self.flood.arrival(trail, food));
        times.enumerate().min_by_key(|&(_, time)| time)
    }

    /// The lags to the nearest food that is left, and to all of them.
    fn old_foods(&self, context: &Context, trail: &Trail) -> [Amounts; 2] {
        let (lags, mut all) = (&context.scales.lags, [0.0; 4]);
        let share = [1.0 / context.lanes.foods as f32; 4];
        for &food in &self.foods {
            add_product(&mut all, &lags[self.flood.arrival(trail, food)], &share);
        }
        let nearest = self.nearest_food(trail).map_or(0, |(_, time)| time);
        [lags[nearest], all]
    }

    /// The lags to the next meal and to the new food, as means over the cells where that may fall.
    fn new_food(
        &self,
        context: &Context,
        trail: &Trail,
        spare: Spare,
        first: Option<(usize, usize)>,
    ) -> [Amounts; 2] {
        let Context { lanes, scales, .. } = context;
        let soonest = first.map_or(usize::MAX, |(_, time)| time);
        let (mut next_meal, mut new_food) = ([0.0; 4], [0.0; 4]);
        let mut add = |time: usize, cells: u8| {
            let cells = [cells.into(); 4];
            add_product(&mut next_meal, &scales.lags[time.min(soonest)], &cells);
            add_product(&mut new_food, &scales.lags[time], &cells);
        };
        let gone = trail.gone();
        let is_empty = |vertex| u8::from(trail.stamp(vertex) <= gone);
        for (vertex, time) in self.flood.ports() {
            add(time, is_empty(vertex) + is_empty(vertex ^ 1));
        }
        if let Some(cell) = spare.cell(lanes) {
            add(self.flood.arrival(trail, spare.entries(lanes, cell)), 1);
        }
        let share = share_of_empty_cells(context, trail);
        [next_meal, new_food].map(|sums| sums.map(|sum| sum * share))
    }
}

fn share_of_empty_cells(context: &Context, trail: &Trail) -> f32 {
    1.0 / (context.lanes.open_cells - trail.grown_length()).max(1) as f32
}

/// The spare cell is a pocket of one, until the tail leaves a door beside it.
fn spare_risks(context: &Context, trail: &Trail, spare: Spare) -> Amounts {
    let lanes = &context.lanes;
    let Some(cell) = spare.cell(lanes) else {
        return [0.0; 4];
    };
    let [one, other] = spare.entries(lanes, cell).map(|door| trail.stamp(door));
    let pocket = Pocket::of_one_cell(one.min(other));
    let [a, b, c, ..] = value::risks(lanes, trail.grown_length() - 1, pocket, trail.gone());
    let longer_wait = one.max(other).saturating_sub(trail.gone()) as f32;
    [a, b, c, longer_wait * share_of_empty_cells(context, trail)]
}
