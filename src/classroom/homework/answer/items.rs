//! A line cut into words, work and named figures, by what its parts look like.

use super::Figure;
use super::heading::{Topic, words};
use super::notation::{Notation, take_while};
use crate::search::Measure;

#[derive(Clone, Copy, Debug)]
pub enum Item<'t> {
    /// With the colon after them, if there is one.
    Words(&'t str),
    Work(&'t str),
    /// With no measure it is a cost.
    Figure(Option<Measure>, Figure),
}

/// The measure that `g` or `g(n)` names.
pub fn measure(name: &str) -> Option<Measure> {
    let letter = name.split(['(', '_', '-', ' ']).next()?;
    [Measure::G, Measure::H, Measure::F]
        .into_iter()
        .find(|measure| measure.name().eq_ignore_ascii_case(letter))
}

pub fn split<'t>(line: &'t str, notation: &Notation) -> Vec<Item<'t>> {
    let is_names = |text: &str| {
        notation.names.is_some() && notation.parse(text).is_ok_and(|parts| !parts.is_empty())
    };
    if is_names(line) {
        return vec![Item::Work(line)];
    }
    let (head, body) = line.split_at(head_length(line, notation));
    let mut items = Vec::from_iter((!head.is_empty()).then_some(Item::Words(head)));
    let is_cost = notation.labels.heading(head).topic == Some(Topic::Cost);
    if is_names(body) && !is_cost {
        items.push(Item::Work(body.trim()));
        return items;
    }
    let (body, aside) = without_aside(
        body.split_once(" #").map_or(body, |(body, _)| body),
        notation,
    );
    items.extend(scan(body, notation));
    items.extend(
        scan(aside, notation)
            .into_iter()
            .filter(|item| matches!(item, Item::Figure(..))),
    );
    items
}

/// The bytes of a heading that would otherwise be taken for work: `D:`, `Step 1:` or `Path from S to G:`.
fn head_length(line: &str, notation: &Notation) -> usize {
    const LEADS: [&str; 7] = ["from", "to", "for", "of", "at", "start", "step"];
    let is_label = |text: &str| {
        notation
            .labels
            .find(text.trim_matches([' ', '*']))
            .is_some()
    };
    let colons = || {
        line.match_indices([':', '='])
            .take(8)
            .map(|(at, _)| at)
            .filter(|&at| !line[at..].starts_with("=>"))
    };
    let is_bare_step = |at: usize| figure_at(line[at + 1..].trim_start(), notation).is_some();
    if let Some(at) = colons().find(|&at| is_label(&line[..at]) && !is_bare_step(at)) {
        return at + 1;
    }
    let Some(at) = colons().next() else {
        // A label that is also a move is a label only in front of a counted run.
        let (word, rest) = take_while(line, char::is_alphabetic);
        let is_counted = rest.starts_with([' ', ','])
            && rest[1..]
                .trim_start()
                .starts_with(|c: char| c.is_ascii_digit());
        return if notation.names.is_none() && is_counted && is_label(word) {
            word.len() + 1
        } else {
            0
        };
    };
    let head = &line[..at];
    let items = scan(head, notation);
    let is_led = |index: usize| match (
        index.checked_sub(1).map(|before| items[before]),
        items[index],
    ) {
        (Some(Item::Words(lead)), Item::Work(_)) => words(lead)
            .last()
            .is_some_and(|word| LEADS.contains(&&*word.to_lowercase())),
        (None, Item::Work(work)) => items.len() > 1 && is_label(work.trim_end_matches(['\'', '’'])),
        (_, item) => matches!(item, Item::Words(_)),
    };
    let names_value = words(head)
        .last()
        .is_some_and(|word| measure(word).is_some() && notation.work_at(word).is_none())
        || head.ends_with(['g', 'h', 'f'])
            && words(head).last().is_some_and(|word| word.len() == 1)
        || words(head).last().is_some_and(|word| {
            super::cells::Axis::named(word).is_some() && notation.names.is_none()
        });
    let is_topic = Topic::of(head.trim()).is_some();
    if is_topic || !items.is_empty() && !names_value && (0..items.len()).all(is_led) {
        at + 1
    } else {
        0
    }
}

/// Takes a remark such as `(62 moves)` off the end of some work.
fn without_aside<'t>(text: &'t str, notation: &Notation) -> (&'t str, &'t str) {
    let (text, mut depth) = (text.trim_end().trim_end_matches('.'), 0);
    let opening = text.ends_with(')').then(|| {
        text.rfind(|c| {
            depth += i32::from(c == ')') - i32::from(c == '(');
            depth == 0
        })
    });
    match opening.flatten().map(|at| text.split_at(at)) {
        Some((before, aside))
            if before.ends_with(' ') && !before.trim().is_empty() && is_aside(aside, notation) =>
        {
            (before, aside)
        }
        _ => (text, ""),
    }
}

