//! The board or the race that a socket shows, and when to look at it again.

use std::time::Duration;

use futures_util::future::OptionFuture;
use tokio::time::{Instant, sleep_until};

use crate::app::Changes;

pub struct Watch<Id, Shown> {
    pub id: Id,
    /// What the page has, which need not be sent again.
    pub shown: Option<Shown>,
    changes: Changes,
    is_due: bool,
    resting_until: Option<Instant>,
    changes_at: Option<Instant>,
}

impl<Id: Copy, Shown> Watch<Id, Shown> {
    /// It is due at once, since something may have happened between reading it and subscribing.
    pub fn new(id: Id, changes: Changes) -> Self {
        Self { id, shown: None, changes, is_due: true, resting_until: None, changes_at: None }
    }

    /// Whether or not anything happens.
    pub fn retry_after(&mut self, time: Duration) {
        self.is_due = true;
        self.rest(time);
    }

    /// Whatever happens meanwhile shares the next look.
    pub fn rest(&mut self, time: Duration) {
        self.resting_until = Some(Instant::now() + time);
    }

    /// For a change that comes with time alone, and so with no signal.
    pub fn changes_in(&mut self, time: Option<Duration>) {
        self.changes_at = time.map(|time| Instant::now() + time);
    }

    /// Waits until it is time to look, which is never if nothing is watched.
    pub async fn due(watch: &mut Option<Self>) -> Id {
        let Some(watch) = watch else { return std::future::pending().await };
        if let Some(end) = watch.resting_until {
            sleep_until(end).await;
            watch.resting_until = None;
        }
        if !std::mem::take(&mut watch.is_due) {
            tokio::select! {
                () = watch.changes.next() => {}
                Some(()) = OptionFuture::from(watch.changes_at.map(sleep_until)) => watch.changes_at = None,
            }
        }
        watch.id
    }
}
