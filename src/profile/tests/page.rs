//! One tab, which carries effects out as `www/site/profile.js` and `www/play/game.js` do.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::rc::Rc;

use super::browser::News;
use super::*;
use crate::Error;
use crate::game::{Direction, Seed};
use crate::profile::records::{Imported, Span};
use crate::profile::tab::{Glance, Look, Start};
use crate::session::{Cause, Event, Host, Opening, Request, Rival, Session, Snapshot};
use crate::solver::Solver;

pub struct Page {
    pub browser: Browser,
    pub profile: Profile,
    /// Whether the database answers only when `step` is called.
    pub lags: bool,
    pub refuses_history: bool,
    pub by_gesture: bool,
    pub pace: Speed,
    /// Each entry's state and address.
    pub history: Vec<(Value, String)>,
    pub at: usize,
    pub session: Option<Session>,
    pub notice: Option<Notice>,
    pub size: Option<String>,
    pub is_warning: bool,
    pub askings: usize,
    pub is_export_whole: bool,
    number: u32,
    session_storage: BTreeMap<String, Value>,
    effects: VecDeque<Effect>,
    visit: Option<(Vec<Span>, bool)>,
    /// The end of a transaction that the page has yet to hear of.
    verdict: Option<Storage>,
    news_heard: usize,
    timers: BTreeSet<Timer>,
    pub exported: Option<Tables>,
    pub imported: Option<Imported>,
}

struct Seeds(Browser);

impl Host for Seeds {
    fn fresh_seed(&self) -> Seed {
        u64::from(self.0.0.borrow_mut().next_number()).into()
    }

    fn guests(&self) -> Vec<String> {
        Vec::new()
    }

    fn start_guest(&self, _: &str) -> Box<dyn Solver> {
        unreachable!()
    }

    fn start_rival(&self, _: &str) -> Rival {
        unreachable!()
    }
}

pub fn load(game: Opened, pace: Speed, browser: &Browser) -> Result<Session, Error> {
    let host = Rc::new(Seeds(browser.clone()));
    let mut opening = match game {
        Opened::Snapshot(snapshot) => Opening::restore(*snapshot, host)?,
        Opened::Link(link) => {
            let request = Request {
                speed: Link::parse(&link)?.read("speed")?,
                pace: Some(pace),
                link,
                ..Request::default()
            };
            Opening::new(&request, host)?
        }
    };
    Ok(opening.advance(&|| true)?.unwrap())
}

impl Page {
    pub fn new(browser: Browser, link: &str) -> Self {
        let now = browser.0.borrow_mut().now();
        let mut page = Self {
            browser,
            profile: Profile::new(now, 0, BTreeMap::new()),
            lags: false,
            refuses_history: false,
            by_gesture: true,
            pace: Speed::TurnByTurn,
            history: vec![(Value::Null, link.into())],
            at: 0,
            session: None,
            notice: None,
            size: None,
            is_warning: false,
            askings: 0,
            is_export_whole: false,
            number: 0,
            session_storage: BTreeMap::new(),
            effects: VecDeque::new(),
            visit: None,
            verdict: None,
            news_heard: 0,
            timers: BTreeSet::new(),
            exported: None,
            imported: None,
        };
        page.load_page();
        page.arrive();
        page
    }

    /// Drops all that a page holds, a transaction under way too, and starts the next.
    fn load_page(&mut self) {
        let mut found = self.session_storage.clone();
        let now = self.now();
        let mut shared = self.browser.0.borrow_mut();
        (self.number, self.news_heard) = (shared.next_number(), shared.news.len());
        self.profile = Profile::new(now, self.number << 12, found.clone());
        found.extend(shared.local.clone());
        drop(shared);
        (self.session, self.visit, self.verdict) = (None, None, None);
        self.is_warning = false;
        self.timers.clear();
        self.store(Storage::Found(found));
    }

