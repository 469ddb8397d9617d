//! The revisions of many games and races at once, which show what other processes have changed.

use std::collections::HashMap;

use itertools::Itertools;

use super::{ContestId, GameId, Store, StoreError, placeholders};
use crate::game::RaceId;

const MAX_IN_QUERY: usize = 512;

impl Store {
    /// In the order of the IDs, with none for a game that has been deleted.
    pub async fn game_revisions(&self, games: &[GameId]) -> Result<Vec<Option<i64>>, StoreError> {
        let keys = games.iter().map(|game| game.0).collect_vec();
        self.revisions(&keys, |list| {
            format!("SELECT id, CAST(revision AS BIGINT) FROM games WHERE id IN {list}")
        })
        .await
    }

    /// A race's revision is a sum that grows as it starts or stops, and as each racer joins, leaves, begins, acts
    /// or gives up.
    pub async fn race_revisions(&self, races: &[RaceId]) -> Result<Vec<Option<i64>>, StoreError> {
        let keys = races.iter().map(|&race| ContestId::Race(race).key()).collect_vec();
        let racer = "CASE WHEN player IS NULL THEN 0 WHEN game IS NULL THEN 1
                     WHEN games.id IS NULL THEN 1000000 ELSE 2 + revision END";
        let sql = |list| {
            format!(
                "SELECT contests.id, CAST(started + stopped + 2 * departures + SUM({racer}) AS BIGINT)
                 FROM contests LEFT JOIN entrants ON contest = contests.id LEFT JOIN games ON games.id = game
                 WHERE contests.id IN {list} GROUP BY contests.id"
            )
        };
        self.revisions(&keys, sql).await
    }

    async fn revisions(
        &self,
        keys: &[i64],
        sql: impl Fn(String) -> String,
    ) -> Result<Vec<Option<i64>>, StoreError> {
        let mut revisions = HashMap::new();
        for chunk in keys.chunks(MAX_IN_QUERY) {
            // Repeating keys changes nothing, and leaves only a few statements to prepare.
            let padded = chunk.iter().copied().cycle().take(chunk.len().next_power_of_two()).collect_vec();
            revisions.extend(self.rows::<(i64, i64)>(&sql(placeholders(1, padded.len())), &padded).await?);
        }
        Ok(keys.iter().map(|key| revisions.get(key).copied()).collect())
    }
}
