//! The game on screen, and all that follows it: its history entry, its save, its best and its day.

use super::choice::Wish;
use super::links::saved_link;
use super::trail::{Entry, Placing, Trail};
use super::{Context, Glance, Look, Opening};
use crate::Error;
use crate::daily::{Date, Finish, Outline, Puzzle, Try};
use crate::game::{Game, Setup, Twist};
use crate::ladder::{self, Rung};
use crate::profile::challenge::{Challenge, ChallengeLink};
use crate::profile::records::{
    About, Best, Change, Digest, List, MatchResult, Occasion, Records, Save, Scene, Span,
};
use crate::profile::{Effect, Timer};
use crate::replay::{Label, Link, LinkWriter};
use crate::session::{Role, Snapshot};

/// Browsers take longer addresses, but little else does.
pub const LONGEST_LINK: usize = 32_000;
/// How often a game is kept, in milliseconds. Safari allows 100 writes to the history in 30 s.
const KEEP_STOPPED: usize = 400;
const KEEP_RUNNING: usize = 1500;
/// Keeping a very long game takes a while, so it waits a millisecond for so many bytes of its replay.
const BYTES_A_MILLISECOND: usize = 400;

pub struct Followed {
    pub status: Glance,
    /// In versus it has only the settings.
    pub setup: Setup,
    /// In versus, who began in each seat.
    pub seats: Vec<Label>,
    pub has_walls: bool,
    pub level: Option<&'static Rung>,
    pub puzzle: Option<Outline>,
    pub occasion: Occasion,
    /// The occasion's, opened.
    pub challenge: Option<Challenge>,
    /// The looks that its stars have unlocked.
    pub unlocked: Vec<&'static str>,
    pub seed_link: String,
    entry: Entry,
    game_link: String,
    keeping: Keeping,
    earlier: Earlier,
    /// Whether the next round, or another try at this one, has taken its match on.
    is_passed: bool,
}

#[derive(PartialEq)]
enum Keeping {
    /// The next change is kept at once.
    Ready,
    Resting,
    /// It has changed while it rested.
    Owed,
}

/// An unfinished game that the link on screen may have been meant for.
enum Earlier {
    Sought,
    Found(String),
    None,
}

impl Followed {
    pub(super) fn new(
        opening: Opening,
        look: Look,
        trail: &mut Trail,
        context: &mut Context,
    ) -> Self {
        let (setup, seats) =
            read_seed_link(&look.seed_link).expect("the element has just written it");
        let is_a_rounds_replay = !seats.is_empty() && look.status.role == Role::Replay;
        let mut game = Self {
            status: look.status,
            has_walls: setup.twists().has(Twist::Walls)
                || Game::new(setup.clone()).board().has_walls(),
            level: ladder::recognise(&setup),
            puzzle: Puzzle::recognise(&setup).map(|puzzle| puzzle.outline()),
            setup,
            challenge: (opening.occasion.challenge.as_ref()).and_then(ChallengeLink::open),
            occasion: opening.occasion,
            unlocked: Vec::new(),
            seed_link: look.seed_link,
            entry: opening.entry,
            game_link: LinkWriter::from(look.game_link.as_str()).to_string(),
            keeping: Keeping::Ready,
            earlier: match opening.by_address || is_a_rounds_replay {
                true => Earlier::Sought,
                false => Earlier::None,
            },
            seats,
            is_passed: false,
        };
        game.store(look.snapshot, context);
        game.note_challenge(context);
        trail.place(game.entry.clone(), game.address(), opening.how, context);
        game.rest(context);
        game
    }

    pub fn id(&self) -> &str {
        &self.entry.id
    }

    /// As it was last kept.
    pub fn snapshot(&self) -> &Snapshot {
        let scene = self.entry.scene.as_ref();
        &scene.expect("a game is kept as it starts").snapshot
    }

    pub fn replay(&self) -> &str {
        &self.snapshot().replay
    }

    pub(super) fn address(&self) -> String {
        let link = match &self.challenge {
            Some(challenge) if self.status.is_in_hand() => challenge.link(),
            Some(challenge) => challenge.watch_link(),
            None => LinkWriter::from(self.game_link.as_str())
                .with_some("look", self.occasion.look.as_ref())
                .to_string(),
        };
        match link.len() > LONGEST_LINK {
            true => saved_link(self.id()),
            false => link,
        }
    }

