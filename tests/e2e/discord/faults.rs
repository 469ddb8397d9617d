//! Things that go wrong on Discord's side, on demand.

use std::io;
use std::time::Duration;

use axum::Json;
use axum::body::Body;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// A status and one of Discord's error codes.
    Answer(u16, u32),
    /// A 429 that lasts so many seconds.
    RateLimit(f64),
    GlobalRateLimit(f64),
    Cut,
    /// The usual answer, after this long.
    Delay(Duration),
}

/// Spoils the next request whose method and path end in `route`.
pub struct Spoiler {
    pub route: &'static str,
    pub fault: Fault,
    /// Whether the request takes effect, and only its answer is spoiled.
    pub is_applied: bool,
}

/// What is wrong with one connection to the gateway.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GatewayFault {
    Refused,
    NoHandshake,
    NoHello,
    /// Neither an identify nor a resume gets an answer.
    NoReady,
    NoAcks,
    ClosedAfterResume,
    InvalidAfterIdentify,
}

impl Fault {
    /// None if the usual answer follows.
    pub async fn response(self) -> Option<Response> {
        let error = |status, body| (StatusCode::from_u16(status).unwrap(), Json(body)).into_response();
        Some(match self {
            Self::Answer(status, code) => error(status, json!({"code": code, "message": "spoiled"})),
            Self::RateLimit(seconds) => error(429, json!({"retry_after": seconds})),
            Self::GlobalRateLimit(seconds) => error(429, json!({"retry_after": seconds, "global": true})),
            Self::Cut => {
                Body::from_stream(futures_util::stream::iter([Err::<String, _>(io::Error::other("cut"))]))
                    .into_response()
            }
            Self::Delay(delay) => {
                tokio::time::sleep(delay).await;
                return None;
            }
        })
    }
}
