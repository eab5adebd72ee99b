//! Whatever the input, decoding does not panic, and its memory follows the input's real length and
//! the moves really played, never a number that the input states.

use coil_snake::replay::{History, Link};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::players::{play_like_a_person, settings, solve};
use crate::{assert_same, forge, load, payload, seeded};

const MOVES_TRIED: u32 = 20_000;

/// Decodes the start of `text`. Whatever loads must survive being shared again.
fn decode(text: &str) {
    let mut loaded = None;
    let memory = allocation_counter::measure(|| {
        let loader = Link::parse(text).ok().and_then(|link| link.loader());
        loaded = loader.and_then(|mut loader| loader.advance(MOVES_TRIED).ok().flatten());
    });
    assert!(
        memory.bytes_max < 200_000 + 20 * text.len() as u64,
        "{text}"
    );
    if let Some(history) = loaded {
        assert_same(&load(&history.link()).unwrap(), &history);
    }
}

fn mixed_game() -> History {
    let mut history = History::new(settings("8x8", "wrap", 1, "7"));
    solve(&mut history, "loops".parse().unwrap(), 60);
    play_like_a_person(&mut history, 120, 20);
    history
}

fn scrap() -> impl Strategy<Value = String> {
    const SCRAPS: &str = "v= v=1 moves= seed= size= t= player= bold= & &amp; # ? = % %26 %3D %25 \
        %FF %C3 \\ \\u0026 ( ) \" > . ; \n \r \0 \u{FEFF} × 蛇 ） 4 128 99999999999 loops";
    let scraps: Vec<_> = SCRAPS.split(' ').chain([" "]).map(String::from).collect();
    prop_oneof![4 => select(scraps), 1 => any::<char>().prop_map(String::from)]
}

#[test]
fn scraps_of_links() {
    proptest!(seeded(10_000), |(scraps in vec(scrap(), 0..40))| decode(&scraps.concat()));
}

#[test]
fn a_real_link_with_scraps_spliced_in() {
    let history = mixed_game();
    let link = history.link();
    proptest!(seeded(10_000), |(edits in vec((any::<Index>(), 0..3usize, scrap()), 1..4))| {
        let mut text: Vec<char> = link.chars().collect();
        for (at, length, scrap) in edits {
            let at = at.index(text.len() - length);
            text.splice(at..at + length, scrap.chars());
        }
        let text = String::from_iter(text);
        decode(&text);
        if let Ok(loaded) = load(&text) {
            assert_same(&loaded, &history);
        }
    });
}

#[test]
fn an_altered_payload_under_a_checksum_that_holds() {
    let original = payload(&mixed_game());
    proptest!(seeded(10_000), |(edits in vec((any::<Index>(), 0..3usize, vec(any::<u8>(), 0..4)), 1..4))| {
        let mut payload = original.clone();
        for (at, length, bytes) in edits {
            let at = at.index(payload.len() - length);
            payload.splice(at..at + length, bytes);
        }
        decode(&forge("8x8", "wrap", &payload));
    });
}

#[test]
fn any_code_under_any_claimed_length() {
    let mode = select(&["classic", "wrap", "invincible"][..]);
    let byte = prop_oneof![Just(0), Just(0xFF), any::<u8>()];
    proptest!(seeded(3000), |(mode in mode, length in vec(any::<u8>(), 0..4), last in 1..48u8, code in vec(byte, 0..60))| {
        let mut payload: Vec<u8> = length.iter().map(|byte| byte | 0x80).collect();
        payload.extend([last, 0, 0]);
        payload.extend(code);
        decode(&forge("9x7", mode, &payload));
    });
}
