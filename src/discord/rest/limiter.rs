//! When a request may go: within its route's rate limit, the global one, and a bound on connections.
//!
//! Discord bans an address that collects too many 429s, so requests wait here and not there.

use std::hash::{BuildHasher, RandomState};
use std::num::NonZero;
use std::pin::pin;
use std::sync::{Arc, PoisonError};
use std::time::Duration;

use futures_util::FutureExt;
use itertools::Itertools;
use lru::LruCache;
use reqwest::{Method, RequestBuilder, Response};
use tokio::sync::{Mutex, MutexGuard, OwnedSemaphorePermit, Semaphore, SemaphorePermit};
use tokio::time::{Instant, sleep, sleep_until, timeout, timeout_at};

use super::fault::{Fault, accepted, wait_in};

/// Discord counts a request when it arrives, which is only known to be before its answer. So each holds
/// its slot until a whole window after that.
const GLOBAL_LIMIT: usize = 50;
const GLOBAL_WINDOW: Duration = Duration::from_secs(1);
/// Background work leaves this many slots for replies.
const SLOTS_KEPT_FOR_REPLIES: usize = 25;
const BACKGROUND_PAUSE: Duration = Duration::from_millis(200);
/// Each answer tells whether its route has room for another request, so the next waits up to this long for
/// it. By then the request has surely arrived, too.
const MAX_TURN: Duration = Duration::from_secs(1);
const MAX_ROUTES: NonZero<usize> = NonZero::new(4096).unwrap();

/// Each has its own connections, so that a slow kind cannot starve another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    /// The first answer to an interaction.
    Callback,
    Usual,
    /// Nobody is waiting for it, so it is dropped first.
    Background,
}

impl Priority {
    const ALL: [Self; 3] = [Self::Callback, Self::Usual, Self::Background];

    fn max_connections(self) -> usize {
        match self {
            Self::Callback => 256,
            Self::Usual => 64,
            Self::Background => 32,
        }
    }

    /// For how long it is still worth sending.
    pub fn max_wait(self) -> Duration {
        match self {
            Self::Callback => Duration::from_secs(3),
            Self::Usual => Duration::from_secs(60),
            Self::Background => Duration::from_secs(10),
        }
    }
}

pub struct Limiter {
    connections: [Semaphore; Priority::ALL.len()],
    global: Gate,
    global_slots: Arc<Semaphore>,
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
            global_slots: Arc::new(Semaphore::new(GLOBAL_LIMIT)),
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
        let (turn, _connection, slot) = admission.await.map_err(|_| Fault::Shed)??;
        let mut answer = pin!(self.exchange(&route, request()));
        let early = timeout(MAX_TURN, &mut answer).await;
        drop(turn);
        if let Some(slot) = slot {
            tokio::spawn(sleep(GLOBAL_WINDOW).map(|()| drop(slot)));
        }
        match early {
            Ok(answer) => answer,
            Err(_) => answer.await,
        }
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
    ) -> Result<(MutexGuard<'a, ()>, SemaphorePermit<'a>, Option<OwnedSemaphorePermit>), Fault> {
        let turn = route.turn.lock().await;
        route.gate.pass(deadline).await?;
        // Discord exempts what goes by an interaction's token from the global limit.
        let is_exempt = path.starts_with("interactions/") || path.starts_with("webhooks/");
        let slot = if is_exempt { None } else { Some(self.global_slot(priority, deadline).await?) };
        // Last, so that a request that is only waiting holds no connection.
        Ok((turn, self.connection(priority).await?, slot))
    }

    async fn global_slot(
        &self,
        priority: Priority,
        deadline: Instant,
    ) -> Result<OwnedSemaphorePermit, Fault> {
        while priority == Priority::Background
            && self.global_slots.available_permits() <= SLOTS_KEPT_FOR_REPLIES
        {
            sleep(BACKGROUND_PAUSE).await;
        }
        let slot = self.global_slots.clone().acquire_owned().await.map_err(|_| Fault::Shed)?;
        self.global.pass(deadline).await?;
        Ok(slot)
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
