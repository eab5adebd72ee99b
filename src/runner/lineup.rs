//! Who races in the arena, and on what: `#arena=cycle,loops&seed=42&size=10x10&mode=classic`.

use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Serialize;

use super::choice::Shape;
use crate::Error;
use crate::game::{Game, Mode, Seed, Twists};
use crate::phrases::arena::{BAD_COUNT, BAD_SOLVER};
use crate::replay::{Label, Link, LinkWriter, seed_link};
use crate::solver::Strategy;

const RACERS: RangeInclusive<usize> = 2..=4;
const DEFAULT_SIZE: &str = "10x10";
/// A game's moves grow with its meals times its cells. So many of those take a minute at one move a
/// second.
const MEAL_CELLS_A_RATE: usize = 210;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Lineup {
    pub(super) racers: Vec<Entrant>,
    seed: String,
    mode: Mode,
    twists: Twists,
    size: String,
    /// The parameters that choose the board: its size, and any foods, level and goal.
    shape: String,
    /// Whether the size is all that they choose.
    is_plain: bool,
    /// The length that wins.
    pub(super) goal: usize,
    /// Whether that is every open cell.
    pub(super) is_to_fill: bool,
    always_ties: bool,
    /// The moves a second that keep the race under a minute.
    least_rate: usize,
    /// The parameters of the race's own link.
    link: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Entrant {
    pub(super) name: String,
    is_guest: bool,
    /// The seed link of its game.
    link: String,
}

impl Lineup {
    /// Reads a link as it arrives. `guests` are the names that may race besides the built-in ones.
    pub fn read(text: &str, guests: &[String], spare_seed: Seed) -> Result<Self, Error> {
        let mut link = Link::parse(text)?;
        link.offer("size", DEFAULT_SIZE)?;
        let setup = link.setup(spare_seed)?;
        let names = read_names(&link, guests)?;
        let enter = |name: &String| {
            (name.parse::<Strategy>()).map_or(Ok(()), |solver| solver.check(setup.twists()))?;
            Ok(Entrant {
                name: name.clone(),
                is_guest: name.parse::<BuiltIn>().is_err(),
                link: seed_link(&setup, &Label::named(name)?),
            })
        };
        let racers: Vec<_> = names.iter().map(enter).collect::<Result<_, Error>>()?;
        let built_in = racers.iter().filter(|racer| !racer.is_guest).count();
        let (settings, shape) = (setup.settings(), Shape::from(&setup));
        let (seed, mode) = (settings.seed.as_str(), settings.mode);
        let link = LinkWriter::default().with("arena", names.join(","));
        // The mode comes last, because words typed after a link would run into a seed.
        let link = shape.add_to(link.with("seed", seed));
        let link = (link.with_some("twists", setup.twists().if_any())).with("mode", mode);
        let start = Game::new(setup.clone());
        let (goal, open_cells) = (start.board().goal(), start.board().open_cells());
        Ok(Self {
            racers,
            seed: seed.into(),
            mode,
            twists: setup.twists(),
            size: settings.size.to_string(),
            shape: shape.params(),
            is_plain: shape.is_plain(),
            goal,
            is_to_fill: goal == open_cells,
            always_ties: mode == Mode::Invincible && built_in > 1,
            least_rate: (goal * open_cells).div_ceil(MEAL_CELLS_A_RATE),
            link: link.to_string(),
        })
    }
}

fn read_names(link: &Link, guests: &[String]) -> Result<Vec<String>, Error> {
    let built_in = Strategy::every().map(|strategy| strategy.name().to_owned());
    let known: Vec<_> = built_in.chain(guests.iter().cloned()).collect();
    let Ok(list) = link.read_list::<String>("arena");
    let mut list = list.unwrap_or_default();
    if let Some(stranger) = list.iter().find(|name| !known.contains(name)) {
        // The stranger may be the first word of a sentence that follows the link.
        let Ok(Some(before)) = link.read_list::<BuiltIn>("arena") else {
            return Err(Error::new(&BAD_SOLVER, &[stranger, &known.join(", ")]));
        };
        list = before.into_iter().map(|name| name.0).collect();
    }
    let mut names = Vec::new();
    for name in &list {
        if !names.contains(name) {
            names.push(name.clone());
        }
    }
    match RACERS.contains(&names.len()) {
        true => Ok(names),
        false => Err(Error::new(&BAD_COUNT, &[&list.join(",")])),
    }
}

struct BuiltIn(String);

impl FromStr for BuiltIn {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        let is_built_in = Strategy::every().any(|strategy| strategy.name() == name);
        is_built_in.then(|| Self(name.into())).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Lineup, Error> {
        Lineup::read(text, &["mine".into()], 99.into())
    }

    #[test]
    fn a_link_reads_the_same_however_it_arrives() {
        let arrivals = [
            "Race me (https://example.org/article.html#arena=cycle,loops&seed=7&size=6x6).",
            "#arena=cycle,loops&amp;seed=7&amp;size=6x6",
            "article.html?utm_source=x#Arena=Cycle, LOOPS&Seed=7&size=6×6&fbclid=1",
            "#arena%3Dcycle%2Cloops%26seed%3D7%26size%3D6",
            "https://example.com/?url=https%3A%2F%2Fexample.org%2F%23arena%3Dcycle%2Cloops%26seed%3D7%26size%3D6",
            "#arena=cycle%2Cloops&seed=7&size=6x6&mode=classic what do you think?",
            "#seed=7&size=6&arena=cycle,loops what do you think?",
            "来比赛：#seed=7&size=6&arena=cycle，loops，cycle。",
            "> https://example.org/#arena=cycle,lo\r\n> ops&seed=7&si\r\n> ze=6x6",
        ];
        for text in arrivals {
            let link = read(text).map(|lineup| lineup.link);
            let wanted = "arena=cycle,loops&seed=7&size=6x6&mode=classic";
            assert_eq!(link.as_deref(), Ok(wanted), "{text}");
        }
    }

    #[test]
    fn a_sentence_that_an_address_bar_has_escaped_is_no_racer() {
        let lineup = read("#arena=cycle,loops%20is%20fun").unwrap();
        assert!(lineup.link.starts_with("arena=cycle,loops&"));
    }

    #[test]
    fn a_guest_races_on_the_default_board() {
        let lineup = read("#arena=mine,planner").unwrap();
        let wanted = "arena=mine,planner&seed=99&size=10x10&mode=classic";
        assert_eq!((lineup.link.as_str(), lineup.goal), (wanted, 100));
        let [guest, built_in] = &lineup.racers[..] else {
            panic!("two racers");
        };
        assert!(guest.is_guest && !built_in.is_guest);
        assert!(guest.link.ends_with("seed=99&player=mine"));
    }

    #[test]
    fn a_level_a_goal_and_an_odd_seed_survive_the_race_s_own_link() {
        let level = "%23%23....%0A%23%23....%0A.>>@..%0A......";
        let text = format!(
            "#arena=greedy,loops&level={level}&goal=9&foods=2&seed=a_%26%E8%9B%87.&mode=wrap"
        );
        let lineup = read(&text).unwrap();
        assert_eq!((lineup.goal, lineup.is_to_fill), (9, false));
        assert_eq!(
            (lineup.size.as_str(), lineup.seed.as_str()),
            ("6x4", "a_&蛇.")
        );
        let again = read(&lineup.link).unwrap();
        assert_eq!(again.link, lineup.link);
        let game = Link::parse(&again.racers[1].link).unwrap();
        assert_eq!(
            game.setup(0.into()),
            Link::parse(&text).unwrap().setup(0.into())
        );
    }

    #[test]
    fn two_built_in_solvers_always_tie_where_nothing_kills() {
        let always_ties = |text| read(text).unwrap().always_ties;
        assert!(always_ties("#arena=greedy,loops&mode=invincible"));
        assert!(!always_ties("#arena=greedy,mine&mode=invincible"));
        assert!(!always_ties("#arena=greedy,loops&mode=wrap"));
    }

    #[test]
    fn a_bad_value_is_named() {
        let faults = [
            (
                "cycle,lopos",
                "solver \"lopos\" is unknown: use one of greedy, layered,",
            ),
            ("cycle,loops,human", "solver \"human\" is unknown"),
            ("cycle,cycle", "arena \"cycle,cycle\" is not allowed"),
            ("", "arena \"\" is not allowed"),
            ("greedy,layered,cycle,loops,planner", "name 2 to 4"),
            ("cycle,loops&mode=hard", "mode \"hard\" is unknown"),
            ("cycle,loops&size=3x900", "size \"3x900\" is not allowed"),
            ("cycle,loops&goal=101", "101"),
        ];
        for (value, wanted) in faults {
            let message = read(&format!("#arena={value}")).unwrap_err().to_string();
            assert!(message.contains(wanted), "{message}");
        }
    }
}
