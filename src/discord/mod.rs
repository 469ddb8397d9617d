//! Slash commands, buttons and DM text become requests, and replies become messages.
//!
//! Knows nothing of the rules or of SQL. serenity and poise bring events in; answers go out through
//! [`rest`], because serenity has no time-outs and lets one rate limit stall everybody.

mod choices;
mod commands;
mod connect;
mod copies;
mod deliver;
mod download;
mod events;
mod fatal;
mod origin;
mod payload;
mod rest;
mod retry;
mod shards;

use std::num::NonZero;
use std::panic::AssertUnwindSafe;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use futures_util::FutureExt;
use lru::LruCache;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use connect::{Connection, Gateway};
pub use fatal::{GATEWAY_LOG, Lookout, lookout};
pub use shards::{ShardStatus, Shards};

use crate::play::{FAULT, Input, Message, Play, Reply};
use crate::render::Renderer;
use copies::Copies;
use origin::{Manner, Origin};
use rest::Rest;
use retry::Fault;

const MOST_REMEMBERED: NonZero<usize> = NonZero::new(10_000).unwrap();

/// What every command and event shares.
struct Bot {
    play: Play,
    renderer: Renderer,
    rest: Rest,
    copies: Copies,
    /// The latest requests, so that one delivered twice is answered once. A game's log remembers for longer.
    seen: Mutex<LruCache<u64, ()>>,
    in_flight: TaskTracker,
    stopping: CancellationToken,
}

impl Bot {
    fn new(play: Play, rest: Rest) -> Self {
        Self {
            play,
            renderer: Renderer::new(Renderer::DEFAULT_WIDTH),
            rest,
            copies: Copies::new(),
            seen: Mutex::new(LruCache::new(MOST_REMEMBERED)),
            in_flight: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }
    }

    async fn answer(&self, origin: Origin, input: Input) {
        if self.seen.lock().unwrap_or_else(PoisonError::into_inner).put(origin.id, ()).is_some() {
            return;
        }
        let (_in_flight, start) = (self.in_flight.token(), Instant::now());
        metrics::counter!("sudoku_requests_total", "kind" => <&str>::from(&input)).increment(1);
        if let (Manner::Deferred, Some(token)) = (origin.manner, &origin.token)
            && let Err(fault) = self.rest.defer(origin.id, token).await
            && !fault.may_pass()
        {
            return report(&fault);
        }
        let reply = self.play.handle(origin.request(input)).await;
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
