//! Queries.

use super::records::{Kind, key};
use super::{
    EMPTY_WAL, Engine, Fence, GameId, Player, SavedGame, ServerId, Settings, Store, StoreError, Write, fence,
};
use crate::game::{Damaged, Game, UserId};

impl Store {
    /// Someone who has never played has the defaults.
    pub async fn player(&self, user: UserId, server: Option<ServerId>) -> Result<Player, StoreError> {
        let sql = "SELECT current_game, coop_game, COALESCE(settings, 0),
                   (SELECT COUNT(*) FROM members WHERE server = $2 AND player = $1),
                   COALESCE((SELECT times FROM fences WHERE slot = $3), 0)
                   FROM (SELECT 1) AS always LEFT JOIN players ON id = $1";
        let slot = fence::slot_of(user);
        let values = [key(user), server.map_or(0, |server| server.0.cast_signed()), slot];
        let (current, coop, settings, memberships, times): (Option<i64>, Option<i64>, i64, i64, i64) =
            self.rows(sql, &values).await?.pop().unwrap_or_default();
        Ok(Player {
            current: current.map(GameId),
            coop: coop.map(GameId),
            settings: Settings(settings),
            is_member: memberships > 0,
            fence: Fence { slot, times },
        })
    }

    pub async fn game(&self, id: GameId) -> Result<Option<SavedGame>, StoreError> {
        Ok(self.games("id = $1", id.0).await?.pop())
    }

    pub async fn message_of(&self, id: GameId) -> Result<Option<u64>, StoreError> {
        let sql = "SELECT message FROM games WHERE id = $1 AND message IS NOT NULL";
        Ok(self.rows(sql, &[id.0]).await?.pop().map(|(message,): (i64,)| message.cast_unsigned()))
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
        Ok(self.rows(&sql, &[value]).await?.into_iter().map(saved_game).collect())
    }

    /// Tries a read, and a write that needs room on the disk.
    pub async fn is_usable(&self) -> bool {
        self.player(UserId::FORGOTTEN, None).await.is_ok() && self.write(Write::Probe).await.is_ok()
    }

    /// Empties SQLite's write-ahead log into the main file, if no reader is in the way.
    pub async fn checkpoint(&self) {
        if self.engine == Engine::Sqlite
            && let Err(error) = self.rows::<()>(EMPTY_WAL, &[]).await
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
