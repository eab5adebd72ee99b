//! The thinking view of a round: everyone's territory, and the thought of one seat.

use super::mind::Thought;
use super::{Table, Versus};
use crate::Language;
use crate::figure::Layers;
use crate::game::Cell;
use crate::opponent::Territory;
use crate::phrases::guest::ONE_MOVE;
use crate::phrases::round::SAYS;
use crate::phrases::session::{AWAITED, DIVERGED, UNRECORDED};
use crate::session::table::{Reflection, Stance};
use crate::session::{Explanation, Host, ShownMark};
use crate::solver::{Layer, Sketch};

impl Versus {
    /// The thinker is the chosen seat, or where that has no solver the first that has.
    pub(super) fn update_thought(&mut self, stance: Option<Stance>, host: &dyn Host) -> Reflection {
        let state = |versus: &Self| (versus.thinker, versus.thought().is_some());
        let (before, turns) = (state(self), self.moves());
        let has_a_solver = |&seat: &usize| {
            self.position().snakes()[seat].is_living() && !self.player_after(seat, turns).is_human()
        };
        let mut seats = [self.seat].into_iter().chain(0..self.seats());
        self.thinker = stance.and_then(|_| seats.find(has_a_solver));
        match (self.thinker, stance) {
            (Some(seat), Some(Stance::Live)) => {
                let player = self.player_after(seat, turns).clone();
                self.minds[seat].think(self.shown.round.position(), seat, &player, host);
                if self.has_fault() {
                    self.thinker = None;
                    return Reflection::Stopped;
                }
            }
            (Some(seat), _) if turns < self.end() => {
                self.minds[seat].recall(&self.history, self.shown.round.position(), seat, host);
            }
            _ => self.thinker = None,
        }
        match state(self) == before {
            true => Reflection::Same,
            false => Reflection::Changed,
        }
    }

    pub(super) fn is_awaiting_thought(&self) -> bool {
        self.thinker.is_some() && self.thought().is_none() && self.moves() == self.end()
    }

    pub(super) fn tell_thought(&self, layers: Layers, language: Language) -> Explanation {
        let position = self.frame().round.position();
        let territory = Territory::of(position);
        let mut explanation = Explanation {
            awaited: self.is_awaiting_thought(),
            ..Explanation::default()
        };
        let mut sketch = Sketch::default();
        if let Some(seat) = self.thinker {
            explanation.sentence = self.draw_thought(seat, &mut sketch, language);
        }
        let claims = position.living().map(|(seat, _)| ShownMark {
            seat,
            ..ShownMark::new(Layer::Territory, territory.cells(seat).collect())
        });
        let marks = sketch
            .marks
            .into_iter()
            .map(|mark| ShownMark::new(mark.layer, mark.cells));
        let marks = claims.filter(|_| !position.is_over()).chain(marks);
        explanation.marks = marks
            .filter(|it| layers.shows(it.layer) && !it.cells.is_empty())
            .collect();
        explanation
    }

    fn thought(&self) -> Option<&Thought> {
        self.minds[self.thinker?].thought(self.moves())
    }

    /// Gives its sentence.
    fn draw_thought(&self, seat: usize, sketch: &mut Sketch, language: Language) -> String {
        let (grid, name) = (self.grid(), self.names(language).swap_remove(seat));
        let head = |seat| self.head(seat);
        let from_head = |seat, line: &[Cell]| [&[head(seat)], line].concat();
        let reason = match self.thought() {
            Some(Thought::Chosen(choice)) => {
                sketch.add(Layer::Route, from_head(seat, &choice.line));
                for (rival, line) in &choice.rival_lines {
                    sketch.add(Layer::Rival, from_head(*rival, line));
                }
                choice.sentence(language)
            }
            Some(Thought::Planned(plan)) => {
                let route = match plan.route.first() {
                    None => from_head(seat, grid.neighbour(head(seat), plan.moves[0]).as_slice()),
                    Some(&first) if grid.distance(head(seat), first) == 1 => {
                        from_head(seat, &plan.route)
                    }
                    Some(_) => plan.route.clone(),
                };
                sketch.add_guests(grid, &route, &plan.marks);
                (plan.reason.clone()).unwrap_or_else(|| ONE_MOVE.fill(language, &[]))
            }
            Some(Thought::Diverged) => return DIVERGED.fill(language, &[]),
            None if self.is_awaiting_thought() => return AWAITED.fill(language, &[name]),
            None => return UNRECORDED.fill(language, &[name]),
        };
        SAYS.fill(language, &[name, reason])
    }
}
