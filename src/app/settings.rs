//! A player's settings, and forgetting a player.

use super::{Result, Session};
use crate::store::{Setting, Settings, Write};

/// Read afresh, since a session falls back on the defaults when the store is away.
pub async fn read(session: &Session<'_>) -> Result<Settings> {
    Ok(session.store.player(session.user(), None).await?.settings)
}

pub async fn set(session: &Session<'_>, setting: Setting, on: bool) -> Result<Settings> {
    session.store.write(Write::Set { user: session.user(), setting, on }).await?;
    read(session).await
}

pub async fn forget(session: &Session<'_>) -> Result<()> {
    session.store.write(Write::Forget { user: session.user() }).await?;
    session.app.guests().leave_all(session.user());
    session.app.names.forget(session.user());
    Ok(())
}
