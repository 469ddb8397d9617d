//! Queries.

use super::records::key;
use super::{GameId, Player, SavedGame, Settings, Store, StoreError};
use crate::game::{Game, UserId};

impl Store {
    /// Someone who has never played has the defaults.
    pub async fn player(&self, user: UserId) -> Result<Player, StoreError> {
        let query =
            sqlx::query_as("SELECT current_game, settings FROM players WHERE id = $1").bind(key(user));
        let row: Option<(Option<i64>, i64)> = query.fetch_optional(&self.readers).await?;
        let (current, settings) = row.unwrap_or_default();
        Ok(Player { current: current.map(GameId), settings: Settings(settings) })
    }

    pub async fn game(&self, id: GameId) -> Result<Option<SavedGame>, StoreError> {
        let query = sqlx::query_as("SELECT id, owner, log FROM games WHERE id = $1").bind(id.0);
        Ok(query.fetch_optional(&self.readers).await?.map(saved_game))
    }

    /// In the order in which they were begun; damaged ones first.
    pub async fn unfinished_games(&self, owner: UserId) -> Result<Vec<SavedGame>, StoreError> {
        let query = sqlx::query_as("SELECT id, owner, log FROM games WHERE owner = $1 AND finished = 0");
        let rows = query.bind(key(owner)).fetch_all(&self.readers).await?;
        let mut games: Vec<_> = rows.into_iter().map(saved_game).collect();
        games.sort_by_key(|saved| {
            (saved.game.as_ref().ok().map(|game| game.log().setup.stamp.at), saved.id.0)
        });
        Ok(games)
    }
}

fn saved_game((id, owner, log): (i64, i64, String)) -> SavedGame {
    SavedGame { id: GameId(id), owner: UserId(owner.cast_unsigned()), game: Game::from_text(&log) }
}
