//! What the session's tests share.

mod edits;
mod guests;
mod history;
mod links;
mod overlay;
mod random;
mod time;
mod twists;
mod versus;

use std::cell::{Cell as Counter, RefCell};
use std::rc::Rc;

use super::*;
use crate::Language::English;
use crate::game::Direction::{Left, Right, Up};
use crate::game::{Board, Direction, Seed};
use crate::opponent::Opponent;
use crate::replay::{GameRecord, Link, RoundRecord};
use crate::solver::{Answer, Fault, Plan, Solver};

/// Counts its seeds up from 1000, and has one guest, `bot`.
#[derive(Default)]
struct Page {
    seeds: Counter<u64>,
    /// The count of moves at each question that `bot` has answered, in any game.
    answered: Rc<RefCell<Vec<u32>>>,
}

/// It answers every second time that it is asked, with a safe move and a reason, and fails at move 30.
struct Hesitant {
    ready: bool,
    answered: Rc<RefCell<Vec<u32>>>,
}

impl Solver for Hesitant {
    fn answer(&mut self, board: &Board) -> Answer {
        self.ready = !self.ready;
        if self.ready {
            return Answer::Pending;
        }
        self.answered.borrow_mut().push(board.moves());
        let onward = board.snake().heading().onward();
        let safe = onward.into_iter().find(|&way| board.target(way).is_some());
        let plan = Plan::new([safe.unwrap_or(onward[0])]);
        match board.moves() {
            30 => Fault::new("tired").into(),
            moves => plan.with_reason(format!("why {moves}")).into(),
        }
    }
}

impl Host for Page {
    fn fresh_seed(&self) -> Seed {
        (1000 + self.seeds.replace(self.seeds.get() + 1)).into()
    }

    fn guests(&self) -> Vec<String> {
        vec!["bot".into()]
    }

    fn start_guest(&self, _: &str) -> Box<dyn Solver> {
        let (ready, answered) = (false, self.answered.clone());
        Box::new(Hesitant { ready, answered })
    }

    fn start_rival(&self, _: &str) -> Rival {
        let (mut ready, answered) = (false, self.answered.clone());
        Box::new(move |position, seat| {
            ready = !ready;
            if ready {
                return Answer::Pending;
            }
            answered.borrow_mut().push(position.turns());
            let plan = Plan::new([Opponent::Medium.choose(position, seat).direction]);
            match position.turns() {
                30 => Fault::new("tired").into(),
                turns => plan.with_reason(format!("why {turns}")).into(),
            }
        })
    }
}

fn request(link: &str) -> Request {
    Request {
        link: link.into(),
        speed: Link::parse(link).unwrap().read("speed").unwrap(),
        ..Request::default()
    }
}

/// Opens in the smallest slices that there are.
fn finish(mut opening: Opening) -> Session {
    let slice = |_| opening.advance(SPENT).unwrap();
    (0..).find_map(slice).unwrap()
}

fn open_on(page: Rc<Page>, link: &str) -> Session {
    finish(Opening::new(&request(link), page).unwrap())
}

pub(super) fn open(link: &str) -> Session {
    open_on(Rc::default(), link)
}

fn restore(snapshot: &Snapshot) -> Session {
    let stored = serde_json::to_value(snapshot).unwrap();
    let snapshot = serde_json::from_value(stored).unwrap();
    finish(Opening::restore(snapshot, Rc::new(Page::default())).unwrap())
}

fn finished(link: &str) -> Session {
    let mut session = open(link);
    session.dispatch(Command::Step(i32::MAX));
    session
}

impl Session {
    fn solo(&self) -> &solo::Solo {
        self.table.solo().unwrap()
    }

    pub(crate) fn game_record(&self) -> GameRecord {
        match self.record() {
            AnyRecord::Solo(record) => record,
            AnyRecord::Versus(_) => panic!("it is a round"),
        }
    }

    fn round_record(&self) -> RoundRecord {
        match self.record() {
            AnyRecord::Solo(_) => panic!("it is a solo game"),
            AnyRecord::Versus(record) => record,
        }
    }

    /// The moves that lead to the position shown.
    pub(crate) fn letters(&self) -> String {
        self.game_record().moves
    }

    fn send(&mut self, commands: impl IntoIterator<Item = Command>) -> Vec<Event> {
        let events = commands.into_iter().map(|command| self.dispatch(command));
        events.flatten().collect()
    }

    fn press(&mut self, letters: &str) -> Vec<Event> {
        let direction = |letter| Direction::try_from(letter).unwrap();
        self.send(letters.chars().map(direction).map(Command::Steer))
    }

    fn run(&mut self, frames: u32, hertz: u32) -> Vec<Event> {
        let events = (0..frames).map(|_| self.tick(1.0 / f64::from(hertz), UNLIMITED));
        events.flatten().collect()
    }

    fn sentence(&self) -> String {
        self.explanation(English).sentence
    }
}

/// A person's game, turn by turn, after these keys.
fn played(link: &str, letters: &str) -> Session {
    let mut session = open(&format!("speed=turn&{link}"));
    session.dispatch(Command::Play);
    session.press(letters);
    session
}
