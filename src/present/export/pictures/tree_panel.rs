//! Draws a search tree at one step: a box for each entry, under a line from its parent. Lengths are
//! in characters.

use super::diagram_painter::{DiagramPainter, LINE_HEIGHT, NAME_TEXT_SIZE, layer};
use super::face_painter::{self, FaceStrength};
use super::tree_layout::{self, BoxContent, NOTE_TEXT_SIZE, NUMBERS_TEXT_SIZE, TreeBoxes};
use crate::present::diagram::{DiagramPoint, Rect};
use crate::present::scene::{Branch, BranchStatus, LinkRole, Look, Palette, Rgb, Role, Scene};
use crate::search::{Entry, Place, Run};

const CORNER_RADIUS: f64 = 0.8;
/// The distance between the lines in a box, as a fraction of a line's height.
const LINE_SPACING: f64 = 0.92;

// The widths of the line from a parent to a child.
const PATH_EDGE_WIDTH: f64 = 0.3;
const PLAIN_EDGE_WIDTH: f64 = 0.12;
const DEAD_END_EDGE_WIDTH: f64 = 0.1;

const DEAD_END_OUTLINE_WIDTH: f64 = 0.1;
// An end has a ring around its box. These are the distances of the ring's two sides from the box.
const END_RING_OUTER: f64 = 0.3;
const END_RING_INNER: f64 = 0.1;
/// The distance from the bottom of a dead end's box to the centre of the note under it.
const NOTE_DROP: f64 = 0.9;

/// The space on each side of the text in a step's tag.
const TAG_PADDING: f64 = 0.3;
const TAG_HALF_HEIGHT: f64 = 0.75;
const TAG_OUTLINE_WIDTH: f64 = 0.08;
/// The distance from the left of a box to the point three quarters of the way along its tag.
const TAG_INDENT: f64 = 0.9;
/// The distance from the top of a box up to the centre of its tag.
const TAG_LIFT: f64 = 0.5;

/// Tells the reader which round this is, and what the numbers at a box are.
pub fn hint(scene: Scene<'_>) -> String {
    let rules = scene.run.rules();
    let mut hint = String::new();
    if let Some(round) = scene.run.round(scene.step) {
        hint += &format!("round {}, ", round.number);
    }
    if rules.method().uses_f() {
        hint += &format!("g+{}h=f, ", tree_layout::weight_prefix(rules.weight));
    }
    hint + "#step that took it"
}

/// Draws the tree. `boxes` must have been laid out for the step of `scene`, or for a later step of
/// its round.
pub fn draw(
    painter: &mut DiagramPainter<'_>,
    boxes: &TreeBoxes,
    scene: Scene<'_>,
    palette: &Palette,
) {
    let branches = tree_layout::branches(scene);
    for branch in &branches {
        if let Some(parent) = branch.parent {
            draw_edge(painter, boxes, &branches[parent], branch, palette);
        }
    }
    for branch in &branches {
        let rect = boxes.box_of(&branch.entry);
        draw_box(painter, rect, branch, scene.run, palette);
    }
}

/// The point at `x` and `y` from the centre of `rect`.
fn from_centre(rect: Rect, x: f64, y: f64) -> DiagramPoint {
    rect.centre + DiagramPoint { x, y }
}

/// Draws a line from the bottom of the parent's box to the top of the child's.
fn draw_edge(
    painter: &mut DiagramPainter<'_>,
    boxes: &TreeBoxes,
    parent: &Branch,
    child: &Branch,
    palette: &Palette,
) {
    let parent_box = boxes.box_of(&parent.entry);
    let child_box = boxes.box_of(&child.entry);
    let ends = [
        from_centre(parent_box, 0.0, parent_box.half_size.y),
        from_centre(child_box, 0.0, -child_box.half_size.y),
    ];
    let outline = match child.status.dead_end_label() {
        Some(_) => BoxOutline::DeadEnd,
        None => BoxOutline::Plain,
    };
    draw_link(painter, &ends, child.look.role, outline, palette);
}

/// Draws the line to a box with this `role` and `outline`.
pub fn draw_link(
    painter: &mut DiagramPainter<'_>,
    ends: &[DiagramPoint],
    role: Role,
    outline: BoxOutline,
    palette: &Palette,
) {
    if let Role::Path(start) = role {
        painter.line(ends, PATH_EDGE_WIDTH, LinkRole::Path(start).colour(palette));
    } else if outline == BoxOutline::DeadEnd {
        painter.line(ends, DEAD_END_EDGE_WIDTH, palette.faint);
    } else {
        painter.line(ends, PLAIN_EDGE_WIDTH, palette.muted);
    }
}

/// What goes round the box of an entry or the card of a state.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoxOutline {
    Plain,
    DeadEnd,
    End,
}