    fn arrive(&mut self) {
        let (state, link) = self.history[self.at].clone();
        let address = if link.is_empty() {
            link
        } else {
            format!("#{link}")
        };
        let pace = self.pace.to_string();
        self.tell(TabHappening::Arrived {
            address,
            state,
            pace,
        });
    }

    pub fn now(&self) -> Moment {
        self.browser.0.borrow_mut().now()
    }

    pub fn happen(&mut self, happening: Happening) {
        self.handle(happening);
        self.carry_out();
        if !self.lags {
            while self.step() {}
        }
    }

    pub fn tell(&mut self, happening: TabHappening) {
        self.happen(Happening::Tab(happening));
    }

    pub fn store(&mut self, happening: Storage) {
        self.happen(Happening::Storage(happening));
    }

    fn handle(&mut self, happening: Happening) {
        let now = self.now();
        self.effects.extend(self.profile.handle(happening, now));
    }

    /// Lets the database or another tab be heard once. Gives whether there was anything to hear.
    pub fn step(&mut self) -> bool {
        let shared = self.browser.0.clone();
        let news = shared.borrow().news.get(self.news_heard).cloned();
        let happening = if let Some(verdict) = self.verdict.take() {
            verdict
        } else if let Some((by, news)) = news {
            self.news_heard += 1;
            match news {
                _ if by == self.number => return true,
                News::Announced(prefixes) => Storage::Announced(prefixes),
                News::Changed(key) => match shared.borrow().local.get(&key).cloned() {
                    Some(value) => Storage::Found([(key, value)].into()),
                    None => Storage::Vanished(key),
                },
            }
        } else if self
            .visit
            .take_if(|_| shared.borrow().failures > 0)
            .is_some()
        {
            shared.borrow_mut().failures -= 1;
            Storage::Refused
        } else if let Some((spans, writes)) = self.visit.take() {
            self.verdict = Some(match writes && shared.borrow().is_full {
                true => Storage::Refused,
                false => Storage::Committed,
            });
            Storage::Read(shared.borrow_mut().read(&spans))
        } else {
            return false;
        };
        self.handle(Happening::Storage(happening));
        self.carry_out();
        true
    }

    /// Lets every timer run out, and all that follows be done.
    pub fn wait(&mut self) {
        for timer in std::mem::take(&mut self.timers) {
            self.happen(Happening::Due(timer));
        }
        while self.step() {}
    }

    fn carry_out(&mut self) {
        while let Some(effect) = self.effects.pop_front() {
            match effect {
                Effect::Open { game, pace } => self.open_game(game, pace),
                Effect::ShowGame { start, .. } if start != Start::Stay => {
                    self.dispatch(Command::Play)
                }
                Effect::ShowMenu => self.session = None,
                Effect::Look => self.look(false),
                Effect::Place { step } if self.refuses_history => {
                    self.handle(Happening::Tab(TabHappening::Unplaced(step)));
                }
                Effect::Place { step } => {
                    if json!(step.how) == "pushState" {
                        self.push_entry();
                    }
                    self.history[self.at] = (json!(step.entry), step.address);
                }
                Effect::Notify { notice } => self.notice = notice,
                Effect::Sized { size } => self.size = Some(size),
                Effect::Warn { refused } => self.is_warning = refused,
                Effect::Persist => self.askings += 1,
                Effect::Wait { timer, .. } => drop(self.timers.insert(timer)),
                Effect::Exported { tables, whole } => {
                    (self.exported, self.is_export_whole) = (Some(tables), whole)
                }
                Effect::Imported { outcome } => self.imported = outcome,
                Effect::Visit { spans, writes } => self.visit = Some((spans, writes)),
                Effect::Release if self.visit.take().is_some() => {
                    self.verdict = Some(Storage::Refused)
                }
                other => self.keep(other),
            }
        }
    }

