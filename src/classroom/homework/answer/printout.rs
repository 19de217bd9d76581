//! Lists every path, list and number that a program printed, each with the words in front of it.
//!
//! A student's answer is read once, so the reader must decide what each part is. A program is run again and again,
//! so the tester can learn which part is the answer. This file therefore decides nothing: it uses the tokens, shapes
//! and vocabulary of answers, and leaves the choice to its caller.

use super::characters::{folded, plain};
use super::context::tokenise;
use super::figure::Figure;
use super::findings::Role;
use super::heading::{Heading, Topic};
use super::lead::{Lead, NumberName};
use super::lines::lines;
use super::moves::Move;
use super::notation::Notation;
use super::shapes::{self, MoveGroup, Shape};
use super::tokens::{Token, TokenKind};
use super::vocabulary::{self, Meaning};
use crate::model::maze::Path;
use crate::search::{Place, Problem, Rules};

/// A word with more moves than this is a name or a serial number.
const MAX_MOVES_IN_A_WORD: u32 = 1_000_000;
/// How far back the item that a line continues may be.
const MAX_ITEMS_BETWEEN_STEPS: usize = 64;

/// What the words in front of a list call it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ListName {
    Path,
    Order,
    /// A frontier, some neighbours or the like.
    Working,
    #[default]
    Unnamed,
}

/// What the words round a number call it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    /// A cost, a length or a distance.
    Length,
    /// A length that is said to count cells or nodes.
    Places,
    /// Steps or a total, which may or may not be those of the path.
    Steps,
    Unnamed,
    /// Time, places explored or the like.
    Effort,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PrintedValue {
    Places(ListName, Vec<Place>),
    Moves(ListName, Path),
    Number(Quantity, Figure),
}

/// One list or number of a program's output.
#[derive(Clone, Debug)]
pub struct PrintedItem {
    /// The words in front of the item, or else those that head its line.
    pub label: String,
    pub value: PrintedValue,
    /// Whether a list stops at an end, or a number follows the name of one.
    pub is_about_end: bool,
    /// Whether the item's line has a cell with a negative coordinate, which breaks any list there.
    pub has_negative_cell: bool,
    /// Whether later lines may add to the item, a step at a time.
    is_stepwise: bool,
}

/// All that a program printed.
#[derive(Clone, Debug, Default)]
pub struct Printout {
    pub items: Vec<PrintedItem>,
    /// Whether some line has a denial, such as `not found`, `None`, `[]` or `-1`.
    pub has_denial: bool,
    /// The words of the first line that announces success, such as `YES`.
    pub success: Option<String>,
}

/// What the words so far say about the next item.
#[derive(Clone, Default)]
struct Caption {
    label: String,
    list_name: ListName,
    quantity: Option<Quantity>,
}

struct PrintoutReader<'a> {
    notation: &'a Notation<'a>,
    printout: Printout,
    /// The caption of lines that have no words of their own.
    heading: Caption,
    /// The first item that a line with no words may continue.
    first_under_heading: usize,
}

impl Printout {
    pub fn read(text: &str, problem: &Problem, rules: Rules) -> Self {
        let text = without_numpy_types(&plain(text));
        let notation = Notation::new(problem, rules, &text);
        let mut reader = PrintoutReader {
            notation: &notation,
            printout: Self::default(),
            heading: Caption::default(),
            first_under_heading: 0,
        };
        for line in lines(&text) {
            reader.read_line(line);
        }
        reader.printout
    }
}

/// NumPy prints 3 as `np.int64(3)`, and 'A' as `np.str_('A')`.
fn without_numpy_types(text: &str) -> String {
    let mut parts = text.split("np.");
    let mut unwrapped = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let call = part
            .split_once('(')
            .filter(|(name, _)| name.len() <= "float64".len())
            .and_then(|(_, rest)| rest.split_once(')'));
        match call {
            Some((argument, rest)) => unwrapped.extend([argument, rest]),
            None => unwrapped.extend(["np.", part]),
        }
    }
    unwrapped
}

