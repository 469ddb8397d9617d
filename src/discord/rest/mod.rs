//! Requests to Discord, each through the limiter, with a time-out and a bounded number of retries.
//!
//! Only requests that are safe to repeat are retried, so a retry never posts twice.

pub mod fault;
mod limiter;

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderValue};
use reqwest::redirect::Policy;
use reqwest::{Client, Method};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use serenity::model::channel::MessageFlags;
use tokio::sync::SemaphorePermit;
use tokio::time::Instant;

use super::ServeError;
use super::origin::Token;
use super::payload::Payload;
use crate::game::UserId;
use crate::store::ChannelId;
use fault::{ALREADY_ACKNOWLEDGED, Fault, UNKNOWN_MESSAGE, retrying};
use limiter::{Limiter, Priority};

pub const DISCORD: &str = "https://discord.com";

/// Long enough for an upload on a slow line, which a second attempt would not make quicker.
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// A defer has no upload, so one that takes longer is lost, and there is still time for another.
const FIRST_DEFER_TIMEOUT: Duration = Duration::from_millis(1500);
/// Shorter than a home router remembers an idle connection.
const IDLE_TIMEOUT: Duration = Duration::from_secs(25);
const MAX_IDLE_CONNECTIONS: usize = 64;

pub struct Rest {
    pub client: Client,
    /// Such as `https://discord.com`.
    pub origin: String,
    authorization: HeaderValue,
    limiter: Limiter,
    /// Zero until the bot has logged in.
    pub application: u64,
}

/// The ways of answering an interaction, by Discord's numbers.
#[derive(Clone, Copy)]
pub enum Callback {
    Post = 4,
    Defer = 5,
    Update = 7,
    Form = 9,
}

