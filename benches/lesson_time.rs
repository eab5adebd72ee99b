//! How long "Where did I go wrong?" takes on 30x30: `cargo bench --bench lesson_time`.
//!
//! `greedy` takes over from `lookahead` at every stage of a game, and crashes. For a harder question,
//! `layered` then takes over shortly before that crash, and drags a lost game out as long as it can.

use std::rc::Rc;

use coil_snake::Error;
use coil_snake::game::{Outcome, Settings};
use coil_snake::internal::session::{Command, NoGuests, Opening, Request, Role};
use coil_snake::replay::History;
use coil_snake::solver::{Pilot, Player};
use cpu_time::ThreadTime;

const SEEDS: std::ops::Range<u64> = 1_000_000..1_000_020;
const MOVES_BETWEEN_CRASHES: u32 = 2_000;

/// Plays up to `moves` moves, and tells whether the game can go on.
fn play(history: &mut History, solver: &str, moves: u32) -> Result<bool, Error> {
    let mut pilot = Pilot::new(solver.parse()?, history.game().board());
    for _ in 0..moves {
        let Some(decision) = pilot.decide(history.game().board()) else {
            return Ok(false);
        };
        history.push(decision.direction, Player::Human)?;
        if history.game().outcome() != Outcome::Playing {
            return Ok(false);
        }
    }
    Ok(true)
}

/// After a crash, the milliseconds that the answer took, and how far back it lay if there was one.
fn ask(history: &History) -> Result<Option<(f64, Option<u32>)>, Error> {
    if history.game().outcome() != Outcome::Crashed {
        return Ok(None);
    }
    let request = Request {
        link: format!("{}&t={}", history.link(), history.game().moves()),
        ..Request::default()
    };
    let opened = Opening::new(&request, Rc::new(NoGuests::default()))?.advance(&|| true)?;
    let mut session = opened.expect("it had all the time that it needs");
    let asked = ThreadTime::now();
    session.dispatch(Command::FindEscape);
    let (millis, status) = (asked.elapsed().as_secs_f64() * 1e3, session.status());
    let back = history.game().moves() - status.moves;
    Ok(Some((
        millis,
        (status.role == Role::Lesson).then_some(back),
    )))
}

fn main() -> Result<(), Error> {
    let mut answers = Vec::new();
    for seed in SEEDS {
        let mut careful = History::new(Settings::new("30x30".parse()?, seed.into()));
        while play(&mut careful, "lookahead", MOVES_BETWEEN_CRASHES)?
            && careful.game().score() < 850
        {
            let mut careless = careful.clone();
            play(&mut careless, "greedy", u32::MAX)?;
            answers.extend(ask(&careless)?);
            let crashed_at = careless.game().moves();
            for back in [10, 30, 100] {
                careless.truncate(crashed_at.saturating_sub(back));
                let mut dragged_out = careless.clone();
                play(&mut dragged_out, "layered", 500)?;
                answers.extend(ask(&dragged_out)?);
            }
        }
    }
    answers.sort_by(|a, b| a.0.total_cmp(&b.0));
    let backs = || answers.iter().filter_map(|&(_, back)| back);
    let [median, p99, most] = [50, 99, 100].map(|rank| answers[(answers.len() - 1) * rank / 100].0);
    println!(
        "{} escapes for {} crashes, at most {} moves back",
        backs().count(),
        answers.len(),
        backs().max().unwrap_or(0),
    );
    println!("CPU ms: median {median:.2}, p99 {p99:.2}, most {most:.2}");
    Ok(())
}
