use std::collections::HashSet;
use std::sync::LazyLock;

use super::*;
use crate::Language;
use crate::game::{Game, Outcome, Settings, Setup};
use crate::replay::Link;
use crate::session::Speed;
use crate::solver::Pilot;

fn date(text: &str) -> Date {
    text.parse().unwrap()
}

/// From December 2026 to the end of 2036.
fn ten_years() -> impl Iterator<Item = Date> {
    let months = (2026..=2036).flat_map(|year| (1..=12).map(move |month| (year, month)));
    months.skip(11).flat_map(|(year, month)| {
        (1..=31).filter_map(move |day| format!("{year}-{month:02}-{day:02}").parse().ok())
    })
}

static PUZZLES: LazyLock<Vec<(Date, Puzzle)>> =
    LazyLock::new(|| ten_years().map(|date| (date, Puzzle::of(date))).collect());

#[test]
fn dates_follow_the_calendar() {
    let numbers: Vec<_> = ten_years().map(Date::number).collect();
    assert_eq!(numbers.len(), 31 + 3653);
    assert!(numbers.windows(2).all(|pair| pair[1] == pair[0] + 1));
    assert_eq!(Family::of(date("2027-03-01")), Family::Islands, "a Monday");
    for text in [
        "2100-02-29",
        "2027-3-4",
        "2027-13-01",
        "0000-01-01",
        "2027-03-04-",
        "",
    ] {
        assert!(text.parse::<Date>().is_err(), "{text}");
    }
}

/// These values are released. If the test fails, mend the code.
#[test]
fn the_puzzles_never_change() {
    let facts = |puzzle: &Puzzle| {
        let Settings {
            size,
            mode,
            foods,
            seed,
        } = puzzle.setup().settings();
        let (goal, par) = (puzzle.setup().goal().unwrap(), puzzle.par());
        format!("{seed}: {size} {mode}, foods {foods}, goal {goal}, par {par}")
    };
    let whole = |(_, puzzle): &(Date, Puzzle)| {
        let rows = puzzle.setup().level().unwrap().rows();
        format!("{}\n{}", facts(puzzle), rows.concat())
    };
    let all: String = PUZZLES.iter().map(whole).collect();
    let fnv = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    for pinned in [
        "2026-12-26: 13x17 wrap, foods 1, goal 50, par 465",
        "2027-03-04: 12x16 wrap, foods 1, goal 50, par 495",
        "2028-02-29: 10x16 classic, foods 1, goal 45, par 465",
        "2036-12-31: 13x17 classic, foods 1, goal 35, par 445",
    ] {
        assert_eq!(facts(&Puzzle::of(date(&pinned[..10]))), pinned);
    }
    assert_eq!(all.bytes().fold(0, fnv), 1_976_066_922_151_910_361);
}

#[test]
fn every_day_for_ten_years_is_new_and_is_won_within_par_in_a_minute_or_two() {
    let mut levels = HashSet::new();
    for (date, puzzle) in PUZZLES.iter() {
        let mut game = Game::new(puzzle.setup().clone());
        for &direction in puzzle.proof() {
            game.step(direction).unwrap();
        }
        assert_eq!(game.outcome(), Outcome::Won, "{date}");
        assert!(game.moves() < puzzle.par(), "{date}");
        assert!((60 * 7..=120 * 7).contains(&puzzle.par()), "{date}");
        assert!(
            levels.insert(game.setup().level().unwrap().rows()),
            "{date}"
        );
    }
}

#[test]
fn a_solver_wins_every_day_for_ten_years() {
    for (date, puzzle) in PUZZLES.iter() {
        let mut game = Game::new(puzzle.setup().clone());
        let mut pilot = Pilot::new("lookahead".parse().unwrap(), game.board());
        while game.outcome() == Outcome::Playing
            && let Some(decision) = pilot.decide(game.board())
        {
            game.step(decision.direction).unwrap();
        }
        assert_eq!(game.outcome(), Outcome::Won, "{date}");
    }
}

#[test]
fn only_the_very_game_is_a_puzzle() {
    let puzzle = Puzzle::of(date("2027-03-04"));
    let link = Link::parse(&puzzle.link(Speed::TurnByTurn)).unwrap();
    assert_eq!(link.param("speed"), Some("turn"));
    let setup = link.setup(0.into()).unwrap();
    assert_eq!(Puzzle::recognise(&setup).unwrap().par(), puzzle.par());
    let settings = setup.settings().clone();
    let others = [
        Setup::new(settings.clone(), setup.level().cloned(), Some(4)).unwrap(),
        setup.with_seed("2027-03-05".parse().unwrap()),
        Settings::new("15".parse().unwrap(), settings.seed).into(),
    ];
    assert!(others.iter().all(|it| Puzzle::recognise(it).is_none()));
}

