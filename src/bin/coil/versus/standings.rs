//! The contestants' results so far, and the table that `coil versus` prints.

use std::io::{self, Write};
use std::time::Duration;

use coil_snake::game::versus::{Cause, Terms};
use coil_snake::game::{Seed, Settings};
use coil_snake::internal::runner::Score;
use coil_snake::opponent::{Effort, Opponent};

use super::bout::{Bout, Contestant};
use crate::flags::BaseFlag;
use crate::markdown;
use crate::output::describe_misses;

/// A contestant's first losses get a link each.
const LINKED_LOSSES: usize = 3;

pub struct Standings {
    settings: Settings,
    /// That of `hard`, if it plays.
    effort: Option<Effort>,
    games: u64,
    rows: Vec<Row>,
}

#[derive(Default)]
struct Row {
    name: String,
    score: Score,
    moves: u64,
    time: Duration,
    missed_moves: u64,
    /// Each with the parameters of its link.
    lost_games: Vec<(Seed, String)>,
}

impl Standings {
    pub fn new(contestants: &[Contestant], terms: &Terms) -> Self {
        let row = |(place, contestant): (usize, &Contestant)| {
            let label = contestant.label();
            let twins = contestants[..place].iter().filter(|it| it.label() == label);
            Row {
                name: match twins.count() {
                    0 => label.name().into(),
                    earlier => format!("{} {}", label.name(), earlier + 1),
                },
                ..Row::default()
            }
        };
        Self {
            settings: terms.settings().clone(),
            effort: contestants.iter().find_map(|contestant| match contestant {
                Contestant::Builtin(Opponent::Hard(effort)) => Some(*effort),
                _ => None,
            }),
            games: 0,
            rows: contestants.iter().enumerate().map(row).collect(),
        }
    }

    pub fn enter(&mut self, Bout { history, showings }: &Bout) {
        self.games += 1;
        for (seat, showing) in showings.iter().enumerate() {
            let (row, game) = (&mut self.rows[showing.contestant], history.game());
            row.score.faults += u64::from(showing.fault.is_some());
            let has_lost = row.score.count(game.position(), seat) || showing.fault.is_some();
            if has_lost && row.lost_games.len() < LINKED_LOSSES {
                row.lost_games
                    .push((game.terms().settings().seed.clone(), history.link()));
            }
            row.moves += history.moves(seat).len() as u64 + u64::from(showing.fault.is_some());
            row.time += showing.time;
            row.missed_moves += showing.remarks.missed_moves;
        }
    }

    /// In a line.
    pub fn wins(&self) -> String {
        let wins = (self.rows.iter()).map(|row| format!("{}: {}", row.name, row.score.won));
        wins.collect::<Vec<_>>().join(", ")
    }

    /// Markdown. The links are long, so they follow the table as its references.
    pub fn write(&self, out: &mut impl Write, page: &BaseFlag) -> io::Result<()> {
        let Settings {
            size,
            mode,
            foods,
            seed,
            ..
        } = &self.settings;
        let (games, seed) = (self.games, markdown::text(seed.as_str()));
        let effort = (self.effort).map_or(String::new(), |it| format!(", effort {}", it.name()));
        let unit = if games == 1 { "game" } else { "games" };
        writeln!(
            out,
            "{games} {unit} from seed {seed}: size {size}, mode {mode}, foods {foods}{effort}\n"
        )?;
        writeln!(
            out,
            "| Player | Won | Drawn | Lost | Won of decided (95% interval) | Causes of loss \
             | ms a move | Lost games |\n\
             |---|--:|--:|--:|--:|---|--:|---|"
        )?;
        let mut links: Vec<&str> = Vec::new();
        for row in &self.rows {
            let mut lost_games = Vec::new();
            for (seed, link) in &row.lost_games {
                if !links.contains(&link.as_str()) {
                    links.push(link);
                }
                let number = 1 + links.iter().take_while(|known| *known != link).count();
                lost_games.push(format!(
                    "[seed {}][{number}]",
                    markdown::text(seed.as_str())
                ));
            }
            writeln!(out, "| {} | {} |", row.figures(), list(lost_games))?;
        }
        for row in &self.rows {
            if let Some(misses) = describe_misses(row.missed_moves) {
                writeln!(out, "\n{} {misses}.", markdown::text(&row.name))?;
            }
        }
        if !links.is_empty() {
            writeln!(out)?;
        }
        (1..).zip(links).try_for_each(|(number, link)| {
            writeln!(out, "[{number}]: {}", markdown::address(&page.link(link)))
        })
    }
}

impl Row {
    /// Its cells of the table, but the last.
    fn figures(&self) -> String {
        let Score {
            won,
            drawn,
            losses,
            faults,
        } = self.score;
        let share = self.score.share().map_or("-".into(), |it| it.to_string());
        let causes = Cause::ALL
            .map(|cause| cause.to_string())
            .into_iter()
            .zip(losses);
        let causes = causes
            .chain([("fault".into(), faults)])
            .filter(|&(_, count)| count > 0);
        let causes = list(
            causes
                .map(|(cause, count)| format!("{cause} {count}"))
                .collect(),
        );
        let millis = 1e3 * self.time.as_secs_f64() / self.moves.max(1) as f64;
        let (name, lost) = (markdown::text(&self.name), self.score.lost());
        format!("{name} | {won} | {drawn} | {lost} | {share} | {causes} | {millis:.3}")
    }
}

fn list(items: Vec<String>) -> String {
    if items.is_empty() {
        "-".into()
    } else {
        items.join(", ")
    }
}
