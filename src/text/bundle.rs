//! Putting a [`Text`] into words. The result has tags such as `<b>`, which only the messages can put there.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use itertools::Itertools;

use super::Text;

pub const ENGLISH: &str = concat!(
    include_str!("../../locales/en-US/board.ftl"),
    include_str!("../../locales/en-US/buttons.ftl"),
    include_str!("../../locales/en-US/common.ftl"),
    include_str!("../../locales/en-US/guide.ftl"),
    include_str!("../../locales/en-US/hints.ftl"),
    include_str!("../../locales/en-US/lessons.ftl"),
    include_str!("../../locales/en-US/pastes.ftl"),
    include_str!("../../locales/en-US/player.ftl"),
    include_str!("../../locales/en-US/refusals.ftl"),
    include_str!("../../locales/en-US/results.ftl"),
    include_str!("../../locales/en-US/server.ftl"),
    include_str!("../../locales/en-US/sign-in.ftl"),
    include_str!("../../locales/en-US/variant-lessons.ftl"),
    include_str!("../../locales/en-US/variants.ftl"),
    include_str!("../../locales/en-US/web.ftl"),
);

static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en-US".parse().expect("a language")]);
    // The marks that isolate arguments would show in terminals, and get into grids that players copy.
    bundle.set_use_isolating(false);
    bundle.add_function("CAPITALISE", capitalise).expect("it is not there twice");
    bundle.add_builtins().expect("they are not there twice");
    let resource = FluentResource::try_new(ENGLISH.to_owned()).expect("the embedded messages parse");
    bundle.add_resource(resource).expect("no message is there twice");
    bundle
});

pub fn tagged(text: &Text) -> String {
    match text {
        Text::Empty => String::new(),
        Text::Message(id, arguments) => message(id, arguments),
        Text::Literal(text) => text.replace('<', "<lt></lt>"),
        Text::Count(count) => count.to_string(),
        Text::Person(user) => format!("<person>{}</person>", user.0),
        Text::Time(time) => format!("<time>{}</time>", time.0),
        Text::TimeOfDay(time) => format!("<time-of-day>{}</time-of-day>", time.0),
        Text::Role(role) => format!("<role>{}</role>", role.0),
        Text::Channel(channel) => format!("<channel>{}</channel>", channel.0),
        Text::Styled(style, text) => format!("<{0}>{1}</{0}>", <&str>::from(style), tagged(text)),
        Text::Joined(joint, parts) => parts.iter().map(tagged).filter(|part| !part.is_empty()).join(joint),
    }
}

/// The messages whose IDs begin in one of these ways, each with `{$name}` in the place of an argument.
pub fn templates(prefixes: &[&str]) -> BTreeMap<&'static str, String> {
    let entries = fluent_syntax::parser::parse_runtime(ENGLISH).expect("the embedded messages parse").body;
    let id = |entry| if let Entry::<&str>::Message(message) = entry { Some(message.id.name) } else { None };
    let ids = entries.into_iter().filter_map(id);
    ids.filter(|id| prefixes.iter().any(|prefix| id.starts_with(prefix)))
        .map(|id| (id, message(id, &[])))
        .collect()
}

/// A test finds any missing message or argument. Should one get past it, a player sees its name.
fn message(id: &str, arguments: &[(&'static str, Text)]) -> String {
    let Some(pattern) = BUNDLE.get_message(id).and_then(|message| message.value()) else {
        return id.to_owned();
    };
    let value = |text: &Text| match text {
        Text::Count(count) => FluentValue::from(count),
        _ => FluentValue::from(tagged(text)),
    };
    let arguments: FluentArgs = arguments.iter().map(|(name, text)| (*name, value(text))).collect();
    BUNDLE.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
}

fn capitalise<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(text)] = arguments else { return FluentValue::Error };
    let mut symbols = text.chars();
    let first = symbols.next().into_iter().flat_map(char::to_uppercase);
    first.chain(symbols).collect::<String>().into()
}
