//! Parses a line that is typed in the graph editor, such as `A G 4` or `h A 6`.
//!
//! The line is split into names and arrows. The name of a node that exists is one token whatever it
//! holds, and may be typed in either case. Any other name with a space or a dash needs quotes.

use super::change::{EdgeDirection, EdgeName, GraphChange};
use crate::model::graph::{Amount, Graph, GraphError};
use crate::model::maze::PointKind;

/// The longer come first, as they begin with the shorter.
const ARROWS: [(&str, EdgeDirection); 10] = [
    ("<->", EdgeDirection::TwoWay),
    ("-->", EdgeDirection::OneWay),
    ("->", EdgeDirection::OneWay),
    ("--", EdgeDirection::TwoWay),
    (">", EdgeDirection::OneWay),
    ("→", EdgeDirection::OneWay),
    ("↔", EdgeDirection::TwoWay),
    ("─", EdgeDirection::TwoWay),
    ("–", EdgeDirection::TwoWay),
    ("-", EdgeDirection::TwoWay),
];
/// These only set tokens apart, as a space does, so that `h(A)=6` is `h A 6`.
const PUNCTUATION: [char; 6] = [',', ';', ':', '=', '(', ')'];

/// What a line asks for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineCommand {
    Change(GraphChange),
    /// Selects the node with this name.
    Select(String),
    Undo,
    Redo,
}

