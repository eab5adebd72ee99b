//! The workshop's test: a player's games on a run of seeds, and their rank.

use coil_snake::Language;
use coil_snake::bench::Tally;
use coil_snake::game::Board;
use coil_snake::internal::bot::{self, BotBoard};
use coil_snake::internal::runner::lockstep;
use coil_snake::replay::Link;
use wasm_bindgen::prelude::*;

use crate::boundary::{thrown, to_js};
use crate::host::{fresh_seed, read_answer};

#[wasm_bindgen]
pub struct Lockstep(lockstep::Lockstep);

#[wasm_bindgen]
impl Lockstep {
    /// The games of a seed link's player, from its seed on. It throws for a bad link.
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, games: usize, lang: &str) -> Result<Self, JsValue> {
        let link = Link::parse(link).map_err(thrown(lang))?;
        let setup = link.setup(fresh_seed()).map_err(thrown(lang))?;
        let player = link.player.unwrap_or_default();
        Ok(Self(lockstep::Lockstep::new(setup, player, games)))
    }

    /// Plays on, and gives the numbers of the games that wait for an answer.
    pub fn advance(&mut self) -> Vec<u32> {
        self.0.advance().into_iter().map(|it| it as u32).collect()
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.BotBoard")]
    pub fn board(&self, number: usize) -> JsValue {
        to_js(&BotBoard::from(self.0.board(number)))
    }

    /// What changes from board to board, as `sandbox/positions.js` reads it. Whole boards would
    /// cost a call into JavaScript for each coordinate.
    pub fn positions(&self, numbers: Vec<u32>) -> Vec<u32> {
        let mut words = Vec::new();
        for number in numbers {
            write_position(self.0.board(number as usize), &mut words);
        }
        words
    }

    pub fn answer(&mut self, number: usize, answer: JsValue) {
        let answer = read_answer(answer, self.0.board(number));
        self.0.answer(number, answer);
    }

    pub fn fail(&mut self, number: usize, exception: &str) {
        self.0.answer(number, bot::threw(exception).into());
    }

    #[wasm_bindgen(js_name = loseBot)]
    pub fn lose_bot(&mut self, cause: &str) {
        self.0.lose_bot(bot::threw(cause));
    }

    pub fn ended(&self) -> usize {
        self.0.ended()
    }

    pub fn progress(&self) -> f64 {
        self.0.progress()
    }

    #[wasm_bindgen(js_name = firstFault)]
    pub fn first_fault(&self, lang: &str) -> Option<String> {
        self.0.first_fault(Language::from_tag(lang))
    }

    #[wasm_bindgen(unchecked_return_type = "Runner.Report")]
    pub fn report(&self) -> JsValue {
        to_js(&self.0.report())
    }
}

fn write_position(board: &Board, words: &mut Vec<u32>) {
    let (snake, foods) = (board.snake(), board.foods());
    let heading = snake.heading().letter().into();
    words.extend([board.moves(), heading]);
    words.extend([snake.length(), foods.len()].map(|count| count as u32));
    for cell in snake.body().chain(foods.iter().copied()) {
        words.push(cell.index() as u32);
    }
}

#[wasm_bindgen]
extern "C" {
    /// A tally that has been to JavaScript, perhaps from another thread.
    #[wasm_bindgen(typescript_type = "Runner.Tally")]
    pub type Figures;

    #[wasm_bindgen(method, getter)]
    fn win_rate(figures: &Figures) -> f64;

    #[wasm_bindgen(method, getter)]
    fn mean_fill(figures: &Figures) -> f64;

    #[wasm_bindgen(method, getter)]
    fn mean_moves(figures: &Figures) -> Option<f64>;
}

/// Sorts the better first.
#[wasm_bindgen(js_name = rankTallies)]
pub fn rank_tallies(first: &Figures, second: &Figures) -> i32 {
    let tally = |figures: &Figures| {
        let mut tally = Tally::of(&[]);
        tally.win_rate = figures.win_rate();
        tally.mean_fill = figures.mean_fill();
        tally.mean_moves = figures.mean_moves();
        tally
    };
    tally(first).rank(&tally(second)) as i32
}
