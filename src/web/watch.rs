//! The board or the race that a socket shows, and when to look at it again.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use crate::app::Changes;

pub struct Watch<Id, Shown> {
    pub id: Id,
    /// What the page has, which need not be sent again.
    pub shown: Option<Shown>,
    changes: Changes,
    is_due: bool,
    resting_until: Option<Instant>,
}

impl<Id: Copy, Shown> Watch<Id, Shown> {
    /// It is due at once, since something may have happened between reading it and subscribing.
    pub fn new(id: Id, changes: Changes) -> Self {
        Self { id, shown: None, changes, is_due: true, resting_until: None }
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

    /// Waits until it is time to look, which is never if nothing is watched.
    pub async fn due(watch: &mut Option<Self>) -> Id {
        let Some(watch) = watch else { return std::future::pending().await };
        if let Some(end) = watch.resting_until {
            sleep_until(end).await;
            watch.resting_until = None;
        }
        if !std::mem::take(&mut watch.is_due) {
            watch.changes.next().await;
        }
        watch.id
    }
}
