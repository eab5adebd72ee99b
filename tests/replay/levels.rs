//! Links that hold a level or a goal.

use coil_snake::game::{Level, Mode, Setup};
use coil_snake::replay::{History, Label, Link, pack_level, read_level, seed_link};
use proptest::prelude::{Just, Strategy, proptest};

use crate::arrival::arrivals;
use crate::players::{play_like_a_person, settings};
use crate::{assert_same, forge_value, load, payload, refusal, seeded};

const GARDEN: &str = "......#.\n.>>v..#.\n...@...*\n........";
const PACKED_GARDEN: &str = "CAT2hgJBU11CcA5145";

fn garden() -> History {
    let level = GARDEN.parse().ok();
    let setup = Setup::new(settings("4x4", "classic", 1, "7"), level, Some(12));
    let mut history = History::new(setup.unwrap());
    play_like_a_person(&mut history, 30, 20);
    history
}

#[test]
fn the_level_and_the_checksum_are_as_the_manual_says() {
    let history = garden();
    assert_eq!(pack_level(&GARDEN.parse().unwrap()), PACKED_GARDEN);
    let prefix = format!("{} 12 8x4 classic 1 7 ", GARDEN.replace('\n', ""));
    let moves = forge_value(&prefix, &payload(&history));
    let params = format!("size=8x4&mode=classic&foods=1&level={PACKED_GARDEN}&goal=12&seed=7");
    assert_eq!(
        history.link(),
        format!("v=2&{params}&player=human&moves={moves}")
    );
}

#[test]
fn a_level_survives_the_journey() {
    let history = garden();
    let setup = history.game().setup();
    for text in arrivals(&history.link()) {
        assert_same(
            &load(&text).unwrap_or_else(|error| panic!("{error}: {text}")),
            &history,
        );
    }
    let mut texts = arrivals(&seed_link(setup, &Label::human()));
    texts.extend(arrivals(&format!(
        "foods=1&seed=7&goal=12&level={PACKED_GARDEN}"
    )));
    texts.extend(arrivals(&format!(
        "foods=1&seed=7&level={PACKED_GARDEN}&goal=12"
    )));
    for text in texts {
        let link = Link::parse(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
        assert_eq!(link.setup(0.into()).as_ref(), Ok(setup), "{text}");
    }
}

#[test]
fn a_link_may_hold_the_drawing_itself() {
    let encoded: String = form_urlencoded::byte_serialize(GARDEN.as_bytes()).collect();
    let slashed = GARDEN.replace('\n', "/");
    for text in [
        format!("#level={encoded}"),
        format!("(see #level={encoded})."),
        format!("#level={slashed}&seed=1"),
        format!("#seed=1&level={slashed}"),
    ] {
        assert_eq!(
            Link::parse(&text).unwrap().level,
            GARDEN.parse().ok(),
            "{text}"
        );
    }
}

#[test]
fn a_sites_own_level_and_goal_are_left_alone() {
    let old = History::new(settings("8x8", "wrap", 1, "7"));
    assert_same(
        &load(&format!("#{}&goal=signup&level=3", old.link())).unwrap(),
        &old,
    );
    assert_eq!(
        Link::parse("https://example.com/?goal=9&level=3#size=8")
            .unwrap()
            .goal,
        None
    );
}

#[test]
fn a_cut_or_altered_link_is_refused() {
    let link = format!("#{}", garden().link());
    let other = pack_level(&GARDEN.replace('*', ".").parse().unwrap());
    let mut texts = Vec::from_iter((2..link.len()).map(|end| link[..end].to_owned()));
    texts.extend([
        link.replace("goal=12", "goal=13"),
        link.replace("&goal=12", ""),
        link.replace(PACKED_GARDEN, &other),
        link.replace(&format!("&level={PACKED_GARDEN}"), ""),
        link.replace("v=2", "v=1"),
    ]);
    for at in 0..PACKED_GARDEN.len() {
        let (before, after) = PACKED_GARDEN.split_at(at);
        texts.push(format!("#level={before}{}", &after[1..]));
        texts.push(format!("#level={before}z{}", &after[1..]));
    }
    for text in texts {
        assert!(refusal(&text).contains("cut short or altered"), "{text}");
    }
    assert!(refusal(&format!("#size=9&level={PACKED_GARDEN}")).contains("the level is 8x4"));
}

#[test]
fn the_largest_level_fits_a_link() {
    let marks: Vec<_> = ".#*@^>v<".chars().collect();
    let row =
        |y: usize| String::from_iter((0..128).map(|x| marks[(x * x + y * y * y + x * y) / 7 % 8]));
    let level = read_level(&Vec::from_iter((0..128).map(row)).join("\n")).unwrap();
    let link = Link::parse(&format!("see #level={}, it is big", pack_level(&level)));
    assert_eq!(link.unwrap().level, Some(level));
}

/// Walls fall on the cells of `order`, wherever they seal nothing off, and then the food does.
fn random_maze(order: &[usize], walls: usize, foods: usize) -> Level {
    let mut marks = vec!['.'; 400];
    marks[..3].copy_from_slice(&['>', '>', '@']);
    let level = |marks: &[char]| {
        let rows: Vec<_> = marks.chunks(20).map(String::from_iter).collect();
        Level::from_rows(rows.iter().map(String::as_str)).unwrap()
    };
    for (mark, mut wanted) in [('#', walls), ('*', foods)] {
        for &cell in order {
            if wanted > 0 && marks[cell] == '.' {
                marks[cell] = mark;
                match level(&marks).faults(Mode::Classic).is_empty() {
                    true => wanted -= 1,
                    false => marks[cell] = '.',
                }
            }
        }
    }
    level(&marks)
}

#[test]
fn a_random_20x20_maze_adds_under_100_characters() {
    let order = Just(Vec::from_iter(0..400)).prop_shuffle();
    proptest!(seeded(40), |(order in order, walls in 100..=200usize)| {
        let settings = settings("20x20", "classic", 1, "7");
        let plain = History::new(settings.clone()).link();
        let maze = Setup::new(settings, Some(random_maze(&order, walls, 2)), Some(150)).unwrap();
        let added = History::new(maze).link().len() - plain.len();
        assert!(added < 100, "{added}");
    });
}
