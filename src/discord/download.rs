//! Fetching attachments, and Discord's own copies of linked pictures. A pasted link itself is never fetched.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use itertools::Itertools;
use poise::serenity_prelude::{Attachment, Embed, Message};
use reqwest::{Client, Url};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::Bot;
use super::rest::DISCORD;
use super::rest::fault::{Fault, accepted, retrying};
use crate::app::paste::{File, MAX_FILES, Paste};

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
        let file = |attachment: &Attachment| {
            let is_picture = attachment.width.is_some()
                || attachment.content_type.as_ref().is_some_and(|kind| kind.starts_with("image/"));
            self.download(attachment.url.clone(), attachment.size as usize, is_picture)
        };
        Paste { text, files: attachments.into_iter().map(file).collect(), ..Paste::default() }
    }

    /// As [`Self::paste_in`], with the embeds' texts. Their pictures are taken only if none is attached.
    pub(super) fn paste_with_embeds(&self, message: &Message) -> Paste {
        let forwarded = message.message_snapshots.iter().flat_map(|other| &other.embeds);
        let embeds = message.embeds.iter().chain(forwarded).collect_vec();
        let mut paste = Paste {
            embeds: embeds.iter().flat_map(|embed| texts_of(embed)).collect(),
            ..self.paste_in(message)
        };
        if !paste.files.iter().any(|file| file.is_picture()) {
            let addresses =
                embeds.into_iter().filter_map(picture_of).filter(|url| is_proxy(url, &self.rest.origin));
            paste
                .files
                .extend(addresses.unique().take(MAX_FILES).map(|url| self.download(url.clone(), 0, true)));
        }
        paste
    }

    fn download(&self, url: String, size: usize, is_picture: bool) -> Arc<dyn File> {
        Arc::new(Download {
            client: self.rest.client.clone(),
            url,
            size,
            is_picture,
            stopping: self.stop_waiting.clone(),
        })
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

/// A grid may be in its description, in one field, or spread over its fields.
fn texts_of(embed: &Embed) -> Vec<String> {
    let values = || embed.fields.iter().map(|field| field.value.clone());
    let spread = (embed.fields.len() > 1).then(|| values().join("\n"));
    embed.title.iter().chain(&embed.description).cloned().chain(values()).chain(spread).collect()
}

/// A link to a picture makes an embed with only a thumbnail. A video's is no grid.
fn picture_of(embed: &Embed) -> Option<&String> {
    let thumbnail = embed.thumbnail.as_ref().filter(|_| embed.video.is_none());
    embed
        .image
        .as_ref()
        .map(|image| &image.proxy_url)
        .or(thumbnail.map(|thumbnail| &thumbnail.proxy_url))?
        .as_ref()
}

/// Whether an address is one of Discord's own, or is at `api`, which stands in for Discord.
fn is_proxy(address: &str, api: &str) -> bool {
    let Ok(url) = Url::parse(address) else { return false };
    if api != DISCORD && Url::parse(api).is_ok_and(|api| api.origin() == url.origin()) {
        return true;
    }
    let is_discords = |host: &str| host.ends_with(".discordapp.net") || host == "cdn.discordapp.com";
    url.scheme() == "https" && url.port().is_none() && url.domain().is_some_and(is_discords)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discords_own_addresses_count_as_its_proxy() {
        for address in
            ["https://images-ext-1.discordapp.net/external/a/b.png", "https://media.discordapp.net/a.png"]
        {
            assert!(is_proxy(address, DISCORD), "{address}");
        }
        for address in [
            "http://media.discordapp.net/a.png",
            "https://media.discordapp.net:8443/a.png",
            "https://media.discordapp.net.example/a.png",
            "https://media.discordapp.net@board.example/a.png",
            "https://notdiscordapp.net/a.png",
            "https://discord.com/api/v10/gateway",
            "a.png",
        ] {
            assert!(!is_proxy(address, DISCORD), "{address}");
        }
        let stand_in = "http://127.0.0.1:8080";
        assert!(
            is_proxy("http://127.0.0.1:8080/a.png", stand_in)
                && !is_proxy("http://127.0.0.1:8081/a.png", stand_in)
        );
    }
}
