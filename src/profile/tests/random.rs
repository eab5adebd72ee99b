//! Seeded random happenings in two tabs over a database that lags. After each, nothing that was kept is gone.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const BOARDS: [&str; 2] = [
    "size=6&foods=6&seed=walk&speed=turn",
    "size=6&foods=6&speed=turn",
];
const WALKED: &str = "classic/6x6/6/turn";

#[derive(Clone, Debug)]
enum Act {
    Press(String),
    Send(Command),
    Help,
    Open(usize),
    Menu,
    Resume(usize),
    Reload,
    /// The browser keeps the page, while the other tab hears this often.
    LeaveAndReturn(usize),
    Travel(isize),
    BadLink,
    OtherTab,
    Type,
    Duplicate,
    Rename,
    Level,
    DropConnection,
    Export,
    Import(usize),
    Fill(bool),
    Hear(usize),
    Wait,
}

fn acts(most: usize) -> impl Strategy<Value = Vec<Act>> {
    let commands = [Command::Restart, Command::FindEscape, Command::TakeOver];
    let act = prop_oneof![
        8 => "[UDLR]{1,3}".prop_map(Act::Press),
        2 => prop::sample::select(commands.to_vec()).prop_map(Act::Send),
        1 => Just(Act::Help),
        2 => (0..BOARDS.len()).prop_map(Act::Open),
        1 => Just(Act::Menu),
        3 => (0..4_usize).prop_map(Act::Resume),
        2 => Just(Act::Reload),
        2 => (0..8_usize).prop_map(Act::LeaveAndReturn),
        3 => prop_oneof![Just(-1), Just(1)].prop_map(Act::Travel),
        1 => Just(Act::BadLink),
        3 => Just(Act::OtherTab),
        3 => Just(Act::Type),
        1 => Just(Act::Duplicate),
        1 => Just(Act::Rename),
        1 => Just(Act::Level),
        1 => Just(Act::DropConnection),
        1 => Just(Act::Export),
        1 => (0..4_usize).prop_map(Act::Import),
        2 => any::<bool>().prop_map(Act::Fill),
        5 => (1..6_usize).prop_map(Act::Hear),
        1 => Just(Act::Wait),
    ];
    prop::collection::vec(act, 1..most)
}

#[derive(Default)]
struct Made {
    /// Each one's seed and moves.
    games: BTreeSet<String>,
    sources: BTreeSet<String>,
    best: Option<usize>,
}

/// Two tabs, and all that a person has made in them.
struct Walk {
    tabs: [Page; 2],
    files: Vec<Tables>,
    made: Made,
    /// The game that each entry last showed, by its key.
    shown: BTreeMap<String, Option<String>>,
}

fn game_of(replay: &str) -> String {
    let seed = Link::parse(replay).unwrap().seed.unwrap();
    format!("{seed} {}", moves_in(replay))
}

impl Walk {
    fn new(browser: &Browser) -> Self {
        let mut tabs = BOARDS.map(|board| browser.open(board));
        tabs.iter_mut().for_each(|tab| tab.lags = true);
        Self {
            tabs,
            files: Vec::new(),
            made: Made::default(),
            shown: BTreeMap::new(),
        }
    }

    fn act(&mut self, act: &Act) {
        let tab = &mut self.tabs[0];
        match act {
            Act::Press(letters) if tab.session.is_some() && !tab.status().ended => {
                tab.press(letters)
            }
            Act::Press(_) => {}
            Act::Send(command) => tab.send(*command),
            Act::Help => {
                for command in [Command::HandOver, Command::Step(1), Command::TakeOver] {
                    tab.send(command);
                }
            }
            Act::Open(board) => tab.choose(Choice::Link(BOARDS[*board].into())),
            Act::Menu => tab.choose(Choice::Menu),
            Act::Resume(place) => {
                let menu = tab.menu();
                if let Some(row) = menu.in_sight.iter().chain(&menu.folded).nth(*place) {
                    tab.choose(Choice::Saved(row.id.clone()));
                    tab.wait();
                }
            }
            Act::Reload => tab.reload(),
            Act::LeaveAndReturn(count) => {
                tab.close();
                (0..*count).for_each(|_| _ = self.tabs[1].step());
                self.tabs[0].thaw();
            }
            Act::Travel(steps) => tab.travel(*steps),
            Act::BadLink => tab.go_to("size=3"),
            Act::OtherTab => {
                tab.store(Storage::Away(true));
                self.tabs.reverse();
                self.tabs[0].store(Storage::Away(false));
            }
            Act::Type if tab.profile.keeper.is_loaded() => {
                let before = tab.records().get::<Bot>("mine").map(|bot| bot.source);
                let source = format!("{} {}.", before.unwrap_or_default(), tab.now().time);
                tab.type_bot("mine", &source);
                self.made.sources.insert(source);
            }
            Act::Level if tab.profile.keeper.is_loaded() => {
                let before = tab.records().get::<OwnLevel>("a").map(|it| it.design.title);
                let title = format!("{} {}.", before.unwrap_or_default(), tab.now().time);
                tab.edit(Workbench::Level, "a", level(&title));
                self.made.sources.insert(title);
            }
            Act::Type | Act::Level => {}
            Act::Duplicate => {
                if let Some(bot) = tab.records().get::<Bot>("mine") {
                    tab.type_bot(&tab.profile.free_bot_name("mine"), &bot.source);
                }
            }
            Act::Rename => tab.rename_bot("mine", "other"),
            Act::DropConnection => tab.browser.0.borrow_mut().failures = 1,
            Act::Export => self.files.push(tab.export()),
            Act::Import(file) => drop(self.files.get(*file).map(|file| tab.import(file))),
            Act::Fill(is_full) => tab.browser.set_full(*is_full),
            Act::Hear(count) => (0..*count).for_each(|_| _ = tab.step()),
            Act::Wait => tab.wait(),
        }
        self.note(matches!(act, Act::Reload | Act::Travel(_)));
    }

