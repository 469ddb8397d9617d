//! Accepting connections. axum's own loop bounds neither their number nor how long one may say nothing.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::serve::Listener;
use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

/// Not counting those that have become sockets.
const MAX_CONNECTIONS: usize = 1024;
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_BUFFERED_BYTES: usize = 32 << 10;
/// Longer than any one request takes. A browser opens another connection when it needs one.
const LIFETIME: Duration = Duration::from_mins(5);

pub async fn accept(mut listener: TcpListener, routes: Router) {
    let places = Arc::new(Semaphore::new(MAX_CONNECTIONS));
    loop {
        let (stream, peer) = Listener::accept(&mut listener).await;
        let Ok(place) = places.clone().try_acquire_owned() else { continue };
        // It fails only for a connection that has ended already.
        let _ = stream.set_nodelay(true);
        let service = TowerToHyperService::new(routes.clone().layer(Extension(ConnectInfo(peer))));
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .max_buf_size(MAX_BUFFERED_BYTES)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::spawn(async move {
            let _ = tokio::time::timeout(LIFETIME, connection).await;
            drop(place);
        });
    }
}
