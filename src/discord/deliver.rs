//! Sending a reply, and then tidying up the board's other copies.

use std::pin::pin;
use std::time::{Duration, Instant};

use super::Bot;
use super::copies::BoardCopy;
use super::origin::Origin;
use super::payload::Payload;
use super::rest::{Address, Callback, Fault};
use crate::play::{ChannelId, Live, Message, Reply};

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
            let outdated = self.post_in(origin.channel, origin.id, message).await?;
            self.delete(origin.channel, outdated).await;
            return Ok(());
        };
        let payload = self.payload(message).ephemeral_if(message.private);
        let id = self.rest.callback(origin.id, token, Callback::Post, payload).await?;
        if let Some(live) = message.live {
            let outdated =
                self.copies.of(live.board, origin.channel).posted(origin.copy(live, id, message)).await;
            self.delete(origin.channel, outdated).await;
        }
        Ok(())
    }

    /// Posts as the bot, with no interaction to answer. Gives the copies that this outdates.
    async fn post_in(
        &self,
        channel: ChannelId,
        nonce: u64,
        message: &Message,
    ) -> Result<Vec<BoardCopy>, Fault> {
        let id = self.rest.post(channel, nonce, self.payload(message)).await?;
        let Some(Live { board, revision }) = message.live else { return Ok(Vec::new()) };
        let copy =
            BoardCopy { revision, message: Some(id), token: None, since: Instant::now(), is_in_reach: true };
        Ok(self.copies.of(board, channel).posted(copy).await)
    }

    async fn send_dm(&self, origin: &Origin, board: &Message) -> Result<(), Fault> {
        let channel = self.rest.open_dm(origin.user).await?;
        let outdated = self.post_in(channel, origin.id, board).await?;
        self.delete(channel, outdated).await;
        Ok(())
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

    async fn delete(&self, channel: ChannelId, copies: Vec<BoardCopy>) {
        for copy in copies {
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
            since: Instant::now(),
            is_in_reach: self.bot_is_present && !message.private,
        }
    }
}
