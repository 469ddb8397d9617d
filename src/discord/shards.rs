//! Which of the gateway's shards this process serves, and how they stand.

use std::str::FromStr;
use std::sync::Arc;

use poise::serenity_prelude::{ConnectionStage, ShardManager};

/// Written `0-3/8`, or `2/8` for a single shard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    pub(super) first: u32,
    pub(super) last: u32,
    pub(super) total: u32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("DISCORD_SHARDS must be a range and a total, such as 0-3/8, with shards counted from 0.")]
pub struct ShardsError;

impl Shards {
    pub(super) fn all(total: u32) -> Self {
        Self { first: 0, last: total.max(1) - 1, total: total.max(1) }
    }
}

impl FromStr for Shards {
    type Err = ShardsError;

    fn from_str(text: &str) -> Result<Self, ShardsError> {
        let (range, total) = text.split_once('/').ok_or(ShardsError)?;
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        match [first, last, total].map(|number| number.trim().parse::<u16>().map(u32::from)) {
            [Ok(first), Ok(last), Ok(total)] if first <= last && last < total => {
                Ok(Self { first, last, total })
            }
            _ => Err(ShardsError),
        }
    }
}

#[derive(Clone)]
pub struct ShardStatus {
    pub(super) shards: Shards,
    pub(super) manager: Arc<ShardManager>,
}

impl ShardStatus {
    pub fn wanted(&self) -> usize {
        (self.shards.first..=self.shards.last).count()
    }

    pub async fn connected(&self) -> usize {
        self.manager
            .runners
            .lock()
            .await
            .values()
            .filter(|runner| runner.stage == ConnectionStage::Connected)
            .count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_lies_within_its_total() {
        assert_eq!("0-3/8".parse(), Ok(Shards { first: 0, last: 3, total: 8 }));
        assert_eq!("7/8".parse(), Ok(Shards { first: 7, last: 7, total: 8 }));
        for text in ["8/8", "3-0/8", "0-3", "0/0", "a-b/c", "-1/2"] {
            assert_eq!(text.parse::<Shards>(), Err(ShardsError), "{text}");
        }
    }
}
