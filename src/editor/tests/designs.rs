//! Designs as they are judged, written and read.

use super::*;
use crate::bot::BotBoard;
use crate::game::{Board, Direction, LevelFaultKind as Kind, Mode};
use crate::ladder;
use crate::replay::{History, Label, Link};

fn judge(text: &str) -> Verdict {
    view(&open(text)).verdict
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
    assert_eq!((verdict.goal, verdict.foods.len()), (Some(9), 3));
    assert_eq!(verdict.foods[0].index(), 9);
    assert!(verdict.problems.is_empty());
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
    let mut draft = open(".#.../#..../.#.../.....");
    set(&mut draft, Field::Foods, "many");
    let View {
        verdict,
        usual_snake,
        ..
    } = view(&draft);
    let problems = verdict.problems.iter();
    let found: Vec<_> = problems.map(|it| (it.kind, indices(&it.cells))).collect();
    let wanted = [
        (Some(Kind::BlockedStart), vec![11]),
        (Some(Kind::SealedOff), vec![0]),
        (None, vec![]),
    ];
    assert_eq!(found, wanted);
    assert_eq!(indices(&usual_snake.unwrap().cells), [12, 11, 10]);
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
fn a_design_comes_back_from_its_text() {
    let text =
        "title: Den\nmode: wrap\nfoods: 2\nseed: a b\n\n. . # .\n> @ . *\n. . . .\n. . . .\n";
    assert_eq!(design(text).text().unwrap(), text);
}

#[test]
fn a_design_repeats_one_that_only_has_a_title_more() {
    let with = |line| design(&format!("{line}\n#.../..../..../...."));
    assert!(with("").repeats(&with("title: Den")));
    assert!(!with("title: Den").repeats(&with("")));
    assert!(!with("title: Lair").repeats(&with("title: Den")));
    assert!(!with("seed: 2").repeats(&with("")));
}

#[test]
fn a_position_takes_the_place_of_its_games_level() {
    let settings = "mode: wrap\nfoods: 2\ngoal: 9\nseed: a&b\n";
    let seed_link = judge(&format!("{settings}>@.#/..../..../...."))
        .link
        .unwrap();
    let later = "...#/@..>/..*^/*...";
    let shown = BotBoard::from(&Board::from_diagram(Mode::Wrap, later));
    let position: Position = serde_json::from_value(serde_json::json!(shown)).unwrap();
    let link = position.link(&format!("https://example.org/#{seed_link}"));
    assert_eq!(
        design(&link.unwrap()),
        design(&format!("{settings}{later}"))
    );
}

#[test]
fn a_position_says_how_much_of_its_snake_is_behind_a_portal() {
    let position = Position {
        snake: vec![(3, 3), (2, 3), (2, 0), (1, 0), (0, 0)],
        heading: Direction::Right,
        foods: Vec::new(),
        walls: Vec::new(),
    };
    let link = position.link("size=6&twists=portal&seed=1").unwrap();
    let imported = Import::new(&link, 0.into()).unwrap().advance(&|| true);
    assert_eq!(imported.unwrap().unwrap().cut, 3);
}

#[test]
fn twists_go_into_the_link_and_the_file_and_show_on_the_food() {
    let mut draft = open("..*...  >>@.*.  ......  ......");
    assert!(
        !serde_json::to_string(draft.design())
            .unwrap()
            .contains("twists")
    );
    set(&mut draft, Field::Twists, "portal");
    let verdict = view(&draft).verdict;
    assert_eq!(
        Vec::from_iter(verdict.looks.iter().map(|it| it.pair)),
        [Some(0); 2]
    );
    assert_eq!(design(&verdict.link.unwrap()), *draft.design());
    assert_eq!(design(&draft.design().text().unwrap()), *draft.design());
    set(&mut draft, Field::Mode, "invincible");
    assert!(
        view(&draft).verdict.problems[0]
            .message
            .contains("no twists")
    );
}

#[test]
fn a_position_s_snake_is_cut_where_it_goes_through_a_portal() {
    let link = "#twists=portal&seed=1&player=greedy&level=>>@*../....../*...../......&t=2";
    let imported = import(link).unwrap();
    assert_eq!((imported.cut, &*imported.design.twists), (2, "portal"));
}

#[test]
fn a_head_that_has_just_left_a_portal_gets_a_neck() {
    for (exit, drawn) in [
        ("....../..*.../......", ".>@..."),
        ("%23...../*...../%23.....", "@<...."),
    ] {
        let link = format!("#twists=portal&seed=1&player=greedy&level=>>@*../{exit}&t=1");
        let Imported { design, cut } = import(&link).unwrap();
        let row = design.drawing.lines().nth(2).unwrap().replace('*', ".");
        assert_eq!((&*row, cut), (drawn, 3));
        assert!(judge(&design.text().unwrap()).link.is_some());
    }
}