    /// Has it kept now, or as soon as that is due.
    pub(super) fn change(&mut self, status: Glance, context: &mut Context) {
        // A meal counts at once, because the next key may hand the game over.
        let milestone = |it: &Glance| {
            let score = it.claim.map(|claim| claim.score);
            (score, it.total > 0, it.ended, it.is_running())
        };
        if self.keeping == Keeping::Ready || milestone(&status) != milestone(&self.status) {
            context.effects.push(Effect::Look);
        }
        (self.status, self.keeping) = (status, Keeping::Owed);
    }

    pub(super) fn rested(&mut self, context: &mut Context) {
        if self.keeping == Keeping::Owed {
            context.effects.push(Effect::Look);
        }
        self.keeping = Keeping::Ready;
    }

    pub(super) fn keep(
        &mut self,
        look: Look,
        leaving: bool,
        trail: &mut Trail,
        context: &mut Context,
    ) {
        self.status = look.status;
        self.game_link = LinkWriter::from(look.game_link.as_str()).to_string();
        self.store(look.snapshot, context);
        self.claim(context);
        self.note_match(context);
        self.note_try(context);
        self.note_challenge(context);
        if leaving {
            trail.note(self.entry.clone(), context);
        } else {
            let is_there = look.entry.as_ref() == Some(&self.entry.key);
            trail.update(self.entry.clone(), self.address(), is_there, context);
        }
        self.rest(context);
    }

    /// Keeps its end, now that another game has the board. The tab may be at that one's entry.
    pub(super) fn release(
        &mut self,
        last: Snapshot,
        entry: Option<&str>,
        is_passed: bool,
        trail: &mut Trail,
        context: &mut Context,
    ) {
        self.is_passed = is_passed;
        self.store(last, context);
        let is_there = entry == Some(&self.entry.key);
        trail.update(self.entry.clone(), self.address(), is_there, context);
    }

    pub(super) fn shares_a_match_with(&self, next: &Glance) -> bool {
        (self.status.tally().zip(next.tally())).is_some_and(|(own, next)| own.id == next.id)
    }

    /// Makes the entry that the tab is at this game's.
    pub(super) fn take_entry(&mut self, trail: &mut Trail, context: &mut Context) {
        self.entry.key = context.ids.next(context.now);
        trail.place(
            self.entry.clone(),
            self.address(),
            Placing::Replace,
            context,
        );
    }

    fn rest(&mut self, context: &mut Context) {
        let usual = match self.status.is_running() {
            true => KEEP_RUNNING,
            false => KEEP_STOPPED,
        };
        self.keeping = Keeping::Resting;
        context.effects.push(Effect::Wait {
            timer: Timer::Keep,
            milliseconds: usual.max(self.replay().len() / BYTES_A_MILLISECOND) as u32,
        });
    }

    fn store(&mut self, snapshot: Snapshot, context: &mut Context) {
        let scene = Scene {
            snapshot,
            overlay: self.status.explaining,
            occasion: self.occasion.clone(),
        };
        let before = self.entry.scene.replace(scene.clone());
        if before.as_ref() == Some(&scene) && !self.is_passed {
            return;
        }
        let before = before.map(|before| before.snapshot.replay);
        let is_played = self.status.has_begun() && before.as_ref() != Some(&scene.snapshot.replay);
        let is_worth_it = self.status.is_in_hand() || self.address() == saved_link(self.id());
        self.entry.stored |= is_worth_it && self.status.has_begun();
        if self.entry.stored {
            let (about, time) = (self.about(), context.now.time);
            context.keeper.change(Change::Play {
                id: self.entry.id.clone(),
                save: Box::new(Save { scene, about, time }),
                over: before.iter().map(|replay| Digest::of(replay)).collect(),
                adds: is_played,
            });
        }
    }

    fn about(&self) -> About {
        let (settings, status) = (self.setup.settings(), &self.status);
        let awaits_a_round = status.tally().is_some_and(|it| it.winner.is_none());
        About {
            mode: settings.mode.to_string(),
            width: settings.size.width(),
            height: settings.size.height(),
            score: status.score,
            ended: self.is_passed || (status.ended && !awaits_a_round),
            player: (!status.is_in_hand()).then(|| status.opener.clone()),
            level: self.level.map(|level| level.name().into()),
            day: self.puzzle.as_ref().map(|puzzle| puzzle.date),
            seats: self.seat_names(),
            wins: status.tally().map(|tally| tally.wins.clone()),
        }
    }

    fn seat_names(&self) -> Vec<String> {
        self.seats.iter().map(|it| it.name().into()).collect()
    }

    fn note_match(&self, context: &mut Context) {
        if let Some(tally) = self.status.tally()
            && tally.is_decided_here()
            && !tally.assisted
            && context
                .keeper
                .records()
                .get::<MatchResult>(&tally.id)
                .is_none()
        {
            let result = MatchResult {
                time: context.now.time,
                players: self.seat_names(),
                wins: tally.wins.clone(),
            };
            context.keeper.change(Change::Match {
                id: tally.id.clone(),
                result,
            });
        }
    }

