//! What Discord remembers.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::{Value, json};

use super::faults::Spoiler;
use super::gateway::Session;
use super::message::Message;

pub type Id = u64;

pub const TOKEN: &str = "c3RhbmQtaW4.stand-in.not-a-real-token";
pub const INTERACTION_TOKEN_PREFIX: &str = "interaction-secret-";
pub const BOT_ID: Id = 1001;
pub const SERVER_ID: Id = 1002;
pub const SERVER_CHANNEL_ID: Id = 1003;
pub const TIMESTAMP: &str = "2025-01-01T00:00:00Z";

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
    /// How often the bot has identified or resumed.
    pub connections: usize,
    /// The bot's mistakes. Any one of them fails the test.
    pub violations: Vec<String>,
    last_id: Id,
}

pub struct User {
    pub id: Id,
    pub name: String,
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
    /// The placeholder that a defer left, for an edit to fill.
    pub deferred: Option<Id>,
}

impl World {
    pub fn new(address: SocketAddr) -> Self {
        let now_ms = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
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
            connections: 0,
            violations: Vec::new(),
            last_id: (now_ms - DISCORD_EPOCH_MS) << 22,
        }
    }

    /// IDs rise, so they also say which of two things came first.
    pub fn next_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    pub fn gateway_url(&self) -> String {
        format!("ws://{}/ws", self.address)
    }

    /// Keeps a file for the bot to download, and describes it as having this size.
    pub fn attach(&mut self, bytes: &[u8], size: usize) -> Value {
        let id = self.next_id();
        self.downloads.insert(id, bytes.to_vec());
        let url = format!("http://{}/attachments/{id}", self.address);
        json!({"id": id.to_string(), "filename": "grid.txt", "size": size, "url": url, "proxy_url": url})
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

impl User {
    pub fn to_json(&self) -> Value {
        json!({"id": self.id.to_string(), "username": self.name, "discriminator": "0"})
    }
}

pub fn bot_user() -> Value {
    json!({"id": BOT_ID.to_string(), "username": "Sudoku", "discriminator": "0001", "bot": true})
}
