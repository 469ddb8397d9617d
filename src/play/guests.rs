//! Guest grids, and who is playing on them. All of it lives in memory only.

use std::num::NonZero;
use std::time::Duration;

use lru::LruCache;

use super::ChannelId;
use crate::game::{Action, Entry, Log, Timestamp, UserId};
use crate::store::{GameId, Written};

const MOST_GRIDS: usize = 20_000;
/// In all grids together, which bounds their memory.
const MOST_MOVES: usize = 1_000_000;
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

/// That someone opened a guest grid.
struct Visit {
    channel: ChannelId,
    id: GuestId,
    /// Their saved game at the time. If another is current now, they have opened it through another process.
    instead_of: Option<GameId>,
}

pub struct Guests {
    /// Only a write counts as a use, so the longest idle grid is the first to go.
    grids: LruCache<ChannelId, Guest>,
    moves: usize,
    /// Each person's visits since they last opened a saved game.
    visits: LruCache<UserId, Vec<Visit>>,
}

fn moves_in(entry: &Entry) -> usize {
    if let Action::Moves(moves) = &entry.action { moves.len() } else { 1 }
}

impl Guests {
    pub fn new() -> Self {
        Self { grids: LruCache::unbounded(), moves: 0, visits: LruCache::new(MOST_VISITORS) }
    }

    pub fn get(&mut self, channel: ChannelId, now: Timestamp) -> Option<&Guest> {
        self.shed(now);
        self.grids.peek(&channel).filter(|guest| !guest.has_expired(now))
    }

    /// Opens a grid in place of `replacing`, unless the channel has another by now.
    pub fn open(&mut self, channel: ChannelId, guest: Guest, replacing: Option<GuestId>) -> Written {
        let now = guest.log.last_active();
        if self.get(channel, now).map(|old| old.id) != replacing {
            return Written::Conflict;
        }
        self.remove(channel);
        self.grids.put(channel, guest);
        self.shed(now);
        Written::Done
    }

    pub fn append(&mut self, channel: ChannelId, id: GuestId, revision: usize, entry: Entry) -> Written {
        match self.grids.get_mut(&channel) {
            Some(guest) if guest.id == id && guest.log.revision() == revision => {
                self.moves += moves_in(&entry);
                guest.log.entries.push(entry);
                Written::Done
            }
            _ => Written::Conflict,
        }
    }

    pub fn discard(&mut self, channel: ChannelId, id: GuestId) {
        if self.grids.peek(&channel).is_some_and(|guest| guest.id == id) {
            self.remove(channel);
        }
    }

    /// Drops the longest idle grids for as long as they are too old or too many.
    fn shed(&mut self, now: Timestamp) {
        while let Some((&channel, idlest)) = self.grids.peek_lru()
            && (idlest.has_expired(now) || self.grids.len() > MOST_GRIDS || self.moves > MOST_MOVES)
        {
            self.remove(channel);
        }
    }

    fn remove(&mut self, channel: ChannelId) {
        self.moves -=
            self.grids.pop(&channel).map_or(0, |guest| guest.log.entries.iter().map(moves_in).sum());
    }

    pub fn visited(&mut self, user: UserId, channel: ChannelId, current: Option<GameId>) -> Option<GuestId> {
        let visit = self.visits.get(&user)?.iter().find(|visit| visit.channel == channel)?;
        (current.is_none() || current == visit.instead_of).then_some(visit.id)
    }

    pub fn visit(&mut self, user: UserId, channel: ChannelId, id: GuestId, instead_of: Option<GameId>) {
        self.leave(user, channel);
        let visits = self.visits.get_or_insert_mut(user, Vec::new);
        visits.insert(0, Visit { channel, id, instead_of });
        visits.truncate(MOST_VISITS_EACH);
    }

    pub fn leave(&mut self, user: UserId, channel: ChannelId) {
        if let Some(visits) = self.visits.peek_mut(&user) {
            visits.retain(|visit| visit.channel != channel);
        }
    }

    pub fn leave_all(&mut self, user: UserId) {
        self.visits.pop(&user);
    }
}

impl Guest {
    fn has_expired(&self, now: Timestamp) -> bool {
        now.since(self.log.last_active()) >= LIFETIME
    }
}