/// Why a line means nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineError {
    #[error(transparent)]
    Number(#[from] GraphError),
    #[error("a quote is not closed")]
    OpenQuote,
    #[error("write it as {0}")]
    Usage(&'static str),
    #[error("an edge needs two nodes, as in A G 4, and an h is set with h A 6")]
    NodeAndNumber,
    #[error("write an edge as A G 4, and a new name with a space as \"New York\"")]
    NotAnEdge,
}

/// One part of a line.
#[derive(Clone, Copy)]
enum LineToken<'a> {
    Word(&'a str),
    /// Text that was in quotes, and so is a name exactly as it stands.
    Quoted(&'a str),
    Arrow(EdgeDirection),
}

/// What `line` asks to be done to `graph`.
pub fn parse_line(line: &str, graph: &Graph) -> Result<LineCommand, LineError> {
    let tokens = tokens(line, graph)?;
    if let [LineToken::Word(word), arguments @ ..] = &tokens[..]
        && !matches!(arguments.first(), Some(LineToken::Arrow(_)))
        && let Some(command) = parse_command(word, arguments, graph)
    {
        // A node may be called `start`, and `start A 2` is then one of its edges.
        if command.is_ok() || *word == "h" || graph.find(word).is_none() {
            return command;
        }
    }
    parse_edge_or_node(&tokens, graph)
}

/// The command that begins with `word`, if that is the name of one.
fn parse_command(
    word: &str,
    arguments: &[LineToken<'_>],
    graph: &Graph,
) -> Option<Result<LineCommand, LineError>> {
    let names: Vec<String> = arguments
        .iter()
        .filter_map(|&token| node_name(token, graph))
        .collect();
    // A capital H is a likely name for a node, but a phone's keyboard may capitalise any other word.
    let is_command = word == "h" || (word.len() > 1 && graph.find(word).is_none());
    let keyword = if is_command {
        word.to_lowercase()
    } else {
        word.to_owned()
    };
    let has_edge_shape = graph.find(word).is_some() && names.len() == 2 && is_number(&names[1]);
    let change = match (keyword.as_str(), &names[..]) {
        ("h", _) => parse_h(arguments, graph),
        _ if has_edge_shape => return None,
        ("undo", []) => return Some(Ok(LineCommand::Undo)),
        ("redo", []) => return Some(Ok(LineCommand::Redo)),
        ("directed", []) => Ok(GraphChange::SetAllEdges(EdgeDirection::OneWay)),
        ("undirected", []) => Ok(GraphChange::SetAllEdges(EdgeDirection::TwoWay)),
        ("start", []) => Err(LineError::Usage("start A")),
        ("start", _) => Ok(GraphChange::SetPoints(PointKind::Start, names)),
        ("end" | "goal", []) => Err(LineError::Usage("end G")),
        ("end" | "goal", _) => Ok(GraphChange::SetPoints(PointKind::End, names)),
        ("rename", _) => parse_rename(arguments, graph),
        ("delete" | "del", [node]) => Ok(GraphChange::DeleteNode(node.clone())),
        ("delete" | "del", [from, to]) => Ok(GraphChange::DeleteEdge(EdgeName::new(from, to))),
        ("delete" | "del", _) => Err(LineError::Usage("delete A, or delete A G for an edge")),
        _ => return None,
    };
    Some(change.map(LineCommand::Change))
}

/// Parses the `A 6` of `h A 6`, which may go on with more nodes.
fn parse_h(arguments: &[LineToken<'_>], graph: &Graph) -> Result<GraphChange, LineError> {
    let usage = LineError::Usage("h A 6, or h A 6 B 4 for several nodes");
    let mut values = Vec::new();
    for pair in arguments.chunks(2) {
        let [node, LineToken::Word(h)] = *pair else {
            return Err(usage);
        };
        let name = node_name(node, graph).ok_or_else(|| usage.clone())?;
        values.push((name, Some(h.parse()?)));
    }
    if values.is_empty() {
        return Err(usage);
    }
    Ok(GraphChange::SetH(values))
}

fn parse_rename(arguments: &[LineToken<'_>], graph: &Graph) -> Result<GraphChange, LineError> {
    if let [old, LineToken::Word(new) | LineToken::Quoted(new)] = *arguments
        && let Some(old) = node_name(old, graph)
    {
        let new = new.to_owned();
        return Ok(GraphChange::RenameNode { old, new });
    }
    Err(LineError::Usage("rename A B"))
}

fn parse_edge_or_node(tokens: &[LineToken<'_>], graph: &Graph) -> Result<LineCommand, LineError> {
    let name = |token| node_name(token, graph).ok_or(LineError::NotAnEdge);
    let (from, direction, to, rest) = match *tokens {
        [only] => {
            let name = name(only)?;
            return Ok(match graph.find(&name) {
                Some(_) => LineCommand::Select(name),
                None => LineCommand::Change(GraphChange::AddNode(name)),
            });
        }
        [from, LineToken::Arrow(direction), to, ref rest @ ..] => (from, Some(direction), to, rest),
        [from, to, ref rest @ ..] => (from, None, to, rest),
        [] => return Err(LineError::NotAnEdge),
    };
    let edge = EdgeName::new(&name(from)?, &name(to)?);
    let cost: Option<Amount> = match *rest {
        [] => None,
        [LineToken::Word(cost)] => Some(cost.parse()?),
        _ => return Err(LineError::NotAnEdge),
    };
    let is_new_number = is_number(&edge.to) && graph.find(&edge.to).is_none();
    if tokens.len() == 2 && is_new_number && !is_number(&edge.from) {
        return Err(LineError::NodeAndNumber);
    }
    Ok(LineCommand::Change(GraphChange::SetEdge {
        edge,
        cost,
        direction,
    }))
}

fn is_number(text: &str) -> bool {
    text.parse::<f64>().is_ok_and(f64::is_finite)
}

/// The name that a token stands for, spelt as the graph has it.
fn node_name(token: LineToken<'_>, graph: &Graph) -> Option<String> {
    let word = match token {
        LineToken::Word(word) => word,
        LineToken::Quoted(name) => return Some(name.to_owned()),
        LineToken::Arrow(_) => return None,
    };
    let lowercase = word.to_lowercase();
    let other_case = || {
        let mut names = graph.nodes().map(|node| graph.name(node));
        names.find(|name| name.to_lowercase() == lowercase)
    };
    let known = match graph.find(word) {
        Some(_) => None,
        None => other_case(),
    };
    Some(known.unwrap_or(word).to_owned())
}

fn tokens<'a>(line: &'a str, graph: &Graph) -> Result<Vec<LineToken<'a>>, LineError> {
    let mut tokens = Vec::new();
    let mut rest = line;
    let mut follows_space = true;
    while let Some(first) = rest.chars().next() {
        let (token, length) = if let Some(length) = known_name_length(rest, graph) {
            (LineToken::Word(&rest[..length]), length)
        } else if is_separator(first) {
            rest = &rest[first.len_utf8()..];
            follows_space = true;
            continue;
        } else if let Some(quoted) = rest.strip_prefix('"') {
            let (name, _) = quoted.split_once('"').ok_or(LineError::OpenQuote)?;
            (LineToken::Quoted(name.trim()), name.len() + "\"\"".len())
        } else if let Some((arrow, direction)) = leading_arrow(rest)
            && !(follows_space && is_negative_number(rest))
        {
            (LineToken::Arrow(direction), arrow.len())
        } else {
            let mut offsets = rest.char_indices().skip(1).map(|(offset, _)| offset);
            let length = offsets
                .find(|&offset| is_end_of_word(&rest[offset..]))
                .unwrap_or(rest.len());
            (LineToken::Word(&rest[..length]), length)
        };
        tokens.push(token);
        rest = &rest[length..];
        follows_space = false;
    }
    Ok(tokens)
}

/// The length of the longest name of a node that `text` begins with, as a whole word.
fn known_name_length(text: &str, graph: &Graph) -> Option<usize> {
    graph
        .nodes()
        .map(|node| graph.name(node))
        .filter(|name| text.strip_prefix(name).is_some_and(is_end_of_word))
        .map(str::len)
        .max()
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || PUNCTUATION.contains(&character)
}

/// Whether a word ends where `rest` begins.
fn is_end_of_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(is_separator) || leading_arrow(rest).is_some()
}

fn leading_arrow(text: &str) -> Option<(&'static str, EdgeDirection)> {
    ARROWS
        .into_iter()
        .find(|(arrow, _)| text.starts_with(arrow))
}

fn is_negative_number(text: &str) -> bool {
    text.strip_prefix('-')
        .is_some_and(|digits| digits.starts_with(|c: char| c.is_ascii_digit() || c == '.'))
}
