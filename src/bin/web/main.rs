//! What the page can call. `www/element/core.js` is its only caller.
//! A `deadline` is a time on the clock of `performance.now()`.

use wasm_bindgen::prelude::*;

use coil_snake::game::Direction;
use coil_snake::replay::Link;
use coil_snake::session::{self, Pace};
use coil_snake::solver::{Player, Strategy};
use coil_snake::{Error, Language};

fn main() {
    console_error_panic_hook::set_once();
}

fn now() -> f64 {
    let clock = web_sys::window().and_then(|window| window.performance());
    clock.map_or(0.0, |clock| clock.now())
}

fn until(deadline: f64) -> impl Fn() -> bool {
    move || now() < deadline
}

fn language(chinese: bool) -> Language {
    [Language::English, Language::Chinese][usize::from(chinese)]
}

fn thrown(chinese: bool) -> impl Fn(Error) -> JsError {
    move |error| JsError::new(&error.message(language(chinese)))
}

fn player_of(link: &str) -> Result<Player, JsError> {
    Ok(Link::parse(link)?.player.unwrap_or_default())
}

/// Each solver's name and summary, a line each, from the simplest to the strongest.
#[wasm_bindgen]
pub fn solvers(chinese: bool) -> String {
    Strategy::all().fold(String::new(), |lines, solver| {
        lines + solver.name() + "\t" + solver.summary(language(chinese)) + "\n"
    })
}

/// Throws if `text` is no speed.
#[wasm_bindgen(js_name = checkSpeed)]
pub fn check_speed(text: &str, chinese: bool) -> Result<(), JsError> {
    text.parse::<Pace>().map(drop).map_err(thrown(chinese))
}

#[wasm_bindgen]
pub struct Request {
    inner: session::Request,
    chinese: bool,
}

#[wasm_bindgen]
impl Request {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, chinese: bool) -> Result<Self, JsError> {
        let inner = session::Request::parse(link).map_err(thrown(chinese))?;
        Ok(Self { inner, chinese })
    }

    pub fn offer(&mut self, name: &str, value: &str) -> Result<(), JsError> {
        self.inner.offer(name, value).map_err(thrown(self.chinese))
    }

    pub fn param(&self, name: &str) -> Option<String> {
        self.inner.link.param(name).map(str::to_owned)
    }

    #[wasm_bindgen(js_name = isEmpty)]
    pub fn is_empty(&self) -> bool {
        self.inner.link.is_empty()
    }

    pub fn at(&self) -> u32 {
        self.inner.link.at.unwrap_or(0)
    }

    pub fn progress(&self) -> f64 {
        self.inner.progress()
    }

    pub fn advance(&mut self, deadline: f64) -> Result<Option<Session>, JsError> {
        let seed = getrandom::u32().map_err(|_| JsError::new("no random seed: give one"))?;
        let session = (self.inner).advance(u64::from(seed).into(), &until(deadline));
        Ok(session.map_err(thrown(self.chinese))?.map(Session::from))
    }
}

#[wasm_bindgen]
pub struct Session {
    inner: session::Session,
    frame: Vec<u32>,
}

impl From<session::Session> for Session {
    fn from(inner: session::Session) -> Self {
        let frame = Vec::new();
        Self { inner, frame }
    }
}

#[wasm_bindgen]
impl Session {
    pub fn against(ghost: Session) -> Self {
        session::Session::against(ghost.inner).into()
    }

    #[wasm_bindgen(js_name = adoptGhost)]
    pub fn adopt_ghost(&mut self, ghost: Session) {
        self.inner.adopt_ghost(ghost.inner);
    }

    /// `link` names the player.
    pub fn resume(&mut self, link: &str, assisted: bool) -> Result<(), JsError> {
        self.inner.resume(player_of(link)?, assisted);
        Ok(())
    }

    /// `link` names the player.
    #[wasm_bindgen(js_name = handTo)]
    pub fn hand_to(&mut self, link: &str) -> Result<(), JsError> {
        self.inner.hand_to(player_of(link)?);
        Ok(())
    }

    /// `direction` counts clockwise from up.
    pub fn steer(&mut self, direction: usize) -> bool {
        self.inner.steer(Direction::ALL[direction % 4])
    }

    pub fn tick(&mut self, seconds: f64, deadline: f64) {
        self.inner.tick(seconds, &until(deadline));
    }

    pub fn rest(&mut self) {
        self.inner.rest();
    }

    /// Only a step takes a person's snake past their last move.
    pub fn seek(&mut self, moves: u32, stepping: bool, deadline: f64) -> bool {
        let reach = if stepping {
            u32::MAX
        } else {
            self.inner.reach()
        };
        let moves = moves.min(reach);
        self.inner.seek(moves, &until(deadline))
    }

    pub fn rewind(&mut self) -> bool {
        self.inner.rewind()
    }

    pub fn reflect(&mut self, explaining: bool, deadline: f64) -> bool {
        self.inner.reflect(explaining, &until(deadline))
    }

    /// The speed of a person at the keys, and that of a solver or a replay. Empty is the default.
    #[wasm_bindgen(js_name = setSpeeds)]
    pub fn set_speeds(&mut self, steering: &str, watching: &str) {
        (self.inner).set_paces(steering.parse().ok(), watching.parse().ok());
    }

    /// Writes the frame and returns its address, which holds until the next call on this session.
    pub fn frame(&mut self) -> *const u32 {
        self.inner.write_frame(&mut self.frame);
        self.frame.as_ptr()
    }

    pub fn mode(&self) -> String {
        self.inner.settings().mode.to_string()
    }

    pub fn foods(&self) -> usize {
        self.inner.settings().foods.count()
    }

    pub fn seed(&self) -> String {
        self.inner.settings().seed.to_string()
    }

    pub fn player(&self) -> String {
        self.inner.player_name()
    }

    pub fn letters(&self) -> String {
        self.inner.letters()
    }

    #[wasm_bindgen(js_name = seedLink)]
    pub fn seed_link(&self) -> String {
        self.inner.seed_link()
    }

    /// A seed link that names who plays on.
    #[wasm_bindgen(js_name = playerLink)]
    pub fn player_link(&self) -> String {
        self.inner.player_link()
    }

    #[wasm_bindgen(js_name = replayLink)]
    pub fn replay_link(&self) -> String {
        self.inner.replay_link()
    }

    /// The move count after each meal, from meal number `first`.
    pub fn meals(&self, first: usize) -> Vec<u32> {
        self.inner.meals().get(first..).unwrap_or_default().into()
    }

    #[wasm_bindgen(js_name = mealRungs)]
    pub fn meal_rungs(&self) -> Vec<u8> {
        self.inner.meal_rungs()
    }

    pub fn sentence(&self, chinese: bool) -> Option<String> {
        self.inner.sentence(language(chinese))
    }

    pub fn ladder(&self, chinese: bool) -> String {
        self.inner.ladder(language(chinese))
    }

    pub fn bearing(&self, chinese: bool) -> String {
        self.inner.bearing(language(chinese))
    }
}
