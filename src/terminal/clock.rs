//! The time in the terminal, where there is no Discord to tell it.

use std::time::{Instant, SystemTime};

use crate::game::Timestamp;

/// The host's clock, except that it runs on when that is set back, so that no game loses time.
pub struct Clock {
    time: SystemTime,
    read_at: Instant,
}

impl Clock {
    pub fn new() -> Self {
        Self { time: SystemTime::now(), read_at: Instant::now() }
    }

    pub fn now(&mut self) -> Timestamp {
        // A monotonic clock alone would miss the time for which a laptop sleeps.
        self.time = SystemTime::now().max(self.time + self.read_at.elapsed());
        self.read_at = Instant::now();
        self.time.into()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn it_follows_the_hosts_clock_forward_but_not_back() {
        let (now, step) = (SystemTime::now(), Duration::from_mins(10));
        assert!(Clock { time: now + step, ..Clock::new() }.now() >= (now + step).into());
        assert!(Clock { time: now - step, ..Clock::new() }.now() >= now.into());
    }
}
