//! Fetching attachments. Only addresses that Discord itself describes get here, never a pasted link.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use poise::serenity_prelude::{Attachment, Message};
use reqwest::Client;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::Bot;
use super::rest::fault::{Fault, accepted, retrying};
use crate::app::paste::{File, Paste};

/// No further attempt begins after this.
const RETRY_FOR: Duration = Duration::from_secs(15);

#[derive(Debug)]
struct Download {
    client: Client,
    url: String,
    size: usize,
    is_picture: bool,
    stopping: CancellationToken,
}

impl Bot {
    pub(super) fn paste<'a>(
        &self,
        text: String,
        attachments: impl IntoIterator<Item = &'a Attachment>,
    ) -> Paste {
        let file = |attachment: &Attachment| -> Arc<dyn File> {
            let (url, size) = (attachment.url.clone(), attachment.size as usize);
            let is_picture = attachment.width.is_some()
                || attachment.content_type.as_ref().is_some_and(|kind| kind.starts_with("image/"));
            Arc::new(Download {
                client: self.rest.client.clone(),
                url,
                size,
                is_picture,
                stopping: self.stop_downloads.clone(),
            })
        };
        Paste { text, files: attachments.into_iter().map(file).collect() }
    }

    /// With whatever the message forwards.
    pub(super) fn paste_in(&self, message: &Message) -> Paste {
        let forwarded = &message.message_snapshots;
        let text = forwarded.iter().fold(message.content.clone(), |text, other| text + "\n" + &other.content);
        self.paste(
            text,
            message.attachments.iter().chain(forwarded.iter().flat_map(|other| &other.attachments)),
        )
    }
}

impl File for Download {
    fn size(&self) -> usize {
        self.size
    }

    fn is_picture(&self) -> bool {
        self.is_picture
    }

    fn fetch(&self, limit: usize) -> BoxFuture<'_, Option<Vec<u8>>> {
        let download = retrying(Instant::now() + RETRY_FOR, move || self.attempt(limit));
        Box::pin(async move { self.stopping.run_until_cancelled(download).await?.ok() })
    }
}

impl Download {
    async fn attempt(&self, limit: usize) -> Result<Vec<u8>, Fault> {
        let mut response = accepted(self.client.get(&self.url).send().await?).await?;
        let mut bytes = Vec::with_capacity(self.size.min(limit));
        while bytes.len() <= limit
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }
}
