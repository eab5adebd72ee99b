//! Measures link sizes, and a history's speed and memory:
//! `cargo bench --bench replay`.
//!
//! A link's length counts its parameters but not the page's address, and a character as six bits.
//! The person is simulated.

#[path = "../tests/replay/players.rs"]
mod players;

use std::hint::black_box;
use std::time::{Duration, Instant};

use coil_snake::replay::{History, Link};
use coil_snake::solver::Strategy;
use players::{play_like_a_person, settings, solve};

const FIRST_SEED: u64 = 1_000_000;

fn main() {
    println!("| Game | Games | Turns | Mean moves | Mean characters | Longest | Bits a move |");
    println!("|---|---|---|---|---|---|---|");
    for whim in [5, 20] {
        let name = format!("simulated person, 20x20, {whim}% whims");
        print_sizes(&name, "20x20", 100, |history| {
            play_like_a_person(history, 2000, whim);
        });
    }
    for strategy in Strategy::all() {
        print_sizes(&format!("`{strategy}`, 30x30"), "30x30", 10, |history| {
            solve(history, strategy, u32::MAX);
        });
    }

    println!("\n| Game | Moves | Slowest seek | `link` | `parse` | Load | Memory |");
    println!("|---|---|---|---|---|---|---|");
    for (size, moves) in [
        ("30x30", 50_000),
        ("128x128", 50_000),
        ("128x128", 5_000_000),
    ] {
        print_times(size, moves);
    }
}

fn print_sizes(name: &str, size: &str, games: u64, play: impl Fn(&mut History)) {
    let (mut moves, mut turns, mut characters, mut longest) = (0.0, 0.0, 0.0, 0);
    for seed in FIRST_SEED..FIRST_SEED + games {
        let mut history = History::new(settings(size, "classic", 1, &seed.to_string()));
        play(&mut history);
        let (letters, length) = (history.letters().into_bytes(), history.link().len());
        moves += letters.len() as f64;
        turns += letters.windows(2).filter(|pair| pair[0] != pair[1]).count() as f64;
        characters += length as f64;
        longest = longest.max(length);
    }
    println!(
        "| {name} | {games} | {:.0}% | {:.0} | {:.0} | {longest} | {:.2} |",
        100.0 * turns / moves,
        moves / games as f64,
        characters / games as f64,
        6.0 * characters / moves,
    );
}

fn print_times(size: &str, moves: u32) {
    let mut history = History::new(settings(size, "classic", 1, &FIRST_SEED.to_string()));
    solve(&mut history, "loops".parse().unwrap(), moves);
    let moves = history.game().moves();
    // A seek is slowest just before a checkpoint, and checkpoints lie on multiples of 1024.
    let seeks = (1023..moves).step_by(1024);
    let seek = seeks.map(|at| time(|| history.game_at(at))).max().unwrap();
    let text = history.link();
    let link = Link::parse(&text).unwrap();
    let memory = allocation_counter::measure(|| drop(link.load()));
    println!(
        "| `loops`, {size} | {moves} | {seek:.2?} | {:.2?} | {:.2?} | {:.2?} | {} kB |",
        time(|| history.link()),
        time(|| Link::parse(&text)),
        time(|| link.load()),
        memory.bytes_max / 1000,
    );
}

/// The best of three runs, which leaves out other programs' share of the machine.
fn time<T>(work: impl Fn() -> T) -> Duration {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..3).map(run).min().unwrap()
}
