//! Writes `www/generated/` from the Rust types, so that nothing is mirrored by hand.

use std::collections::BTreeMap;
use std::fs;

use serde_json::json;
use ts_rs::{TS, TypeVisitor};

use super::{
    ATTRIBUTES, Command, Event, Explanation, Lineup, Request, SWITCHES, Scene, SolverEntry,
};
use crate::bench::lockstep::Report;
use crate::bot::BotBoard;
use crate::figure::Figure;
use crate::replay::{GameRecord, Label};
use crate::solver::{SolverOption, Strategy};

const HEADER: &str =
    "// Generated from the Rust types by `UPDATE=1 cargo test --lib typescript`.\n";
const GUEST_NAME: &str = "/^[a-z0-9_-]{1,50}$/";

/// Each named type's declaration.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.0.contains_key(&T::ident()) {
            let docs = T::docs().unwrap_or_default();
            (self.0).insert(T::ident(), format!("\n{docs}export {}\n", T::decl()));
            T::visit_dependencies(self);
        }
    }
}

fn types() -> String {
    let mut declarations = Declarations::default();
    <(Request, Command, Event, Scene, Explanation, GameRecord)>::visit_generics(&mut declarations);
    <(BotBoard, Figure, Lineup, Report, SolverEntry)>::visit_generics(&mut declarations);
    declarations.0.into_values().collect()
}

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
         export const PLAYERS = {};\nexport const GUEST_NAME = {GUEST_NAME};\n",
        json!(attributes),
        json!(switches.collect::<Vec<_>>()),
        json!(players),
    )
}

#[test]
fn the_generated_files_are_current() {
    for (name, text) in [("types.d.ts", types()), ("constants.js", constants())] {
        let (path, text) = (format!("www/generated/{name}"), HEADER.to_owned() + &text);
        if std::env::var_os("UPDATE").is_some() {
            fs::write(&path, &text).unwrap();
        }
        let current = fs::read_to_string(&path).unwrap() == text;
        assert!(current, "run `UPDATE=1 cargo test --lib typescript`");
    }
}

#[test]
fn the_pattern_for_a_guests_name_is_that_of_a_label() {
    let allowed = |name: &str| Label::named(name).is_ok();
    let letters = ('!'..='~').filter(|letter| !letter.is_ascii_uppercase());
    let letters: String = letters.filter(|&it| allowed(&it.to_string())).collect();
    assert_eq!(letters, "-0123456789_abcdefghijklmnopqrstuvwxyz");
    assert!(allowed(&"a".repeat(50)) && !allowed(&"a".repeat(51)) && !allowed(""));
}
