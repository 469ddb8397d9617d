//! The gateway's fatal close codes that serenity would reconnect after, for ever.
//!
//! Each attempt spends one of the day's identifies, and at 1,000 Discord resets the token. serenity
//! reports these closes nowhere but in its log, so that is where they are caught.

use std::fmt::Debug;

use tokio::sync::mpsc;
use tracing::field::Field;
use tracing::{Event, Subscriber};
use tracing_subscriber::layer::{Context, Layer};

pub const GATEWAY_LOG: &str = "serenity::gateway::shard";

const CAUSES: [(&str, &str); 3] = [
    ("Sent invalid shard data", "4010, invalid shard: check DISCORD_SHARDS"),
    (
        "Shard has too many guilds",
        "4011, more shards are needed: raise the total in DISCORD_SHARDS, or unset it",
    ),
    ("Unknown unclean close 4012", "4012, invalid API version: upgrade sudoku-bot"),
];

/// A log layer that must be given the warnings of [`GATEWAY_LOG`].
pub struct Lookout(mpsc::Sender<&'static str>);

pub struct FatalCloses(pub(super) mpsc::Receiver<&'static str>);

pub fn lookout() -> (Lookout, FatalCloses) {
    let (sender, receiver) = mpsc::channel(1);
    (Lookout(sender), FatalCloses(receiver))
}

impl<S: Subscriber> Layer<S> for Lookout {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |_: &Field, value: &dyn Debug| {
            let said = format!("{value:?}");
            if let Some((_, cause)) = CAUSES.iter().find(|(words, _)| said.contains(words)) {
                // One cause is enough.
                let _ = self.0.try_send(cause);
            }
        });
    }
}
