//! The shapes that work has, in one ordered table. Each takes some tokens off the front of a line.

use super::context::after;
use super::figure::Figure;
use super::moves::{Move, Spelling};
use super::notation::Notation;
use super::tokens::{Token, TokenKind};
use super::vocabulary::Meaning;
use super::work::Listed;

use crate::search::Measure;

/// The most tokens in the brackets after a place.
const MAX_ASIDE: usize = 24;

/// The moves of one word, and whether a comma comes before them.
pub struct MoveGroup {
    pub runs: Vec<(u32, Move)>,
    pub follows_comma: bool,
}

pub enum Shape {
    /// Never empty.
    Places(Vec<Listed>),
    Moves(Vec<MoveGroup>),
    NoWayOut,
    Number(Option<Measure>, Figure),
}

/// A shape, and how many tokens it takes.
pub struct Found {
    pub shape: Shape,
    pub length: usize,
}

type ShapeReader = fn(&[Token], &Notation) -> Option<Found>;

/// The first of these that fits is the shape.
const SHAPES: [ShapeReader; 4] = [places, moves, no_way_out, number];

pub fn first(tokens: &[Token], notation: &Notation) -> Option<Found> {
    SHAPES.iter().find_map(|shape| shape(tokens, notation))
}

fn no_way_out(tokens: &[Token], _: &Notation) -> Option<Found> {
    (tokens.first()?.kind == TokenKind::NoWayOut).then_some(Found {
        shape: Shape::NoWayOut,
        length: 1,
    })
}

fn number(tokens: &[Token], _: &Notation) -> Option<Found> {
    let shape = match tokens.first()?.kind {
        TokenKind::Number(figure) => Shape::Number(None, figure),
        TokenKind::Measure(measure, figure) => Shape::Number(Some(measure), figure),
        _ => return None,
    };
    Some(Found { shape, length: 1 })
}

/// `S A G`, `S(4) -> A(f=9)`, `1. (0,0) 2. (1,0)` or `S, A and then G`.
fn places(tokens: &[Token], notation: &Notation) -> Option<Found> {
    let mut list = Vec::new();
    let mut length = 0;
    let mut next = 0;
    while let Some(place) = tokens.get(next).and_then(Token::place) {
        let mut listed = Listed::from(place);
        length = next + 1;
        length += take_numbers(&tokens[length..], &mut listed);
        list.push(listed);
        let Some(gap) = gap_length(&tokens[length..]) else {
            break;
        };
        next = length + gap;
        let is_step = list.len() == 1 && leads_to_neighbours(&tokens[length..], gap);
        if is_step || begins_another_list(&list, &tokens[length..=next], notation) {
            break;
        }
    }
    (!list.is_empty()).then_some(Found {
        shape: Shape::Places(list),
        length,
    })
}

/// Whether `tokens` go on as those after the `S` of `S -> A, B` do: the arrow leads to a list of another kind.
fn leads_to_neighbours(tokens: &[Token], gap: usize) -> bool {
    let is_lead = |token: &Token| matches!(token.kind, TokenKind::Arrow | TokenKind::Bar);
    let Some(neighbour) = tokens[gap].place() else {
        return false;
    };
    let rest = &tokens[gap + 1..];
    let rest = &rest[take_numbers(rest, &mut neighbour.into())..];
    let Some(next_gap) = gap_length(rest) else {
        return false;
    };
    let next_gap = &rest[..next_gap];
    tokens[..gap].iter().any(is_lead)
        && !next_gap.iter().any(is_lead)
        && next_gap.iter().any(|token| token.kind == TokenKind::Comma)
}

