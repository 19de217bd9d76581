//! A number as a student wrote it.

use std::fmt;

use super::characters::{is_word_char, take_while};
use crate::search::Cost;

/// How far to look for the result of a sum, so that a long row of numbers is not read again and again.
const MAX_SUM_BYTES: usize = 400;

/// A number, and how finely it was rounded.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    pub value: f64,
    decimals: usize,
}

impl Figure {
    /// The number that `text` begins with, and the rest. Of working such as `1 + 2 = 3` it is the result.
    pub fn take(text: &str) -> Option<(Self, &str)> {
        let (sum, _) = take_while(&text[..text.floor_char_boundary(MAX_SUM_BYTES)], |c| {
            c.is_ascii_digit() || " .+*×".contains(c)
        });
        let rest = &text[sum.len()..];
        let result = rest
            .strip_prefix('=')
            .filter(|_| sum.contains(['+', '*', '×']));
        result
            .and_then(|result| Self::plain(result.trim_start()))
            .or_else(|| {
                let (mut total, mut rest) = Self::plain(text)?;
                while let Some((term, after)) = rest
                    .trim_start()
                    .strip_prefix('+')
                    .and_then(|r| Self::plain(r.trim_start()))
                {
                    (total, rest) = (
                        Self {
                            value: total.value + term.value,
                            decimals: total.decimals.max(term.decimals),
                        },
                        after,
                    );
                }
                Some((total, rest))
            })
    }

    /// All of `text`, which may have a decimal comma.
    pub fn whole(text: &str) -> Option<Self> {
        Self::take(&text.trim().replace(',', "."))
            .filter(|(_, rest)| rest.is_empty())
            .map(|(figure, _)| figure)
    }

    fn plain(text: &str) -> Option<(Self, &str)> {
        let is_digit = |c: char| c.is_ascii_digit();
        let (_, rest) = take_while(text.strip_prefix('-').unwrap_or(text), is_digit);
        let (fraction, after) = rest
            .strip_prefix('.')
            .map_or(("", rest), |rest| take_while(rest, is_digit));
        let rest = if fraction.is_empty() { rest } else { after };
        let value = text[..text.len() - rest.len()].parse().ok()?;
        (!rest.starts_with(is_word_char)).then_some((
            Self {
                value,
                decimals: fraction.len().min(6),
            },
            rest,
        ))
    }

    /// Whether it is `cost`, perhaps rounded to one decimal or more.
    pub fn is(self, cost: Cost) -> bool {
        self.is_near(cost.to_f64())
    }

    pub fn is_near(self, number: f64) -> bool {
        let rounding = if self.decimals == 0 {
            0.0
        } else {
            0.5 / 10f64.powi(self.decimals as i32)
        };
        (self.value - number).abs() <= rounding + 1e-8
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.*}", self.decimals, self.value)
    }
}
