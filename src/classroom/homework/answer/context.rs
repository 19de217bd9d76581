//! Settles the tokens that only their neighbours explain: `a` as a node or a word, `S` as the start or as south.

use super::moves::{Moves, Spelling};
use super::notation::Notation;
use super::puzzle_context;
use super::tokens::{self, Token, TokenKind};
use super::vocabulary::Meaning;
use crate::search::Place;

/// How many tokens of punctuation may stand between two neighbours.
const MAX_GAP: usize = 8;

/// The tokens of `line`, each as its neighbours show it to be.
pub fn tokenise<'t>(line: &'t str, notation: &Notation) -> Vec<Token<'t>> {
    let mut tokens = tokens::split(line, notation);
    if notation.names.is_some() {
        demote_letters(&mut tokens, notation);
        return tokens;
    }
    match notation.states {
        Some(states) => puzzle_context::settle(&mut tokens, states, notation.has_bare_numbers),
        None => tokens = pair_numbers(tokens, notation),
    }
    place_labels(&mut tokens, notation);
    if notation.has_directions() {
        demote_moves(&mut tokens);
        promote_arrows(&mut tokens);
    }
    tokens
}

/// The token after the one at `index`, past any punctuation of a list.
pub fn after<'a, 't>(tokens: &'a [Token<'t>], index: usize) -> Option<&'a Token<'t>> {
    tokens
        .get(index + 1..)?
        .iter()
        .take(MAX_GAP)
        .find(|token| !token.is_gap())
}

/// The token before the one at `index`, likewise.
pub fn before<'a, 't>(tokens: &'a [Token<'t>], index: usize) -> Option<&'a Token<'t>> {
    tokens[..index]
        .iter()
        .rev()
        .take(MAX_GAP)
        .find(|token| !token.is_gap())
}

fn demote(token: &mut Token) {
    token.kind = TokenKind::Word(Meaning::of(token.text));
}

/// Makes words of the letters that are names only in another case, as in `a path` and `de S a G`.
fn demote_letters(tokens: &mut [Token], notation: &Notation) {
    let Some(names) = &notation.names else {
        return;
    };
    let is_loose = |token: &Token| {
        token.place().is_some() && token.text.len() == 1 && !names.is_exact(token.text)
    };
    let mut index = 0;
    while index < tokens.len() {
        if !is_loose(&tokens[index]) {
            index += 1;
            continue;
        }
        let length = tokens[index..]
            .iter()
            .take_while(|token| is_loose(token) || token.is_gap())
            .count();
        let letters = tokens[index..index + length]
            .iter()
            .filter(|token| is_loose(token))
            .count();
        let is_word = |token: Option<&Token>| token.is_some_and(Token::is_word);
        let is_prose = if notation.keeps_case {
            letters < 3
        } else {
            let leads_a_word = is_word(tokens.get(index + letters));
            letters < 3
                && leads_a_word
                && (letters == 2 || is_word(before(tokens, index)) && tokens[index].text == "a")
        };
        if is_prose {
            tokens[index..index + length]
                .iter_mut()
                .filter(|token| is_loose(token))
                .for_each(demote);
        }
        index += length;
    }
}

/// Makes cells of numbers that only spaces part, as in `0 0` and `3 1 2`, where the 3 is the step.
fn pair_numbers<'t>(tokens: Vec<Token<'t>>, notation: &Notation) -> Vec<Token<'t>> {
    let rules_out = |token: &Token| {
        token.place().is_some()
            || token.is_moves()
            || matches!(
                token.meaning(),
                Some(Meaning::Cost | Meaning::Length | Meaning::Unrelated)
            )
    };
    if tokens.iter().any(rules_out) {
        return tokens;
    }
    let whole = |token: &Token| token.text.parse::<u32>().ok().filter(|_| token.is_number());
    let mut paired = Vec::new();
    for group in tokens.chunk_by(|one, other| whole(one).is_some() && whole(other).is_some()) {
        let numbers: Vec<u32> = group.iter().filter_map(whole).collect();
        // The numbers over the columns of a drawing.
        if numbers.len() > 3 && numbers.iter().copied().eq((0..).take(numbers.len())) {
            continue;
        }
        let (odd, pairs) = group.split_at(group.len() % 2);
        paired.extend_from_slice(odd);
        for (pair, numbers) in pairs
            .chunks(2)
            .zip(numbers[odd.len().min(numbers.len())..].chunks(2))
        {
            let cell = notation.cell_names.cell(numbers[0], numbers[1]);
            paired.push(Token {
                kind: TokenKind::Place(cell.into()),
                text: pair[0].text,
            });
        }
    }
    paired
}

