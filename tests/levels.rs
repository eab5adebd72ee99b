//! Levels and goals: how they are read, checked and played.

use coil_snake::game::LevelFaultKind as Kind;
use coil_snake::game::{Direction, Game, Level, Mode, Outcome, Settings, Setup, Step};
use coil_snake::internal::ladder::LevelFile;
use coil_snake::replay::Link;
use coil_snake::{Error, Language};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const GARDEN: &str = "......#.\n.>>v..#.\n...@...*\n........";

fn setup(mode: Mode, level: &str, goal: Option<usize>) -> Result<Setup, Error> {
    let mut settings = Settings::new(Default::default(), 7.into());
    settings.mode = mode;
    Setup::new(settings, Some(level.parse()?), goal)
}

fn play(game: &mut Game, letters: &str) -> Step {
    let step = |letter: char| game.step(letter.try_into().unwrap()).unwrap();
    letters.chars().map(step).reduce(|_, last| last).unwrap()
}

#[test]
fn a_level_gives_the_size_the_walls_the_snake_and_the_food() {
    let mut game = Game::new(setup(Mode::Classic, GARDEN, None).unwrap());
    let (board, grid) = (game.board(), game.board().grid());
    let places = |cells: Vec<_>| Vec::from_iter(cells.into_iter().map(|cell| grid.xy(cell)));
    assert_eq!(game.settings().size.to_string(), "8x4");
    assert_eq!(places(board.walls().collect()), [(6, 0), (6, 1)]);
    assert_eq!(places(board.foods().to_vec()), [(7, 2)]);
    let body = places(board.snake().body().collect());
    assert_eq!(body, [(3, 2), (3, 1), (2, 1), (1, 1)]);
    assert_eq!(board.snake().heading(), Direction::Down);
    let counts = (grid.cell_count(), board.open_cells(), board.goal());
    assert_eq!((counts, board.patience()), ((32, 30, 30), 640));
    assert!(board.is_wall(grid.cell_at(6, 1).unwrap()));
    assert_eq!((grid.cell_at(8, 0), grid.cell_at(0, 4)), (None, None));

    assert_eq!(play(&mut game.clone(), "RRRU"), Step::Crashed);
    assert_eq!(play(&mut game, "RRRR"), Step::Ate);
    assert_eq!((game.score(), game.board().moves()), (1, 4));
}

#[test]
fn a_goal_wins_early_and_lies_between_the_start_and_the_open_cells() {
    let mut game = Game::new(setup(Mode::Classic, GARDEN, Some(5)).unwrap());
    play(&mut game, "RRRR");
    assert_eq!(game.outcome(), Outcome::Won);
    assert!(game.board().is_won() && !game.board().is_full());
    assert!(setup(Mode::Classic, GARDEN, Some(30)).is_ok());
    for goal in [0, 4, 31] {
        let error = setup(Mode::Classic, GARDEN, Some(goal)).unwrap_err();
        assert!(error.to_string().ends_with("from 5 to 30"), "{error}");
    }
}

#[test]
fn a_level_reads_the_same_however_it_is_typed() {
    let clean: Level = GARDEN.parse().unwrap();
    let spaced = clean.to_string();
    for text in [
        spaced.clone(),
        spaced.replace(' ', "\t"),
        spaced.replace(' ', "\u{A0}"),
        format!(
            "\u{FEFF}\r\n\r\n  {}\r\n\r\n",
            GARDEN.replace('\n', " \r\n  ")
        ),
        GARDEN.replace('\n', "\r"),
        GARDEN.replace('\n', "\n\n"),
        GARDEN.replace('\n', "/"),
        GARDEN.replace('\n', " "),
        GARDEN.replace('v', "V"),
        GARDEN.replace("...", "…"),
        GARDEN
            .replace('.', "。")
            .replace('>', "》")
            .replace('#', "＃"),
        format!("{:?}", clean.rows()),
        format!(
            "; first try\n{}\n// by me",
            GARDEN.replace("\n...@", "\n; the snake\n...@")
        ),
        format!("Level 1 ********\nMap v2 >>>\n{GARDEN}\nGo on"),
        format!("# The garden\n{GARDEN}"),
        GARDEN.replace("\n...@", "\n\n...@"),
        format!("```text\n{GARDEN}\n```"),
        format!("after move 0:\n{spaced}seed 7: playing after 0 moves\nsize 8x4, mode classic\n"),
    ] {
        assert_eq!(text.parse(), Ok(clean.clone()), "{text}");
    }
}

#[test]
fn a_room_may_have_spaces_for_its_floor() {
    let room = "########\n#......#\n........\n#.>>@.*#\n#..#....\n########";
    let clean: Level = room.parse().unwrap();
    let (tight, spaced) = (room.replace('.', " "), clean.to_string().replace('.', " "));
    for text in [
        tight.clone(),
        tight.replace("#    \n", "#\n"),
        format!("\r\n\t{}\r\n", tight.replace('\n', "\r\n\r\n\t")),
        tight.replace('\n', "/"),
        spaced,
        clean.to_string().replace(' ', "\t").replace('.', ""),
    ] {
        assert_eq!(text.parse(), Ok(clean.clone()), "{text}");
    }
}