    fn keep(&mut self, effect: Effect) {
        let mut shared = self.browser.0.borrow_mut();
        match effect {
            Effect::Write(write) if !shared.is_full => shared.write(write),
            Effect::Announce { prefixes } => {
                shared.news.push((self.number, News::Announced(prefixes)));
            }
            Effect::Stash {
                key,
                value: Value::Null,
            }
            | Effect::Note {
                key,
                value: Value::Null,
            } => {
                self.session_storage.remove(&key);
                shared.set_local(self.number, &key, None);
            }
            Effect::Forget { key } => {
                let is_this =
                    |(_, news): &(u32, News)| matches!(news, News::Changed(it) if *it == key);
                self.session_storage.remove(&key);
                if !shared.news[self.news_heard..].iter().any(is_this) {
                    shared.set_local(self.number, &key, None);
                }
            }
            Effect::Stash { key, value } if !shared.is_full => {
                self.session_storage.remove(&key);
                shared.set_local(self.number, &key, Some(value));
            }
            Effect::Stash { key, value } => {
                shared.set_local(self.number, &key, None);
                self.session_storage.insert(key, value);
            }
            Effect::Note { key, value } => drop(self.session_storage.insert(key, value)),
            _ => {}
        }
    }

    fn push_entry(&mut self) {
        self.at += 1;
        self.history.resize(self.at, Default::default());
        self.history.push(Default::default());
    }

    fn open_game(&mut self, game: Opened, pace: Speed) {
        match load(game, pace, &self.browser) {
            Ok(session) => {
                let previous = self.session.replace(session).map(|it| it.snapshot().into());
                self.started(None, previous);
                self.changed();
            }
            Err(_) => self.handle(Happening::Tab(TabHappening::NotOpened)),
        }
    }

    fn started(&mut self, cause: Option<Cause>, previous: Option<Box<Snapshot>>) {
        self.handle(Happening::Tab(TabHappening::Started {
            cause,
            previous,
            look: self.seen().unwrap(),
            by_gesture: self.by_gesture,
        }));
    }

    fn changed(&mut self) {
        self.handle(Happening::Tab(TabHappening::Changed(self.status())));
    }

    fn dispatch(&mut self, command: Command) {
        let Some(session) = &mut self.session else {
            return;
        };
        for event in session.dispatch(command) {
            if let Event::Started { cause, previous } = event {
                self.started(Some(cause), Some(previous));
            }
        }
        self.changed();
    }

    pub fn status(&self) -> Glance {
        let session = self.session.as_ref().unwrap();
        let mut status = json!(session.status());
        let Stake { category, claim } = Stake::of(session);
        (status["category"], status["claim"]) = (json!(category), json!(claim));
        serde_json::from_value(status).unwrap()
    }

    fn seen(&self) -> Option<Box<Look>> {
        let session = self.session.as_ref()?;
        Some(Box::new(Look {
            status: self.status(),
            snapshot: session.snapshot(),
            seed_link: session.seed_link(),
            game_link: self.game_link(),
            entry: self.history[self.at].0["key"].as_str().map(Into::into),
        }))
    }

    fn look(&mut self, leaving: bool) {
        if let Some(look) = self.seen() {
            self.handle(Happening::Tab(TabHappening::Looked { look, leaving }));
        }
    }
}

/// What a person does, and sees.
impl Page {
    pub fn send(&mut self, command: Command) {
        self.dispatch(command);
        self.carry_out();
        if !self.lags {
            self.wait();
        }
    }

    pub fn press(&mut self, letters: &str) {
        self.dispatch(Command::Play);
        for letter in letters.chars() {
            self.dispatch(Command::Steer(Direction::try_from(letter).unwrap()));
            self.carry_out();
        }
        if !self.lags {
            self.wait();
        }
    }

    /// Goes straight on, into a wall.
    pub fn crash(&mut self) {
        let heading = self
            .session
            .as_ref()
            .unwrap()
            .board()
            .unwrap()
            .snake()
            .heading();
        self.press(&heading.letter().to_string().repeat(20));
    }