/// The words among `tokens`. A single letter is left out, as it is a node in some graphs and a word in others.
fn wording(tokens: &[Token]) -> String {
    let words: Vec<String> = tokens
        .iter()
        .filter(|token| token.is_word() && token.text.len() > 1)
        .filter(|token| !token.text.starts_with(|c: char| c.is_ascii_digit()))
        .map(|token| folded(token.text))
        .collect();
    words.join(" ")
}

/// The value of a number, which on a graph may also be the name of a node.
fn number_in(token: &Token) -> Option<Figure> {
    match token.kind {
        TokenKind::Number(number) | TokenKind::Measure(_, number) => Some(number),
        TokenKind::Place(place) if place.as_node().is_some() => Figure::whole(token.text),
        _ => None,
    }
}

/// Whether the token at `index` has a minus sign, and not the dash of `1-2-3`.
fn is_negated(tokens: &[Token], index: usize) -> bool {
    let [earlier @ .., sign] = &tokens[..index] else {
        return false;
    };
    let touches = sign.text.as_ptr().addr() + 1 == tokens[index].text.as_ptr().addr();
    let joins = earlier
        .last()
        .is_some_and(|token| token.place().is_some() || token.is_number() || token.text == "-");
    sign.text == "-" && touches && !joins
}

/// Whether `tokens` are a comma and then a list in a bracket of its own.
fn heads_bracket(tokens: &[Token]) -> bool {
    matches!(tokens, [comma, open, ..] if comma.kind == TokenKind::Comma && open.kind == TokenKind::Open)
}

fn has_negative_cell(line: &str) -> bool {
    line.match_indices('-').any(|(at, _)| {
        line[at + 1..].starts_with(|c: char| c.is_ascii_digit())
            && line[..at].trim_end().ends_with(['(', '[', ','])
    })
}

fn is_denial(line: &str, tokens: &[Token]) -> bool {
    let denies = |(index, token): (usize, &Token)| {
        token.kind == TokenKind::NoWayOut
            || token.place().is_none() && vocabulary::is_denial(token.text)
            || token.text == "1" && is_negated(tokens, index)
    };
    line.contains("[]") || line.contains('∞') || tokens.iter().enumerate().any(denies)
}

fn quantity(lead: &[Token], unit: Option<Meaning>) -> Option<Quantity> {
    let lead = Lead::new(lead);
    let counts_places = lead.has(Meaning::Node) && !lead.has_any(&[Meaning::Parent, Meaning::Link])
        || unit == Some(Meaning::Node);
    match lead.number_name(unit) {
        NumberName::Cost => Some(Quantity::Length),
        NumberName::Other(Role::Length) if counts_places => Some(Quantity::Places),
        NumberName::Other(Role::Length) => Some(Quantity::Length),
        NumberName::Other(_) => Some(Quantity::Steps),
        NumberName::Count if lead.has(Meaning::Step) => Some(Quantity::Steps),
        NumberName::Count => Some(Quantity::Effort),
        NumberName::Unknown => None,
    }
}

fn path_of(groups: Vec<MoveGroup>) -> Path {
    let mut path = Path::default();
    for (count, next) in groups.into_iter().flat_map(|group| group.runs) {
        if let Move::Towards(direction) = next
            && (1..=MAX_MOVES_IN_A_WORD).contains(&count)
            && path.len() < MAX_MOVES_IN_A_WORD as usize
        {
            path.push(count, direction);
        }
    }
    path
}