#[test]
fn walls_at_its_corners_are_enough_to_show_a_blank_floor() {
    let corners = "##....##\n##....##\n.>>@..*.\n##....##";
    assert_eq!(corners.replace('.', " ").parse::<Level>(), corners.parse());
}

#[test]
fn a_line_that_may_be_a_row_is_never_dropped() {
    let walled = |row: &str| format!("########\n#      #\n{row}\n#      #\n#      #\n########");
    let plain = "........\n".repeat(4);
    for (text, kind, row) in [
        (walled("# oooH #"), Kind::UnknownMark, 3),
        (walled("# S  F E"), Kind::UnknownMark, 3),
        (walled(""), Kind::RaggedRow, 3),
        (format!("# food #\n{plain}"), Kind::UnknownMark, 1),
        (format!("XO X O X O . .\n{plain}"), Kind::UnknownMark, 1),
        (format!("XX XX OO ..\n{plain}"), Kind::UnknownMark, 1),
        (format!("abc . . . . .\n{plain}"), Kind::UnknownMark, 1),
        (format!("{plain};......."), Kind::UnknownMark, 5),
        // Nothing shows how far these floors reach, or how wide these spaces are.
        (
            "  ##    \n >>@    \n     *  \n  #  #  ".into(),
            Kind::RaggedRow,
            2,
        ),
        (
            "＃＃＃＃\n＃    ＃\n＃    ＃\n＃    ＃\n＃＃＃＃".into(),
            Kind::RaggedRow,
            1,
        ),
    ] {
        let fault = text.parse::<Level>().unwrap_err();
        assert_eq!(
            (fault.kind(), fault.cells()[0].1 + 1),
            (kind, row),
            "{text}"
        );
    }
}

#[test]
fn a_file_is_refused_with_its_own_line_numbers() {
    let plain = "........\n".repeat(4);
    for (text, message) in [
        (
            format!("title: One\n{plain}title: Two\n{plain}"),
            "this text holds 2 levels, the second from line 7",
        ),
        (
            format!("; 1\n{plain}; 2\n{plain}; 3\n{plain}"),
            "this text holds 3 levels",
        ),
        (format!("{GARDEN}\n\n{GARDEN}"), "this text holds 2 levels"),
        (
            format!("XX . . . . . .\n{plain}"),
            "level, row 1, column 1: \"X\" is no mark",
        ),
        (
            format!("{plain}XX XX XX XX"),
            "level, row 5, column 1: \"X\" is no mark",
        ),
        (
            format!("# x # # # # # #\n{plain}"),
            "level, row 1, column 2: \"x\" is no mark",
        ),
        (
            format!("goal: 9\r\n\r\n{}", GARDEN.replace('*', "x")),
            "line 5: level, row 3, column 8: \"x\" is no mark",
        ),
        (
            format!("; note\n{}", GARDEN.replace('@', ".")),
            "line 3: level, row 2, column 4: the snake has no head",
        ),
        (
            "######\n#  x #\n# >@ #\n######".into(),
            "level, row 2, column 4: \"x\"",
        ),
        (
            "####\n#>@#\n##*\n####".into(),
            "level, row 3, column 4: this row has 3 marks",
        ),
        (
            format!("{plain}\nmode: hard"),
            "line 6: mode \"hard\" is unknown",
        ),
    ] {
        let error = LevelFile::link_of(&text).unwrap().unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}\n{error}");
    }
}

#[test]
fn a_level_file_becomes_a_link_and_no_other_text_does() {
    let link = LevelFile::link_of(&format!(
        "title: size=big\nmode: wrap\ngoal: 5\n; or mode=classic\n{GARDEN}"
    ))
    .unwrap()
    .unwrap();
    let read = Link::parse(&link).unwrap();
    assert_eq!(read.setup(7.into()), setup(Mode::Wrap, GARDEN, Some(5)));
    assert_eq!(read.seed, None);
    for text in [
        "hello",
        "Dear all,\nsee you\nlater",
        &format!("{GARDEN}\nSee #{link}"),
    ] {
        assert_eq!(LevelFile::link_of(text), None, "{text}");
    }
}

#[test]
fn an_equals_sign_sets_twists_and_leaves_any_other_caption_alone() {
    let read = |line: &str| format!("{line}\n{GARDEN}").parse::<LevelFile>();
    let twists = |line| read(line).unwrap().game.twists.map(|it| it.to_string());
    assert_eq!(twists("Twists = flip").unwrap(), "flip");
    assert_eq!(twists("twists ＝ wings").unwrap(), "wings");
    for caption in ["Par = 42", "Mode = hard", "Twisted = fun"] {
        assert_eq!(twists(caption), None, "{caption}");
    }
    for slip in ["twist = flip", "twists = portal & flip"] {
        assert!(
            read(slip).unwrap_err().to_string().contains("is unknown"),
            "{slip}"
        );
    }
}

