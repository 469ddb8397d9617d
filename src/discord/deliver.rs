//! Sending a reply, and then tidying up the board's other copies.

use std::pin::pin;
use std::time::{Duration, Instant};

use super::Bot;
use super::copies::BoardCopy;
use super::origin::{Manner, Origin, Token};
use super::payload::Payload;
use super::rest::{Address, Callback};
use super::retry::Fault;
use crate::play::{BoardId, ChannelId, Live, Message, POSTED_FOR_ALL, Reply, Topic};

/// How long a DM may take before the interaction is answered without it: Discord allows 3 s in all.
const DM_PATIENCE: Duration = Duration::from_millis(1200);

/// A channel takes about five edits in 5 s.
const BETWEEN_RACE_EDITS: Duration = Duration::from_millis(1500);

impl Bot {
    pub(super) async fn deliver(&self, origin: &Origin, reply: Reply) -> Result<(), Fault> {
        match reply {
            Reply::Post(message) => {
                self.then_refresh(origin, &message, self.post(origin, &message).await).await
            }
            Reply::Update(message) => {
                self.then_refresh(origin, &message, self.update(origin, &message).await).await
            }
            Reply::Form(form) => match &origin.token {
                Some(token) => {
                    self.rest.callback(origin.id, token, Callback::Form, form.into()).await.map(drop)
                }
                None => self.post(origin, &Message::private(form.label)).await,
            },
            Reply::Dm { board, sending, sent, closed } => {
                let mut outcome =
                    pin!(async { if self.send_dm(origin, &board).await.is_ok() { sent } else { closed } });
                if let Ok(text) = tokio::time::timeout(DM_PATIENCE, &mut outcome).await {
                    return self.post(origin, &Message::private(text)).await;
                }
                let sending = Message::private(sending);
                let (posted, text) = tokio::join!(self.post(origin, &sending), outcome);
                let Some(token) = &origin.token else { return posted };
                self.rest.edit(Address::Original(token), &self.payload(&Message::private(text))).await
            }
        }
    }

    /// The move has been made whether or not its reply got through.
    async fn then_refresh(
        &self,
        origin: &Origin,
        message: &Message,
        sent: Result<(), Fault>,
    ) -> Result<(), Fault> {
        if let Some(public) = &message.also {
            self.refresh(origin.channel, public).await;
        }
        sent
    }

    fn payload(&self, message: &Message) -> Payload {
        Payload::of(message, &self.renderer)
    }

    async fn post(&self, origin: &Origin, message: &Message) -> Result<(), Fault> {
        let Some(token) = &origin.token else {
            return self.post_in(origin.channel, origin.id, message).await;
        };
        if origin.manner == Manner::Deferred {
            return self.complete(origin, token, message).await;
        }
        let payload = self.payload(message).ephemeral_if(message.private || origin.manner == Manner::Private);
        let id = self.rest.callback(origin.id, token, Callback::Post, payload).await?;
        if let Some(live) = message.live {
            self.supersede(origin.channel, live, origin.copy(live, id, message)).await;
        }
        Ok(())
    }

    /// Fills in a deferred reply. That is private, so a board for everyone follows it in public.
    async fn complete(&self, origin: &Origin, token: &Token, message: &Message) -> Result<(), Fault> {
        let payload = self.payload(message);
        if let Some(live @ Live { topic: Topic::Board(BoardId::Guest(_)), .. }) = message.live {
            self.rest
                .edit(Address::Original(token), &self.payload(&Message::private(POSTED_FOR_ALL)))
                .await?;
            if let Ok(id) = self.rest.follow_up(token, &payload).await {
                let copy = BoardCopy { is_follow_up: true, ..origin.copy(live, Some(id), message) };
                self.supersede(origin.channel, live, copy).await;
                return Ok(());
            }
        }
        self.rest.edit(Address::Original(token), &payload).await?;
        if let Some(live) = message.live.filter(|live| !matches!(live.topic, Topic::Board(BoardId::Guest(_))))
        {
            let copy = BoardCopy { is_in_reach: false, ..origin.copy(live, None, message) };
            self.supersede(origin.channel, live, copy).await;
        }
        Ok(())
    }

    /// Posts as the bot, with no interaction to answer.
    async fn post_in(&self, channel: ChannelId, nonce: u64, message: &Message) -> Result<(), Fault> {
        let id = self.rest.post(channel, nonce, self.payload(message)).await?;
        if let Some(live) = message.live {
            self.supersede(channel, live, BoardCopy::in_channel(live.revision, id)).await;
        }
        Ok(())
    }

    async fn send_dm(&self, origin: &Origin, board: &Message) -> Result<(), Fault> {
        self.post_in(self.rest.open_dm(origin.user).await?, origin.id, board).await
    }

    async fn update(&self, origin: &Origin, message: &Message) -> Result<(), Fault> {
        let (Some(token), Some(source)) = (&origin.token, origin.source) else {
            return self.post(origin, message).await;
        };
        self.rest.callback(origin.id, token, Callback::Update, self.payload(message)).await?;
        if let Some(live) = message.live {
            self.copies
                .of(live.topic, origin.channel)
                .updated(origin.copy(live, Some(source), message))
                .await;
        }
        Ok(())
    }

    /// Records a copy that was just posted, and deletes those that it outdates.
    async fn supersede(&self, channel: ChannelId, live: Live, posted: BoardCopy) {
        for copy in self.copies.of(live.topic, channel).posted(posted).await {
            // A copy whose token has run out is old enough to be part of the conversation.
            let address = if copy.token.is_some() { copy.by_token() } else { copy.by_channel(channel) };
            if let Some(address) = address
                && let Err(fault) = self.rest.delete(address).await
            {
                tracing::debug!("An old copy of a board stays: {fault}");
            }
        }
    }

    /// Brings a public message up to date, if it can be reached.
    async fn refresh(&self, channel: ChannelId, message: &Message) {
        let Some(Live { topic, revision, home }) = message.live else { return };
        let channel = home.map_or(channel, |home| ChannelId(home.channel));
        let thread = self.copies.of(topic, channel);
        thread.want(revision);
        let mut copies = thread.copies.lock().await;
        if copies.is_empty() {
            copies.extend(home.and_then(|home| thread.at_home(home)));
        }
        let Some(copy) = copies.last_mut().filter(|copy| copy.revision < revision && thread.wants(revision))
        else {
            return;
        };
        let payload = self.payload(message);
        for address in [copy.by_token(), copy.by_channel(channel)].into_iter().flatten().collect::<Vec<_>>() {
            match self.rest.edit(address, &payload).await {
                Ok(()) => {
                    copy.revision = revision;
                    if matches!(topic, Topic::Race(_)) {
                        // With the lock held, so that the moves made meanwhile share one edit.
                        tokio::time::sleep(BETWEEN_RACE_EDITS).await;
                    }
                    return;
                }
                Err(fault) if fault.may_pass() => {
                    return tracing::warn!("A public message is behind: {fault}");
                }
                Err(fault) => tracing::debug!("A public message is out of reach: {fault}"),
            }
        }
        copies.pop();
    }
}

impl Origin {
    fn copy(&self, live: Live, id: Option<u64>, message: &Message) -> BoardCopy {
        BoardCopy {
            revision: live.revision,
            message: id,
            token: self.token.clone(),
            is_follow_up: false,
            since: Instant::now(),
            is_in_reach: self.bot_is_present && !message.private,
        }
    }
}
