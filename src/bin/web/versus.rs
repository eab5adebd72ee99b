//! A match, played a turn at a time.

use coil_snake::game::Direction;
use coil_snake::opponent::Opponent;
use coil_snake::replay::{MatchHistory, MatchRecord};
use wasm_bindgen::prelude::*;

use crate::boundary::{thrown, to_js};

#[wasm_bindgen]
pub struct Versus {
    history: MatchHistory,
    lang: String,
}

#[wasm_bindgen]
impl Versus {
    /// The match of a link, after its last turn. A link of another version gives none.
    pub fn open(link: &str, lang: String) -> Result<Option<Self>, JsValue> {
        let opened = MatchHistory::from_link(link).map_err(thrown(&lang))?;
        Ok(opened.map(|(history, _)| Self { history, lang }))
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.history.game().position().is_over()
    }

    /// The letter of the next move, if a built-in opponent has that seat.
    pub fn choose(&self, seat: usize) -> Option<char> {
        let opponent = Opponent::from_label(self.history.players().get(seat)?)?;
        Some(
            opponent
                .choose(self.history.game().position(), seat)
                .direction
                .letter(),
        )
    }

    /// Plays a turn of a letter a seat.
    pub fn step(&mut self, letters: &str) -> Result<(), JsValue> {
        let moves: Result<Vec<_>, _> = letters.chars().map(Direction::try_from).collect();
        (moves.and_then(|moves| self.history.push(&moves))).map_err(thrown(&self.lang))
    }

    pub fn record(&self) -> JsValue {
        to_js(&MatchRecord::from(&self.history))
    }
}
