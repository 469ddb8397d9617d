//! Telling whatever shows a game or a race elsewhere that it has changed.
//!
//! This process's own changes are signalled as soon as they are committed. Those of other processes are
//! found by one poll of all the watched revisions, which runs only while something is watched.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use itertools::Itertools;
use tokio::sync::watch;

use super::games::GameRef;
use crate::game::RaceId;
use crate::store::{Store, StoreError};

const BETWEEN_POLLS: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Game(GameRef),
    Race(RaceId),
}

/// One subscriber's end. Changes that come close together are told as one, and a signal may come with none.
pub struct Changes(watch::Receiver<()>);

impl Changes {
    pub async fn next(&mut self) {
        if self.0.changed().await.is_err() {
            std::future::pending().await
        }
    }
}

#[derive(Clone)]
pub struct Subscriptions {
    store: Store,
    /// Only the poll removes topics, so it is running exactly while there are any.
    topics: Arc<Mutex<HashMap<Topic, Watched>>>,
}

struct Watched {
    signal: watch::Sender<()>,
    /// As last polled. None for something that has been deleted.
    revision: Option<i64>,
}

impl Subscriptions {
    pub fn new(store: Store) -> Self {
        Self { store, topics: Arc::default() }
    }

    pub fn subscribe(&self, topic: Topic) -> Changes {
        let mut topics = self.topics();
        if topics.is_empty() {
            tokio::spawn(self.clone().keep_polling());
        }
        // No row has this revision, so the first poll signals whatever has happened before it.
        let unpolled = || Watched { signal: watch::Sender::new(()), revision: Some(-1) };
        Changes(topics.entry(topic).or_insert_with(unpolled).signal.subscribe())
    }

    pub fn signal(&self, topic: Topic) {
        if let Some(watched) = self.topics().get(&topic) {
            watched.signal.send_replace(());
        }
    }

    /// As [`Self::signal`], and the poll will not tell of this revision again.
    pub fn signal_revision(&self, game: GameRef, revision: usize) {
        if let Some(watched) = self.topics().get_mut(&Topic::Game(game)) {
            watched.revision = Some(revision as i64);
            watched.signal.send_replace(());
        }
    }

    async fn keep_polling(self) {
        loop {
            tokio::time::sleep(BETWEEN_POLLS).await;
            let watched = {
                let mut topics = self.topics();
                topics.retain(|_, watched| !watched.signal.is_closed());
                topics.keys().copied().collect_vec()
            };
            if watched.is_empty() {
                return;
            }
            if let Err(error) = self.poll(&watched).await {
                tracing::debug!("Other processes' moves can't be looked for: {error}");
            }
        }
    }

    async fn poll(&self, watched: &[Topic]) -> Result<(), StoreError> {
        let (mut games, mut races) = (Vec::new(), Vec::new());
        for &topic in watched {
            match topic {
                Topic::Game(GameRef::Saved(game)) => games.push(game),
                Topic::Race(race) => races.push(race),
                // Only this process knows of it.
                Topic::Game(GameRef::Guest(_)) => {}
            }
        }
        let game_topics = games.iter().map(|&game| Topic::Game(GameRef::Saved(game)));
        let of_games = game_topics.zip(self.store.game_revisions(&games).await?);
        let of_races = races.iter().copied().map(Topic::Race).zip(self.store.race_revisions(&races).await?);
        let mut topics = self.topics();
        for (topic, revision) in of_games.chain(of_races) {
            if let Some(watched) = topics.get_mut(&topic).filter(|watched| watched.revision != revision) {
                watched.revision = revision;
                watched.signal.send_replace(());
            }
        }
        Ok(())
    }

    fn topics(&self) -> MutexGuard<'_, HashMap<Topic, Watched>> {
        self.topics.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
