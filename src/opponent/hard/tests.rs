//! The bits, against the plain rules.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::Engine;
use super::bits::Bits;
use super::flood::Flood;
use super::fork::Fork;
use super::network::Network;
use super::node::{End, Field, HORIZON, Node};
use super::proof::forced_win;
use super::search::{Search, WIN, turns_to_end};
use super::table::{Key, Table};
use crate::game::versus::{Position, Round};
use crate::game::{Cell, Direction, Mode, splitmix64};
use crate::opponent::tests::start;
use crate::opponent::{Effort, Opponent, Territory};

/// Every position of a round between players that now and then stray, but the last.
fn positions(mut game: Round, dice: u64) -> Vec<Position> {
    let (mut positions, mut rolls) = (Vec::new(), (0..).map(|index| splitmix64(dice, index)));
    while !game.position().is_over() && positions.len() < 250 {
        let position = game.position().clone();
        let choose = |(seat, roll): (usize, u64)| match Direction::ALL.get(roll as usize % 16) {
            Some(&stray) if position.target(seat, stray).is_some() => stray,
            _ => Opponent::Medium.choose(&position, seat).direction,
        };
        let moves: Vec<_> = (0..position.snakes().len())
            .zip(&mut rolls)
            .map(choose)
            .collect();
        game.step(&moves).unwrap();
        positions.push(position);
    }
    positions
}

fn rounds(side: usize, seats: usize) -> impl Strategy<Value = Vec<Position>> {
    let settings = (7..=side, 7..=side, any::<bool>(), 1..=16_usize, 2..=seats);
    (settings, any::<u64>()).prop_map(|((width, height, wraps, foods, seats), seed)| {
        let mode = if wraps { Mode::Wrap } else { Mode::Classic };
        positions(
            start(&format!("{width}x{height}"), mode, foods, seats, seed),
            seed,
        )
    })
}

fn free_moves(position: &Position, seat: usize) -> Vec<(Direction, Cell)> {
    let free = |way| Some((way, position.target(seat, way)?));
    Direction::ALL.into_iter().filter_map(free).collect()
}

fn end_of(position: &Position, seat: usize) -> Option<End> {
    match (
        position.snakes()[seat].is_living(),
        position.rivals(seat).count(),
    ) {
        (true, 0) => Some(End::Won),
        (true, _) => None,
        (false, 0) => Some(End::Drawn),
        (false, _) => Some(End::Lost),
    }
}

/// Walks from `position` by random free moves, on bits and by the rules.
fn walk_both_ways<const N: usize>(mut position: Position, dice: u64) {
    let seat = position.living().last().unwrap().0;
    let (mut field, mut node) = Field::<N>::new(&position, seat);
    for turn_number in 0..HORIZON as u64 {
        let (mut turn, mut moves) = ([Cell::default(); 4], [Direction::Up; 4]);
        for (place, snake) in node.snakes.iter().enumerate() {
            let (seat, plain) = (
                snake.seat.into(),
                &position.snakes()[usize::from(snake.seat)],
            );
            assert_eq!((snake.head, snake.health), (plain.head(), plain.health()));
            assert_eq!(usize::from(snake.length), plain.length());
            let mut free = free_moves(&position, seat);
            if free.is_empty() {
                free.push((plain.heading().reverse(), plain.head()));
            }
            let cells: Vec<_> = free.iter().map(|&(_, cell)| cell).collect();
            assert_eq!(field.moves(snake, &field.blocked(&node))[..], cells);
            (moves[seat], turn[place]) =
                free[splitmix64(dice ^ seat as u64, turn_number) as usize % free.len()];
        }
        position.advance(&moves);
        let next = field.advance(&node, &turn);
        assert_eq!(next.err(), end_of(&position, seat));
        let Ok(next) = next else { return };
        node = next;
        assert_eq!(node.snakes.len(), position.living().count());
        assert_eq!(
            node.bodies,
            position.living().flat_map(|(_, it)| it.body()).collect()
        );
        assert_eq!(node.foods, position.foods().iter().copied().collect());
    }
}

fn flood_both_ways<const N: usize>(position: &Position) {
    let (field, root) = Field::<N>::new(position, 0);
    let (flood, territory) = (
        Flood::new(&field, &root, &root.snakes[1]),
        Territory::of(position),
    );
    for side in 0..2 {
        assert_eq!(
            flood.cells.lane(side),
            Bits::from_iter(territory.cells(side)),
            "\n{position}"
        );
    }
}

/// By the plain rules: the score of the end that seat 0 can force or must suffer within `turns`
/// against a rival that sees its move, or 0.
fn plain_minimax(position: &Position, turns: i32, done: i32) -> i32 {
    options(position, 0)
        .map(|own| plain_worst(position, own, turns, done))
        .max()
        .unwrap()
}

/// The same after the move `own`.
fn plain_worst(position: &Position, own: Direction, turns: i32, done: i32) -> i32 {
    let after = |reply| {
        let mut next = position.clone();
        next.advance(&[own, reply]);
        match end_of(&next, 0) {
            Some(End::Won) => WIN - done - 1,
            Some(End::Lost) => done + 1 - WIN,
            None if turns > 1 => plain_minimax(&next, turns - 1, done + 1),
            _ => 0,
        }
    };
    options(position, 1).map(after).min().unwrap()
}

