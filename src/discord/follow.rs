//! Keeping a shared board's or a race's messages up to date, as a subscriber.
//!
//! Each has one follower, in the process that holds its channel's shard, so edits land in order. Whatever
//! happens during one round of edits, or in the pause after it, shares the next.

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use super::Bot;
use super::board_messages::{BoardCopy, BoardMessages, TOKEN_LIFETIME};
use super::gateway::Shards;
use crate::app::games::GameRef;
use crate::app::ranked::race::RACE_TIME;
use crate::app::ranked::standings;
use crate::app::{Topic, shared};
use crate::chat::{News, Role};
use crate::store::StoreError;

const BETWEEN_BOARD_EDITS: Duration = Duration::from_millis(250);
/// A channel takes about five edits in 5 s, and a race's message is often reached only through that.
const BETWEEN_RACE_EDITS: Duration = Duration::from_millis(1500);
/// Discord takes no first answer to an interaction later than this.
const MAX_WAIT_FOR_REPLY: Duration = Duration::from_secs(3);
const STORE_RETRY_PAUSE: Duration = Duration::from_secs(2);

/// What a round of edits leaves to do.
enum Round {
    Quiet,
    Edited,
    /// The topic is finished or gone, or none of its messages can be reached.
    Over,
}

impl Bot {
    /// Starts a follower for these messages, unless they have one.
    pub(super) fn follow(self: &Arc<Self>, messages: Arc<BoardMessages>) {
        if !messages.claim_follower() {
            return;
        }
        let bot = self.clone();
        self.followers.spawn(async move {
            loop {
                bot.follow_while_active(&messages).await;
                if messages.release_follower() {
                    return;
                }
            }
        });
    }

    /// Racers may play through any process, so a race cannot wait for a request to come to this one.
    pub(super) async fn follow_running_races(self: Arc<Self>, shards: Option<Shards>) {
        let races = loop {
            match standings::running(&self.app, self.clock.now()).await {
                Ok(races) => break races,
                Err(error) => tracing::debug!("The running races can't be looked up yet: {error}"),
            }
            sleep(STORE_RETRY_PAUSE).await;
        };
        for (race, post) in races {
            if shards.is_none_or(|shards| shards.serve(post.server)) {
                let messages = self.boards.of(Topic::Race(race), post.channel);
                messages.adopt(post.message);
                self.follow(messages);
            }
        }
    }

    async fn follow_while_active(&self, messages: &BoardMessages) {
        let (pause, max_idle) = match messages.topic {
            Topic::Game(_) => (BETWEEN_BOARD_EDITS, TOKEN_LIFETIME),
            Topic::Race(_) => (BETWEEN_RACE_EDITS, RACE_TIME),
        };
        let mut changes = self.app.subscribe(messages.topic);
        loop {
            let pause = match self.catch_up(messages).await {
                Ok(Round::Over) => return,
                Ok(Round::Quiet) => Duration::ZERO,
                Ok(Round::Edited) => pause,
                Err(_) if self.closing.is_cancelled() => return,
                Err(error) => {
                    tracing::debug!("A public message waits for the database: {error}");
                    messages.is_behind.notify_one();
                    STORE_RETRY_PAUSE
                }
            };
            self.closing.run_until_cancelled(sleep(pause)).await;
            tokio::select! {
                // A change that is waiting is still shown when the bot stops.
                biased;
                () = changes.next() => {}
                () = messages.is_behind.notified() => {}
                () = self.closing.cancelled() => return,
                () = sleep(max_idle) => return,
            }
        }
    }

    async fn catch_up(&self, messages: &BoardMessages) -> Result<Round, StoreError> {
        let read_at = Instant::now();
        let Some(news) = News::read(&self.app, messages.topic, messages.channel, self.clock.now()).await?
        else {
            return Ok(Round::Over);
        };
        if let Some(request) = news.cause() {
            // Its own reply will show the change in one of the messages, and with more to say.
            let mut answering = self.answering.subscribe();
            let _ = timeout(MAX_WAIT_FOR_REPLY, answering.wait_for(|all| !all.contains(&request))).await;
        }
        if let Topic::Game(GameRef::Saved(game)) = messages.topic
            && messages.lacks_public_message()
        {
            messages.adopt(shared::public_message(&self.app, game).await?);
        }
        let stale = messages.begin_edits(news.revision(), read_at);
        join_all(stale.iter().map(|copy| self.edit(messages, copy, &news))).await;
        Ok(match stale.is_empty() {
            _ if news.is_final() || messages.is_empty() => Round::Over,
            true => Round::Quiet,
            false => Round::Edited,
        })
    }

    async fn edit(&self, messages: &BoardMessages, copy: &BoardCopy, news: &News) {
        // Drawing many pads must not hold up the replies that share this thread.
        tokio::task::yield_now().await;
        let addresses = [copy.by_token(), copy.by_channel(messages.channel)];
        let payload = self.draft(&news.message(copy.role.unwrap_or_else(Role::public))).into();
        for address in addresses.into_iter().flatten() {
            match self.rest.edit(address, &payload).await {
                Ok(()) => return messages.end_edit(copy, Some(news.revision())),
                Err(fault) if fault.is_transient() => {
                    tracing::warn!("A message is behind its board until the next move: {fault}");
                    return messages.end_edit(copy, None);
                }
                Err(fault) => tracing::debug!("A message is out of reach: {fault}"),
            }
        }
        messages.end_edit(copy, None);
        messages.lose(copy);
    }
}
