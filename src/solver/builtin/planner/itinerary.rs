//! The route that the planner follows, the rivals that lost to it, and the reason that it gives.

use crate::game::Cell;
use crate::phrases::planner::{
    ALONE, APPROACH, CLOSE_RIVAL, EQUAL_RIVAL, LONGER_RIVAL, SHORTER_RIVAL, TIDIER_RIVAL,
};
use crate::text::Phrase;

#[derive(Clone, Default)]
pub(super) struct Route {
    /// From where the head was when it was planned.
    pub cells: Vec<Cell>,
    /// Its moves, plus the value of the position that it leaves.
    pub price: f32,
}

#[derive(Clone, Default)]
pub(super) struct Itinerary {
    pub route: Route,
    pub ends_in_meal: bool,
    /// Each with the index of the first cell in which it differs. Of two, one is cheaper and the
    /// other branches off later, so each is the best for some part of the way.
    rivals: Vec<(usize, Route)>,
    played: usize,
}

impl Itinerary {
    pub fn choose(route: Route, others: impl Iterator<Item = Route>) -> Self {
        let mut rivals: Vec<(usize, Route)> = Vec::new();
        let outdoes = |a: &(usize, Route), b: &(usize, Route)| a.0 >= b.0 && a.1.price <= b.1.price;
        for other in others {
            let fork = route
                .cells
                .iter()
                .zip(&other.cells)
                .position(|(a, b)| a != b);
            let Some(rival) = fork.map(|fork| (fork, other)) else {
                continue;
            };
            if !rivals.iter().any(|kept| outdoes(kept, &rival)) {
                rivals.retain(|kept| !outdoes(&rival, kept));
                rivals.push(rival);
            }
        }
        Self {
            route,
            ends_in_meal: true,
            rivals,
            played: 0,
        }
    }

    /// Follows the first part of a route that reaches no food.
    pub fn approach(mut route: Route) -> Self {
        route.cells.truncate(route.cells.len() / 4 + 2);
        Self {
            route,
            ..Self::default()
        }
    }

    /// What is left of the route, from the head.
    pub fn ahead(&self) -> &[Cell] {
        &self.route.cells[self.played..]
    }

    pub fn advance(&mut self) {
        self.played += 1;
    }

    /// The cheapest other route that is still open, from the head, and how much more its price is.
    pub fn rival(&self) -> Option<(&[Cell], f32)> {
        let open = self.rivals.iter().filter(|(fork, _)| *fork > self.played);
        let (_, rival) = open.min_by_key(|(fork, _)| fork)?;
        Some((&rival.cells[self.played..], rival.price - self.route.price))
    }

    /// Why it follows this route, and the numbers for that sentence.
    pub fn reason(&self) -> (&'static Phrase, [u32; 3]) {
        let steps = self.ahead().len() as i32 - 1;
        let Some((rival, excess)) = self.rival() else {
            let phrase = if self.ends_in_meal { &ALONE } else { &APPROACH };
            return (phrase, [steps as u32, 0, 0]);
        };
        let rival_steps = rival.len() as i32 - 1;
        let later = (excess + 0.5) as i32 + steps - rival_steps;
        let phrase = match (rival_steps - steps, later) {
            (..0, _) => &SHORTER_RIVAL,
            (0, 0) => &CLOSE_RIVAL,
            (0, _) => &EQUAL_RIVAL,
            (_, ..0) => &TIDIER_RIVAL,
            _ => &LONGER_RIVAL,
        };
        (
            phrase,
            [steps, rival_steps, rival_steps - steps].map(i32::unsigned_abs),
        )
    }
}
