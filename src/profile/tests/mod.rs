//! A profile in a browser that is all stand-ins.

mod browser;
mod challenges;
mod days;
mod games;
mod leaving;
mod matches;
mod merging;
mod older;
mod page;
mod random;
mod refusals;
mod screens;
mod sharing;
mod sizes;

use serde_json::{Value, json};

use super::keeper::StorageHappening as Storage;
use super::records::{Best, Bot, Kept, OwnLevel, Records, Save, Tables, Workbench};
use super::tab::{Choice, Notice, Opened, Race, TabHappening};
use super::view::{CalendarView, GameView, MenuView, RecordsView, ShareView};
use super::*;
use crate::Language::English;
use crate::daily::Date;
use crate::replay::Link;
use crate::session::{Command, Role, Speed};
use browser::Browser;
use page::Page;

const BOARD: &str = "size=8&seed=1&speed=turn";
const CATEGORY: &str = "classic/8x8/1/turn";

/// The moves with which `greedy` eats its first meals on a link's board.
fn eating(link: &str, meals: usize) -> String {
    let mut session = page::load(
        Opened::Link(format!("{link}&player=greedy")),
        Speed::Rising,
        &Browser::default(),
    )
    .unwrap();
    while session.status().score < meals {
        session.dispatch(Command::Step(1));
    }
    session.letters()
}

fn moves_in(replay: &str) -> String {
    Link::parse(replay).unwrap().load().unwrap().letters()
}

fn level(title: &str) -> Value {
    let drawing = ["...."; 4].join("\n");
    let design = json!({ "title": title, "drawing": drawing, "mode": "classic", "foods": "1", "goal": "", "seed": "1" });
    json!({ "design": design, "time": 1 })
}

fn tables(value: Value) -> Tables {
    serde_json::from_value(value).unwrap()
}

impl Records {
    /// The moves of each game, in the order of the alphabet.
    fn moves(&self) -> Vec<String> {
        let games = self.all::<Save>().map(|(_, save)| moves_in(save.replay()));
        let mut moves: Vec<_> = games.collect();
        moves.sort();
        moves
    }

    fn score(&self, category: &str) -> Option<usize> {
        self.get::<Best>(category).map(|best| best.claim.score)
    }

    fn sources(&self) -> Vec<(&str, String)> {
        (self.all::<Bot>().map(|(name, bot)| (name, bot.source))).collect()
    }
}

#[test]
fn the_typescript_is_current() {
    type Views = (MenuView, CalendarView, GameView, ShareView, RecordsView);
    crate::typescript::assert_declared::<(Happening, Effect, Views, OwnLevel, Bot)>("profile");
    let limits = [
        ("LINK", tab::LONGEST_LINK),
        ("SOURCE", Bot::LONGEST_SOURCE),
        ("NAME", challenge::LONGEST_NAME),
    ];
    let limits = limits.map(|(name, most)| format!("export const LONGEST_{name} = {most};\n"));
    crate::typescript::assert_current("limits.js", &format!("\n{}", limits.concat()));
}
