//! The HTTP routes that the bot calls. Any other request is a violation.

use std::sync::Arc;
use std::time::Instant;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{FromRequest, Multipart, Request, State};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Shared;
use super::faults::Spoiler;
use super::message::{Draft, File, Message, Uploads};
use super::rules;
use super::world::{BOT_ID, Id, TOKEN, World, bot_user, is_in_server};

const POST_MESSAGE: u64 = 4;
const DEFER: u64 = 5;
const UPDATE_MESSAGE: u64 = 7;

const ENTRY_POINT: u64 = 4;

enum Refusal {
    /// An error that a faultless bot can meet too: a status, a code and a message.
    Ordinary(StatusCode, u32, &'static str),
    Violation(String),
}

const UNAUTHORIZED: Refusal = Refusal::Ordinary(StatusCode::UNAUTHORIZED, 0, "401: Unauthorized");
const UNKNOWN_MESSAGE: Refusal = Refusal::Ordinary(StatusCode::NOT_FOUND, 10008, "Unknown Message");
const EXPIRED: Refusal = Refusal::Ordinary(StatusCode::NOT_FOUND, 10062, "Unknown interaction");
const ACKNOWLEDGED: Refusal = Refusal::Ordinary(StatusCode::BAD_REQUEST, 40060, "Already acknowledged");
const DMS_CLOSED: Refusal =
    Refusal::Ordinary(StatusCode::FORBIDDEN, 50007, "Cannot send messages to this user");

impl<T: ToString> From<T> for Refusal {
    fn from(mistake: T) -> Self {
        Self::Violation(mistake.to_string())
    }
}

/// A route's answer. `Null` stands for "204 No Content".
type Outcome = Result<Value, Refusal>;

#[derive(Default)]
struct Body {
    json: Value,
    uploads: Uploads,
}

pub async fn serve(State(shared): State<Arc<Shared>>, request: Request) -> Response {
    let (method, path) = (request.method().to_string(), request.uri().path().to_owned());
    let is_bot = request.headers().get(AUTHORIZATION).is_some_and(|value| *value == format!("Bot {TOKEN}"));
    if let Some(id) = path.strip_prefix("/attachments/").and_then(|id| id.parse().ok()) {
        let bytes = shared.lock().downloads.remove(&id).filter(|_| !is_bot);
        return bytes.ok_or(StatusCode::NOT_FOUND).into_response();
    }
    // A bot that is killed in the middle of a request has broken no rule.
    let Some(body) = read_body(request, &shared).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };

    let (spoiler, admission) = shared.update(|world| {
        let route = format!("{method} {}", path.rsplit('/').next().unwrap_or_default());
        let spoiler = world.spoilers.iter().position(|spoiler| spoiler.route == route);
        *world.requests.entry(route).or_default() += 1;
        let admission = world.limits.as_mut().map(|limits| limits.admit(&method, &path));
        (spoiler.map(|index| world.spoilers.remove(index)), admission.transpose())
    });
    let headers = match admission {
        Ok(headers) => headers,
        Err(refusal) => return *refusal,
    };
    if let Some(Spoiler { fault, is_applied: false, .. }) = spoiler
        && let Some(response) = fault.response().await
    {
        return response;
    }
    let error = |status, code: u32, text: &str| (status, Json(json!({"code": code, "message": text})));
    let response = shared.update(|world| match route(world, &method, &path, is_bot, body) {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(value) => Json(value).into_response(),
        Err(Refusal::Ordinary(status, code, text)) => error(status, code, text).into_response(),
        Err(Refusal::Violation(mistake)) => {
            world.violations.push(format!("{method} {path}: {mistake}"));
            error(StatusCode::BAD_REQUEST, 50035, &mistake).into_response()
        }
    });
    match spoiler.filter(|spoiler| spoiler.is_applied) {
        Some(spoiler) => spoiler.fault.response().await.unwrap_or(response),
        None => (headers, response).into_response(),
    }
}

/// JSON that does not parse is read as `Null`, which no route that takes a body accepts.
async fn read_body(request: Request, shared: &Shared) -> Option<Body> {
    let parse = |bytes: &[u8]| serde_json::from_slice(bytes).unwrap_or_default();
    let mut body = Body::default();
    if !request.headers().get(CONTENT_TYPE).is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        body.json = parse(&Bytes::from_request(request, &()).await.ok()?);
        return Some(body);
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = form.next_field().await.ok()? {
        if part.name()? == "payload_json" {
            body.json = parse(&part.bytes().await.ok()?);
        } else {
            let index = part.name()?.strip_prefix("files[")?.strip_suffix(']')?.parse().ok()?;
            let (name, bytes) = (part.file_name()?.to_owned(), part.bytes().await.ok()?.to_vec());
            body.uploads.insert(index, File { id: shared.lock().next_id(), name, alt: String::new(), bytes });
        }
    }
    Some(body)
}

