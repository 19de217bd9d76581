//! The name that a program gives to a value, and what such a name says that the value is.

use super::lexer::{Code, LexemeKind};
use crate::classroom::tester::search_name::words;
use crate::model::maze::PointKind;

/// How far in front of a value its name may be.
const MAX_NAME_DISTANCE: usize = 24;

const START_STEMS: [&str; 9] = [
    "start", "src", "source", "begin", "init", "origin", "entr", "inici", "orige",
];
const START_WORDS: [&str; 4] = ["s", "st", "root", "from"];
const END_STEMS: [&str; 10] = [
    "goal", "dest", "dst", "target", "finish", "exit", "final", "objet", "stop", "ziel",
];
const END_WORDS: [&str; 9] = ["end", "ending", "e", "t", "g", "to", "fin", "fim", "meta"];
const AXES: [&str; 9] = ["x", "y", "r", "c", "i", "j", "row", "col", "column"];
const SIZE_WORDS: [&str; 27] = [
    "n", "m", "r", "c", "w", "h", "v", "row", "rows", "col", "cols", "column", "columns", "width",
    "height", "size", "dim", "nrows", "ncols", "filas", "columnas", "linhas", "colunas",
    "vertices", "nodes", "length", "count",
];
const H_STEMS: [&str; 6] = ["heur", "huer", "hval", "estim", "sld", "straight"];

impl Code {
    /// The variable, keyword or key that is given the value beginning at `first`. A constructor in front of the value
    /// is passed over, and `a, b = 1, 2` names each of its values.
    pub fn name_of(&self, first: usize) -> Option<&str> {
        let parent = self.lexemes[first].parent;
        let line = self.lexemes[first].line;
        let mut position = 0;
        for index in (first.saturating_sub(MAX_NAME_DISTANCE)..first).rev() {
            let lexeme = &self.lexemes[index];
            if Some(index) == parent {
                return None;
            }
            if lexeme.parent != parent {
                continue;
            }
            match self.at(index) {
                "=" if parent.is_none() && lexeme.line == line => {
                    return self.assigned_name(index, position);
                }
                "=" | ":" if position == 0 => return self.name_before(index),
                "," if parent.is_none() => position += 1,
                _ if lexeme.line != line => return None,
                "." | "(" | ")" | "[" | "]" | "<" | ">" => {}
                _ if lexeme.kind != LexemeKind::Punctuation => {}
                _ => return None,
            }
        }
        None
    }

    /// The name in front of the `=` or `:` at `sign`.
    fn name_before(&self, sign: usize) -> Option<&str> {
        let mut index = sign.checked_sub(1)?;
        // `int start[2] =` declares a name, and `goal[v] =` only sets an item of one.
        if self.at(index) == "]" {
            let opener = (0..index).rfind(|&opener| self.lexemes[opener].closer == Some(index))?;
            index = opener
                .checked_sub(1)
                .filter(|&name| self.follows_word(name))?;
        }
        (!self.is(index, LexemeKind::Punctuation)).then(|| self.value(index))
    }

    /// Of the names in front of the `=` at `sign`, the one for the value at `position`.
    fn assigned_name(&self, sign: usize, position: usize) -> Option<&str> {
        let line = self.lexemes[sign].line;
        let is_target = |&index: &usize| {
            self.lexemes[index].line == line
                && (self.is(index, LexemeKind::Word) || matches!(self.at(index), "," | "."))
        };
        let first = (0..sign).rev().take_while(is_target).last().unwrap_or(sign);
        let commas = (first + 1..sign).filter(|&index| self.at(index) == ",");
        let ends: Vec<usize> = commas.chain([sign]).collect();
        self.name_before(*ends.get(position).unwrap_or(&sign))
    }
}

/// The kind of point that a name such as `start_pos` or `goalNode` stands for.
pub fn point_kind(name: &str) -> Option<PointKind> {
    let words = words(name);
    let has_stem = |stems: &[&str]| {
        words
            .iter()
            .any(|word| stems.iter().any(|stem| word.starts_with(stem)))
    };
    // A letter says nothing as a part of a name such as `g_score`.
    let has_word = |known: &[&str]| {
        words
            .iter()
            .any(|word| known.contains(&&**word) && (word.len() > 2 || words.len() == 1))
    };
    match (
        has_stem(&START_STEMS) || has_word(&START_WORDS),
        has_stem(&END_STEMS) || has_word(&END_WORDS),
    ) {
        (true, false) => Some(PointKind::Start),
        (false, true) => Some(PointKind::End),
        _ => None,
    }
}

/// The kind of point of which a name such as `start_x`, `endRow` or `sx` is one coordinate.
pub fn coordinate_kind(name: &str) -> Option<PointKind> {
    let joined = words(name).concat();
    AXES.iter().find_map(|axis| {
        let before = joined.strip_suffix(axis);
        let after = joined.strip_prefix(axis).filter(|rest| rest.len() > 2);
        before.and_then(point_kind).or_else(|| point_kind(after?))
    })
}

pub fn is_axis(name: &str) -> bool {
    AXES.contains(&&*name.to_lowercase())
}

/// Whether a name such as `ROWS` or `num_nodes` may be a size.
pub fn is_size(name: &str) -> bool {
    let is_size_word = words(name).iter().any(|word| SIZE_WORDS.contains(&&**word));
    is_size_word && coordinate_kind(name).is_none() && !name.to_lowercase().contains("cell")
}

/// Whether some text names an estimate, as `H_dist` and `heuristics` do.
pub fn names_h(text: &str) -> bool {
    words(text).iter().any(|word| {
        matches!(&**word, "h" | "hn") || H_STEMS.iter().any(|stem| word.starts_with(stem))
    })
}
