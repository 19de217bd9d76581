//! Settles the tokens of a puzzle's answer that only their neighbours explain: bare numbers that are
//! states, numbers that fail to be one, and the words around a move of the blank.

use std::collections::HashSet;

use super::states::{StateForm, States, has_one_digit_tiles};
use super::tokens::{Token, TokenKind};
use super::vocabulary::Meaning;
use crate::model::tiles::TileBoard;

/// Fewer bare numbers on a line may as well be a step's number and a cost.
const MIN_BARE_STATES: usize = 3;
/// How many tiles may be wrong in something that is still meant as a board.
const MAX_WRONG_TILES: usize = 2;
/// The words of `move the blank left` that add nothing to the direction.
const FILLER_WORDS: [&str; 7] = ["move", "moves", "the", "blank", "empty", "space", "gap"];

/// `has_bare_states` says whether the answer writes the one variable of its states as a number on a line.
pub fn settle(tokens: &mut Vec<Token>, states: States, has_bare_states: bool) {
    drop_move_number(tokens);
    match states.form {
        StateForm::Board(board) => {
            drop_filler_words(tokens);
            mark_broken_boards(tokens, board);
        }
        StateForm::Values([_]) => promote_single_values(tokens, states, has_bare_states),
        StateForm::Values(variables) => {
            promote_spaced_values(tokens, states);
            mark_states_with_letters(tokens, variables.len());
        }
    }
}

fn whole_number(token: &Token) -> Option<i64> {
    token.text.parse().ok().filter(|_| token.is_number())
}

fn names_a_number(token: &Token) -> bool {
    use Meaning::{Cost, Length, Total, Unrelated};
    matches!(token.meaning(), Some(Cost | Length | Total | Unrelated))
}

/// Keeps the number of `Move 3:` or `Step 3:` from being a length, or from parting two moves.
fn drop_move_number(tokens: &mut Vec<Token>) {
    let [word, number, mark, rest @ ..] = &mut tokens[..] else {
        return;
    };
    let is_numbering = matches!(word.meaning(), Some(Meaning::Step | Meaning::Moves))
        && number.is_number()
        && mark.kind == TokenKind::Colon;
    if !is_numbering {
        return;
    }
    word.kind = TokenKind::Word(Some(Meaning::Step));
    if rest.iter().any(Token::is_moves) && rest.iter().all(|token| token.place().is_none()) {
        tokens.drain(..3);
    }
}

/// Flags a state such as `(2,x)`, which has a letter for one of its `count` values.
fn mark_states_with_letters(tokens: &mut [Token], count: usize) {
    let is_value = |token: &Token| token.is_number() || token.text.len() == 1 && !token.is_gap();
    for open in 0..tokens.len() {
        let Some([first, inner @ .., last]) = tokens.get(open..=open + 2 * count) else {
            return;
        };
        let values = || inner.iter().step_by(2);
        let is_broken = first.kind == TokenKind::Open
            && last.kind == TokenKind::Close
            && inner
                .iter()
                .skip(1)
                .step_by(2)
                .all(|token| token.kind == TokenKind::Comma)
            && values().all(is_value)
            && values().any(Token::is_number);
        if is_broken {
            tokens[open].kind = TokenKind::BrokenState;
        }
    }
}

fn drop_filler_words(tokens: &mut Vec<Token>) {
    let mut leads_to_move = false;
    tokens.reverse();
    tokens.retain(|token| {
        let is_filler = leads_to_move
            && FILLER_WORDS
                .iter()
                .any(|word| token.text.eq_ignore_ascii_case(word));
        leads_to_move = is_filler || token.is_moves();
        !is_filler
    });
    tokens.reverse();
}

