//! The formulas of a puzzle's rules, evaluated as Python would.
//!
//! Whole numbers stay exact, and overflow is an error. Only a true fraction is a float.

use std::cmp::Ordering;
use std::fmt;
use std::sync::Arc;

use super::expression::{Binary, Expression, RELATIVE_ERROR, RuleOperator, Unary};
use super::parser;
use super::tokens::MAX_QUOTED_FORMULA;
use crate::support::text::excerpt;

/// Above this a float cannot hold every whole number.
const MAX_EXACT_FLOAT: f64 = (1_u64 << 53) as f64;

/// Why a formula has no value. The words follow the formula in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArithmeticError {
    #[error("divides by zero; rule that case out")]
    DivisionByZero,
    #[error("overflows; keep its numbers below 2^63")]
    Overflow,
    #[error("takes a root of a negative number; rule that case out")]
    NegativeRoot,
}

type Evaluated = Result<ExactNumber, ArithmeticError>;

/// The value of a formula. True is 1 and false is 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExactNumber {
    Whole(i64),
    /// A finite number that is a fraction, or too large to be sure of.
    Float(f64),
}

impl ExactNumber {
    /// A float's value, which is whole if only floating-point error keeps it from being so.
    fn of_float(value: f64) -> Evaluated {
        if value.is_nan() {
            return Err(ArithmeticError::NegativeRoot);
        }
        if value.is_infinite() {
            return Err(ArithmeticError::Overflow);
        }
        let nearest = value.round();
        let error = (value.abs() * RELATIVE_ERROR).min(1e-6);
        if (value - nearest).abs() <= error && nearest.abs() < MAX_EXACT_FLOAT {
            Ok(Self::Whole(nearest as i64))
        } else {
            Ok(Self::Float(value))
        }
    }

    fn of_checked(result: Option<i64>) -> Evaluated {
        result.map(Self::Whole).ok_or(ArithmeticError::Overflow)
    }

    fn of_truth(is_true: bool) -> Self {
        Self::Whole(is_true.into())
    }

    pub fn is_true(self) -> bool {
        self != Self::Whole(0)
    }

    pub const fn to_whole(self) -> Option<i64> {
        match self {
            Self::Whole(whole) => Some(whole),
            Self::Float(_) => None,
        }
    }

    pub const fn to_f64(self) -> f64 {
        match self {
            Self::Whole(whole) => whole as f64,
            Self::Float(float) => float,
        }
    }

    /// The number, which must not be negative, in millionths.
    pub fn millionths(self) -> u64 {
        match self {
            Self::Whole(whole) => whole.unsigned_abs().saturating_mul(1_000_000),
            Self::Float(float) => (float * 1e6).round() as u64,
        }
    }

    fn compare(self, other: Self) -> Ordering {
        if let (Self::Whole(a), Self::Whole(b)) = (self, other) {
            return a.cmp(&b);
        }
        let difference = Binary::Subtract.apply(self.to_f64(), other.to_f64());
        difference.partial_cmp(&0.0).unwrap_or(Ordering::Equal)
    }
}

impl fmt::Display for ExactNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Whole(whole) => whole.fmt(f),
            Self::Float(float) => float.fmt(f),
        }
    }
}

/// A formula over a puzzle's variables. It displays as it was typed, with single spaces.
#[derive(Clone)]
pub struct RuleFormula {
    text: String,
    expression: Arc<Expression>,
}

impl RuleFormula {
    /// Parses `typed`, in which the `variables` are known. An error is one line for the user.
    pub fn parse(typed: &str, variables: &[&str]) -> Result<Self, String> {
        let words: Vec<&str> = typed.split_whitespace().collect();
        let text = words.join(" ");
        let expression = Arc::new(parser::parse_rule(&text, variables)?);
        Ok(Self { text, expression })
    }

    /// Whether a variable may have this name: one word that means nothing else in a formula.
    pub fn is_free_name(name: &str) -> bool {
        name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
            && !parser::is_reserved(name)
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The formula in quotes, cut short for a message.
    pub fn quoted(&self) -> String {
        format!("'{}'", excerpt(&self.text, MAX_QUOTED_FORMULA))
    }

    /// The value when the variables have these `values`.
    pub fn value(&self, values: &[i64]) -> Evaluated {
        evaluate(&self.expression, values)
    }

    /// The value, if the formula is just a number.
    pub fn constant(&self) -> Option<ExactNumber> {
        match *self.expression {
            Expression::Whole(_) | Expression::Number(_) => self.value(&[]).ok(),
            _ => None,
        }
    }
}

impl PartialEq for RuleFormula {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl fmt::Debug for RuleFormula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text.fmt(f)
    }
}