impl PrintoutReader<'_> {
    fn read_line(&mut self, line: &str) {
        let tokens = tokenise(line, self.notation);
        self.note_outcome(line, &tokens);
        let has_words = !wording(&tokens).is_empty();
        let first_item = self.printout.items.len();
        let mut caption = self.heading.clone();
        let mut lead_from = 0;
        let mut has_list = false;
        // Where the line's first list stops, if that is one place.
        let mut first_list_end = 0;
        let mut index = 0;
        let mut limit = 0;
        while index < tokens.len() {
            // A list of nodes does not go on from one entry of a dict into the next.
            if limit <= index {
                let brace = tokens[index..]
                    .iter()
                    .position(|token| self.notation.names.is_some() && token.text == "}");
                limit = brace.map_or(tokens.len(), |offset| index + offset + 1);
            }
            let Some(found) = shapes::first(&tokens[index..limit], self.notation) else {
                index += 1;
                continue;
            };
            // On a graph of numbered nodes, neither 7 in `(7, [0, 4])` and `0 -> 4 = 7` is a list.
            let is_number = number_in(&tokens[index]).is_some()
                && (heads_bracket(&tokens[index + 1..]) || has_list && found.length == 1);
            let end = index + if is_number { 1 } else { found.length };
            let lead = &tokens[lead_from..index];
            if lead_from == 0 && !wording(lead).is_empty() {
                caption = Caption::default();
            }
            caption = self.caption(lead, tokens.get(end), caption);
            let list = match found.shape {
                _ if is_number => None,
                Shape::Places(list) => {
                    let places = list.iter().map(|listed| listed.place).collect();
                    // `A: 0, B: 4` gives a number for each place, as a table of distances does.
                    let is_table = list.len() > 1
                        && tokens[index..end]
                            .iter()
                            .filter(|token| token.kind == TokenKind::Colon)
                            .count()
                            >= list.len();
                    let name = if is_table && caption.list_name == ListName::Unnamed {
                        ListName::Working
                    } else {
                        caption.list_name
                    };
                    Some(PrintedValue::Places(name, places))
                }
                Shape::Moves(groups) => {
                    Some(PrintedValue::Moves(caption.list_name, path_of(groups)))
                }
                Shape::NoWayOut | Shape::Number(..) => None,
            };
            if let Some(list) = list {
                let is_in_sentence = Lead(&tokens[index..end]).has(Meaning::Link);
                // A list of cells is cut where it seems to begin again, which it may only seem to with x and y swapped.
                // A list of nodes is cut so after its first, if it runs from the end straight to the start.
                let may_be_cut = self.notation.names.is_none() || lead_from == first_list_end;
                let goes_on = has_list
                    && may_be_cut
                    && lead.iter().all(|token| token.is_gap() && token.text != "]");
                let may_continue_from = if has_words {
                    0
                } else {
                    self.first_under_heading
                };
                let mut item = self.item(&caption.label, list);
                item.has_negative_cell = self.notation.names.is_none() && has_negative_cell(line);
                let is_problem = is_in_sentence && self.names_problem(&item, &caption);
                let is_joined = goes_on && self.extend_last_list(&item);
                if !is_problem && !is_joined {
                    self.add_list(item, (!has_list).then_some(may_continue_from));
                }
                if !has_list && found.length == 1 {
                    first_list_end = end;
                }
                has_list = true;
            }
            for position in index..end {
                self.add_number(&tokens, position, &caption);
            }
            index = end;
            lead_from = end;
        }
        if has_words {
            let is_heading =
                self.printout.items.len() == first_item || line.trim_end().ends_with(':');
            self.heading = if is_heading {
                self.caption(&tokens, None, Caption::default())
            } else {
                Caption::default()
            };
            self.first_under_heading = self.printout.items.len();
        }
    }

    fn note_outcome(&mut self, line: &str, tokens: &[Token]) {
        if is_denial(line, tokens) {
            self.printout.has_denial = true;
        } else if self.printout.success.is_none()
            && tokens
                .iter()
                .any(|token| vocabulary::is_success(token.text))
        {
            self.printout.success = Some(wording(tokens));
        }
    }

    /// The caption that `lead` gives, with `earlier` filling in what the lead leaves open.
    fn caption(&self, lead: &[Token], unit: Option<&Token>, earlier: Caption) -> Caption {
        let label = wording(lead);
        let list_name = match Heading::of(lead, self.notation).topic {
            Some(Topic::Path | Topic::OrderAndPath) => ListName::Path,
            Some(Topic::Order) => ListName::Order,
            Some(Topic::Working) => ListName::Working,
            Some(Topic::Cost) | None => earlier.list_name,
        };
        Caption {
            label: if label.is_empty() {
                earlier.label
            } else {
                label
            },
            list_name,
            quantity: quantity(lead, unit.and_then(Token::meaning)).or(earlier.quantity),
        }
    }

    fn item(&self, label: &str, value: PrintedValue) -> PrintedItem {
        let is_about_end = match &value {
            PrintedValue::Places(_, places) => places
                .last()
                .is_some_and(|&last| self.notation.is_end(last)),
            PrintedValue::Moves(..) | PrintedValue::Number(..) => false,
        };
        PrintedItem {
            label: label.to_owned(),
            value,
            is_about_end,
            has_negative_cell: false,
            is_stepwise: false,
        }
    }

    /// Whether two places in a sentence say what is asked, as in `path from S to G` and `distance from S to A`.
    fn names_problem(&self, item: &PrintedItem, caption: &Caption) -> bool {
        let PrintedValue::Places(_, places) = &item.value else {
            return false;
        };
        places.len() == 2
            && (caption.quantity == Some(Quantity::Length)
                || item.is_about_end && self.notation.is_start(places[0]))
    }

    /// Appends the places of `item` to the last list, and returns whether both are lists of places.
    fn extend_last_list(&mut self, item: &PrintedItem) -> bool {
        let mut values = self
            .printout
            .items
            .iter_mut()
            .rev()
            .map(|item| &mut item.value);
        let last = values.find(|value| !matches!(value, PrintedValue::Number(..)));
        let (Some(PrintedValue::Places(_, places)), PrintedValue::Places(_, more)) =
            (last, &item.value)
        else {
            return false;
        };
        places.extend(more);
        true
    }

    /// Adds a list, or joins it to the steps above it. Only the first list of a line may continue an earlier item,
    /// and none before the item `may_continue_from`.
    fn add_list(&mut self, mut item: PrintedItem, may_continue_from: Option<usize>) {
        let notation = self.notation;
        let steps = match &item.value {
            PrintedValue::Places(_, places) => places.len(),
            PrintedValue::Moves(_, path) => path.len(),
            PrintedValue::Number(..) => return,
        };
        let items = &mut self.printout.items;
        if let Some(first) = may_continue_from.filter(|_| steps <= 2) {
            item.is_stepwise = true;
            let mut recent = items[first..]
                .iter_mut()
                .rev()
                .take(MAX_ITEMS_BETWEEN_STEPS);
            if let Some(open) = recent.find(|open| open.is_stepwise && open.label == item.label)
                && append_step(&mut open.value, &item.value, notation)
            {
                open.is_about_end = item.is_about_end;
                open.has_negative_cell |= item.has_negative_cell;
                return;
            }
        }
        items.push(item);
    }

    fn add_number(&mut self, tokens: &[Token], index: usize, caption: &Caption) {
        let Some(mut number) = number_in(&tokens[index]) else {
            return;
        };
        if is_negated(tokens, index) {
            number.value = -number.value;
        }
        let previous = tokens[..index]
            .iter()
            .rfind(|token| token.place().is_some() || token.is_number());
        let quantity = caption.quantity.unwrap_or(Quantity::Unnamed);
        let mut item = self.item(&caption.label, PrintedValue::Number(quantity, number));
        item.is_about_end = previous
            .and_then(Token::place)
            .is_some_and(|place| self.notation.is_end(place));
        self.printout.items.push(item);
    }
}

/// Appends a line's one place, move or edge to `list`, and returns whether it belongs there.
fn append_step(list: &mut PrintedValue, step: &PrintedValue, notation: &Notation) -> bool {
    match (list, step) {
        (PrintedValue::Places(_, places), PrintedValue::Places(_, step)) => match step[..] {
            // A second list begins at the start again.
            [place] if places.len() > 1 && places[0] == place && notation.may_begin(place) => {
                return false;
            }
            [place] => places.push(place),
            [from, to] if places.last() == Some(&from) => places.push(to),
            _ => return false,
        },
        (PrintedValue::Moves(_, path), PrintedValue::Moves(_, step)) => {
            for direction in step.moves() {
                path.push(1, direction);
            }
        }
        _ => return false,
    }
    true
}
