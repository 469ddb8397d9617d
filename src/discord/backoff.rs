//! Waiting longer after each failure.

use std::num::NonZero;
use std::time::Duration;

use super::rest::fault::Fault;

const FIRST_REQUEST_PAUSE: Duration = Duration::from_secs(1);
const MAX_REQUEST_PAUSE: Duration = Duration::from_secs(30);

/// How many times faster than usual the timers of recovery run. Only tests raise it.
#[derive(Clone, Copy)]
pub struct Speedup(pub NonZero<u32>);

impl Speedup {
    pub const NONE: Self = Self(NonZero::<u32>::MIN);

    pub fn apply(self, usual: Duration) -> Duration {
        usual / self.0.get()
    }
}

/// A pause that doubles each time that it is lengthened.
pub struct Backoff {
    first: Duration,
    max: Duration,
    steps: u32,
}

impl Backoff {
    pub fn new(first: Duration, max: Duration, speedup: Speedup) -> Self {
        Self { first: speedup.apply(first), max: speedup.apply(max), steps: 0 }
    }

    pub fn lengthen(&mut self) {
        self.steps = self.steps.saturating_add(1);
    }

    pub fn reset(&mut self) {
        self.steps = 0;
    }

    /// Cut short at random, so that bots that were dropped together do not come back together.
    pub fn pause(&self) -> Duration {
        let doubled = self.first.saturating_mul(2_u32.saturating_pow(self.steps.saturating_sub(1)));
        doubled.min(self.max).mul_f64(rand::random_range(0.6..=1.0))
    }
}

/// Repeats a request for as long as its fault may pass. Each cause is logged once, after `problem`.
pub async fn until_answered<T, F: Future<Output = Result<T, Fault>>>(
    problem: &str,
    speedup: Speedup,
    request: impl Fn() -> F,
) -> Result<T, Fault> {
    let mut backoff = Backoff::new(FIRST_REQUEST_PAUSE, MAX_REQUEST_PAUSE, speedup);
    let mut logged = String::new();
    loop {
        let fault = match request().await {
            Err(fault) if fault.is_transient() || fault.is_from_elsewhere() => fault,
            outcome => return outcome,
        };
        if logged != fault.to_string() {
            logged = fault.to_string();
            tracing::warn!("{problem}: {logged}. The bot keeps trying.");
        }
        backoff.lengthen();
        tokio::time::sleep(fault.retry_after().unwrap_or_default().max(backoff.pause())).await;
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn pauses_double_up_to_their_limit_and_vary() {
        let seconds = Duration::from_secs;
        let mut backoff = Backoff::new(seconds(1), seconds(30), Speedup::NONE);
        for longest in [1, 2, 4, 8, 16].into_iter().chain([30; 100]).map(seconds) {
            backoff.lengthen();
            assert!((longest / 2..=longest).contains(&backoff.pause()), "{longest:?}");
        }
        assert!(!(0..10).map(|_| backoff.pause()).all_equal());
        backoff.reset();
        assert!(backoff.pause() <= seconds(1));
    }
}
