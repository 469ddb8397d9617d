//! A player's own row, which every request reads first.

use strum::{EnumString, IntoStaticStr, VariantArray};
use tokio::time::Instant;

use super::games::{Sighting, Version, version_of};
use super::records::key;
use super::{Fence, GameId, ServerId, Store, StoreError, fence};
use crate::game::UserId;

#[derive(Clone, Copy, Debug, Default)]
pub struct Player {
    pub current: Option<GameId>,
    /// The co-op game that they have opened since.
    pub coop: Option<GameId>,
    pub settings: Settings,
    /// Whether they have played in the server that was asked about.
    pub is_member: bool,
    fence: Fence,
    /// Of `current` and `coop`.
    sightings: [Option<Sighting>; 2],
}

/// Each is off until the player turns it on. The numbers are stored, and the names are in buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Setting {
    DarkBoard = 1,
    QuickEntry = 2,
    ShowMistakes = 4,
    PrivateBoards = 8,
    HideResults = 16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings(i64);

impl Settings {
    pub fn has(self, setting: Setting) -> bool {
        self.0 & setting as i64 != 0
    }
}

/// The settings, the memberships and the fence, and then the ID and the version of each game.
type Row = (i64, i64, i64, Option<i64>, Option<i64>, Option<i64>, Option<i64>, Option<i64>, Option<i64>);

impl Store {
    /// Someone who has never played has the defaults.
    pub async fn player(&self, user: UserId, server: Option<ServerId>) -> Result<Player, StoreError> {
        // With `$1` itself in a join's condition, SQLite would compile the query again at every use.
        let sql = format!(
            "SELECT COALESCE(settings, 0), (SELECT COUNT(*) FROM members WHERE server = $2 AND player = $1),
             COALESCE((SELECT times FROM fences WHERE slot = $3), 0), current_game, {}, coop_game, {}
             FROM (SELECT $1 AS id) AS me LEFT JOIN players ON players.id = me.id
             LEFT JOIN games own ON own.id = current_game LEFT JOIN games coop ON coop.id = coop_game",
            version_of("own"),
            version_of("coop")
        );
        let slot = fence::slot_of(user);
        let values = [key(user), server.map_or(0, |server| server.0.cast_signed()), slot];
        let at = Instant::now();
        let row: Row = self.rows(&sql, &values).await?.pop().unwrap_or_default();
        let (settings, memberships, times, current, revision, bytes, coop, coop_revision, coop_bytes) = row;
        let sighting = |id: Option<i64>, revision: Option<i64>, bytes: Option<i64>| {
            Some(Sighting { id: GameId(id?), version: Version::new(revision?, bytes?), at })
        };
        Ok(Player {
            current: current.map(GameId),
            coop: coop.map(GameId),
            settings: Settings(settings),
            is_member: memberships > 0,
            fence: Fence { slot, times },
            sightings: [sighting(current, revision, bytes), sighting(coop, coop_revision, coop_bytes)],
        })
    }

    /// The same store, for a request of a player who has just been looked up. Its writes are refused once
    /// they have been forgotten.
    pub fn for_player(self, player: &Player) -> Self {
        Self { fence: Some(player.fence), sightings: player.sightings, ..self }
    }
}
