//! A formula's tree, and its value as it would be on paper. NaN stands for undefined.

/// Results that differ by less than this share differ only by the error of floats.
const NOISE: f64 = 1e-13;

pub enum Expression {
    Number(f64),
    Variable(usize),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Abs,
    Sqrt,
    Floor,
}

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

impl Unary {
    fn of(self, a: f64) -> f64 {
        match self {
            Self::Negate => -a,
            Self::Abs => a.abs(),
            Self::Sqrt => a.sqrt(),
            Self::Floor => (a + a.abs() * NOISE).floor(),
        }
    }
}

impl Binary {
    fn of(self, a: f64, b: f64) -> f64 {
        let sum = |b: f64| {
            if (a + b).abs() < a.abs() * NOISE {
                0.0
            } else {
                a + b
            }
        };
        match self {
            _ if a.is_nan() || b.is_nan() => f64::NAN,
            Self::Add => sum(b),
            Self::Subtract => sum(-b),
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
}

impl Expression {
    pub fn value(&self, variables: &[f64; 4]) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Variable(index) => variables[*index],
            Self::Unary(operation, a) => operation.of(a.value(variables)),
            Self::Binary(operation, pair) => {
                operation.of(pair[0].value(variables), pair[1].value(variables))
            }
        }
    }

    /// Bounds on the value for variables within these bounds, if it is sure to be defined for them all.
    pub fn bounds(&self, variables: &[[f64; 2]; 4]) -> Option<[f64; 2]> {
        // Each operation has its extremes at those of its operands, but for the cases at 0 set apart here.
        let spans_zero = |[low, high]: [f64; 2]| low <= 0.0 && high >= 0.0;
        let extremes = match self {
            Self::Number(number) => [*number; 4],
            Self::Variable(index) => return Some(variables[*index]),
            Self::Unary(operation, a) => {
                let a = a.bounds(variables)?;
                let turn = if *operation == Unary::Abs && spans_zero(a) {
                    0.0
                } else {
                    a[0]
                };
                [a[0], a[1], turn, turn].map(|a| operation.of(a))
            }
            Self::Binary(operation, pair) => {
                let (a, b) = (pair[0].bounds(variables)?, pair[1].bounds(variables)?);
                if *operation == Binary::Divide && spans_zero(b)
                    || *operation == Binary::Power && a[0] < 0.0
                {
                    return None;
                }
                [(a[0], b[0]), (a[0], b[1]), (a[1], b[0]), (a[1], b[1])]
                    .map(|(a, b)| operation.of(a, b))
            }
        };
        let bounds =
            [f64::min, f64::max].map(|outer| extremes.into_iter().fold(extremes[0], outer));
        extremes
            .iter()
            .all(|extreme| extreme.is_finite())
            .then_some(bounds)
    }

    pub fn is_whole(&self) -> bool {
        match self {
            Self::Number(number) => number.fract() == 0.0,
            Self::Variable(_) | Self::Unary(Unary::Floor, _) => true,
            Self::Unary(Unary::Sqrt, _) | Self::Binary(Binary::Divide, _) => false,
            Self::Unary(_, a) => a.is_whole(),
            Self::Binary(Binary::Power, pair) if !matches!(pair[1], Self::Number(_)) => false,
            Self::Binary(_, pair) => pair.iter().all(Self::is_whole),
        }
    }
}
