//! A reader's edits to a figure.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::figure::ShownLayer;
use crate::game::{Cell, Level, Mark};
use crate::solver::{self, Layer};

const START: &str = "level=......%2F>@...*%2F......%2F......&seed=1&player=astar";

fn editable(link: &str, editable: Editable) -> Result<Opening, crate::Error> {
    let request = Request {
        editable: Some(editable),
        ..request(link)
    };
    Opening::new(&request, Rc::new(Page::default()))
}

fn figure(link: &str) -> Session {
    let mut session = finish(editable(link, Editable::Both).unwrap());
    session.dispatch(Command::Explain(true));
    session
}

impl Session {
    /// Presses on the first place, drags to each other and lets go.
    fn stroke(&mut self, editable: Editable, places: &[(usize, usize)]) -> Vec<Event> {
        let cells = Vec::from_iter(places.iter().map(|&(x, y)| self.grid().cell(x, y)));
        let drags = cells[1..].iter().map(|&cell| Command::DragTo(cell));
        let grab = [Command::Grab(cells[0], editable)];
        self.send(grab.into_iter().chain(drags).chain([Command::LetGo]))
    }

    fn refusals(&mut self, places: &[(usize, usize)]) -> Vec<Refusal> {
        let why = |event| match event {
            Event::Refused { why, .. } => Some(why),
            _ => None,
        };
        let events = self.stroke(Editable::Both, places);
        events.into_iter().filter_map(why).collect()
    }

    fn drawing(&self) -> String {
        Level::from(self.board().unwrap()).rows().join(" ")
    }

    fn marked(&self, layer: ShownLayer) -> Vec<(usize, usize)> {
        let marks = self.explanation(English).marks.into_iter();
        let cells = marks.filter(|it| it.layer == layer).flat_map(|it| it.cells);
        cells.map(|cell| self.grid().xy(cell)).collect()
    }
}

const ROUTE: ShownLayer = ShownLayer::Sketched(Layer::Route);

#[test]
fn a_dragged_food_redraws_the_route_at_once_and_the_links_name_it() {
    let mut session = figure(START);
    let events = session.stroke(Editable::Food, &[(5, 1), (1, 3)]);
    let (cell, is_food) = (session.grid().cell(1, 3), true);
    assert_eq!(events[0], Event::Edited { cell, is_food });
    assert_eq!(session.drawing(), "...... >@.... ...... .*....");
    assert_eq!(session.marked(ROUTE), [(1, 1), (1, 2), (1, 3)]);
    for link in [
        session.seed_link(),
        session.replay_link(),
        session.game_link(),
    ] {
        assert_eq!(open(&link).drawing(), session.drawing(), "{link}");
    }
    assert!(session.figure_link("", "", true).contains("&t=0"));
}

#[test]
fn a_quick_stroke_leaves_no_gap_and_one_from_a_wall_erases() {
    let mut session = figure(START);
    session.stroke(Editable::Walls, &[(3, 0), (3, 2)]);
    assert_eq!(session.drawing(), "...#.. >@.#.* ...#.. ......");
    assert_eq!(session.marked(ROUTE).len(), 9);
    session.stroke(Editable::Walls, &[(3, 1), (3, 3), (5, 1)]);
    assert_eq!(session.drawing(), "...#.. >@...* ...... ......");
}

#[test]
fn only_what_the_writer_allows_is_edited() {
    let mut session = figure(START);
    assert_eq!(session.stroke(Editable::Food, &[(3, 0), (3, 2)]), []);
    session.stroke(Editable::Walls, &[(5, 1), (4, 1)]);
    assert_eq!(session.drawing(), "...... >@..#* ...... ......");
}

#[test]
fn an_edit_that_the_rules_forbid_is_refused_with_the_reason() {
    use Refusal::*;
    let mut session = figure(START);
    assert_eq!(session.refusals(&[(1, 1)]), [OnSnake]);
    assert_eq!(session.refusals(&[(0, 2)]), []);
    assert_eq!(session.refusals(&[(1, 3)]), [Seals]);
    assert_eq!(
        session.refusals(&[(5, 1), (0, 2), (0, 1)]),
        [OnWall, OnSnake]
    );
    assert_eq!(session.drawing(), "...... >@...* #..... ......");
    for (link, why) in [
        ("size=4&mode=invincible", Invincible),
        ("size=4&goal=16", Crowds),
        ("size=4&player=cycle&t=999", Finished),
    ] {
        let mut session = figure(&format!("{link}&seed=1"));
        assert_eq!(session.refusals(&[(3, 3)]), [why], "{link}");
    }
    assert_eq!(open("size=7&rivals=easy").refusals(&[(0, 0)]), [NotSolo]);
    assert!(editable("size=7&rivals=easy", Editable::Both).is_err());
    let mut through_a_portal = figure("size=8&twists=portal&seed=1&player=scout");
    while through_a_portal.status().score == 0 {
        through_a_portal.dispatch(Command::Step(1));
    }
    assert_eq!(through_a_portal.refusals(&[(0, 0)]), [Tangled]);
}

