//! What `benches/tune` needs of the engine: self-play, and the network to fit.

pub use super::features::{FEATURES, Features};
pub use super::network::{HIDDEN, Network, Row, chance};
pub use super::{Engine, Thought};

use super::features::measure;
use super::node::Field;
use super::search::POINT;
use crate::game::versus::{Position, Round};
use crate::game::{Direction, splitmix64};

/// One move in this many is a random one, so that the network also meets the poor positions that
/// fill a search.
const STRAY: u64 = 100;
/// How much of a position's lesson comes from later turns, and not from its own search. At 0.75
/// the fit is clearly weaker.
const HINDSIGHT: f32 = 0.95;

/// A position as one seat sees it, and the chance of winning that the network should give it.
pub struct Sample {
    pub features: Features,
    pub chance: f32,
}

struct Moment {
    /// Each living seat's view, and its chance by the search.
    views: Vec<(usize, Sample)>,
    strayed: bool,
}

/// Plays `game` out with `engine` in every seat. Its board has up to 256 cells.
pub fn play(mut game: Round, engine: Engine) -> Vec<Sample> {
    let key = game.terms().settings().seed.number();
    let mut dice = (1 << 32..).map(|index| splitmix64(key, index));
    let mut moments = Vec::new();
    // A search sees no food fall, so the network learns from positions before it does.
    let mut seen = game.position().clone();
    while !game.position().is_over() {
        let position = game.position();
        let mut moves = vec![Direction::Up; position.snakes().len()];
        let (mut views, mut strayed) = (Vec::new(), false);
        for (seat, _) in position.living() {
            let Thought { choice, score, .. } = engine.think(position, seat);
            let roll = dice.next().unwrap_or_default();
            let stray = Direction::ALL[(roll / STRAY % 4) as usize];
            let strays = roll % STRAY == 0 && position.target(seat, stray).is_some();
            moves[seat] = if strays { stray } else { choice.direction };
            strayed |= moves[seat] != choice.direction;
            let (field, root) = Field::<4>::new(&seen, seat);
            let (features, chance) = (measure(&field, &root).0, chance(score as f32 / POINT));
            views.push((seat, Sample { features, chance }));
        }
        // Each search fears the worst, so the chances add up to less than one.
        let total: f32 = views.iter().map(|(_, view)| view.chance).sum();
        let missing = (1.0 - total) / views.len() as f32;
        for (_, view) in &mut views {
            view.chance = (view.chance + missing).clamp(0.0, 1.0);
        }
        moments.push(Moment { views, strayed });
        seen = position.clone();
        seen.advance(&moves);
        game.step(&moves).expect("the round is not over");
    }
    with_hindsight(moments, game.position())
}

fn with_hindsight(moments: Vec<Moment>, end: &Position) -> Vec<Sample> {
    let result = |seat: usize| match end.winner() {
        Some(winner) => f32::from(winner == seat),
        None => 0.5 * f32::from(end.snakes()[seat].moves() == end.turns()),
    };
    let mut later: Vec<_> = (0..end.snakes().len()).map(result).collect();
    let mut samples = Vec::new();
    for Moment { views, strayed } in moments.into_iter().rev() {
        for (seat, mut view) in views {
            // What followed a random move says nothing of the position before it.
            if !strayed {
                view.chance += HINDSIGHT * (later[seat] - view.chance);
            }
            later[seat] = view.chance;
            samples.push(view);
        }
    }
    samples
}
