//! The network between the bot and PostgreSQL: it has some length, and it can forget connections.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::Duration;

use reqwest::Url;

pub struct Relay {
    /// The database's, by way of the relay.
    pub url: String,
    counts: Arc<Counts>,
}

#[derive(Default)]
struct Counts {
    opened: AtomicUsize,
    /// Connections up to this number carry nothing any more.
    forgotten: AtomicUsize,
}

impl Relay {
    /// Holds everything up by `delay` in each direction.
    pub fn start(database: &str, delay: Duration) -> Self {
        let mut url = Url::parse(database).unwrap();
        let server = url.socket_addrs(|| Some(5432)).unwrap()[0];
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        let counts = Arc::new(Counts::default());
        let relay = Self { url: url.into(), counts: counts.clone() };
        thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let number = counts.opened.fetch_add(1, Relaxed) + 1;
                let server = TcpStream::connect(server).unwrap();
                for (from, to) in [(&client, &server), (&server, &client)] {
                    let (from, to, counts) =
                        (from.try_clone().unwrap(), to.try_clone().unwrap(), counts.clone());
                    thread::spawn(move || {
                        carry(from, to, delay, || number <= counts.forgotten.load(Relaxed))
                    });
                }
            }
        });
        relay
    }

    pub fn connections_opened(&self) -> usize {
        self.counts.opened.load(Relaxed)
    }

    /// As a router does: neither end is told.
    pub fn forget_connections(&self) {
        self.counts.forgotten.store(self.connections_opened(), Relaxed);
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, delay: Duration, is_forgotten: impl Fn() -> bool) {
    to.set_nodelay(true).unwrap();
    let mut buffer = vec![0; 1 << 16];
    while let Ok(length @ 1..) = from.read(&mut buffer) {
        thread::sleep(delay);
        if !is_forgotten() && to.write_all(&buffer[..length]).is_err() {
            break;
        }
    }
    // The other end may have gone first.
    let _ = to.shutdown(Shutdown::Both);
}
