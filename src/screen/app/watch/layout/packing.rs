//! Packing the panels into columns, beside or below the lanes.
//!
//! There are few panels and their order is fixed, so every way to cut them into columns is tried,
//! and the one that leaves the panels least short of room wins.

use ratatui::layout::{Rect, Size};

use super::panel::{BORDER, Panel};
use super::panel_set::{PanelPlacement, PanelSet};
use crate::screen::app::chrome::{cut_bottom, cut_left, cut_top, text_area};

/// Panels that stand one above the other.
struct PanelColumn {
    width: u16,
    slots: Vec<PanelSlot>,
}

/// One panel's share of a column.
struct PanelSlot {
    panel: Panel,
    height: u16,
    shortfall: Shortfall,
}

/// How much more room some panels would use. Rows matter more than columns, so they compare first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Shortfall {
    rows: u16,
    columns: u16,
}

/// A claim to some columns or to some rows.
#[derive(Clone, Copy)]
struct Demand {
    min: u16,
    preferred: u16,
}

/// Cuts a strip for the panels off `body`, and returns each panel's pane. A strip below the lanes
/// has the full `thickness`, while a strip beside them is only as wide as the panels can use.
pub fn place_panels(
    panels: &PanelSet<'_>,
    body: &mut Rect,
    placement: PanelPlacement,
    thickness: u16,
) -> Vec<(Panel, Rect)> {
    let room = match placement {
        PanelPlacement::Beside => Size::new(thickness.min(body.width), body.height),
        PanelPlacement::Below => Size::new(body.width, thickness.min(body.height)),
    };
    let columns = pack(panels, room);
    let used_width: u16 = columns.iter().map(|column| column.width).sum();
    let mut strip = match placement {
        PanelPlacement::Beside => cut_right(body, used_width),
        PanelPlacement::Below => cut_bottom(body, room.height),
    };

    let spare_width = strip.width.saturating_sub(used_width);
    let mut panes = Vec::new();
    for (index, column) in (0..).zip(&columns) {
        // Adding the index gives the remainder of the division to the last columns.
        let extra_width = (spare_width + index) / columns.len() as u16;
        let mut area = cut_left(&mut strip, column.width + extra_width);
        for slot in &column.slots {
            let height = if column.slots.len() == 1 {
                height_when_alone(panels, slot, placement, area)
            } else {
                slot.height
            };
            panes.push((slot.panel, cut_top(&mut area, height)));
        }
    }
    panes
}

/// The height of a panel that has the column `area` to itself.
fn height_when_alone(
    panels: &PanelSet<'_>,
    slot: &PanelSlot,
    placement: PanelPlacement,
    area: Rect,
) -> u16 {
    match placement {
        PanelPlacement::Below => area.height,
        // With no panel to push aside, the list can grow as the paths are found.
        PanelPlacement::Beside if slot.panel == Panel::Paths => {
            let columns = text_area(area).width;
            let list = panels.watch.path_list();
            list.rows_so_far(columns.into(), area.height.into()) as u16 + BORDER
        }
        PanelPlacement::Beside => slot.height,
    }
}

/// Packs the necessary panels, and then adds optional panels for as long as each is of use and
/// takes nothing from the panels before it.
fn pack(panels: &PanelSet<'_>, room: Size) -> Vec<PanelColumn> {
    let mut chosen = panels.necessary.clone();
    let mut packed = best_columns(panels, &chosen, room).unwrap_or_default();
    for &panel in &panels.optional {
        let mut with_panel = chosen.clone();
        with_panel.push(panel);
        with_panel.sort_unstable();
        let Some(columns) = best_columns(panels, &with_panel, room) else {
            break;
        };
        let harms_others = total_shortfall(&columns, &chosen) > total_shortfall(&packed, &chosen);
        let is_too_small =
            slots(&columns).any(|slot| slot.panel == panel && !is_worth_adding(slot));
        if harms_others || is_too_small {
            break;
        }
        chosen = with_panel;
        packed = columns;
    }
    packed
}

/// Whether a panel that nobody asked for is large enough to be of use.
fn is_worth_adding(slot: &PanelSlot) -> bool {
    if slot.panel == Panel::Code {
        return slot.shortfall == Shortfall::default();
    }
    slot.shortfall.rows == 0 || slot.height >= slot.panel.min_size().height + BORDER
}

/// The best way to cut `chosen` into columns: the one that serves the necessary panels best, then
/// all the panels, and then has the fewest columns. `None` if no way fits.
fn best_columns(panels: &PanelSet<'_>, chosen: &[Panel], room: Size) -> Option<Vec<PanelColumn>> {
    let possible_cuts = chosen.len().checked_sub(1)?;
    (0..1 << possible_cuts)
        .filter_map(|cuts| side_by_side(panels, &split_at_cuts(chosen, cuts), room))
        .min_by_key(|columns| {
            let of_necessary = total_shortfall(columns, &panels.necessary);
            let of_all = total_shortfall(columns, chosen);
            (of_necessary, of_all, columns.len())
        })
}

