//! Chooses which of an answer's statements are its order, path and cost, and keeps the others as rivals.

use super::answer::{Figure, GoalRule, Listed, Piece, Quote, Role, Statement, Work, places};
use super::marking::{Kind, Marker};
use super::matching::closing_cost;
use crate::search::{Place, Space};

/// Another reading of one part of an answer.
pub struct Rival {
    /// A list always has its kind.
    pub piece: Piece,
    pub quote: Quote,
    /// Whether it may be meant in place of what is marked. Otherwise it matters only if it would earn more.
    pub contradicts: bool,
}

/// The likeliest reading of an answer, and the others.
#[derive(Default)]
pub struct Selection {
    pub chosen: Vec<Statement>,
    pub rivals: Vec<Rival>,
    /// The lengths that are not taken as the cost.
    pub lengths: Vec<Statement>,
}

struct Selector<'a> {
    marker: Marker<'a>,
    space: &'a dyn Space,
    selection: Selection,
}

pub fn select(marker: Marker, space: &dyn Space, statements: Vec<Statement>) -> Selection {
    let mut selector = Selector {
        marker,
        space,
        selection: Selection::default(),
    };
    let statements = selector.turned_forwards(statements);
    if marker.problem.start_count() == 1 {
        selector.select_for_one_start(statements);
    } else {
        selector.select_for_several_starts(statements);
    }
    selector.selection
}

fn list_of(statement: &Statement) -> &[Listed] {
    match &statement.piece.work {
        Work::List(_, list) => list,
        _ => &[],
    }
}

fn is_cost(statement: &Statement) -> bool {
    matches!(statement.piece.work, Work::Cost(_))
}

fn with_kind(mut statement: Statement, kind: Kind) -> Statement {
    if let Work::List(own, _) = &mut statement.piece.work {
        *own = Some(kind);
    }
    statement
}

fn begins_with(list: &[Listed], prefix: &[Listed]) -> bool {
    prefix.len() <= list.len()
        && list
            .iter()
            .zip(prefix)
            .all(|(one, other)| one.place == other.place)
}