#[test]
fn a_fault_has_a_kind_and_a_place() {
    let many_foods = "*****/*****/*****/***>@";
    for (text, kind, row, column) in [
        (".../..../..../....", Kind::RaggedRow, 1, 4),
        ("..../..../...../....", Kind::RaggedRow, 3, 5),
        (
            ". . . .\n. . x .\n. . . .\n. . . .",
            Kind::UnknownMark,
            2,
            3,
        ),
        ("....\n....\n....\n....\nWWWW", Kind::UnknownMark, 5, 1),
        (">>v./..../..../....", Kind::NoHead, 1, 3),
        (">@../..../..>@/....", Kind::ExtraHead, 3, 4),
        ("..../.@../..../....", Kind::NoBody, 2, 2),
        (".v../>>@./..../....", Kind::Fork, 2, 2),
        (">>../..../>>@./....", Kind::BrokenSnake, 1, 2),
        ("@..>/..../..../....", Kind::BrokenSnake, 1, 4),
        (">v../^<../..../>@..", Kind::BrokenSnake, 1, 1),
        ("..../..../.#../....", Kind::BlockedStart, 3, 2),
        ("..../..../..*./....", Kind::BlockedStart, 3, 3),
        (many_foods, Kind::ExtraFood, 4, 2),
        (".#../#.../..../....", Kind::SealedOff, 1, 1),
        (">@#./###./..../....", Kind::SealedOff, 1, 1),
    ] {
        let fault = match text.parse::<Level>() {
            Ok(level) => level.faults(Mode::Classic).remove(0),
            Err(fault) => fault,
        };
        assert_eq!(
            (fault.kind(), fault.cells()[0]),
            (kind, (column - 1, row - 1)),
            "{text}"
        );
        let error = setup(Mode::Classic, text, None).unwrap_err();
        let [english, chinese] = [Language::English, Language::Chinese].map(|l| error.message(l));
        assert!(
            english.contains(&format!("row {row}, column {column}:")),
            "{english}"
        );
        assert!(
            chinese.contains(&format!("第 {row} 行第 {column} 列")),
            "{chinese}"
        );
    }
}

#[test]
fn an_unfinished_drawing_shows_all_its_faults_and_they_depend_on_the_mode() {
    let level: Level = "@#.>/##../..../....".parse().unwrap();
    let kinds = |mode| Vec::from_iter(level.faults(mode).iter().map(|fault| fault.kind()));
    assert_eq!(kinds(Mode::Classic), [Kind::BrokenSnake, Kind::SealedOff]);
    assert_eq!(kinds(Mode::Wrap), []);
    assert_eq!(kinds(Mode::Invincible), [Kind::WallInInvincible]);
    assert_eq!(
        level.faults(Mode::Invincible)[0].cells(),
        [(1, 0), (0, 1), (1, 1)]
    );
}

#[test]
fn the_limits_are_named() {
    let rows = |width, height| format!("{}\n", ".".repeat(width)).repeat(height);
    assert!(setup(Mode::Classic, &rows(128, 128), None).is_ok());
    for (text, cause) in [
        (" \n".into(), "is empty"),
        (rows(129, 4), "129 wide and 4 high"),
        (rows(4, 3), "4 wide and 3 high"),
        (rows(1024, 1024), "1 MB"),
        (">>>v/v<<</>>>v/@<<<".into(), "already won"),
        ("...\u{1B}\n....".into(), "\"\\u{1b}\" is no mark"),
    ] {
        let message = setup(Mode::Classic, &text, None).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_snake_that_crosses_itself_is_drawn_up_to_the_crossing() {
    let level = "....../>>>v../..@<../......";
    let mut game = Game::new(setup(Mode::Invincible, level, None).unwrap());
    play(&mut game, "U");
    let rows = Level::from(game.board()).rows().concat().replace('*', ".");
    assert_eq!(rows, "........@v....^<........");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_printed_board_is_a_level_of_the_same_position(
        mode in prop::sample::select(&[Mode::Classic, Mode::Wrap][..]),
        seed in any::<u64>(),
        turns in prop::collection::vec(0..3usize, 0..300),
    ) {
        let mut game = Game::new(setup(mode, GARDEN, None).unwrap().with_seed(seed.into()));
        for turn in turns {
            let onward = game.board().snake().heading().onward();
            let mut ways = (0..3).map(|skip| onward[(turn + skip) % 3]);
            if let Some(way) = ways.find(|&way| game.board().target(way).is_some()) {
                game.step(way).unwrap();
            }
        }
        let printed = game.board().to_string();
        let pasted = Game::new(setup(mode, &printed, None).unwrap());
        prop_assert_eq!(pasted.board().to_string(), printed);
        prop_assert!(pasted.board().snake().body().eq(game.board().snake().body()));
        prop_assert_eq!(pasted.board().snake().heading(), game.board().snake().heading());
        prop_assert_eq!(pasted.setup().level(), Some(&Level::from(game.board())));
    }
}
