//! The mazes, graphs and lessons that are built into the program, from the folder `mazes/`.

/// Under which heading the picker lists a bundled file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// A maze or a graph with notes that teach one idea, and the title of its group of lessons.
    Lesson(&'static str),
    /// A maze or a graph to try searches on.
    Maze,
}

/// A file of `mazes/`, compiled into the program.
#[derive(Debug, PartialEq, Eq)]
pub struct Bundled {
    /// What the command line calls it.
    pub name: &'static str,
    /// The name with its extension.
    pub file: &'static str,
    pub text: &'static str,
    pub category: Category,
}

impl Bundled {
    const fn new(
        name: &'static str,
        file: &'static str,
        text: &'static str,
        category: Category,
    ) -> Self {
        Self {
            name,
            file,
            text,
            category,
        }
    }

    /// The title of the group of lessons that the file belongs to, if it is a lesson.
    pub const fn lesson_group(&self) -> Option<&'static str> {
        match self.category {
            Category::Lesson(group) => Some(group),
            Category::Maze => None,
        }
    }

    pub const fn is_lesson(&self) -> bool {
        self.lesson_group().is_some()
    }

    /// The file's place in the course, counted from 1, if it is a lesson.
    pub fn lesson_number(&self) -> Option<usize> {
        let index = lessons().position(|lesson| lesson.name == self.name)?;
        Some(index + 1)
    }
}

/// The lessons, in teaching order.
pub fn lessons() -> impl Iterator<Item = &'static Bundled> {
    ALL.iter().filter(|file| file.is_lesson())
}

const UNINFORMED: Category = Category::Lesson("Uninformed search");
const HEURISTICS: Category = Category::Lesson("Heuristics");
const SHORTCUTS: Category = Category::Lesson("Searching less");
const GRAPHS: Category = Category::Lesson("Graphs");
const PUZZLES: Category = Category::Lesson("Puzzles");

/// Includes `mazes/NAME.EXTENSION`.
macro_rules! bundled {
    ($category:expr, $name:literal, $extension:literal) => {
        Bundled::new(
            $name,
            concat!($name, ".", $extension),
            include_str!(concat!("../../mazes/", $name, ".", $extension)),
            $category,
        )
    };
}

/// Every bundled file. The first opens when none is named, and the lessons are in teaching order.
///
/// To add a lesson, add its line beside the others of its group. Its number follows from its place
/// here, and its title and the words that find it come from the file.
pub const ALL: &[Bundled] = &[
    bundled!(Category::Maze, "three-entrances", "js"),
    bundled!(Category::Maze, "orchard", "json"),
    bundled!(Category::Maze, "old-town", "json"),
    bundled!(Category::Maze, "ripples", "json"),
    bundled!(Category::Maze, "river-valley", "json"),
    bundled!(Category::Maze, "small-matrix", "txt"),
    bundled!(Category::Maze, "exam-graph", "json"),
    bundled!(Category::Maze, "towns", "json"),
    bundled!(Category::Maze, "eight-puzzle", "json"),
    bundled!(Category::Maze, "jugs", "json"),
    bundled!(Category::Maze, "river-crossing", "json"),
    bundled!(Category::Maze, "four-corners", "json"),
    bundled!(UNINFORMED, "bfs-wave", "json"),
    bundled!(UNINFORMED, "dfs-wanders", "json"),
    bundled!(UNINFORMED, "remembering", "json"),
    bundled!(UNINFORMED, "deepening", "json"),
    bundled!(UNINFORMED, "mud", "json"),
    bundled!(HEURISTICS, "astar-aims", "json"),
    bundled!(HEURISTICS, "greedy-trap", "json"),
    bundled!(HEURISTICS, "open-field", "json"),
    bundled!(HEURISTICS, "overestimate", "json"),
    bundled!(SHORTCUTS, "meet-in-the-middle", "json"),
    bundled!(SHORTCUTS, "jump-points", "json"),
    bundled!(GRAPHS, "maze-as-graph", "json"),
    bundled!(GRAPHS, "cheaper-way", "json"),
    bundled!(GRAPHS, "stop-when-taken", "json"),
    bundled!(GRAPHS, "not-consistent", "json"),
    bundled!(GRAPHS, "hill-climbing", "json"),
    bundled!(GRAPHS, "narrow-beam", "json"),
    bundled!(PUZZLES, "more-than-a-place", "json"),
    bundled!(PUZZLES, "two-heuristics", "json"),
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::format::{ReadOptions, read_any};
    use crate::search::Problem;

    #[test]
    fn every_file_of_the_folder_is_bundled() {
        let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/mazes")).unwrap();
        for file in folder.map(|entry| entry.unwrap().file_name()) {
            assert!(ALL.iter().any(|maze| file == maze.file), "{file:?}");
        }
    }

    #[test]
    fn only_the_last_lesson_may_call_itself_the_last() {
        for lesson in lessons().take(lessons().count() - 1) {
            assert!(!lesson.text.contains("last lesson"), "{}", lesson.name);
        }
    }

    #[test]
    fn lessons_fit_a_small_screen() {
        for lesson in lessons() {
            let name = lesson.name;
            let loaded = read_any(lesson.text.as_bytes(), &ReadOptions::default()).unwrap();
            assert_eq!(loaded.remarks, [""; 0], "{name}");
            let document = &loaded.document;
            let widest = if document.compare.is_empty() { 23 } else { 19 };
            match document.problem() {
                Problem::Maze(maze) => assert!(
                    maze.grid().width() <= widest && maze.grid().height() <= 13,
                    "{name}"
                ),
                Problem::Graph(graph) => assert!(graph.node_count() <= 6, "{name}"),
                Problem::Puzzle(puzzle) => {
                    let fits = |maze: &crate::Maze| maze.grid().width() <= widest;
                    assert!(puzzle.maze().is_none_or(fits), "{name}");
                }
            }
            assert!(
                document.title.as_ref().unwrap().len() <= 28 && document.about.is_some(),
                "{name}"
            );
            assert!(
                document.notes.iter().all(|note| note.text.len() <= 200),
                "{name}"
            );

            assert!((3..=5).contains(&document.notes.len()), "{name}");
        }
    }
}
