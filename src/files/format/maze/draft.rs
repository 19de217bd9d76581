//! A grid with whatever points its file gave, and the rules that settle the rest.

use std::collections::{HashMap, HashSet};

use super::openings::{Basis, all_reach, usual_points};
use crate::files::document::Document;
use crate::files::format::error::quoted;
use crate::files::format::reading::Reading;
use crate::files::format::weighing::evidence::symbols::GUESSED_POINTS;
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{Format, Loaded, Locator, ReadError, ReadOptions};
use crate::model::maze::{Grid, Maze, MazeError, Point, PointKind, Position, give_labels};
use crate::support::text::{listed, printable};

use PointKind::{End, Start};

/// The parts of a [`Document`] other than its maze.
pub type Details = Document<()>;

/// A maze as a reader found it, before the options and the defaults have given it its points.
pub struct Draft {
    pub grid: Grid,
    pub format: Format,
    pub starts: Vec<Point>,
    pub ends: Vec<Point>,
    /// Where in the text the starts and the ends are listed, if they are.
    pub offsets: [Vec<usize>; 2],
    /// The places of the marks that the options name.
    pub marks: HashMap<String, Vec<Point>>,
    pub details: Details,
    pub reading: Reading,
    pub remarks: Vec<String>,
    /// A remark on which cells are walls, which a later guess may replace.
    pub wall_remark: Option<String>,
    pub lost_by_saving: Option<&'static str>,
    /// Whether to ask for the points if the maze has no marks, open corners or gaps. The files that
    /// mazescope writes without points take the first and last open cells instead.
    pub must_have_points: bool,
}

impl Draft {
    pub fn new(grid: Grid, format: Format) -> Self {
        Self {
            grid,
            format,
            starts: Vec::new(),
            ends: Vec::new(),
            offsets: Default::default(),
            marks: HashMap::new(),
            details: Details::default(),
            reading: Reading::default(),
            remarks: Vec::new(),
            wall_remark: None,
            lost_by_saving: Some("its format"),
            must_have_points: false,
        }
    }

    pub fn points_mut(&mut self, kind: PointKind) -> &mut Vec<Point> {
        match kind {
            Start => &mut self.starts,
            End => &mut self.ends,
        }
    }

    /// Whether neither the file nor the options give a point of this kind.
    pub fn lacks(&self, kind: PointKind, options: &ReadOptions) -> bool {
        let marked = match kind {
            Start => &self.starts,
            End => &self.ends,
        };
        marked.is_empty() && options.locators(kind).is_empty()
    }

    /// If every start has a way to an end, how good a reason there is for those points.
    pub fn joins_the_points(&self, options: &ReadOptions) -> Option<Basis> {
        let [mut starts, mut ends] = self.chosen(options).ok()?;
        let mut basis = Basis::Custom;
        if starts.is_empty() || ends.is_empty() {
            let (start, end, usual) = usual_points(&self.grid)?;
            fill_in(&mut starts, start);
            fill_in(&mut ends, end);
            basis = usual;
        }
        let all_open = starts
            .iter()
            .chain(&ends)
            .all(|point| self.grid.is_open(point.at));
        (all_open && all_reach(&self.grid, &starts, &ends)).then_some(basis)
    }

    /// Settles the points, and makes the maze.
    pub fn finish(mut self, options: &ReadOptions) -> Result<Loaded, ReadError> {
        let [mut starts, mut ends] = self.chosen(options)?;
        let mut implied = vec![Start, End];
        implied.retain(|&kind| self.lacks(kind, options));
        self.remarks.extend(self.wall_remark.take());
        if (options.cell_size.is_some() || options.finds_cells) && !self.format.is_picture() {
            self.remarks.push(format!(
                "--cell-size is for pictures, and this is a {}",
                self.format
            ));
        }
        if options.is_for_a_graph() {
            // A table of numbers may be a graph in a form that is not read.
            if self.format == Format::Matrix && options.format.is_none() && !options.may_guess() {
                return Err(ReadError::new(
                    "the options are for a graph, but these numbers are no graph that can be read; \
                     write it with an edge a line, as in 1 2 5, or for a maze add --format matrix",
                ));
            }
            self.remarks.push(
                "--directed and --h-file are for graphs, and this was read as a maze".to_owned(),
            );
        }
        if !options.starts.is_empty() {
            self.keep_notes_of(&starts);
        }
        self.supply_missing(&mut starts, &mut ends, options)?;
        let maze = Maze::new(self.grid.clone(), starts, ends)
            .map_err(|error| self.misplaced(error, options))?;
        Ok(Loaded {
            document: self.details.with_problem(maze),
            format: self.format,
            reading: self.reading,
            remarks: self
                .remarks
                .iter()
                .map(|remark| printable(remark).into_owned())
                .collect(),
            lost_by_saving: self.lost_by_saving,
            guessed: Vec::new(),
            implied,
        })
    }

    /// The file's starts and ends, with the labels that they would have in a maze.
    fn labelled(&self) -> [Vec<Point>; 2] {
        let mut starts = self.starts.clone();
        let mut ends = self.ends.clone();
        give_labels(&mut starts, &ends, Start);
        give_labels(&mut ends, &starts, End);
        [starts, ends]
    }

    /// The starts and the ends that the options ask for, or else the file's.
    fn chosen(&self, options: &ReadOptions) -> Result<[Vec<Point>; 2], ReadError> {
        let mut chosen = [self.starts.clone(), self.ends.clone()];
        let labelled = if options.names().next().is_some() {
            self.labelled()
        } else {
            Default::default()
        };
        for kind in [Start, End]
            .into_iter()
            .filter(|&kind| !options.locators(kind).is_empty())
        {
            let points = &mut chosen[kind as usize];
            points.clear();
            for locator in options.locators(kind) {
                match locator {
                    Locator::At(at) => points.push(Point::unlabelled(*at)),
                    Locator::Named(name) => points.extend(self.named(name, kind, &labelled)?),
                }
            }
        }
        Ok(chosen)
    }

