//! Slash commands, buttons and DM text become requests, and replies become messages.
//!
//! Knows nothing of the rules or of SQL. Events come in through [`gateway`], serenity parses them and
//! poise runs the commands. Answers go out through [`rest`], because serenity has no time-outs and lets
//! one rate limit stall everybody.

mod activity;
mod application;
mod backoff;
mod board_messages;
mod choices;
mod clock;
mod commands;
mod deliver;
mod download;
mod events;
mod follow;
mod framework;
mod gateway;
mod handle;
mod message_locks;
mod origin;
mod payload;
mod register;
mod rest;
mod service;

use std::collections::HashSet;
use std::num::NonZero;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use futures_util::FutureExt;
use lru::LruCache;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use activity::{Identity, IdentityError};
pub use backoff::Speedup;
pub use gateway::ShardStatus;
pub use handle::Handle;
pub use service::Service;

use crate::app::App;
use crate::chat::{self, Input, Message, Reply};
use crate::game::RequestId;
use crate::render::Renderer;
use crate::store::ServerId;
use crate::text::{Text, say};
use board_messages::Boards;
use clock::Clock;
use framework::Framework;
use gateway::Shards;
use message_locks::MessageLocks;
use origin::{Origin, ReplyMode};
use rest::Rest;
use rest::fault::Fault;
use service::ServeError;

const MAX_REMEMBERED: NonZero<usize> = NonZero::new(10_000).unwrap();

/// What every command and event shares.
struct Bot {
    app: Arc<App>,
    /// None for all.
    shards: Option<Shards>,
    /// None while the Activity is off.
    client_secret: Option<String>,
    renderer: Renderer,
    rest: Rest,
    framework: Framework,
    clock: Clock,
    boards: Boards,
    message_locks: MessageLocks,
    /// The requests whose replies have not been delivered yet.
    answering: watch::Sender<HashSet<RequestId>>,
    /// The latest requests, so that one delivered twice is answered once. A game's log remembers for longer.
    seen: Mutex<LruCache<u64, ()>>,
    in_flight: TaskTracker,
    /// Cancelled shortly before the end, so that the downloads' senders can still be told.
    stop_downloads: CancellationToken,
    followers: TaskTracker,
    /// Cancelled once the requests have finished.
    stop_followers: CancellationToken,
}

impl Bot {
    fn new(service: &Service, app: Arc<App>, rest: Rest, framework: Framework) -> Self {
        Self {
            app,
            shards: service.shards,
            client_secret: service.client_secret.clone(),
            renderer: Renderer::new(Renderer::DEFAULT_WIDTH),
            rest,
            framework,
            clock: Clock::default(),
            boards: Boards::new(),
            message_locks: MessageLocks::new(),
            answering: watch::Sender::default(),
            seen: Mutex::new(LruCache::new(MAX_REMEMBERED)),
            in_flight: TaskTracker::new(),
            stop_downloads: CancellationToken::new(),
            followers: TaskTracker::new(),
            stop_followers: CancellationToken::new(),
        }
    }

    /// Whether this process has the server's shard.
    fn serves(&self, server: Option<ServerId>) -> bool {
        self.shards.is_none_or(|shards| shards.serve(server))
    }

    /// False for an event that has been delivered before.
    fn is_new(&self, id: u64) -> bool {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).put(id, ()).is_none()
    }

    async fn answer(self: &Arc<Self>, origin: Origin, input: Input) {
        let start = Instant::now();
        metrics::counter!("sudoku_requests_total", "kind" => <&str>::from(&input)).increment(1);
        if let (ReplyMode::Deferred, Some(token)) = (origin.mode, &origin.token)
            && let Err(fault) = self.rest.defer(origin.id, token).await
        {
            return report(&fault);
        }
        self.app.remember_name(origin.user, &origin.name);
        self.answering.send_modify(|all| _ = all.insert(RequestId(origin.id)));
        let reply = chat::handle(&self.app, origin.request(input, self.clock.age_of(origin.id))).await;
        if AssertUnwindSafe(self.send(&origin, reply)).catch_unwind().await.is_err() {
            self.refuse(&origin, say!("fault")).await;
        }
        self.answering.send_modify(|all| _ = all.remove(&RequestId(origin.id)));
        metrics::histogram!("sudoku_request_duration_seconds").record(start.elapsed());
    }

    async fn refuse(self: &Arc<Self>, origin: &Origin, reason: Text) {
        self.send(origin, Reply::Refuse(Message::private(reason))).await;
    }

    async fn send(self: &Arc<Self>, origin: &Origin, reply: Reply) {
        if let Err(fault) = self.deliver(origin, reply).await {
            report(&fault);
        }
    }
}

fn report(fault: &Fault) {
    tracing::warn!("A reply did not reach Discord: {fault}");
    metrics::counter!("sudoku_errors_total", "source" => "discord").increment(1);
}

/// `what` begins the sentence.
fn report_unreadable(what: &str, error: &serde_json::Error) {
    // From a quotation mark on, the error may hold a player's text.
    let cause = error.to_string();
    let cause = cause.split('"').next().unwrap_or_default().trim_end();
    tracing::warn!(
        "{what} from Discord can't be read, so the bot may need an upgrade: {}",
        cause.escape_debug()
    );
    metrics::counter!("sudoku_errors_total", "source" => "unreadable").increment(1);
}
