//! A proof that no play can reach a goal.
//!
//! Colour the open cells so that neighbours differ. A snake lies on the two colours by turns, so it
//! is at most one cell longer than twice the rarer colour.

use crate::game::{Board, Direction, Mode, Twist};
use crate::phrases::checkerboard::OUT_OF_REACH;
use crate::text::Language;

/// A goal that a checkerboard count shows to be out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfReach {
    rarer: usize,
    commoner: usize,
    goal: usize,
}

impl OutOfReach {
    /// The verdict on `board`. `None` does not mean that the goal can be reached, only that this
    /// count has nothing against it.
    ///
    /// ```
    /// use coil_snake::game::{Game, Settings, Setup};
    /// use coil_snake::solver::OutOfReach;
    ///
    /// let level = "#...\n....\n....\n...#".parse()?;
    /// let setup = Setup::new(Settings::new("4x4".parse()?, 1.into()), Some(level), None)?;
    /// let verdict = OutOfReach::of(Game::new(setup).board());
    /// assert_eq!(verdict.map(OutOfReach::longest), Some(13));
    /// # Ok::<(), coil_snake::Error>(())
    /// ```
    pub fn of(board: &Board) -> Option<Self> {
        // The colours of a bare rectangle differ by one at most.
        if !board.has_walls() || board.mode() == Mode::Invincible {
            return None;
        }
        // A portal may join two cells of one colour, and a new wall changes the count.
        if board.twists().has(Twist::Portal) || board.twists().has(Twist::Walls) {
            return None;
        }
        let [one, other] = count_colours(board)?;
        let verdict = Self {
            rarer: one.min(other),
            commoner: one.max(other),
            goal: board.goal(),
        };
        (verdict.longest() < verdict.goal).then_some(verdict)
    }

    /// No snake on this board can be longer.
    pub fn longest(self) -> usize {
        2 * self.rarer + 1
    }

    /// The count and what follows from it, for a person.
    pub fn message(self, language: Language) -> String {
        let numbers = [self.commoner, self.rarer, self.longest(), self.goal];
        OUT_OF_REACH.fill(language, &numbers.map(|number| number.to_string()))
    }
}

/// The open cells of each colour. `None` if a way round an odd side makes a colouring impossible.
fn count_colours(board: &Board) -> Option<[usize; 2]> {
    let mut colours = vec![None; board.grid().cell_count()];
    let mut counts = [0, 0];
    let mut stack = vec![(board.snake().head(), 0)];
    while let Some((cell, colour)) = stack.pop() {
        match colours[cell.index()].replace(colour) {
            Some(earlier) if earlier != colour => return None,
            Some(_) => continue,
            None => counts[colour] += 1,
        }
        let neighbours = Direction::ALL
            .into_iter()
            .filter_map(|way| board.neighbour(cell, way));
        stack.extend(neighbours.map(|next| (next, 1 - colour)));
    }
    Some(counts)
}
