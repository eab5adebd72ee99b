//! A session, as a picture's subject. A solver plays on to reach a position.

use super::Subject;
use crate::figure::{Annotation, Figure};
use crate::game::Board;
use crate::phrases::element::PICTURE;
use crate::picture::draw::{Moment, Pose};
use crate::replay::RecordOutcome;
use crate::session::{Budget, Command, Session};
use crate::{Error, Language};

pub struct SoloSubject {
    session: Session,
    annotations: Vec<Annotation>,
    /// How far the last move has come, from 0 to 1.
    slide: f64,
    /// Whether a search shows its shading, frontier and costs, as it does in a paused game whose
    /// stepper is in view.
    pub shows_search: bool,
}

impl SoloSubject {
    pub fn new(mut session: Session) -> Self {
        session.dispatch(Command::Pause);
        Self {
            session,
            annotations: Vec::new(),
            slide: 1.0,
            shows_search: false,
        }
    }

    pub fn board(&self) -> &Board {
        self.session.board()
    }
}

impl Subject for SoloSubject {
    fn dress(&mut self, marks: &str, overlay: Option<&str>) -> Result<(), Error> {
        let figure = Figure::read(marks, overlay.unwrap_or_default(), self.board().grid())?;
        self.annotations = figure.annotations;
        self.session.dispatch(Command::ShowLayers(figure.layers));
        self.session.dispatch(Command::Explain(overlay.is_some()));
        Ok(())
    }

    fn go_to(&mut self, position: f64) {
        let moves = position.ceil() as u32;
        self.slide = 1.0 - (position.ceil() - position);
        self.session.dispatch(match self.slide < 1.0 {
            // Only a step knows the cell that the tail has left.
            true => Command::Step(moves as i32 - self.board().moves() as i32),
            false => Command::Seek(moves),
        });
    }

    fn settle(&mut self, budget: Budget) -> bool {
        while self.session.is_working() {
            if !budget() {
                return false;
            }
            self.session.tick(0.0, budget);
        }
        true
    }

    fn moves(&self) -> u32 {
        self.board().moves()
    }

    fn describe(&self, language: Language) -> String {
        let (board, grid) = (self.board(), self.board().grid());
        let (length, moves) = (board.snake().length(), board.moves() as usize);
        let values = [grid.width(), grid.height(), length, moves].map(|it| it.to_string());
        let sentence = self.session.explanation(language).sentence;
        let words = format!("{} {sentence}", PICTURE.fill(language, &values));
        words.trim_end().into()
    }

    fn rate(&self) -> f64 {
        self.session.status().rate
    }

    fn seats(&self) -> usize {
        1
    }

    fn walled_board(&self) -> Option<&Board> {
        Some(self.board())
    }

    fn annotations(&self) -> &[Annotation] {
        &self.annotations
    }

    fn moment(&self) -> Moment<'_> {
        let scene = self.session.scene(Language::default());
        let explanation = self.session.explanation(Language::default());
        let crashed = scene.status.outcome == RecordOutcome::Crashed;
        let cells: Vec<_> = self.session.trail().collect();
        Moment {
            snakes: vec![Pose {
                seat: 0,
                has_eaten: matches!(cells[..], [.., tail, left] if tail == left),
                cells,
                facing: scene.facing,
                crashed,
            }],
            ghost: (self.session.visible_ghost()).map(|ghost| ghost.trail().collect()),
            slide: if crashed { 1.0 } else { self.slide },
            foods: self.board().foods(),
            marks: explanation.marks,
            search: explanation.search.filter(|_| self.shows_search),
        }
    }
}