#[test]
fn a_food_that_is_walled_off_is_out_of_reach_and_nothing_moves_until_a_wall_goes() {
    let mut session = figure(START);
    assert_eq!(session.refusals(&[(4, 0), (4, 3)]), []);
    assert!(session.replay_link().ends_with("&edit=walls"));
    assert!(editable(&session.seed_link(), Editable::Food).is_err());
    let mut shown = [
        restore(&session.snapshot()),
        figure(&session.game_link()),
        session,
    ];
    for session in &mut shown {
        session.send([
            Command::Explain(true),
            Command::Play,
            Command::Step(3),
            Command::TakeOver,
        ]);
        session.run(60, 60);
        assert_eq!((session.status().total, session.is_playing()), (0, false));
        assert_eq!(session.marked(ShownLayer::OutOfReach), [(5, 1)]);
        assert_eq!(session.marked(ShownLayer::Sealed).len(), 4);
        assert_eq!(session.marked(ROUTE), []);
        assert!(session.marked(ShownLayer::Searched).contains(&(3, 3)));
        assert!(session.sentence().contains("out of reach"));

        session.stroke(Editable::Walls, &[(4, 1)]);
        session.dispatch(Command::Step(4));
        assert_eq!(session.status().score, 1);
    }
}

#[test]
fn an_edit_in_mid_game_stops_it_and_starts_a_game_from_that_position() {
    let mut session = figure("size=8&seed=110&player=greedy&from=74&to=87");
    session.dispatch(Command::Play);
    let before = session.drawing();
    session.stroke(Editable::Food, &[(7, 0), (0, 0)]);
    assert_eq!(
        session.drawing(),
        before.replacen(".......*", "*.......", 1)
    );
    let status = session.status();
    assert_eq!((status.moves, status.phase), (0, Phase::Paused));
    session.dispatch(Command::Step(4));
    assert_eq!(session.status().score, 1);
}

#[test]
fn an_edit_keeps_a_goal_that_grown_walls_have_lowered() {
    let mut session = figure("size=6&twists=walls&goal=36&seed=1&player=scout&t=40");
    let (goal, food) = (session.status().goal, session.table.foods()[0]);
    let empty = Level::from(session.board().unwrap()).cells_with(|mark| mark == Mark::Empty)[0];
    session.send([Command::Grab(food, Editable::Food), Command::DragTo(empty)]);
    assert!(goal < 36);
    assert_eq!((session.status().goal, session.status().moves), (goal, 0));
}

#[test]
fn a_seed_that_was_drawn_before_comes_back_but_not_after_a_restart() {
    let request = Request {
        drawn_seed: Some("before".into()),
        ..request("size=6&player=loops")
    };
    let mut session = finish(Opening::new(&request, Rc::new(Page::default())).unwrap());
    assert_eq!(session.status().seed, "before");
    session.dispatch(Command::Restart);
    assert_ne!(session.status().seed, "before");
}

#[test]
fn the_order_of_a_tour_holds_still_as_the_snake_moves() {
    let mut session = figure("size=4&seed=1&player=cycle");
    assert_eq!(session.marked(ShownLayer::Order), []);
    session.dispatch(Command::ShowLayers(
        crate::figure::Layers::read("order").unwrap(),
    ));
    let order = session.marked(ShownLayer::Order);
    assert_eq!((order[0], order.len()), ((0, 0), 16));
    let place = |it: &Session| (order.iter()).position(|&at| at == it.grid().xy(it.table.head(0)));
    let before = place(&session).unwrap();
    session.dispatch(Command::Step(3));
    assert_eq!(session.marked(ShownLayer::Order), order);
    assert_eq!(place(&session), Some((before + 3) % 16));
}

fn command() -> impl Strategy<Value = Command> {
    // Some of these cells are off the board.
    let cell = || (0..40_usize).prop_map(Cell::at);
    prop_oneof![
        3 => cell().prop_map(|cell| Command::Grab(cell, Editable::Both)),
        4 => cell().prop_map(Command::DragTo),
        1 => (-3..12).prop_map(Command::Step),
        1 => select(&[Command::LetGo, Command::Restart, Command::TakeOver, Command::HandOver]),
    ]
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(26), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_edits_leave_a_position_that_its_link_and_its_snapshot_name(
        board in select(&["size=6", "size=5&foods=3", "size=6x5&mode=wrap", "size=6&goal=20", "size=6&twists=walls,flip", "size=6&twists=walls&goal=36", "size=6&twists=portal,wings&foods=2"]),
        solver in select(Vec::from_iter(solver::Strategy::every())),
        commands in prop::collection::vec(command(), 30),
    ) {
        let player = if board.contains("twists") { "scout" } else { solver.name() };
        let mut session = figure(&format!("{board}&seed=3&player={player}"));
        for command in commands {
            if session.dispatch(command).iter().any(|it| matches!(it, Event::Edited { .. })) {
                prop_assert_eq!(figure(&session.game_link()).drawing(), session.drawing());
                prop_assert_eq!(restore(&session.snapshot()).drawing(), session.drawing());
                prop_assert_eq!(Opening::new(&request(&session.seed_link()), session.host.clone()).is_err(), session.is_sealed());
            }
            prop_assert!(!session.is_sealed() || session.status().total == 0);
        }
    }
}
