//! One connection to the gateway: its frames and its heartbeat. Every wait on it has an end.

use std::time::Duration;

use futures_util::future::OptionFuture;
use futures_util::{SinkExt, StreamExt};
use reqwest::Url;
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use serenity::constants::{GATEWAY_VERSION, Opcode};
use tokio::net::TcpStream;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{self, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::loss::Loss;
use crate::discord::backoff::Speedup;
use crate::discord::report_unreadable;

/// For the connection to open and say Hello, and for a heartbeat to be acknowledged.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(10);
/// More often than Discord asks, so that a dead line is noticed within half a minute.
const MAX_HEARTBEAT_INTERVAL: Duration = Duration::from_secs(20);
const MIN_HEARTBEAT_INTERVAL: Duration = Duration::from_millis(100);

type Stream = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub struct Socket {
    stream: Stream,
    heartbeat_interval: Duration,
    answer_timeout: Duration,
    next_heartbeat: Instant,
    /// None while no heartbeat is waiting to be acknowledged.
    ack_due: Option<Instant>,
}

/// An event, with its content still unread.
pub struct Dispatch {
    pub name: String,
    pub sequence: Option<u64>,
    pub data: Box<RawValue>,
}

#[derive(Deserialize)]
struct Frame {
    op: Opcode,
    #[serde(rename = "s")]
    sequence: Option<u64>,
    #[serde(rename = "t")]
    name: Option<String>,
    #[serde(rename = "d")]
    data: Option<Box<RawValue>>,
}

impl Socket {
    /// Connects, and waits for Hello.
    pub async fn open(url: &str, speedup: Speedup) -> Result<Self, Loss> {
        let answer_timeout = speedup.apply(ANSWER_TIMEOUT);
        let (stream, interval) =
            timeout(answer_timeout, greet(url)).await.map_err(|_| Loss::Silent("Hello"))??;
        let heartbeat_interval =
            interval.min(speedup.apply(MAX_HEARTBEAT_INTERVAL)).max(MIN_HEARTBEAT_INTERVAL);
        let next_heartbeat = Instant::now() + heartbeat_interval.mul_f64(rand::random());
        Ok(Self { stream, heartbeat_interval, answer_timeout, next_heartbeat, ack_due: None })
    }

    pub async fn send(&mut self, op: Opcode, data: Value) -> Result<(), Loss> {
        let sending = self.stream.send(Message::Text(json!({"op": op, "d": data}).to_string()));
        Ok(timeout(self.answer_timeout, sending).await.map_err(|_| Loss::Silent("anything"))??)
    }

    /// Keeps up the heartbeat meanwhile. `sequence` is that of the last event.
    pub async fn next_event(&mut self, sequence: Option<u64>) -> Result<Dispatch, Loss> {
        loop {
            let frame = tokio::select! {
                // After a stall of this process, the acknowledgement may be there to be read.
                biased;
                () = sleep_until(self.next_heartbeat) => {
                    self.send_heartbeat(sequence).await?;
                    continue;
                }
                frame = next_frame(&mut self.stream) => frame?,
                Some(()) = OptionFuture::from(self.ack_due.map(sleep_until)) => {
                    return Err(Loss::Silent("a heartbeat's acknowledgement"));
                }
            };
            let data = frame.data.unwrap_or_default();
            match frame.op {
                Opcode::Dispatch => {
                    return Ok(Dispatch {
                        name: frame.name.unwrap_or_default(),
                        sequence: frame.sequence,
                        data,
                    });
                }
                Opcode::Heartbeat => self.send_heartbeat(sequence).await?,
                Opcode::HeartbeatAck => self.ack_due = None,
                Opcode::Reconnect => return Err(Loss::Reconnect),
                Opcode::InvalidSession => {
                    return Err(Loss::InvalidSession { is_resumable: data.get() == "true" });
                }
                _ => {}
            }
        }
    }

    /// Ends the session, so that the bot shows as offline at once. Dropping a socket leaves it resumable.
    pub async fn hang_up(mut self) {
        // A connection that is lost already needs no closing.
        let _ = self.stream.close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() })).await;
    }

    async fn send_heartbeat(&mut self, sequence: Option<u64>) -> Result<(), Loss> {
        self.next_heartbeat = Instant::now() + self.heartbeat_interval;
        self.ack_due.get_or_insert(Instant::now() + self.answer_timeout.min(self.heartbeat_interval * 2));
        self.send(Opcode::Heartbeat, sequence.into()).await
    }
}

/// Gives the heartbeat's interval too.
async fn greet(url: &str) -> Result<(Stream, Duration), Loss> {
    #[derive(Deserialize)]
    struct Hello {
        heartbeat_interval: u64,
    }
    let mut url = Url::parse(url).map_err(|error| Loss::Unopened(error.to_string()))?;
    url.set_query(Some(&format!("v={GATEWAY_VERSION}&encoding=json")));
    let connecting = tokio_tungstenite::connect_async_with_config(url.as_str(), None, true);
    let (mut stream, _) = connecting.await.map_err(|error| Loss::Unopened(error.to_string()))?;
    loop {
        if let Frame { op: Opcode::Hello, data: Some(data), .. } = next_frame(&mut stream).await?
            && let Ok(Hello { heartbeat_interval }) = serde_json::from_str(data.get())
        {
            return Ok((stream, Duration::from_millis(heartbeat_interval)));
        }
    }
}

async fn next_frame(stream: &mut Stream) -> Result<Frame, Loss> {
    loop {
        match stream.next().await.ok_or(tungstenite::Error::ConnectionClosed)?? {
            Message::Close(frame) => {
                return Err(Loss::Closed(frame.map_or(CloseCode::Status, |frame| frame.code).into()));
            }
            message @ (Message::Text(_) | Message::Binary(_)) => {
                match serde_json::from_slice(&message.into_data()) {
                    Ok(frame) => return Ok(frame),
                    Err(error) => report_unreadable("A frame", &error),
                }
            }
            _ => {}
        }
    }
}
