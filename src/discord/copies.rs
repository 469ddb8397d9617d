//! Where each board's messages are, so that a channel holds one live copy and not a pile.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use lru::LruCache;

use super::origin::Token;
use super::rest::Address;
use crate::play::{ChannelId, Topic};
use crate::store::Post;

const MOST_BOARDS: NonZero<usize> = NonZero::new(10_000).unwrap();
const MOST_COPIES_EACH: usize = 4;
/// Discord's 15 minutes, less a margin.
const TOKEN_LIFETIME: Duration = Duration::from_secs(14 * 60 + 45);

pub struct Copies(Mutex<LruCache<(Topic, ChannelId), Arc<Thread>>>);

/// One board's copies in one channel.
#[derive(Default)]
pub struct Thread {
    /// The latest last. Locked across an edit, so that edits land in order.
    pub copies: tokio::sync::Mutex<Vec<BoardCopy>>,
    /// The latest revision that is waiting to be shown.
    wanted: AtomicUsize,
    /// Whether its stored address has been tried, which is done once: Discord bans those who keep failing.
    has_tried_home: AtomicBool,
}

pub struct BoardCopy {
    pub revision: usize,
    pub message: Option<u64>,
    pub token: Option<Token>,
    /// Whether the token reaches it by its ID, and not as the original.
    pub is_follow_up: bool,
    pub since: Instant,
    /// Whether the message can be reached through its channel, with no token.
    pub is_in_reach: bool,
}

impl Copies {
    pub fn new() -> Self {
        Self(Mutex::new(LruCache::new(MOST_BOARDS)))
    }

    pub fn of(&self, topic: Topic, channel: ChannelId) -> Arc<Thread> {
        let mut threads = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        threads.get_or_insert((topic, channel), Arc::default).clone()
    }
}

impl Thread {
    /// Records a copy that was just posted, and gives up all but the one that shows the latest position.
    pub async fn posted(&self, copy: BoardCopy) -> Vec<BoardCopy> {
        let mut copies = self.copies.lock().await;
        // An interaction that Discord delivers twice posts one message.
        if copies.iter().any(|known| known.is_same_as(&copy)) {
            return Vec::new();
        }
        copies.push(copy);
        copies.sort_by_key(|copy| copy.revision);
        let outdated = copies.len() - 1;
        copies.drain(..outdated).collect()
    }

    /// Records a copy that a button has just updated.
    pub async fn updated(&self, mut copy: BoardCopy) {
        let mut copies = self.copies.lock().await;
        copy.is_in_reach |= copies.iter().any(|known| known.is_same_as(&copy) && known.is_in_reach);
        copies.retain(|known| !known.is_same_as(&copy));
        if copies.len() == MOST_COPIES_EACH {
            copies.remove(0);
        }
        copies.push(copy);
    }

    /// The first time, a copy that this process has not seen, such as after a restart.
    pub fn at_home(&self, home: Post) -> Option<BoardCopy> {
        (!self.has_tried_home.swap(true, Ordering::Relaxed)).then(|| BoardCopy::in_channel(0, home.message))
    }

    pub fn want(&self, revision: usize) {
        self.wanted.fetch_max(revision, Ordering::Relaxed);
    }

    /// False when a later revision is waiting, so that a rush of moves takes few edits.
    pub fn wants(&self, revision: usize) -> bool {
        self.wanted.load(Ordering::Relaxed) == revision
    }
}

impl BoardCopy {
    pub fn in_channel(revision: usize, message: u64) -> Self {
        Self {
            revision,
            message: Some(message),
            token: None,
            is_follow_up: false,
            since: Instant::now(),
            is_in_reach: true,
        }
    }

    fn is_same_as(&self, other: &Self) -> bool {
        let tokens = self.token.as_ref().zip(other.token.as_ref());
        (self.message.is_some() && self.message == other.message) || tokens.is_some_and(|(a, b)| a.0 == b.0)
    }

    pub fn by_token(&self) -> Option<Address<'_>> {
        let token = self.token.as_ref().filter(|_| self.since.elapsed() < TOKEN_LIFETIME)?;
        Some(if self.is_follow_up {
            Address::FollowUp(token, self.message?)
        } else {
            Address::Original(token)
        })
    }

    pub fn by_channel(&self, channel: ChannelId) -> Option<Address<'_>> {
        self.message.filter(|_| self.is_in_reach).map(|id| Address::Channel(channel, id))
    }
}
