//! Links as they really arrive give the same game.

use coil_snake::replay::{History, Label, Link, seed_link};
use coil_snake::solver::Strategy;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::players::{play_like_a_person, settings};
use crate::{assert_same, load, refusal};

const PAGE: &str = "https://example.com/coil/";
const SEEDS: [&str; 6] = [
    "42",
    "hello world",
    "贪吃蛇",
    "<b>a&b=c</b>?#",
    "100%25+(1).",
    "",
];

fn game(seed: &str) -> History {
    let mut history = History::new(settings("30x30", "wrap", 3, seed));
    play_like_a_person(&mut history, 400, 20);
    history
}

fn encode(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn wrap(text: &str, width: usize, separator: &str) -> String {
    let lines = text.as_bytes().chunks(width);
    let lines: Vec<_> = lines.map(|line| str::from_utf8(line).unwrap()).collect();
    lines.join(separator)
}

/// What people, mail, chat apps and redirectors make of a link with these parameters.
pub fn arrivals(params: &str) -> Vec<String> {
    let url = format!("{PAGE}#{params}");
    let encoded = encode(&url);
    let mut texts = vec![
        params.to_owned(),
        format!("#{params}"),
        format!("?{params}"),
        format!("{PAGE}?{params}"),
        format!("{PAGE}%23{params}"),
        format!("{PAGE}#{}", encode(params)),
        format!("{PAGE}?utm_source=chat&fbclid=IwAR0-x_y#{params}"),
        format!("{PAGE}?v=3&t=Xq9z&s=19#{params}"),
        format!("{PAGE}?{params}#comments"),
        format!("Try {params}"),
        format!("[{url}]({url})"),
        format!("<a href=\"{url}\">{url}</a>"),
        format!("https://example.net/url?q={encoded}&sa=D&source=editors"),
        format!("https://example.net/?url={encoded}&data=05%7C02%7C&reserved=0"),
        format!("https://example.net/redirect?q={encoded}&v=aB3dE&t=ZjQ1"),
        format!(
            "https://example.org/?u={}",
            encode(&format!("https://example.net/?u={encoded}"))
        ),
        url.replace("size=30x30", "Size=30X30"),
        url.replace("30x30", "30×30"),
        url.replace("30x30", "30%C3%9730"),
        url.replace("30x30", "30"),
        url.replace("30x30", "30 x 30"),
        url.replace("30x30", "３０ｘ３０"),
        url.replace("mode=wrap", "MODE=Wrap"),
        url.replace('=', "\\=").replace('&', "\\&"),
        url.replace('%', "%25").replace('=', "%3D"),
        url.replace('%', "%25").replace('&', "%26"),
        encoded,
    ];
    for ampersand in [
        "&amp;",
        "&amp;amp;",
        "&#38;",
        "&#038;",
        "&#x26;",
        "\\u0026",
        "\\&",
        "&&",
    ] {
        texts.push(url.replace('&', ampersand));
    }
    for (before, after) in [
        ("", "."),
        ("", "!?"),
        ("", "…"),
        ("", "。"),
        ("", "&"),
        ("(", ")"),
        ("(see ", ")."),
        ("<", ">"),
        ("<", "|my game>"),
        ("\"", "\","),
        ("'", "'"),
        ("“", "”"),
        ("（", "）。"),
        ("`", "`"),
        ("**", "**"),
        ("_", "_"),
        ("[my game](", ")"),
        ("[url=", "]my game[/url]"),
        ("<a href=\"", "\" target=\"_blank\">my game</a>"),
        ("{\"link\":\"", "\"}"),
        ("  \t", " \t\n\n"),
        ("\u{FEFF}", "\r\n"),
        ("\u{202A}", "\u{202C}\u{200E}"),
        ("[InternetShortcut]\r\nURL=", "\r\n"),
        ("Can you beat this? I'm #1 & proud: ", " what do you think?"),
        ("", "\n-- \nhttps://example.org/?a=1&mode=dark"),
        ("", " via https://example.org/?size=10&t=3"),
        ("", " #snake"),
        ("", " 🐍"),
        ("快来玩：", "，很好玩"),
        ("Hi,\n\n", "\nSent from my phone"),
        ("", "&utm_source=mail&utm_medium=social"),
        ("", "?utm_source=mail"),
        ("", "#:~:text=snake"),
    ] {
        texts.push(format!("{before}{url}{after}"));
    }
    for width in [1, 7, 40, 72, 76] {
        for separator in [
            "\n", "\r\n", "\r", " \n", "\n    ", "\n> > ", "\u{200B}", "\u{AD}",
        ] {
            texts.push(wrap(&url, width, separator));
        }
        texts.push(wrap(&encode(&url), width, "\r\n"));
    }
    texts
}

#[test]
fn a_replay_link_survives_the_journey() {
    for seed in SEEDS {
        let history = game(seed);
        for (suffix, at) in [("", None), ("&t=120", Some(120))] {
            for text in arrivals(&(history.link() + suffix)) {
                let link = Link::parse(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
                assert_eq!(link.at, at, "{text}");
                assert_same(&link.load().unwrap(), &history);
            }
        }
    }
}

#[test]
fn a_seed_link_survives_the_journey() {
    for seed in SEEDS {
        let settings = settings("30x30", "wrap", 3, seed);
        for player in ["human", "planner:deep:bold", "loops", "my_bot", "mine:wary"] {
            let player = player.parse().unwrap();
            for text in arrivals(&seed_link(&settings.clone().into(), &player)) {
                let link = Link::parse(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
                assert!(!link.is_replay(), "{text}");
                assert_eq!(link.size, Some(settings.size), "{text}");
                assert_eq!(link.mode, Some(settings.mode), "{text}");
                assert_eq!(link.foods, Some(settings.foods), "{text}");
                assert_eq!(link.seed.as_ref(), Some(&settings.seed), "{text}");
                assert_eq!(link.player.as_ref(), Some(&player), "{text}");
            }
        }
    }
}

#[test]
fn a_replay_survives_an_address_bar_that_turns_line_breaks_into_spaces() {
    let history = game("2026-12-25");
    for width in 5..80 {
        for space in [" ", "%20"] {
            let text = format!("{PAGE}#{}", wrap(&history.link(), width, space));
            let loaded = load(&text).unwrap_or_else(|error| panic!("{error}: {text}"));
            assert_same(&loaded, &history);
        }
    }
}

#[test]
fn the_checksum_settles_how_a_replay_spells_its_seed() {
    let history = game("贪吃 蛇");
    let link = history.link();
    for text in [
        link.replace('%', "%25"),
        link.replace("%20", "+"),
        link.replace(&encode("贪吃 蛇"), "贪吃 蛇"),
    ] {
        assert_same(&load(&text).unwrap(), &history);
    }
}

#[test]
fn a_typed_seed_loses_the_sentences_punctuation_and_keeps_its_own() {
    for (text, seed) in [
        ("#seed=42.", "42"),
        ("(#seed=42)", "42"),
        ("#seed=f(x)", "f(x)"),
        ("#seed=hello world", "hello world"),
        ("#seed=Why%3F", "Why?"),
        ("#seed=a.&size=9", "a."),
        ("#seed=R%26D", "R&D"),
        ("#seed=100%", "100%"),
    ] {
        assert_eq!(Link::parse(text).unwrap().seed.unwrap().as_str(), seed);
    }
}

#[test]
fn a_link_says_only_what_it_names() {
    let link = Link::parse("#foods=2&Overlay&speed=MAX").unwrap();
    assert_eq!((link.size, link.mode, &link.player), (None, None, &None));
    assert_eq!(link.foods.unwrap().count(), 2);
    assert_eq!(
        (link.param("overlay"), link.param("speed")),
        (Some(""), Some("max"))
    );
    for text in ["", "#", "#comments", PAGE, "?utm_source=x&v=3", "?q=100%25"] {
        assert!(Link::parse(text).unwrap().is_empty(), "{text}");
    }
}

#[test]
fn a_message_with_both_links_opens_the_replay() {
    let history = game("42");
    let afresh = seed_link(history.game().setup(), &Label::human());
    let (play, watch) = (
        format!("{PAGE}#{afresh}"),
        format!("{PAGE}#{}", history.link()),
    );
    for text in [format!("{play} or {watch}"), format!("{watch}\n{play}")] {
        assert_same(&load(&text).unwrap(), &history);
    }
}

#[test]
fn two_different_replays_are_refused() {
    let text = format!("{PAGE}#{}\n{PAGE}#{}", game("1").link(), game("2").link());
    assert!(refusal(&text).contains("more than one replay link"));
}

#[test]
fn a_link_may_end_with_its_size() {
    let link = Link::parse("try #seed=1&size=6 x 7 what do you think?").unwrap();
    assert_eq!(link.size, Some("6x7".parse().unwrap()));
}

#[test]
fn a_known_name_settles_where_a_player_ends() {
    for text in [
        "#player=lo ops",
        "#player=lo\nops is good",
        "#player=loops\nthanks",
    ] {
        let mut link = Link::parse(text).unwrap();
        link.prefer_player(|name| name == "loops");
        assert_eq!(link.player.unwrap().as_str(), "loops", "{text}");
    }
}

#[test]
fn any_other_parameter_is_repaired_as_it_is_read() {
    for text in arrivals("mode=wrap&seed=1&arena=cycle,loops&speed=9") {
        let link = Link::parse(&text).unwrap();
        assert_eq!(link.read::<f64>("speed"), Ok(Some(9.0)), "{text}");
    }
    let link = Link::parse("#speed=quick!").unwrap();
    assert!(link.read::<f64>("speed").is_err());
    assert_eq!(link.read::<f64>("theme"), Ok(None));
}

#[test]
fn a_list_survives_the_journey_and_loses_no_item() {
    let names = |text: &str| {
        let list = Link::parse(text).unwrap().read_list::<Strategy>("arena");
        list.map(|list| Vec::from_iter(list.into_iter().flatten().map(Strategy::name)))
    };
    let typed = [
        "#arena=Cycle, Loops",
        "#arena=cycle，loops。",
        "#arena=cycle、loops",
        "#arena=cycle+loops",
    ];
    let mut texts = arrivals("arena=cycle,loops&seed=1&mode=classic");
    texts.extend(arrivals("mode=wrap&seed=1&arena=cycle,loops"));
    texts.extend(typed.map(String::from));
    for text in texts {
        assert_eq!(names(&text), Ok(vec!["cycle", "loops"]), "{text}");
    }
    let error = names("#arena=cycle, loops, robot").unwrap_err();
    assert!(error.to_string().contains("\"robot\""), "{error}");
}

#[test]
fn free_text_keeps_its_case_spaces_and_punctuation() {
    for text in arrivals("mode=wrap&marks=label+3,3+Go+left!;arrow+1,1&seed=1&foods=1") {
        let marks = Link::parse(&text).unwrap().text("marks");
        assert_eq!(
            marks.as_deref(),
            Some("label 3,3 Go left!;arrow 1,1"),
            "{text}"
        );
    }
}

#[test]
fn a_backup_is_not_taken_for_a_game_that_it_holds() {
    let tables = r##""tables":{"best":{"a":{"link":"#size=8&seed=1"}}}"##;
    for gap in ["", " "] {
        let text = format!(r#"{{"format":{gap}"coil-records","version":1,{tables}}}"#);
        assert!(refusal(&text).contains("import it on the Records page"));
    }
}
