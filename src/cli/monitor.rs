//! `METRICS_ADDR`: `/healthz` and Prometheus's `/metrics`.

use std::time::Duration;

use axum::Router;
use axum::http::StatusCode;
use axum::routing::get;
use metrics_exporter_prometheus::PrometheusBuilder;
use tokio::net::TcpListener;

use super::failure::Failure;
use crate::discord::ShardStatus;
use crate::store::Store;

const BUCKETS_IN_SECONDS: [f64; 10] = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 3.0, 10.0];
const UPKEEP: Duration = Duration::from_secs(5);

pub async fn listen(address: &str) -> Result<TcpListener, Failure> {
    TcpListener::bind(address).await.map_err(|error| {
        Failure::Fault(format!("METRICS_ADDR must be a free address, such as 127.0.0.1:9100: {error}."))
    })
}

pub fn serve(listener: TcpListener, store: Store, shards: ShardStatus) -> Result<(), Failure> {
    let builder = PrometheusBuilder::new().set_buckets(&BUCKETS_IN_SECONDS);
    let exporter = builder.and_then(PrometheusBuilder::install_recorder).map_err(Failure::fault)?;
    for source in ["database", "discord", "expired", "panic", "unreadable"] {
        metrics::counter!("sudoku_errors_total", "source" => source).absolute(0);
    }
    tracing::info!("Metrics: http://{}/metrics", listener.local_addr()?);

    let (scraped, counted) = (exporter.clone(), shards.clone());
    let metrics = move || async move {
        metrics::gauge!("sudoku_shards_connected").set(counted.connected() as f64);
        scraped.render()
    };
    let health = move || async move {
        match (shards.are_all_connected(), store.is_usable().await) {
            (true, true) => (StatusCode::OK, "ok\n"),
            (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "not connected to Discord\n"),
            (_, false) => (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be used\n"),
        }
    };
    let routes = Router::new().route("/metrics", get(metrics)).route("/healthz", get(health));
    tokio::spawn(axum::serve(listener, routes).into_future());
    // Timings pile up until they are folded into their buckets, whether or not anyone scrapes.
    tokio::spawn(async move {
        loop {
            tokio::time::sleep(UPKEEP).await;
            exporter.run_upkeep();
        }
    });
    Ok(())
}
