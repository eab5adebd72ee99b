//! Looks for the last position before a crash that had a way out.

use super::Solo;
use crate::game::{Direction, Game, Outcome};
use crate::session::lesson::Lesson;
use crate::solver::EscapeFinder;

/// Bounds the cost of rebuilding positions, which the search budget does not count.
const FARTHEST_BACK: usize = 2_000;
/// A checkpoint can be many thousands of moves away, so it replays from one only this often.
const STRIDE: u32 = 128;

impl Solo {
    /// `None` if the game has not crashed, or if the search found no escape.
    pub fn find_escape(&self) -> Option<Lesson> {
        let end = self.history.game();
        (end.outcome() == Outcome::Crashed).then(|| self.escape_before(end))?
    }

    /// The same for any position of the history that is lost.
    pub(super) fn escape_before(&self, lost: &Game) -> Option<Lesson> {
        let history = &self.history;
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
                let lesson = tried(&mut game, escape)?;
                // With twists, the food and walls that came meanwhile may have shut the way on.
                let is_plain = game.setup().twists().is_empty();
                (is_plain || finder.find(game.board()).is_some()).then_some(lesson)
            })
    }
}

/// The search cannot see food that falls on the way, so its escape is played out first.
fn tried(game: &mut Game, moves: &[Direction]) -> Option<Lesson> {
    let mut lesson = Lesson {
        start: game.moves(),
        escape: Vec::new(),
        route: vec![game.board().snake().head()],
        entered: Vec::new(),
        proofs: None,
    };
    for &direction in moves {
        if game.outcome() == Outcome::Playing {
            let entered = game.board().target(direction)?;
            if !game.setup().twists().is_empty() {
                lesson.entered.push(entered);
            }
            game.step(direction).ok()?;
            lesson.escape.push([direction; _]);
            lesson.route.push(game.board().snake().head());
        }
    }
    Some(lesson)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Foods, Mode, Settings, splitmix64};
    use crate::replay::{History, Label};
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
            let lesson = Solo::new(history.clone()).find_escape();
            assert_eq!(
                lesson.is_some(),
                history.game().outcome() == Outcome::Crashed
            );
            let Some(lesson) = lesson else { continue };
            crashes += 1;
            let mut game = history.game_at(lesson.start);
            for turn in &lesson.escape {
                game.step(turn[0]).unwrap();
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
            assert!(Solo::new(history.clone()).find_escape().is_none());
            history.push(Direction::Right, Label::human()).unwrap();
        }
        assert_eq!(Solo::new(history.clone()).find_escape().unwrap().start, 3);
    }
}
