//! Rewords a message for a host that has no command line.
//!
//! The readers and the searches word their errors once, as `cause; fix`, and a fix often names a
//! flag. In a web page each phrase that names a flag gives way to the control that does the same,
//! and is left out if there is none.

use std::borrow::Cow;

use crate::search::OptionSpec;
use crate::support::text::capitalised;

/// What a message may tell the user to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wording {
    /// The user has a shell, so a message stays as it is.
    Flags,
    /// A message names keys.
    Keys,
    /// As `Keys`, about a file that the picker has yet to open.
    KeysInPicker,
    /// As `Keys`, on the import screen, whose controls are already in view.
    KeysInImport,
}

/// Where the screen has the control that stands for a flag.
#[derive(Clone, Copy, PartialEq, Eq)]
enum ControlLocation {
    ImportScreen,
    SearchMenu,
    /// The advice itself says where.
    Elsewhere,
}

/// What can be done in place of giving a flag.
#[derive(PartialEq, Eq)]
struct Advice {
    location: ControlLocation,
    action: Cow<'static, str>,
}

const CHOOSE_ROLES: &str = "give each symbol its role";
const MOVE_POINTS: &str = "press i, and then S or E, to move the start or the end";

/// The advice for a phrase that contains each text. The first match counts. A search option needs
/// no row, as its advice comes from the table of options.
#[rustfmt::skip]
const ADVICE: &[(&str, ControlLocation, &str)] = &[
    ("--start X,Y", ControlLocation::Elsewhere, "mark the start and the end in the file"),
    ("--end X,Y", ControlLocation::Elsewhere, "mark the end in the file"),
    ("--start and --end", ControlLocation::Elsewhere, MOVE_POINTS),
    ("--start moves", ControlLocation::Elsewhere, MOVE_POINTS),
    ("--end moves", ControlLocation::Elsewhere, MOVE_POINTS),
    ("--start", ControlLocation::ImportScreen, CHOOSE_ROLES),
    ("--end", ControlLocation::ImportScreen, CHOOSE_ROLES),
    ("--cost-column", ControlLocation::ImportScreen, "choose the column of costs"),
    ("--walls", ControlLocation::ImportScreen, "choose the walls"),
    ("--cost", ControlLocation::ImportScreen, "choose the floor"),
    ("--lines", ControlLocation::ImportScreen, "choose the lines"),
    ("--format", ControlLocation::ImportScreen, "choose the format"),
    ("--separator", ControlLocation::ImportScreen, "choose the separator"),
    ("--cell-size", ControlLocation::ImportScreen, "choose the size of a cell"),
    ("--directed", ControlLocation::ImportScreen, "say whether the edges are one-way"),
    ("--ignore-case", ControlLocation::ImportScreen, "say whether case counts"),
    ("--h-file", ControlLocation::Elsewhere, "paste or drop a table of h on the graph"),
    ("--visit any", ControlLocation::Elsewhere, "take \"visit\" out of the config"),
    ("--visit", ControlLocation::Elsewhere, "a config with visit: \"all\" goes through every end"),
    ("--tree", ControlLocation::Elsewhere, "its search tree is on screen"),
    ("--step", ControlLocation::Elsewhere, "go to an earlier step"),
];

/// After these words a flag is spoken of, and is not something to type.
const WORDS_BEFORE_MENTION: [&str; 5] = ["that ", "so ", "follow ", "up to ", "opened with "];
/// A phrase with one of these runs a subcommand.
const SUBCOMMAND_MARKS: [&str; 2] = ["`mazescope ", "mazescope generate"];
const CONJUNCTIONS: [&str; 2] = ["or ", "and "];
const COMMA: &str = ", ";
const FULL_STOP: &str = ". ";
const SEPARATORS: [&str; 3] = [COMMA, "; ", FULL_STOP];

/// The text between two punctuation marks.
struct Phrase<'a> {
    /// The mark before the phrase, with its space. The first phrase has none.
    separator: &'static str,
    text: &'a str,
}

