//! Links to the web board, and the sessions that they become.

use sha2::{Digest, Sha256};
use sqlx::AnyConnection;

use super::records::key;
use super::{ChannelId, ServerId, Store, StoreError, execute};
use crate::game::{Timestamp, UserId};

/// Of links, and as many sessions. One more ends the oldest.
const MAX_EACH: i64 = 20;

/// The first 128 bits of a secret's SHA-256, which is all that is stored of it.
#[derive(Clone, Copy, Debug)]
pub struct SecretHash([i64; 2]);

impl SecretHash {
    pub fn of(secret: &str) -> Self {
        let hash = Sha256::digest(secret);
        let (words, _) = hash.as_chunks();
        Self([words[0], words[1]].map(i64::from_be_bytes))
    }
}

/// The numbers are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignInKind {
    Link = 0,
    Session = 1,
}

#[derive(Clone, Debug)]
pub struct SignIn {
    pub kind: SignInKind,
    pub user: UserId,
    pub channel: ChannelId,
    pub server: Option<ServerId>,
    /// Whether others are in the channel.
    pub has_others: bool,
    pub expires: Timestamp,
}

impl Store {
    /// None once it has expired.
    pub async fn sign_in(
        &self,
        SecretHash([high, low]): SecretHash,
        kind: SignInKind,
        now: Timestamp,
    ) -> Result<Option<SignIn>, StoreError> {
        let sql = "SELECT player, channel, server, has_others, expires FROM sign_ins
                   WHERE hash_high = $1 AND hash_low = $2 AND kind = $3 AND expires > $4";
        type Row = (i64, i64, Option<i64>, i64, i64);
        let row: Option<Row> = self.rows(sql, &[high, low, kind as i64, now.0.cast_signed()]).await?.pop();
        Ok(row.map(|(player, channel, server, has_others, expires)| SignIn {
            kind,
            user: UserId(player.cast_unsigned()),
            channel: ChannelId(channel.cast_unsigned()),
            server: server.map(|server| ServerId(server.cast_unsigned())),
            has_others: has_others != 0,
            expires: Timestamp(expires.cast_unsigned()),
        }))
    }
}

/// Also deletes those that have expired, whoever's they are.
pub async fn add(
    db: &mut AnyConnection,
    SecretHash([high, low]): SecretHash,
    sign_in: &SignIn,
    spending: Option<SecretHash>,
    now: Timestamp,
) -> sqlx::Result<u64> {
    if let Some(SecretHash([high, low])) = spending {
        let spend = "DELETE FROM sign_ins WHERE hash_high = $1 AND hash_low = $2";
        if execute(db, spend, &[high, low]).await? == 0 {
            return Ok(0);
        }
    }
    let player = key(sign_in.user);
    let kind = sign_in.kind as i64;
    let tidy = "DELETE FROM sign_ins WHERE expires <= $1 OR player = $2 AND kind = $3 AND hash_high NOT IN
         (SELECT hash_high FROM sign_ins WHERE player = $2 AND kind = $3 ORDER BY expires DESC LIMIT $4)";
    execute(db, tidy, &[now.0.cast_signed(), player, kind, MAX_EACH - 1]).await?;

    let sql = "INSERT INTO sign_ins (hash_high, hash_low, kind, player, channel, server, has_others, expires)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT DO NOTHING";
    let query = sqlx::query(sql).bind(high).bind(low).bind(kind).bind(player);
    let query = query.bind(sign_in.channel.0.cast_signed()).bind(sign_in.server.map(|id| id.0.cast_signed()));
    let query = query.bind(i64::from(sign_in.has_others)).bind(sign_in.expires.0.cast_signed());
    Ok(query.execute(db).await?.rows_affected())
}
