//! Whole requests through `play/`: decided, saved to a real file and drawn, with no HTTP.

use std::time::SystemTime;

use rand::SeedableRng;
use rand::rngs::StdRng;
use sudoku_bot::internals::{
    ChannelId, Input, Level, Location, Play, Renderer, Reply, Request, RequestId, Stamp, Store, UserId, Venue,
};
use tempfile::TempDir;
use tokio::runtime::Runtime;

use crate::timing::{report, time};

struct Bench {
    play: Play,
    renderer: Renderer,
    _folder: TempDir,
}

impl Bench {
    async fn new() -> Self {
        let folder = TempDir::new().unwrap();
        let location = Location::File(folder.path().join("bench.db"));
        let play = Play::new(Store::open(&location).await.unwrap().0, StdRng::seed_from_u64(1));
        Self { play, renderer: Renderer::new(Renderer::DEFAULT_WIDTH), _folder: folder }
    }

    /// Panics unless the reply is a board.
    async fn ask(&self, user: u64, text: &str) -> Vec<u8> {
        let stamp =
            Stamp { by: UserId(user), at: SystemTime::now().into(), request: RequestId(rand::random()) };
        let input = Input::Text(text.to_owned());
        let reply =
            self.play.handle(Request { stamp, channel: ChannelId(user), venue: Venue::Direct, input }).await;
        let Reply::Post(message) = reply else { panic!("{reply:?}") };
        let figure = message.figure.expect(&message.text);
        self.renderer.png(&figure.picture, figure.theme)
    }
}

pub fn new_games() {
    let runtime = Runtime::new().unwrap();
    for level in Level::ALL {
        let (bench, command) = (runtime.block_on(Bench::new()), format!("new {level}"));
        report(&command, (0..500).map(|user| time(|| runtime.block_on(bench.ask(user, &command)))));
    }
}
