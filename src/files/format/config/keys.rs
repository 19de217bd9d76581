//! The keys of a config other than its maze: points, title and search options.

use std::collections::HashSet;

use serde_json::{Map, Value};

use super::node::{Kind, Member, Node, items, object, string, whole_number};
use crate::files::document::NoteMoment;
use crate::files::format::error::quoted;
use crate::files::format::maze::draft::{Details, Draft};
use crate::files::format::{Format, ReadError};
use crate::model::graph::Graph;
use crate::model::maze::{MAX_POINTS, MazeError, Point, PointKind, give_labels};
use crate::search::{OptionError, Options, Puzzle, TOUR_HEURISTICS};
use crate::support::text::closest_name;

/// The keys of a maze's config.
pub const KEYS: [&str; 12] = [
    "version",
    "maze",
    "start",
    "end",
    "visit",
    "title",
    "about",
    "search",
    "notes",
    "ask",
    "coordinates",
    "generated",
];
/// The keys of a graph's config.
pub const GRAPH_KEYS: [&str; 14] = [
    "graph",
    "directed",
    "h",
    "at",
    "start",
    "end",
    "version",
    "title",
    "about",
    "search",
    "notes",
    "ask",
    "coordinates",
    "generated",
];
/// A file with a mistake in each of its points gets no more remarks than this.
const MAX_REMARKS: usize = 10;

