//! A recorded match, as a picture's subject. Its thinking view is that of the first seat that has one.

use std::ops::RangeInclusive;

use super::Subject;
use crate::figure::{Annotation, Figure, Layers, ShownLayer};
use crate::game::Board;
use crate::game::versus::{Match, Position, Snake};
use crate::opponent::{Choice, Territory, recall};
use crate::phrases::versus::PICTURE;
use crate::picture::draw::{Moment, Pose};
use crate::replay::MatchHistory;
use crate::session::{Budget, ShownMark, Speed};
use crate::solver::Layer;
use crate::{Error, Language};

/// Turns a second, where no speed is given.
const USUAL_RATE: f64 = 8.0;

pub struct MatchSubject {
    history: MatchHistory,
    /// The turns at which it may stand.
    clip: RangeInclusive<u32>,
    speed: Option<Speed>,
    game: Match,
    /// The position a turn earlier, or the same at the start.
    before: Position,
    /// How far the last turn has come, from 0 to 1.
    slide: f64,
    annotations: Vec<Annotation>,
    layers: Option<Layers>,
    /// A seat, and what it thinks of the position.
    thought: Option<(usize, Choice)>,
}

impl MatchSubject {
    pub fn new(history: MatchHistory, clip: RangeInclusive<u32>, speed: Option<Speed>) -> Self {
        let game = history.game_at(0);
        Self {
            before: game.position().clone(),
            game,
            history,
            clip,
            speed,
            slide: 1.0,
            annotations: Vec::new(),
            layers: None,
            thought: None,
        }
    }

    /// A snake is last drawn on the turn that puts it out, where it lay before that move.
    fn pose(&self, seat: usize, snake: &Snake) -> Option<Pose> {
        let before = Some(&self.before.snakes()[seat]).filter(|it| it.is_living())?;
        let shown = if snake.is_living() { snake } else { before };
        let mut cells: Vec<_> = shown.body().collect();
        let has_eaten = shown.length() > before.length();
        // The segment that a meal adds is stacked on the tail, and shows only as that moves on.
        cells.truncate(before.length());
        cells.extend(before.body().last());
        Some(Pose {
            seat,
            cells,
            facing: snake.heading(),
            has_eaten,
            crashed: !snake.is_living(),
        })
    }

    fn marks(&self, seat: usize, choice: &Choice) -> Vec<ShownMark> {
        let position = self.game.position();
        let from_head =
            |seat: usize, line: &[_]| [&[position.snakes()[seat].head()], line].concat();
        let own = [
            (Layer::Reach, Territory::of(position).cells(seat).collect()),
            (Layer::Route, from_head(seat, &choice.line)),
        ];
        let rivals = choice.rival_lines.iter();
        let rivals = rivals.map(|(rival, line)| (Layer::Rival, from_head(*rival, line)));
        let marks = own
            .into_iter()
            .chain(rivals)
            .map(|(layer, cells)| ShownMark {
                layer: ShownLayer::Sketched(layer),
                cells,
            });
        let shows = |mark: &ShownMark| self.layers.is_some_and(|layers| layers.shows(mark.layer));
        marks
            .filter(|mark| shows(mark) && !mark.cells.is_empty())
            .collect()
    }
}

impl Subject for MatchSubject {
    fn dress(&mut self, marks: &str, overlay: Option<&str>) -> Result<(), Error> {
        let figure = Figure::read(marks, overlay.unwrap_or_default(), self.before.grid())?;
        self.annotations = figure.annotations;
        self.layers = overlay.map(|_| figure.layers);
        Ok(())
    }

    fn go_to(&mut self, position: f64) {
        let turns = (position.ceil() as u32)
            .max(*self.clip.start())
            .min(*self.clip.end());
        self.slide = 1.0 - (position.ceil() - position);
        if turns < self.moves() {
            self.game = self.history.game_at(0);
            self.before = self.game.position().clone();
        }
        while self.moves() < turns.min(self.history.game().position().turns()) {
            self.before = self.game.position().clone();
            self.history.replay_turn(&mut self.game);
        }
        self.thought = None;
    }

    fn settle(&mut self, _: Budget) -> bool {
        let think = |seat| Some((seat, recall(&self.history, self.game.position(), seat)?));
        self.thought = self.layers.and_then(|_| (0..self.seats()).find_map(think));
        true
    }

    fn moves(&self) -> u32 {
        self.game.position().turns()
    }

    fn describe(&self, language: Language) -> String {
        let (grid, snakes) = (self.before.grid(), self.before.living().count());
        let values = [snakes, grid.width(), grid.height(), self.moves() as usize];
        let mut words = PICTURE.fill(language, &values.map(|value| value.to_string()));
        if let Some((seat, choice)) = &self.thought {
            let name = self.history.players()[*seat].name();
            words = format!("{words} {name}: {}", choice.sentence(language));
        }
        words
    }

    fn rate(&self) -> f64 {
        match self.speed {
            Some(Speed::Fixed(rate)) => rate,
            Some(Speed::Max) => f64::INFINITY,
            _ => USUAL_RATE,
        }
    }

    fn seats(&self) -> usize {
        self.history.players().len()
    }

    fn walled_board(&self) -> Option<&Board> {
        None
    }

    fn annotations(&self) -> &[Annotation] {
        &self.annotations
    }

    fn moment(&self) -> Moment<'_> {
        let snakes = self.game.position().snakes().iter().enumerate();
        let marks = (self.thought.as_ref()).map(|(seat, choice)| self.marks(*seat, choice));
        Moment {
            snakes: snakes
                .filter_map(|(seat, snake)| self.pose(seat, snake))
                .collect(),
            ghost: None,
            slide: self.slide,
            foods: self.game.position().foods(),
            marks: marks.unwrap_or_default(),
            search: None,
        }
    }
}