/// Makes places of the labels in `S -> (1,0) -> G`, and drops those of `S (0,0)`.
fn place_labels(tokens: &mut Vec<Token>, notation: &Notation) {
    let cells = tokens.iter().filter_map(Token::place).count();
    let is_alone = notation.has_cells && tokens.iter().filter(|token| !token.is_gap()).count() == 1;
    if cells < 2 && !is_alone {
        return;
    }
    let mut repeated = vec![false; tokens.len()];
    for index in 0..tokens.len() {
        let token = &tokens[index];
        if !token.is_word() && !token.is_moves() {
            continue;
        }
        let previous = before(tokens, index).and_then(Token::place);
        let next = after(tokens, index).and_then(Token::place);
        let start = start_named(token, notation).filter(|_| {
            if is_alone {
                token.text == "S"
            } else {
                next.is_some() && previous.is_none_or(|at| notation.is_start(at))
            }
        });
        let end = end_named(token, notation).filter(|_| {
            if is_alone {
                token.text == "G"
            } else {
                previous.is_some()
            }
        });
        let Some(place) = start.or(end) else {
            continue;
        };
        let is_label = token.text == "S" || notation.exact_label(token.text).is_none();
        if previous == Some(place) || next == Some(place) {
            // Two cells with their labels are the problem's, as in `Start (0,0), goal (4,3)`.
            repeated[index] = is_label && cells > 2;
        } else {
            tokens[index].kind = TokenKind::Place(place);
        }
    }
    let mut repeated = repeated.into_iter();
    tokens.retain(|_| repeated.next() != Some(true));
}

fn start_named(token: &Token, notation: &Notation) -> Option<Place> {
    let is_start = token.text == "S" || token.meaning() == Some(Meaning::Start);
    let only = (is_start && notation.problem.start_count() == 1).then_some(0);
    let start = notation.exact_label(token.text).or(only)?;
    Some(notation.problem.start(start).place())
}

fn end_named(token: &Token, notation: &Notation) -> Option<Place> {
    let is_end = token.text == "G" || token.meaning() == Some(Meaning::Goal);
    notation.only_end().filter(|_| is_end)
}

/// Makes words of the moves that are spelt unlike the line's others, as the labels of `S R R D` are.
fn demote_moves(tokens: &mut Vec<Token>) {
    let spelling = |token: &Token| match &token.kind {
        TokenKind::Moves(moves) => Some(moves.spelling),
        _ => None,
    };
    if tokens
        .iter()
        .any(|token| token.is_number() || token.place().is_some())
    {
        tokens.retain(|token| spelling(token) != Some(Spelling::Empty));
    }
    let count = |wanted| {
        tokens
            .iter()
            .filter(|token| spelling(token) == Some(wanted))
            .count()
    };
    let has_others = count(Spelling::Letters) > 0 || count(Spelling::Words) > 1;
    for index in 0..tokens.len() {
        let token = &tokens[index];
        let is_beside_moves = [before(tokens, index), after(tokens, index)]
            .into_iter()
            .flatten()
            .any(|other| spelling(other) == spelling(token));
        let is_short = token.text.len() <= 3 && token.text.chars().all(char::is_lowercase);
        let leads_a_word = tokens.get(index + 1).is_some_and(Token::is_word);
        let is_word = match spelling(token) {
            Some(Spelling::Compass) => !is_beside_moves && token.text.len() == 1 && has_others,
            Some(Spelling::Letters) => !is_beside_moves && is_short && leads_a_word,
            _ => false,
        };
        if is_word {
            demote(&mut tokens[index]);
        }
    }
}

/// Makes moves of the arrows on a line that has no cells or moves for them to join.
fn promote_arrows(tokens: &mut [Token]) {
    let moves = |token: &Token| {
        Moves::of_word(token.text, false).filter(|_| token.kind == TokenKind::Arrow)
    };
    let arrows = tokens.iter().filter_map(moves).count();
    let has_work = tokens
        .iter()
        .any(|token| token.is_moves() || token.place().is_some());
    if has_work
        || arrows < 2
            && tokens
                .iter()
                .any(|token| token.is_word() || token.is_number())
    {
        return;
    }
    for token in tokens {
        if let Some(moves) = moves(token) {
            token.kind = TokenKind::Moves(moves);
        }
    }
}
