//! The browser as a session's host: it draws seeds, and calls the solvers that a page defines.

use coil_snake::game::{Board, Grid, Seed};
use coil_snake::internal::bot::{self, BotBoard, Reply, VersusBoard};
use coil_snake::internal::session::{Host, Rival};
use coil_snake::solver::{Answer, Solver};
use js_sys::{Function, Reflect};
use wasm_bindgen::prelude::*;

use crate::boundary::to_js;
use crate::reader::Reader;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "import('../../www/element/guests.js').Guests")]
    pub type Guests;

    #[wasm_bindgen(method)]
    fn names(guests: &Guests) -> Vec<String>;

    #[wasm_bindgen(method)]
    fn start(guests: &Guests, name: &str) -> Function;

    /// What a bot gave or threw.
    type Settled;

    #[wasm_bindgen(method, getter)]
    fn answer(settled: &Settled) -> JsValue;

    #[wasm_bindgen(method, getter)]
    fn fault(settled: &Settled) -> Option<String>;
}

pub struct Browser(pub Guests);

pub fn fresh_seed() -> Seed {
    let number = getrandom::u32().unwrap_or_else(|_| unreachable!("every browser has crypto"));
    u64::from(number).into()
}

impl Host for Browser {
    fn fresh_seed(&self) -> Seed {
        fresh_seed()
    }

    fn guests(&self) -> Vec<String> {
        self.0.names()
    }

    fn start_guest(&self, name: &str) -> Box<dyn Solver> {
        Box::new(self.start(name))
    }

    fn start_rival(&self, name: &str) -> Rival {
        let mut bot = self.start(name);
        Box::new(move |position, seat| {
            bot.poll(position.grid(), &|| {
                to_js(&VersusBoard::new(position, seat))
            })
        })
    }
}

impl Browser {
    fn start(&self, name: &str) -> PageBot {
        PageBot {
            ask: self.0.start(name),
            asked: false,
        }
    }
}

struct PageBot {
    ask: Function,
    /// Whether it has the board already, and owes its answer.
    asked: bool,
}

impl Solver for PageBot {
    fn answer(&mut self, board: &Board) -> Answer {
        self.poll(board.grid(), &|| to_js(&BotBoard::from(board)))
    }
}

impl PageBot {
    fn poll(&mut self, grid: Grid, board: &dyn Fn() -> JsValue) -> Answer {
        let question = match self.asked {
            true => JsValue::UNDEFINED,
            false => board(),
        };
        let reply = self.ask.call1(&JsValue::UNDEFINED, &question);
        let reply = reply.unwrap_or_else(|_| unreachable!("the caller catches"));
        let settled: Settled = reply.unchecked_into();
        self.asked = settled.is_undefined();
        if self.asked {
            return Answer::Pending;
        }
        match settled.fault() {
            Some(message) => bot::threw(&message).into(),
            None => read_answer(settled.answer(), grid),
        }
    }
}

pub fn read_answer(answer: JsValue, grid: Grid) -> Answer {
    if let Some(text) = answer.as_string() {
        return bot::read_moves(&text);
    }
    // What is no object has no fields, and so no move.
    let field = |name: &str| Reader(Reflect::get(&answer, &name.into()).unwrap_or_default());
    Reply::from_fields(field).map_or_else(Answer::Fault, |reply| reply.read(grid))
}
