//! Composes a whole picture: the header, a panel for each search, and the legend.

use super::captions::Captions;
use super::card_layout::CardLayout;
use super::content::PanelContent;
use super::diagram_painter::DiagramPainter;
use super::display_list::DisplayList;
use super::geometry::{PixelPoint, PixelRect};
use super::lane::{self, PictureLane};
use super::layout::{PageLayout, SizeLimit, max_diagram_char_width};
use super::maze_cells::MIN_CELL_FOR_MARKS;
use super::maze_panel::MazePanel;
use super::schedule::Playhead;
use super::spec::{PictureSpec, PixelSize};
use super::{card_panel, graph_panel, legend, tree_layout, tree_panel};
use crate::model::maze::{FLOOR, Maze};
use crate::present::scene::legend::{self as legend_keys, LegendKey};
use crate::present::scene::{Look, MazePicture, Role, Scene, StepMark, TourCells};

const DEFAULT_GIF_SIZE: PixelSize = PixelSize::new(1280, 720);
const DEFAULT_STILL_SIZE: PixelSize = PixelSize::new(1920, 1080);
/// The narrowest character of a graph or a tree that can be read, in pixels.
const MIN_LEGIBLE_CHAR_WIDTH: u32 = 5;

/// What every frame of a picture shares. It is made once, and serves for all the starts.
pub struct PicturePage {
    spec: PictureSpec,
    content: PanelContent,
    layout: PageLayout,
    legend: Vec<LegendKey>,
    /// Whether there is room to mark the cells that a step changed.
    has_marks: bool,
}

impl PicturePage {
    /// Lays out the page, or says why the picture cannot be drawn.
    ///
    /// A GIF's legend explains whatever any frame may show, and a still's only what it does show.
    pub fn new(spec: &PictureSpec, lanes: &[PictureLane]) -> Result<Self, String> {
        let content = PanelContent::new(spec, lanes)?;
        let colour_keys = colour_keys(spec, &content);
        let mut legend = colour_keys.clone();
        legend.extend(legend_keys::marks(&spec.searches, spec.starts.end - 1));
        // Large cells show terrain that has been reached as an outline, not in a colour of its own.
        legend.retain(|key| !is_for_reached_terrain(key));

        let mut page = Self {
            spec: spec.clone(),
            layout: lay_out(spec, &content, &legend),
            content,
            legend,
            has_marks: true,
        };
        if page.has_small_cells() {
            page.has_marks = false;
            page.set_legend(colour_keys);
        }
        if !spec.format.is_animated() {
            page.set_legend(page.keys_used_in_still(lanes));
        }
        page.check_legibility()?;
        Ok(page)
    }

    /// Replaces the legend. Its height may change, so the page is laid out again.
    fn set_legend(&mut self, keys: Vec<LegendKey>) {
        self.legend = keys;
        self.layout = lay_out(&self.spec, &self.content, &self.legend);
    }

    /// Whether the panels hold a maze whose cells are too small for marks.
    fn has_small_cells(&self) -> bool {
        match self.content {
            PanelContent::Maze(_) => {
                self.layout.cell_size < MIN_CELL_FOR_MARKS || self.layout.window.scale > 1
            }
            PanelContent::Graph(..) | PanelContent::Cards { .. } | PanelContent::Trees(_) => false,
        }
    }

    /// Fails if the names in a graph or a tree would be too small to read.
    fn check_legibility(&self) -> Result<(), String> {
        let error = match self.content {
            PanelContent::Maze(_) => return Ok(()),
            _ if self.layout.cell_size >= MIN_LEGIBLE_CHAR_WIDTH => return Ok(()),
            _ if self.spec.size.is_some() => {
                "at this size the names would be too small to read; raise --size, or leave it out"
            }
            PanelContent::Trees(_) => {
                "the search tree is too large to read; choose an earlier --step"
            }
            PanelContent::Graph(..) => "the graph is too large to draw with its names legible",
            PanelContent::Cards { .. } => {
                "the states are too large to draw legibly; try --tree with --step"
            }
        };
        Err(error.into())
    }

