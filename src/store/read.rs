//! Queries.

use sqlx::{AssertSqlSafe, Executor};

use super::records::{Kind, key};
use super::{Engine, GameId, Player, SavedGame, ServerId, Settings, Store, StoreError};
use crate::game::{Damaged, Game, UserId};

impl Store {
    /// Someone who has never played has the defaults.
    pub async fn player(&self, user: UserId, server: Option<ServerId>) -> Result<Player, StoreError> {
        let sql = "SELECT current_game, coop_game, settings, (SELECT player FROM members WHERE server = $2 AND player = $1)
                   FROM players WHERE id = $1";
        let query = sqlx::query_as(sql).bind(key(user)).bind(server.map(|server| server.0.cast_signed()));
        let row = self.patiently(query.fetch_optional(&self.readers)).await?;
        let (current, coop, settings, member): (Option<i64>, Option<i64>, i64, Option<i64>) =
            row.unwrap_or_default();
        Ok(Player {
            current: current.map(GameId),
            coop: coop.map(GameId),
            settings: Settings(settings),
            is_member: member.is_some(),
        })
    }

    pub async fn game(&self, id: GameId) -> Result<Option<SavedGame>, StoreError> {
        Ok(self.games("id = $1", id.0).await?.pop())
    }

    pub async fn message_of(&self, id: GameId) -> Result<Option<u64>, StoreError> {
        let query =
            sqlx::query_scalar("SELECT message FROM games WHERE id = $1 AND message IS NOT NULL").bind(id.0);
        Ok(self.patiently(query.fetch_optional(&self.readers)).await?.map(i64::cast_unsigned))
    }

    /// All of the owner's own games and the latest of their dailies and races, in the order in which
    /// they were begun; damaged ones first.
    pub async fn unfinished_games(&self, owner: UserId) -> Result<Vec<SavedGame>, StoreError> {
        let condition = "owner = $1 AND finished = 0 AND (kind <> 1 OR id IN
                         (SELECT id FROM games WHERE owner = $1 AND finished = 0 AND kind = 1 ORDER BY begun DESC LIMIT 10))";
        let mut games = self.games(condition, key(owner)).await?;
        games.sort_by_key(|saved| {
            (saved.game.as_ref().ok().map(|game| game.log().setup.stamp.at), saved.id.0)
        });
        Ok(games)
    }

    /// The latest of them.
    pub async fn unfinished_contest_games(&self, owner: UserId) -> Result<Vec<SavedGame>, StoreError> {
        self.games("owner = $1 AND finished = 0 AND kind = 1 ORDER BY begun DESC LIMIT 50", key(owner)).await
    }

    pub(super) async fn games(
        &self,
        condition: &'static str,
        value: i64,
    ) -> Result<Vec<SavedGame>, StoreError> {
        let log = self.engine.bytes_of("log");
        let sql =
            format!("SELECT id, owner, kind, CAST(revision AS BIGINT), {log} FROM games WHERE {condition}");
        let rows =
            self.patiently(sqlx::query_as(AssertSqlSafe(sql)).bind(value).fetch_all(&self.readers)).await?;
        Ok(rows.into_iter().map(saved_game).collect())
    }

    /// Empties SQLite's write-ahead log into the main file, if no reader is in the way.
    pub async fn checkpoint(&self) {
        if self.engine == Engine::Sqlite
            && let Err(error) = self.patiently(self.readers.execute("PRAGMA wal_checkpoint(TRUNCATE)")).await
        {
            tracing::warn!("The database's write-ahead log stays as it is: {error}");
        }
    }
}

fn saved_game((id, owner, kind, revision, log): (i64, i64, i64, i64, Vec<u8>)) -> SavedGame {
    let game = str::from_utf8(&log).map_err(|_| Damaged::Text).and_then(Game::from_text);
    let is_whole =
        |game: Game| if game.log().revision() as i64 == revision { Ok(game) } else { Err(Damaged::Length) };
    SavedGame {
        id: GameId(id),
        owner: UserId(owner.cast_unsigned()),
        is_own: kind == Kind::Own as i64,
        game: game.and_then(is_whole),
    }
}
