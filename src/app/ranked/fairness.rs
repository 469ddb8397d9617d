//! Ranked puzzles away from their own boards. Pasting one is help like any other, and none is shown in public.
//!
//! When the store cannot tell whether a grid is a ranked puzzle, it is kept from others as if it were.

use super::begin_attempt;
use crate::app::error::refuse;
use crate::app::games::record_paste;
use crate::app::{Refusal, Result, Session};
use crate::game::{Day, Source};
use crate::store::{Attempt, Contest, ContestId, GameId, StoreError};
use crate::sudoku::{Grid, Size};

/// The answer to a paste, which may be a refusal, and whether it is for its sender's eyes only.
pub struct Guarded<T> {
    pub answer: Result<T>,
    pub secrecy: Option<Secrecy>,
}

/// Why nobody else may see an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secrecy {
    /// It is the puzzle of the player's own unfinished daily or race, where it now counts as help.
    CountedAsHelp,
    OthersMayBePlaying,
    /// The store cannot tell whether it is a ranked puzzle.
    Unchecked,
}

/// Gives the answer to a paste. For a ranked puzzle, that is first recorded as help.
pub(in crate::app) async fn guard_ranked<T>(
    session: &Session<'_>,
    paste: &Grid,
    answer: impl Future<Output = Result<T>>,
) -> Result<Guarded<T>> {
    let secrecy = match ranked_uses(session, paste).await {
        Ok(uses) if uses.is_empty() => None,
        Ok(uses) => Some(count_as_help(session, paste, uses).await?),
        Err(_) => session.actor.venue.has_others().then_some(Secrecy::Unchecked),
    };
    Ok(Guarded { answer: answer.await, secrecy })
}

/// For what would put a puzzle, or help with it, on a board that others can see.
pub(in crate::app) async fn check_unranked(session: &Session<'_>, grid: &Grid) -> Result<()> {
    match ranked_uses(session, grid).await {
        Ok(uses) if !uses.is_empty() => refuse(Refusal::RankedPuzzle),
        Err(_) if session.actor.venue.has_others() => refuse(Refusal::MaybeRanked),
        _ => Ok(()),
    }
}

/// Where a puzzle is being played for a rank.
struct Uses {
    /// Among today's dailies, and the races that are running in this channel or with this player.
    contests: Vec<(Contest, Source)>,
    /// Among the player's unfinished attempts, however old.
    attempts: Vec<GameId>,
}

impl Uses {
    fn is_empty(&self) -> bool {
        self.contests.is_empty() && self.attempts.is_empty()
    }
}

async fn ranked_uses(session: &Session<'_>, grid: &Grid) -> Result<Uses, StoreError> {
    let uses = async {
        Ok(Uses {
            contests: contests_with(session, grid).await?,
            attempts: attempts_at(session, grid).await?,
        })
    };
    uses.await
        .inspect_err(|error| tracing::warn!("A grid could not be held against the ranked puzzles: {error}"))
}

async fn contests_with(session: &Session<'_>, grid: &Grid) -> Result<Vec<(Contest, Source)>, StoreError> {
    let Session { actor, store, .. } = session;
    let today = Day::of(actor.stamp.at);
    let mut contests: Vec<_> =
        store.dailies(today).await?.into_iter().map(|daily| (daily, Source::Daily(today))).collect();
    for id in store.running_races(session.user(), actor.channel, actor.stamp.at).await? {
        contests.extend(store.contest(ContestId::Race(id)).await?.map(|race| (race, Source::Race(id))));
    }
    contests.retain(|(contest, _)| resembles(grid, &contest.puzzle.givens));
    Ok(contests)
}

async fn attempts_at(session: &Session<'_>, grid: &Grid) -> Result<Vec<GameId>, StoreError> {
    let mut games = session.store.unfinished_attempts(session.user()).await?;
    games.retain(|game| game.summary.is_some_and(|summary| resembles(grid, &summary.givens)));
    Ok(games.iter().map(|game| game.id).collect())
}

/// Allows for entries and, in a 9x9, for a few givens left out or mistyped. Smaller puzzles are often
/// that close by chance.
fn resembles(grid: &Grid, puzzle: &Grid) -> bool {
    let slack = if puzzle.size() == Size::Nine { puzzle.filled().len() / 4 } else { 0 };
    grid.size() == puzzle.size() && puzzle.differing_from(grid).len() <= slack
}

/// Whoever has a puzzle from a friend has seen it, so their attempt begins if it still could.
async fn count_as_help(session: &Session<'_>, paste: &Grid, mut uses: Uses) -> Result<Secrecy> {
    for (contest, source) in uses.contests {
        let attempt = |id| session.store.attempt(id, session.user());
        let is_awaited = match source {
            Source::Daily(day) => attempt(ContestId::Daily(day, contest.level)).await?.is_none(),
            Source::Race(id) => attempt(ContestId::Race(id)).await? == Some(Attempt::NotBegun),
            _ => false,
        };
        if is_awaited {
            begin_attempt(session, contest, source).await?;
        }
        uses.attempts = attempts_at(session, paste).await?;
    }
    for &game in &uses.attempts {
        record_paste(session, game).await?;
    }
    Ok(if uses.attempts.is_empty() { Secrecy::OthersMayBePlaying } else { Secrecy::CountedAsHelp })
}
