//! The links that a session writes.

use super::open;
use crate::session::Command;

#[test]
fn a_figures_link_has_its_marks_and_names_layers_only_while_they_show() {
    let mut session = open("size=8&seed=1&player=loops");
    let plain = session.game_link();
    assert_eq!(session.figure_link("route", "", false), plain);
    session.dispatch(Command::Explain(true));
    assert_eq!(
        session.figure_link(" ", "", false),
        format!("{plain}&overlay")
    );
    assert_eq!(
        session.figure_link("route tail", "label 1,1 a&b", false),
        format!("{plain}&overlay=route%20tail&marks=label%201,1%20a%26b")
    );
}
