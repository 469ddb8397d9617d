//! A small, strict stand-in for Discord on loopback.
//!
//! [`Person`] plays the Discord app. `rest` and `gateway` face the bot, `world` is what they all share,
//! and `rules` holds what Discord would refuse. A broken rule fails the test even if the bot carries on.

mod faults;
mod gateway;
mod limits;
mod message;
mod person;
mod rest;
mod rules;
mod world;

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use axum::Router;
use axum::routing::get;
use axum::serve::ListenerExt;
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::runtime::{self, Runtime};

use faults::Spoiler;
pub use faults::{Fault, GatewayFault};
use gateway::Session;
pub use message::Message;
pub use person::Person;
use world::World;
pub use world::{BOT_ID, INTERACTION_TOKEN_PREFIX, TOKEN};

/// How long anything may take. Only a failing test waits this long.
pub const MAX_WAIT: Duration = Duration::from_secs(60);

/// Servers with one channel each, and a DM between the bot and each person.
pub struct Discord {
    shared: Arc<Shared>,
    _runtime: Runtime,
}

impl Discord {
    pub fn start() -> Self {
        let runtime = runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let world = World::new(listener.local_addr().unwrap());
        let shared = Arc::new(Shared { world: Mutex::new(world), changed: Condvar::new() });

        let routes = Router::new().route("/ws", get(gateway::connect)).fallback(rest::serve);
        let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
        runtime.spawn(axum::serve(listener, routes.with_state(shared.clone())).into_future());
        Self { shared, _runtime: runtime }
    }

    /// For a run that is too long to keep every picture.
    pub fn start_forgetful() -> Self {
        let discord = Self::start();
        discord.shared.lock().forgets_pictures = true;
        discord
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.shared.lock().address)
    }

    /// Reads or changes what Discord remembers.
    pub fn with<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        self.shared.update(change)
    }

    #[track_caller]
    pub fn wait_until(&self, what: &str, holds: impl Fn(&World) -> bool) {
        self.shared.wait_for(what, |world| holds(world).then_some(()));
    }

    /// A new member of the server, looking at its channel.
    pub fn person(&self, name: &str) -> Person<'_> {
        Person::join(&self.shared, name)
    }

    /// The next request to a route, such as `POST callback`, fails and has no effect.
    pub fn fail(&self, route: &'static str, fault: Fault) {
        self.shared.lock().spoilers.push(Spoiler { route, fault, is_applied: false });
    }

    /// The next request to a route takes effect, but its answer is spoiled.
    pub fn garble(&self, route: &'static str, fault: Fault) {
        let mut world = self.shared.lock();
        world.spoilers.push(Spoiler { route, fault, is_applied: true });
        world.expects_repeats = true;
    }

    #[track_caller]
    pub fn wait_for_faults(&self) {
        self.shared.wait_for("every fault to be met", |world| world.spoilers.is_empty().then_some(()));
    }

    pub fn close_gateway(&self, code: u16) {
        self.shared.lock().session.as_mut().expect("the bot is connected").close(code);
    }

    /// The number and the total that the bot identified with.
    pub fn shard(&self) -> Value {
        self.shared.lock().session.as_ref().expect("the bot is connected").shard.clone()
    }

    /// The global commands, as the bot registered them.
    pub fn commands(&self) -> Vec<Value> {
        self.shared.lock().commands.clone()
    }

    /// The intents that the bot identified with.
    pub fn intents(&self) -> u64 {
        self.shared.lock().session.as_ref().expect("the bot is connected").intents
    }

    /// Says that a bot is running for as long as the result lives, so that no wait outlasts a crash.
    pub fn expect_bot(&self) -> Presence {
        self.shared.update(|world| world.bot_is_running = true);
        Presence(self.shared.clone())
    }

    #[track_caller]
    pub fn wait_for_bot(&self) {
        let is_connected = |world: &World| world.session.as_ref().is_some_and(Session::is_connected);
        self.wait_until("the bot to connect", |world| is_connected(world) && world.commands.len() > 1);
    }

    #[track_caller]
    pub fn wait_for_text(&self, message: &Message, is_wanted: impl Fn(&str) -> bool) {
        self.shared
            .wait_for("another text", |world| is_wanted(&world.messages[&message.id].text).then_some(()));
    }

    /// The first message with a picture that everyone can see.
    #[track_caller]
    pub fn wait_for_public_board(&self) -> Message {
        let is_board = |message: &&Message| !message.is_ephemeral() && !message.files.is_empty();
        self.shared.wait_for("a board", |world| world.messages.values().find(is_board).cloned())
    }

    /// How many attached files the bot has not fetched.
    pub fn files_untouched(&self) -> usize {
        self.shared.lock().downloads.len()
    }

    #[track_caller]
    pub fn wait_for_deletion(&self, message: &Message) {
        self.shared.wait_for("a deletion", |world| (!world.messages.contains_key(&message.id)).then_some(()));
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        if !thread::panicking() {
            self.shared.lock().assert_no_violation();
        }
    }
}

pub struct Presence(Arc<Shared>);

impl Drop for Presence {
    fn drop(&mut self) {
        self.0.update(|world| {
            world.bot_is_running = false;
            world.session = None;
        });
    }
}

/// The world, and a signal for those who wait on it.
struct Shared {
    world: Mutex<World>,
    changed: Condvar,
}

impl Shared {
    /// Ignores poisoning: a failed test must still be able to stop its bot and print the log.
    fn lock(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update<T>(&self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut self.lock());
        self.changed.notify_all();
        result
    }

    #[track_caller]
    fn wait_for<T>(&self, what: &str, find: impl Fn(&World) -> Option<T>) -> T {
        let found = self.wait_while_bot_runs(what, find);
        found.unwrap_or_else(|| panic!("the bot ended during the wait for {what}"))
    }

    #[track_caller]
    fn wait_while_bot_runs<T>(&self, what: &str, find: impl Fn(&World) -> Option<T>) -> Option<T> {
        let deadline = Instant::now() + MAX_WAIT;
        let mut world = self.lock();
        loop {
            world.assert_no_violation();
            let found = find(&world);
            if found.is_some() || !world.bot_is_running {
                return found;
            }
            let left = deadline.saturating_duration_since(Instant::now());
            assert!(!left.is_zero(), "gave up waiting for {what}");
            world = self.changed.wait_timeout(world, left).unwrap_or_else(PoisonError::into_inner).0;
        }
    }
}
