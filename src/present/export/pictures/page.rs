//! A whole figure: the header, a panel for each search, and the legend.

use super::board::{ARROWS, Board};
use super::figure::{Align, Area, Figure, Pen};
use super::ink::Ink;
use super::lane::{self, Lane};
use super::layout::{LEGIBLE, PageLayout, Panel, Size};
use super::legend::Legend;
use super::schedule::Moment;
use super::subject::Subject;
use super::{Job, Medium, network, tree};
use crate::model::maze::FLOOR;
use crate::present::scene::legend::{self, Key};
use crate::present::scene::{Branch, Look, Mark, Rgb, Role, Scene};
use crate::support::text::{clipped, grouped, printable};

const SEPARATOR: &str = " · ";

pub struct Page {
    job: Job,
    subject: Subject,
    layout: PageLayout,
    legend: Legend,
    has_marks: bool,
}

impl Page {
    /// A page for `lanes` and for later starts, or why there can be none. A GIF's legend serves for any moment, and
    /// a still's has only what it shows.
    pub fn new(job: &Job, lanes: &[Lane]) -> Result<Self, String> {
        let subject = Subject::of(job, lanes)?;
        let (ground, starts) = (
            job.overlay.keys(&job.searches, None),
            job.problem.start_count(),
        );
        let colours = match &subject {
            Subject::Maze(maze) => legend::colours(ground, maze.grid(), starts),
            Subject::Graph(..) | Subject::Trees(_) => legend::search_colours(ground, starts),
        };
        let mut keys = [
            colours.clone(),
            legend::marks(&job.searches, job.starts.end - 1),
        ]
        .concat();
        // Large cells show terrain that has been reached as a rim, and not as a colour of its own.
        keys.retain(|key| {
            key.looks
                .iter()
                .all(|look| look.role == Role::Floor || look.terrain == FLOOR)
        });
        let legend = Legend(keys);
        let layout = lay_out(job, &subject, &legend);
        let mut page = Self {
            job: job.clone(),
            subject,
            layout,
            legend,
            has_marks: true,
        };
        if matches!(page.subject, Subject::Maze(_))
            && (page.layout.side < ARROWS || page.layout.window.scale > 1)
        {
            page.has_marks = false;
            page.explain(colours);
        }
        if job.medium != Medium::Gif {
            let looks: Vec<Look> = lanes
                .iter()
                .flat_map(|lane| page.looks(lane, lanes))
                .collect();
            let rim = |look: Look| Look::of_cell(look.terrain);
            let is_used = |key: &&Key| {
                looks
                    .iter()
                    .any(|&look| key.explains(look) || key.explains(rim(look)))
            };
            page.explain(page.legend.0.iter().filter(is_used).cloned().collect());
        }
        match page.subject {
            Subject::Graph(..) | Subject::Trees(_) if page.layout.side < LEGIBLE => Err(match job.size {
                Some(_) => "at this size the names would be too small to read; raise --size, or leave it out".into(),
                None if job.is_tree => "the search tree is too large to read; choose an earlier --step".into(),
                None => "the graph is too large to draw with its names legible".into(),
            }),
            _ => Ok(page),
        }
    }

    fn explain(&mut self, keys: Vec<Key>) {
        self.legend = Legend(keys);
        self.layout = lay_out(&self.job, &self.subject, &self.legend);
    }

    /// Those that a still of `lane` has.
    fn looks(&self, lane: &Lane, lanes: &[Lane]) -> Vec<Look> {
        let moment = Moment::at(self.job.step.min(lane::longest(lanes)));
        lane.view(lanes, self.job.overlay, moment, |scene| {
            match &self.subject {
                Subject::Maze(_) => Scene {
                    has_marks: self.has_marks,
                    ..scene
                }
                .paint(self.layout.window)
                .looks()
                .to_vec(),
                Subject::Graph(graph, _) => {
                    let nodes = scene.paint_graph(graph).nodes;
                    nodes
                        .iter()
                        .flat_map(|node| node.point.map(Look::of).into_iter().chain([node.look]))
                        .collect()
                }
                Subject::Trees(_) => {
                    let end = |branch: &Branch| {
                        lane.run
                            .space()
                            .is_end(branch.entry.place)
                            .then_some(Look::of(Role::End))
                    };
                    tree::branches(scene)
                        .iter()
                        .flat_map(|branch| end(branch).into_iter().chain([branch.look]))
                        .collect()
                }
            }
        })
    }

    /// Draws the subject of the lane with this index, and says what the numbers in it are.
    fn draw(&self, figure: &mut Figure, index: usize, scene: Scene<'_>) -> Option<String> {
        let (
            layout,
            Job {
                overlay, palette, ..
            },
        ) = (&self.layout, &self.job);
        let (Scene { run, step, .. }, area) = (scene, layout.panels[index].subject);
        let centred = |width: f64| {
            (
                area.centre().0 - (width * f64::from(layout.side) / 2.0) as u32,
                area.y,
            )
        };
        match &self.subject {
            Subject::Maze(maze) => {
                let picture = Scene {
                    has_marks: self.has_marks,
                    ..scene
                }
                .paint(layout.window);
                let board = Board {
                    maze,
                    run,
                    step,
                    overlay: *overlay,
                    picture,
                    area,
                    layout,
                    palette,
                };
                board.draw(figure);
                board.key().map(str::to_owned)
            }
            Subject::Graph(graph, diagram) => {
                let mut ink = Ink {
                    figure,
                    origin: centred(diagram.width),
                    pitch: layout.side,
                };
                network::draw(&mut ink, diagram, &scene.paint_graph(graph), palette);
                Some("blue edges come from parents".into())
            }
            Subject::Trees(lanes) => {
                let (_, plan) = lanes[index].range(step..).next()?;
                plan.draw(
                    &mut Ink {
                        figure,
                        origin: centred(plan.width),
                        pitch: layout.side,
                    },
                    scene,
                    palette,
                );
                Some(tree::key(scene))
            }
        }
    }