/// Whether the place that `gap` ends with is the first of a new list.
fn begins_another_list(list: &[Listed], gap: &[Token], notation: &Notation) -> bool {
    let (Some(last), Some(next)) = (list.last(), gap.last().and_then(Token::place)) else {
        return false;
    };
    let closers = gap
        .iter()
        .filter(|token| token.kind == TokenKind::Close)
        .count();
    let is_closed =
        gap.iter().any(|token| token.text == "]") && (closers > 1 || notation.names.is_some());
    let is_after_path = notation.is_start(last.place) && notation.is_end(list[0].place);
    let is_sentence =
        notation.stops_at(last.place) && gap.iter().any(|token| token.kind == TokenKind::Stop);
    // As in `S A G (to G in 2 moves)`.
    let is_repeated = next == last.place && gap.iter().any(Token::is_word);
    is_sentence
        || is_repeated
        || notation.is_start(next) && (notation.stops_at(last.place) || is_closed || is_after_path)
}

/// How many tokens lead on to the next place of a list, if there is one.
fn gap_length(tokens: &[Token]) -> Option<usize> {
    for (index, token) in tokens.iter().enumerate().take(MAX_ASIDE) {
        let next = tokens.get(index + 1);
        let leads_on = match &token.kind {
            TokenKind::Place(_) => return Some(index),
            // A step's number, or the cost of an edge.
            TokenKind::Number(_) => next.is_some_and(|next| {
                matches!(
                    next.kind,
                    TokenKind::Stop | TokenKind::Close | TokenKind::Arrow
                )
            }),
            TokenKind::Moves(moves) => moves.runs.len() == 1,
            // A program may print the name of its type, as in `Point(0, 0)`.
            TokenKind::Word(meaning) => {
                let is_type =
                    next.is_some_and(|next| next.kind == TokenKind::Open && token.touches(next));
                *meaning == Some(Meaning::Link)
                    || is_type && meaning.is_none_or(|own| own == Meaning::Node)
            }
            _ => token.is_gap(),
        };
        if !leads_on {
            return None;
        }
    }
    None
}

/// Gives a place the numbers that `tokens` begin with, and says how many tokens those take.
fn take_numbers(tokens: &[Token], listed: &mut Listed) -> usize {
    let mut length = 0;
    loop {
        let closers = tokens[length..]
            .iter()
            .take(2)
            .take_while(|token| token.kind == TokenKind::Close)
            .count();
        let rest = &tokens[length + closers..];
        let kind = |index: usize| rest.get(index).map(|token| &token.kind);
        let taken = match (kind(0), kind(1), kind(2)) {
            (Some(&TokenKind::Measure(measure, figure)), ..) => {
                listed.figures.push((Some(measure), figure));
                1
            }
            (Some(TokenKind::Comma), Some(TokenKind::Measure(..)), _) => 1,
            (Some(TokenKind::Comma), Some(&TokenKind::Number(figure)), Some(TokenKind::Close))
                if gap_length(&rest[3..]) != Some(0) =>
            {
                listed.figures.push((None, figure));
                3
            }
            (Some(TokenKind::Colon), Some(&TokenKind::Number(figure)), next)
                if !matches!(next, Some(TokenKind::Word(_))) =>
            {
                listed.figures.push((None, figure));
                2
            }
            (Some(TokenKind::Open), ..) => take_aside(rest, listed),
            _ => 0,
        };
        if taken == 0 {
            return length;
        }
        length += closers + taken;
    }
}

/// Takes `(8)`, `(g=2, h=6)`, or in the middle of a list `(from S)`, and says how many tokens that is.
fn take_aside(tokens: &[Token], listed: &mut Listed) -> usize {
    let Some(close) = tokens
        .iter()
        .take(MAX_ASIDE)
        .position(|token| token.kind == TokenKind::Close)
    else {
        return 0;
    };
    let inner = &tokens[1..close];
    let has_words = inner.iter().any(Token::is_word);
    let is_remark = inner
        .first()
        .is_some_and(|first| first.is_word() && first.meaning() != Some(Meaning::Link));
    let has_work = inner
        .iter()
        .any(|token| token.place().is_some() || token.is_moves());
    let goes_on = gap_length(&tokens[close + 1..]).is_some();
    if has_work && !is_remark || has_words && !goes_on {
        return 0;
    }
    for token in inner {
        match token.kind {
            TokenKind::Measure(measure, figure) => listed.figures.push((Some(measure), figure)),
            TokenKind::Number(figure) if inner.len() == 1 => listed.figures.push((None, figure)),
            _ => {}
        }
    }
    close + 1
}

