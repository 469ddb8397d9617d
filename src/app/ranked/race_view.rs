//! A race as anyone may see it: who is in it and how far each has got. Never a digit of the puzzle.

use std::cmp::Reverse;
use std::time::Duration;

use itertools::Itertools;

use crate::app::App;
use crate::game::{Merit, RaceId, Summary, Timestamp, UserId, Win};
use crate::store::{Attempt, ChannelId, Contest, ContestId, Post, Store, StoreError};
use crate::sudoku::{Level, Size};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RaceView {
    pub id: RaceId,
    pub size: Size,
    pub level: Level,
    pub stage: Stage,
    pub expires: Timestamp,
    /// None once they have been forgotten.
    pub host: Option<UserId>,
    /// Where it was started.
    channel: Option<ChannelId>,
    /// The best first.
    pub racers: Vec<(UserId, Progress)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Lobby,
    /// The lobby expired.
    NeverStarted,
    Running,
    /// Nobody can still finish.
    Finished,
    Expired,
}

/// Best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Progress {
    Finished(Merit, Duration),
    /// In hundredths of the blanks, right or wrong.
    Filled(Reverse<usize>),
    NotBegun,
    SawSolution,
    GaveUp,
}

/// For a subscriber. None if the race is gone.
pub async fn latest(app: &App, id: RaceId, now: Timestamp) -> Result<Option<RaceView>, StoreError> {
    RaceView::read(&app.store, id, now).await
}

/// The races that are running, and where each was started.
pub async fn running(app: &App, now: Timestamp) -> Result<Vec<(RaceId, Post)>, StoreError> {
    app.store.unfinished_races(now).await
}

impl RaceView {
    /// Whether people in this channel may be pointed to it. A lobby belongs to no channel yet.
    pub fn is_open_in(&self, channel: ChannelId) -> bool {
        self.stage == Stage::Lobby || (self.stage == Stage::Running && self.channel == Some(channel))
    }

    pub(super) async fn read(store: &Store, id: RaceId, now: Timestamp) -> Result<Option<Self>, StoreError> {
        let Some(Contest { puzzle, level, race: Some(race) }) = store.contest(ContestId::Race(id)).await?
        else {
            return Ok(None);
        };
        let entrants = store.racers(id).await?;
        let games = store.race_games(id).await?;
        let progress = |attempt| match attempt {
            Attempt::NotBegun => Progress::NotBegun,
            Attempt::Begun(id) => {
                let summary = games.iter().find(|game| game.id == id).and_then(|game| game.summary);
                summary.map_or(Progress::GaveUp, |summary| Progress::of(&summary, race.expires))
            }
        };
        let racers = entrants.into_iter().map(|(user, attempt)| (user, progress(attempt)));
        let racers = racers.sorted_by_key(|&(user, progress)| (progress, user.0)).collect_vec();
        let is_open =
            racers.iter().any(|(_, progress)| matches!(progress, Progress::Filled(_) | Progress::NotBegun));
        let stage = match (race.has_started, now >= race.expires) {
            (false, false) => Stage::Lobby,
            (false, true) => Stage::NeverStarted,
            (true, _) if !is_open => Stage::Finished,
            (true, false) => Stage::Running,
            (true, true) => Stage::Expired,
        };
        Ok(Some(Self {
            id,
            size: puzzle.givens.size(),
            level,
            stage,
            expires: race.expires,
            host: race.host,
            channel: race.channel,
            racers,
        }))
    }
}

impl Progress {
    fn of(game: &Summary, expires: Timestamp) -> Self {
        let to_fill = game.givens.blanks().len();
        match Win::of(game).filter(|win| win.at < expires) {
            _ if game.help.solves > 0 => Self::SawSolution,
            Some(win) => Self::Finished(win.merit, win.time),
            None => Self::Filled(Reverse(100 * to_fill.saturating_sub(game.blanks) / to_fill.max(1))),
        }
    }
}