    /// The points that have `name` as their mark or their label.
    fn named(
        &self,
        name: &str,
        kind: PointKind,
        labelled: &[Vec<Point>; 2],
    ) -> Result<Vec<Point>, ReadError> {
        if let Some(marks) = self.marks.get(name) {
            return Ok(marks.clone());
        }
        let [starts, ends] = labelled;
        let (own, other) = match kind {
            Start => (starts, ends),
            End => (ends, starts),
        };
        for same in [<str as PartialEq>::eq, str::eq_ignore_ascii_case] {
            for points in [own, other] {
                let found: Vec<_> = points
                    .iter()
                    .filter(|point| same(&point.label, name))
                    .cloned()
                    .collect();
                if !found.is_empty() {
                    return Ok(found);
                }
            }
        }
        let choices = own
            .iter()
            .take(8)
            .map(|point| quoted(&point.label))
            .chain(["X,Y".to_owned()]);
        let cause = format!(
            "the maze has no label or mark {}; give --{kind} {}",
            quoted(name),
            listed(choices, "or")
        );
        Err(ReadError::new(cause))
    }

    /// Drops the notes that belong to starts other than `kept`.
    fn keep_notes_of(&mut self, kept: &[Point]) {
        let [own, _] = self.labelled();
        let first = own.iter().map(|start| &start.label).min();
        let kept: HashSet<_> = kept.iter().map(|start| &start.label).collect();
        let before = self.details.notes.len();
        self.details.notes.retain(|note| {
            note.label
                .as_ref()
                .or(first)
                .is_some_and(|label| kept.contains(label))
        });
        if self.details.notes.len() < before {
            self.lost_by_saving
                .get_or_insert("the notes of the starts that --start left out");
        }
    }

    /// Gives a maze with no points its default ones. A single missing point is asked for.
    fn supply_missing(
        &mut self,
        starts: &mut Vec<Point>,
        ends: &mut Vec<Point>,
        options: &ReadOptions,
    ) -> Result<(), ReadError> {
        let alone = match (starts.is_empty(), ends.is_empty()) {
            (false, false) => return Ok(()),
            (true, true) => None,
            (true, false) => Some(Start),
            (false, true) => Some(End),
        };
        if let Some(kind) = alone
            && !options.may_guess()
        {
            return Err(missing_point(kind));
        }
        let (mut start, mut end, basis) = usual_points(&self.grid).ok_or_else(|| {
            ReadError::new(
                "every cell is a wall; if that is a misreading, name the walls with --walls",
            )
        })?;
        // The point that is there may have taken the other's default place.
        if ends.iter().any(|point| point.at == start) || starts.iter().any(|point| point.at == end)
        {
            std::mem::swap(&mut start, &mut end);
        }
        match alone {
            Some(kind) => {
                let at = [start, end][kind as usize];
                self.remarks.push(format!(
                    "the maze has no {kind}, so it was put at {at}; --{kind} moves it"
                ));
            }
            None if basis == Basis::LastResort => {
                // A walled maze runs from corner to corner too, one cell further in.
                let is_corner_to_corner = start == Position::new(1, 1)
                    && end.x + 2 == self.grid.width()
                    && end.y + 2 == self.grid.height();
                if self.must_have_points && !is_corner_to_corner && !options.may_guess() {
                    ask_about_points(start, end)?;
                }
                self.remarks.push(format!(
                    "took the first and last open cells, {start} and {end}, as the start and the end"
                ));
            }
            None => {}
        }
        fill_in(starts, start);
        fill_in(ends, end);
        Ok(())
    }

    /// Says where a point outside the maze or on a wall came from, and what may be meant.
    fn misplaced(&self, error: MazeError, options: &ReadOptions) -> ReadError {
        let (MazeError::Outside { kind, index, at } | MazeError::OnWall { kind, index, at }) =
            error
        else {
            return error.into();
        };
        let mirrored = Position::new(at.y, at.x);
        let mut fix = if self.grid.contains(at) {
            "move it to an open cell".to_owned()
        } else {
            format!(
                "x goes from 0 to {} and y from 0 to {}",
                self.grid.width() - 1,
                self.grid.height() - 1
            )
        };
        if self.grid.is_open(mirrored) {
            fix += &format!(" (are x and y swapped? x is the column, and {mirrored} is open)");
        }
        if options.locators(kind).is_empty()
            && let Some(&offset) = self.offsets[kind as usize].get(index)
        {
            ReadError::at(offset, format!("{error}; {fix}"))
        } else if self.grid.contains(at) {
            ReadError::new(format!("{error}; {fix}, or name the walls with --walls"))
        } else {
            ReadError::new(format!("{error}; {fix}"))
        }
    }
}

/// The error for a maze that has one kind of point and lacks this one.
pub fn missing_point(kind: PointKind) -> ReadError {
    ReadError::new(format!(
        "the maze has no {kind}; give --{kind} X,Y, or --{kind} and its mark"
    ))
}

/// Asks for the points of a maze that has none, and offers these.
fn ask_about_points(start: Position, end: Position) -> Result<(), ReadError> {
    let claim = "no start or end is marked, and these are the first and last open cells";
    let guess = Candidate::new(claim, || Ok(()))
        .with_flag("start", start)
        .with_flag("end", end)
        .with_evidence([GUESSED_POINTS]);
    weigh(vec![guess], |(), ()| true)?;
    Ok(())
}

fn fill_in(points: &mut Vec<Point>, at: Position) {
    if points.is_empty() {
        points.push(Point::unlabelled(at));
    }
}
