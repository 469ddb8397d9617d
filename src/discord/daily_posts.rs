//! Sending the daily posts, and editing their counts, at a pace that leaves Discord's limits to the players.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Interval, MissedTickBehavior, interval, sleep};

use super::rest::Address;
use super::rest::fault::{Fault, MISSING_ACCESS, MISSING_PERMISSIONS, UNKNOWN_CHANNEL};
use super::{Bot, Speedup};
use crate::app::server::daily_post;
use crate::chat::{self, Message};
use crate::store::{Claim, Halt, StoreError};

/// For the whole bot. Discord allows 50 requests a second, and bans an address for 10,000 refusals in ten
/// minutes, which this would not reach even if every post were refused.
const PER_SECOND: usize = 16;
const BETWEEN_POLLS: Duration = Duration::from_secs(1);

impl Bot {
    pub(super) async fn keep_posting(self: Arc<Self>, speedup: Speedup) {
        let share = self.shards.map_or(1.0, |shards| shards.share());
        let mut pace = interval(Duration::from_secs(1).div_f64(PER_SECOND as f64 * share));
        pace.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            match self.begin_some(&mut pace).await {
                Ok(1..) => continue,
                Ok(0) => {}
                Err(error) => tracing::debug!("The daily posts wait for the database: {error}"),
            }
            sleep(speedup.apply(BETWEEN_POLLS)).await;
        }
    }

    /// Takes a few at a time, so that a new setup or a new finisher need not wait for all the rest. Gives how many.
    async fn begin_some(self: &Arc<Self>, pace: &mut Interval) -> Result<usize, StoreError> {
        let waiting = daily_post::waiting(&self.app, self.clock.now()).await?;
        let mut begun = 0;
        for server in waiting.into_iter().filter(|&server| self.serves(Some(server))).take(PER_SECOND) {
            pace.tick().await;
            if let Some(claim) = daily_post::claim(&self.app, server, self.clock.now()).await? {
                let message = chat::daily_post(&daily_post::bulletin(&self.app, &claim).await?);
                self.in_flight.spawn(self.clone().publish(claim, message));
                begun += 1;
            }
        }
        Ok(begun)
    }

    async fn publish(self: Arc<Self>, claim: Claim, message: Message) {
        let outcome = match self.send_or_edit(&claim, &message).await {
            Ok(message) => Ok(message),
            Err(fault) => {
                let server = claim.post.schedule.server.0;
                let Some(halt) = halt_for(&fault) else {
                    return tracing::warn!("The daily post of server {server} will be tried again: {fault}");
                };
                tracing::info!("The daily post of server {server} is paused: {fault}");
                Err(halt)
            }
        };
        // A post that is not on record would be sent again.
        while let Err(error) = daily_post::settle(&self.app, claim, outcome, self.clock.now()).await {
            tracing::warn!("A daily post is not on record yet: {error}");
            sleep(BETWEEN_POLLS).await;
        }
    }

    /// Gives the message's ID.
    async fn send_or_edit(&self, claim: &Claim, message: &Message) -> Result<u64, Fault> {
        let schedule = claim.post.schedule;
        let Some(id) = claim.message() else {
            let nonce = format!("{:x}-{:x}", schedule.channel.0, claim.day.0);
            let draft = self.draft(message).with_nonce(nonce).pinging(schedule);
            return self.rest.post_in_background(schedule.channel, &draft.into()).await;
        };
        match self
            .rest
            .edit_in_background(Address::Channel(schedule.channel, id), &self.draft(message).into())
            .await
        {
            Err(fault) if halt_for(&fault) != Some(Halt::Refused) => Err(fault),
            // A post that someone has deleted is no reason to stop tomorrow's.
            _ => Ok(id),
        }
    }
}

/// None for a fault that may pass, or that is not the channel's.
fn halt_for(fault: &Fault) -> Option<Halt> {
    match fault {
        _ if fault.is_transient() || fault.is_from_elsewhere() || fault.is_unauthorized() => None,
        Fault::Refused { code: UNKNOWN_CHANNEL, .. } => Some(Halt::ChannelGone),
        Fault::Refused { code: MISSING_ACCESS | MISSING_PERMISSIONS, .. } => Some(Halt::NoPermission),
        _ => Some(Halt::Refused),
    }
}
