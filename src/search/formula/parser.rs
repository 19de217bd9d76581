//! A recursive-descent parser for formulas, with Python's precedence.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/") signed }
//! signed  = ("-" | "+") signed | power
//! power   = atom [ ("^" | "**") signed ]
//! atom    = number | variable | function "(" sum { "," sum } ")" | "(" sum ")"
//! ```
//!
//! A parse error is one line, which gives the column and says how to fix it.

use super::expression::{Binary, Expression, Unary, Variable};
use super::tokens::TokenCursor;
use crate::support::text::closest_name;

/// These two limits keep parsing and evaluation from overflowing the stack.
const MAX_CHARACTERS: usize = 200;
const MAX_DEPTH: usize = 20;

const VARIABLES: [(&str, Variable); 4] = [
    ("dx", Variable::Dx),
    ("dy", Variable::Dy),
    ("x", Variable::X),
    ("y", Variable::Y),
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

/// Parses a whole formula. `text` must not begin with a space.
pub fn parse(text: &str) -> ParseResult {
    let length = text.chars().count();
    if length > MAX_CHARACTERS {
        return Err(format!(
            "the formula has {length} characters; shorten it to {MAX_CHARACTERS}"
        ));
    }
    let mut parser = FormulaParser {
        tokens: TokenCursor::new(text),
        depth: 0,
    };
    let expression = parser.sum()?;
    if !parser.tokens.is_at_end() {
        return Err(parser.unexpected_token());
    }
    Ok(expression)
}

/// Has a method for each rule of the grammar.
struct FormulaParser<'a> {
    tokens: TokenCursor<'a>,
    depth: usize,
}

impl FormulaParser<'_> {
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
            let operation = match self.tokens.peek() {
                "*" => Binary::Multiply,
                "/" => Binary::Divide,
                _ => return Ok(left),
            };
            self.tokens.advance();
            left = Expression::binary(operation, left, self.signed()?);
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
        let complaint = match token.chars().next() {
            Some('(') => return self.bracketed(Self::sum),
            Some('0'..='9' | '.') => return self.number(),
            Some('a'..='z') => return self.variable_or_call(&token),
            Some('*' | '/' | '^' | ')' | ',') => "needs a value before it, such as dx or 2",
            Some(_) => return Err(self.unexpected_token()),
            None => "comes too soon; add a value, such as dx or 2",
        };
        Err(self.tokens.error(complaint))
    }

    fn number(&mut self) -> ParseResult {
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
        let Some(variable) = look_up(&VARIABLES, word) else {
            return Err(self.unknown_word(word));
        };
        self.tokens.advance();
        Ok(Expression::Variable(variable))
    }

    fn call(&mut self, name: &str, function: Function) -> ParseResult {
        // The message is made now, while the cursor still points at the function's name.
        let usage_error = self.tokens.error(&match function {
            Function::OneArgument(_) => format!("takes one value in brackets, as in {name}(dx)"),
            Function::ManyArguments(_) => {
                format!("takes two values or more in brackets, as in {name}(dx,dy)")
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
        let first = self.sum()?;
        let mut others = Vec::new();
        while self.tokens.accept(",") {
            others.push(self.sum()?);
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
        let variable_names = VARIABLES.map(|(name, _)| name);
        let function_names = FUNCTIONS.map(|(name, _)| name);
        let known = variable_names.into_iter().chain(function_names);
        // Someone who types `math.sqrt` means `sqrt`.
        let unqualified = word.rsplit('.').next().unwrap_or(word);
        let advice = match closest_name(unqualified, known) {
            Some(name) => format!("did you mean {name}?"),
            None => "use dx, dy, x, y, abs, min, max, sqrt or floor".into(),
        };
        self.tokens.error(&format!("is not known; {advice}"))
    }

    /// The error for a next token that cannot come here.
    fn unexpected_token(&self) -> String {
        let token = self.tokens.peek();
        let starts_value =
            token.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '(' || c == '.');
        self.tokens.error(match token {
            ")" => "closes no bracket; take it out, or add a (",
            "," => "parts values only in min and max; write decimals with a point",
            "//" => "is not known; write floor(a/b)",
            "×" | "·" => "is not known; write *",
            "−" | "–" => "is not known; write -",
            "²" => "is not known; write ^2",
            "√" => "is not known; write sqrt(…)",
            "|" => "is not known; write abs(…)",
            "=" => "is not known; write only what h is equal to",
            _ if starts_value => "needs a sign before it, such as * or +",
            _ => "is not known; use + - * / ^ and round brackets",
        })
    }
}

fn look_up<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
    let (_, meaning) = table.iter().find(|(name, _)| *name == word)?;
    Some(*meaning)
}
