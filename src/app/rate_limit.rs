//! How much one person may ask for.

use super::{Actor, Refusal, Venue};
use crate::buckets::{Buckets, Rate};
use crate::game::UserId;

const RATE: Rate = Rate { burst: 200, millis_per_token: 100 };

/// In tokens.
#[derive(Clone, Copy)]
pub enum Cost {
    Request = 1,
    /// Heavy work costs ten tokens: these nine, and the request's own.
    HeavyWork = 9,
}

pub struct RateLimiter(Buckets<UserId>);

impl RateLimiter {
    pub fn new() -> Self {
        Self(Buckets::new(RATE))
    }

    /// The terminal has no limit, since a script may be feeding it.
    pub fn charge(&self, actor: &Actor, cost: Cost) -> Result<(), Refusal> {
        let is_allowed =
            actor.venue == Venue::Terminal || self.0.take(actor.stamp.by, cost as u64, actor.stamp.at.0);
        if is_allowed { Ok(()) } else { Err(Refusal::TooFast) }
    }
}
