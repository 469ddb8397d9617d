//! Guest grids, and who is playing on them. All of it lives in memory only.

use std::num::NonZero;
use std::time::Duration;

use lru::LruCache;

use crate::app::App;
use crate::cache::Cache;
use crate::game::{Game, Log, Timestamp, UserId};
use crate::store::{ChannelId, GameId, Written};

const MAX_GRIDS: usize = 20_000;
/// In all grids together, which bounds their memory.
const MAX_TOTAL_MOVES: usize = 1_000_000;
const MAX_REPLAYED_BYTES: usize = 16 << 20;
const MAX_VISITORS: NonZero<usize> = NonZero::new(100_000).unwrap();
const MAX_VISITS_EACH: usize = 16;
const LIFETIME: Duration = Duration::from_hours(24);

/// Random, so that a discarded grid's buttons never reach its successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GuestId(pub u32);

impl GuestId {
    pub fn from_hex(hex: &str) -> Option<Self> {
        u32::from_str_radix(hex, 16).ok().map(Self)
    }
}

#[derive(Clone)]
pub struct Guest {
    pub id: GuestId,
    pub game: Game,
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
    grids: LruCache<ChannelId, (GuestId, Log)>,
    /// The busiest of them as games, which take several times the memory of their logs. Each is at its log's
    /// revision, since the two change under one lock.
    replayed: Cache<ChannelId, Guest>,
    moves: usize,
    /// Each person's visits since they last opened a saved game.
    visits: LruCache<UserId, Vec<Visit>>,
}

impl Guests {
    pub fn new() -> Self {
        Self {
            grids: LruCache::unbounded(),
            replayed: Cache::new(MAX_REPLAYED_BYTES),
            moves: 0,
            visits: LruCache::new(MAX_VISITORS),
        }
    }

    /// The channel's grid. One that must be replayed first is replayed without the lock, which every request takes.
    pub fn read(app: &App, channel: ChannelId, now: Timestamp) -> Option<Guest> {
        let mut guests = app.guests();
        let (id, log) = guests.find(channel, now)?;
        if let Some(guest) = guests.replayed.get(&channel) {
            return Some(guest);
        }
        drop(guests);
        let guest = Guest { id, game: Game::replay(&log, log.revision()).ok()? };
        let guests = app.guests();
        if guests.is_at(channel, id, log.revision()) {
            guests.replayed.put(channel, guest.clone(), guest.game.bytes());
        }
        Some(guest)
    }

    fn find(&mut self, channel: ChannelId, now: Timestamp) -> Option<(GuestId, Log)> {
        self.shed(now);
        self.grids.peek(&channel).filter(|(_, log)| !has_expired(log, now)).cloned()
    }

    fn is_at(&self, channel: ChannelId, id: GuestId, revision: usize) -> bool {
        self.grids.peek(&channel).is_some_and(|(held, log)| *held == id && log.revision() == revision)
    }

    /// Opens a grid in place of `replacing`, unless the channel has another by now.
    pub fn open(&mut self, channel: ChannelId, guest: &Guest, replacing: Option<GuestId>) -> Written {
        let now = guest.game.log().last_active();
        if self.find(channel, now).map(|(id, _)| id) != replacing {
            return Written::Conflict;
        }
        self.put(channel, guest);
        self.shed(now);
        Written::Done
    }

    /// Keeps the entry that a grid has just accepted, unless the grid has changed or gone meanwhile.
    pub fn update(&mut self, channel: ChannelId, guest: &Guest) -> Written {
        if !self.is_at(channel, guest.id, guest.game.log().revision() - 1) {
            return Written::Conflict;
        }
        self.put(channel, guest);
        Written::Done
    }

    pub fn discard(&mut self, channel: ChannelId, id: GuestId) {
        if self.grids.peek(&channel).is_some_and(|&(held, _)| held == id) {
            self.remove(channel);
        }
    }

    /// Drops the longest idle grids for as long as they are too old or too many.
    fn shed(&mut self, now: Timestamp) {
        while let Some((&channel, (_, idlest))) = self.grids.peek_lru()
            && (has_expired(idlest, now) || self.grids.len() > MAX_GRIDS || self.moves > MAX_TOTAL_MOVES)
        {
            self.remove(channel);
        }
    }

    fn put(&mut self, channel: ChannelId, guest: &Guest) {
        self.remove(channel);
        self.moves += guest.game.log().moves();
        self.grids.put(channel, (guest.id, guest.game.log().clone()));
        self.replayed.put(channel, guest.clone(), guest.game.bytes());
    }

    fn remove(&mut self, channel: ChannelId) {
        self.moves -= self.grids.pop(&channel).map_or(0, |(_, log)| log.moves());
        self.replayed.remove(&channel);
    }

    pub fn visited(&mut self, user: UserId, channel: ChannelId, current: Option<GameId>) -> Option<GuestId> {
        let visit = self.visits.get(&user)?.iter().find(|visit| visit.channel == channel)?;
        (current.is_none() || current == visit.instead_of).then_some(visit.id)
    }

    pub fn visit(&mut self, user: UserId, channel: ChannelId, id: GuestId, instead_of: Option<GameId>) {
        self.leave(user, channel);
        let visits = self.visits.get_or_insert_mut(user, Vec::new);
        visits.insert(0, Visit { channel, id, instead_of });
        visits.truncate(MAX_VISITS_EACH);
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

fn has_expired(log: &Log, now: Timestamp) -> bool {
    now.since(log.last_active()) >= LIFETIME
}
