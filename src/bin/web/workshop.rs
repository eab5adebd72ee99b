//! What the workshop asks of Rust: its links, a bot's test, and the bot's rank.

use std::cell::RefCell;

use coil_snake::Language;
use coil_snake::game::{Board, Grid, Twist};
use coil_snake::internal::bot::{self, BotBoard};
use coil_snake::internal::runner::{self, BoardChoice, BotLink, Rivals};
use coil_snake::replay::Link;
use coil_snake::solver::Answer;
use wasm_bindgen::prelude::*;

use crate::boundary::{from_js, thrown, to_js, until};
use crate::host::{fresh_seed, read_answer};

/// How many games a test has.
const GAMES: usize = 100;
/// How many rounds it has against each opponent, in versus.
const ROUNDS: usize = 30;

thread_local! {
    /// What is known of them lasts from test to test.
    static RIVALS: RefCell<Rivals> = RefCell::default();
}

/// It throws for a bad link.
#[wasm_bindgen(js_name = readBoard, unchecked_return_type = "Runner.BoardChoice")]
pub fn read_board(text: &str, lang: &str) -> Result<JsValue, JsValue> {
    Ok(to_js(&BoardChoice::read(text).map_err(thrown(lang))?))
}

#[wasm_bindgen(js_name = holdsBot)]
pub fn holds_bot(text: &str) -> bool {
    BotLink::find(text).is_some()
}

/// It throws if the code is damaged.
#[wasm_bindgen(js_name = findBot, unchecked_return_type = "Runner.BotLink | null")]
pub fn find_bot(text: &str, lang: &str) -> Result<JsValue, JsValue> {
    let found = BotLink::find(text).transpose().map_err(thrown(lang))?;
    Ok(to_js(&found))
}

#[wasm_bindgen(js_name = botLink)]
pub fn bot_link(packed: Vec<u8>, name: String, board: &str) -> String {
    BotLink { packed, name }.write(board)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('../../www/site/sandbox/sandbox.js').Reply")]
    pub type SandboxReply;

    #[wasm_bindgen(method, getter)]
    fn answer(reply: &SandboxReply) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn fault(reply: &SandboxReply) -> Option<String>;
}

impl SandboxReply {
    fn read(&self, grid: Grid) -> Answer {
        match self.fault() {
            Some(exception) => bot::threw(&exception).into(),
            None => read_answer(self.answer(), grid),
        }
    }
}

#[wasm_bindgen]
pub struct Trial(runner::Trial);

#[wasm_bindgen]
impl Trial {
    /// A bot's games on a link's board, from its seed on. It throws for a bad link.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, bot: &str, lang: &str) -> Result<Self, JsValue> {
        let setup = Link::parse(board).and_then(|link| link.setup(fresh_seed()));
        let setup = setup.map_err(thrown(lang))?;
        let bot = bot.parse().map_err(thrown(lang))?;
        Ok(Self(runner::Trial::new(setup, bot, GAMES)))
    }

    /// Plays on, and gives the numbers of the games that wait for an answer.
    pub fn advance(&mut self) -> Vec<usize> {
        self.0.advance()
    }

    #[wasm_bindgen(js_name = firstBoard, unchecked_return_type = "Rust.BotBoard")]
    pub fn first_board(&self) -> JsValue {
        to_js(&BotBoard::from(self.0.board(0)))
    }

    /// What changes from board to board, as `sandbox/positions.js` reads it. Whole boards would
    /// cost a call into JavaScript for each coordinate.
    pub fn positions(&self, numbers: Vec<usize>) -> Vec<u32> {
        let mut words = Vec::new();
        for number in numbers {
            write_position(self.0.board(number), &mut words);
        }
        words
    }

    /// Takes a reply for each of those games.
    pub fn hear(&mut self, numbers: Vec<usize>, replies: Vec<SandboxReply>) {
        for (number, reply) in numbers.into_iter().zip(replies) {
            let answer = reply.read(self.0.board(number).grid());
            self.0.answer(number, answer);
        }
    }

    #[wasm_bindgen(js_name = loseBot)]
    pub fn lose_bot(&mut self, cause: &str) {
        self.0.lose_bot(bot::threw(cause));
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    /// The links of the built-in solvers' games that the ranking still needs.
    #[wasm_bindgen(js_name = rivalGames)]
    pub fn rival_games(&self) -> Vec<String> {
        RIVALS.with_borrow(|rivals| rivals.unplayed(&self.0))
    }

    #[wasm_bindgen(unchecked_return_type = "Runner.Ranking")]
    pub fn ranking(&self, lang: &str) -> JsValue {
        to_js(&RIVALS.with_borrow(|rivals| rivals.ranking(&self.0, Language::from_tag(lang))))
    }

    #[wasm_bindgen(js_name = worstGame, unchecked_return_type = "Runner.TrialGame | null")]
    pub fn worst_game(&self) -> JsValue {
        to_js(&self.0.worst_game())
    }

    #[wasm_bindgen(js_name = faultyGame, unchecked_return_type = "Runner.TrialGame | null")]
    pub fn faulty_game(&self) -> JsValue {
        to_js(&self.0.faulty_game())
    }
}

