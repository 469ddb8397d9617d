//! The WebSocket over which the bot hears of events.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::response::Response;
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::Shared;
use super::world::{BOT_ID, SERVER_ID, TOKEN, World, bot_user};

const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const PRESENCE_UPDATE: u64 = 3;
const RESUME: u64 = 6;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

/// A connection on which the bot has identified itself.
pub struct Session {
    pub intents: u64,
    /// Its number and the total.
    pub shard: Value,
    sequence: u64,
    outbox: UnboundedSender<Value>,
}

impl Session {
    pub fn close(&self, code: u16) {
        self.outbox.send(json!({"close": code})).unwrap();
    }

    pub fn dispatch(&mut self, event: &str, data: Value) {
        self.sequence += 1;
        // An event for a bot that has just died is lost, as it would be on Discord.
        let _ = self.outbox.send(json!({"op": DISPATCH, "s": self.sequence, "t": event, "d": data}));
    }
}

pub async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(|socket| converse(socket, shared))
}

async fn converse(mut socket: WebSocket, shared: Arc<Shared>) {
    let (outbox, mut queued) = mpsc::unbounded_channel();
    let mut next = Some(json!({"op": HELLO, "d": {"heartbeat_interval": 41_250}}));
    loop {
        if let Some(payload) = next
            && socket.send(frame(&payload)).await.is_err()
        {
            return;
        }
        next = tokio::select! {
            payload = queued.recv() => payload,
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(text))) => shared.update(|world| receive(world, &text, &outbox)),
                _ => return,
            },
        };
    }
}

fn frame(payload: &Value) -> Frame {
    match payload["close"].as_u64() {
        Some(code) => Frame::Close(Some(CloseFrame { code: code as u16, reason: "".into() })),
        None => Frame::text(payload.to_string()),
    }
}

/// Acts on one payload from the bot, and returns the direct answer to it, if it has one.
fn receive(world: &mut World, text: &str, outbox: &UnboundedSender<Value>) -> Option<Value> {
    let payload: Value = serde_json::from_str(text).unwrap_or_default();
    let token = payload["d"]["token"].as_str().map(|token| token.trim_start_matches("Bot "));
    match (payload["op"].as_u64(), payload["d"]["intents"].as_u64()) {
        (Some(HEARTBEAT), _) => return Some(json!({"op": HEARTBEAT_ACK})),
        (Some(PRESENCE_UPDATE), _) => {}
        (Some(IDENTIFY), Some(intents)) if token == Some(TOKEN) => {
            let shard = payload["d"]["shard"].clone();
            let mut session = Session { intents, shard: shard.clone(), sequence: 0, outbox: outbox.clone() };
            session.dispatch("READY", ready(world, shard));
            world.session = Some(session);
            world.connections += 1;
        }
        (Some(RESUME), _) if token == Some(TOKEN) => {
            let session = world.session.as_mut()?;
            session.outbox = outbox.clone();
            session.dispatch("RESUMED", json!({}));
            world.connections += 1;
        }
        _ => world.violations.push(format!("the gateway does not accept {text}")),
    }
    None
}

fn ready(world: &World, shard: Value) -> Value {
    json!({
        "v": 10,
        "user": bot_user(),
        "guilds": [{"id": SERVER_ID.to_string(), "unavailable": true}],
        "session_id": "session",
        "resume_gateway_url": world.gateway_url(),
        "shard": shard,
        "application": {"id": BOT_ID.to_string(), "flags": 0},
    })
}
