//! A program's output, read as `check` reads an answer, and with a number on its own as the cost.

use crate::classroom::homework::{Answer, Figure, Piece, Work};
use crate::files::format::{ReadError, decode};
use crate::model::graph::Graph;
use crate::search::{Problem, Rules};

/// A line with one of these words gives the length of the path, unless it has one of the others.
const LENGTHS: [&str; 6] = ["length", "distance", "step", "moves", "shortest", "cost"];
const EFFORTS: [&str; 5] = ["expan", "explor", "visit", "time", "node"];

pub struct Output {
    pub pieces: Vec<Piece>,
    /// Whether the cost is a number with no words beside other work, which may as well count something else.
    pub has_loose_number: bool,
}

fn number(word: &str) -> Option<Figure> {
    word.trim()
        .parse::<f64>()
        .ok()
        .and_then(|_| Figure::whole(word))
}

fn cost((start, figure): (usize, Figure)) -> Piece {
    Piece {
        start: Some(start),
        work: Work::Cost(figure),
    }
}

/// The one number of the only line, or of the only one that speaks of a length.
fn length_in_words(text: &str) -> Option<Figure> {
    let text = text.trim().to_lowercase();
    let has = |line: &str, words: &[&str]| words.iter().any(|word| line.contains(word));
    let is_alone = text.lines().count() == 1 && text.contains(char::is_alphabetic);
    let lines = text
        .lines()
        .filter(|line| (is_alone || has(line, &LENGTHS)) && !has(line, &EFFORTS));
    let words = lines.flat_map(|line| line.split([' ', '\t', ':', '=']));
    let mut numbers = words.filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    number(
        numbers
            .next()
            .filter(|_| numbers.next().is_none())?
            .trim_end_matches(['.', '!']),
    )
}

/// Python's pair of a list and a number, in either order, as two lines.
fn unpaired(text: &str) -> Option<String> {
    let inner = text.trim().strip_prefix('(')?.strip_suffix(')')?;
    let (list, figure) = match inner.starts_with('[') {
        true => inner.rsplit_once(',')?,
        false => inner
            .split_once(',')
            .map(|(figure, list)| (list.trim(), figure))?,
    };
    (list.starts_with('[') && number(figure).is_some()).then(|| format!("{list}\n{figure}"))
}

impl Output {
    pub fn read(bytes: &[u8], problem: &Problem, rules: Rules) -> Result<Self, ReadError> {
        let as_checked =
            |text: &str| Answer::read(text.as_bytes(), problem, rules).map(|answer| answer.pieces);
        let text = decode(bytes)?;
        let text = unpaired(&text).map_or(text, Into::into);
        let mut costs: Vec<Figure> = text.lines().filter_map(number).collect();
        // Numbered nodes may come one a line, after their count or their cost.
        let second = text
            .lines()
            .map(str::trim)
            .filter(|line| number(line).is_some())
            .nth(1);
        let is_start = |graph: &Graph| {
            second
                .and_then(|name| graph.find(name))
                .is_some_and(|node| graph.starts() == [node])
        };
        if costs.len() > 2
            && rules.method().bound.is_none()
            && problem.graph().is_some_and(is_start)
        {
            costs.truncate(1);
        }
        if costs.len() != problem.start_count() {
            let in_words = |error| {
                length_in_words(&text)
                    .map(|figure| vec![cost((0, figure))])
                    .ok_or(error)
            };
            return Ok(Self {
                pieces: as_checked(&text).or_else(in_words)?,
                has_loose_number: false,
            });
        }
        let mut left = 0..costs.len();
        let lines = text.split_inclusive('\n');
        let rest: String = lines
            .map(|line| {
                number(line)
                    .and_then(|_| left.next())
                    .map_or(line, |_| "\n")
            })
            .collect();
        let mut pieces = as_checked(&rest).unwrap_or_default();
        let has_cost = pieces
            .iter()
            .any(|piece| matches!(piece.work, Work::Cost(_)));
        let has_loose_number = !has_cost && !pieces.is_empty();
        pieces.extend(
            costs
                .into_iter()
                .enumerate()
                .map(cost)
                .filter(|_| !has_cost),
        );
        Ok(Self {
            pieces,
            has_loose_number,
        })
    }
}