fn route(world: &mut World, method: &str, path: &str, is_bot: bool, body: Body) -> Outcome {
    let segments: Vec<_> = path.strip_prefix("/api/v10/").ok_or("not API version 10")?.split('/').collect();
    let is_ours = |application: &str| application.parse() == Ok(BOT_ID);
    match (method, segments.as_slice()) {
        ("POST", ["interactions", id, token, "callback"]) => answer(world, id.parse()?, token, body),
        (_, ["webhooks", application, token, "messages", "@original"]) if is_ours(application) => {
            change_original(world, method, token, body)
        }
        ("POST", ["webhooks", application, token]) if is_ours(application) => {
            let interaction = world.interactions.get(*token).filter(|known| known.answer.is_some());
            post(world, interaction.ok_or("a follow-up came before the answer")?.channel, body)
        }
        (_, ["webhooks", application, _, "messages", id]) if is_ours(application) => {
            change(world, method, id.parse()?, body)
        }
        _ if !is_bot => Err(UNAUTHORIZED),
        ("GET", ["gateway", "bot"]) => Ok(json!({
            "url": world.gateway_url(),
            "shards": world.advised_shards,
            "session_start_limit": {"total": 1000, "remaining": world.sessions_left, "reset_after": 0, "max_concurrency": 1},
        })),
        ("GET", ["oauth2", "applications", "@me"]) => Ok(world.application.clone()),
        ("GET", ["applications", application, "commands"]) if is_ours(application) => {
            Ok(json!(world.commands))
        }
        ("PUT", ["applications", application, "commands"]) if is_ours(application) => register(world, body),
        ("POST", ["users", "@me", "channels"]) => open_dm(world, body),
        ("POST", ["channels", channel, "messages"]) => post(world, channel.parse()?, body),
        (_, ["channels", channel, "messages", id]) => {
            let message = world.messages.get(&id.parse()?).ok_or(UNKNOWN_MESSAGE)?;
            if message.channel != channel.parse::<Id>()? || message.is_ephemeral() {
                return Err("the message cannot be reached through this channel".into());
            }
            change(world, method, message.id, body)
        }
        _ => Err("the stand-in has no such route".into()),
    }
}

fn register(world: &mut World, body: Body) -> Outcome {
    let mut commands: Vec<Value> = serde_json::from_value(body.json)?;
    rules::check_commands(&commands)?;
    let has_entry_point = |commands: &[Value]| commands.iter().any(|command| command["type"] == ENTRY_POINT);
    if has_entry_point(&world.commands) && !has_entry_point(&commands) {
        return Err("an overwrite must keep the Entry Point".into());
    }
    for command in &mut commands {
        drop_defaults(command);
        command["dm_permission"] = true.into();
        command["id"] = world.next_id().to_string().into();
        command["version"] = world.next_id().to_string().into();
        command["application_id"] = BOT_ID.to_string().into();
        command["description"] = command["description"].as_str().unwrap_or_default().into();
        command["type"] = command["type"].as_u64().unwrap_or(1).into();
    }
    world.commands = commands.clone();
    Ok(commands.into())
}

/// Discord gives back less than it was sent.
fn drop_defaults(definition: &mut Value) {
    if let Some(fields) = definition.as_object_mut() {
        fields.retain(|_, value| ![json!(null), json!(false), json!([]), json!({})].contains(value));
        fields.get_mut("options").and_then(Value::as_array_mut).into_iter().flatten().for_each(drop_defaults);
    }
}

fn answer(world: &mut World, id: Id, token: &str, mut body: Body) -> Outcome {
    let new_id = world.next_id();
    let interaction =
        world.interactions.get(token).filter(|known| known.id == id).ok_or("unknown interaction")?;
    if interaction.answer.is_some() || interaction.deferred.is_some() {
        return Err(if world.expects_repeats {
            ACKNOWLEDGED
        } else {
            "the interaction has been answered already".into()
        });
    }
    if world.age_of(id) > world.interaction_lifetime {
        world.expired_answers += 1;
        return Err(EXPIRED);
    }
    let draft: Draft = serde_json::from_value(body.json["data"].take())?;
    let before = match (body.json["type"].as_u64(), interaction.source) {
        (Some(POST_MESSAGE | DEFER), _) => {
            let only_for = (draft.is_ephemeral() || world.forces_private).then_some(interaction.user);
            let asker = Some(world.users[&interaction.user].json.clone());
            Message { id: new_id, channel: interaction.channel, only_for, asker, ..Message::default() }
        }
        (Some(UPDATE_MESSAGE), Some(source)) => world.messages.get(&source).ok_or(UNKNOWN_MESSAGE)?.clone(),
        _ => return Err(format!("type {} cannot answer this interaction", body.json["type"]).into()),
    };
    if body.json["type"] == DEFER {
        world
            .interactions
            .entry(token.to_owned())
            .and_modify(|interaction| interaction.deferred = Some(new_id));
        world.messages.insert(new_id, before);
        return Ok(Value::Null);
    }
    let message = write(world, before, draft, body.uploads)?;
    let summary = json!({"id": id.to_string(), "response_message_ephemeral": message.is_ephemeral()});
    let response = json!({"interaction": summary, "resource": {"message": {"id": message.id.to_string()}}});
    let interaction = world.interactions.get_mut(token).ok_or("unknown token")?;
    interaction.answer = Some(message);
    interaction.answered_at = Some(Instant::now());
    Ok(response)
}

