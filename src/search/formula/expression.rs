//! A formula's syntax tree, evaluated at one cell or, by interval arithmetic, over many cells.
//!
//! Values come out as they would on paper: `0.3 - 0.1*3` is 0, and `floor(0.29*100)` is 29. NaN
//! stands for an undefined value.

use std::cmp::Ordering;

use crate::model::maze::Position;

/// A relative difference below this is taken to be floating-point error.
pub const RELATIVE_ERROR: f64 = 1e-13;

/// A node of the syntax tree.
pub enum Expression {
    Number(f64),
    /// The variable with this index.
    Variable(usize),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
    /// This and the later kinds occur only in a puzzle's rules, which `exact` evaluates.
    Whole(i64),
    Rule(RuleOperator, Box<[Self; 2]>),
    Not(Box<Self>),
    /// A chain such as `0 <= a < 4`.
    Comparisons(Box<Self>, Vec<(Comparison, Self)>),
}

/// An operation on two values that only a puzzle's rules have.
#[derive(Clone, Copy)]
pub enum RuleOperator {
    FloorDivide,
    Remainder,
    And,
    Or,
}

/// One of Python's six comparisons.
#[derive(Clone, Copy)]
pub enum Comparison {
    Less,
    AtMost,
    Equal,
    Unequal,
    AtLeast,
    Greater,
}

impl Comparison {
    /// Whether the comparison holds of two values in this `order`.
    pub const fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::AtLeast => order.is_ge(),
            Self::Greater => order.is_gt(),
        }
    }
}

/// The variables of a maze's formula. `dx` and `dy` count the columns and the rows between the cell
/// and the end.
pub const CELL_VARIABLES: PerVariable<&str> = ["dx", "dy", "x", "y"];

/// Something for each variable, in the order dx, dy, x, y.
pub type PerVariable<T> = [T; 4];

/// The variables' values for the estimate from `cell` to `end`.
pub fn variable_values(cell: Position, end: Position) -> PerVariable<f64> {
    let dx = cell.x.abs_diff(end.x);
    let dy = cell.y.abs_diff(end.y);
    [dx, dy, cell.x, cell.y].map(f64::from)
}

/// An operation on one value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Abs,
    Sqrt,
    Floor,
}

/// An operation on two values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Min,
    Max,
}

/// The numbers from `low` to `high`, both included.
#[derive(Clone, Copy)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

impl Interval {
    /// The smallest interval that holds all of `values`, if they are finite.
    fn enclosing(values: &[f64]) -> Option<Self> {
        if !values.iter().all(|value| value.is_finite()) {
            return None;
        }
        Some(Self {
            low: values.iter().copied().reduce(f64::min)?,
            high: values.iter().copied().reduce(f64::max)?,
        })
    }

    fn contains_zero(self) -> bool {
        self.low <= 0.0 && self.high >= 0.0
    }
}

impl Unary {
    pub fn apply(self, a: f64) -> f64 {
        match self {
            Self::Negate => -a,
            Self::Abs => a.abs(),
            Self::Sqrt => a.sqrt(),
            Self::Floor => (a + a.abs() * RELATIVE_ERROR).floor(),
        }
    }

    /// Each operation is monotonic, and so has its extremes at the ends of the interval. The
    /// exception is `abs`, which turns at 0.
    fn apply_to_interval(self, a: Interval) -> Option<Interval> {
        let at_low = self.apply(a.low);
        let at_high = self.apply(a.high);
        if self == Self::Abs && a.contains_zero() {
            Interval::enclosing(&[at_low, at_high, 0.0])
        } else {
            Interval::enclosing(&[at_low, at_high])
        }
    }
}