/// Flags the numbers that are most of a board, and a line that is one row of a board.
fn mark_broken_boards(tokens: &mut [Token], board: &TileBoard) {
    // A student's id may have as many digits as a board.
    let is_letterhead = tokens.iter().any(|token| {
        token.meaning() == Some(Meaning::Unrelated) && token.text.starts_with(char::is_alphabetic)
    });
    if is_letterhead && tokens.iter().all(|token| token.place().is_none()) {
        return;
    }
    let cell_count = board.tiles().len();
    // A board with slashes may have been taken for a date.
    let has_digits = |token: &Token| {
        (token.is_number() || token.is_word())
            && token.text.starts_with(|c: char| c.is_ascii_digit())
    };
    let is_part = |token: &Token| has_digits(token) || token.is_gap();
    let is_bare_line = tokens.iter().all(is_part);
    for run in tokens.chunk_by_mut(|one, other| is_part(one) && is_part(other)) {
        let mut tiles = Vec::new();
        for token in run.iter().filter(|token| has_digits(token)) {
            if has_one_digit_tiles(board) {
                let digits = token.text.chars().filter_map(|c| c.to_digit(10));
                tiles.extend(digits.map(|digit| digit as usize));
            } else {
                let numbers = token.text.split(|c: char| !c.is_ascii_digit());
                tiles.extend(numbers.filter_map(|number| number.parse::<usize>().ok()));
            }
        }
        let different: HashSet<usize> = tiles
            .iter()
            .copied()
            .filter(|&tile| tile < cell_count)
            .collect();
        let is_most = different.len() >= (cell_count - MAX_WRONG_TILES).max(MIN_BARE_STATES);
        let is_row = is_bare_line
            && different.len() == tiles.len()
            && (tiles.len() >= board.width()
                || run.iter().filter(|token| has_digits(token)).count() > 1);
        if (is_most || is_row)
            && let Some(first) = run.iter_mut().find(|token| has_digits(token))
        {
            first.kind = TokenKind::BrokenState;
        }
    }
}

/// Makes states of the numbers of `1, 2, 4, 5`, in a puzzle with one variable.
fn promote_single_values(tokens: &mut [Token], states: States, has_bare_states: bool) {
    let list_length = tokens
        .iter()
        .position(names_a_number)
        .unwrap_or(tokens.len());
    let tokens = &mut tokens[..list_length];
    if tokens
        .iter()
        .any(|token| token.place().is_some() || token.is_moves())
    {
        return;
    }
    let is_part = |token: &Token| token.is_number() || token.is_gap();
    let is_bare_line =
        tokens.first().is_some_and(Token::is_number) && !tokens.iter().any(Token::is_word);
    for run in tokens.chunk_by_mut(|one, other| is_part(one) && is_part(other)) {
        let count = run.iter().filter_map(whole_number).count();
        let is_one_step = count == 1 && is_bare_line && has_bare_states;
        if count < MIN_BARE_STATES && !is_one_step {
            continue;
        }
        // A number in brackets of its own belongs to the state before it, as in `4 (7)`.
        for index in 0..run.len() {
            let is_aside = index > 0
                && run[index - 1].text == "("
                && run.get(index + 1).is_some_and(|next| next.text == ")");
            if !is_aside
                && let Some(place) =
                    whole_number(&run[index]).and_then(|value| states.with_numbers(&[value]))
            {
                run[index].kind = TokenKind::Place(place);
            }
        }
    }
}

/// Makes a state of a line such as `0 3`. Any other line of bare numbers may be a state gone wrong.
fn promote_spaced_values(tokens: &mut Vec<Token>, states: States) {
    let count = tokens.iter().take_while(|token| token.is_number()).count();
    let is_measure = |token: &Token| matches!(token.kind, TokenKind::Measure(..));
    let is_numeric = |token: &Token| token.is_number() || token.is_gap() || is_measure(token);
    if tokens.iter().filter(|token| token.is_number()).count() < 2 || !tokens.iter().all(is_numeric)
    {
        return;
    }
    let values: Option<Vec<i64>> = tokens[..count].iter().map(whole_number).collect();
    match values.and_then(|values| states.with_numbers(&values)) {
        Some(place) if tokens[count..].iter().all(is_measure) => {
            tokens.drain(1..count);
            tokens[0].kind = TokenKind::Place(place);
        }
        _ => tokens[0].kind = TokenKind::BrokenState,
    }
}
