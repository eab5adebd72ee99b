//! The ladder's levels can be won, and what the page reads of them is up to date.
//!
//! To add a level, write `levels/NN-name.txt` and list it in `src/ladder/mod.rs`. Progress is stored
//! under its name. Add `ladder.name` and `ladder.nameIdea` to each catalogue in `locales/`.
//! `cargo bench --bench pars -- name` prints its `par:` lines. Then
//! `UPDATE=1 cargo test --test ladder` plays every par, and writes `levels/ladder.json`.

use std::{env, fs};

use coil_snake::game::Outcome;
use coil_snake::internal::ladder::{self, LevelFile, Rung};
use coil_snake::replay::{GameRecord, Label, Link, seed_link};
use serde_json::json;

/// Moves a second.
const RATE: u32 = 7;

#[test]
fn each_par_replay_wins_its_level_in_20_seconds_to_3_minutes() {
    assert_eq!(ladder::all().len(), 32);
    for rung in ladder::all() {
        let shared = Link::parse(&rung.par_replay().link()).unwrap();
        let game = shared.load().unwrap().game().clone();
        assert_eq!(game.outcome(), Outcome::Won, "{}", rung.name());
        assert_eq!(game.setup(), rung.setup());
        let [two_stars, par] = ladder::star_moves(rung.par());
        assert!(
            par >= 20 * RATE && two_stars <= 180 * RATE,
            "{}",
            rung.name()
        );
    }
}

#[test]
fn a_win_earns_one_star_and_up_to_three_against_par() {
    let garden = ladder::find("garden").unwrap();
    assert_eq!(garden.par(), 172);
    let stars = [100, 172, 173, 223, 224, u32::MAX].map(|moves| garden.stars(moves));
    assert_eq!(stars, [3, 3, 2, 2, 1, 1]);
}

#[test]
fn a_level_is_found_by_name_title_or_number() {
    let find = |wanted| ladder::find(wanted).map(Rung::name);
    assert_eq!(
        [" Pond", "the pond", "2", "02"].map(find),
        [Some("pond"); 4]
    );
    assert_eq!(["0", "33", "lake", ""].map(find), [None; 4]);
}

#[test]
fn a_level_file_gives_its_settings_however_it_is_saved() {
    let text =
        "Title: Ring\nmode: wrap\ngoal : 9\n\n....\n>@#.\n....\n....\n\npar: U2 r1\npar: D1\n";
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n  "));
    for text in [text, &windows, &text.replace('\n', "\r")] {
        let file: LevelFile = text.parse().unwrap();
        assert_eq!((&*file.title, &*file.par), ("Ring", "UURD"));
        assert_eq!(
            (file.game.mode, file.game.goal),
            ("wrap".parse().ok(), Some(9))
        );
        assert_eq!((file.game.foods, file.game.seed), (None, None));
        assert_eq!(file.game.level.unwrap().rows()[1], ">@#.");
    }
    for (old, new, cause) in [
        ("goal", "gaol", "field \"gaol\" is unknown"),
        ("U2", "UU", "par \"UU\""),
        ("wrap", "warp", "mode \"warp\""),
        (">@#.", ">@#", "row 2, column 4"),
    ] {
        let error = text.replace(old, new).parse::<LevelFile>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// `UPDATE=1 cargo test --test ladder` writes the file.
#[test]
fn the_list_that_the_page_reads_is_up_to_date() {
    let entry = |rung: &Rung| {
        let start = rung.par_replay().game_at(0);
        let record = GameRecord::of_history(rung.par_replay(), 0);
        let entry = json!({
            "name": rung.name(),
            "link": seed_link(rung.setup(), &Label::human()),
            "parLink": rung.par_replay().link(),
            "par": rung.par(),
            "starMoves": ladder::star_moves(rung.par()),
            "mode": record.mode,
            "twists": rung.setup().twists(),
            "goal": start.board().goal(),
            "rows": record.level,
        });
        format!("  {entry}")
    };
    let entries: Vec<_> = ladder::all().iter().map(entry).collect();
    let (path, list) = (
        "levels/ladder.json",
        format!("[\n{}\n]\n", entries.join(",\n")),
    );
    if env::var_os("UPDATE").is_some() {
        fs::write(path, &list).unwrap();
    }
    let stored = fs::read_to_string(path).unwrap().replace('\r', "");
    assert!(stored == list, "run UPDATE=1 cargo test --test ladder");
}
