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
mod origin;
mod payload;
mod rest;

pub use connect::{Connection, serve};

use crate::play::{Input, Play, Reply};
use crate::render::Renderer;
use copies::Copies;
use origin::{Manner, Origin};
use rest::Rest;

/// What every command and event shares.
struct Bot {
    play: Play,
    renderer: Renderer,
    rest: Rest,
    copies: Copies,
}

impl Bot {
    async fn answer(&self, origin: Origin, input: Input) {
        if let (Manner::Deferred, Some(token)) = (origin.manner, &origin.token)
            && let Err(fault) = self.rest.defer(origin.id, token).await
        {
            return tracing::warn!("A request was dropped, since it could not be acknowledged: {fault}");
        }
        self.send(&origin, self.play.handle(origin.request(input)).await).await;
    }

    async fn send(&self, origin: &Origin, reply: Reply) {
        if let Err(fault) = self.deliver(origin, reply).await {
            tracing::warn!("A reply did not reach Discord: {fault}");
        }
    }
}
