//! Lists of games. They read each row's summary, and no log.

use super::games::{Version, version_of};
use super::records::{Kind, key};
use super::{ContestId, GameId, Store, StoreError};
use crate::game::{RaceId, Summary, UserId};

#[derive(Clone, Copy, Debug)]
pub struct Listing {
    pub id: GameId,
    /// Whether it is of a daily or a race, which is known even of a damaged game.
    pub is_attempt: bool,
    /// None for a damaged game.
    pub summary: Option<Summary>,
}

/// A game's summary as it is stored: with the length of the log that it was made from.
pub fn summary_column(summary: &Summary, log_bytes: usize) -> String {
    serde_json::to_string(&(log_bytes, summary)).expect("a summary has only strings as keys")
}

impl Store {
    /// All of a player's own games and the latest of their dailies and races, in the order in which
    /// they were begun; damaged ones first.
    pub async fn unfinished_games(&self, user: UserId) -> Result<Vec<Listing>, StoreError> {
        let condition = "owner = $1 AND finished = 0 AND (kind = 0 OR id IN
                         (SELECT id FROM games WHERE owner = $1 AND finished = 0 AND kind = 1 ORDER BY begun DESC LIMIT 10))";
        let mut games = self.listings(condition, &[key(user)]).await?;
        games.sort_by_key(|game| (game.summary.map(|summary| summary.begun), game.id.0));
        Ok(games)
    }

    /// The latest of a player's unfinished dailies and races.
    pub async fn unfinished_attempts(&self, user: UserId) -> Result<Vec<Listing>, StoreError> {
        let condition = "owner = $1 AND finished = 0 AND kind = 1 ORDER BY begun DESC LIMIT 50";
        self.listings(condition, &[key(user)]).await
    }

    /// One of a player's games, finished or not.
    pub async fn listing(&self, user: UserId, id: GameId) -> Result<Option<Listing>, StoreError> {
        Ok(self.listings("id = $2 AND owner = $1 AND kind <> 2", &[key(user), id.0]).await?.pop())
    }

    pub async fn race_games(&self, race: RaceId) -> Result<Vec<Listing>, StoreError> {
        let condition = "id IN (SELECT game FROM entrants WHERE contest = $1)";
        self.listings(condition, &[ContestId::Race(race).key()]).await
    }

    async fn listings(&self, condition: &str, values: &[i64]) -> Result<Vec<Listing>, StoreError> {
        let (version, summary) = (version_of("games"), self.engine.bytes_of("summary"));
        let sql = format!("SELECT id, kind, {version}, {summary} FROM games WHERE {condition}");
        let rows: Vec<(i64, i64, i64, i64, Vec<u8>)> = self.rows(&sql, values).await?;
        let mut listings = Vec::new();
        for (id, kind, revision, bytes, column) in rows {
            let version = Version::new(revision, bytes);
            let summary = match serde_json::from_slice::<(usize, Summary)>(&column) {
                Ok((bytes, summary)) if version == (Version { revision: summary.revision, bytes }) => {
                    Some(summary)
                }
                _ => self.summarise(GameId(id), version).await?,
            };
            listings.push(Listing { id: GameId(id), is_attempt: kind == Kind::Contest as i64, summary });
        }
        Ok(listings)
    }

    /// For a game that an older release saved last, or whose row is damaged.
    async fn summarise(&self, id: GameId, version: Version) -> Result<Option<Summary>, StoreError> {
        let known = || self.replays.summaries.get(&id).filter(|&(of, _)| of == version);
        if let Some((_, summary)) = known() {
            return Ok(summary);
        }
        let _turn = self.turn_to_replay(version).await?;
        if let Some((_, summary)) = known() {
            return Ok(summary);
        }
        let summary = self.replay(id).await?.and_then(Result::ok).map(|saved| Summary::of(&saved.game));
        self.replays.summaries.put(id, (version, summary), 2 * size_of::<Summary>());
        Ok(summary)
    }
}
