//! Who asked, where, and how they can be answered.

use std::time::SystemTime;

use poise::serenity_prelude::{
    AuthorizingIntegrationOwner, ChannelType, CommandInteraction, ComponentInteraction, InteractionContext,
    Message, ModalInteraction,
};

use crate::game::{RequestId, Stamp, UserId};
use crate::play::{ChannelId, Input, Request, Venue};
use crate::store::ServerId;

pub struct Origin {
    /// The ID of the interaction, or of the typed message.
    pub id: u64,
    pub user: UserId,
    pub channel: ChannelId,
    pub venue: Venue,
    pub server: Option<ServerId>,
    pub manner: Manner,
    /// None for text typed in a DM.
    pub token: Option<Token>,
    /// The message whose button was pressed.
    pub source: Option<u64>,
    /// False where only the player installed the app: there, nothing works but tokens.
    pub bot_is_present: bool,
}

/// How an interaction is answered.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// In public or in private, as the reply says.
    Usual,
    Private,
    /// Acknowledged first, since a download takes time. That fixes who sees the reply, so it is private.
    Deferred,
}

/// An interaction's token. It has no `Debug` or `Display`, which keeps it out of logs.
#[derive(Clone)]
pub struct Token(pub Box<str>);

impl Origin {
    pub fn request(&self, input: Input) -> Request {
        let stamp = Stamp { by: self.user, at: SystemTime::now().into(), request: RequestId(self.id) };
        Request {
            stamp,
            channel: self.channel,
            venue: self.venue,
            server: self.server,
            pressed: self.source,
            input,
        }
    }

    pub fn of_dm(message: &Message) -> Self {
        Self {
            id: message.id.get(),
            user: UserId(message.author.id.get()),
            channel: ChannelId(message.channel_id.get()),
            venue: Venue::Direct,
            server: None,
            manner: Manner::Usual,
            token: None,
            source: None,
            bot_is_present: true,
        }
    }
}

/// serenity's kinds of interaction have these fields in common, but no trait for them.
macro_rules! origin_of {
    ($interaction:ident, $context:expr, $installs:expr, $source:expr) => {{
        let is_direct = $context == Some(InteractionContext::BotDm);
        let rights = $interaction.member.as_ref().and_then(|member| member.permissions).unwrap_or_default();
        let moderator = rights.manage_messages() || rights.administrator();
        Origin {
            id: $interaction.id.get(),
            user: UserId($interaction.user.id.get()),
            channel: ChannelId($interaction.channel_id.get()),
            venue: if is_direct { Venue::Direct } else { Venue::Channel { moderator } },
            server: $interaction.guild_id.map(|server| ServerId(server.get())),
            manner: Manner::Usual,
            token: Some(Token($interaction.token.as_str().into())),
            source: $source,
            bot_is_present: is_direct || $installs.iter().any(is_server_install),
        }
    }};
}

impl From<&CommandInteraction> for Origin {
    fn from(command: &CommandInteraction) -> Self {
        origin_of!(command, command.context, command.authorizing_integration_owners.0, None)
    }
}

impl From<&ComponentInteraction> for Origin {
    fn from(press: &ComponentInteraction) -> Self {
        origin_of!(press, press.context, press.authorizing_integration_owners.0, Some(press.message.id.get()))
    }
}

impl From<&ModalInteraction> for Origin {
    /// serenity drops a form's context and installs, so any DM of two is taken for the bot's own.
    fn from(form: &ModalInteraction) -> Self {
        let is_dm = form.channel.as_ref().is_some_and(|channel| channel.kind == ChannelType::Private);
        let source = form.message.as_ref().map(|message| message.id.get());
        Self {
            bot_is_present: false,
            ..origin_of!(form, is_dm.then_some(InteractionContext::BotDm), [], source)
        }
    }
}

fn is_server_install(install: &AuthorizingIntegrationOwner) -> bool {
    matches!(install, AuthorizingIntegrationOwner::GuildInstall(_))
}