    pub fn choose(&mut self, choice: Choice) {
        self.look(false);
        self.carry_out();
        let pace = self.pace.to_string();
        self.tell(TabHappening::Chose { choice, pace });
    }

    pub fn play(&mut self, link: &str, letters: &str) {
        self.choose(Choice::Link(link.into()));
        self.press(letters);
    }

    /// Types an address.
    pub fn go_to(&mut self, link: &str) {
        self.push_entry();
        self.history[self.at].1 = link.into();
        self.travel(0);
    }

    /// Back or Forward, if there is such an entry.
    pub fn travel(&mut self, steps: isize) {
        let at = self.at.checked_add_signed(steps);
        if let Some(at) = at.filter(|&at| at < self.history.len()) {
            self.at = at;
            self.look(true);
            self.arrive();
        }
    }

    pub fn close(&mut self) {
        self.handle(Happening::Storage(Storage::Left));
        self.look(true);
        self.carry_out();
        // The page is then hidden, and its writes to the history come too late.
        let history = self.history.clone();
        self.handle(Happening::Storage(Storage::Away(true)));
        self.look(false);
        self.carry_out();
        self.history = history;
        assert!(self.visit.is_none(), "a page that is left holds no lock");
    }

    /// Back, to a page that was closed and that the browser has kept.
    pub fn thaw(&mut self) {
        let shared = self.browser.0.borrow();
        let mut found = self.session_storage.clone();
        found.extend(shared.local.clone());
        self.news_heard = shared.news.len();
        drop(shared);
        self.store(Storage::Away(false));
        self.store(Storage::Returned(found));
    }

    pub fn reload(&mut self) {
        self.close();
        self.load_page();
        self.arrive();
    }

    /// Follows the link to *Records*.
    pub fn review(&mut self) -> RecordsView {
        self.close();
        self.load_page();
        self.tell(TabHappening::Reviewed);
        let view = self.profile.records(Speed::Rising, self.now(), English);
        view.unwrap()
    }

    pub fn edit(&mut self, bench: Workbench, id: &str, value: Value) {
        let id = id.into();
        self.store(Storage::Edited { bench, id, value });
    }

    pub fn type_bot(&mut self, name: &str, source: &str) {
        self.edit(Workbench::Bot, name, json!({ "source": source }));
    }

    pub fn rename_bot(&mut self, from: &str, to: &str) {
        let (from, to) = (from.into(), to.into());
        self.store(Storage::Renamed { from, to });
    }

    pub fn export(&mut self) -> Tables {
        self.store(Storage::Export);
        while self.step() {}
        self.exported.take().unwrap()
    }

    pub fn import(&mut self, tables: &Tables) -> Option<Imported> {
        let (tables, lang) = (tables.clone(), "en".into());
        self.store(Storage::Import { tables, lang });
        while self.step() {}
        self.imported.take()
    }

    pub fn menu(&mut self) -> MenuView {
        if self.session.is_some() {
            self.choose(Choice::Menu);
        }
        self.wait();
        self.profile.menu(self.now(), English).unwrap()
    }

    pub fn game(&self) -> GameView {
        self.profile.game(self.now(), English).unwrap()
    }

    /// Continues the newest unfinished game.
    pub fn resume(&mut self) {
        let id = self.menu().in_sight.remove(0).id;
        self.choose(Choice::Saved(id));
    }

    /// The moves that lead to the position shown.
    pub fn letters(&self) -> String {
        self.session.as_ref().unwrap().letters()
    }

    pub fn game_link(&self) -> String {
        self.session.as_ref().unwrap().game_link()
    }

    pub fn address(&self) -> &str {
        &self.history[self.at].1
    }

    /// The records as this page shows them.
    pub fn records(&self) -> &Records {
        self.profile.keeper.records()
    }
}
