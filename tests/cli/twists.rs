//! `--twists`.

use serde_json::json;

use crate::{assert_records, assert_refused, coil, load, pipe, records, save};

#[test]
fn scout_plays_them_unless_another_is_named_and_its_record_replays() {
    let played = coil("play --size 8 --seed 1 --twists wings,portal --json");
    let record = &records(&played)[0];
    assert_eq!(record["player"], "scout");
    assert_eq!(record["twists"], json!(["portal", "wings"]));
    let link = pipe("link", &played);
    assert_records(&coil(&format!("replay --json {}", link.trim())), &played);
    assert!(pipe("replay -", &link).contains("foods 1, twists portal,wings\n"));

    let rows = records(&coil("bench --size 6 --games 2 --twists flip --json"));
    let players = Vec::from_iter(rows.iter().map(|row| &row["player"]));
    assert_eq!(players, ["greedy", "scout"]);
    assert_eq!(rows[0]["twists"], json!(["flip"]));
}

#[test]
fn new_walls_lower_a_goal_that_no_longer_fits() {
    let summary = coil("play --twists walls --size 8 --goal 62 --seed 1");
    assert!(summary.contains(" of 55 (70%), goal 55"), "{summary}");
}

#[test]
fn a_level_file_gives_them_and_the_flag_comes_first() {
    save(
        "twisted.txt",
        "Twists : Flip, walls\n.....\n>>@.*\n.....\n.....\n",
    );
    let twists = |flags| {
        records(&coil(&format!("play --json --level twisted.txt {flags}")))[0]["twists"].clone()
    };
    assert_eq!(twists(""), json!(["flip", "walls"]));
    assert_eq!(twists("--twists wings"), json!(["wings"]));
    assert_eq!(twists("--twists none"), json!(null));
}

#[test]
fn what_cannot_have_them_is_refused() {
    for (words, cause) in [
        ("play --twists portals", "twist \"portals\" is unknown"),
        (
            "play --twists flip --mode invincible",
            "invincible has no twists",
        ),
        ("play --twists portal --foods 9", "at most 8 pairs"),
        ("play --level alleys --player loops", "use one of scout"),
        (
            "bench --twists walls --player greedy,planner",
            "planner cannot play twists",
        ),
        (
            "versus --player easy,hard --twists flip",
            "versus has no twists",
        ),
    ] {
        assert_refused(words, "", cause);
    }
}

#[test]
fn a_picture_shows_both_ends_of_a_portal_in_one_colour() {
    save(
        "portals.txt",
        "twists: portal\n.....\n>>@.*\n.....\n*....\n",
    );
    let link = pipe("link", coil("play --json --seed 1 --level portals.txt"));
    coil(&format!("replay {}&t=0 --picture portals.svg", link.trim()));
    assert_eq!(load("portals.svg").matches("#9257ec").count(), 2);
}