/// The count that `tokens` begin with, as in `2`, `2 x`, `x2` or `2 steps`, and how many tokens it takes.
fn count(tokens: &[Token]) -> Option<(u32, usize)> {
    let is_times = |token: &Token| token.text == "x";
    let skipped = usize::from(is_times(tokens.first()?));
    let token = tokens.get(skipped)?;
    let count = token.text.trim_matches('x').parse().ok()?;
    let is_unit = |token: &Token| {
        is_times(token)
            || token.text == "times"
            || matches!(token.meaning(), Some(Meaning::Step | Meaning::Node))
    };
    let length = skipped + 1;
    Some((
        count,
        if tokens.get(length).is_some_and(is_unit) {
            length + 1
        } else {
            length
        },
    ))
}

/// `2R2D`, `R, R, D`, `2 right then 1 down` or `right 2, down 1`.
fn moves(tokens: &[Token], notation: &Notation) -> Option<Found> {
    let mut groups = Vec::new();
    let mut length = 0;
    let mut next = 0;
    let mut counts_lead = false;
    let mut first_spelling = None;
    loop {
        let leading = count(&tokens[next..]).filter(|_| notation.has_directions());
        let at = next + leading.map_or(0, |(_, length)| length);
        let Some(TokenKind::Moves(moves)) = tokens.get(at).map(|token| &token.kind) else {
            break;
        };
        let is_words = moves.spelling == Spelling::Words;
        let takes_count = !moves.has_count && moves.runs.len() == 1;
        let is_counted =
            moves.spelling != Spelling::Action || tokens.get(at + 1).is_some_and(is_repetition);
        if *first_spelling.get_or_insert(is_words) != is_words || leading.is_some() && !takes_count
        {
            break;
        }
        let follows_comma = tokens[length..next]
            .iter()
            .any(|token| token.kind == TokenKind::Comma);
        let mut runs = moves.runs.clone();
        length = at + 1;
        counts_lead |= leading.is_some();
        if let Some((count, _)) = leading {
            runs[0].0 = count;
        } else if let Some((count, taken)) = count(&tokens[length..])
            && takes_count
            && is_counted
            && !numbers_a_move(&tokens[length..])
            && !counts_lead
            && after(tokens, length).and_then(Token::meaning) != Some(Meaning::Moves)
        {
            runs[0].0 = count;
            length += taken;
        }
        groups.push(MoveGroup {
            runs,
            follows_comma,
        });
        next = length + gap_between_moves(&tokens[length..], notation);
    }
    (!groups.is_empty()).then_some(Found {
        shape: Shape::Moves(groups),
        length,
    })
}

/// Whether `token` is the `x3` of `walk x3`. A bare number after an action may be its cost.
fn is_repetition(token: &Token) -> bool {
    token.text.starts_with('x')
}

/// Whether `tokens` begin as `2. up` and `2) up` do, where the 2 is no count.
fn numbers_a_move(tokens: &[Token]) -> bool {
    matches!(tokens, [number, mark, next, ..]
if number.is_number() && matches!(mark.text, "." | ")") && next.is_moves())
}

/// How many tokens lead on from a move to the next, if there is one.
fn gap_between_moves(tokens: &[Token], notation: &Notation) -> usize {
    let is_puzzle = notation.states.is_some();
    // A puzzle's move may be followed by the state that it reaches.
    let mut allows_state = is_puzzle;
    let mut length = 0;
    while let Some(token) = tokens.get(length) {
        if numbers_a_move(&tokens[length..]) {
            return length + 2;
        }
        let leads_on = match token.kind {
            TokenKind::Comma | TokenKind::Arrow | TokenKind::Bar => true,
            TokenKind::Open | TokenKind::Close | TokenKind::Stop => is_puzzle,
            TokenKind::Place(_) => std::mem::take(&mut allows_state),
            _ => token.meaning() == Some(Meaning::Link),
        };
        if !leads_on {
            break;
        }
        length += 1;
    }
    length
}