    /// The step that a still shows.
    pub fn still_playhead(&self, lanes: &[PictureLane]) -> Playhead {
        Playhead::at(self.spec.step.min(lane::last_step(lanes)))
    }

    fn keys_used_in_still(&self, lanes: &[PictureLane]) -> Vec<LegendKey> {
        let playhead = self.still_playhead(lanes);
        let mut looks = Vec::new();
        for lane in lanes {
            lane.with_scene(lanes, self.spec.overlay, playhead, |scene| {
                self.collect_looks(lane, scene, &mut looks);
            });
        }
        // A cell shows its terrain as an outline, whatever its own colour.
        let explains_cell_or_outline = |key: &LegendKey, look: Look| {
            key.explains(look) || key.explains(Look::of_cell(look.terrain))
        };
        self.legend
            .iter()
            .filter(|key| {
                looks
                    .iter()
                    .any(|&look| explains_cell_or_outline(key, look))
            })
            .cloned()
            .collect()
    }

    /// Adds the look of every cell, node or box that a panel of `scene` has.
    fn collect_looks(&self, lane: &PictureLane, scene: Scene<'_>, looks: &mut Vec<Look>) {
        match &self.content {
            PanelContent::Maze(maze) => {
                looks.extend_from_slice(self.paint_cells(maze, lane, scene).looks())
            }
            PanelContent::Cards { .. } => {
                for card in CardLayout::of(scene).cards() {
                    looks.push(card.look);
                    if scene.run.space().is_end(card.place) {
                        looks.push(Look::of(Role::End));
                    }
                }
            }
            PanelContent::Graph(graph, _) => {
                for node in scene.paint_graph(graph).nodes {
                    looks.push(node.look);
                    if let Some(role) = node.start_or_end {
                        looks.push(Look::of(role));
                    }
                }
            }
            PanelContent::Trees(_) => {
                for branch in tree_layout::branches(scene) {
                    looks.push(branch.look);
                    if scene.run.space().is_end(branch.entry.at) {
                        looks.push(Look::of(Role::End));
                    }
                }
            }
        }
    }

    fn paint_cells(&self, maze: &Maze, lane: &PictureLane, mut scene: Scene<'_>) -> MazePicture {
        scene.has_marks = self.has_marks;
        if scene.run.rules().space_kind.has_states() {
            let (picture, _) = TourCells::of(scene, &lane.visits).paint(maze, self.layout.window);
            return picture;
        }
        scene.paint(self.layout.window)
    }

    /// Draws the whole picture of `lanes` at `playhead`.
    pub fn draw(&self, lanes: &[PictureLane], playhead: Playhead) -> DisplayList {
        let layout = &self.layout;
        let mut list = DisplayList {
            width: layout.size.width,
            height: layout.size.height,
            background: self.spec.palette.background,
            primitives: Vec::new(),
        };
        let captions = Captions {
            spec: &self.spec,
            layout,
            step: playhead.step,
        };
        captions.draw_header(&mut list, lane::last_step(lanes));
        for (index, (lane, panel)) in lanes.iter().zip(&layout.panels).enumerate() {
            let hint = lane.with_scene(lanes, self.spec.overlay, playhead, |scene| {
                self.draw_content(&mut list, index, lane, scene)
            });
            captions.draw_heading(&mut list, panel.heading, &lane.run, hint);
            captions.draw_status(&mut list, panel.status, lane);
        }

        let mut keys = self.legend.clone();
        if playhead.is_fast {
            // A fast animation leaves out the marks that change at every step.
            keys.retain(|key| matches!(key.mark(), None | Some(StepMark::JumpPoint)));
        }
        let palette = self.spec.palette;
        legend::draw(&mut list, &keys, layout.legend, layout.unit, palette);
        list
    }