    pub fn figure(&self, lanes: &[Lane], moment: Moment) -> Figure {
        let (layout, palette) = (&self.layout, self.job.palette);
        let Size { width, height } = layout.size;
        let mut figure = Figure {
            width,
            height,
            paper: palette.paper,
            shapes: Vec::new(),
        };
        self.header(&mut figure, moment.step, lane::longest(lanes));
        for (index, (lane, panel)) in lanes.iter().zip(&layout.panels).enumerate() {
            let key = lane.view(lanes, self.job.overlay, moment, |scene| {
                self.draw(&mut figure, index, scene)
            });
            self.captions(&mut figure, panel, lane, moment.step, key);
        }
        let is_shown =
            |key: &&Key| !moment.is_brisk || key.mark().is_none_or(|mark| mark == Mark::JumpPoint);
        Legend(self.legend.0.iter().filter(is_shown).cloned().collect()).draw(
            &mut figure,
            layout.legend,
            layout.unit,
            palette,
        );
        figure
    }

    /// A pen whose letters are so many quarters of the usual width.
    fn pen(&self, quarters: u32, colour: Rgb, align: Align) -> Pen {
        Pen {
            pitch: self.layout.unit * quarters / 4,
            colour,
            align,
        }
    }

    fn header(&self, figure: &mut Figure, step: u32, last: u32) {
        let (
            PageLayout {
                header, timeline, ..
            },
            palette,
        ) = (&self.layout, self.job.palette);
        let counter = |step: u32| format!("step {}/{}", grouped(step), grouped(last));
        let pen = self.pen(5, palette.text, Align::Right);
        figure.write((header.right(), header.centre().1), pen, counter(step));
        // Room for the most steps that there can be, so that the title holds still.
        let most = self.job.problem.place_count().max(last);
        let counter_width = pen.width(&format!("  step {0}/{0}", grouped(most)));
        let area = Area {
            width: header.width.saturating_sub(counter_width),
            ..*header
        };
        let title = printable(&self.job.title);
        let pen = |quarters| self.pen(quarters, palette.text, Align::Left);
        let fitting = [7, 6, 5]
            .map(pen)
            .into_iter()
            .find(|pen| pen.width(&title) <= area.width);
        write_in(figure, area, fitting.unwrap_or(pen(4)), &title);

        figure.fill(*timeline, palette.faint);
        let width = (u64::from(timeline.width) * u64::from(step) / u64::from(last.max(1))) as u32;
        figure.fill(Area { width, ..*timeline }, palette.accent);
    }

    fn captions(
        &self,
        figure: &mut Figure,
        panel: &Panel,
        lane: &Lane,
        step: u32,
        key: Option<String>,
    ) {
        let (palette, run, area) = (self.job.palette, &lane.run, panel.heading);
        let mut heading = run.rules().title();
        if self.job.problem.start_count() > 1 {
            heading += &format!("{SEPARATOR}from {}", printable(run.start().label()));
        }
        let (pen, aside) = (
            self.pen(5, palette.accent, Align::Left),
            self.pen(4, palette.muted, Align::Right),
        );
        write_in(figure, area, pen, &heading);
        if let Some(key) =
            key.filter(|key| pen.width(&heading) + pen.pitch + aside.width(key) <= area.width)
        {
            figure.write((area.right(), area.centre().1), aside, key);
        }

        let pen = self.pen(
            4,
            if lane.has_failed(step) {
                palette.warning
            } else {
                palette.text
            },
            Align::Left,
        );
        let mut phrases = lane.standing(step);
        // The beginning of a graph's frontier says more than none of it.
        let kept = if run.problem().graph().is_some() {
            2
        } else {
            1
        };
        while phrases.len() > kept && pen.width(&phrases.join(SEPARATOR)) > area.width {
            phrases.pop();
        }
        write_in(figure, panel.standing, pen, &phrases.join(SEPARATOR));
    }
}

fn lay_out(job: &Job, subject: &Subject, legend: &Legend) -> PageLayout {
    let (width, height) = if job.medium == Medium::Gif {
        (1280, 720)
    } else {
        (1920, 1080)
    };
    let (room, panels) = (
        job.size.unwrap_or(Size { width, height }),
        job.searches.len() as u32,
    );
    PageLayout::new(
        room,
        job.size.is_none(),
        subject.extent(),
        panels,
        |letters| legend.rows(letters),
    )
}

fn write_in(figure: &mut Figure, area: Area, pen: Pen, text: &str) {
    figure.write(
        (area.x, area.centre().1),
        pen,
        clipped(text, (area.width / pen.pitch) as usize),
    );
}
