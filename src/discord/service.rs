//! Starting and stopping the bot. It waits out whatever may pass, from the first request on.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::time::{Instant, timeout, timeout_at};
use tokio_util::sync::CancellationToken;

use super::application::Application;
use super::backoff::{Speedup, until_answered};
use super::framework::Framework;
use super::gateway::{Budget, Event, Gateway, ShardStatus, Shards};
use super::register::register;
use super::rest::Rest;
use super::rest::fault::Fault;
use super::{Bot, Handle};
use crate::app::App;

/// The gateway is opened after this, even if the commands are still waiting out a rate limit.
const REGISTRATION_HEAD_START: Duration = Duration::from_secs(3);
const HANG_UP_TIMEOUT: Duration = Duration::from_millis(500);
const SHUTDOWN_TIMEOUT: Duration = Duration::from_millis(3500);
/// A download is given up this long before the end, so that its sender can be told.
const SHUTDOWN_REPLY_MARGIN: Duration = Duration::from_secs(1);

pub struct Service {
    pub token: String,
    /// A proxy or a stand-in, to use in place of Discord.
    pub api_url: Option<String>,
    /// None for all, as many as Discord advises.
    pub shards: Option<Shards>,
    /// Turns on the Activity.
    pub client_secret: Option<String>,
    pub handle: Handle,
    pub speedup: Speedup,
    pub status: ShardStatus,
}

/// What trying again cannot mend. None of these holds a token.
#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error(
        "Discord rejected DISCORD_TOKEN: press Reset Token on your application's Bot page, and use the new one."
    )]
    Token,
    #[error("DISCORD_API_URL must be an origin, such as http://127.0.0.1:8080.")]
    ApiUrl,
    #[error("The bot could not start: {0}.")]
    Refused(Fault),
    #[error("The bot could not start, since it can't connect to itself on 127.0.0.1: {0}.")]
    Loopback(std::io::Error),
    #[error("Discord closed the gateway for good with code {code}, {cause}.")]
    Closed { code: u16, cause: &'static str },
}

impl From<Fault> for ServeError {
    fn from(fault: Fault) -> Self {
        if fault.is_unauthorized() { Self::Token } else { Self::Refused(fault) }
    }
}

impl Service {
    /// Until `stop`, or a fault that cannot pass. Either way, the requests in flight are finished.
    pub async fn run(&self, app: Arc<App>, stop: impl Future<Output = ()>) -> Result<(), ServeError> {
        let mut stop = pin!(stop);
        let bot = tokio::select! {
            bot = self.log_in(app) => Arc::new(bot?),
            () = &mut stop => return Ok(()),
        };
        self.handle.connect(&bot);
        let hang_up = CancellationToken::new();
        let mut serving = pin!(self.serve(&bot, &hang_up));
        let outcome = tokio::select! {
            outcome = &mut serving => outcome,
            () = stop => {
                hang_up.cancel();
                // A shard that has not hung up by then is cut off when the process ends.
                timeout(HANG_UP_TIMEOUT, serving).await.unwrap_or(Ok(()))
            }
        };
        hang_up.cancel();
        finish_requests(&bot).await;
        outcome
    }

    fn token(&self) -> &str {
        self.token.trim_start_matches("Bot ")
    }

    async fn log_in(&self, app: Arc<App>) -> Result<Bot, ServeError> {
        let mut rest = Rest::new(self.token(), self.api_url.as_deref())?;
        let problem =
            "Discord can't be reached, so check the network, and DISCORD_API_URL if you have set it";
        let application: Application =
            until_answered(problem, self.speedup, || rest.get("oauth2/applications/@me")).await?;
        application.log_advice();
        rest.application = application.id.get();
        let framework = Framework::new(&rest).await.map_err(ServeError::Loopback)?;
        Ok(Bot::new(self, app, rest, framework))
    }

    async fn serve(&self, bot: &Arc<Bot>, hang_up: &CancellationToken) -> Result<(), ServeError> {
        let mut registering = pin!(register(&bot.rest, bot.framework.definitions(), self.speedup).fuse());
        timeout(self.speedup.apply(REGISTRATION_HEAD_START), &mut registering).await.unwrap_or(Ok(()))?;

        tokio::spawn(bot.clone().follow_running_races());
        bot.in_flight
            .spawn(hang_up.clone().run_until_cancelled_owned(bot.clone().keep_posting(self.speedup)));
        let on_event = |event: Event| {
            let handler = bot.clone();
            bot.in_flight.spawn(async move { handler.handle(event).await });
        };
        let gateway = Gateway {
            token: self.token(),
            rest: &bot.rest,
            budget: Budget::new(self.speedup),
            status: &self.status,
            speedup: self.speedup,
            stop: hang_up,
            on_event: &on_event,
        };
        tokio::select! {
            Err(error) = registering => Err(error),
            outcome = gateway.run(self.shards) => outcome,
        }
    }
}

async fn finish_requests(bot: &Bot) {
    let deadline = Instant::now() + SHUTDOWN_TIMEOUT;
    bot.in_flight.close();
    if timeout_at(deadline - SHUTDOWN_REPLY_MARGIN, bot.in_flight.wait()).await.is_err() {
        bot.stop_waiting.cancel();
    }
    if timeout_at(deadline, bot.in_flight.wait()).await.is_err() {
        tracing::warn!("{} requests were still on their way to Discord.", bot.in_flight.len());
    }
    bot.followers.close();
    bot.stop_followers.cancel();
    // A message that is still behind after this catches up at its next change.
    let _ = timeout_at(deadline, bot.followers.wait()).await;
}
