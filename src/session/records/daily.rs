//! The daily board of Coil 0.1.0, which links still open: a plain board with a date as its seed.
//! Today's puzzle is [`crate::daily`].

use crate::Language;
use crate::game::{Seed, Settings, Setup, Size};
use crate::phrases::daily::{AT_PACE, HELPED, RESULT, TURN_BY_TURN};
use crate::session::{Session, Speed};

const SIDE: usize = 15;

fn board_of(date: Seed) -> Setup {
    Settings::new(Size::new(SIDE, SIDE).expect("the side is allowed"), date).into()
}

/// The day whose board this is, if it is one.
pub(super) fn date_of(setup: &Setup) -> Option<&str> {
    let seed = &setup.settings().seed;
    let shape = seed.as_str().bytes().map(|byte| match byte {
        b'0'..=b'9' => b'0',
        other => other,
    });
    (shape.eq(*b"0000-00-00") && *setup == board_of(seed.clone())).then_some(seed.as_str())
}

impl Session {
    pub(in crate::session) fn daily_result(&self, language: Language) -> Option<String> {
        let game = self.history.game();
        let date = date_of(game.setup()).filter(|_| self.is_personal() && game.moves() > 0)?;
        let pace = self.preferences.speeds.pace;
        let phrase = match pace {
            _ if self.is_assisted() => HELPED,
            Speed::Rising => RESULT,
            Speed::TurnByTurn => TURN_BY_TURN,
            _ => AT_PACE,
        };
        let (score, moves) = (game.score().to_string(), game.moves().to_string());
        Some(phrase.fill(language, &[date.to_owned(), score, moves, pace.to_string()]))
    }
}
