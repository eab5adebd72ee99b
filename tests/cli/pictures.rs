//! `--picture`. The browser tests compare what it draws with the canvas.

use std::fs;
use std::path::{Path, PathBuf};

use resvg::tiny_skia::Pixmap;

use crate::{assert_refused, coil, pipe};

const GAME: &str = "#player=lookahead&size=10&seed=14";

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// The file that `words` write, which they call `name`.
fn picture(name: &str, words: &str) -> Vec<u8> {
    coil(&format!("{words} --picture {name}"));
    fs::read(path(name)).unwrap()
}

fn svg(name: &str, words: &str) -> String {
    String::from_utf8(picture(&format!("{name}.svg"), words)).unwrap()
}

/// Each frame as it appears, in RGBA, with its milliseconds.
fn frames(bytes: &[u8]) -> Vec<(Vec<u8>, u32)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let (mut screen, mut frames) = (Vec::new(), Vec::new());
    for frame in options.read_info(bytes).unwrap() {
        let frame = frame.unwrap();
        screen.resize(frame.buffer.len(), 0);
        for (shown, new) in screen.chunks_mut(4).zip(frame.buffer.chunks(4)) {
            if new[3] > 0 {
                shown.copy_from_slice(new);
            }
        }
        frames.push((screen.clone(), 10 * u32::from(frame.delay)));
    }
    frames
}

fn millis(frames: &[(Vec<u8>, u32)]) -> u32 {
    frames.iter().map(|(_, millis)| millis).sum()
}

#[test]
fn a_seed_link_a_replay_a_record_and_a_game_played_give_the_same_still() {
    let flags = "play --player lookahead --size 10 --seed 14";
    let record = coil(&format!("{flags} --json"));
    fs::write(path("same.json"), &record).unwrap();
    let replay = pipe("link", &record);
    let expected = svg("same", &format!("replay {GAME}&t=85&overlay"));
    assert!(expected.contains("after 85 moves. Food is 4 steps away"));
    for words in [
        format!("replay {}&t=85&overlay", replay.trim()),
        format!("replay {GAME}&from=85&to=90&overlay&race"),
        format!("replay {GAME}&t=3&overlay=off&from=timeline --show t=85&overlay"),
        "replay same.json --show t=85&overlay".into(),
        format!("{flags} --show t=85&overlay"),
    ] {
        assert_eq!(svg("same", &words), expected, "{words}");
    }
    assert_eq!(coil(&format!("{flags} --json --picture same.svg")), record);
    assert!(svg("same", &format!("replay {GAME}&to=9")).contains("after 9 moves.<"));
}

#[test]
fn a_still_has_a_searchs_costs_unless_its_figure_has_no_stepper() {
    let has_costs = |more: &str| {
        let words = format!("replay #player=astar&size=10&seed=42&t=0&overlay{more}");
        svg("costs", &words).contains("<text")
    };
    let views = ["", "&view=board", "&view=board,search", "=false"];
    assert_eq!(views.map(has_costs), [true, false, true, false]);
}

/// The ink in each column of a label's text, from the left, without the blank ones.
fn inked_columns(label: &str) -> Vec<usize> {
    const TEXT: [u8; 3] = [0x1d, 0x2a, 0x22];
    let words = format!("replay #size=8&seed=1 --width 808 --show «marks=label 3,1 {label}»");
    let pixmap = Pixmap::decode_png(&picture("label.png", &words)).unwrap();
    let is_box = |x: usize, y: usize| pixmap.data()[4 * (808 * y + x)..][..3] == TEXT;
    let inside = (0..808).filter(|&x| is_box(x, 118) && is_box(x, 190));
    let ink = inside.map(|x| (118..190).filter(|&y| !is_box(x, y)).count());
    ink.filter(|&ink| ink > 0).collect()
}

#[test]
fn hebrew_and_arabic_labels_run_from_the_right() {
    // Each starts with a tall letter, and ends with short ones.
    for label in ["ליייי", "ادددد"] {
        let ink = inked_columns(label);
        let tallest = (0..ink.len()).max_by_key(|&x| ink[x]).unwrap();
        assert!(tallest > ink.len() * 2 / 3, "{label}: {ink:?}");
    }
}

