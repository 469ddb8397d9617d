use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Resource};
use itertools::Itertools;
use strum::VariantArray;

use super::*;
use crate::app::learn::{Chapter, Lesson};
use crate::chat::{Word, markdown};
use crate::render::{Mark, Picture};
use crate::store::Setting;
use crate::sudoku::samples::{P, grid, position};
use crate::sudoku::{Candidate, Cells, Exercise, Hint, Level, Nudge, Rules, Size, Technique, Variant};

/// A message's ID, and the names of its arguments.
type Signature = (String, BTreeSet<String>);

fn is_in_name(symbol: char) -> bool {
    symbol.is_alphanumeric() || symbol == '_'
}

/// Each message as the Fluent files have it.
fn messages() -> BTreeMap<String, String> {
    let as_written = |entry: Entry<&'static str>| {
        let Entry::Message(message) = entry else { return None };
        let id = message.id.name.to_owned();
        Some((id, fluent_syntax::serializer::serialize(&Resource { body: vec![Entry::Message(message)] })))
    };
    fluent_syntax::parser::parse_runtime(bundle::ENGLISH)
        .unwrap()
        .body
        .into_iter()
        .filter_map(as_written)
        .collect()
}

fn sources(folder: &Path, language: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: std::path::PathBuf| match path.extension() {
        _ if path.file_stem().is_some_and(|name| name == "tests") => Vec::new(),
        None => sources(&path, language),
        Some(extension) if extension == language => vec![fs::read_to_string(path).unwrap()],
        Some(_) => Vec::new(),
    };
    paths.flat_map(read).collect()
}

/// Reads a use of `say!`, from just after its opening bracket.
fn call(source: &str) -> Signature {
    let (mut depth, mut parts) = (0, vec![String::new()]);
    for symbol in source.chars() {
        match symbol {
            ')' if depth == 0 => break,
            ',' if depth == 0 => parts.push(String::new()),
            _ => parts.last_mut().unwrap().push(symbol),
        }
        depth += i32::from("([{".contains(symbol)) - i32::from(")]}".contains(symbol));
    }
    let name =
        |part: &String| part.trim().chars().take_while(|&symbol| is_in_name(symbol)).collect::<String>();
    (
        parts[0].trim().trim_matches('"').to_owned(),
        parts[1..].iter().map(name).filter(|name| !name.is_empty()).collect(),
    )
}

/// The messages that are named by the variants of an enum.
fn families() -> Vec<Text> {
    let mut texts = Level::ALL.map(Text::from).to_vec();
    texts.extend(Technique::VARIANTS.iter().map(|&technique| Text::from(technique)));
    texts.extend(Variant::ALL.map(Text::from));
    texts.extend(Variant::ALL[1..].iter().map(|variant| Text::named("rule", variant.name())));
    texts.extend(Word::VARIANTS.iter().map(|word| Text::named("button", word.into())));
    texts.extend(Chapter::all().map(Text::from));
    texts.extend(Lesson::all().flat_map(|lesson| [lesson.into(), lessons::idea(lesson)]));
    texts.extend(Technique::TAUGHT.iter().map(|technique| Text::named("spot", technique.slug())));
    for family in ["setting", "effect"] {
        texts.extend(Setting::VARIANTS.iter().map(|setting| Text::named(family, setting.into())));
    }
    texts
}

#[test]
fn the_code_says_exactly_the_messages_that_there_are_with_exactly_their_arguments() {
    let arguments = |message: &str| {
        message
            .split('$')
            .skip(1)
            .map(|rest| rest.chars().take_while(|&symbol| is_in_name(symbol)).collect())
            .collect()
    };
    let written: BTreeSet<Signature> =
        messages().into_iter().map(|(id, message)| (id, arguments(&message))).collect();
    let page = sources(Path::new("page"), "js").concat();
    let is_on_page = |(id, _): &&Signature| page.contains(&format!("\"{id}\""));

    let code = sources(Path::new("src"), "rs")
        .join("\n")
        .lines()
        .filter(|line| !line.trim().starts_with("//"))
        .join("\n");
    let calls = code.match_indices("say!(").map(|(at, start)| &code[at + start.len()..]);
    let mut said: BTreeSet<Signature> = calls.filter(|rest| !rest.starts_with('@')).map(call).collect();
    for text in families() {
        let Text::Message(id, arguments) = text else { panic!("{text:?} is no message") };
        said.insert((id.into(), arguments.iter().map(|&(name, _)| name.to_owned()).collect()));
    }
    said.extend(written.iter().filter(is_on_page).cloned());
    let (missing, unused) =
        (said.difference(&written).collect_vec(), written.difference(&said).collect_vec());
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}\nunused: {unused:?}");
}

#[test]
fn the_page_is_given_every_message_that_it_names_in_a_form_that_it_can_fill_in() {
    let (page, written) = (sources(Path::new("page"), "js").concat(), messages());
    let given = templates(&crate::web::WORDS);
    let quoted_after =
        |start: &'static str| page.split(start).skip(1).filter_map(|rest| rest.split('"').next());
    for id in quoted_after("say(\"")
        .map(str::to_owned)
        .chain(quoted_after("\"web-").map(|rest| format!("web-{rest}")))
    {
        assert!(given.contains_key(id.as_str()), "{id}");
        assert!(!["->", "<", "CAPITALISE"].iter().any(|syntax| written[&id].contains(syntax)), "{id}");
    }
}

