//! Guest grids, and who is playing on them. All of it lives in memory only.

use std::num::NonZero;
use std::time::Duration;

use lru::LruCache;

use super::ChannelId;
use crate::game::{Entry, Log, Timestamp, UserId};
use crate::store::Written;

const MOST_GRIDS: NonZero<usize> = NonZero::new(20_000).unwrap();
const MOST_VISITORS: NonZero<usize> = NonZero::new(100_000).unwrap();
const MOST_VISITS_EACH: usize = 16;
const LIFETIME: Duration = Duration::from_hours(24);

/// Random, so that a discarded grid's buttons never reach its successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GuestId(pub u32);

#[derive(Clone)]
pub struct Guest {
    pub id: GuestId,
    pub log: Log,
}

pub struct Guests {
    /// Only a write counts as a use, so the longest idle grid is the first to go.
    grids: LruCache<ChannelId, Guest>,
    /// The guest grids that each person has opened since they last opened a saved game.
    visits: LruCache<UserId, Vec<(ChannelId, GuestId)>>,
}

impl Guests {
    pub fn new() -> Self {
        Self { grids: LruCache::new(MOST_GRIDS), visits: LruCache::new(MOST_VISITORS) }
    }

    pub fn get(&mut self, channel: ChannelId, now: Timestamp) -> Option<&Guest> {
        let has_expired = |guest: &Guest| now.since(guest.log.last_active()) >= LIFETIME;
        while self.grids.peek_lru().is_some_and(|(_, guest)| has_expired(guest)) {
            self.grids.pop_lru();
        }
        self.grids.peek(&channel).filter(|guest| !has_expired(guest))
    }

    /// Opens a grid in place of `replacing`, unless the channel has another by now.
    pub fn open(&mut self, channel: ChannelId, guest: Guest, replacing: Option<GuestId>) -> Written {
        if self.get(channel, guest.log.last_active()).map(|old| old.id) != replacing {
            return Written::Conflict;
        }
        self.grids.put(channel, guest);
        Written::Done
    }

    pub fn append(&mut self, channel: ChannelId, id: GuestId, revision: usize, entry: Entry) -> Written {
        match self.grids.get_mut(&channel) {
            Some(guest) if guest.id == id && guest.log.revision() == revision => {
                guest.log.entries.push(entry);
                Written::Done
            }
            _ => Written::Conflict,
        }
    }

    pub fn discard(&mut self, channel: ChannelId, id: GuestId) {
        if self.grids.peek(&channel).is_some_and(|guest| guest.id == id) {
            self.grids.pop(&channel);
        }
    }

    pub fn visited(&mut self, user: UserId, channel: ChannelId) -> Option<GuestId> {
        self.visits.get(&user)?.iter().find(|visit| visit.0 == channel).map(|visit| visit.1)
    }

    pub fn visit(&mut self, user: UserId, channel: ChannelId, id: GuestId) {
        self.leave(user, channel);
        let visits = self.visits.get_or_insert_mut(user, Vec::new);
        visits.insert(0, (channel, id));
        visits.truncate(MOST_VISITS_EACH);
    }

    pub fn leave(&mut self, user: UserId, channel: ChannelId) {
        if let Some(visits) = self.visits.peek_mut(&user) {
            visits.retain(|visit| visit.0 != channel);
        }
    }

    pub fn leave_all(&mut self, user: UserId) {
        self.visits.pop(&user);
    }
}
