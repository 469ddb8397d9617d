//! Running poise's commands without serenity's client.

use std::convert::Infallible;
use std::io;
use std::sync::Arc;

use poise::serenity_prelude::{
    Context, CreateCommand, FullEvent, GatewayIntents, HttpBuilder, Interaction, Shard, ShardId, ShardInfo,
    ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions, UserId,
};
use poise::{FrameworkContext, FrameworkError, FrameworkOptions};
use tokio::net::TcpListener;
use tokio::sync::Mutex;

use super::rest::Rest;
use super::{Bot, commands};
use crate::text::say;

pub struct Framework {
    options: FrameworkOptions<Arc<Bot>, Infallible>,
    context: Context,
    manager: Arc<ShardManager>,
}

impl Framework {
    /// poise wants a context and a manager of shards. These manage nothing, and only send suggestions.
    pub async fn new(rest: &Rest) -> io::Result<Self> {
        // serenity's rate limiter would ignore the proxy, and keep a bucket for every interaction for ever.
        let http = HttpBuilder::new("").client(rest.client.clone()).proxy(&rest.origin);
        let http = Arc::new(http.ratelimiter_disabled(true).build());
        let (manager, _) = ShardManager::new(ShardManagerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: Arc::default(),
            shard_index: 0,
            shard_init: 0,
            shard_total: 1,
            ws_url: Arc::default(),
            http: http.clone(),
            intents: GatewayIntents::empty(),
            presence: None,
        });
        let runner = ShardRunner::new(ShardRunnerOptions {
            data: Arc::default(),
            event_handlers: Vec::new(),
            raw_event_handlers: Vec::new(),
            framework: None,
            manager: manager.clone(),
            shard: idle_shard().await?,
            http: http.clone(),
        });
        let context =
            Context { data: Arc::default(), shard: ShardMessenger::new(&runner), shard_id: ShardId(0), http };
        let options = FrameworkOptions {
            commands: commands::all(),
            on_error: |error| Box::pin(handle_error(error)),
            manual_cooldowns: true,
            ..Default::default()
        };
        Ok(Self { options, context, manager })
    }

    pub fn definitions(&self) -> Vec<CreateCommand> {
        poise::builtins::create_application_commands(&self.options.commands)
    }

    pub async fn dispatch(&self, bot: &Arc<Bot>, interaction: Interaction) {
        let framework = FrameworkContext {
            serenity_context: &self.context,
            bot_id: UserId::new(bot.rest.application),
            options: &self.options,
            user_data: bot,
            shard_manager: &self.manager,
        };
        poise::dispatch_event(framework, FullEvent::InteractionCreate { interaction }).await;
    }
}

/// serenity makes a context only from a shard, and a shard only by connecting. So this one connects to the
/// process itself, for a moment and with no token.
async fn idle_shard() -> io::Result<Shard> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let url = Arc::new(Mutex::new(format!("ws://{}/", listener.local_addr()?)));
    let accept =
        async { tokio_tungstenite::accept_async(listener.accept().await?.0).await.map_err(io::Error::other) };
    let info = ShardInfo { id: ShardId(0), total: 1 };
    let connect =
        async { Shard::new(url, "", info, GatewayIntents::empty(), None).await.map_err(io::Error::other) };
    Ok(tokio::try_join!(accept, connect)?.1)
}

/// In place of poise's own handler, which shows players raw errors.
async fn handle_error(error: FrameworkError<'_, Arc<Bot>, Infallible>) {
    let (bot, interaction, text) = match error {
        FrameworkError::UnknownInteraction { framework, interaction, .. } => {
            (framework.user_data, interaction, say!("unknown-command"))
        }
        FrameworkError::CommandPanic { ctx: poise::Context::Application(ctx), .. } => {
            (ctx.data(), ctx.interaction, say!("fault"))
        }
        _ => match error.ctx() {
            Some(poise::Context::Application(ctx)) => (ctx.data(), ctx.interaction, say!("unknown-command")),
            _ => return,
        },
    };
    bot.refuse(&interaction.into(), text).await;
}
