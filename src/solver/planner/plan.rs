//! The route that the planner follows, the rivals that lost to it, and the reason that it gives.

use crate::game::Cell;
use crate::text::Phrase;

const ALONE: Phrase = Phrase {
    en: "I am taking the best route that I found to the food, {0 step} away, and no rival branches off it from here.",
    zh: "我走的是找到的最佳路线，还有 {0} 步吃到食物，从这里起没有别的候选路线。",
};
const SHORTER_RIVAL: Phrase = Phrase {
    en: "I am taking {0 step} to the food: the best rival takes only {1}, but leaves a position that should cost about {2 move} more later.",
    zh: "我走 {0} 步去吃食物：最好的候选路线只要 {1} 步，但留下的局面以后大约要多花 {2} 步。",
};
const EQUAL_RIVAL: Phrase = Phrase {
    en: "I am taking {0 step} to the food: the best rival takes as many, but leaves a position that should cost about {2 move} more later.",
    zh: "我走 {0} 步去吃食物：最好的候选路线一样长，但留下的局面以后大约要多花 {2} 步。",
};
const CLOSE_RIVAL: Phrase = Phrase {
    en: "I am taking {0 step} to the food: the best rival takes as many, and leaves a position that is worse by less than a move.",
    zh: "我走 {0} 步去吃食物：最好的候选路线一样长，留下的局面只差不到一步。",
};
const TIDIER_RIVAL: Phrase = Phrase {
    en: "I am taking {0 step} to the food: the best rival takes {1}, and its better position should win back only about {2 move}.",
    zh: "我走 {0} 步去吃食物：最好的候选路线要 {1} 步，它留下的局面虽好，以后也只能省回大约 {2} 步。",
};
const LONGER_RIVAL: Phrase = Phrase {
    en: "I am taking {0 step} to the food: the best rival takes {1}, and leaves a position that is no better.",
    zh: "我走 {0} 步去吃食物：最好的候选路线要 {1} 步，留下的局面也没有更好。",
};
const APPROACH: Phrase = Phrase {
    en: "I have no whole route to the food yet, so I am taking the most promising start, and will search again in {0 step}.",
    zh: "我还没找到通向食物的完整路线，所以先走最有希望的一段，{0} 步后再搜索。",
};

#[derive(Clone, Default)]
pub(super) struct Route {
    /// From where the head was when it was planned.
    pub cells: Vec<Cell>,
    /// Its moves, plus the value of the position that it leaves.
    pub price: f32,
}

#[derive(Clone, Default)]
pub(super) struct Plan {
    pub route: Route,
    pub ends_in_meal: bool,
    /// Each with the index of the first cell in which it differs. Of two, one is cheaper and the
    /// other branches off later, so each is the best for some part of the way.
    rivals: Vec<(usize, Route)>,
    played: usize,
}

impl Plan {
    pub fn choose(route: Route, others: &mut dyn Iterator<Item = Route>) -> Self {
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
        (phrase, [steps, rival_steps, later].map(i32::unsigned_abs))
    }
}
