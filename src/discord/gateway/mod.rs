//! The connections over which Discord sends events, kept up for as long as that can be done.
//!
//! serenity's own gateway can hang or spin for ever, reconnects without a pause, ignores the limit on
//! sessions, and drops events that it cannot parse. None of that can be mended from outside it.

mod budget;
mod loss;
mod shards;
mod socket;
mod supervisor;

use futures_util::future::try_join_all;
use serde_json::value::RawValue;
use tokio_util::sync::CancellationToken;

pub use budget::Budget;
pub use shards::{ShardStatus, Shards};

use super::ServeError;
use super::backoff::{Speedup, until_answered};
use super::rest::Rest;
use budget::Advice;
use loss::MORE_SHARDS_NEEDED;
use supervisor::Supervisor;

pub struct Event {
    /// Such as `INTERACTION_CREATE`.
    pub name: String,
    pub data: Box<RawValue>,
    /// Whether it happened while the shard was disconnected.
    pub is_replayed: bool,
}

/// What the process's shards share.
pub struct Gateway<'a> {
    pub token: &'a str,
    pub rest: &'a Rest,
    pub budget: Budget,
    pub status: &'a ShardStatus,
    pub speedup: Speedup,
    pub stop: &'a CancellationToken,
    /// Must return at once.
    pub on_event: &'a (dyn Fn(Event) + Sync),
}

impl Gateway<'_> {
    /// Until `stop`, or until connecting again cannot help. With no shards chosen, it runs as many as
    /// Discord advises, and more once the bot has outgrown those.
    pub async fn run(&self, chosen: Option<Shards>) -> Result<(), ServeError> {
        if let Some(shards) = chosen {
            return self.run_shards(shards).await;
        }
        let mut shards = self.advised_shards().await?;
        loop {
            match self.run_shards(shards).await {
                Err(error @ ServeError::Closed { code: MORE_SHARDS_NEEDED, .. }) => {
                    let advised = self.advised_shards().await?;
                    if advised.total <= shards.total {
                        return Err(error);
                    }
                    tracing::info!("The bot has grown, and now runs {} shards.", advised.total);
                    shards = advised;
                }
                outcome => return outcome,
            }
        }
    }

    async fn advised_shards(&self) -> Result<Shards, ServeError> {
        let advice =
            until_answered("The gateway can't be looked up", self.speedup, || Advice::fetch(self.rest));
        Ok(Shards::all(advice.await?.shards))
    }

    async fn run_shards(&self, shards: Shards) -> Result<(), ServeError> {
        let numbers = shards.first..=shards.last;
        self.status.expect(numbers.clone().count());
        try_join_all(numbers.map(|number| Supervisor::new(self, [number, shards.total]).run()))
            .await
            .map(drop)
    }
}
