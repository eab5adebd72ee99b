//! The types and the constants that the element shares with a session.

use serde_json::json;

use super::versus::{HUNGER, WINS_NEEDED};
use super::{
    ATTRIBUTES, AnyBoard, AnyRecord, Command, Event, Explanation, Request, SWITCHES, Scene,
};
use crate::figure::{Figure, Scenery};
use crate::game::{Foods, Mode, Twists};
use crate::opponent::Opponent;
use crate::profile::Stake;
use crate::replay::Label;
use crate::runner::{RaceStatus, Sighting};
use crate::solver::listing::SolverEntry;
use crate::solver::{SolverOption, Strategy};
use crate::typescript::{assert_current, assert_declared};

const GUEST_NAME: &str = "/^[a-z0-9_-]{1,50}$/";

fn constants() -> String {
    let names = |wanted: fn(&SolverOption) -> bool| {
        let options = SolverOption::all().filter(move |option| wanted(option));
        options.map(|option| option.name)
    };
    let attributes: Vec<_> = ATTRIBUTES.into_iter().chain(names(|_| true)).collect();
    let switches = SWITCHES.into_iter().chain(names(SolverOption::is_switch));
    let human = Label::human();
    let mut players = vec![human.name()];
    players.extend(Strategy::every().map(|strategy| strategy.name()));
    format!(
        "\nexport const GAME_ATTRIBUTES = {};\nexport const SWITCHES = {};\n\
         export const PLAYERS = {};\nexport const GUEST_NAME = {GUEST_NAME};\n\
         export const OPPONENTS = {};\nexport const WINS_NEEDED = {WINS_NEEDED};\n\
         export const HUNGER = {HUNGER};\nexport const TWISTS = /** @type {{const}} */ ({});\n\
         export const TWIST_MODES = {};\nexport const MOST_PAIRS = {};\n",
        json!(attributes),
        json!(switches.collect::<Vec<_>>()),
        json!(players),
        json!(Opponent::ALL.map(Opponent::name)),
        json!(Twists::mixes().last()),
        json!(Vec::from_iter(
            Mode::ALL.iter().filter(|it| it.allows_twists())
        )),
        Foods::MAX_PAIRS,
    )
}

#[test]
fn the_generated_files_are_current() {
    type Sent = (Request, Command);
    type Read = (Event, Scene, Explanation, AnyRecord, AnyBoard, Figure);
    assert_declared::<(
        Sent,
        Read,
        SolverEntry,
        Stake,
        Scenery,
        RaceStatus,
        Sighting,
    )>("types");
    assert_current("constants.js", &constants());
}

#[test]
fn the_pattern_for_a_guests_name_is_that_of_a_label() {
    let allowed = |name: &str| Label::named(name).is_ok();
    let letters = ('!'..='~').filter(|letter| !letter.is_ascii_uppercase());
    let letters: String = letters.filter(|&it| allowed(&it.to_string())).collect();
    assert_eq!(letters, "-0123456789_abcdefghijklmnopqrstuvwxyz");
    assert!(allowed(&"a".repeat(50)) && !allowed(&"a".repeat(51)) && !allowed(""));
}
