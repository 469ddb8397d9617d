//! Sending the daily posts, and editing their counts, at a pace that leaves Discord's limits to the players.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Interval, MissedTickBehavior, interval, sleep};

use super::rest::Address;
use super::rest::fault::{Fault, MISSING_ACCESS, MISSING_PERMISSIONS, UNKNOWN_CHANNEL, UNKNOWN_MESSAGE};
use super::{Bot, Speedup};
use crate::app::server::daily_post::{self, DailyPostView};
use crate::chat;
use crate::store::{Claim, Pause, StoreError};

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
            match self.start_due_posts(&mut pace).await {
                Ok(1..) => continue,
                Ok(0) => {}
                Err(error) => tracing::debug!("The daily posts wait for the database: {error}"),
            }
            sleep(speedup.apply(BETWEEN_POLLS)).await;
        }
    }

    /// Takes a few at a time, so that a new setup or a new finisher need not wait for all the rest. Gives how many.
    async fn start_due_posts(self: &Arc<Self>, pace: &mut Interval) -> Result<usize, StoreError> {
        let waiting = daily_post::waiting(&self.app, self.clock.now()).await?;
        let mut started = 0;
        for server in waiting.into_iter().filter(|&server| self.serves(Some(server))).take(PER_SECOND) {
            pace.tick().await;
            if let Some(claim) = daily_post::claim(&self.app, server, self.clock.now()).await? {
                self.in_flight.spawn(self.clone().publish(claim));
                started += 1;
            }
        }
        Ok(started)
    }

    /// What fails here is tried again once the claim has lapsed.
    async fn publish(self: Arc<Self>, claim: Claim) {
        let server = claim.post.schedule.server.0;
        let view = match daily_post::view(&self.app, &claim).await {
            Ok(view) => view,
            Err(error) => {
                return tracing::warn!("The daily post of server {server} waits for the database: {error}");
            }
        };
        let outcome = match self.show(&claim, view).await {
            Ok(message) => Ok(message),
            Err(fault) => {
                let Some(pause) = pause_for(&fault) else {
                    return tracing::warn!("The daily post of server {server} will be tried again: {fault}");
                };
                tracing::info!("The daily post of server {server} is paused: {fault}");
                Err(pause)
            }
        };
        // A post that is not on record would be sent again.
        while let Err(error) = daily_post::settle(&self.app, claim, outcome, self.clock.now()).await {
            tracing::warn!("The daily post of server {server} is not on record yet: {error}");
            sleep(BETWEEN_POLLS).await;
        }
    }

    /// Gives the message's ID. AutoMod may object to a name on the podium, which must not cost a server its post.
    async fn show(&self, claim: &Claim, view: DailyPostView) -> Result<u64, Fault> {
        let is_refused = |fault: &Fault| pause_for(fault) == Some(Pause::Refused);
        let shown = match self.send_or_edit(claim, &view).await {
            Err(fault) if is_refused(&fault) && !view.podium.is_empty() => {
                self.send_or_edit(claim, &DailyPostView { podium: Vec::new(), ..view }).await
            }
            shown => shown,
        };
        match (shown, claim.message()) {
            // A post that can no longer be edited is no reason to stop tomorrow's.
            (Err(fault), Some(message)) if is_refused(&fault) => Ok(message),
            (shown, _) => shown,
        }
    }

    async fn send_or_edit(&self, claim: &Claim, view: &DailyPostView) -> Result<u64, Fault> {
        let (schedule, message) = (view.schedule, chat::daily_post(view));
        if let Some(id) = claim.message() {
            let address = Address::Channel(schedule.channel, id);
            match self.rest.edit_in_background(address, &self.draft(&message).into()).await {
                Err(Fault::Refused { code: UNKNOWN_MESSAGE, .. })
                    if daily_post::is_wanted_again(claim, self.clock.now()) => {}
                Err(Fault::Refused { code: UNKNOWN_MESSAGE, .. }) => return Ok(id),
                edited => return edited.map(|()| id),
            }
        }
        // Discord allows a nonce 25 characters.
        let nonce = format!("{:x}{:04x}{:04x}", schedule.channel.0, claim.day.0, claim.post.setups as u16);
        self.rest
            .post_in_background(
                schedule.channel,
                &self.draft(&message).with_nonce(nonce).pinging(schedule).into(),
            )
            .await
    }
}

/// None for a fault that may pass, or that is not the channel's.
fn pause_for(fault: &Fault) -> Option<Pause> {
    match fault {
        _ if fault.is_transient() || fault.is_from_elsewhere() || fault.is_unauthorized() => None,
        Fault::Refused { code: UNKNOWN_CHANNEL, .. } => Some(Pause::ChannelGone),
        Fault::Refused { code: MISSING_ACCESS | MISSING_PERMISSIONS, .. } => Some(Pause::NoPermission),
        _ => Some(Pause::Refused),
    }
}