/// Splits `panels` into groups. Bit `n` of `cuts` is set if a group ends after panel `n`.
fn split_at_cuts(panels: &[Panel], cuts: u32) -> Vec<&[Panel]> {
    let mut groups = Vec::new();
    let mut group_start = 0;
    for index in 0..panels.len() {
        let is_last = index + 1 == panels.len();
        if is_last || cuts & (1 << index) != 0 {
            groups.push(&panels[group_start..=index]);
            group_start = index + 1;
        }
    }
    groups
}

/// Makes a column of each group, if the columns fit side by side in `room`.
fn side_by_side(
    panels: &PanelSet<'_>,
    groups: &[&[Panel]],
    room: Size,
) -> Option<Vec<PanelColumn>> {
    let demands: Vec<Demand> = groups
        .iter()
        .map(|group| width_demand(panels, group))
        .collect();
    let min_width: u16 = demands.iter().map(|demand| demand.min).sum();
    if min_width > room.width {
        return None;
    }
    let widths = share(room.width, &demands);
    let columns = groups
        .iter()
        .zip(widths)
        .map(|(group, width)| stack(panels, group, Size::new(width, room.height)));
    Some(columns.collect())
}

/// A column is as wide as its widest panel.
fn width_demand(panels: &PanelSet<'_>, group: &[Panel]) -> Demand {
    let mut demand = Demand {
        min: 0,
        preferred: 0,
    };
    for panel in group {
        demand.min = demand.min.max(panel.min_size().width);
        demand.preferred = demand.preferred.max(panel.preferred_width(panels.watch));
    }
    demand
}

/// Shares the rows of one column between the panels of `group`.
fn stack(panels: &PanelSet<'_>, group: &[Panel], room: Size) -> PanelColumn {
    let mut demands: Vec<Demand> = group
        .iter()
        .map(|panel| Demand {
            min: panel.min_size().height,
            preferred: panel.preferred_height(panels.watch, room.width),
        })
        .collect();

    // The first round holds the optional panels to their minimum, so that the necessary panels are
    // served first. The second round shares out what is left.
    let mut first_round = demands.clone();
    for (demand, panel) in first_round.iter_mut().zip(group) {
        if !panels.necessary.contains(panel) {
            demand.preferred = demand.min;
        }
    }
    for (demand, granted) in demands.iter_mut().zip(share(room.height, &first_round)) {
        demand.min = granted;
    }
    let heights = share(room.height, &demands);

    let mut slots = Vec::new();
    for (index, &panel) in group.iter().enumerate() {
        let height = heights[index];
        let rows = demands[index]
            .preferred
            .min(room.height)
            .saturating_sub(height);
        let columns = if panel.suffers_when_narrow() {
            panel
                .preferred_width(panels.watch)
                .saturating_sub(room.width)
        } else {
            0
        };
        slots.push(PanelSlot {
            panel,
            height,
            shortfall: Shortfall { rows, columns },
        });
    }
    PanelColumn {
        width: room.width,
        slots,
    }
}

fn slots(columns: &[PanelColumn]) -> impl Iterator<Item = &PanelSlot> {
    columns.iter().flat_map(|column| &column.slots)
}

/// The sum of the shortfalls of these `panels`.
fn total_shortfall(columns: &[PanelColumn], panels: &[Panel]) -> Shortfall {
    let mut total = Shortfall::default();
    for slot in slots(columns).filter(|slot| panels.contains(&slot.panel)) {
        total.rows += slot.shortfall.rows;
        total.columns += slot.shortfall.columns;
    }
    total
}

/// Shares out `room`: first each demand gets its minimum, and then the rest goes round-robin to
/// the demands that prefer more.
fn share(mut room: u16, demands: &[Demand]) -> Vec<u16> {
    let mut shares = Vec::new();
    for demand in demands {
        let share = demand.min.min(room);
        shares.push(share);
        room -= share;
    }
    loop {
        let room_before = room;
        for (share, demand) in shares.iter_mut().zip(demands) {
            if room > 0 && *share < demand.preferred {
                *share += 1;
                room -= 1;
            }
        }
        if room == room_before {
            return shares;
        }
    }
}

/// Takes up to `columns` off the right of `area`.
fn cut_right(area: &mut Rect, columns: u16) -> Rect {
    let kept = cut_left(area, area.width.saturating_sub(columns));
    std::mem::replace(area, kept)
}