    fn claim(&mut self, context: &mut Context) {
        let (Some(category), Some(claim)) = (&self.status.category, self.status.claim) else {
            return;
        };
        let best = Best {
            claim,
            link: format!("#{}", self.replay()),
            game: Some(self.id().into()),
        };
        let level = self.level.filter(|_| claim.won).map(Best::id_of);
        let locked = level
            .as_ref()
            .map(|_| context.keeper.records().locked_looks());
        for category in level.into_iter().chain([category.clone()]) {
            if context.keeper.records().would_take(&category, &best) {
                let best = best.clone();
                context.keeper.change(Change::Claim { category, best });
            }
        }
        if let Some(mut unlocked) = locked {
            let still_locked = context.keeper.records().locked_looks();
            unlocked.retain(|name| !still_locked.contains(name));
            self.unlocked.extend(unlocked);
        }
    }

    /// It as a try at a daily puzzle, unless it is only being watched or looked back on. One that
    /// goes on differently from an earlier position is a branch, and so another try.
    pub fn as_try(&self, records: &Records) -> Option<Try> {
        let (puzzle, status) = (self.puzzle.as_ref()?, &self.status);
        let counts = status.personal && status.role != Role::Lesson && status.moves >= status.total;
        counts.then(|| Try {
            id: self.try_id(puzzle.date, records),
            date: puzzle.date,
            par: puzzle.par,
            goal: status.goal,
            length: status.length,
            moves: status.moves,
            helped: status.assisted,
            pace: status.pace,
            link: format!("#{}", self.replay()),
        })
    }

    /// A result keeps its id, though its branch may be unread yet, or have another number since an import.
    fn try_id(&self, date: Date, records: &Records) -> String {
        let is_this = |result: &Finish| {
            Save::root(&result.id) == Save::root(self.id())
                && result.link.strip_prefix('#') == Some(self.replay())
        };
        let result = records.day(date).result.filter(is_this);
        (result.map(|result| result.id))
            .or_else(|| records.branch_with(self.id(), self.replay()))
            .unwrap_or_else(|| self.id().into())
    }

    fn note_try(&self, context: &mut Context) {
        let (records, today) = (context.keeper.records(), context.now.today);
        let is_news = |game: &Try| records.day_after(game, today).is_some();
        if let Some(game) = self.as_try(records).filter(is_news) {
            context.keeper.change(Change::Try { game, today });
        }
    }

    pub(super) fn rematch(&self) -> Option<Wish> {
        Some(Wish::Best(self.status.category.clone()?, self.status.pace))
    }

    pub(super) fn games(&self) -> Vec<Span> {
        let is_watched = !matches!(self.earlier, Earlier::None) && self.is_untouched();
        let earlier = is_watched.then(|| List::Board(&self.setup).newest(1));
        let branches = self.puzzle.as_ref().map(|_| Save::branches(self.id()));
        earlier.into_iter().chain(branches).collect()
    }

    pub(super) fn look_for_earlier(&mut self, context: &mut Context) {
        if !matches!(self.earlier, Earlier::Sought) || !context.keeper.holds(&self.games()) {
            return;
        }
        let games = context.keeper.records().games(&List::Board(&self.setup));
        let is_meant = |save: &Save| match self.status.role {
            Role::Replay => save.continues(self.replay()),
            _ => {
                self.status.personal
                    && self.status.total == 0
                    && save.about.seats == self.seat_names()
            }
        };
        self.earlier = match games
            .first()
            .filter(|(id, save)| *id != self.id() && is_meant(save))
        {
            Some((id, _)) => Earlier::Found(id.to_string()),
            None => Earlier::None,
        };
    }

    /// A stored game to continue in its place, until a move is made here or that game has ended.
    pub fn earlier(&self, records: &Records) -> Option<(&str, Save)> {
        let Earlier::Found(id) = &self.earlier else {
            return None;
        };
        let save = records.get::<Save>(id)?;
        (self.is_untouched() && !save.about.ended).then_some((id, save))
    }

    fn is_untouched(&self) -> bool {
        self.status.total == 0 || self.status.role == Role::Replay
    }
}

fn read_seed_link(text: &str) -> Result<(Setup, Vec<Label>), Error> {
    let link = Link::parse(text)?;
    let seats = match link.is_versus() {
        true => link.start_round(0.into())?.players().into(),
        false => Vec::new(),
    };
    Ok((link.board()?, seats))
}
