//! Buttons, forms and DMs, and what poise could not route. Nothing here outlives its event, so a
//! restart loses nothing.

use std::convert::Infallible;

use poise::FrameworkError;
use poise::serenity_prelude::{
    ActionRowComponent, ComponentInteractionDataKind, FullEvent, Interaction, MessageType,
};

use super::Bot;
use super::origin::Origin;
use crate::play::{FAULT, Input, Message, Reply, UNKNOWN_COMMAND};

pub async fn handle(bot: &Bot, event: &FullEvent) {
    match event {
        FullEvent::Ready { data_about_bot } => tracing::info!("Connected as {}.", data_about_bot.user.name),
        FullEvent::InteractionCreate { interaction: Interaction::Component(press) } => {
            let id = match &press.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.concat(),
                _ => press.data.custom_id.clone(),
            };
            bot.answer(press.into(), Input::Press(id)).await;
        }
        FullEvent::InteractionCreate { interaction: Interaction::Modal(form) } => {
            let text =
                form.data.components.iter().flat_map(|row| &row.components).find_map(|part| match part {
                    ActionRowComponent::InputText(input) => input.value.clone(),
                    _ => None,
                });
            let input = Input::Submit { id: form.data.custom_id.clone(), text: text.unwrap_or_default() };
            bot.answer(form.into(), input).await;
        }
        FullEvent::Message { new_message: message }
            if message.guild_id.is_none()
                && !message.author.bot
                && matches!(message.kind, MessageType::Regular | MessageType::InlineReply) =>
        {
            let paste = bot.paste_in(message);
            let input = if paste.files.is_empty() { Input::Text(paste.text) } else { Input::Files(paste) };
            bot.answer(Origin::of_dm(message), input).await;
        }
        _ => {}
    }
}

/// In place of poise's own handler, which shows players raw errors.
pub async fn handle_error(error: FrameworkError<'_, Bot, Infallible>) {
    let (bot, interaction, text) = match error {
        FrameworkError::UnknownInteraction { framework, interaction, .. } => {
            (framework.user_data, interaction, UNKNOWN_COMMAND)
        }
        FrameworkError::CommandPanic { ctx: poise::Context::Application(ctx), .. } => {
            (ctx.data(), ctx.interaction, FAULT)
        }
        _ => match error.ctx() {
            Some(poise::Context::Application(ctx)) => (ctx.data(), ctx.interaction, UNKNOWN_COMMAND),
            _ => return,
        },
    };
    bot.send(&interaction.into(), Reply::Post(Message::private(text))).await;
}
