//! Who has the page open in each channel, what they share there, and their cursors. It is all in memory.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use itertools::Itertools;
use tokio::sync::watch;

use crate::app::games::GameRef;
use crate::app::sign_in::Visitor;
use crate::game::{RaceId, UserId};
use crate::store::ChannelId;
use crate::sudoku::Cells;

pub const MAX_SEATS_EACH: usize = 8;
const MAX_SHOWN: usize = 50;

/// Those who share something, each by the number of their seat, the latest to change last.
type People = Vec<(u64, Person)>;

#[derive(Default)]
pub struct Rooms(Mutex<State>);

#[derive(Default)]
struct State {
    /// Each with the number of its seats.
    rooms: HashMap<ChannelId, (watch::Sender<People>, usize)>,
    seats_of: HashMap<UserId, usize>,
    last_seat: u64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Person {
    pub user: UserId,
    pub colour: usize,
    pub sharing: Sharing,
}

/// What others may know of what someone has open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    /// With their selection on it.
    Board(GameRef, Cells),
    Race(RaceId),
}

/// One socket's place in its channel's room, until it is dropped.
pub struct Seat<'a> {
    rooms: &'a Rooms,
    visitor: Visitor,
    number: u64,
    room: watch::Sender<People>,
    changes: watch::Receiver<People>,
}

impl Rooms {
    /// None if the player has too many already.
    pub fn enter(&self, visitor: Visitor) -> Option<Seat<'_>> {
        let mut state = self.state();
        let seats = state.seats_of.entry(visitor.user).or_default();
        if *seats >= MAX_SEATS_EACH {
            return None;
        }
        *seats += 1;
        state.last_seat += 1;
        let (room, seats) = state.rooms.entry(visitor.channel).or_default();
        *seats += 1;
        let room = room.clone();
        let mut changes = room.subscribe();
        changes.mark_changed();
        Some(Seat { rooms: self, visitor, number: state.last_seat, room, changes })
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Seat<'_> {
    pub fn share(&self, sharing: Option<Sharing>) {
        let user = self.visitor.user;
        self.room.send_if_modified(|people| {
            let own = people.iter().position(|&(seat, _)| seat == self.number);
            if own.map(|index| people[index].1.sharing) == sharing {
                return false;
            }
            let colour = colour_for(user, people);
            people.retain(|&(seat, _)| seat != self.number);
            people.extend(sharing.map(|sharing| (self.number, Person { user, colour, sharing })));
            true
        });
    }

    /// Waits for a change, and gives everyone else, each by the page that they used last.
    pub async fn others(&mut self) -> Vec<Person> {
        // The seat itself holds a sender, so the channel cannot close.
        let _ = self.changes.changed().await;
        let people = self.changes.borrow_and_update();
        let others =
            people.iter().rev().map(|&(_, person)| person).filter(|person| person.user != self.visitor.user);
        others.unique_by(|person| person.user).take(MAX_SHOWN).sorted_by_key(|person| person.colour).collect()
    }
}

impl Drop for Seat<'_> {
    fn drop(&mut self) {
        self.share(None);
        let mut state = self.rooms.state();
        let Visitor { user, channel, .. } = self.visitor;
        if let Some(seats) = state.seats_of.remove(&user).filter(|&seats| seats > 1) {
            state.seats_of.insert(user, seats - 1);
        }
        if let Some((room, seats)) = state.rooms.remove(&channel).filter(|&(_, seats)| seats > 1) {
            state.rooms.insert(channel, (room, seats - 1));
        }
    }
}

/// The one that they have, or else the first that is free.
fn colour_for(user: UserId, people: &[(u64, Person)]) -> usize {
    match people.iter().find(|(_, person)| person.user == user) {
        Some((_, person)) => person.colour,
        None => {
            let taken = people.iter().map(|(_, person)| person.colour).sorted().dedup();
            taken.zip(0..).take_while(|(colour, place)| colour == place).count()
        }
    }
}