impl Wording {
    /// `message`, naming only what can be done on this host.
    pub fn apply(self, message: &str) -> Cow<'_, str> {
        if self == Self::Flags || !needs_shell(message) {
            return message.into();
        }
        let message = without_flags_in_brackets(message);
        let body = message.strip_suffix('.').unwrap_or(&message);
        let mut reworded = self.reword_phrases(body);
        reworded.push_str(&message[body.len()..]);
        reworded.into()
    }

    fn reword_phrases(self, body: &str) -> String {
        let mut output = String::new();
        let mut given: Vec<Advice> = Vec::new();
        // What follows a flag in its clause is about that flag, as in "or leave it out".
        let mut follows_flag = false;
        for Phrase { separator, text } in phrases(body) {
            follows_flag &= separator == COMMA;
            if !needs_shell(text) {
                if !follows_flag {
                    output.extend([separator, text]);
                }
                continue;
            }
            // The first phrase is the cause, which is never left out.
            if separator.is_empty() || is_mention(text) {
                output.extend([separator, &with_flags_as_nouns(text)]);
                continue;
            }
            follows_flag = true;
            let Some(advice) = advice_for(text).filter(|advice| !given.contains(advice)) else {
                continue;
            };
            let conjunction = CONJUNCTIONS.iter().find(|word| text.starts_with(**word));
            let is_key_named = given.iter().any(|other| other.location == advice.location);
            let lead = if is_key_named {
                ""
            } else {
                self.way_to(advice.location)
            };
            let phrase = format!("{}{lead}{}", conjunction.unwrap_or(&""), advice.action);
            output.push_str(separator);
            match separator {
                FULL_STOP => output.push_str(&capitalised(&phrase)),
                _ => output.push_str(&phrase),
            }
            given.push(advice);
        }
        output
    }

    /// The words that lead the user from this screen to a control.
    const fn way_to(self, location: ControlLocation) -> &'static str {
        match (location, self) {
            (ControlLocation::Elsewhere, _) => "",
            (ControlLocation::SearchMenu, _) => "press a to ",
            (ControlLocation::ImportScreen, Self::KeysInImport) => "",
            (ControlLocation::ImportScreen, Self::KeysInPicker) => "open it and press w to ",
            (ControlLocation::ImportScreen, Self::Keys | Self::Flags) => "press w to ",
        }
    }
}

fn phrases(text: &str) -> Vec<Phrase<'_>> {
    let mut phrases = Vec::new();
    let mut separator = "";
    let mut rest = text;
    loop {
        let next = SEPARATORS
            .iter()
            .filter_map(|&mark| Some((rest.find(mark)?, mark)))
            .min();
        let Some((end, mark)) = next else {
            phrases.push(Phrase {
                separator,
                text: rest,
            });
            return phrases;
        };
        phrases.push(Phrase {
            separator,
            text: &rest[..end],
        });
        separator = mark;
        rest = &rest[end + mark.len()..];
    }
}

/// The name of the flag that `word` is. A flag that is quoted from a file is no flag, as the word
/// then begins with a quotation mark.
fn flag_name(word: &str) -> Option<&str> {
    let rest = word.trim_start_matches('(').strip_prefix("--")?;
    let name = rest
        .split(|c: char| !c.is_ascii_lowercase() && c != '-')
        .next()?;
    name.starts_with(|c: char| c.is_ascii_lowercase())
        .then_some(name)
}

fn needs_shell(text: &str) -> bool {
    text.split(' ').any(|word| flag_name(word).is_some())
        || SUBCOMMAND_MARKS.iter().any(|mark| text.contains(mark))
}

/// Leaves out a reminder such as the one in "turn them on (--diagonal)".
fn without_flags_in_brackets(message: &str) -> String {
    let mut output = String::new();
    let mut rest = message;
    while let Some((before, after)) = rest.split_once(" (--")
        && let Some((_, after_bracket)) = after.split_once(')')
    {
        output.push_str(before);
        rest = after_bracket;
    }
    output + rest
}

