//! Routes all the lines of a diagram, one after another, and then improves them by *rip-up and
//! reroute*.
//!
//! An early line may block a later one, so the order matters. The functions here try other orders.

use super::line_search::find_route;
use super::occupancy::Occupancy;
use super::wire::{Wire, WireRoute};

/// How often routing begins again, with the wire that found no route going sooner.
const MAX_RETRIES: usize = 4;
/// In these first retries the wire moves only halfway to the front of the order, so that it does
/// not take the ports of the short straight lines.
const GENTLE_RETRIES: usize = 2;
/// The most lines that are ripped up to make way for one line.
const MAX_RIPPED_UP: usize = 7;

/// A route for each wire, or `None` if no order that was tried lets all of them through.
///
/// `empty` has the boxes and no lines.
pub(super) fn route_all(empty: &Occupancy, wires: &[Wire]) -> Option<Vec<WireRoute>> {
    let mut order = first_order(empty, wires);
    for retry in 0..=MAX_RETRIES {
        let found = route_until_stuck(empty.clone(), wires, &order);
        if found.len() == wires.len() {
            let mut routes = vec![WireRoute::default(); wires.len()];
            replace_routes(&mut routes, &order, found);
            return Some(routes);
        }
        let stuck = found.len();
        let sooner = if retry < GENTLE_RETRIES { stuck / 2 } else { 0 };
        order[sooner..=stuck].rotate_right(1);
    }
    None
}

/// A route for each wire, where `kept` has the routes that should stay as they are.
///
/// Those give way only if they must: first the ones that share a node with a new line, then all.
pub(super) fn route_missing(
    empty: &Occupancy,
    wires: &[Wire],
    mut kept: Vec<Option<WireRoute>>,
) -> Option<Vec<WireRoute>> {
    let mut order = first_order(empty, wires);
    order.retain(|&index| kept[index].is_none());
    if let Some(routes) = route_around(empty, wires, &kept, &order) {
        return Some(routes);
    }
    let missing = order.clone();
    for index in first_order(empty, wires) {
        let competes = |&other: &usize| wires[index].shares_a_node_with(&wires[other]);
        if kept[index].is_some() && missing.iter().any(competes) {
            kept[index] = None;
            order.push(index);
        }
    }
    route_around(empty, wires, &kept, &order).or_else(|| route_all(empty, wires))
}

/// The `kept` routes, completed by routes for the wires in `order`.
fn route_around(
    empty: &Occupancy,
    wires: &[Wire],
    kept: &[Option<WireRoute>],
    order: &[usize],
) -> Option<Vec<WireRoute>> {
    let mut grid = empty.clone();
    for route in kept.iter().flatten() {
        grid.add_route(route);
    }
    let found = route_until_stuck(grid, wires, order);
    if found.len() < order.len() {
        return None;
    }
    let mut routes: Vec<WireRoute> = kept
        .iter()
        .cloned()
        .map(Option::unwrap_or_default)
        .collect();
    replace_routes(&mut routes, order, found);
    Some(routes)
}

/// The indexes of the wires, shortest first. Wires between boxes in one row come before all others,
/// because the side of a box may have only one port.
fn first_order(grid: &Occupancy, wires: &[Wire]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..wires.len()).collect();
    order.sort_by_key(|&index| {
        let from = grid.boxes[wires[index].from];
        let to = grid.boxes[wires[index].to];
        let changes_row = from.y != to.y;
        // A row is as tall as two columns are wide.
        let length = from.x.abs_diff(to.x) + 2 * from.y.abs_diff(to.y);
        (changes_row, length)
    });
    order
}

/// The routes of the wires in `order`, up to the first wire that has none.
fn route_until_stuck(mut grid: Occupancy, wires: &[Wire], order: &[usize]) -> Vec<WireRoute> {
    let mut routes = Vec::new();
    for &index in order {
        let Some(route) = find_route(&grid, &wires[index]) else {
            break;
        };
        grid.add_route(&route);
        routes.push(route);
    }
    routes
}

fn replace_routes(routes: &mut [WireRoute], indexes: &[usize], found: Vec<WireRoute>) {
    for (&index, route) in indexes.iter().zip(found) {
        routes[index] = route;
    }
}

/// Routes each line again, ahead of the lines in its way, and keeps the result unless it is worse.
///
/// This helps because the early lines were found without knowing of the later ones.
pub(super) fn rip_up_and_reroute(empty: &Occupancy, wires: &[Wire], routes: &mut [WireRoute]) {
    for index in 0..wires.len() {
        let ripped_up = lines_to_rip_up(index, wires, routes);
        let mut rest = empty.clone();
        for (other, route) in routes.iter().enumerate() {
            if !ripped_up.contains(&other) {
                rest.add_route(route);
            }
        }
        let old_routes = ripped_up.iter().map(|&index| &routes[index]);
        let old_penalty = rest.clone().add_routes(old_routes);
        let found = route_until_stuck(rest.clone(), wires, &ripped_up);
        if found.len() == ripped_up.len() && rest.add_routes(&found) <= old_penalty {
            replace_routes(routes, &ripped_up, found);
        }
    }
}

/// The line with this `index`. If it winds or crosses, the lines that may be to blame follow: first
/// those that it crosses, and then those that compete with it for ports.
fn lines_to_rip_up(index: usize, wires: &[Wire], routes: &[WireRoute]) -> Vec<usize> {
    let mut crossed = Vec::new();
    let mut competing = Vec::new();
    for other in (0..wires.len()).filter(|&other| other != index) {
        if routes[index].crosses(&routes[other]) {
            crossed.push(other);
        } else if wires[index].shares_a_node_with(&wires[other]) {
            competing.push(other);
        }
    }
    let mut lines = vec![index];
    if routes[index].bend_count() > 1 || !crossed.is_empty() {
        lines.extend(crossed.into_iter().chain(competing).take(MAX_RIPPED_UP));
    }
    lines
}