fn is_aside(text: &str, notation: &Notation) -> bool {
    let is_node_with_figures = notation.names.is_some()
        && matches!(
            scan(text, notation)[..],
            [Item::Work(_), Item::Figure(Some(_), _), ..]
        );
    text.contains(char::is_alphabetic) && !is_node_with_figures && notation.parse(text).is_err()
}

/// The `g=3`, `f(n): 1 + 2 = 3` or `cost is 10` that `text` begins with, and the rest.
fn figure_at<'t>(text: &'t str, notation: &Notation) -> Option<(Item<'t>, &'t str)> {
    let (name, mut rest) = take_while(text, |c| c.is_alphabetic() || c == '_');
    let is_node = name.starts_with(char::is_uppercase)
        && notation
            .names
            .as_ref()
            .is_some_and(|names| names.find(name).is_some());
    let measure = measure(name).filter(|_| !is_node);
    if measure.is_none() && words(name).last().and_then(Topic::of) != Some(Topic::Cost) {
        return None;
    }
    if rest.starts_with('(') {
        rest = &rest[rest.bytes().take(24).position(|byte| byte == b')')? + 1..];
    }
    let is_gap = |c| " \t:=*'\"≈".contains(c);
    let (mut sign, mut number) = take_while(rest, is_gap);
    if let Some(after) = ["is", "of", "was"]
        .iter()
        .find_map(|word| number.strip_prefix(word))
    {
        (sign, number) = ("=", take_while(after, is_gap).1);
    }
    let (figure, rest) =
        Figure::take(number).filter(|_| measure.is_none() || sign.contains([':', '=']))?;
    Some((Item::Figure(measure, figure), rest))
}

fn scan<'t>(text: &'t str, notation: &Notation) -> Vec<Item<'t>> {
    let mut items = Vec::new();
    // The stretch that is being read begins at `from`, and is words or work.
    let (mut from, mut at, mut in_words) = (0, 0, false);
    let close = |items: &mut Vec<Item<'t>>, stretch: &'t str, in_words: bool| {
        let has_content = stretch.contains(|c: char| c.is_alphanumeric() || "↑←↓".contains(c));
        let stretch = stretch.trim();
        if in_words {
            items.push(Item::Words(stretch));
        } else if has_content || stretch.len() == text.trim().len() && !stretch.is_empty() {
            items.push(Item::Work(stretch));
        }
    };
    while let Some(next) = text[at..].chars().next() {
        let rest = &text[at..];
        if let Some((figure, after)) = figure_at(rest, notation) {
            close(&mut items, &text[from..at], in_words);
            items.push(figure);
            at = text.len() - after.len();
            (from, in_words) = (at, false);
            continue;
        }
        let (word, after) = take_while(rest, |c| c.is_alphanumeric() || c == '_');
        let work = notation
            .work_at(rest)
            .filter(|_| !is_prose(&text[..at], word, after, in_words, notation));
        if work.is_some() && in_words {
            // The brackets and quotes in front are the work's.
            let end = text[..at]
                .trim_end_matches(['(', '[', '{', '"', '\'', '“', '-', ' ', '\n', '\r'])
                .len()
                .max(from);
            close(&mut items, &text[from..end], true);
            (from, in_words) = (end, false);
        } else if !in_words
            && work.is_none()
            && (!word.is_empty() || next == ':' && notation.names.is_some())
        {
            close(&mut items, &text[from..at], false);
            (from, in_words) = (at, true);
        }
        at += work.unwrap_or(word.len().max(next.len_utf8()));
    }
    close(&mut items, &text[from..], in_words);
    items
}

/// Whether a word that could be work is rather part of a sentence: the number in `10 moves`, or the `a` in `a path`.
fn is_prose(before: &str, word: &str, after: &str, in_words: bool, notation: &Notation) -> bool {
    let following = after.trim_start_matches([' ', ':', ']', '.']);
    let leads_a_word = || {
        following.len() < after.len()
            && following.starts_with(char::is_alphabetic)
            && notation.work_at(following).is_none()
            && figure_at(following, notation).is_none()
    };
    if word.is_empty() || !word.bytes().all(|byte| byte.is_ascii_digit()) {
        let is_article = word == "a" && (in_words || before.is_empty())
            || before.is_empty() && matches!(word, "A" | "I");
        return is_article
            && after.starts_with(' ')
            && (leads_a_word() || in_words && following.starts_with("cost"));
    }
    if notation.names.as_ref().is_some_and(|names| {
        names
            .at(&[
                word,
                take_while(after, |c| c.is_ascii_digit() || ", ".contains(c)).0,
            ]
            .concat())
            .is_some()
    }) {
        return false;
    }
    let is_half = before
        .trim_end()
        .strip_suffix(',')
        .is_some_and(|before| before.ends_with(|c: char| c.is_ascii_digit()));
    let stands_alone = !after.contains(|c: char| c.is_alphanumeric() || c == ',');
    !is_half && leads_a_word() || in_words && stands_alone
}