fn is_mention(phrase: &str) -> bool {
    let Some((before, _)) = phrase.split_once("--") else {
        return false;
    };
    before == "with "
        || WORDS_BEFORE_MENTION
            .iter()
            .any(|words| before.ends_with(words))
}

fn with_flags_as_nouns(phrase: &str) -> String {
    let words: Vec<Cow<'_, str>> = phrase.split(' ').map(flag_as_noun).collect();
    words.join(" ")
}

/// `--lines` as "the choice of lines", and `--repeats` as "repeats". Any other word stays, even one
/// that looks like a flag, because that may be the user's own text.
fn flag_as_noun(word: &str) -> Cow<'_, str> {
    let (Some(noun), Some(advice)) = (word.strip_prefix("--"), advice_for(word)) else {
        return word.into();
    };
    match advice.location {
        ControlLocation::ImportScreen => format!("the choice of {noun}").into(),
        ControlLocation::SearchMenu | ControlLocation::Elsewhere => noun.into(),
    }
}

fn advice_for(phrase: &str) -> Option<Advice> {
    let name = phrase.split(' ').find_map(flag_name)?;
    if let Some(option) = OptionSpec::ALL.iter().find(|spec| spec.flag.name == name) {
        return Some(Advice {
            location: ControlLocation::SearchMenu,
            action: format!("change \"{}\"", option.menu.label).into(),
        });
    }
    let &(_, location, action) = ADVICE
        .iter()
        .find(|(text, ..)| flag_name(text) == Some(name) && phrase.contains(text))?;
    Some(Advice {
        location,
        action: action.into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flag_gives_way_to_its_control() {
        for (message, expected) in [
            (
                "a.dot:3:1: this is a second graph; keep one, or choose its lines with --lines",
                "a.dot:3:1: this is a second graph; keep one, or press w to choose the lines",
            ),
            (
                "'x' has no meaning; add --walls x if it is a wall, or --cost x=1 if it is floor",
                "'x' has no meaning; press w to choose the walls, or choose the floor",
            ),
            (
                "it may be a graph; add --format adjacency, or --format matrix for a maze",
                "it may be a graph; press w to choose the format",
            ),
            (
                "It ends at G; --end moves it. Press w to see how it was read.",
                "It ends at G; press i, and then S or E, to move the start or the end. \
                 Press w to see how it was read.",
            ),
            (
                "any way out is longer; raise --depth-limit, or leave it out",
                "any way out is longer; press a to change \"Depth limit\"",
            ),
            (
                "Saving would lose the lines that --lines left out, so this is another name.",
                "Saving would lose the lines that the choice of lines left out, so this is another name.",
            ),
            (
                "IDA* forgets, so it cannot follow --repeats update; use path",
                "IDA* forgets, so it cannot follow repeats update; use path",
            ),
            (
                "a search with --visit all cannot jump; use astar, or --visit any",
                "a search with visit all cannot jump; use astar, or take \"visit\" out of the config",
            ),
            (
                "it needs them; turn them on (--diagonal)",
                "it needs them; turn them on",
            ),
            (
                "End the name in .json. `mazescope convert` makes other formats from that.",
                "End the name in .json.",
            ),
            (
                "the names are too small; raise --size, or leave it out",
                "the names are too small",
            ),
        ] {
            assert_eq!(Wording::Keys.apply(message), expected);
            assert_eq!(Wording::Flags.apply(message), message);
        }
    }

    #[test]
    fn the_way_to_the_import_screen_depends_on_the_screen() {
        let message = "it is odd; give --lines";
        assert_eq!(
            Wording::KeysInImport.apply(message),
            "it is odd; choose the lines"
        );
        assert_eq!(
            Wording::KeysInPicker.apply(message),
            "it is odd; open it and press w to choose the lines"
        );
    }

    #[test]
    fn the_users_own_text_stays() {
        for message in [
            "the edge; '--lines' is no name",
            "write it as A -- B, or +--+",
            "Saved --mine.json.",
        ] {
            assert_eq!(Wording::Keys.apply(message), message);
        }
    }
}