impl Selector<'_> {
    fn is_start(&self, place: Place) -> bool {
        self.marker
            .problem
            .starts()
            .any(|start| start.place() == place)
    }

    /// Whether each place of `list` is joined to the next, up to an end.
    fn is_walk(&self, list: &[Listed]) -> bool {
        list.last()
            .is_some_and(|last| self.space.is_end(last.place))
            && list
                .windows(2)
                .all(|pair| self.space.cost(pair[0].place, pair[1].place).is_some())
    }

    fn is_right_order(&self, list: &[Listed]) -> bool {
        self.marker.is_an_order(0, &places(list))
    }

    /// Turns round each path that is written from the end to the start.
    fn turned_forwards(&self, mut statements: Vec<Statement>) -> Vec<Statement> {
        for statement in &mut statements {
            if let Work::List(kind @ (None | Some(Kind::Path)), list) = &mut statement.piece.work
                && let [first, .., last] = &list[..]
                && self.space.is_end(first.place)
                && self.is_start(last.place)
            {
                // A cost after the list stays after it.
                let closing = list
                    .last_mut()
                    .map(|last| std::mem::take(&mut last.figures));
                list.reverse();
                if let Some((last, figures)) = list.last_mut().zip(closing) {
                    last.figures = figures;
                }
                *kind = Some(Kind::Path);
                statement.is_whole = true;
            }
        }
        statements
    }

    fn add_rival(&mut self, statement: Statement, contradicts: bool) {
        let Statement { piece, quote, .. } = statement;
        self.selection.rivals.push(Rival {
            piece,
            quote,
            contradicts,
        });
    }

    /// Keeps a statement that is not chosen, as each part that its shape allows.
    fn pass_over(&mut self, statement: Statement) {
        let contradicts = statement.role >= Role::Unnamed;
        let Work::List(None, list) = &statement.piece.work else {
            return self.add_rival(statement, contradicts);
        };
        if !contradicts && !self.is_start(list[0].place) {
            return;
        }
        let kind = if self.is_walk(list) {
            Kind::Path
        } else {
            Kind::Order
        };
        self.add_rival(with_kind(statement, kind), contradicts);
    }

    fn select_for_several_starts(&mut self, statements: Vec<Statement>) {
        let has_costs = statements
            .iter()
            .any(|own| is_cost(own) && own.role == Role::Stated);
        let cost_role = if !has_costs && self.marker.ask.cost {
            Role::Length
        } else {
            Role::Stated
        };
        let has_paths = statements
            .iter()
            .any(|own| !is_cost(own) && own.role == Role::Stated);
        let mut costs = 0..self.marker.problem.start_count();
        for statement in statements {
            let is_chosen = if is_cost(&statement) {
                statement.role >= cost_role && costs.next().is_some()
            } else {
                statement.role == Role::Stated || !has_paths && statement.role >= Role::Remark
            };
            if is_chosen {
                self.selection.chosen.push(statement);
            } else if is_cost(&statement) {
                // It may be the total of all the starts.
                self.add_rival(statement, false);
            } else {
                self.pass_over(statement);
            }
        }
    }

    fn select_for_one_start(&mut self, statements: Vec<Statement>) {
        let mut orders = Vec::new();
        let mut paths = Vec::new();
        let mut unnamed = Vec::new();
        let mut costs = Vec::new();
        let mut drawings = Vec::new();
        for mut statement in statements {
            costs.extend(self.take_closing_cost(&mut statement));
            match &statement.piece.work {
                Work::Cost(_) => costs.push(statement),
                _ if statement.role == Role::Possible => self.pass_over(statement),
                Work::List(Some(Kind::Order), _) => orders.push(statement),
                Work::List(None, _) => unnamed.push(statement),
                Work::Drawing(_) => drawings.push(statement),
                _ => paths.push(statement),
            }
        }
        // Beside a puzzle's moves, the start alone only says where they begin.
        if !paths.is_empty() && !self.marker.ask.order && self.marker.rules.space_kind.has_states()
        {
            unnamed.retain(|own| list_of(own).len() > 1);
        }
        unnamed.dedup_by(|one, other| !self.marker.ask.order && one.piece == other.piece);
        if orders.is_empty() && paths.is_empty() && drawings.is_empty() && unnamed.len() <= 2 {
            self.choose_unnamed(unnamed);
        } else {
            self.name_by_shape(unnamed, &mut orders, &mut paths, &drawings);
            self.choose_order(orders);
            self.choose_path(paths);
            self.selection.chosen.extend(drawings);
        }
        self.choose_cost(costs);
    }

    /// Takes the 9 of `S A G = 9` off its path, as a statement of its own.
    fn take_closing_cost(&self, statement: &mut Statement) -> Option<Statement> {
        let cost = closing_cost(&statement.piece.work)?;
        let Work::List(None | Some(Kind::Path), list) = &mut statement.piece.work else {
            return None;
        };
        list.last_mut()
            .filter(|last| self.space.is_end(last.place))?
            .figures
            .clear();
        Some(Statement {
            piece: Piece {
                start: None,
                work: Work::Cost(cost),
            },
            quote: statement.quote.clone(),
            role: statement.role,
            goal: GoalRule::Listed,
            is_whole: true,
            is_stepwise: false,
        })
    }

    /// One or two lists with no heading, which matching names. One that can be walked may be both parts.
    fn choose_unnamed(&mut self, lists: Vec<Statement>) {
        let ask = self.marker.ask;
        if let [only] = &lists[..]
            && ask.order
            && ask.path
            && !only.is_stepwise
            && self.is_walk(list_of(only))
            && self.is_right_order(list_of(only))
        {
            let both = [Kind::Order, Kind::Path].map(|kind| with_kind(only.clone(), kind));
            return self.selection.chosen.extend(both);
        }
        if let [first, second] = &lists[..]
            && first.piece == second.piece
        {
            self.selection
                .chosen
                .push(with_kind(first.clone(), Kind::Order));
            return self
                .selection
                .chosen
                .push(with_kind(second.clone(), Kind::Path));
        }
        if let [first, second] = &lists[..]
            && !ask.order
            && self.is_walk(list_of(first))
            && self.is_walk(list_of(second))
        {
            self.add_rival(with_kind(first.clone(), Kind::Path), true);
        }
        self.selection.chosen.extend(lists);
    }

    /// Gives each list with no heading to the part that its shape fits, or that the answer lacks.
    fn name_by_shape(
        &self,
        lists: Vec<Statement>,
        orders: &mut Vec<Statement>,
        paths: &mut Vec<Statement>,
        drawings: &[Statement],
    ) {
        let (walks, others): (Vec<_>, Vec<_>) = lists
            .into_iter()
            .partition(|own| self.is_walk(list_of(own)));
        let has_walks = !walks.is_empty();
        let has_both = !orders.is_empty() && !paths.is_empty();
        for mut statement in others {
            // Beside a named order and path, a list that stops short is working.
            if has_both && !statement.is_whole {
                statement.role = statement.role.min(Role::Remark);
            }
            let is_order_again = orders
                .first()
                .is_some_and(|order| begins_with(list_of(order), list_of(&statement)));
            if orders.is_empty() || is_order_again || has_walks || !paths.is_empty() {
                orders.push(with_kind(statement, Kind::Order));
            } else {
                paths.push(with_kind(statement, Kind::Path));
            }
        }
        let mut has_looked_for_order = false;
        for statement in walks {
            let has_path = !paths.is_empty() || !drawings.is_empty();
            let may_be_order = orders.is_empty() && has_path && !has_looked_for_order;
            has_looked_for_order |= may_be_order;
            let list = list_of(&statement);
            let is_path_again = paths.first().is_some_and(|path| {
                list_of(path).is_empty() || places(list_of(path)) == places(list)
            });
            if may_be_order
                && (self.is_right_order(list) || self.marker.ask.order && !is_path_again)
            {
                orders.push(with_kind(statement, Kind::Order));
            } else {
                paths.push(with_kind(statement, Kind::Path));
            }
        }
    }

    /// Chooses the fullest order. One that another begins with is its working, and gives it its numbers.
    fn choose_order(&mut self, mut orders: Vec<Statement>) {
        let rank = |own: &Statement| (own.role, own.is_whole, list_of(own).len());
        let Some(best) = (0..orders.len()).max_by_key(|&index| rank(&orders[index])) else {
            return;
        };
        let mut chosen = orders.remove(best);
        for other in orders {
            let Work::List(_, list) = &mut chosen.piece.work else {
                continue;
            };
            if begins_with(list, list_of(&other)) {
                for (listed, again) in list.iter_mut().zip(list_of(&other)) {
                    let is_new = |figure: &&(_, Figure)| {
                        !listed.figures.iter().take(8).any(|own| own == *figure)
                    };
                    let new: Vec<_> = again.figures.iter().filter(is_new).copied().collect();
                    listed.figures.extend(new);
                    listed.added = listed.added.take().or_else(|| again.added.clone());
                    listed.frontier = listed.frontier.take().or_else(|| again.frontier.clone());
                }
                if list.len() == list_of(&other).len() {
                    chosen.goal = chosen.goal.max(other.goal);
                }
            } else {
                // Steps that were only partly read contradict nothing, if they come in the same order.
                let mut rest = list.iter();
                let is_part = !other.is_whole
                    && list_of(&other)
                        .iter()
                        .all(|own| rest.any(|listed| listed.place == own.place));
                let contradicts = other.role > Role::Remark && !is_part;
                self.add_rival(other, contradicts);
            }
        }
        self.selection.chosen.push(chosen);
    }

    /// Chooses the last of the surest paths.
    fn choose_path(&mut self, mut paths: Vec<Statement>) {
        let rank = |own: &Statement| (own.role, own.is_whole);
        let Some(best) = (0..paths.len()).max_by_key(|&index| rank(&paths[index])) else {
            return;
        };
        let chosen = paths.remove(best);
        for other in paths {
            // A list that stops short, before the path is given, is the path so far.
            let is_so_far = !other.is_whole
                && !list_of(&other).is_empty()
                && other.quote.offset < chosen.quote.offset;
            let contradicts =
                other.role.max(Role::Remark) >= chosen.role.min(Role::Unnamed) && !is_so_far;
            self.add_rival(other, contradicts);
        }
        let list = list_of(&chosen);
        let has_order = self
            .selection
            .chosen
            .iter()
            .any(|own| !list_of(own).is_empty());
        if self.marker.ask.order && !has_order && !list.is_empty() && self.is_right_order(list) {
            self.add_rival(with_kind(chosen.clone(), Kind::Order), false);
        }
        self.selection.chosen.push(chosen);
    }

    /// Chooses the last of the surest costs. A number that is not called the cost is one only if the cost is asked for.
    fn choose_cost(&mut self, mut costs: Vec<Statement>) {
        let work_begins = self
            .selection
            .chosen
            .iter()
            .map(|own| own.quote.offset)
            .min();
        // The numbers in a title are a course's or a student's.
        costs.retain(|own| {
            own.role > Role::Labelled || work_begins.is_none_or(|begins| own.quote.offset >= begins)
        });
        let is_asked = self.marker.ask.cost;
        let rank = |own: &Statement| match own.role {
            Role::Stated => Some(4),
            Role::Unnamed if is_asked || work_begins.is_none() => Some(3),
            Role::Length if is_asked || work_begins.is_none() => Some(2),
            Role::Remark | Role::Labelled if is_asked && work_begins.is_some() => Some(1),
            _ => None,
        };
        let best = (0..costs.len())
            .filter(|&index| rank(&costs[index]).is_some())
            .max_by_key(|&index| rank(&costs[index]));
        let chosen = best.map(|best| costs.remove(best));
        let is_sure = chosen.as_ref().is_some_and(|own| own.role == Role::Stated);
        for other in costs {
            match other.role {
                Role::Length => self.selection.lengths.push(other),
                Role::Possible
                    if is_sure && chosen.as_ref().is_some_and(|own| own.quote != other.quote) => {}
                role => {
                    let is_equal = chosen.as_ref().is_some_and(|own| own.role == role);
                    self.add_rival(other, role >= Role::Unnamed || is_equal);
                }
            }
        }
        self.selection.chosen.extend(chosen);
    }
}
