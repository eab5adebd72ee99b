//! What the page adds around the game on screen.

use serde::Serialize;

use super::challenge::ChallengeView;
use crate::Language;
use crate::daily::{Outline, Report};
use crate::game::Mode;
use crate::ladder::{self, Rung};
use crate::profile::records::{Best, Records};
use crate::profile::tab::{Followed, Race};
use crate::profile::{Moment, Profile};
use crate::session::{Gap, Phase};

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct GameView {
    /// Whether it is a person's game, and not a replay of one.
    pub in_hand: bool,
    /// None if it competes for no best.
    pub best: Option<BestView>,
    pub holds_best: bool,
    /// Whether it would be the best, had it had no help.
    pub forfeits_best: bool,
    pub race: Option<Race>,
    pub earlier: Option<EarlierView>,
    pub level: Option<LevelView>,
    pub daily: Option<DailyView>,
    /// The one that is being played or watched.
    pub challenge: Option<ChallengeView>,
    /// Whether it has ended, and can be sent as one.
    pub can_challenge: bool,
    /// Whether that would be an answer to a friend's.
    pub answers: bool,
    /// The end card's main action, where that is not *Again*.
    pub main: Option<MainAction>,
    pub has_walls: bool,
    /// In place of the person's own.
    pub look: Option<String>,
}

/// It is the id of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum MainAction {
    /// Plays the challenge that has been watched.
    TakeUp,
    Dare,
    Next,
    Today,
}

/// An unfinished game that the link on screen may have been meant for.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EarlierView {
    pub id: String,
    pub score: usize,
    /// In a match, the rounds that each seat has won.
    pub wins: Option<Vec<usize>>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "count", rename_all = "camelCase")]
pub enum BestView {
    Score(usize),
    /// Where only wins count, or one has been made.
    Moves(Option<u32>),
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct LevelView {
    pub name: &'static str,
    pub is_won: bool,
    /// Those of this game, which are none with help.
    pub stars: usize,
    /// The moves that would earn another star, or else the par.
    pub aim: u32,
    pub has_next: bool,
    /// The looks that they have unlocked.
    pub unlocked: Vec<&'static str>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct DailyView {
    pub puzzle: Outline,
    /// None unless the game is a try.
    pub report: Option<Report>,
    pub is_won: bool,
    /// Whether this try is for a day that was over when it began.
    pub is_late: bool,
    pub note: Option<DayNote>,
    /// Whether it is an earlier day's, while today's has no result.
    pub leads_to_today: bool,
}

/// What a try that has ended leaves of its day. The kind is the key of a phrase.
#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", content = "count", rename_all = "camelCase")]
pub enum DayNote {
    /// The moves of the day's result, which is another game.
    Stands(u32),
    /// The streak that this win is part of.
    Streak(u32),
    StillOpen,
    /// Any further try is late.
    DayOver,
}

impl Profile {
    pub fn game(&self, now: Moment, language: Language) -> Option<GameView> {
        let (game, records) = (self.tab.game()?, self.keeper.records());
        let status = &game.status;
        let best = status.category.as_ref().map(|id| records.best(id));
        let is_this = |best: &Best| {
            let score = status.claim.map(|claim| claim.score);
            best.game.as_deref() == Some(game.id()) && Some(best.claim.score) == score
        };
        let view = GameView {
            in_hand: status.is_in_hand(),
            holds_best: best.iter().flatten().any(is_this),
            forfeits_best: best
                .as_ref()
                .is_some_and(|best| forfeits(game, best.as_ref())),
            best: best.map(|best| best_view(game, best)),
            race: game.race(records),
            earlier: game.earlier(records).map(|(id, save)| EarlierView {
                id: id.into(),
                score: save.about.score,
                wins: save.about.wins,
            }),
            level: game.level.map(|level| level_view(game, level)),
            daily: daily_view(game, records, now, language),
            challenge: ChallengeView::of(game, records),
            can_challenge: game.run().is_some(),
            answers: game.answered(records).is_some(),
            main: None,
            has_walls: game.has_walls,
            look: game.occasion.look.clone(),
        };
        let main = view.main_action().filter(|_| status.phase == Phase::Over);
        Some(GameView { main, ..view })
    }
}

impl GameView {
    fn main_action(&self) -> Option<MainAction> {
        let (level, daily) = (self.level.as_ref(), self.daily.as_ref());
        let gap = self.challenge.as_ref().and_then(|challenge| challenge.gap);
        let is_ahead = matches!(gap, Some(Gap::Foods(1..) | Gap::Moves(1..)));
        let is_days_win = daily.is_some_and(|day| day.is_won) && self.challenge.is_none();
        let wishes = [
            (self.race == Some(Race::Challenge), MainAction::TakeUp),
            (self.can_challenge && is_ahead, MainAction::Dare),
            (
                level.is_some_and(|it| it.is_won && it.has_next),
                MainAction::Next,
            ),
            (
                daily.is_some_and(|day| day.leads_to_today),
                MainAction::Today,
            ),
            (self.can_challenge && is_days_win, MainAction::Dare),
        ];
        (wishes.into_iter()).find_map(|(is_due, action)| is_due.then_some(action))
    }
}

fn forfeits(game: &Followed, best: Option<&Best>) -> bool {
    let status = &game.status;
    let claim = status.standing();
    // A best that it set before the help came is its own.
    let is_better = best.is_none_or(|best| claim.beats(best.claim));
    status.assisted && claim.counts_in(game.setup.settings().mode) && is_better
}

fn best_view(game: &Followed, best: Option<Best>) -> BestView {
    let best = best.map(|best| best.claim);
    if game.setup.settings().mode == Mode::Invincible || best.is_some_and(|best| best.won) {
        return BestView::Moves(best.map(|best| best.moves));
    }
    let scores = best.iter().chain(&game.status.claim).map(|it| it.score);
    BestView::Score(scores.max().unwrap_or(0))
}

fn level_view(game: &Followed, level: &Rung) -> LevelView {
    let win = game.status.claim.filter(|claim| claim.won);
    let stars = win.map_or(0, |win| level.stars(win.moves));
    let [second, third] = ladder::star_moves(level.par());
    LevelView {
        name: level.name(),
        is_won: game.status.is_won() && game.status.personal,
        stars,
        aim: if stars == 1 { second } else { third },
        has_next: game.next_level().is_some(),
        unlocked: game.unlocked.clone(),
    }
}

fn daily_view(
    game: &Followed,
    records: &Records,
    now: Moment,
    language: Language,
) -> Option<DailyView> {
    let puzzle = game.puzzle.clone()?;
    let (day, played) = (records.day(puzzle.date), game.as_try(records));
    let report = played.as_ref().map(|it| Report::of_try(it, &day, language));
    let is_practice = report.as_ref().is_some_and(|report| report.practice);
    let is_won = game.status.is_won();
    let (date, today) = (puzzle.date, now.today);
    let note = match &day.result {
        Some(result) if is_practice => Some(DayNote::Stands(result.moves)),
        _ if is_won => records.streak_with(date, today).map(DayNote::Streak),
        _ if day.is_late(None, date, today) => Some(DayNote::DayOver),
        _ => Some(DayNote::StillOpen),
    };
    Some(DailyView {
        puzzle,
        report,
        is_won,
        is_late: played.is_some_and(|it| day.is_late(Some(&it.id), date, today)),
        note,
        leads_to_today: date < today && records.day(today).result.is_none(),
    })
}