fn evaluate(expression: &Expression, values: &[i64]) -> Evaluated {
    match expression {
        Expression::Whole(whole) => Ok(ExactNumber::Whole(*whole)),
        Expression::Number(number) => ExactNumber::of_float(*number),
        Expression::Variable(index) => Ok(ExactNumber::Whole(values[*index])),
        Expression::Unary(operation, operand) => unary(*operation, evaluate(operand, values)?),
        Expression::Binary(operation, operands) => {
            let [left, right] = &**operands;
            binary(
                *operation,
                evaluate(left, values)?,
                evaluate(right, values)?,
            )
        }
        Expression::Rule(operator, operands) => {
            let [left, right] = &**operands;
            let left = evaluate(left, values)?;
            match operator {
                // As in Python, these give an operand, and leave the second alone if they can.
                RuleOperator::And if !left.is_true() => Ok(left),
                RuleOperator::Or if left.is_true() => Ok(left),
                RuleOperator::And | RuleOperator::Or => evaluate(right, values),
                RuleOperator::FloorDivide => floor_divide(left, evaluate(right, values)?),
                RuleOperator::Remainder => remainder(left, evaluate(right, values)?),
            }
        }
        Expression::Not(operand) => {
            Ok(ExactNumber::of_truth(!evaluate(operand, values)?.is_true()))
        }
        Expression::Comparisons(first, others) => {
            let mut left = evaluate(first, values)?;
            for (comparison, operand) in others {
                let right = evaluate(operand, values)?;
                if !comparison.holds(left.compare(right)) {
                    return Ok(ExactNumber::of_truth(false));
                }
                left = right;
            }
            Ok(ExactNumber::of_truth(true))
        }
    }
}

fn unary(operation: Unary, operand: ExactNumber) -> Evaluated {
    match (operation, operand) {
        (Unary::Negate, ExactNumber::Whole(whole)) => ExactNumber::of_checked(whole.checked_neg()),
        (Unary::Abs, ExactNumber::Whole(whole)) => ExactNumber::of_checked(whole.checked_abs()),
        (Unary::Floor, ExactNumber::Whole(_)) => Ok(operand),
        (Unary::Floor, ExactNumber::Float(float)) => ExactNumber::of_float(float.floor()),
        _ => ExactNumber::of_float(operation.apply(operand.to_f64())),
    }
}

fn binary(operation: Binary, left: ExactNumber, right: ExactNumber) -> Evaluated {
    let divides_by_zero = match operation {
        Binary::Divide => !right.is_true(),
        Binary::Power => !left.is_true() && right.to_f64() < 0.0,
        _ => false,
    };
    if divides_by_zero {
        return Err(ArithmeticError::DivisionByZero);
    }
    let in_floats = || ExactNumber::of_float(operation.apply(left.to_f64(), right.to_f64()));
    let (ExactNumber::Whole(a), ExactNumber::Whole(b)) = (left, right) else {
        return in_floats();
    };
    ExactNumber::of_checked(match operation {
        Binary::Add => a.checked_add(b),
        Binary::Subtract => a.checked_sub(b),
        Binary::Multiply => a.checked_mul(b),
        Binary::Divide if a.wrapping_rem(b) == 0 => a.checked_div(b),
        Binary::Divide => return Ok(ExactNumber::Float(a as f64 / b as f64)),
        Binary::Power => match u32::try_from(b) {
            Ok(exponent) => a.checked_pow(exponent),
            Err(_) => return in_floats(),
        },
        Binary::Min => Some(a.min(b)),
        Binary::Max => Some(a.max(b)),
    })
}

/// Python's `//`, which rounds down.
fn floor_divide(left: ExactNumber, right: ExactNumber) -> Evaluated {
    let multiple = binary(Binary::Subtract, left, remainder(left, right)?)?;
    binary(Binary::Divide, multiple, right)
}

/// Python's `%`, whose result has the sign of the divisor.
fn remainder(left: ExactNumber, right: ExactNumber) -> Evaluated {
    if let (ExactNumber::Whole(a), ExactNumber::Whole(b)) = (left, right)
        && b != 0
    {
        let truncated = a.wrapping_rem(b);
        let has_wrong_sign = truncated != 0 && (truncated < 0) != (b < 0);
        let result = if has_wrong_sign {
            truncated + b
        } else {
            truncated
        };
        return Ok(ExactNumber::Whole(result));
    }
    let quotient = unary(Unary::Floor, binary(Binary::Divide, left, right)?)?;
    binary(
        Binary::Subtract,
        left,
        binary(Binary::Multiply, quotient, right)?,
    )
}
