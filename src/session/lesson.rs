//! "Where did I go wrong?": the last position before a crash that had a way out.

use crate::game::{Cell, Direction, Game, Outcome};
use crate::replay::History;
use crate::solver::{EscapeFinder, Layer, Sketch};

/// Bounds the cost of rebuilding positions, which the search budget does not count.
const FARTHEST_BACK: usize = 2_000;
/// A checkpoint can be many thousands of moves away, so it replays from one only this often.
const STRIDE: u32 = 128;

pub struct Lesson {
    /// The number of moves made before the escape.
    pub start: u32,
    escape: Vec<Direction>,
    /// The head's cell at the start and after each move of the escape.
    route: Vec<Cell>,
}

impl Lesson {
    /// `None` if the game has not crashed, or if the search found no escape.
    pub fn find(history: &History) -> Option<Self> {
        let end = history.game();
        (end.outcome() == Outcome::Crashed).then(|| Self::before(history, end))?
    }

    /// The same for any position of `history` that is lost.
    pub(super) fn before(history: &History, lost: &Game) -> Option<Self> {
        let mut finder = EscapeFinder::new(lost.board());
        let mut base = lost.clone();
        (0..lost.moves())
            .rev()
            .take(FARTHEST_BACK)
            .find_map(|start| {
                if base.moves() > start {
                    base = history.game_at(start.saturating_sub(STRIDE));
                }
                let mut game = base.clone();
                for index in base.moves()..start {
                    game.step(history.direction(index)).ok()?;
                }
                let escape = finder.find(game.board())?;
                Self::tried(game, escape)
            })
    }

    /// The search cannot see food that falls on the way, so its escape is played out first.
    fn tried(mut game: Game, moves: &[Direction]) -> Option<Self> {
        let mut lesson = Self {
            start: game.moves(),
            escape: Vec::new(),
            route: vec![game.board().snake().head()],
        };
        for &direction in moves {
            if game.outcome() == Outcome::Playing {
                game.step(direction).ok()?;
                lesson.escape.push(direction);
                lesson.route.push(game.board().snake().head());
            }
        }
        (game.outcome() != Outcome::Crashed).then_some(lesson)
    }

    /// The move of the escape that follows `moves` moves of the game.
    pub(super) fn move_after(&self, moves: u32) -> Option<Direction> {
        self.escape.get((moves - self.start) as usize).copied()
    }

    /// What is left of the escape after `moves` moves of the game.
    pub(super) fn sketch(&self, moves: u32) -> Sketch {
        let mut sketch = Sketch::default();
        let ahead = &self.route[(moves - self.start) as usize..];
        sketch.add(Layer::Route, ahead.iter().copied());
        sketch
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Foods, Mode, Settings, splitmix64};
    use crate::replay::Label;
    use crate::solver::Pilot;

    /// `lookahead` until the snake is `length` long, and then `greedy` until it crashes or wins.
    fn careless_from(length: usize, settings: Settings) -> History {
        let mut history = History::new(settings);
        for (solver, until) in [("lookahead", length), ("greedy", usize::MAX)] {
            let mut pilot = Pilot::new(solver.parse().unwrap(), history.game().board());
            while history.game().outcome() == Outcome::Playing
                && history.game().board().snake().length() < until
                && let Some(decision) = pilot.decide(history.game().board())
            {
                history.push(decision.direction, Label::human()).unwrap();
            }
        }
        history
    }

    #[test]
    fn after_every_escape_the_snake_lives_on_in_the_real_game() {
        let mut crashes = 0;
        for seed in 0..400 {
            let settings = Settings {
                mode: [Mode::Classic, Mode::Wrap][seed % 2],
                foods: Foods::new([1, 3, 16, 1, 8][seed % 5]).unwrap(),
                ..Settings::new(
                    ["5x5", "8x6", "10x10"][seed % 3].parse().unwrap(),
                    (seed as u64).into(),
                )
            };
            let length = splitmix64(seed as u64, 0) as usize % settings.size.cells();
            let history = careless_from(length, settings);
            let lesson = Lesson::find(&history);
            assert_eq!(
                lesson.is_some(),
                history.game().outcome() == Outcome::Crashed
            );
            let Some(lesson) = lesson else { continue };
            crashes += 1;
            let mut game = history.game_at(lesson.start);
            for &direction in &lesson.escape {
                game.step(direction).unwrap();
            }
            // `lookahead` never crashes while its tail is in reach, and searches for no other way.
            let mut pilot = Pilot::new("lookahead".parse().unwrap(), game.board());
            for _ in 0..game.board().open_cells() {
                if let Some(decision) = pilot.decide(game.board()) {
                    game.step(decision.direction).unwrap();
                }
                assert_ne!(game.outcome(), Outcome::Crashed, "seed {seed}");
            }
        }
        assert!(crashes > 300, "{crashes}");
    }

    #[test]
    fn a_slip_into_the_wall_goes_back_one_move() {
        let mut history = History::new(Settings::new("8x8".parse().unwrap(), 1.into()));
        for _ in 0..4 {
            assert!(Lesson::find(&history).is_none());
            history.push(Direction::Right, Label::human()).unwrap();
        }
        assert_eq!(Lesson::find(&history).unwrap().start, 3);
    }
}
