//! When a request may go: within its route's rate limit, the global one, and a bound on connections.
//!
//! Discord bans an address that collects too many 429s, so requests wait here and not there.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;
use std::pin::pin;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use itertools::Itertools;
use lru::LruCache;
use reqwest::{Method, RequestBuilder, Response};
use tokio::sync::{Mutex, MutexGuard, Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

use super::fault::{Fault, accepted, wait_in};

/// Discord allows 50 a second. The window is longer, since some requests take longer to arrive than others.
const GLOBAL_LIMIT: usize = 50;
const GLOBAL_WINDOW: Duration = Duration::from_millis(1200);
/// Tidying leaves the rest of each window for replies.
const GLOBAL_LIMIT_FOR_TIDYING: usize = 25;
const TIDYING_PAUSE: Duration = Duration::from_millis(200);
/// Each answer tells whether its route has room for another request, so the next waits up to this long for it.
const MAX_TURN: Duration = Duration::from_secs(1);
const MAX_ROUTES: NonZero<usize> = NonZero::new(4096).unwrap();

/// Each has its own connections, so that a slow kind cannot starve another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    /// The first answer to an interaction.
    Callback,
    Usual,
    /// Nobody is waiting for it, so it is dropped first.
    Tidying,
}

impl Priority {
    const ALL: [Self; 3] = [Self::Callback, Self::Usual, Self::Tidying];

    fn max_connections(self) -> usize {
        match self {
            Self::Callback => 256,
            Self::Usual => 64,
            Self::Tidying => 32,
        }
    }

    /// For how long it is still worth sending.
    pub fn max_wait(self) -> Duration {
        match self {
            Self::Callback => Duration::from_secs(3),
            Self::Usual => Duration::from_secs(60),
            Self::Tidying => Duration::from_secs(10),
        }
    }
}

pub struct Limiter {
    connections: [Semaphore; Priority::ALL.len()],
    global: Gate,
    /// When the latest requests that count towards the global limit were sent, the earliest first.
    recent: Mutex<VecDeque<Instant>>,
    /// By a hash, since some routes hold a long token.
    routes: std::sync::Mutex<LruCache<u64, Arc<Route>>>,
    hasher: RandomState,
}

/// One method on one channel, or on one interaction's messages.
#[derive(Default)]
struct Route {
    turn: Mutex<()>,
    gate: Gate,
}

/// Closed for as long as Discord has said.
#[derive(Default)]
struct Gate(std::sync::Mutex<Option<Instant>>);

impl Limiter {
    pub fn new() -> Self {
        Self {
            connections: Priority::ALL.map(|priority| Semaphore::new(priority.max_connections())),
            global: Gate::default(),
            recent: Mutex::default(),
            routes: std::sync::Mutex::new(LruCache::new(MAX_ROUTES)),
            hasher: RandomState::new(),
        }
    }

    /// Sends a request once it may go, unless that is after the deadline. Gives the body of the answer.
    pub async fn send(
        &self,
        method: &Method,
        path: &str,
        priority: Priority,
        deadline: Instant,
        request: impl FnOnce() -> RequestBuilder,
    ) -> Result<Vec<u8>, Fault> {
        let route = self.route(method, path);
        let admission = timeout_at(deadline, self.admit(&route, path, priority, deadline));
        let (turn, _connection) = admission.await.map_err(|_| Fault::Shed)??;
        let mut answer = pin!(self.exchange(&route, request()));
        if let Ok(answer) = timeout(MAX_TURN, &mut answer).await {
            return answer;
        }
        drop(turn);
        answer.await
    }

    /// For a request that is sent by other means.
    pub async fn connection(&self, priority: Priority) -> Result<SemaphorePermit<'_>, Fault> {
        self.connections[priority as usize].acquire().await.map_err(|_| Fault::Shed)
    }

    fn route(&self, method: &Method, path: &str) -> Arc<Route> {
        // An interaction is answered once, so there is nothing to remember.
        if path.starts_with("interactions/") {
            return Arc::default();
        }
        let key = self.hasher.hash_one((method, path.split('/').take(3).collect_vec()));
        self.routes.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert(key, Arc::default).clone()
    }

    async fn admit<'a>(
        &'a self,
        route: &'a Route,
        path: &str,
        priority: Priority,
        deadline: Instant,
    ) -> Result<(MutexGuard<'a, ()>, SemaphorePermit<'a>), Fault> {
        let turn = route.turn.lock().await;
        route.gate.pass(deadline).await?;
        let connection = self.connection(priority).await?;
        if !path.starts_with("interactions/") && !path.starts_with("webhooks/") {
            self.count_globally(priority, deadline).await?;
        }
        Ok((turn, connection))
    }

    async fn count_globally(&self, priority: Priority, deadline: Instant) -> Result<(), Fault> {
        let mut recent =
            if priority == Priority::Tidying { self.lull().await } else { self.recent.lock().await };
        if recent.len() == GLOBAL_LIMIT {
            sleep_until(recent[0] + GLOBAL_WINDOW).await;
            recent.pop_front();
        }
        self.global.pass(deadline).await?;
        recent.push_back(Instant::now());
        Ok(())
    }

    /// Waits until no reply is waiting, and the window has room to spare.
    async fn lull(&self) -> MutexGuard<'_, VecDeque<Instant>> {
        loop {
            if let Ok(recent) = self.recent.try_lock()
                && recent.iter().filter(|sent| sent.elapsed() < GLOBAL_WINDOW).count()
                    < GLOBAL_LIMIT_FOR_TIDYING
            {
                return recent;
            }
            sleep(TIDYING_PAUSE).await;
        }
    }

    async fn exchange(&self, route: &Route, request: RequestBuilder) -> Result<Vec<u8>, Fault> {
        let response = request.send().await?;
        if let Some(wait) = exhausted_for(&response) {
            route.gate.close_for(wait);
        }
        let response = accepted(response).await.inspect_err(|fault| {
            if let Fault::RateLimited { retry_after, is_global } = *fault {
                if is_global { &self.global } else { &route.gate }.close_for(retry_after);
            }
        });
        Ok(response?.bytes().await?.into())
    }
}

fn exhausted_for(response: &Response) -> Option<Duration> {
    let is_exhausted = response.headers().get("x-ratelimit-remaining").is_some_and(|left| left == "0");
    wait_in(response, "x-ratelimit-reset-after").filter(|_| is_exhausted)
}

impl Gate {
    fn opens_at(&self) -> std::sync::MutexGuard<'_, Option<Instant>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn close_for(&self, wait: Duration) {
        let mut opens_at = self.opens_at();
        *opens_at = (*opens_at).max(Some(Instant::now() + wait));
    }

    async fn pass(&self, deadline: Instant) -> Result<(), Fault> {
        loop {
            let opens_at = *self.opens_at();
            match opens_at {
                Some(time) if time > deadline => return Err(Fault::Shed),
                Some(time) if time > Instant::now() => sleep_until(time).await,
                _ => return Ok(()),
            }
        }
    }
}