fn attempt(id: &str, length: usize, moves: u32) -> Try {
    Try {
        id: id.into(),
        date: date("2027-03-04"),
        par: 450,
        goal: 40,
        length,
        moves,
        helped: false,
        pace: Speed::Fixed(7.0),
        link: format!("#{moves}"),
    }
}

/// Each try is shown on that day of March 2027.
fn day_of(shown: &[(&Try, u32)]) -> Day {
    let mut day = Day::default();
    for (game, today) in shown {
        day.note(game, date(&format!("2027-03-{today:02}")));
    }
    day
}

fn standing(game: &Try, day: &Day) -> String {
    Report::of_try(game, day, Language::English).standing
}

#[test]
fn the_first_win_counts_and_later_ones_are_practice() {
    let (unmoved, crash) = (attempt("a", 3, 0), attempt("b", 9, 70));
    let (first, later) = (attempt("c", 40, 462), attempt("d", 40, 450));
    let day = day_of(&[&unmoved, &crash, &crash, &first, &later, &first].map(|game| (game, 4)));
    assert_eq!(
        Report::of_try(&first, &day, Language::English).line,
        "Coil daily 2027-03-04: 462 moves, 12 over par (try 2)"
    );
    assert_eq!(standing(&later, &day), "on par (practice)");
    assert_eq!(standing(&crash, &day_of(&[(&crash, 4)])), "6 of 37 foods");
}

#[test]
fn help_another_pace_and_lateness_are_marked() {
    for (helped, pace, today, marks) in [
        (false, "7", 3, ""),
        (true, "7", 4, " (with help)"),
        (false, "4", 4, " (at speed 4)"),
        (false, "rising", 4, " (at the rising pace)"),
        (true, "turn", 5, " (played late, with help, turn by turn)"),
    ] {
        let mut game = attempt("a", 40, 442);
        (game.helped, game.pace) = (helped, pace.parse().unwrap());
        let day = day_of(&[(&game, today)]);
        assert_eq!(standing(&game, &day), format!("8 under par{marks}"));
    }
}

#[test]
fn a_try_keeps_the_date_on_which_it_was_begun() {
    let begun = attempt("a", 3, 1);
    for (id, late) in [("a", false), ("b", true)] {
        let day = day_of(&[(&begun, 4), (&attempt(id, 40, 500), 5)]);
        assert_eq!(day.result.unwrap().late, late);
    }
}

#[test]
fn two_copies_merge_to_the_better_in_either_order() {
    let mut helped = attempt("c", 40, 300);
    helped.helped = true;
    let worst_first = [
        day_of(&[(&attempt("a", 9, 70), 4)]),
        day_of(&[(&attempt("b", 40, 200), 5)]),
        day_of(&[(&helped, 4)]),
        day_of(&[(&attempt("d", 40, 500), 4)]),
        day_of(&[(&attempt("e", 40, 499), 4)]),
    ];
    for pair in worst_first.windows(2) {
        let merged = pair[0].clone().merge(pair[1].clone());
        assert_eq!((&merged.result, merged.tries.len()), (&pair[1].result, 2));
        assert_eq!(pair[1].clone().merge(pair[0].clone()), merged);
        assert_eq!(merged.clone().merge(pair[0].clone()), merged);
    }
}

#[test]
fn a_streak_lasts_until_a_day_is_missed_and_a_late_day_does_not_mend_it() {
    let [on_time, late] = [4, 5].map(|today| day_of(&[(&attempt("a", 40, 450), today)]));
    let days = [
        ("2027-12-30", &on_time),
        ("2027-12-31", &on_time),
        ("2028-01-01", &on_time),
        ("2028-01-02", &late),
        ("2028-01-03", &on_time),
        ("2028-01-04", &Day::default()),
    ];
    let days = days.map(|(text, day)| (date(text), day.clone()));
    for (today, current, longest) in [
        ("2027-12-29", 0, 0),
        ("2027-12-31", 2, 2),
        ("2028-01-02", 3, 3),
        ("2028-01-03", 1, 3),
        ("2028-01-04", 1, 3),
        ("2028-01-05", 0, 3),
    ] {
        let expected = Streak { current, longest };
        assert_eq!(Streak::of(&days, date(today)), expected, "{today}");
    }
}

#[test]
fn a_stored_day_keeps_its_form() {
    let stored = r##"{"tries":{"a":"2027-03-04"},"result":{"id":"a","tries":1,"moves":442,"par":450,"late":false,"helped":false,"pace":"7","link":"#442"}}"##;
    let day = day_of(&[(&attempt("a", 40, 442), 4)]);
    assert_eq!(serde_json::from_str::<Day>(stored).unwrap(), day);
    assert_eq!(serde_json::to_string(&day).unwrap(), stored);
}