/// The one of `keys` that `key` is, but for case.
pub fn known(key: &str, keys: &[&'static str]) -> Option<&'static str> {
    keys.iter()
        .copied()
        .find(|known| known.eq_ignore_ascii_case(key))
}

/// Refuses one of `keys` that is given twice in different cases.
pub fn check_repeats(members: &[Member], keys: &[&'static str]) -> Result<(), ReadError> {
    let mut seen = HashSet::new();
    for member in members {
        if let Some(key) = known(&member.key, keys)
            && !seen.insert(key)
        {
            return Err(ReadError::at(
                member.at,
                format!("the key '{key}' is repeated; keep one of the two"),
            ));
        }
    }
    Ok(())
}

/// Which kind of config is being read, which decides its keys and how its notes name places.
#[derive(Default)]
pub enum ConfigKind {
    #[default]
    Maze,
    /// It holds the graph whose nodes the notes name.
    Graph(Graph),
    /// A maze in which every end is to be visited.
    Tour,
    /// It holds the sliding tiles or the rules whose states the notes name.
    Puzzle(Puzzle),
}

impl ConfigKind {
    /// `options`, unless they name a heuristic that the problem does not have.
    fn checked(&self, options: Options) -> Result<Options, OptionError> {
        match self {
            Self::Maze => options.check_heuristic_for_maze()?,
            Self::Graph(graph) => {
                options.with_heuristic_among(&graph.h_names())?;
            }
            Self::Tour => {
                options.with_heuristic_among(&TOUR_HEURISTICS)?;
            }
            Self::Puzzle(puzzle) => {
                options.with_heuristic_among(&puzzle.heuristic_names())?;
            }
        }
        Ok(options)
    }
}

/// Everything in a config but its maze.
#[derive(Default)]
pub struct Reader {
    pub details: Details,
    pub points: [Vec<Point>; 2],
    offsets: [Vec<usize>; 2],
    pub remarks: Vec<String>,
    pub lost: Option<&'static str>,
    pub kind: ConfigKind,
}

impl Reader {
    pub fn new(lost: Option<&'static str>) -> Self {
        Self {
            lost,
            ..Self::default()
        }
    }

    /// Reads one member, whose `key` is `None` if it is none of ours.
    pub fn entry(&mut self, key: Option<&str>, entry: &Member) -> Result<(), ReadError> {
        let node = &entry.value;
        match key {
            None => {
                let keys: &[_] = match self.kind {
                    ConfigKind::Maze | ConfigKind::Tour => &KEYS,
                    // A puzzle's reader remarks on its unknown keys itself.
                    ConfigKind::Puzzle(_) => &[],
                    ConfigKind::Graph(_) => &GRAPH_KEYS,
                };
                self.unknown(entry, keys);
                self.keep(entry);
            }
            Some("generated") => self.keep(entry),
            _ if matches!(node.kind, Kind::Null) => {}
            Some("start") => self.points(node, PointKind::Start)?,
            Some("end") => self.points(node, PointKind::End)?,
            Some("title") => self.details.title = Some(string(node, "'title'")?.to_owned()),
            Some("about") => self.details.about = Some(string(node, "'about'")?.to_owned()),
            Some("search") => self.search(node)?,
            Some("notes") => self.notes(node)?,
            Some("ask") => {
                let parts: Result<Vec<_>, _> = items(node)
                    .iter()
                    .map(|part| string(part, "'ask'"))
                    .collect();
                self.details.ask = parts?
                    .join(",")
                    .parse()
                    .map_err(|error| ReadError::at(node.at, error))?;
            }
            Some(key @ "coordinates") => {
                let typed = string(node, "'coordinates'")?;
                self.details
                    .search
                    .set(key, typed)
                    .map_err(|error| ReadError::at(node.at, error))?;
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Keeps a member as it is, to be saved again.
    pub fn keep(&mut self, entry: &Member) {
        let extra = &mut self.details.extra;
        extra.insert(entry.key.to_string(), entry.value.to_json());
    }

    /// Remarks on a key that is none of `keys`.
    pub fn unknown(&mut self, entry: &Member, keys: &[&str]) {
        if self.remarks.len() < MAX_REMARKS {
            let hint = closest_name(&entry.key, keys.iter().copied())
                .map(|key| format!("; did you mean '{key}'?"));
            self.remark(format!(
                "the key {} is unknown and has no effect{}",
                quoted(&entry.key),
                hint.unwrap_or_default()
            ));
        }
    }

    pub fn remark(&mut self, remark: String) {
        if self.remarks.len() < MAX_REMARKS && !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    fn points(&mut self, node: &Node, kind: PointKind) -> Result<(), ReadError> {
        const KEYS: [&str; 3] = ["x", "y", "label"];
        if let Some(extra) = items(node).get(MAX_POINTS) {
            return Err(ReadError::at(extra.at, MazeError::TooManyPoints(kind)));
        }
        for node in items(node) {
            let mut x = None;
            let mut y = None;
            let mut label = "";
            for entry in object(node, "a point", r#"{"x": 0, "y": 0, "label": "A"}"#)? {
                match known(&entry.key, &KEYS) {
                    Some("x") => x = Some(whole_number(&entry.value, "x")?),
                    Some("y") => y = Some(whole_number(&entry.value, "y")?),
                    Some(_) if matches!(entry.value.kind, Kind::Null) => {}
                    Some(_) => label = string(&entry.value, "a label")?,
                    None => {
                        self.unknown(entry, &KEYS);
                        self.lost.get_or_insert("the unknown keys of its points");
                    }
                }
            }
            let missing = |key| {
                ReadError::at(
                    node.at,
                    format!("this {kind} has no {key}; write it as {{x: 0, y: 0}}"),
                )
            };
            let point = Point::new(
                x.ok_or_else(|| missing("x"))?,
                y.ok_or_else(|| missing("y"))?,
                label,
            );
            self.points[kind as usize].push(point);
            self.offsets[kind as usize].push(node.at);
        }
        Ok(())
    }

    fn search(&mut self, node: &Node) -> Result<(), ReadError> {
        let (options, others) = self.options(node)?;
        self.details.search = Options {
            coordinates: self.details.search.coordinates.or(options.coordinates),
            ..options
        };
        let mut unknown = Map::new();
        for entry in others {
            if !entry.key.eq_ignore_ascii_case("compare") {
                unknown.insert(entry.key.to_string(), entry.value.to_json());
            } else if let Kind::Text(list) = &entry.value.kind {
                let parsed = Options::parse_list(list)
                    .map(|options| self.kind.checked(options?))
                    .take(MAX_POINTS)
                    .collect::<Result<_, _>>();
                self.details.compare =
                    parsed.map_err(|error| ReadError::at(entry.value.at, error))?;
            } else {
                for item in items(&entry.value) {
                    let (options, others) = self.options(item)?;
                    self.details.compare.push(options);
                    if !others.is_empty() {
                        self.lost
                            .get_or_insert("the unknown keys of its compared searches");
                    }
                }
            }
        }
        if !unknown.is_empty() {
            self.details
                .extra
                .insert("search".to_owned(), Value::Object(unknown));
        }
        Ok(())
    }

    /// Search options, as text or as an object, and the entries that are something else.
    fn options<'n, 'a>(
        &mut self,
        node: &'n Node<'a>,
    ) -> Result<(Options, Vec<&'n Member<'a>>), ReadError> {
        if let Kind::Text(text) = &node.kind {
            let options = text.parse().and_then(|options| self.kind.checked(options));
            let options = options.map_err(|error| ReadError::at(node.at, error))?;
            return Ok((options, Vec::new()));
        }
        let mut options = Options::default();
        let mut others = Vec::new();
        for entry in object(node, "a search", "{algorithm: 'astar'}")? {
            let value = match (Options::flag_name(&entry.key), &entry.value.kind) {
                (None, _) => {
                    if !entry.key.eq_ignore_ascii_case("compare") {
                        self.unknown(entry, &[Options::NAMES, &["compare"]].concat());
                    }
                    others.push(entry);
                    continue;
                }
                (_, Kind::Null) => continue,
                (_, Kind::Bool(value)) => &value.to_string(),
                _ => string(&entry.value, "an option's value")?,
            };
            options
                .set(&entry.key, value)
                .and_then(|()| self.kind.checked(options))
                .map_err(|error| ReadError::at(entry.value.at, error))?;
        }
        Ok((options, others))
    }

    /// Adds all that was read to the draft of the maze.
    pub fn complete(mut self, mut draft: Draft) -> Draft {
        for kind in [PointKind::Start, PointKind::End] {
            let points = std::mem::take(&mut self.points[kind as usize]);
            if !points.is_empty() {
                *draft.points_mut(kind) = points;
            }
        }
        self.check_notes(&draft);
        draft.remarks.append(&mut self.remarks);
        Draft {
            format: Format::Config,
            offsets: self.offsets,
            details: self.details,
            lost_by_saving: self.lost,
            ..draft
        }
    }

    /// Remarks on notes for a start or a cell that the maze does not have.
    fn check_notes(&mut self, draft: &Draft) {
        if !self.details.notes.is_empty() && !draft.starts.is_empty() {
            let mut starts = draft.starts.clone();
            give_labels(&mut starts, &draft.ends, PointKind::Start);
            let labels: HashSet<_> = starts.iter().map(|start| &start.label).collect();
            let mut wanted = self
                .details
                .notes
                .iter()
                .filter_map(|note| note.label.as_ref());
            if let Some(label) = wanted.find(|label| !labels.contains(label)) {
                self.remarks.push(format!(
                    "a note is for {}, which is no start's label, so it never shows",
                    quoted(label)
                ));
            }
        }
        let mut cells = self
            .details
            .notes
            .iter()
            .filter_map(|note| match note.moment {
                NoteMoment::Taking(place) => place.as_cell(),
                NoteMoment::Step(_) | NoteMoment::End => None,
            });
        if let Some(cell) = cells.find(|&cell| !draft.grid.is_open(cell)) {
            self.remarks.push(format!(
                "a note is for {cell}, which is no open cell, so it shows at the last step"
            ));
        }
    }
}
