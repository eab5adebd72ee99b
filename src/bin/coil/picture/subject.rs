//! The game that a picture shows, in the session that the page would show it in.

use std::rc::Rc;

use coil_snake::Language;
use coil_snake::game::{Board, Seed};
use coil_snake::internal::figure::Figure;
use coil_snake::internal::session::{Command, Host, Opening, Request, Session};
use coil_snake::replay::RecordOutcome;
use coil_snake::solver::Solver;

use super::draw::{Mark, Moment};
use super::look::LOOK;
use crate::Failure;

/// The layer that the look gives to a sketch's visits.
const SEARCHED: &str = "searched";

/// A picture's link names its seed, and only a built-in solver can play it afresh.
struct NoGuests;

impl Host for NoGuests {
    fn fresh_seed(&self) -> Seed {
        0.into()
    }

    fn guests(&self) -> Vec<String> {
        Vec::new()
    }

    fn start_guest(&self, name: &str) -> Box<dyn Solver> {
        unreachable!("{name} is no guest here")
    }
}

pub struct Subject {
    session: Session,
    figure: Figure,
}

impl Subject {
    pub fn open(request: &Request, figure: Figure, overlay: bool) -> Result<Self, Failure> {
        let mut opening = Opening::new(request, Rc::new(NoGuests))?;
        let mut session = opening.advance(&|| true)?.expect("it had all the time");
        session.dispatch(Command::Explain(overlay));
        Ok(Self { session, figure })
    }

    pub fn board(&self) -> &Board {
        self.session.board()
    }

    /// The first and the last position. A solver plays on to get there.
    pub fn clip(&mut self) -> (u32, u32) {
        let [to, from] = [u32::MAX, 0].map(|moves| {
            self.session.dispatch(Command::Seek(moves));
            self.board().moves()
        });
        (from, to)
    }

    /// Moves a second, as the page would play them.
    pub fn rate(&self) -> f64 {
        let rate = self.session.status(Language::English).rate;
        if rate.is_finite() {
            rate
        } else {
            LOOK.film.rate
        }
    }

    /// The position after this many moves. In between two, the snake is sliding.
    pub fn moment(&mut self, position: f64) -> Moment<'_> {
        let moves = position.ceil() as u32;
        self.session.dispatch(match position.fract() > 0.0 {
            // Only a step knows the cell that the tail has left.
            true => Command::Step((moves - self.board().moves()) as i32),
            false => Command::Seek(moves),
        });
        while self.session.wants_time() {
            self.session.tick(0.0, &|| true);
        }
        let (board, scene) = (self.board(), self.session.scene(Language::English));
        let crashed = scene.status.outcome == RecordOutcome::Crashed;
        let (grid, mut cells) = (board.grid(), Vec::new());
        self.session.write_cells(&mut cells);
        let numbers = cells[scene.cells.foods..]
            .iter()
            .map(|&cell| usize::from(cell));
        let snake = numbers.filter_map(|at| grid.cell_at(at % grid.width(), at / grid.width()));
        let ahead = if crashed {
            0.0
        } else {
            position.ceil() - position
        };
        Moment {
            snake: snake.collect(),
            slide: 1.0 - ahead,
            facing: scene.facing,
            crashed,
            foods: board.foods(),
            marks: self.marks(),
            annotations: &self.figure.annotations,
        }
    }

    /// The position shown, in words.
    pub fn describe(&self) -> String {
        let status = self.session.status(Language::English);
        let (width, height, moves) = (status.width, status.height, status.moves);
        let sentence = self.session.explanation(Language::English).sentence;
        let words = format!("Snake on a {width}x{height} board, at move {moves}. {sentence}");
        words.trim_end().into()
    }

    fn marks(&self) -> Vec<Mark> {
        let (sketch, figure) = (
            self.session.explanation(Language::English).sketch,
            &self.figure,
        );
        let shows = |layer| figure.layers.as_ref().is_none_or(|it| it.contains(&layer));
        let name = |layer| Some(serde_json::to_value(layer).ok()?.as_str()?.to_owned());
        let chosen = sketch.marks.into_iter().filter(|mark| shows(mark.layer));
        let mut marks: Vec<_> =
            (chosen.filter_map(|it| Some((name(it.layer)?, it.cells)))).collect();
        if figure.search && !sketch.visits.is_empty() {
            let cells = sketch.visits.iter().map(|visit| visit.cell);
            marks.push((SEARCHED.into(), cells.collect()));
        }
        marks
    }
}