    fn note(&mut self, has_returned: bool) {
        let tab = &self.tabs[0];
        let game = tab.session.as_ref().map(|it| game_of(&it.replay_link()));
        let key = tab.history[tab.at].0["key"].to_string();
        if let Some(before) = self
            .shown
            .insert(key, game.clone())
            .filter(|_| has_returned)
        {
            assert_eq!(
                game, before,
                "an entry shows the game that it was left with"
            );
        }
        if let Some(game) = game.filter(|_| tab.status().total > 0) {
            self.made.games.insert(game);
            self.made.best = self
                .made
                .best
                .max(tab.status().claim.map(|claim| claim.score));
        }
    }

    /// Reloads both tabs, lets the database come to its senses, and looks for all that was made.
    fn finish(mut self) {
        self.tabs.iter_mut().for_each(Page::reload);
        let browser = self.tabs[0].browser.clone();
        browser.set_full(false);
        browser.0.borrow_mut().failures = 0;
        self.tabs.iter_mut().for_each(Page::wait);
        let kept = Made::in_records(&browser.records());
        kept.assert_holds(&self.made);
        assert_eq!(kept.best, self.made.best);
    }
}

impl Made {
    fn in_records(records: &Records) -> Self {
        let games = records
            .all::<Save>()
            .map(|(_, save)| game_of(save.replay()));
        let games: Vec<_> = games.collect();
        assert_eq!(records.game_count(), games.len());
        Self {
            games: games.into_iter().collect(),
            sources: texts(records).into_iter().collect(),
            best: records.score(WALKED),
        }
    }

    /// Games and sources only grow at their end.
    fn assert_holds(&self, earlier: &Self) {
        for (all, wanted) in [
            (&self.games, &earlier.games),
            (&self.sources, &earlier.sources),
        ] {
            for text in wanted {
                assert!(all.iter().any(|it| it.starts_with(text)), "{text} is lost");
            }
        }
        assert!(self.best >= earlier.best);
    }
}

/// Each bot's source and each level's title, in the order of the alphabet.
fn texts(records: &Records) -> Vec<String> {
    let sources = records.all::<Bot>().map(|(_, bot)| bot.source);
    let titles = records.all::<OwnLevel>().map(|(_, it)| it.design.title);
    let mut texts: Vec<_> = sources.chain(titles).collect();
    texts.sort();
    texts
}

/// All that a person can tell apart: only the ids of branches and rivals are left out.
fn contents(records: &Records) -> impl PartialEq + std::fmt::Debug + use<> {
    let games = records
        .all::<Save>()
        .map(|(id, save)| (Save::root(id).to_owned(), save));
    let mut games: Vec<_> = games
        .map(|(id, save)| format!("{id} {}", save.to_value()))
        .collect();
    games.sort();
    (games, texts(records), records.get::<Best>(WALKED))
}

fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..Config::default()
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn nothing_that_was_kept_is_gone(acts in acts(60)) {
        let browser = Browser::default();
        let (mut walk, mut stored) = (Walk::new(&browser), Made::default());
        for act in &acts {
            walk.act(act);
            let before = std::mem::replace(&mut stored, Made::in_records(&browser.records()));
            stored.assert_holds(&before);
        }
        walk.finish();
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn merging_is_idempotent_and_its_order_changes_nothing(
        walks in [acts(40), acts(40)],
        order in Just((0..64_usize).collect::<Vec<_>>()).prop_shuffle(),
    ) {
        let (first, mut files) = (Browser::default(), Vec::<Tables>::new());
        // The second device starts from the first one's first file, so they share games.
        for (acts, browser) in walks.iter().zip([first.clone(), first.another()]) {
            let mut walk = Walk::new(&browser);
            files.first().map(|file| walk.tabs[0].import(file));
            acts.iter().for_each(|act| walk.act(act));
            walk.act(&Act::Export);
            files.append(&mut walk.files);
        }
        let merged = |files: Vec<&Tables>| {
            let mut records = Records::default();
            files.iter().for_each(|file| drop(records.import(file, English)));
            records
        };
        let once = merged(files.iter().collect());
        prop_assert_eq!(&merged(files.iter().chain(&files).collect()), &once);
        let shuffled = merged(order.iter().filter_map(|&place| files.get(place)).collect());
        prop_assert_eq!(contents(&shuffled), contents(&once));
    }
}
