//! Slash commands, buttons and DM text become requests, and replies become messages.
//!
//! Knows nothing of the rules or of SQL. Events come in through [`gateway`], serenity parses them and
//! poise runs the commands. Answers go out through [`rest`], because serenity has no time-outs and lets
//! one rate limit stall everybody.

mod application;
mod backoff;
mod choices;
mod clock;
mod commands;
mod copies;
mod deliver;
mod download;
mod events;
mod framework;
mod gateway;
mod origin;
mod payload;
mod register;
mod rest;
mod service;

use std::num::NonZero;
use std::panic::AssertUnwindSafe;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use futures_util::FutureExt;
use lru::LruCache;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use backoff::Speedup;
pub use gateway::ShardStatus;
pub use service::Service;

use crate::play::{FAULT, Input, Message, Play, Reply};
use crate::render::Renderer;
use clock::Clock;
use copies::Copies;
use framework::Framework;
use origin::{Manner, Origin};
use rest::Rest;
use rest::fault::Fault;
use service::ServeError;

const MAX_REMEMBERED: NonZero<usize> = NonZero::new(10_000).unwrap();

/// What every command and event shares.
struct Bot {
    play: Play,
    renderer: Renderer,
    rest: Rest,
    framework: Framework,
    clock: Clock,
    copies: Copies,
    /// The latest requests, so that one delivered twice is answered once. A game's log remembers for longer.
    seen: Mutex<LruCache<u64, ()>>,
    in_flight: TaskTracker,
    stopping: CancellationToken,
}

impl Bot {
    fn new(play: Play, rest: Rest, framework: Framework) -> Self {
        Self {
            play,
            renderer: Renderer::new(Renderer::DEFAULT_WIDTH),
            rest,
            framework,
            clock: Clock::default(),
            copies: Copies::new(),
            seen: Mutex::new(LruCache::new(MAX_REMEMBERED)),
            in_flight: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }
    }

    /// False for an event that has been delivered before.
    fn is_new(&self, id: u64) -> bool {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).put(id, ()).is_none()
    }

    async fn answer(&self, origin: Origin, input: Input) {
        let start = Instant::now();
        metrics::counter!("sudoku_requests_total", "kind" => <&str>::from(&input)).increment(1);
        if let (Manner::Deferred, Some(token)) = (origin.manner, &origin.token)
            && let Err(fault) = self.rest.defer(origin.id, token).await
        {
            return report(&fault);
        }
        let reply = self.play.handle(origin.request(input, self.clock.age_of(origin.id))).await;
        if AssertUnwindSafe(self.send(&origin, reply)).catch_unwind().await.is_err() {
            self.send(&origin, Reply::Post(Message::private(FAULT))).await;
        }
        metrics::histogram!("sudoku_request_duration_seconds").record(start.elapsed());
    }

    async fn send(&self, origin: &Origin, reply: Reply) {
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
