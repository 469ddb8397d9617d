//! Starting the bot: all that can fail is done before the gateway is opened.

use std::time::Duration;

use poise::serenity_prelude::{
    self as serenity, ApplicationId, ClientBuilder, GatewayError, GatewayIntents, Http, HttpBuilder,
    HttpError, Permissions, StatusCode,
};
use reqwest::header::HeaderValue;
use reqwest::redirect::Policy;

use super::copies::Copies;
use super::rest::Rest;
use super::{Bot, commands, events};
use crate::play::Play;
use crate::render::Renderer;

const DISCORD: &str = "https://discord.com";
const TIME_OUT: Duration = Duration::from_secs(5);

/// Replies need none of these. They let the bot keep an old shared board up to date.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

pub struct Connection {
    pub token: String,
    /// A proxy or a stand-in, to use in place of Discord.
    pub api_url: Option<String>,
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
    #[error("Discord refused to start the bot: {0}.")]
    Refused(String),
}

impl From<serenity::Error> for ServeError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Gateway(GatewayError::InvalidAuthentication) => Self::Token,
            serenity::Error::Gateway(cause) => Self::Refused(cause.to_string()),
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => match response.status_code {
                StatusCode::UNAUTHORIZED => Self::Token,
                status => Self::Refused(format!("{status}, {}", response.error.message)),
            },
            _ => Self::Unreachable,
        }
    }
}

/// Runs the bot until the gateway closes for good.
pub async fn serve(connection: Connection, play: Play) -> Result<(), ServeError> {
    let (http, rest) = log_in(connection).await?;
    let gateway = http.get_bot_gateway().await?;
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
    poise::builtins::register_globally(&http, &options.commands).await?;

    let bot = Bot { play, rest, renderer: Renderer::new(Renderer::DEFAULT_WIDTH), copies: Copies::new() };
    let framework = poise::Framework::new(options, |_, _, _| Box::pin(async { Ok(bot) }));
    let mut client =
        ClientBuilder::new_with_http(http, GatewayIntents::DIRECT_MESSAGES).framework(framework).await?;
    // Had its own look-up failed, the builder would have fallen back on the real gateway.
    *client.ws_url.lock().await = gateway.url;
    Ok(client.start_shards(gateway.shards.max(1)).await?)
}

async fn log_in(Connection { token, api_url }: Connection) -> Result<(Http, Rest), ServeError> {
    let origin = api_url.as_deref().unwrap_or(DISCORD).trim_end_matches('/').to_owned();
    if !reqwest::Url::parse(&origin).is_ok_and(|url| matches!(url.scheme(), "http" | "https")) {
        return Err(ServeError::ApiUrl);
    }
    let client = reqwest::Client::builder().timeout(TIME_OUT).user_agent(serenity::constants::USER_AGENT);
    let client = client.redirect(Policy::none());
    let client = if api_url.is_some() { client.no_proxy() } else { client };
    let client = client.build().map_err(|_| ServeError::Unreachable)?;
    // The rate limiter would ignore the proxy, and keep a bucket for every interaction for ever.
    let http =
        HttpBuilder::new(token).client(client.clone()).proxy(&origin).ratelimiter_disabled(true).build();
    let authorization = HeaderValue::from_str(http.token()).map_err(|_| ServeError::Token)?;

    let application: ApplicationId = http.get_current_application_info().await?.id;
    http.set_application_id(application);
    let link = format!("{DISCORD}/oauth2/authorize?client_id={application}");
    let permissions = PERMISSIONS.bits();
    tracing::info!(
        "Invite the bot to a server: {link}&scope=bot+applications.commands&permissions={permissions}"
    );
    tracing::info!("Or add it to your account: {link}&scope=applications.commands&integration_type=1");
    Ok((http, Rest { client, origin, authorization, application: application.get() }))
}
