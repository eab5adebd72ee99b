use std::rc::Rc;

use super::*;
use crate::game::{Cell, LevelFaultKind as Kind, Seed};
use crate::replay::{History, Label, Link};
use crate::session::Host;
use crate::solver::Solver;
use crate::{Error, Language, ladder};

struct NoGuests;

impl Host for NoGuests {
    fn fresh_seed(&self) -> Seed {
        99.into()
    }

    fn guests(&self) -> Vec<String> {
        Vec::new()
    }

    fn start_guest(&self, _: &str) -> Box<dyn Solver> {
        unreachable!("there are no guests")
    }
}

/// In the smallest slices, so that every pause is tried.
fn import(text: &str) -> Result<Imported, Error> {
    let mut import = Import::new(text, Rc::new(NoGuests))?;
    loop {
        if let Some(imported) = import.advance(&|| false)? {
            return Ok(imported);
        }
    }
}

fn design(text: &str) -> Design {
    import(text).unwrap().design
}

fn judge(text: &str) -> Verdict {
    Verdict::of(&design(text), Language::English)
}

fn indices(cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|cell| cell.index()).collect()
}

fn replay(level: &str, moves: &str) -> String {
    let link = Link::parse(&judge(level).link.unwrap()).unwrap();
    let mut history = History::new(link.setup(0.into()).unwrap());
    for letter in moves.chars() {
        let direction = letter.try_into().unwrap();
        history.push(direction, Label::human()).unwrap();
    }
    history.link()
}

#[test]
fn a_design_comes_back_from_its_link() {
    let text = "mode: wrap\nfoods: 3\ngoal: 9\nseed: a&b 蛇\n..#../>>@.*/...../.....";
    let verdict = judge(text);
    assert_eq!(design(&verdict.link.unwrap()), design(text));
    assert_eq!((verdict.goal, verdict.foods.len()), (9, 3));
    assert_eq!(verdict.foods[0].index(), 9);
    assert!(verdict.problems.is_empty() && verdict.usual_snake.is_empty());
}

#[test]
fn every_level_of_the_ladder_opens_as_the_same_game() {
    for rung in ladder::all() {
        let setup = rung.file().game.setup(0.into()).unwrap();
        let link = crate::replay::seed_link(&setup, &Label::human());
        assert_eq!(judge(&link).link, Some(link));
    }
}

#[test]
fn faults_name_their_cells_even_while_a_setting_is_bad() {
    let mut design = design(".#.../#..../.#.../.....");
    design.foods = "many".into();
    let verdict = Verdict::of(&design, Language::English);
    let problems = verdict.problems.iter();
    let found: Vec<_> = problems.map(|it| (it.kind, indices(&it.cells))).collect();
    let wanted = [
        (Some(Kind::BlockedStart), vec![11]),
        (Some(Kind::SealedOff), vec![0]),
        (None, vec![]),
    ];
    assert_eq!(found, wanted);
    assert_eq!(indices(&verdict.usual_snake), [12, 11, 10]);
    assert_eq!(verdict.link, None);
}

#[test]
fn a_goal_is_checked_against_the_board_and_its_colours() {
    let with_goal = |goal| judge(&format!("goal: {goal}\n#.../..../..../...#"));
    assert!(with_goal(15).problems[0].message.contains("from 4 to 14"));
    assert!(with_goal(14).out_of_reach.is_some() && with_goal(14).link.is_some());
    assert_eq!(with_goal(13).out_of_reach, None);
}

#[test]
fn a_link_without_a_level_is_an_empty_board() {
    let design = design("https://example.org/coil/editor.html#size=5x4&player=loops");
    assert_eq!(design.drawing, ".....\n.....\n.....\n.....");
    assert_eq!(design.seed, "99");
}

#[test]
fn a_replay_opens_at_its_moment_and_drops_a_goal_that_is_met() {
    let link = replay("goal: 4\nfoods: 1\n>@*../..#*./...../....*", "RRD");
    let at = |moves| design(&format!("{link}&t={moves}"));
    assert_eq!(at(0).drawing, ">@*..\n..#*.\n.....\n....*");
    assert_eq!(at(2).drawing, ".>>@.\n..#*.\n.....\n....*");
    assert_eq!(at(500).drawing, ".>>v.\n..#@.\n.....\n....*");
    assert_eq!([at(2).goal, at(3).goal], ["4", ""]);
    assert_eq!(design(&format!("{link}&from=2")), at(2));
}

#[test]
fn a_solver_plays_up_to_the_moment() {
    let link = judge(">@...*/....../....../*.....").link.unwrap();
    let link = link.replace("human", "greedy") + "&t=3";
    assert_eq!(design(&link).drawing, "...>@*\n......\n......\n*.....");
}

#[test]
fn a_snake_that_crosses_itself_is_cut_and_says_so() {
    let link = replay("mode: invincible\n>>>>>v./....@<./......./*......", "U");
    let Imported { design, cut } = import(&format!("{link}&t=1")).unwrap();
    assert_eq!(design.drawing, "....@v.\n....^<.\n.......\n*......");
    assert_eq!(cut, 4);
}

#[test]
fn bad_text_is_refused_as_what_it_was_meant_to_be() {
    let message = |text| import(text).unwrap_err().to_string();
    assert!(message("..#.\n...\n....\n....").contains("row 2, column 4"));
    assert!(message("editor.html#size=300x300").contains("300x300"));
    assert!(message("#size=8&player=nobody&t=3").contains("nobody"));
    assert!(message("").contains("empty"));
}

#[test]
fn a_design_opens_unless_its_drawing_or_mode_cannot_be_read() {
    let check = |drawing: &str, mode: &str| {
        let design = Design {
            drawing: drawing.into(),
            mode: mode.into(),
            foods: "many".into(),
            ..Design::default()
        };
        design.check().map_err(|error| error.to_string())
    };
    let faulty = "@#..\n#..@\n....\n....";
    assert_eq!(check(faulty, "wrap"), Ok(()));
    let huge = vec![".".repeat(600); 600].join("\n");
    for (drawing, mode, cause) in [
        (faulty, "portal", "portal"),
        (&huge, "wrap", "600x600"),
        ("", "wrap", "0x0"),
        ("....\n...\n....\n....", "wrap", "row 2, column 4"),
        ("....\n..?.\n....\n....", "wrap", "row 2, column 3"),
    ] {
        let message = check(drawing, mode).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_typescript_is_current() {
    crate::typescript::assert_declared::<(Imported, Verdict)>("editor");
}
