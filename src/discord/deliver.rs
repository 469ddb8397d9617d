//! Sending a reply, and then tidying up the board's other copies.

use std::pin::pin;
use std::time::{Duration, Instant};

use super::Bot;
use super::copies::BoardCopy;
use super::origin::{Manner, Origin, Token};
use super::payload::Payload;
use super::rest::{Address, Callback};
use super::retry::Fault;
use crate::play::{BoardId, ChannelId, Live, Message, POSTED_FOR_ALL, Reply};

/// How long a DM may take before the interaction is answered without it: Discord allows 3 s in all.
const DM_PATIENCE: Duration = Duration::from_millis(1200);

impl Bot {
    pub(super) async fn deliver(&self, origin: &Origin, reply: Reply) -> Result<(), Fault> {
        match reply {
            Reply::Post(message) => self.post(origin, &message).await,
            Reply::Update(message) => self.update(origin, &message).await,
            Reply::UpdateBoth { private, public } => {
                let updated = self.update(origin, &private).await;
                self.refresh(origin.channel, &public).await;
                updated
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
        if let Some(live @ Live { board: BoardId::Guest(_), .. }) = message.live {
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
        if let Some(live) = message.live.filter(|live| !matches!(live.board, BoardId::Guest(_))) {
            let copy = BoardCopy { is_in_reach: false, ..origin.copy(live, None, message) };
            self.supersede(origin.channel, live, copy).await;
        }
        Ok(())
    }

    /// Posts as the bot, with no interaction to answer.
    async fn post_in(&self, channel: ChannelId, nonce: u64, message: &Message) -> Result<(), Fault> {
        let id = self.rest.post(channel, nonce, self.payload(message)).await?;
        if let Some(live) = message.live {
            let copy = BoardCopy {
                revision: live.revision,
                message: Some(id),
                token: None,
                is_follow_up: false,
                since: Instant::now(),
                is_in_reach: true,
            };
            self.supersede(channel, live, copy).await;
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
                .of(live.board, origin.channel)
                .updated(origin.copy(live, Some(source), message))
                .await;
        }
        Ok(())
    }

    /// Records a copy that was just posted, and deletes those that it outdates.
    async fn supersede(&self, channel: ChannelId, live: Live, posted: BoardCopy) {
        for copy in self.copies.of(live.board, channel).posted(posted).await {
            // A copy whose token has run out is old enough to be part of the conversation.
            let address = if copy.token.is_some() { copy.by_token() } else { copy.by_channel(channel) };
            if let Some(address) = address
                && let Err(fault) = self.rest.delete(address).await
            {
                tracing::debug!("An old copy of a board stays: {fault}");
            }
        }
    }

    /// Brings a shared board's public copy up to date, if it can be reached.
    async fn refresh(&self, channel: ChannelId, message: &Message) {
        let Some(Live { board, revision }) = message.live else { return };
        let thread = self.copies.of(board, channel);
        thread.want(revision);
        let mut copies = thread.copies.lock().await;
        let Some(copy) = copies.last_mut().filter(|copy| copy.revision < revision && thread.wants(revision))
        else {
            return;
        };
        let payload = self.payload(message);
        for address in [copy.by_token(), copy.by_channel(channel)].into_iter().flatten().collect::<Vec<_>>() {
            match self.rest.edit(address, &payload).await {
                Ok(()) => return copy.revision = revision,
                Err(fault) if fault.may_pass() => return tracing::warn!("A shared board is behind: {fault}"),
                Err(fault) => tracing::debug!("A shared board is out of reach: {fault}"),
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
