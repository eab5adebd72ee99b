//! What a bench prints.

use std::io::{self, Write};

use coil_snake::bench::Tally;
use coil_snake::game::{Level, Mode, Setup, Twists};
use coil_snake::internal::runner::percent;
use coil_snake::replay::Credit;
use serde::Serialize;

use super::heat::Measured;
use crate::entrant::Entrant;
use crate::flags::BaseFlag;
use crate::markdown;
use crate::output::describe_misses;

/// One player on one board. Only the three times depend on the machine.
#[derive(Serialize)]
pub struct Row {
    #[serde(flatten)]
    credit: Credit,
    size: String,
    mode: Mode,
    foods: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    twists: Option<Twists>,
    seed: String,
    #[serde(flatten)]
    tally: Tally,
    missed_moves: u64,
    /// A bot's work is done elsewhere, so it has none.
    cpu_seconds_per_game: Option<f64>,
    p99_decision_ms: f64,
    max_decision_ms: f64,
    worst_seed: String,
    worst_link: Option<String>,
}

impl Row {
    pub fn new(entrant: &Entrant, setup: &Setup, measured: Measured, page: &BaseFlag) -> Self {
        let (settings, nanos) = (setup.settings(), &measured.decision_nanos);
        let cpu_seconds = measured.cpu_seconds / measured.tally.games as f64;
        Self {
            credit: (&entrant.label()).into(),
            size: settings.size.to_string(),
            mode: settings.mode,
            foods: settings.foods.count(),
            level: setup.level().cloned(),
            goal: setup.goal(),
            twists: setup.twists().if_any(),
            seed: settings.seed.to_string(),
            tally: measured.tally,
            missed_moves: measured.missed_moves,
            cpu_seconds_per_game: matches!(entrant, Entrant::Builtin(_)).then_some(cpu_seconds),
            p99_decision_ms: nanos.value_at_quantile(0.99) as f64 / 1e6,
            max_decision_ms: nanos.max() as f64 / 1e6,
            worst_seed: measured.worst_seed.to_string(),
            worst_link: measured.worst_link.map(|params| page.link(&params)),
        }
    }
}

/// Markdown. The links are long, so they follow the table as its references.
pub fn write_table(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    writeln!(
        out,
        "| Solver | Board | Games | Won | Mean fill | Mean moves to win | CPU s a game \
         | p99 decision ms | Worst game |\n\
         |---|---|--:|--:|--:|--:|--:|--:|---|"
    )?;
    let (mut notes, mut references) = (String::new(), String::new());
    for (number, row) in (1..).zip(rows) {
        let tally = &row.tally;
        let moves = match (tally.mean_moves, tally.standard_error) {
            (Some(mean), Some(error)) => format!("{mean:.1} ± {error:.1}"),
            (Some(mean), None) => format!("{mean:.1}"),
            (None, _) => "-".into(),
        };
        let cpu = (row.cpu_seconds_per_game).map_or("-".into(), |seconds| format!("{seconds:.4}"));
        let name = markdown::text(row.credit.player.as_deref().unwrap_or_default());
        if let Some(missed) = describe_misses(row.missed_moves) {
            notes += &format!("\n{name} on {} {missed}.\n", row.size);
        }
        let mut worst = format!("seed {}", markdown::text(&row.worst_seed));
        if let Some(link) = &row.worst_link {
            worst = format!("[{worst}][{number}]");
            references += &format!("\n[{number}]: {}", markdown::address(link));
        }
        writeln!(
            out,
            "| {name} | {} | {} | {} | {} | {moves} | {cpu} | {:.4} | {worst} |",
            row.size,
            tally.games,
            percent(tally.win_rate),
            percent(tally.mean_fill),
            row.p99_decision_ms,
        )?;
    }
    writeln!(out, "{notes}{references}")
}
