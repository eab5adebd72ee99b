use serde_json::json;

use crate::game::{Mode, Settings};
use crate::replay::{Entry, History, Label, Link};

fn label(text: &str) -> Label {
    text.parse().unwrap()
}

/// This snake never meets the food.
fn straight_on(moves: usize, player: &str) -> History {
    let settings = Settings::new("4x4".parse().unwrap(), 7.into());
    let mut history = History::new(settings.with_mode(Mode::Wrap));
    history.hand_to(label(player));
    history
        .push_letters(&"R".repeat(moves), &label(player))
        .unwrap();
    history
}

#[test]
fn the_journal_outlives_the_moves_and_is_stored_beside_the_link() {
    let mut history = straight_on(9, "human");
    history.note_rewind(9);
    history.hand_to(label("mine:wary"));
    history.hand_to(label("mine:wary"));
    history.note_rewind(2);
    history.truncate(4);
    let stored = json!([
        {"handOver": {"at": 0, "to": "human"}},
        {"handOver": {"at": 9, "to": "mine:wary"}},
        {"rewind": {"from": 9, "to": 2}},
    ]);
    assert_eq!(json!(history.journal()), stored);
    assert_eq!(history.link(), straight_on(4, "human").link());

    let mut loaded = Link::parse(&history.link()).unwrap().load().unwrap();
    assert_eq!((loaded.journal(), loaded.next_player()), (&[][..], None));
    loaded.restore_journal(serde_json::from_value(stored).unwrap());
    assert_eq!(loaded.journal(), history.journal());
    assert_eq!(loaded.next_player(), Some(&label("mine:wary")));
}

#[test]
fn play_between_two_rewinds_or_hand_overs_keeps_them_apart() {
    let mut history = straight_on(3, "human");
    history.note_rewind(1);
    history.push_letters("R", &Label::human()).unwrap();
    history.note_rewind(2);
    history.hand_to(Label::human());
    let rewind = |from, to| Entry::Rewind { from, to };
    let again = Entry::HandOver {
        at: 4,
        to: Label::human(),
    };
    assert_eq!(history.journal()[1..], [rewind(3, 1), rewind(4, 2), again]);
}

#[test]
fn repeats_do_not_grow_the_journal_or_push_out_what_happened_once() {
    let mut history = straight_on(9, "human");
    for round in 0..1000 {
        history.hand_to(label(if round == 3 { "once" } else { "loops" }));
        history.note_rewind(round % 9);
        history.hand_to(Label::human());
    }
    let handed = |at, to| Entry::HandOver { at, to: label(to) };
    let journal = history.journal();
    assert_eq!(journal.len(), 64);
    assert_eq!(
        journal[..3],
        [
            handed(0, "human"),
            handed(9, "loops"),
            Entry::Rewind { from: 9, to: 0 }
        ]
    );
    assert!(journal.contains(&handed(9, "once")));
    assert_eq!(history.next_player(), Some(&Label::human()));
}

#[test]
fn only_a_solver_stalls_and_only_until_someone_else_is_handed_the_game() {
    assert!(!straight_on(319, "mine").has_stalled());
    assert!(!straight_on(320, "human").has_stalled());
    let mut history = straight_on(320, "mine");
    assert!(history.has_stalled());
    history.hand_to(Label::human());
    assert!(!history.has_stalled());
    history.hand_to(label("mine"));
    assert!(history.has_stalled());
}
