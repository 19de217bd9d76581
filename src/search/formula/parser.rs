//! A recursive-descent parser for formulas, with Python's precedence.
//!
//! ```text
//! formula = both { "or" both }
//! both    = negated { "and" negated }
//! negated = "not" negated | sum { ("<" | "<=" | "==" | "!=" | ">=" | ">") sum }
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/" | "//" | "%") signed }
//! signed  = ("-" | "+") signed | power
//! power   = atom [ ("^" | "**") signed ]
//! atom    = number | variable | function "(" formula { "," formula } ")" | "(" formula ")"
//! ```
//!
//! That is the grammar of a puzzle's rules. A maze's formula is only a `sum`, with no `//` or `%`.
//!
//! A parse error is one line, which gives the column and says how to fix it.

use super::expression::{Binary, CELL_VARIABLES, Comparison, Expression, RuleOperator, Unary};
use super::tokens::TokenCursor;
use crate::support::text::{closest_name, listed};

/// These limits keep parsing and evaluation from overflowing the stack.
const MAX_CHARACTERS: usize = 200;
const MAX_RULE_CHARACTERS: usize = 2000;
const MAX_DEPTH: usize = 20;

const KEYWORDS: [&str; 3] = ["and", "or", "not"];
const TRUTH_VALUES: [(&str, i64); 2] = [("false", 0), ("true", 1)];

const COMPARISONS: [(&str, Comparison); 6] = [
    ("<", Comparison::Less),
    ("<=", Comparison::AtMost),
    ("==", Comparison::Equal),
    ("!=", Comparison::Unequal),
    (">=", Comparison::AtLeast),
    (">", Comparison::Greater),
];

const FUNCTIONS: [(&str, Function); 5] = [
    ("abs", Function::OneArgument(Unary::Abs)),
    ("min", Function::ManyArguments(Binary::Min)),
    ("max", Function::ManyArguments(Binary::Max)),
    ("sqrt", Function::OneArgument(Unary::Sqrt)),
    ("floor", Function::OneArgument(Unary::Floor)),
];

#[derive(Clone, Copy)]
enum Function {
    OneArgument(Unary),
    /// Two or more arguments, folded from the left.
    ManyArguments(Binary),
}

/// An expression, or the message of a parse error.
type ParseResult = Result<Expression, String>;

/// What a formula is for, which decides its grammar.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Dialect {
    MazeHeuristic,
    PuzzleRule,
}

/// Parses a maze's heuristic. `text` must not begin with a space.
pub fn parse(text: &str) -> ParseResult {
    parse_in(Dialect::MazeHeuristic, text, &CELL_VARIABLES)
}

/// As [`parse`], for a formula of a puzzle that has these `variables`.
pub fn parse_rule(text: &str, variables: &[&str]) -> ParseResult {
    parse_in(Dialect::PuzzleRule, text, variables)
}

/// Whether `word` has a meaning of its own in a puzzle's formula.
pub fn is_reserved(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    KEYWORDS.contains(&&*word)
        || look_up(&TRUTH_VALUES, &word).is_some()
        || look_up(&FUNCTIONS, &word).is_some()
}

fn parse_in(dialect: Dialect, text: &str, variables: &[&str]) -> ParseResult {
    let length = text.chars().count();
    let max_length = match dialect {
        Dialect::MazeHeuristic => MAX_CHARACTERS,
        Dialect::PuzzleRule => MAX_RULE_CHARACTERS,
    };
    if length > max_length {
        return Err(format!(
            "the formula has {length} characters; shorten it to {max_length}"
        ));
    }
    let mut parser = FormulaParser {
        tokens: TokenCursor::new(text),
        depth: 0,
        dialect,
        variables,
    };
    let expression = parser.formula()?;
    if !parser.tokens.is_at_end() {
        return Err(parser.unexpected_token());
    }
    Ok(expression)
}

/// Has a method for each rule of the grammar.
struct FormulaParser<'a> {
    tokens: TokenCursor<'a>,
    depth: usize,
    dialect: Dialect,
    variables: &'a [&'a str],
}

