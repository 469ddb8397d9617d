//! The WebSocket over which the bot hears of events.

use std::future::pending;
use std::sync::Arc;
use std::time::Instant;

use axum::extract::State;
use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc::{self, UnboundedSender};

use super::world::{BOT_ID, SERVER_ID, TOKEN, World, bot_user};
use super::{GatewayFault, Shared};

const DISPATCH: u64 = 0;
const HEARTBEAT: u64 = 1;
const IDENTIFY: u64 = 2;
const RESUME: u64 = 6;
const INVALID_SESSION: u64 = 9;
const HELLO: u64 = 10;
const HEARTBEAT_ACK: u64 = 11;

/// What the bot has identified itself for. It outlives its connection.
pub struct Session {
    pub intents: u64,
    /// Its number and the total.
    pub shard: Value,
    sequence: u64,
    /// None while there is no connection.
    outbox: Option<UnboundedSender<Value>>,
    /// The events for a resume to replay.
    missed: Vec<Value>,
}

impl Session {
    pub fn is_connected(&self) -> bool {
        self.outbox.is_some()
    }

    pub fn close(&mut self, code: u16) {
        self.outbox.take().expect("the bot is connected").send(json!({"close": code})).unwrap();
    }

    pub fn dispatch(&mut self, event: &str, data: Value) {
        self.sequence += 1;
        self.missed.push(json!({"op": DISPATCH, "s": self.sequence, "t": event, "d": data}));
        if let Some(outbox) = &self.outbox {
            // An event for a bot that has just died is lost, as it would be on Discord.
            self.missed.drain(..).for_each(|payload| drop(outbox.send(payload)));
        }
    }
}

pub async fn connect(State(shared): State<Arc<Shared>>, upgrade: WebSocketUpgrade) -> Response {
    let fault = shared.update(|world| {
        world.dials.push(Instant::now());
        world.gateway_faults.pop_front()
    });
    match fault {
        Some(GatewayFault::Refused) => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        Some(GatewayFault::NoHandshake) => pending().await,
        _ => upgrade.on_upgrade(move |socket| converse(socket, shared, fault)),
    }
}

async fn converse(mut socket: WebSocket, shared: Arc<Shared>, fault: Option<GatewayFault>) {
    let (outbox, mut queued) = mpsc::unbounded_channel();
    let hello = json!({"op": HELLO, "d": {"heartbeat_interval": 41_250}});
    let mut next = (fault != Some(GatewayFault::NoHello)).then_some(hello);
    loop {
        if let Some(payload) = next
            && socket.send(frame(&payload)).await.is_err()
        {
            return;
        }
        next = tokio::select! {
            payload = queued.recv() => payload,
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(text))) => shared.update(|world| receive(world, &text, &outbox, fault)),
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
fn receive(
    world: &mut World,
    text: &str,
    outbox: &UnboundedSender<Value>,
    fault: Option<GatewayFault>,
) -> Option<Value> {
    let payload: Value = serde_json::from_str(text).unwrap_or_default();
    let has_token = payload["d"]["token"] == TOKEN;
    match (payload["op"].as_u64(), payload["d"]["intents"].as_u64()) {
        (Some(HEARTBEAT), _) => {
            return (fault != Some(GatewayFault::NoAcks)).then(|| json!({"op": HEARTBEAT_ACK}));
        }
        (Some(IDENTIFY | RESUME), _) if fault == Some(GatewayFault::NoReady) => {}
        (Some(IDENTIFY), Some(intents)) if has_token => {
            world.identifies.push(Instant::now());
            if fault == Some(GatewayFault::InvalidAfterIdentify) {
                return Some(json!({"op": INVALID_SESSION, "d": false}));
            }
            let (shard, outbox) = (payload["d"]["shard"].clone(), Some(outbox.clone()));
            let mut session =
                Session { intents, shard: shard.clone(), sequence: 0, outbox, missed: Vec::new() };
            session.dispatch("READY", ready(world, shard));
            world.session = Some(session);
        }
        (Some(RESUME), _) if has_token => {
            let session = world.session.as_mut()?;
            if payload["d"]["seq"] != session.sequence - session.missed.len() as u64 {
                world.violations.push(format!("a resume names the wrong event: {}", payload["d"]["seq"]));
            }
            session.outbox = Some(outbox.clone());
            session.dispatch("RESUMED", json!({}));
            if fault == Some(GatewayFault::ClosedAfterResume) {
                session.close(4000);
            }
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