impl BoxOutline {
    pub fn unless_dropped(role: Role) -> Self {
        if role == Role::Floor {
            Self::DeadEnd
        } else {
            Self::Plain
        }
    }
}

/// The colours for what goes inside a box.
pub struct BoxColours {
    pub fill: Rgb,
    pub text: Rgb,
    pub face_strength: FaceStrength,
}

/// Draws an empty box in the colour of `look`.
pub fn draw_frame(
    painter: &mut DiagramPainter<'_>,
    rect: Rect,
    look: Look,
    outline: BoxOutline,
    palette: &Palette,
) -> BoxColours {
    // An entry that was dropped, replaced or thrown away has the role of floor, and is dimmed.
    let colours = if look.role == Role::Floor {
        BoxColours {
            fill: palette.background,
            text: palette.muted,
            face_strength: FaceStrength::Dimmed,
        }
    } else {
        let fill = palette.look(look);
        BoxColours {
            fill,
            text: fill.text_colour(),
            face_strength: FaceStrength::Full,
        }
    };
    let layers: &[_] = match outline {
        BoxOutline::DeadEnd => &[
            layer(0.0, palette.faint),
            layer(DEAD_END_OUTLINE_WIDTH, colours.fill),
        ],
        BoxOutline::End => &[
            layer(-END_RING_OUTER, palette.role(Role::End)),
            layer(-END_RING_INNER, palette.background),
            layer(0.0, colours.fill),
        ],
        BoxOutline::Plain => &[layer(0.0, colours.fill)],
    };
    painter.rounded_box(rect, CORNER_RADIUS, layers);
    colours
}

/// Draws an entry's box with its text, its step's tag or its note, and its mark.
fn draw_box(
    painter: &mut DiagramPainter<'_>,
    rect: Rect,
    branch: &Branch,
    run: &Run,
    palette: &Palette,
) {
    let dead_end_note = branch.status.dead_end_label();
    let outline = if dead_end_note.is_some() {
        BoxOutline::DeadEnd
    } else if run.space().is_end(branch.entry.at) {
        BoxOutline::End
    } else {
        BoxOutline::Plain
    };
    let colours = draw_frame(painter, rect, branch.look, outline, palette);
    draw_content(painter, rect, &branch.entry, run, &colours, palette);

    if let Some(note) = dead_end_note {
        let under_box = from_centre(rect, 0.0, rect.half_size.y + NOTE_DROP);
        painter.text(under_box, NOTE_TEXT_SIZE, palette.muted, note);
    } else if let BranchStatus::Taken { step } = branch.status {
        draw_step_tag(painter, rect, step, palette);
    }
    if let Some(mark) = branch.look.mark {
        let top_right = from_centre(rect, rect.half_size.x, -rect.half_size.y);
        painter.badge(top_right, mark, colours.fill);
    }
}

fn draw_content(
    painter: &mut DiagramPainter<'_>,
    rect: Rect,
    entry: &Entry<Place>,
    run: &Run,
    colours: &BoxColours,
    palette: &Palette,
) {
    let content = BoxContent::of(run, entry);
    let line_step = LINE_SPACING * LINE_HEIGHT;
    let board_height = content.board_size().y;
    // The offset of each line's centre from that of the box.
    let mut y = -(content.lines.len() as f64 * line_step + board_height) / 2.0;
    for line in &content.lines {
        painter.text(
            from_centre(rect, 0.0, y),
            NAME_TEXT_SIZE,
            colours.text,
            line,
        );
        y += line_step;
    }
    if let Some(board) = &content.board {
        let centre = from_centre(rect, 0.0, y + (board_height - line_step) / 2.0);
        face_painter::draw(painter, centre, board, colours.face_strength, palette);
    }
    let last_line = from_centre(rect, 0.0, y + board_height);
    painter.text(last_line, NUMBERS_TEXT_SIZE, colours.text, &content.numbers);
}

/// Draws the step that took an entry, such as `#3`, over the top left corner of its box.
fn draw_step_tag(painter: &mut DiagramPainter<'_>, rect: Rect, step: u32, palette: &Palette) {
    let text = format!("#{step}");
    let half = DiagramPoint {
        x: text.len() as f64 * NOTE_TEXT_SIZE / 2.0 + TAG_PADDING,
        y: TAG_HALF_HEIGHT,
    };
    let centre = from_centre(
        rect,
        TAG_INDENT - rect.half_size.x - half.x / 2.0,
        -rect.half_size.y - TAG_LIFT,
    );
    let layers = [
        layer(0.0, palette.muted),
        layer(TAG_OUTLINE_WIDTH, palette.background),
    ];
    painter.rounded_box(
        Rect {
            centre,
            half_size: half,
        },
        half.y,
        &layers,
    );
    painter.text(centre, NOTE_TEXT_SIZE, palette.text, &text);
}