/// Succeeds even for someone whose DMs are closed: only posting there fails.
fn open_dm(world: &World, body: Body) -> Outcome {
    let id: Id = body.json["recipient_id"].as_str().ok_or("no recipient")?.parse()?;
    let user = world.users.get(&id).ok_or("unknown recipient")?;
    Ok(json!({"id": user.dm_channel.to_string(), "type": 1, "recipients": [user.json]}))
}

fn post(world: &mut World, channel: Id, mut body: Body) -> Outcome {
    match world.users.values().find(|user| user.dm_channel == channel) {
        Some(user) if !user.accepts_dms => return Err(DMS_CLOSED),
        None if !is_in_server(channel) => return Err("unknown channel".into()),
        _ => {}
    }
    let nonce = body.json["nonce"].as_str().filter(|_| body.json["enforce_nonce"] == true).map(str::to_owned);
    if let Some(earlier) = nonce.as_ref().and_then(|nonce| world.nonces.get(nonce)) {
        return Ok(earlier.clone());
    }
    let may_ping = body.json["allowed_mentions"].clone();
    // Only a post that the bot makes by itself may ping, and then only a role.
    if nonce.is_some() && is_in_server(channel) {
        body.json["allowed_mentions"]["roles"].take();
    }
    let blank = Message { id: world.next_id(), channel, may_ping, ..Message::default() };
    let posted = write(world, blank, Draft::deserialize(body.json)?, body.uploads)?.to_json(bot_user());
    world.nonces.extend(nonce.map(|nonce| (nonce, posted.clone())));
    Ok(posted)
}

fn change_original(world: &mut World, method: &str, token: &str, body: Body) -> Outcome {
    let interaction = world.interactions.get(token).ok_or("unknown token")?;
    let original = interaction.answer.as_ref().map(|answer| answer.id).or(interaction.deferred);
    let id = original.ok_or("no answer has this token")?;
    let changed = change(world, method, id, body)?;
    let interaction = world.interactions.get_mut(token).ok_or("unknown token")?;
    interaction.answer = interaction.answer.take().or(world.messages.get(&id).cloned());
    Ok(changed)
}

fn change(world: &mut World, method: &str, id: Id, body: Body) -> Outcome {
    let message = world.messages.get(&id).ok_or(UNKNOWN_MESSAGE)?.clone();
    match method {
        "PATCH" => {
            Ok(write(world, message, Draft::deserialize(body.json)?, body.uploads)?.to_json(bot_user()))
        }
        "DELETE" => {
            world.messages.remove(&id);
            Ok(Value::Null)
        }
        _ => Err("the stand-in has no such route".into()),
    }
}

fn write(world: &mut World, before: Message, draft: Draft, uploads: Uploads) -> Result<Message, Refusal> {
    rules::check_mentions(&draft)?;
    let mut message = before.edited(draft, uploads)?;
    rules::check_message(&message)?;
    if world.forgets_pictures {
        message.files.iter_mut().for_each(|file| file.bytes = rules::PNG_SIGNATURE.into());
    }
    let is_new = world.messages.insert(message.id, message.clone()).is_none();
    // A bot hears its own DMs too, and must not answer them.
    if is_new && !is_in_server(message.channel) && !message.is_ephemeral() {
        world.announce_dm(message.to_json(bot_user()));
    }
    Ok(message)
}

/// Every other test trusts the stand-in to notice these.
#[test]
fn a_faulty_edit_is_a_violation() {
    let button = json!({"label": "Hint", "custom_id": "hint", "style": 1});
    let picture =
        |id| File { id, name: "board.png".into(), alt: String::new(), bytes: rules::PNG_SIGNATURE.to_vec() };
    for (key, value, mistake) in [
        ("content", json!("x".repeat(2001)), "2001 characters"),
        ("components", json!([{"components": [button, button]}]), "repeated custom_id"),
        ("components", json!([{"components": vec![&button; 6]}]), "6 buttons"),
        ("allowed_mentions", Value::Null, "missing"),
        ("allowed_mentions", json!({"parse": ["users"]}), "ping"),
        ("attachments", Value::Null, "repeated attachment"),
        ("attachments", json!([{"id": "7"}, {"id": 0}]), "repeated attachment"),
        ("attachments", json!([]), "not listed"),
        ("attachments", json!([{"id": 0, "description": "x".repeat(1025)}]), "1025 characters"),
    ] {
        let mut world = World::new(([127, 0, 0, 1], 0).into());
        world.messages.insert(1, Message { id: 1, files: vec![picture(7)], ..Message::default() });
        let mut json = json!({"content": "Board", "allowed_mentions": {}, "attachments": [{"id": 0}]});
        json[key] = value;

        match change(&mut world, "PATCH", 1, Body { json, uploads: [(0, picture(8))].into() }) {
            Err(Refusal::Violation(found)) => crate::assert_mentions(&found, &[mistake]),
            _ => panic!("{mistake:?} went unnoticed"),
        }
    }
}
