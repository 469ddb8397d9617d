//! Starting and stopping the bot. All that can fail is done before the gateway is opened.

use std::time::Duration;

use poise::serenity_prelude::{
    self as serenity, Client, ClientBuilder, GatewayError, GatewayIntents, HttpBuilder, Permissions,
    StatusCode,
};
use reqwest::header::HeaderValue;
use reqwest::redirect::Policy;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::fatal::FatalCloses;
use super::rest::Rest;
use super::retry::Fault;
use super::{Bot, ShardStatus, Shards, commands, events};
use crate::play::Play;

const DISCORD: &str = "https://discord.com";
const TIME_OUT: Duration = Duration::from_secs(5);
const HANGING_UP: Duration = Duration::from_secs(1);
const STOPPING: Duration = Duration::from_secs(4);
/// A download is given up this long before the end, so that its sender can be told.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// Replies need none of these. They let the bot keep an old shared board up to date.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

pub struct Connection {
    pub token: String,
    /// A proxy or a stand-in, to use in place of Discord.
    pub api_url: Option<String>,
    /// None for all, as many as Discord advises.
    pub shards: Option<Shards>,
}

/// None of these holds a token.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error(
        "Discord rejected DISCORD_TOKEN: press Reset Token on your application's Bot page, and use the new one."
    )]
    Token,
    #[error("DISCORD_API_URL must be an origin, such as http://127.0.0.1:8080.")]
    ApiUrl,
    #[error("Discord can't be reached: check the network, and DISCORD_API_URL if you have set it.")]
    Unreachable,
    #[error("The bot could not start: {0}.")]
    Refused(Fault),
    #[error("Discord closed the gateway for good with code {0}.")]
    Closed(&'static str),
}

impl From<Fault> for ServeError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Refused { status: StatusCode::UNAUTHORIZED, .. } => Self::Token,
            Fault::Refused { .. } => Self::Refused(fault),
            Fault::TimedOut | Fault::Cut => Self::Unreachable,
        }
    }
}

impl From<serenity::Error> for ServeError {
    fn from(error: serenity::Error) -> Self {
        let serenity::Error::Gateway(cause) = error else { return Self::Unreachable };
        match cause {
            GatewayError::InvalidAuthentication => Self::Closed(
                "4004, authentication failed: press Reset Token, and put the new one in DISCORD_TOKEN",
            ),
            GatewayError::InvalidGatewayIntents => Self::Closed("4013, invalid intents"),
            GatewayError::DisallowedGatewayIntents => Self::Closed("4014, disallowed intents"),
            _ => Self::Unreachable,
        }
    }
}

/// A bot whose commands are registered, ready to open the gateway.
pub struct Gateway {
    client: Client,
    shards: Shards,
    in_flight: TaskTracker,
    stopping: CancellationToken,
}

impl Gateway {
    pub async fn log_in(connection: Connection, play: Play) -> Result<Self, ServeError> {
        let rest = identify(&connection).await?;
        let options = poise::FrameworkOptions {
            commands: commands::all(),
            event_handler: |framework, event| {
                Box::pin(async move {
                    events::handle(framework.user_data, event).await;
                    Ok(())
                })
            },
            on_error: |error| Box::pin(events::handle_error(error)),
            prefix_options: poise::PrefixFrameworkOptions { mention_as_prefix: false, ..Default::default() },
            initialize_owners: false,
            manual_cooldowns: true,
            ..Default::default()
        };
        rest.register(serde_json::json!(poise::builtins::create_application_commands(&options.commands)))
            .await?;
        let (url, advised) = rest.gateway().await?;

        // The rate limiter would ignore the proxy, and keep a bucket for every interaction for ever.
        let http = HttpBuilder::new(connection.token).client(rest.client.clone()).proxy(&rest.origin);
        let http = http.ratelimiter_disabled(true).build();
        let bot = Bot::new(play, rest);
        let (in_flight, stopping) = (bot.in_flight.clone(), bot.stopping.clone());
        let framework = poise::Framework::new(options, |_, _, _| Box::pin(async { Ok(bot) }));
        let client =
            ClientBuilder::new_with_http(http, GatewayIntents::DIRECT_MESSAGES).framework(framework).await?;
        // Had its own look-up failed, the builder would have fallen back on the real gateway.
        *client.ws_url.lock().await = url;
        Ok(Self { client, shards: connection.shards.unwrap_or(Shards::all(advised)), in_flight, stopping })
    }

    pub fn status(&self) -> ShardStatus {
        ShardStatus { shards: self.shards, manager: self.client.shard_manager.clone() }
    }

    /// Until the gateway closes for good, or until `stop`, after which the requests in flight are finished.
    pub async fn serve(
        mut self,
        stop: impl Future<Output = ()>,
        mut fatal: FatalCloses,
    ) -> Result<(), ServeError> {
        let Shards { first, last, total } = self.shards;
        tokio::select! {
            // serenity takes the end of this range as its last shard.
            ended = self.client.start_shard_range(first..last, total) => return Ok(ended?),
            // serenity now spins on the closed socket, which can stop every timer, so nothing is waited for.
            Some(cause) = fatal.0.recv() => return Err(ServeError::Closed(cause)),
            () = stop => {}
        }
        let deadline = Instant::now() + STOPPING;
        // A shard that has not hung up by then is cut off when the process ends.
        let _ = timeout(HANGING_UP, self.client.shard_manager.shutdown_all()).await;
        self.in_flight.close();
        if timeout_at(deadline - LAST_WORDS, self.in_flight.wait()).await.is_err() {
            self.stopping.cancel();
        }
        if timeout_at(deadline, self.in_flight.wait()).await.is_err() {
            tracing::warn!("{} replies were still on their way to Discord.", self.in_flight.len());
        }
        Ok(())
    }
}

async fn identify(Connection { token, api_url, .. }: &Connection) -> Result<Rest, ServeError> {
    let origin = api_url.as_deref().unwrap_or(DISCORD).trim_end_matches('/').to_owned();
    if !reqwest::Url::parse(&origin).is_ok_and(|url| matches!(url.scheme(), "http" | "https")) {
        return Err(ServeError::ApiUrl);
    }
    let client = reqwest::Client::builder().timeout(TIME_OUT).redirect(Policy::none());
    let client = if api_url.is_some() { client.no_proxy() } else { client };
    let client =
        client.user_agent(serenity::constants::USER_AGENT).build().map_err(|_| ServeError::Unreachable)?;
    let authorization = format!("Bot {}", token.trim_start_matches("Bot "));
    let authorization = HeaderValue::from_str(&authorization).map_err(|_| ServeError::Token)?;
    let rest = Rest::log_in(client, origin, authorization).await?;

    let link = format!("{DISCORD}/oauth2/authorize?client_id={}", rest.application);
    let permissions = PERMISSIONS.bits();
    tracing::info!(
        "Invite the bot to a server: {link}&scope=bot+applications.commands&permissions={permissions}"
    );
    tracing::info!("Or add it to your account: {link}&scope=applications.commands&integration_type=1");
    Ok(rest)
}
