//! Requests to Discord, each with a time-out and a bounded number of retries.
//!
//! Only requests that are safe to repeat are retried, so a retry never posts twice.

use std::time::Duration;

use reqwest::header::{AUTHORIZATION, HeaderValue};
use reqwest::{Client, Method};
use serde::Deserialize;
use serde_json::{Value, json};

use super::origin::Token;
use super::payload::{Payload, tagged};
use super::retry::{Fault, accepted, retrying};
use crate::game::UserId;
use crate::play::ChannelId;

/// Short enough to leave time for a second attempt within Discord's 3 s.
const CALLBACK_TIME_OUT: Duration = Duration::from_secs(2);

const UNKNOWN_MESSAGE: u32 = 10008;
const ALREADY_ACKNOWLEDGED: u32 = 40060;

pub struct Rest {
    pub client: Client,
    /// Such as `https://discord.com`.
    pub origin: String,
    authorization: HeaderValue,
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

/// The few fields that are needed from any of Discord's answers.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Answer {
    id: String,
    resource: Option<Resource>,
    url: String,
    shards: u32,
}

#[derive(Deserialize)]
struct Resource {
    message: Option<Box<Answer>>,
}

impl Rest {
    pub async fn log_in(client: Client, origin: String, authorization: HeaderValue) -> Result<Self, Fault> {
        let rest = Self { client, origin, authorization, application: 0 };
        Ok(Self { application: rest.send(Method::GET, "oauth2/applications/@me", None).await?.id()?, ..rest })
    }

    pub async fn register(&self, commands: Value) -> Result<(), Fault> {
        let path = format!("applications/{}/commands", self.application);
        self.send(Method::PUT, &path, Some(&commands.into())).await.map(drop)
    }

    /// Its address, and the number of shards that Discord advises.
    pub async fn gateway(&self) -> Result<(String, u32), Fault> {
        self.send(Method::GET, "gateway/bot", None).await.map(|answer| (answer.url, answer.shards))
    }

    /// Gives the ID of the message that it posted, if Discord tells.
    pub async fn callback(
        &self,
        interaction: u64,
        token: &Token,
        kind: Callback,
        mut payload: Payload,
    ) -> Result<Option<u64>, Fault> {
        let wants_id = matches!(kind, Callback::Post);
        let path = format!("interactions/{interaction}/{}/callback?with_response={wants_id}", token.0);
        payload.json = tagged(kind as u8, "data", payload.json);
        match self.send(Method::POST, &path, Some(&payload)).await {
            Ok(answer) => Ok(answer.resource.and_then(|resource| resource.message?.id.parse().ok())),
            // An earlier attempt got through after all.
            Err(Fault::Refused { code: ALREADY_ACKNOWLEDGED, .. }) => Ok(None),
            Err(fault) => Err(fault),
        }
    }

    /// Privately.
    pub async fn defer(&self, interaction: u64, token: &Token) -> Result<(), Fault> {
        self.callback(interaction, token, Callback::Defer, Payload::from(json!({})).ephemeral_if(true))
            .await
            .map(drop)
    }

    /// Gives the message's ID. There is one attempt: nothing would stop a second from posting again.
    pub async fn follow_up(&self, token: &Token, payload: &Payload) -> Result<u64, Fault> {
        let path = format!("webhooks/{}/{}", self.application, token.0);
        self.attempt(Method::POST, &path, Some(payload)).await?.id()
    }

    /// Gives the message's ID. Discord keeps one message for each nonce, however often it is sent.
    pub async fn post(&self, channel: ChannelId, nonce: u64, mut payload: Payload) -> Result<u64, Fault> {
        payload.json["nonce"] = nonce.to_string().into();
        payload.json["enforce_nonce"] = true.into();
        self.send(Method::POST, &format!("channels/{}/messages", channel.0), Some(&payload)).await?.id()
    }

    pub async fn open_dm(&self, user: UserId) -> Result<ChannelId, Fault> {
        let payload = Payload::from(json!({"recipient_id": user.0.to_string()}));
        self.send(Method::POST, "users/@me/channels", Some(&payload)).await?.id().map(ChannelId)
    }

    pub async fn edit(&self, message: Address<'_>, payload: &Payload) -> Result<(), Fault> {
        self.send(Method::PATCH, &self.path_to(message), Some(payload)).await.map(drop)
    }

    pub async fn delete(&self, message: Address<'_>) -> Result<(), Fault> {
        match self.send(Method::DELETE, &self.path_to(message), None).await {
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

    async fn send(&self, method: Method, path: &str, payload: Option<&Payload>) -> Result<Answer, Fault> {
        retrying(|| self.attempt(method.clone(), path, payload)).await
    }

    async fn attempt(&self, method: Method, path: &str, payload: Option<&Payload>) -> Result<Answer, Fault> {
        let request = self.client.request(method, format!("{}/api/v10/{path}", self.origin));
        let request = request.header(AUTHORIZATION, self.authorization.clone());
        let request =
            if path.starts_with("interactions/") { request.timeout(CALLBACK_TIME_OUT) } else { request };
        let response = payload.into_iter().fold(request, Payload::attach).send().await?;
        Ok(serde_json::from_slice(&accepted(response).await?.bytes().await?).unwrap_or_default())
    }
}

impl Answer {
    fn id(self) -> Result<u64, Fault> {
        self.id.parse().map_err(|_| Fault::Cut)
    }
}
