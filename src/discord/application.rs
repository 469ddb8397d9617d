//! The bot's application in Discord's developer portal, and what the host should know of it.

use poise::serenity_prelude::{ApplicationId, Permissions};
use serde::Deserialize;
use serde_json::Value;

use super::rest::DISCORD;

/// Replies need none of these. They let the bot send the daily post, and keep an old shared board up to date.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::ATTACH_FILES);

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    interactions_endpoint_url: Option<String>,
    #[serde(default)]
    integration_types_config: Value,
    #[serde(default)]
    install_params: Value,
}

impl Application {
    /// The links that install it, and the settings that would keep it from hearing its players.
    pub fn log_advice(&self) {
        let link = format!("{DISCORD}/oauth2/authorize?client_id={}", self.id);
        let permissions = PERMISSIONS.bits();
        tracing::info!(
            "Invite the bot to a server: {link}&scope=bot+applications.commands&permissions={permissions}"
        );
        tracing::info!("Or add it to your account: {link}&scope=applications.commands&integration_type=1");

        if self.interactions_endpoint_url.as_ref().is_some_and(|url| !url.is_empty()) {
            tracing::warn!(
                "Discord sends every command and button elsewhere, so the bot will hear none. In the developer \
                 portal, under General Information, clear Interactions Endpoint URL."
            );
        }
        let for_servers = &self.integration_types_config["0"]["oauth2_install_params"];
        let scopes = for_servers["scopes"].as_array().or(self.install_params["scopes"].as_array());
        if scopes.is_some_and(|scopes| !scopes.contains(&"bot".into())) {
            tracing::warn!(
                "The application's Install Link adds no bot to a server, so DMs and shared boards will not fully \
                 work there. In the developer portal, under Installation, Default Install Settings, add bot to \
                 the Scopes of Guild Install."
            );
        }
    }
}
