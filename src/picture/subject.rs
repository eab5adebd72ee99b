//! What a picture shows: a copy of a game, which it moves through while any on screen stays as it is.
//! A solver plays on to reach a position.

use super::draw::{Moment, Snake};
use crate::figure::{Annotation, Figure};
use crate::game::{Board, Cell, Grid, Twist};
use crate::phrases::element::{PICTURE, ROUND_PICTURE};
use crate::session::{Budget, Command, Pose, Session};
use crate::{Error, Language};

pub struct Subject {
    session: Session,
    annotations: Vec<Annotation>,
    /// How far the last move has come, from 0 to 1.
    slide: f64,
    /// Whether a search shows its shading, frontier and costs, as it does in a paused game whose
    /// stepper is in view.
    pub shows_search: bool,
}

impl Subject {
    pub fn new(mut session: Session) -> Self {
        session.dispatch(Command::Pause);
        Self {
            session,
            annotations: Vec::new(),
            slide: 1.0,
            shows_search: false,
        }
    }

    /// Takes the values of `marks` and, if the thinking view is to show, of `overlay`.
    pub fn dress(&mut self, marks: &str, overlay: Option<&str>) -> Result<(), Error> {
        let figure = Figure::read(marks, overlay.unwrap_or_default(), self.grid())?;
        self.annotations = figure.annotations;
        self.session.dispatch(Command::ShowLayers(figure.layers));
        self.session.dispatch(Command::Explain(overlay.is_some()));
        Ok(())
    }

    /// Goes to the position after this many moves. In between two, the snakes are sliding.
    pub fn go_to(&mut self, position: f64) {
        let moves = position.ceil() as u32;
        self.slide = 1.0 - (position.ceil() - position);
        self.session.dispatch(match self.slide < 1.0 {
            // Only a step knows the cell that the tail has left.
            true => Command::Step(moves as i32 - self.moves() as i32),
            false => Command::Seek(moves),
        });
    }

    /// Lets the thinking view and a ghost catch up for as long as `budget` allows. Returns whether
    /// they have, so that it can be drawn.
    pub fn settle(&mut self, budget: Budget) -> bool {
        while self.session.is_working() {
            if !budget() {
                return false;
            }
            self.session.tick(0.0, budget);
        }
        true
    }

    pub fn grid(&self) -> Grid {
        self.session.grid()
    }

    /// Those that led to the position.
    pub fn moves(&self) -> u32 {
        self.session.status().moves
    }

    /// It changes only where walls grow.
    pub fn open_cells(&self) -> usize {
        (self.board()).map_or(self.grid().cell_count(), Board::open_cells)
    }

    /// The position, and the reason for the next move.
    pub fn describe(&self, language: Language) -> String {
        let scene = self.session.scene(language);
        let (phrase, count) = match scene.versus {
            Some(_) => (ROUND_PICTURE, scene.cells.snakes.len()),
            None => (PICTURE, scene.status.length),
        };
        let values = [
            scene.status.width,
            scene.status.height,
            count,
            scene.status.moves as usize,
        ];
        let sentence = self.session.explanation(language).sentence;
        let words = format!(
            "{} {sentence}",
            phrase.fill(language, &values.map(|it| it.to_string()))
        );
        words.trim_end().into()
    }

    /// Moves a second, as the page would play them.
    pub(super) fn rate(&self) -> f64 {
        self.session.status().rate
    }

    /// In versus, who began in each seat.
    pub(super) fn characters(&self) -> Option<Vec<String>> {
        let seats = self.session.scene(Language::default()).versus?.seats;
        Some(seats.into_iter().map(|seat| seat.character).collect())
    }

    /// Only that of a solo game, which may have walls.
    pub(super) fn board(&self) -> Option<&Board> {
        self.session.board()
    }

    pub(super) fn annotations(&self) -> &[Annotation] {
        &self.annotations
    }

    pub(super) fn moment(&self) -> Moment {
        let counts = self.session.counts();
        let explanation = self.session.explanation(Language::default());
        let mut buffer = Vec::new();
        self.session.write_cells(&mut buffer);
        let mut take = |count| -> Vec<Cell> { buffer.drain(..count).collect() };
        let foods = take(counts.foods.len()).into_iter().zip(counts.foods);
        let mut snake = |pose: Pose| Snake {
            cells: take(pose.cells),
            pose,
        };
        Moment {
            foods: foods.collect(),
            snakes: counts.snakes.into_iter().map(&mut snake).collect(),
            ghost: counts.ghost.map(snake),
            flips: self.board().is_some_and(|it| it.twists().has(Twist::Flip)),
            slide: self.slide,
            marks: explanation.marks,
            search: explanation.search.filter(|_| self.shows_search),
        }
    }
}