    /// Draws the maze, graph, cards or tree of one lane, and returns a hint on how to read it.
    fn draw_content(
        &self,
        list: &mut DisplayList,
        lane_index: usize,
        lane: &PictureLane,
        scene: Scene<'_>,
    ) -> Option<String> {
        let area = self.layout.panels[lane_index].content;
        let palette = self.spec.palette;
        match &self.content {
            PanelContent::Maze(maze) => {
                let panel = MazePanel {
                    maze,
                    run: scene.run,
                    step: scene.step,
                    overlay: self.spec.overlay,
                    tour_state: scene.shown_tour_state(),
                    picture: self.paint_cells(maze, lane, scene),
                    area,
                    layout: &self.layout,
                    palette,
                };
                panel.draw(list);
                panel.hint()
            }
            PanelContent::Cards { .. } => {
                let cards = CardLayout::of(scene);
                let char_width = self.fitting_char_width(&cards, area);
                card_panel::draw(
                    &mut centred_painter(list, area, cards.width, char_width),
                    &cards,
                    scene.run,
                    palette,
                );
                Some(card_panel::hint(scene).into())
            }
            PanelContent::Graph(graph, diagram) => {
                let mut painter = centred_painter(list, area, diagram.width, self.layout.cell_size);
                graph_panel::draw(&mut painter, diagram, graph, scene, palette);
                Some(graph_panel::HINT.into())
            }
            PanelContent::Trees(trees) => {
                let boxes = trees[lane_index].at(scene.step)?;
                let mut painter = centred_painter(list, area, boxes.width, self.layout.cell_size);
                tree_panel::draw(&mut painter, boxes, scene, palette);
                Some(tree_panel::hint(scene))
            }
        }
    }

    /// The cards of a step are drawn larger than those of a long path, as they need less room.
    fn fitting_char_width(&self, cards: &CardLayout, area: PixelRect) -> u32 {
        let fitting = f64::min(
            f64::from(area.width) / cards.width,
            f64::from(area.height) / cards.height,
        );
        (fitting as u32).clamp(1, max_diagram_char_width(self.layout.unit))
    }
}

/// A painter that puts a diagram `width` characters wide at the top centre of `area`.
fn centred_painter(
    list: &mut DisplayList,
    area: PixelRect,
    width: f64,
    char_width: u32,
) -> DiagramPainter<'_> {
    let half_width = (width * f64::from(char_width) / 2.0) as u32;
    DiagramPainter {
        list,
        origin: PixelPoint::new(area.centre().x.saturating_sub(half_width), area.y),
        char_width,
    }
}

/// The keys to every colour that the picture may have.
fn colour_keys(spec: &PictureSpec, content: &PanelContent) -> Vec<LegendKey> {
    let overlay_keys = spec.overlay.keys(&spec.searches, None);
    let start_count = spec.problem.start_count();
    match content {
        PanelContent::Maze(maze) => {
            let mut keys = legend_keys::maze_colours(overlay_keys, maze.grid(), start_count);
            if spec.problem.puzzle().is_some() {
                name_keys_for_tour(&mut keys);
            }
            keys
        }
        PanelContent::Graph(..) | PanelContent::Cards { .. } | PanelContent::Trees(_) => {
            legend_keys::search_colours(overlay_keys, start_count)
        }
    }
}

/// In a tour an end keeps its colour only until it is visited.
fn name_keys_for_tour(keys: &mut [LegendKey]) {
    for key in keys {
        if key.explains(Look::of(Role::End)) {
            key.name = "end left".into();
        } else if key.explains(Look::of(Role::Path(0))) {
            key.name = "path and ends visited".into();
        }
    }
}

fn is_for_reached_terrain(key: &LegendKey) -> bool {
    key.looks
        .iter()
        .any(|look| look.role != Role::Floor && look.terrain != FLOOR)
}

fn lay_out(spec: &PictureSpec, content: &PanelContent, keys: &[LegendKey]) -> PageLayout {
    let limit = match spec.size {
        Some(size) => SizeLimit::Strict(size),
        None if spec.format.is_animated() => SizeLimit::Preferred(DEFAULT_GIF_SIZE),
        None => SizeLimit::Preferred(DEFAULT_STILL_SIZE),
    };
    let panel_count = spec.searches.len() as u32;
    let legend_rows = |columns| legend::row_count(keys, columns);
    PageLayout::new(limit, content.extent(), panel_count, legend_rows)
}
