//! What is shared between requests, under strain. Most of `app/` is tested through `chat/`.

use std::sync::{Arc, mpsc};

use futures_util::future::join_all;

use super::paste::Paste;
use super::shared::Guests;
use super::workers::{file_slot, work, work_on_picture};
use crate::chat::tests::seen::seen;
use crate::chat::tests::world::{Upload, World};
use crate::chat::{Input, handle};
use crate::store::{ChannelId, Written};
use crate::sudoku::samples::P;

#[test]
fn the_longest_idle_of_20_000_guest_grids_goes_first() {
    let world = World::new();
    let host = |number| world.person(100 + number).in_channel(number);
    host(1).say("blank");
    host(2).say("blank");
    host(1).say("111").says("Placed");
    let now = host(2).actor().stamp.at;
    let empty = Guests::read(&world.app, ChannelId(2), now).unwrap();
    let mut guests = world.app.guests();
    (3..=20_001).for_each(|channel| assert_eq!(guests.open(ChannelId(channel), &empty, None), Written::Done));
    drop(guests);

    host(2).say("111").refuses("discarded");
    host(1).say("222").says("Placed");
    host(3).say("111").says("Placed");
}

#[test]
fn one_persons_backlog_holds_up_nobody_else() {
    let world = World::new();
    let ann = world.ann().session();
    let (gates, backlog): (Vec<_>, Vec<_>) = (0..64)
        .map(|_| mpsc::channel::<()>())
        .map(|(gate, held)| (gate, work(&ann, move || held.recv())))
        .unzip();
    let other = handle(&world.app, world.bob().request(Input::Text(format!("hint {P}"))));
    let served = async {
        let reply = other.await;
        drop(gates);
        seen(reply)
    };
    world.runtime.block_on(async { tokio::join!(biased; join_all(backlog), served) }).1.says("r3c4");
}

#[test]
fn pictures_never_take_the_last_worker_or_file_slot() {
    let world = World::new();
    // One person has many, and many people have one.
    let senders = std::iter::repeat_n(2, 18).chain(3..100);
    let (gates, backlog): (Vec<_>, Vec<_>) = senders
        .map(|id| {
            let session = world.person(id).session();
            let (gate, held) = mpsc::channel::<()>();
            (gate, async move {
                work_on_picture(&session, file_slot(&session, id % 2 == 0).await?, 1, move || held.recv())
                    .await
            })
        })
        .unzip();
    let file = Upload { size: P.len(), is_picture: false, bytes: Some(P.into()) };
    let paste = Paste { text: "new".to_owned(), files: vec![Arc::new(file)], ..Paste::default() };
    let served = async {
        let reply = handle(&world.app, world.ann().request(Input::Files(paste))).await;
        drop(gates);
        seen(reply)
    };
    world.runtime.block_on(async { tokio::join!(biased; join_all(backlog), served) }).1.says("A new game");
}