#[test]
fn every_file_of_messages_is_embedded_and_every_tag_is_known_and_closed() {
    for file in fs::read_dir("locales/en-US").unwrap() {
        let path = file.unwrap().path();
        assert!(bundle::ENGLISH.contains(&fs::read_to_string(&path).unwrap()), "{}", path.display());
    }
    for (id, message) in messages() {
        let count = |tag| {
            message.matches(&format!("<{tag}>")).count().min(message.matches(&format!("</{tag}>")).count())
        };
        assert_eq!(
            message.matches('<').count(),
            2 * ["b", "code", "cmd"].map(count).iter().sum::<usize>(),
            "{id}"
        );
    }
}

#[test]
fn an_argument_is_never_read_as_markup() {
    let typed = "<b>{ $x }</b></code><lt></lt><person>7</person>";
    let spans = say!("takes-grid", command = typed).spans();
    assert_eq!(spans[1], Span::Code(typed.to_owned()));
    assert_eq!(Text::from(typed).styled(Style::Bold).plain(), typed);
}

#[test]
fn alt_text_reads_row_by_row() {
    assert_eq!(
        alt_text(&Picture::classic(&grid(P), Cells::NONE).into()),
        "Row 1: 4 blank 1 blank. Row 2: blank blank blank blank. Row 3: 1 2 3 blank. Row 4: blank blank blank blank."
    );
}

/// The step of each technique's worked example.
fn examples() -> impl Iterator<Item = Hint> {
    Technique::TAUGHT.iter().map(|&technique| Exercise::worked(technique).answer().unwrap())
}

#[test]
fn every_technique_has_its_sentence() {
    let pages = |hint: Hint| hint.pages().iter().map(|page| markdown(&page.into())).join("\n");
    insta::assert_snapshot!(examples().map(pages).join("\n\n"));
}

#[test]
fn every_removal_is_marked_apart_from_its_pattern_on_the_last_page() {
    for hint in examples().filter(|hint| hint.placement().is_none()) {
        for page in hint.pages() {
            let (markup, step) = (Picture::of_page(&page, Cells::NONE).markup, &page.deduction.step);
            let marked =
                |mark| markup.marks.iter().filter(move |one| one.1 == mark).map(|one| one.0).collect_vec();
            assert_eq!(marked(Mark::Removed), if page.is_last() { step.removals() } else { &[] });
            assert!(!marked(Mark::Pattern).is_empty() && !markup.shaded.is_empty(), "{step:?}");
            assert!(markup.marks.iter().all(|&(one, _)| page.deduction.candidates().allows(one)), "{step:?}");
        }
    }
}

#[test]
fn a_nudge_names_the_first_steps_technique() {
    for hint in examples() {
        let text = Text::from(Nudge::towards(&hint)).plain();
        assert!(text.contains(&Text::from(hint.technique()).plain()), "{text}");
    }
}

#[test]
fn a_box_is_named_by_its_place_at_every_size() {
    let places = |size| Rules::classic(size).boxes().map(|house| Text::from(house).plain()).collect_vec();
    assert_eq!(places(Size::Four)[2], "box 3 (bottom left)");
    assert_eq!(places(Size::Six)[3], "box 4 (middle right)");
    assert_eq!(places(Size::Nine)[3..6], ["box 4 (middle left)", "box 5 (centre)", "box 6 (middle right)"]);
}

#[test]
fn each_fin_is_named_with_its_own_digit_and_on_every_page() {
    let puzzle = grid("6..3.5....8.2...51......8....7.1..6.4..7.3..8.5..4.7....2......94...7.2....1.9..4");
    let start = position(&puzzle);
    let finned = start.steps().filter(|next| next.step.technique() == Technique::FinnedChain);
    let mut has_mixed_fins = false;
    for hint in finned.map(Hint::from) {
        let (fins, pages) = (hint.conclusion.step.chain().unwrap().fins(), hint.pages());
        let texts = pages.iter().map(|page| Text::from(page).plain()).collect_vec();
        let claims = texts[0].split(['(', ')']).nth(1).unwrap().split(", or ").collect_vec();
        for Candidate { cell, digit } in &fins {
            let names = |claim: &&str| {
                let (cells, digits) = claim.split_once(" is ").unwrap();
                cells.contains(&cell.to_string()) && digits.contains(digit.to_char())
            };
            assert!(claims.iter().any(names), "{}", texts[0]);
        }
        assert!(texts[1..].iter().all(|text| text.contains("no fin is true")));
        let notation = hint.conclusion.step.notation().unwrap();
        assert_eq!(notation.split('[').next().unwrap().matches('=').count(), 1, "{notation}");
        has_mixed_fins |= !fins.iter().map(|fin| fin.digit).all_equal();
    }
    assert!(has_mixed_fins);
}

#[test]
fn a_long_forcing_chain_in_brief_begins_with_what_it_supposes() {
    let puzzle = grid("...5.42...15....6..7.3.65.......16..9.164.....5.9...1.13....7.6..816..5.5....21..");
    let text = Text::from(&position(&puzzle).next_step().unwrap()).plain();
    assert!(text.starts_with("Forcing chain: suppose that r5c9 is 8. That forces 9 digits."), "{text}");
}
