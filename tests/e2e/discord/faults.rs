//! Things that go wrong on Discord's side, on demand.

use std::io;

use axum::Json;
use axum::body::Body;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde_json::json;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    /// A status and one of Discord's error codes.
    Answer(u16, u32),
    Cut,
    /// No answer, ever.
    Silence,
}

/// Spoils the next request whose method and path end in `route`.
pub struct Spoiler {
    pub route: &'static str,
    pub fault: Fault,
    /// Whether the request takes effect, and only its answer is spoiled.
    pub is_applied: bool,
}

impl Fault {
    pub async fn response(self) -> Response {
        match self {
            Self::Answer(status, code) => {
                let body = json!({"code": code, "message": "spoiled", "retry_after": 0.05});
                (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
            }
            Self::Cut => {
                Body::from_stream(futures_util::stream::iter([Err::<String, _>(io::Error::other("cut"))]))
                    .into_response()
            }
            Self::Silence => std::future::pending().await,
        }
    }
}
