//! What a server's managers have chosen, beside its daily post.

use sqlx::AnyConnection;

use super::{ServerId, Store, StoreError, execute};

impl Store {
    /// Whether its players' own boards are private unless they choose otherwise.
    pub async fn has_private_boards(&self, server: ServerId) -> Result<bool, StoreError> {
        let sql = "SELECT id FROM servers WHERE id = $1 AND private_boards = 1";
        Ok(!self.rows::<(i64,)>(sql, &[server.0.cast_signed()]).await?.is_empty())
    }
}

pub async fn set_private_boards(db: &mut AnyConnection, server: ServerId, on: bool) -> sqlx::Result<u64> {
    let sql = "INSERT INTO servers (id, private_boards) VALUES ($1, $2)
               ON CONFLICT (id) DO UPDATE SET private_boards = $2";
    execute(db, sql, &[server.0.cast_signed(), on.into()]).await
}
