use coil_snake::solver::Strategy;
use serde_json::json;

use crate::{assert_refused, coil, load, pipe, records, save};

#[test]
fn bench_agrees_with_play_on_any_number_of_threads() {
    let figures = |threads| {
        let mut rows = records(&coil(&format!(
            "bench --size 4,6x5 --games 8 --json --threads {threads}"
        )));
        for row in &mut rows {
            for timing in ["cpu_seconds_per_game", "p99_decision_ms", "max_decision_ms"] {
                assert!(row[timing].take().is_f64());
            }
        }
        rows
    };
    let rows = figures(1);
    assert_eq!(rows.len(), 2 * Strategy::all().count());
    assert_eq!(figures(3), rows);

    let games = records(&coil(
        "play --player loops --size 4 --seed 1 --games 8 --json",
    ));
    let moves: usize = games
        .iter()
        .map(|game| game["moves"].as_str().unwrap().len())
        .sum();
    let row = rows.iter().find(|row| row["player"] == "loops").unwrap();
    assert_eq!(row["mean_moves"], moves as f64 / 8.0);
    assert_eq!(
        (&row["win_rate"], &row["mean_fill"]),
        (&json!(1.0), &json!(1.0))
    );
}

#[test]
fn bench_prints_a_markdown_table_with_a_link_to_each_worst_game() {
    let table = coil("bench --player loops --size 4,5 --games 4 --base https://example.com/");
    let lines: Vec<_> = table.lines().collect();
    assert_eq!((lines.len(), lines[4]), (7, ""), "{table}");
    assert!(
        lines[..4]
            .iter()
            .all(|line| line.matches('|').count() == 10)
    );
    assert!(lines[3].starts_with("| loops | 5x5 | 4 | 100.0% | 100.0% | "));
    assert!(lines[3].contains('±'));

    let games = records(&coil(
        "play --player loops --size 5 --seed 1 --games 4 --json",
    ));
    let slowest = (games.iter().rev()).max_by_key(|game| game["moves"].as_str().map(str::len));
    let (seed, moves) = (&slowest.unwrap()["seed"], &slowest.unwrap()["moves"]);
    assert!(lines[3].ends_with(&format!("| [seed {}][2] |", seed.as_str().unwrap())));
    let link = lines[6].strip_prefix("[2]: https://example.com/").unwrap();
    assert_eq!(&records(&pipe("replay - --json", link))[0]["moves"], moves);
}

#[test]
fn a_seed_or_an_address_is_no_markup_in_the_table() {
    let bench = |flags: &str| coil(&format!("bench --player loops --size 4 --games 1 {flags}"));
    for (seed, shown) in [
        ("_a_ ~~b~~ *c*", r"\_a\_ \~\~b\~\~ \*c\*"),
        ("&amp; $x$ :+1: @a", r"\&amp\; \$x\$ \:\+1\: \@a"),
        (r"\|`<b>![]", r"\\\|\`\<b\>\!\[\]"),
        ("蛇-1\n\u{1b}", r"蛇-1\n\u{1b}"),
    ] {
        let table = bench(&format!("--seed «{seed}»"));
        assert!(
            table.contains(&format!("| [seed {shown}][1] |\n")),
            "{table}"
        );
    }
    let table = bench("--base «file:///my games (1/<a>\n/»");
    let reference = "\n[1]: file:///my%20games%20%281/%3Ca%3E%0A/#v=1&";
    assert!(table.contains(reference), "{table}");
}

#[test]
fn a_solvers_long_game_gets_a_seed_link() {
    let row = &records(&coil("bench --player cycle --size 20 --games 1 --json"))[0];
    let link = "#size=20x20&mode=classic&foods=1&seed=1&player=cycle";
    assert_eq!(row["worst_link"], link);
}

#[test]
fn records_hold_every_game_in_order() {
    let games = "--size 16 --seed 5 --games 9 --bold";
    coil(&format!(
        "bench --player greedy,cycle {games} --threads 4 --records all.jsonl"
    ));
    let play = |player| coil(&format!("play --player {player} {games} --json"));
    assert!(load("all.jsonl") == play("greedy") + &play("cycle"));
}

#[test]
fn a_bench_that_cannot_start_leaves_older_records_alone() {
    save("older.jsonl", "older");
    assert_refused("bench --goal 2 --records older.jsonl", "", "goal");
    assert_eq!(load("older.jsonl"), "older");
    assert_refused(
        "bench --records no/such.jsonl",
        "",
        "cannot write no/such.jsonl",
    );
}