/// A way to reach a message that the bot has sent.
pub enum Address<'a> {
    /// The message that an interaction posted or updated.
    Original(&'a Token),
    FollowUp(&'a Token, u64),
    Channel(ChannelId, u64),
}

/// What Discord tells of the message that a callback posted.
#[derive(Default)]
pub struct Posted {
    pub id: Option<u64>,
    pub is_private: bool,
}

/// A message or a channel, of which only the ID is needed.
#[derive(Deserialize)]
struct Created {
    id: serenity::model::id::GenericId,
}

impl Rest {
    /// `api_url` is a proxy or a stand-in, to use in place of Discord.
    pub fn new(token: &str, api_url: Option<&str>) -> Result<Self, ServeError> {
        let origin = api_url.unwrap_or(DISCORD).trim_end_matches('/').to_owned();
        if !reqwest::Url::parse(&origin).is_ok_and(|url| matches!(url.scheme(), "http" | "https")) {
            return Err(ServeError::ApiUrl);
        }
        let client = Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .redirect(Policy::none())
            .timeout(REQUEST_TIMEOUT)
            .pool_idle_timeout(IDLE_TIMEOUT)
            .pool_max_idle_per_host(MAX_IDLE_CONNECTIONS);
        let client = if api_url.is_some() { client.no_proxy() } else { client };
        Ok(Self {
            client: client.build().map_err(Fault::from)?,
            origin,
            authorization: HeaderValue::from_str(&format!("Bot {token}")).map_err(|_| ServeError::Token)?,
            limiter: Limiter::new(),
            application: 0,
        })
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, Fault> {
        parse(&self.send(Priority::Usual, Method::GET, path, None).await?)
    }

    pub async fn put(&self, path: &str, body: impl Serialize) -> Result<(), Fault> {
        self.send(Priority::Usual, Method::PUT, path, Some(&Payload::json(&body))).await.map(drop)
    }

    pub async fn callback(
        &self,
        interaction: u64,
        token: &Token,
        kind: Callback,
        payload: Payload,
    ) -> Result<Posted, Fault> {
        match self.send_callback(interaction, token, kind, payload).await {
            Ok(body) => Ok(Posted::read(&body)),
            // An earlier attempt got through after all.
            Err(Fault::Refused { code: ALREADY_ACKNOWLEDGED, .. }) => Ok(Posted::default()),
            Err(fault) => Err(fault),
        }
    }

    /// Answers an interaction by opening the Activity.
    pub async fn launch(&self, interaction: u64, token: &Token) -> Result<(), Fault> {
        let path = format!("interactions/{interaction}/{}/callback", token.0);
        match self.send(Priority::Callback, Method::POST, &path, Some(&Payload::launch())).await {
            Ok(_) | Err(Fault::Refused { code: ALREADY_ACKNOWLEDGED, .. }) => Ok(()),
            Err(fault) => Err(fault),
        }
    }

    /// Answers an interaction that seems to be late. True if Discord took the answer.
    pub async fn late_callback(&self, interaction: u64, token: &Token, payload: Payload) -> bool {
        self.send_callback(interaction, token, Callback::Post, payload).await.is_ok()
    }

    /// Acknowledges the interaction. The later reply will be private.
    pub async fn defer(&self, interaction: u64, token: &Token) -> Result<(), Fault> {
        let defer = || {
            self.callback(
                interaction,
                token,
                Callback::Defer,
                Payload::json(&json!({"flags": MessageFlags::EPHEMERAL})),
            )
        };
        match tokio::time::timeout(FIRST_DEFER_TIMEOUT, defer()).await {
            Ok(outcome) => outcome.map(drop),
            Err(_) => defer().await.map(drop),
        }
    }

    /// Counts a callback that poise sends by itself towards the bound on connections.
    pub async fn callback_connection(&self) -> Option<SemaphorePermit<'_>> {
        let connection = self.limiter.connection(Priority::Callback);
        tokio::time::timeout(Priority::Callback.max_wait(), connection).await.ok()?.ok()
    }

    /// Gives the message's ID. There is one attempt: nothing would stop a second from posting again.
    pub async fn follow_up(&self, token: &Token, payload: &Payload) -> Result<u64, Fault> {
        let path = format!("webhooks/{}/{}", self.application, token.0);
        let deadline = Instant::now() + Priority::Usual.max_wait();
        id_in(&self.attempt(Priority::Usual, deadline, &Method::POST, &path, Some(payload)).await?)
    }

    /// Gives the message's ID. The payload must have a nonce, which makes it safe to send again.
    pub async fn post(&self, channel: ChannelId, payload: &Payload) -> Result<u64, Fault> {
        self.post_with(Priority::Usual, channel, payload).await
    }

    /// As [`Self::post`], for a message that nobody is waiting for.
    pub async fn post_in_background(&self, channel: ChannelId, payload: &Payload) -> Result<u64, Fault> {
        self.post_with(Priority::Background, channel, payload).await
    }

    async fn post_with(
        &self,
        priority: Priority,
        channel: ChannelId,
        payload: &Payload,
    ) -> Result<u64, Fault> {
        let path = format!("channels/{}/messages", channel.0);
        id_in(&self.send(priority, Method::POST, &path, Some(payload)).await?)
    }

    pub async fn open_dm(&self, user: UserId) -> Result<ChannelId, Fault> {
        let payload = Payload::json(&json!({"recipient_id": user.0.to_string()}));
        id_in(&self.send(Priority::Usual, Method::POST, "users/@me/channels", Some(&payload)).await?)
            .map(ChannelId)
    }

    pub async fn edit(&self, message: Address<'_>, payload: &Payload) -> Result<(), Fault> {
        self.send(Priority::Usual, Method::PATCH, &self.path_to(message), Some(payload)).await.map(drop)
    }

    pub async fn edit_in_background(&self, message: Address<'_>, payload: &Payload) -> Result<(), Fault> {
        self.send(Priority::Background, Method::PATCH, &self.path_to(message), Some(payload)).await.map(drop)
    }

    pub async fn delete(&self, message: Address<'_>) -> Result<(), Fault> {
        match self.send(Priority::Background, Method::DELETE, &self.path_to(message), None).await {
            Ok(_) | Err(Fault::Refused { code: UNKNOWN_MESSAGE, .. }) => Ok(()),
            Err(fault) => Err(fault),
        }
    }

    fn path_to(&self, message: Address) -> String {
        match message {
            Address::Original(token) => {
                format!("webhooks/{}/{}/messages/@original", self.application, token.0)
            }
            Address::FollowUp(token, id) => {
                format!("webhooks/{}/{}/messages/{id}", self.application, token.0)
            }
            Address::Channel(channel, id) => format!("channels/{}/messages/{id}", channel.0),
        }
    }

    async fn send_callback(
        &self,
        interaction: u64,
        token: &Token,
        kind: Callback,
        payload: Payload,
    ) -> Result<Vec<u8>, Fault> {
        let wants_message = matches!(kind, Callback::Post);
        let path = format!("interactions/{interaction}/{}/callback?with_response={wants_message}", token.0);
        self.send(Priority::Callback, Method::POST, &path, Some(&payload.in_callback(kind))).await
    }

    async fn send(
        &self,
        priority: Priority,
        method: Method,
        path: &str,
        payload: Option<&Payload>,
    ) -> Result<Vec<u8>, Fault> {
        let deadline = Instant::now() + priority.max_wait();
        retrying(deadline, || self.attempt(priority, deadline, &method, path, payload)).await
    }

    async fn attempt(
        &self,
        priority: Priority,
        deadline: Instant,
        method: &Method,
        path: &str,
        payload: Option<&Payload>,
    ) -> Result<Vec<u8>, Fault> {
        let request = || {
            let request = self.client.request(method.clone(), format!("{}/api/v10/{path}", self.origin));
            let request = request.header(AUTHORIZATION, self.authorization.clone());
            if let Some(payload) = payload { payload.attach_to(request) } else { request }
        };
        self.limiter.send(method, path, priority, deadline, request).await
    }
}

impl Posted {
    /// Discord may tell nothing, and the message is there all the same.
    fn read(body: &[u8]) -> Self {
        #[derive(Deserialize)]
        struct Body {
            interaction: Option<Summary>,
            resource: Resource,
        }
        #[derive(Deserialize)]
        struct Summary {
            response_message_ephemeral: Option<bool>,
        }
        #[derive(Deserialize)]
        struct Resource {
            message: Option<Created>,
        }
        let Ok(Body { interaction, resource }) = parse(body) else { return Self::default() };
        Self {
            id: resource.message.map(|message| message.id.get()),
            is_private: interaction.and_then(|summary| summary.response_message_ephemeral).unwrap_or(false),
        }
    }
}

pub fn parse<T: DeserializeOwned>(body: &[u8]) -> Result<T, Fault> {
    serde_json::from_slice(body).map_err(|_| Fault::Unreadable)
}

fn id_in(body: &[u8]) -> Result<u64, Fault> {
    parse(body).map(|created: Created| created.id.get())
}