#[test]
fn a_picture_has_its_width_and_theme_on_any_board() {
    for (flags, size, paper) in [
        ("--size 10", (400, 400), [0xfb, 0xfc, 0xf7]),
        (
            "--size 8x4 --width 301 --theme DARK",
            (301, 157),
            [14, 22, 19],
        ),
        ("--size 4x128 --show theme=dark", (20, 392), [14, 22, 19]),
        ("--size 128 --width 120", (120, 120), [0xfb, 0xfc, 0xf7]),
    ] {
        let png = picture("size.PNG", &format!("play --seed 1 --goal 4 {flags}"));
        let pixmap = Pixmap::decode_png(&png).unwrap();
        assert_eq!((pixmap.width(), pixmap.height()), size, "{flags}");
        assert_eq!(pixmap.data()[..3], paper, "{flags}");
        assert!(pixmap.pixels().iter().all(|pixel| pixel.is_opaque()));
    }
}

#[test]
fn a_clip_runs_at_its_speed_from_its_first_still_to_its_last() {
    let words = format!("replay {GAME}&from=80&to=90&speed=5&overlay=target");
    let frames = frames(&picture("clip.gif", &words));
    assert_eq!((frames.len(), millis(&frames)), (51, 3000));
    for (frame, moves) in [(0, 80), (25, 85)] {
        let png = picture("clip.png", &format!("{words}&t={moves}"));
        let still = Pixmap::decode_png(&png).unwrap();
        let pixels = frames[frame].0.chunks(4).zip(still.data().chunks(4));
        let unlike = pixels.filter(|(shown, exact)| shown != exact).count();
        // Only the rarest blends at an edge lose their exact colour.
        assert!(unlike < 800, "{unlike} pixels at move {moves}");
    }
    assert!(frames.windows(2).all(|pair| pair[0].0 != pair[1].0));
}

#[test]
fn a_whole_game_is_sped_up_to_ten_seconds_and_under_two_megabytes() {
    let gif = picture("whole.gif", "replay #player=loops&size=30&seed=1&overlay");
    assert_eq!(millis(&frames(&gif)), 10_000);
    assert!(gif.len() < 2_000_000, "{}", gif.len());
    let short = picture(
        "whole.gif",
        "play --size 6 --seed 1 --seconds 2 --width 120",
    );
    assert_eq!(millis(&frames(&short)), 2000);
}

#[test]
fn a_bad_request_names_its_cause_and_leaves_the_file() {
    fs::write(path("kept.gif"), "kept").unwrap();
    let two = coil("play --size 4 --games 2 --json");
    for (words, cause) in [
        ("play --games 2", "draws one game"),
        ("replay -", "here are 2"),
        ("play --width 50", "120..=4096"),
        ("play --size 4x128 --width 400", "lower --width"),
        ("play --seconds 0", "2 to 120 seconds"),
        ("play --show t=1&overly", "\"overly\" is none of"),
        ("play --show from=soon", "from is not a count"),
        ("play --show «marks=circle 20,20»", "off the 20x20 board"),
        ("play --show overlay=route,tils", "\"tils\""),
        (
            "play --size 4 --show «marks=label 1,1 \u{10fff0}»",
            "no font here can draw",
        ),
        ("play --show speed=fast", "speed \"fast\""),
        ("replay #player=loops&size=4&from=9&to=9", "9"),
        ("replay #player=loops&size=4&from=900", "a GIF needs moves"),
        ("replay #size=4&seed=1", "a GIF needs moves"),
        ("replay #player=nobody&size=4", "\"nobody\""),
        ("replay #colour=red", "holds no game"),
    ] {
        assert_refused(&format!("{words} --picture kept.gif"), &two, cause);
    }
    assert_eq!(fs::read(path("kept.gif")).unwrap(), b"kept");
    assert_refused("play --picture a.jpg", "", ".svg, .png or .gif");
    assert_refused("play --picture nowhere/a.svg", "", "folder does not exist");
    assert_refused("play --theme dark", "", "--picture");
}
