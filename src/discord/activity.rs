//! Asking Discord who has opened the Activity, and where. Nothing that the page says is taken on trust.

use std::time::Duration;

use poise::serenity_prelude::GenericId;
use reqwest::RequestBuilder;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::Bot;
use super::rest::fault::{Fault, accepted};
use super::rest::parse;
use crate::app::sign_in::Visitor;
use crate::game::UserId;
use crate::store::{ChannelId, ServerId};

/// Discord does not say how soon it lists a newcomer, so it is asked once more after this.
const WAIT_FOR_LISTING: Duration = Duration::from_millis(500);
const MAX_INSTANCE_CHARS: usize = 128;

pub struct Identity {
    pub visitor: Visitor,
    pub name: String,
    /// For the page to show to Discord's client. It is kept nowhere.
    pub access_token: String,
}

pub enum IdentityError {
    /// The code is bad, or its sender is not in the instance.
    Refused,
    Unreachable,
}

impl From<Fault> for IdentityError {
    fn from(fault: Fault) -> Self {
        if fault.is_unauthorized() {
            tracing::warn!("Discord refused an Activity's sign-in, so check DISCORD_CLIENT_SECRET: {fault}");
        } else {
            tracing::debug!("An Activity's sign-in failed: {fault}");
        }
        if fault.is_transient() { Self::Unreachable } else { Self::Refused }
    }
}

#[derive(Deserialize)]
struct Grant {
    access_token: String,
}

#[derive(Deserialize)]
struct User {
    id: GenericId,
    username: String,
    global_name: Option<String>,
}

#[derive(Deserialize)]
struct Instance {
    location: Location,
    users: Vec<GenericId>,
}

#[derive(Deserialize)]
struct Location {
    channel_id: GenericId,
    guild_id: Option<GenericId>,
}

impl Bot {
    pub(super) async fn identify(&self, code: &str, instance: &str) -> Result<Identity, IdentityError> {
        let secret = self.client_secret.as_deref().ok_or(IdentityError::Refused)?;
        // It goes into the path of a request that carries the bot's token.
        let is_in_id = |symbol: char| symbol.is_ascii_alphanumeric() || symbol == '-';
        if !(1..=MAX_INSTANCE_CHARS).contains(&instance.len()) || !instance.chars().all(is_in_id) {
            return Err(IdentityError::Refused);
        }
        let (client, api) = (&self.rest.client, format!("{}/api/v10", self.rest.origin));
        let application = self.rest.application.to_string();
        let form = [
            ("grant_type", "authorization_code"),
            ("code", code),
            ("client_id", &application),
            ("client_secret", secret),
        ];
        let Grant { access_token } = once(client.post(format!("{api}/oauth2/token")).form(&form)).await?;
        let user: User = once(client.get(format!("{api}/users/@me")).bearer_auth(&access_token)).await?;
        let Location { channel_id, guild_id } = self.location_of(instance, user.id).await?;
        let visitor = Visitor {
            user: UserId(user.id.get()),
            channel: ChannelId(channel_id.get()),
            server: guild_id.map(|server| ServerId(server.get())),
            has_others: true,
        };
        Ok(Identity { visitor, name: user.global_name.unwrap_or(user.username), access_token })
    }

    async fn location_of(&self, instance: &str, user: GenericId) -> Result<Location, IdentityError> {
        let path = format!("applications/{}/activity-instances/{instance}", self.rest.application);
        for wait in [Duration::ZERO, WAIT_FOR_LISTING] {
            tokio::time::sleep(wait).await;
            let Instance { location, users } = self.rest.get(&path).await?;
            if users.contains(&user) {
                return Ok(location);
            }
        }
        Err(IdentityError::Refused)
    }
}

/// Without the bot's token, and with no second attempt, since a code works only once.
async fn once<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, Fault> {
    parse(&accepted(request.send().await?).await?.bytes().await?)
}