/// Its free moves, and one that crashes.
fn options(position: &Position, seat: usize) -> impl Iterator<Item = Direction> {
    let ways = free_moves(position, seat).into_iter().map(|(way, _)| way);
    ways.chain([position.snakes()[seat].heading().reverse()])
}

/// Whether seat 0 wins within `turns` by `own`, against every move and wherever food is put.
fn wins_whatever_falls(position: &Position, own: Direction, turns: usize) -> bool {
    Direction::ALL.into_iter().all(|reply| {
        let mut next = position.clone();
        next.advance(&[own, reply]);
        if next.is_over() || turns == 1 {
            return next.winner() == Some(0);
        }
        // Food matters only once it is eaten, so it is enough to put it beside the heads.
        let beside = |seat| {
            free_moves(&next, seat)
                .into_iter()
                .map(|(_, cell)| Some(cell))
                .chain([None])
        };
        let mut falls = beside(0).flat_map(|one| beside(1).map(move |other| [one, other]));
        falls.all(|cells| {
            let mut fed = next.clone();
            for cell in cells.into_iter().flatten() {
                if fed.frees_in(cell) == 0 && !fed.foods().contains(&cell) {
                    fed.place_food(cell);
                }
            }
            (free_moves(&fed, 0).into_iter())
                .any(|(own, _)| wins_whatever_falls(&fed, own, turns - 1))
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn a_node_follows_the_plain_rules(small in rounds(11, 4), large in rounds(32, 4), dice: u64) {
        for (number, position) in (0..).zip(small) {
            let seat = position.living().next().unwrap().0;
            walk_both_ways::<2>(position.with_health(seat, 1 + number % 40), dice ^ u64::from(number));
        }
        for position in large.into_iter().step_by(10) {
            walk_both_ways::<16>(position, dice);
        }
    }

    #[test]
    fn the_flood_is_the_plain_territory(small in rounds(11, 2), middling in rounds(16, 2), large in rounds(32, 2)) {
        small.iter().for_each(flood_both_ways::<2>);
        middling.iter().step_by(5).for_each(flood_both_ways::<4>);
        large.iter().step_by(10).for_each(flood_both_ways::<16>);
    }

    #[test]
    fn the_search_sees_the_ends_that_the_plain_rules_force(duel in rounds(8, 2)) {
        for position in duel.iter().rev().take(5) {
            let (field, root): (_, Node<2>) = Field::new(position, 0);
            let moves = Fork::at(&field, &root).moves;
            let found = Search::new(field, Network::stored(), 200_000).deepen(&root);
            let seen = turns_to_end(found.score).map_or(0, |_| found.score.signum());
            let turns = turns_to_end(found.score).unwrap_or(3).min(6) as i32;
            let forced = plain_minimax(position, turns, 0).signum();
            // An end past the reach of the plain search can only be shown not to be the other one.
            let is_beyond = turns_to_end(found.score) > Some(6) && forced == 0;
            prop_assert!(seen == forced || is_beyond, "{seen} for {forced}\n{position}");
            if let Some(best) = position.grid().direction(position.snakes()[0].head(), moves[found.best]) && !is_beyond {
                prop_assert_eq!(plain_worst(position, best, turns, 0).signum(), forced);
            }
        }
    }
}

#[test]
fn a_proof_holds_under_the_plain_rules() {
    let mut long_proofs = 0;
    for seed in 0..150 {
        let duel = positions(
            start("7", Mode::Classic, 1 + seed as usize % 4, 2, seed),
            seed,
        );
        for position in duel.iter().rev().take(6) {
            if let Some((cell, turns @ ..=4)) = forced_win::<2>(position, 0, 20_000) {
                let own = position
                    .grid()
                    .direction(position.snakes()[0].head(), cell)
                    .unwrap();
                assert!(wins_whatever_falls(position, own, turns), "\n{position}");
                // Only these can be spoilt by a meal of new food.
                long_proofs += usize::from(turns >= 3);
            }
        }
    }
    assert!(long_proofs >= 30, "{long_proofs}");
}

/// The wasm searches small boards in four words.
#[test]
fn spare_words_change_no_choice() {
    let engine = Engine::at(Effort::Fast);
    for position in &positions(start("11", Mode::Classic, 3, 3, 1), 1)[..20] {
        let seat = position.living().next().unwrap().0;
        let [few, more] = [Engine::think_in::<2>, Engine::think_in::<4>]
            .map(|think| think(engine, position, seat))
            .map(|thought| (thought.choice.line, thought.positions));
        assert_eq!(few, more);
    }
}

#[test]
fn the_roots_move_outlasts_a_crowded_table() {
    let game = start("11", Mode::Classic, 1, 2, 1);
    let (mut field, root) = Field::<2>::new(game.position(), 0);
    let turn = Fork::at(&field, &root).turn(0, 0);
    let next = field.advance(&root, &turn).unwrap();
    let keys = [
        Key::of(&field, &root),
        Key::of(&field, &root).after(turn[0]),
        Key::of(&field, &next),
    ];
    let mut table = Table::new(1);
    for (best, place) in [2, 0, 1, 2].into_iter().enumerate() {
        table.put(keys[place], best);
    }
    assert_eq!(keys.map(|key| table.best(key)), [Some(1), None, None]);
}
