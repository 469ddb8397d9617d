//! Who gets into the web board, and its limits.

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::assert_mentions;
use crate::bot::with_game;
use crate::page::{Page, Pass, WEB_ON, refusal};

#[test]
fn while_it_is_off_no_board_offers_it_and_web_says_what_the_host_must_do() {
    with_game("WEB_ADDR=\nDISCORD_CLIENT_SECRET=secret", |_, bot, ann| {
        assert!(ann.screen()[0].buttons().all(|button| button.label != "Open"));
        assert_mentions(&ann.slash("web", json!({})).text, &["WEB_ADDR"]);
        assert_mentions(&bot.stop(), &["DISCORD_CLIENT_SECRET does nothing until WEB_ADDR"]);
    });
}

#[test]
fn a_link_works_once_and_no_secret_is_stored_or_logged() {
    with_game(&format!("{WEB_ON}\nRUST_LOG=trace"), |_, bot, ann| {
        let link = Pass::link_of(ann);
        assert_eq!(Page::greeting(&link).wait_for_bye()["isSignedOut"], true);
        let answers = std::thread::scope(|scope| {
            [(); 6].map(|()| scope.spawn(|| link.sign_in().body)).map(|one| one.join().unwrap())
        });
        let (sessions, spent): (Vec<_>, Vec<_>) =
            answers.iter().partition(|answer| answer["token"].is_string());
        assert_eq!(sessions.len(), 1);
        spent.iter().for_each(|answer| assert_mentions(&refusal(answer), &["used", "/web"]));

        let token = sessions[0]["token"].as_str().unwrap();
        assert_eq!(Pass { secret: token.to_owned(), ..link.clone() }.sign_in().status, 401);
        let kept = String::from_utf8_lossy(&bot.database()).into_owned() + &bot.stop();
        assert!(!kept.contains(token) && !kept.contains(&link.secret));
    });
}

#[test]
fn forget_ends_open_pages_sessions_and_links_and_leaves_no_name() {
    with_game(WEB_ON, |discord, bot, ann| {
        let leaver = discord.person("Wilhelmina");
        ann.slash("coop", json!({}));
        let (session, link) = (Pass::session_of(leaver), Pass::link_of(leaver));
        let [mut watching, mut asking] = [(); 2].map(|()| Page::open(&session));
        leaver.press(&leaver.slash("forget", json!({})), "Delete everything");

        asking.send(
            json!({"type": "request", "id": 1, "request": {"type": "new", "size": "4x4", "level": "easy"}}),
        );
        ann.slash("hint", json!({}));
        for page in [&mut watching, &mut asking, &mut Page::greeting(&session)] {
            assert_eq!(page.wait_for_bye()["isSignedOut"], true);
            assert!(page.board["revision"].as_u64() < Some(1));
        }
        assert_eq!(link.sign_in().status, 401);
        assert!(!String::from_utf8_lossy(&bot.database()).contains("Wilhelmina"));
    });
}

#[test]
fn other_hosts_and_origins_are_refused_and_the_page_has_a_strict_policy() {
    with_game(WEB_ON, |_, _bot, ann| {
        let link = Pass::link_of(ann);
        let page = link.http("GET /", &[], b"");
        assert_eq!(page.status, 200);
        assert_mentions(
            &page.head,
            &["default-src 'none'", "script-src 'self';", "frame-ancestors 'none'", "nosniff"],
        );
        for (route, header) in itertools::iproduct!(
            ["GET /", "GET /api/socket", "POST /api/sign-in", "POST /api/read"],
            ["Host: other.example", "Origin: https://other.example"]
        ) {
            assert_eq!(link.http(route, &[header], b"").status, 403, "{route} {header}");
        }
        assert_eq!(link.http("GET /assets/../../Cargo.toml", &[], b"").status, 404);
    });
}

#[test]
fn each_limit_of_a_socket_has_its_refusal() {
    with_game(WEB_ON, |_, _bot, ann| {
        let session = Pass::session_of(ann);
        for (message, words) in [
            (Message::text("x".repeat(33 << 10)), "32 KiB"),
            (Message::text("{"), "can't read"),
            (Message::binary([1]), "can't read"),
        ] {
            let mut page = Page::open(&session);
            page.socket.send(message).unwrap();
            assert_mentions(&refusal(&page.wait_for_bye()), &[words]);
        }

        let mut page = Page::open(&session);
        assert_mentions(&refusal(&page.place("r1c2", 10)), &["can't read"]);
        assert_mentions(&refusal(&page.place("r9c9", 9)), &["does not fit"]);
        for _ in 0..2000 {
            page.socket.write(Message::text(json!({"type": "cursor", "cells": []}).to_string())).unwrap();
        }
        page.socket.flush().unwrap();
        assert_eq!(page.wait_for_bye()["refusal"]["isTransient"], true);

        let _open = [(); 8].map(|()| Page::open(&session));
        assert_mentions(&refusal(&Page::greeting(&session).wait_for_bye()), &["8 boards"]);
    });
}

#[test]
fn uploads_and_sign_ins_have_limits_too() {
    with_game(WEB_ON, |_, _bot, ann| {
        let session = Pass::session_of(ann);
        let token = format!("Authorization: Bearer {}", session.secret);
        assert_eq!(session.http("POST /api/read", &[], b"4.1.....123.....").status, 401);
        for (kind, words) in [("Content-Type: image/png", "MiB"), ("Content-Type: text/plain", "64 KiB")] {
            let claim = session.http("POST /api/read", &[&token, kind, "Content-Length: 900000000"], b"");
            assert_mentions(&refusal(&claim.body), &[words]);
        }

        let json = "Content-Type: application/json";
        assert_eq!(session.http("POST /api/sign-in", &[json], &[b' '; 2000]).status, 413);
        let code = session.http("POST /api/sign-in", &[json], br#"{"code": "a", "instance": "b"}"#);
        assert_mentions(&refusal(&code.body), &["not turned on"]);
        let guess = Pass { secret: "0".repeat(32), ..session };
        assert!((0..1000).any(|_| guess.sign_in().status == 429));
        assert_eq!(Pass::link_of(ann).sign_in().status, 200);
    });
}
