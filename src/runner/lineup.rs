//! A race as the arena's fields show it: `#arena=cycle,loops&seed=42&size=10x10&mode=classic`.

use serde::Serialize;

use super::choice::Shape;
use super::race::Field;
use crate::Error;
use crate::game::{Mode, Seed, Twists};
use crate::replay::LinkWriter;
use crate::session::Request;
use crate::solver::Strategy;

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Lineup {
    racers: Vec<Entrant>,
    seed: String,
    mode: Mode,
    twists: Twists,
    size: String,
    /// The parameters that choose the board: its size, and any foods, level and goal.
    shape: String,
    /// Whether the size is all that they choose.
    is_plain: bool,
    /// The length that wins.
    goal: usize,
    /// Whether that is every open cell.
    is_to_fill: bool,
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
    name: String,
    is_guest: bool,
}

impl Lineup {
    /// Reads a link as it arrives. `guests` are the names that may race besides the built-in ones.
    pub fn read(text: &str, guests: &[String], spare_seed: Seed) -> Result<Self, Error> {
        let request = Request {
            link: text.into(),
            ..Request::default()
        };
        let field = Field::read(&request, guests, spare_seed)?;
        let (names, setup) = (&field.names, &field.setup);
        let enter = |name: &String| Entrant {
            name: name.clone(),
            is_guest: name.parse::<Strategy>().is_err(),
        };
        let racers = Vec::from_iter(names.iter().map(enter));
        let built_in = racers.iter().filter(|racer| !racer.is_guest).count();
        let (settings, shape) = (setup.settings(), Shape::from(setup));
        let (seed, mode) = (settings.seed.as_str(), settings.mode);
        let link = LinkWriter::default().with("arena", names.join(","));
        // The mode comes last, because words typed after a link would run into a seed.
        let link = shape.add_to(link.with("seed", seed));
        let link = (link.with_some("twists", setup.twists().if_any())).with("mode", mode);
        Ok(Self {
            racers,
            seed: seed.into(),
            mode,
            twists: setup.twists(),
            size: settings.size.to_string(),
            shape: shape.params(),
            is_plain: shape.is_plain(),
            goal: field.goal,
            is_to_fill: field.is_to_fill(),
            always_ties: mode == Mode::Invincible && built_in > 1,
            least_rate: field.least_rate(),
            link: link.to_string(),
        })
    }
}

/// `names`, with the strongest solvers that can play `twists` in place of those that cannot.
pub fn racers_for(names: &[String], twists: Twists) -> Vec<String> {
    let can_play = |name: &&String| name.parse::<Strategy>().map_or(true, |it| it.plays(twists));
    let mut racers = Vec::from_iter(names.iter().filter(can_play).cloned());
    let able = Vec::from_iter(Strategy::all_for(twists).map(|it| it.name().to_owned()));
    for name in able.into_iter().rev() {
        if racers.len() < names.len() && !racers.contains(&name) {
            racers.push(name);
        }
    }
    racers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::replay::Link;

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
        let request = Request {
            link: again.link,
            ..Request::default()
        };
        let field = Field::read(&request, &[], 0.into()).unwrap();
        let game = Link::parse(&field.links[1]).unwrap();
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
    fn solvers_that_cannot_play_a_twist_give_way() {
        let names = ["cycle", "mine", "loops"].map(String::from);
        assert_eq!(racers_for(&names, Twists::default()), names);
        let racers = racers_for(&names, "portal".parse().unwrap());
        assert_eq!(racers, ["mine", "scout", "greedy"]);
    }

    #[test]
    fn a_bad_value_is_named() {
        let faults = [
            (
                "cycle,lopos",
                "solver \"lopos\" is unknown: use one of greedy, layered,",
            ),
            ("cycle,lopos", ", mine"),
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
