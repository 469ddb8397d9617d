//! Sending a reply, and then tidying up the board's other copies.

use std::pin::pin;
use std::time::{Duration, Instant};

use super::copies::BoardCopy;
use super::origin::{Manner, Origin, Token};
use super::payload::Payload;
use super::rest::fault::{DMS_CLOSED, Fault, NO_SHARED_SERVER};
use super::rest::{Address, Callback};
use super::{Bot, report};
use crate::play::{BoardId, ChannelId, FORCED_PRIVATE, Live, Message, POSTED_FOR_ALL, Reply, Topic};

/// How long a DM may take before the interaction is answered without it: Discord allows 3 s in all.
const DM_PATIENCE: Duration = Duration::from_millis(1200);

/// A channel takes about five edits in 5 s.
const BETWEEN_RACE_EDITS: Duration = Duration::from_millis(1500);

impl Bot {
    pub(super) async fn deliver(&self, origin: &Origin, reply: Reply) -> Result<(), Fault> {
        match reply {
            Reply::Post(message) => {
                let sent = self.post_or_text(origin, &message).await;
                self.then_refresh(origin, &message, sent).await
            }
            Reply::Update(message) => {
                let sent = self.update_or_text(origin, &message).await;
                self.then_refresh(origin, &message, sent).await
            }
            Reply::Form(form) => match &origin.token {
                Some(token) => {
                    self.rest.callback(origin.id, token, Callback::Form, form.into()).await.map(drop)
                }
                None => self.post(origin, &Message::private(form.label)).await,
            },
            Reply::Dm { board, sending, sent, closed, no_shared_server, failed } => {
                let mut outcome = pin!(async {
                    match self.send_dm(origin, &board).await {
                        Ok(()) => sent,
                        Err(Fault::Refused { code: DMS_CLOSED, .. }) => closed,
                        Err(Fault::Refused { code: NO_SHARED_SERVER, .. }) => no_shared_server,
                        Err(fault) => {
                            report(&fault);
                            failed
                        }
                    }
                });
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

    async fn post_or_text(&self, origin: &Origin, message: &Message) -> Result<(), Fault> {
        let Err(fault) = self.post(origin, message).await else { return Ok(()) };
        self.post(origin, &as_text(message, fault)?).await
    }

    async fn update_or_text(&self, origin: &Origin, message: &Message) -> Result<(), Fault> {
        let Err(fault) = self.update(origin, message).await else { return Ok(()) };
        let text = as_text(message, fault)?;
        if origin.is_source_private {
            self.update(origin, &text).await
        } else {
            self.post(origin, &text).await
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

    pub(super) fn payload(&self, message: &Message) -> Payload {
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
        let posted = self.rest.callback(origin.id, token, Callback::Post, payload).await?;
        if posted.is_private
            && !message.private
            && origin.manner == Manner::Invitation
            && !origin.is_forced_private
        {
            // The permissions gave no warning of this, so the reply could not.
            self.rest
                .follow_up(token, &self.payload(&Message::private(FORCED_PRIVATE)).ephemeral_if(true))
                .await?;
        }
        if let Some(live) = message.live {
            self.supersede(origin.channel, live, origin.copy(live, posted.id, message)).await;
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
        let channel = self.rest.open_dm(origin.user).await?;
        let Err(fault) = self.post_in(channel, origin.id, board).await else { return Ok(()) };
        self.post_in(channel, origin.id, &as_text(board, fault)?).await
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
                Err(fault) if fault.is_transient() => {
                    return tracing::warn!("A public message is behind: {fault}");
                }
                Err(fault) => tracing::debug!("A public message is out of reach: {fault}"),
            }
        }
        copies.pop();
    }
}

/// What to send in place of a message that Discord has refused, if another form of it could help.
fn as_text(message: &Message, fault: Fault) -> Result<Message, Fault> {
    if !fault.is_about_content() || (message.private && message.figure.is_none()) {
        return Err(fault);
    }
    tracing::warn!("A reply goes again as private text: {fault}");
    Ok(message.without_picture())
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