impl Binary {
    pub fn apply(self, a: f64, b: f64) -> f64 {
        // `min`, `max` and `powf` would otherwise hide an undefined operand.
        if a.is_nan() || b.is_nan() {
            return f64::NAN;
        }
        match self {
            Self::Add => sum_snapped_to_zero(a, b),
            Self::Subtract => sum_snapped_to_zero(a, -b),
            Self::Multiply => a * b,
            Self::Divide if b == 0.0 => f64::NAN,
            Self::Divide => a / b,
            Self::Power if a == 0.0 && b < 0.0 => f64::NAN,
            Self::Power if b == 2.0 => a * a,
            Self::Power => a.powf(b),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
        }
    }

    /// Each operation has its extremes where both operands are at an end of their intervals,
    /// unless a divisor may be 0 or the base of a power may be negative.
    fn apply_to_intervals(self, a: Interval, b: Interval) -> Option<Interval> {
        if (self == Self::Divide && b.contains_zero()) || (self == Self::Power && a.low < 0.0) {
            return None;
        }
        Interval::enclosing(&[
            self.apply(a.low, b.low),
            self.apply(a.low, b.high),
            self.apply(a.high, b.low),
            self.apply(a.high, b.high),
        ])
    }
}

/// a + b, or exactly 0 if the two cancel but for floating-point error.
fn sum_snapped_to_zero(a: f64, b: f64) -> f64 {
    let sum = a + b;
    if sum.abs() < a.abs() * RELATIVE_ERROR {
        0.0
    } else {
        sum
    }
}

impl Expression {
    pub fn unary(operation: Unary, operand: Self) -> Self {
        Self::Unary(operation, Box::new(operand))
    }

    pub fn binary(operation: Binary, left: Self, right: Self) -> Self {
        Self::Binary(operation, Box::new([left, right]))
    }

    pub fn rule(operator: RuleOperator, left: Self, right: Self) -> Self {
        Self::Rule(operator, Box::new([left, right]))
    }

    /// The value for these values of the variables, or NaN if it is undefined.
    pub fn value(&self, variables: &PerVariable<f64>) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Variable(index) => variables[*index],
            Self::Whole(_) | Self::Rule(..) | Self::Not(_) | Self::Comparisons(..) => f64::NAN,
            Self::Unary(operation, operand) => operation.apply(operand.value(variables)),
            Self::Binary(operation, operands) => {
                let [left, right] = &**operands;
                operation.apply(left.value(variables), right.value(variables))
            }
        }
    }

    /// An interval that holds the value whenever the variables lie in their intervals. It is `None`
    /// if the value may be undefined or infinite somewhere.
    pub fn bounds(&self, variables: &PerVariable<Interval>) -> Option<Interval> {
        match self {
            Self::Number(number) => Interval::enclosing(&[*number]),
            Self::Variable(index) => Some(variables[*index]),
            Self::Whole(_) | Self::Rule(..) | Self::Not(_) | Self::Comparisons(..) => None,
            Self::Unary(operation, operand) => {
                operation.apply_to_interval(operand.bounds(variables)?)
            }
            Self::Binary(operation, operands) => {
                let [left, right] = &**operands;
                operation.apply_to_intervals(left.bounds(variables)?, right.bounds(variables)?)
            }
        }
    }

    /// Whether the value is sure to be a whole number.
    pub fn is_whole(&self) -> bool {
        match self {
            Self::Number(number) => number.fract() == 0.0,
            Self::Variable(_) | Self::Unary(Unary::Floor, _) => true,
            Self::Whole(_) | Self::Not(_) | Self::Comparisons(..) => true,
            Self::Rule(_, operands) => operands.iter().all(Self::is_whole),
            Self::Unary(Unary::Sqrt, _) | Self::Binary(Binary::Divide, _) => false,
            Self::Unary(Unary::Negate | Unary::Abs, operand) => operand.is_whole(),
            Self::Binary(Binary::Power, operands) => {
                // Only a literal exponent is sure not to be negative.
                let [base, exponent] = &**operands;
                base.is_whole() && exponent.is_whole() && matches!(exponent, Self::Number(_))
            }
            Self::Binary(_, operands) => operands.iter().all(Self::is_whole),
        }
    }
}