impl FormulaParser<'_> {
    fn is_rule(&self) -> bool {
        self.dialect == Dialect::PuzzleRule
    }

    /// The name of the variable with this index, or of the first, for an example in a message.
    fn example(&self, index: usize) -> &str {
        let variable = self.variables.get(index).or(self.variables.first());
        variable.copied().unwrap_or("1")
    }

    fn formula(&mut self) -> ParseResult {
        if !self.is_rule() {
            return self.sum();
        }
        let mut left = self.both()?;
        while self.tokens.accept("or") {
            left = Expression::rule(RuleOperator::Or, left, self.both()?);
        }
        Ok(left)
    }

    fn both(&mut self) -> ParseResult {
        let mut left = self.negated()?;
        while self.tokens.accept("and") {
            left = Expression::rule(RuleOperator::And, left, self.negated()?);
        }
        Ok(left)
    }

    fn negated(&mut self) -> ParseResult {
        let mut negations = 0;
        while self.tokens.accept("not") {
            negations += 1;
        }
        let mut expression = self.sum()?;
        let mut comparisons = Vec::new();
        while let Some(comparison) = look_up(&COMPARISONS, self.tokens.peek()) {
            self.tokens.advance();
            comparisons.push((comparison, self.sum()?));
        }
        if !comparisons.is_empty() {
            expression = Expression::Comparisons(Box::new(expression), comparisons);
        }
        for _ in 0..negations {
            expression = Expression::Not(Box::new(expression));
        }
        Ok(expression)
    }

    fn sum(&mut self) -> ParseResult {
        let mut left = self.product()?;
        loop {
            let operation = match self.tokens.peek() {
                "+" => Binary::Add,
                "-" => Binary::Subtract,
                _ => return Ok(left),
            };
            self.tokens.advance();
            left = Expression::binary(operation, left, self.product()?);
        }
    }

    fn product(&mut self) -> ParseResult {
        let mut left = self.signed()?;
        loop {
            left = if self.tokens.accept("*") {
                Expression::binary(Binary::Multiply, left, self.signed()?)
            } else if self.tokens.accept("/") {
                Expression::binary(Binary::Divide, left, self.signed()?)
            } else if self.is_rule() && self.tokens.accept("//") {
                Expression::rule(RuleOperator::FloorDivide, left, self.signed()?)
            } else if self.is_rule() && self.tokens.accept("%") {
                Expression::rule(RuleOperator::Remainder, left, self.signed()?)
            } else {
                return Ok(left);
            };
        }
    }

    /// Every recursion in the grammar passes through this rule, so the depth is counted here.
    fn signed(&mut self) -> ParseResult {
        if self.depth > MAX_DEPTH {
            let complaint = format!("is nested more than {MAX_DEPTH} deep; use fewer brackets");
            return Err(self.tokens.error(&complaint));
        }
        self.depth += 1;
        let expression = if self.tokens.accept("-") {
            Expression::unary(Unary::Negate, self.signed()?)
        } else if self.tokens.accept("+") {
            self.signed()?
        } else {
            self.power()?
        };
        self.depth -= 1;
        Ok(expression)
    }

    fn power(&mut self) -> ParseResult {
        let base = self.atom()?;
        if self.tokens.accept("^") || self.tokens.accept("**") {
            return Ok(Expression::binary(Binary::Power, base, self.signed()?));
        }
        Ok(base)
    }

    fn atom(&mut self) -> ParseResult {
        let token = self.tokens.peek().to_ascii_lowercase();
        let is_rule_operator =
            look_up(&COMPARISONS, &token).is_some() || ["%", "and", "or"].contains(&&*token);
        let complaint = match token.chars().next() {
            _ if self.is_rule() && is_rule_operator => "needs a value before it",
            _ if self.is_rule() && self.tokens.peek() == "not" => {
                return Err(self
                    .tokens
                    .error("cannot come here; put brackets round it and its value"));
            }
            Some('(') => return self.bracketed(Self::formula),
            Some('0'..='9' | '.') => return self.number(),
            Some('a'..='z') => return self.variable_or_call(&token),
            Some('*' | '/' | '^' | ')' | ',') => "needs a value before it",
            Some(_) => return Err(self.unexpected_token()),
            None => "comes too soon; add a value",
        };
        let example = self.example(0);
        Err(self
            .tokens
            .error(&format!("{complaint}, such as {example} or 2")))
    }

    fn number(&mut self) -> ParseResult {
        let token = self.tokens.peek();
        if self.is_rule() && token.bytes().all(|byte| byte.is_ascii_digit()) {
            let Ok(whole) = token.parse() else {
                return Err(self.tokens.error("is too large; keep it below 2^63"));
            };
            self.tokens.advance();
            return Ok(Expression::Whole(whole));
        }
        let Ok(number) = self.tokens.peek().parse() else {
            let complaint = "is not a number; write one such as 2 or 0.41";
            return Err(self.tokens.error(complaint));
        };
        self.tokens.advance();
        Ok(Expression::Number(number))
    }

    /// `word` is the next token, in lower case.
    fn variable_or_call(&mut self, word: &str) -> ParseResult {
        if let Some(function) = look_up(&FUNCTIONS, word) {
            return self.call(word, function);
        }
        // A puzzle may have both `m` and `M`.
        let typed = if self.is_rule() {
            self.tokens.peek()
        } else {
            word
        };
        let expression = match self.variables.iter().position(|&name| name == typed) {
            Some(index) => Expression::Variable(index),
            None => match look_up(&TRUTH_VALUES, word) {
                Some(truth) if self.is_rule() => Expression::Whole(truth),
                _ => return Err(self.unknown_word(word)),
            },
        };
        self.tokens.advance();
        Ok(expression)
    }

    fn call(&mut self, name: &str, function: Function) -> ParseResult {
        // The message is made now, while the cursor still points at the function's name.
        let first = self.example(0);
        let second = self.example(1);
        let usage_error = self.tokens.error(&match function {
            Function::OneArgument(_) => {
                format!("takes one value in brackets, as in {name}({first})")
            }
            Function::ManyArguments(_) => {
                format!("takes two values or more in brackets, as in {name}({first},{second})")
            }
        });
        self.tokens.advance();
        if self.tokens.peek() != "(" {
            return Err(usage_error);
        }
        self.bracketed(|parser| parser.arguments(function, usage_error))
    }

    /// Parses a call's arguments, and applies `function` to them.
    fn arguments(&mut self, function: Function, usage_error: String) -> ParseResult {
        let first = self.formula()?;
        let mut others = Vec::new();
        while self.tokens.accept(",") {
            others.push(self.formula()?);
        }
        match function {
            Function::OneArgument(operation) if others.is_empty() => {
                Ok(Expression::unary(operation, first))
            }
            Function::ManyArguments(operation) if !others.is_empty() => {
                let combine = |left, right| Expression::binary(operation, left, right);
                Ok(others.into_iter().fold(first, combine))
            }
            _ if self.tokens.peek() == ")" || self.tokens.is_at_end() => Err(usage_error),
            _ => Err(self.unexpected_token()),
        }
    }

    /// Parses `(`, then whatever `inside` parses, then `)`.
    fn bracketed(&mut self, inside: impl FnOnce(&mut Self) -> ParseResult) -> ParseResult {
        let unclosed_error = self.tokens.error("is never closed; add a )");
        self.tokens.advance();
        let expression = inside(self)?;
        if self.tokens.accept(")") {
            Ok(expression)
        } else if self.tokens.is_at_end() {
            Err(unclosed_error)
        } else {
            Err(self.unexpected_token())
        }
    }

    fn unknown_word(&self, word: &str) -> String {
        let function_names = FUNCTIONS.map(|(name, _)| name);
        let known = self.variables.iter().copied().chain(function_names);
        // Someone who types `math.sqrt` means `sqrt`.
        let unqualified = word.rsplit('.').next().unwrap_or(word);
        let advice = match closest_name(unqualified, known.clone()) {
            Some(name) => format!("did you mean {name}?"),
            None => format!("use {}", listed(known, "or")),
        };
        self.tokens.error(&format!("is not known; {advice}"))
    }

    /// The error for a next token that cannot come here.
    fn unexpected_token(&self) -> String {
        let token = self.tokens.peek();
        let starts_value =
            token.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(' || c == '.');
        if self.is_rule()
            && let Some(complaint) = complaint_in_rule(token)
        {
            return self.tokens.error(complaint);
        }
        self.tokens.error(match token {
            ")" => "closes no bracket; take it out, or add a (",
            "," => "parts values only in min and max; write decimals with a point",
            "//" => "is not known; write floor(a/b)",
            "×" | "·" => "is not known; write *",
            "−" | "–" => "is not known; write -",
            "²" => "is not known; write ^2",
            "√" => "is not known; write sqrt(…)",
            "|" | "||" => "is not known; write abs(…)",
            "=" | "==" => "is not known; write only what h is equal to",
            _ if starts_value => "needs a sign before it, such as * or +",
            _ if self.is_rule() => {
                "is not known; use + - * / // % ^, comparisons, and, or, not and round brackets"
            }
            _ => "is not known; use + - * / ^ and round brackets",
        })
    }
}

/// What to say of a token that other languages have, and a puzzle's rules do not.
fn complaint_in_rule(token: &str) -> Option<&'static str> {
    Some(match token {
        "=" => "is not known; compare with ==",
        "&&" | "&" | "AND" | "∧" => "is not known; write and",
        "||" | "OR" | "∨" => "is not known; write or",
        "!" | "¬" => "is not known; write not, or !=",
        "≤" => "is not known; write <=",
        "≥" => "is not known; write >=",
        "≠" => "is not known; write !=",
        "if" | "?" => "is not known; make two actions, each with its 'when'",
        "in" => "is not known; compare with each value, and join those with or",
        _ => return None,
    })
}

fn look_up<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    let (_, meaning) = table.iter().find(|(name, _)| *name == word)?;
    Some(*meaning)
}
