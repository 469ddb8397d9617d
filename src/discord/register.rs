//! Telling Discord of the commands. Overwriting them is tightly rate limited, so only a change is written.

use itertools::Itertools;
use poise::serenity_prelude::CreateCommand;
use serde_json::{Value, json};

use super::backoff::{Speedup, until_answered};
use super::rest::Rest;
use super::{ServeError, rest::fault::Fault};

const SLASH_COMMAND: u8 = 1;
/// The command that launches an Activity. Discord makes it, and refuses an overwrite that leaves it out.
const ENTRY_POINT: u8 = 4;

/// The fields of commands, options and choices that are the bot's to set. Discord adds others.
const OWN_FIELDS: [&str; 20] = [
    "autocomplete",
    "channel_types",
    "choices",
    "contexts",
    "default_member_permissions",
    "description",
    "description_localizations",
    "handler",
    "integration_types",
    "max_length",
    "max_value",
    "min_length",
    "min_value",
    "name",
    "name_localizations",
    "nsfw",
    "options",
    "required",
    "type",
    "value",
];

const PROBLEM: &str = "The commands can't be brought up to date";

/// Keeps trying through rate limits and outages. It fails only if the bot is left with no commands at all.
pub async fn register(rest: &Rest, commands: Vec<CreateCommand>, speedup: Speedup) -> Result<(), ServeError> {
    let path = format!("applications/{}/commands", rest.application);
    let listing = format!("{path}?with_localizations=true");
    let stored: Vec<Value> = match until_answered(PROBLEM, speedup, || rest.get(&listing)).await {
        Ok(stored) => stored,
        Err(fault) => return carry_on(&fault),
    };
    let (entry_points, stored): (Vec<_>, Vec<_>) =
        stored.into_iter().partition(|command| command["type"] == ENTRY_POINT);
    let mut wanted = commands.iter().map(|command| json!(command)).collect_vec();
    if comparable(&stored) == comparable(&wanted) {
        return Ok(());
    }
    wanted.extend(entry_points.iter().map(own_fields));
    match until_answered(PROBLEM, speedup, || rest.put(&path, &wanted)).await {
        Ok(()) => {
            tracing::info!("The commands are registered.");
            Ok(())
        }
        Err(fault) if stored.is_empty() => Err(fault.into()),
        Err(fault) => carry_on(&fault),
    }
}

fn carry_on(fault: &Fault) -> Result<(), ServeError> {
    tracing::warn!("{PROBLEM}: {fault}. The bot carries on with those that Discord has.");
    Ok(())
}

fn comparable(commands: &[Value]) -> Vec<Value> {
    let typed = commands.iter().map(own_fields).update(|command| {
        if let Some(fields) = command.as_object_mut() {
            fields.entry("type").or_insert(SLASH_COMMAND.into());
        }
    });
    typed.sorted_by_cached_key(|command| (command["name"].to_string(), command["type"].as_u64())).collect()
}

/// Without those that are at their defaults, which either side may write or leave out.
fn own_fields(definition: &Value) -> Value {
    let is_default =
        |value: &Value| [json!(null), json!(false), json!(""), json!([]), json!({})].contains(value);
    let field = |name: &'static str| match &definition[name] {
        value if is_default(value) => None,
        Value::Array(parts) if matches!(name, "options" | "choices") => {
            Some((name, parts.iter().map(own_fields).collect()))
        }
        // poise sends the widest bounds as floats, which do not come back digit for digit.
        value if matches!(name, "min_value" | "max_value") => Some((name, (value.as_f64()? as f32).into())),
        value => Some((name, value.clone())),
    };
    OWN_FIELDS.into_iter().filter_map(field).collect()
}
