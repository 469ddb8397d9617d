//! What Discord remembers.

use std::collections::{BTreeMap, VecDeque};
use std::net::SocketAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use super::faults::{GatewayFault, Spoiler};
use super::gateway::Session;
use super::limits::Limits;
use super::message::Message;

pub type Id = u64;

pub const TOKEN: &str = "c3RhbmQtaW4.stand-in.not-a-real-token";
pub const INTERACTION_TOKEN_PREFIX: &str = "interaction-secret-";
pub const BOT_ID: Id = 1001;
pub const SERVER_ID: Id = 1002;
pub const SERVER_CHANNEL_ID: Id = SERVER_ID + 1;
pub const TIMESTAMP: &str = "2025-01-01T00:00:00Z";

/// An ID's time, in milliseconds, is above this many bits.
pub const TIME_SHIFT: u32 = 22;

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
const DIRECT_MESSAGES: u64 = 1 << 12;

pub struct World {
    pub address: SocketAddr,
    pub bot_is_running: bool,
    pub session: Option<Session>,
    pub commands: Vec<Value>,
    pub users: BTreeMap<Id, User>,
    /// The bot's messages that have not been deleted, oldest first.
    pub messages: BTreeMap<Id, Message>,
    /// By token.
    pub interactions: BTreeMap<String, Interaction>,
    /// What people have attached, by ID.
    pub downloads: BTreeMap<Id, Vec<u8>>,
    pub spoilers: Vec<Spoiler>,
    /// Whether a reply has been spoiled, after which the bot may rightly send it again.
    pub expects_repeats: bool,
    pub forgets_pictures: bool,
    pub nonces: BTreeMap<String, Value>,
    /// How far Discord's clock is ahead of the host's.
    pub seconds_ahead: i64,
    pub application: Value,
    pub advised_shards: u32,
    pub sessions_left: u32,
    /// One for each of the next connections to the gateway.
    pub gateway_faults: VecDeque<GatewayFault>,
    /// When the bot tried to connect to the gateway.
    pub dials: Vec<Instant>,
    pub identifies: Vec<Instant>,
    /// How many requests have come, by their method and the last part of their path.
    pub requests: BTreeMap<String, usize>,
    /// None while there are no rate limits.
    pub limits: Option<Limits>,
    /// A test that comes close to it raises it, so that a busy machine cannot fail the test.
    pub interaction_lifetime: Duration,
    /// How many callbacks came after their interactions had expired.
    pub expired_answers: usize,
    /// Whether every answer to an interaction is made private.
    pub forces_private: bool,
    /// The bot's mistakes. Any one of them fails the test.
    pub violations: Vec<String>,
}

#[derive(Clone)]
pub struct User {
    /// As Discord describes them.
    pub json: Value,
    pub dm_channel: Id,
    pub accepts_dms: bool,
}

pub struct Interaction {
    pub id: Id,
    pub user: Id,
    pub channel: Id,
    /// The message whose button was pressed.
    pub source: Option<Id>,
    /// The message that the bot posted or updated in answer, as it was then.
    pub answer: Option<Message>,
    pub answered_at: Option<Instant>,
    /// The placeholder that a defer left, for an edit to fill.
    pub deferred: Option<Id>,
}

impl World {
    pub fn new(address: SocketAddr) -> Self {
        Self {
            address,
            bot_is_running: false,
            session: None,
            commands: Vec::new(),
            users: BTreeMap::new(),
            messages: BTreeMap::new(),
            interactions: BTreeMap::new(),
            downloads: BTreeMap::new(),
            spoilers: Vec::new(),
            expects_repeats: false,
            forgets_pictures: false,
            nonces: BTreeMap::new(),
            seconds_ahead: 0,
            application: json!({"id": BOT_ID.to_string(), "name": "Sudoku", "interactions_endpoint_url": null}),
            advised_shards: 1,
            sessions_left: 1000,
            gateway_faults: VecDeque::new(),
            dials: Vec::new(),
            identifies: Vec::new(),
            requests: BTreeMap::new(),
            limits: None,
            interaction_lifetime: Duration::from_secs(3),
            expired_answers: 0,
            forces_private: false,
            violations: Vec::new(),
        }
    }

    /// An ID holds the time, so IDs also say which of two things came first.
    pub fn next_id(&self) -> Id {
        static SERIAL: AtomicU64 = AtomicU64::new(0);
        let now_ms = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
        let time = (now_ms - DISCORD_EPOCH_MS).strict_add_signed(self.seconds_ahead * 1000);
        (time << TIME_SHIFT) + SERIAL.fetch_add(1, Ordering::Relaxed) % (1 << TIME_SHIFT)
    }

    pub fn age_of(&self, id: Id) -> Duration {
        Duration::from_millis(self.next_id().saturating_sub(id) >> TIME_SHIFT)
    }

    /// How many requests have come to a route, such as `POST callback`.
    pub fn count(&self, route: &str) -> usize {
        self.requests.get(route).copied().unwrap_or(0)
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}/ws", self.address)
    }

    /// Keeps a file for the bot to download, and describes it as having this size.
    pub fn attach(&mut self, bytes: &[u8], size: usize) -> Value {
        let id = self.next_id();
        self.downloads.insert(id, bytes.to_vec());
        let url = format!("http://{}/attachments/{id}", self.address);
        let kind = image::guess_format(bytes).map_or("text/plain", |format| format.to_mime_type());
        json!({"id": id.to_string(), "filename": "grid", "content_type": kind, "size": size, "url": url, "proxy_url": url})
    }

    /// Tells the bot of a message in a DM, if its intents ask for those.
    pub fn announce_dm(&mut self, message: Value) {
        if let Some(session) = self.session.as_mut().filter(|session| session.intents & DIRECT_MESSAGES != 0)
        {
            session.dispatch("MESSAGE_CREATE", message);
        }
    }

    #[track_caller]
    pub fn assert_no_violation(&self) {
        assert!(self.violations.is_empty(), "the bot broke Discord's rules: {:#?}", self.violations);
    }
}

/// Each server has one channel, whose ID is one more than its own. Both are far below any DM's.
pub fn is_in_server(channel: Id) -> bool {
    channel < 1 << 40
}

pub fn bot_user() -> Value {
    json!({"id": BOT_ID.to_string(), "username": "Sudoku", "discriminator": "0001", "bot": true})
}