#[wasm_bindgen]
pub struct Gauntlet(runner::Gauntlet);

#[wasm_bindgen]
impl Gauntlet {
    /// A bot's rounds on a link's board, from its seed on. It throws for a bad link.
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, bot: &str, lang: &str) -> Result<Self, JsValue> {
        let start = || {
            let first = Link::parse(board)?.start_round(fresh_seed())?;
            runner::Gauntlet::new(first.game().terms().settings(), &bot.parse()?, ROUNDS)
        };
        start().map(Self).map_err(thrown(lang))
    }

    /// Plays on, and gives the numbers of the rounds that wait for an answer.
    pub fn advance(&mut self, deadline: f64) -> Vec<usize> {
        until(deadline, |budget| self.0.advance(budget))
    }

    #[wasm_bindgen(unchecked_return_type = "Rust.VersusBoard")]
    pub fn board(&self, number: usize) -> JsValue {
        to_js(&self.0.board(number))
    }

    /// Takes a reply for each of those rounds.
    pub fn hear(&mut self, numbers: Vec<usize>, replies: Vec<SandboxReply>) {
        for (number, reply) in numbers.into_iter().zip(replies) {
            self.0.answer(number, reply.read(self.0.grid()));
        }
    }

    #[wasm_bindgen(js_name = loseBot)]
    pub fn lose_bot(&mut self, cause: &str) {
        self.0.lose_bot(bot::threw(cause));
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.is_over()
    }

    #[wasm_bindgen(unchecked_return_type = "Runner.GauntletView")]
    pub fn view(&self, lang: &str) -> JsValue {
        to_js(&self.0.view(Language::from_tag(lang)))
    }

    #[wasm_bindgen(js_name = lostGame, unchecked_return_type = "Runner.TrialGame | null")]
    pub fn lost_game(&self, opponent: &str) -> JsValue {
        to_js(&self.0.lost_game(opponent))
    }

    #[wasm_bindgen(js_name = faultyGame, unchecked_return_type = "Runner.TrialGame | null")]
    pub fn faulty_game(&self) -> JsValue {
        to_js(&self.0.faulty_game())
    }
}

#[wasm_bindgen]
pub fn percent(share: f64) -> String {
    runner::percent(share)
}

fn write_position(board: &Board, words: &mut Vec<u32>) {
    let (snake, foods) = (board.snake(), board.foods());
    // Walls that never change are in the first board.
    let grows = board.twists().has(Twist::Walls);
    let walls = Vec::from_iter(board.walls().take_while(|_| grows));
    words.extend([board.moves(), snake.heading().letter().into()]);
    words.extend([board.goal(), snake.length(), foods.len(), walls.len()].map(|it| it as u32));
    for cell in snake.body().chain(foods.iter().copied()).chain(walls) {
        words.push(cell.index() as u32);
    }
    words.extend((board.flights()).map(|way| way.map_or(0, |way| u32::from(way.letter()))));
}

/// Plays one of a trial's `rivalGames` to its end.
#[wasm_bindgen(js_name = playRival, unchecked_return_type = "Runner.Played")]
pub fn play_rival(link: &str) -> Result<JsValue, JsError> {
    Ok(to_js(&Rivals::play(link)?))
}

#[wasm_bindgen(js_name = noteRival)]
pub fn note_rival(
    link: String,
    #[wasm_bindgen(unchecked_param_type = "Runner.Played")] end: JsValue,
) -> Result<(), JsValue> {
    let end = from_js(end)?;
    RIVALS.with_borrow_mut(|rivals| rivals.note(link, end));
    Ok(())
}
