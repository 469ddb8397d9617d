//! Which of the gateway's shards this process serves, and how they stand.

use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::store::ServerId;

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

    /// Whether Discord sends them this server's events. Those from outside servers go to shard 0.
    pub(in crate::discord) fn serve(self, server: Option<ServerId>) -> bool {
        let shard = server.map_or(0, |server| (server.0 >> 22) % u64::from(self.total));
        (self.first..=self.last).contains(&(shard as u32))
    }

    /// Their part of all the bot's shards, from 0 to 1.
    pub(in crate::discord) fn share(self) -> f64 {
        f64::from(self.last - self.first + 1) / f64::from(self.total)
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

#[derive(Clone, Default)]
pub struct ShardStatus {
    expected: Arc<AtomicUsize>,
    connected: Arc<AtomicUsize>,
}

/// Counts a shard as connected for as long as it lives.
pub(super) struct Connected<'a>(&'a ShardStatus);

impl ShardStatus {
    pub fn connected(&self) -> usize {
        self.connected.load(Relaxed)
    }

    pub fn are_all_connected(&self) -> bool {
        self.connected() >= self.expected.load(Relaxed).max(1)
    }

    pub(super) fn expect(&self, shards: usize) {
        self.expected.store(shards, Relaxed);
    }

    pub(super) fn count_connection(&self) -> Connected<'_> {
        self.connected.fetch_add(1, Relaxed);
        Connected(self)
    }
}

impl Drop for Connected<'_> {
    fn drop(&mut self) {
        self.0.connected.fetch_sub(1, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_server_is_on_one_shard() {
        let serve =
            |server| ["0-1/4", "2/4", "3/4"].map(|range| range.parse::<Shards>().unwrap().serve(server));
        assert_eq!(serve(None), [true, false, false]);
        assert_eq!(serve(Some(ServerId(6 << 22 | 3))), [false, true, false]);
    }

    #[test]
    fn a_range_lies_within_its_total() {
        assert_eq!("0-3/8".parse(), Ok(Shards { first: 0, last: 3, total: 8 }));
        assert_eq!("7/8".parse(), Ok(Shards { first: 7, last: 7, total: 8 }));
        for text in ["8/8", "3-0/8", "0-3", "0/0", "a-b/c", "-1/2"] {
            assert_eq!(text.parse::<Shards>(), Err(ShardsError), "{text}");
        }
    }
}
