//! An order that is written as the path to each place taken: `S, SA, SB, SAC`.

use std::collections::HashSet;

use super::findings::{Role, Statement};
use super::notation::Notation;
use super::work::{Kind, Listed, Work, places};
use crate::search::Place;

/// Fewer partial paths than this may as well be an order and a path.
const MIN_PATHS: usize = 3;

/// The partial paths that some statements hold, each one place longer than an earlier one.
#[derive(Default)]
struct Tree {
    paths: HashSet<Vec<Place>>,
    order: Vec<Listed>,
}

impl Tree {
    /// Adds the paths in `list`, if each grows from an earlier one.
    fn grow(&mut self, list: &[Listed]) -> bool {
        let root = list[0].place;
        let length = self.order.len();
        for path in list.chunk_by(|_, next| next.place != root) {
            let own = places(path);
            let parent = &own[..own.len() - 1];
            let fits = if self.order.is_empty() {
                parent.is_empty()
            } else {
                self.paths.contains(parent)
            };
            if !fits || !self.paths.insert(own) {
                self.order.truncate(length);
                return false;
            }
            self.order.extend(path.last().cloned());
        }
        true
    }
}

/// `statements`, with each series of partial paths as one order.
pub fn as_orders(statements: Vec<Statement>, notation: &Notation) -> Vec<Statement> {
    let mut joined = Vec::new();
    let mut rest = &statements[..];
    while let Some(first) = rest.first() {
        let mut tree = Tree::default();
        let mut length = 0;
        for (index, statement) in rest.iter().enumerate() {
            let is_over = tree
                .order
                .last()
                .is_some_and(|last| notation.is_end(last.place));
            match &statement.piece.work {
                Work::List(None | Some(Kind::Order), list)
                    if statement.role > Role::Possible
                        && !is_over
                        && notation.is_start(list[0].place)
                        && tree.grow(list) =>
                {
                    length = index + 1;
                }
                // The costs and frontiers between the paths.
                _ if length > 0
                    && !is_over
                    && (statement.role == Role::Possible
                        || matches!(statement.piece.work, Work::Cost(_))) => {}
                _ => break,
            }
        }
        let mut statement = first.clone();
        if tree.order.len() >= MIN_PATHS {
            statement.piece.work = Work::List(Some(Kind::Order), tree.order);
            statement.is_whole = false;
            // The last partial path may be meant as the path too.
            if let Work::List(_, list) = &rest[length - 1].piece.work
                && let Some(last) = list.chunk_by(|_, next| next.place != list[0].place).last()
            {
                let mut path = rest[length - 1].clone();
                path.piece.work = Work::List(Some(Kind::Path), last.to_vec());
                path.role = Role::Possible;
                joined.push(path);
            }
            rest = &rest[length..];
        } else {
            rest = &rest[1..];
        }
        joined.push(statement);
    }
    joined
}
