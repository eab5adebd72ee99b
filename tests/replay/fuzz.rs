//! Whatever the input, decoding does not panic, and its memory follows the input's real length and
//! the moves really played, never a number that the input states.

use coil_snake::game::Setup;
use coil_snake::internal::ladder::{self, LevelFile};
use coil_snake::internal::loader::Loader;
use coil_snake::replay::{History, Label, Link, pack_level, read_level};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::players::{play_like_a_person, settings, solve};
use crate::{assert_same, forge, forge_value, load, payload, seeded};

const MOVES_TRIED: u32 = 20_000;

/// Decodes the start of `text`. Whatever loads must survive being shared again.
fn decode(text: &str) {
    let mut loaded = None;
    let memory = allocation_counter::measure(|| {
        let loader = Link::parse(text).ok().and_then(|link| Loader::of(&link));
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
    const SCRAPS: &str = "v= v=1 v=2 level= goal= moves= seed= size= t= player= bold= & &amp; # ? = % %26 %3D %25 \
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
    let histories = [&mixed_game(), ladder::all()[0].par_replay()];
    proptest!(seeded(15_000), |(version in 0..2usize, edits in vec((any::<Index>(), 0..3usize, scrap()), 1..4))| {
        let history = histories[version];
        let mut text: Vec<char> = history.link().chars().collect();
        for (at, length, scrap) in edits {
            let at = at.index(text.len() - length);
            text.splice(at..at + length, scrap.chars());
        }
        let text = String::from_iter(text);
        decode(&text);
        if let Ok(loaded) = load(&text) {
            assert_same(&loaded, history);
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

fn level_scrap() -> impl Strategy<Value = String> {
    const SCRAPS: &str =
        ". . . . # * @ ^ > v < .... .... ####  \n \n \r / [ ] \" … ``` seed : par: R9 \u{FEFF}";
    let scraps: Vec<_> = SCRAPS.split(' ').chain([" "]).map(String::from).collect();
    prop_oneof![9 => select(scraps), 1 => any::<char>().prop_map(String::from)]
}

#[test]
fn scraps_of_levels() {
    proptest!(seeded(10_000), |(scraps in vec(level_scrap(), 0..30))| {
        let text = scraps.concat();
        if let Ok(level) = read_level(&text) {
            assert_eq!(read_level(&pack_level(&level)), Ok(level));
        }
        let _ = text.parse::<LevelFile>();
        decode(&format!("#v=2&seed=1&level={text}&moves=AAE"));
    });
}

#[test]
fn any_drawing_is_packed_whole_and_either_has_a_fault_or_plays() {
    let mark = prop_oneof![8 => Just('.'), 1 => select(&['#', '#', '#', '*', '@', '^', '>', 'v', '<'][..])];
    let mode = select(&["classic", "wrap", "invincible"][..]);
    proptest!(seeded(5000), |(width in 4..7usize, marks in vec(mark, 24), mode in mode)| {
        let rows: Vec<_> = marks.chunks_exact(width).map(String::from_iter).collect();
        let level = read_level(&rows.join("\n")).unwrap();
        assert_eq!(read_level(&pack_level(&level)).as_ref(), Ok(&level));
        let settings = settings("4x4", mode, 2, "7");
        let faults = level.faults(settings.mode);
        assert!(faults.iter().flat_map(|fault| fault.cells()).all(|&(x, y)| x < width && y < rows.len()));
        let setup = Setup::new(settings, Some(level), None);
        assert_eq!(setup.is_ok(), faults.is_empty());
        if let Ok(setup) = setup {
            let mut history = History::new(setup);
            for turn in marks {
                let onward = history.game().board().snake().heading().onward();
                let _ = history.push(onward[turn as usize % 3], Label::human());
            }
            assert_same(&load(&history.link()).unwrap(), &history);
        }
    });
}

#[test]
fn any_bytes_as_a_level_under_a_checksum_that_holds() {
    proptest!(seeded(5000), |(width in 0..12u8, height in 0..140u8, code in vec(any::<u8>(), 0..12))| {
        let packed = &forge_value("", &[&[width, height], &code[..]].concat());
        let packed = &packed[..packed.len() - 4];
        if let Ok(level) = read_level(packed) {
            assert_eq!(pack_level(&level), packed);
        }
    });
}
