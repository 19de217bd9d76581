//! The mazes and graphs that are built into the program.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// It has notes that teach one idea.
    Lesson,
    Maze,
}

/// A file of `mazes/`.
#[derive(Debug, PartialEq, Eq)]
pub struct Bundled {
    /// What the command line calls it.
    pub name: &'static str,
    pub file: &'static str,
    pub text: &'static str,
    pub shelf: Shelf,
}

macro_rules! bundled {
    ($shelf:ident, $name:literal, $extension:literal) => {
        Bundled {
            name: $name,
            file: concat!($name, ".", $extension),
            text: include_str!(concat!("../../mazes/", $name, ".", $extension)),
            shelf: Shelf::$shelf,
        }
    };
}

/// The lessons are in teaching order.
pub const ALL: &[Bundled] = &[
    bundled!(Maze, "three-entrances", "js"),
    bundled!(Maze, "orchard", "json"),
    bundled!(Maze, "old-town", "json"),
    bundled!(Maze, "ripples", "json"),
    bundled!(Maze, "river-valley", "json"),
    bundled!(Maze, "small-matrix", "txt"),
    bundled!(Maze, "exam-graph", "json"),
    bundled!(Maze, "towns", "json"),
    bundled!(Lesson, "bfs-wave", "json"),
    bundled!(Lesson, "dfs-wanders", "json"),
    bundled!(Lesson, "remembering", "json"),
    bundled!(Lesson, "deepening", "json"),
    bundled!(Lesson, "mud", "json"),
    bundled!(Lesson, "astar-aims", "json"),
    bundled!(Lesson, "greedy-trap", "json"),
    bundled!(Lesson, "open-field", "json"),
    bundled!(Lesson, "overestimate", "json"),
    bundled!(Lesson, "meet-in-the-middle", "json"),
    bundled!(Lesson, "jump-points", "json"),
    bundled!(Lesson, "maze-as-graph", "json"),
    bundled!(Lesson, "cheaper-way", "json"),
    bundled!(Lesson, "stop-when-taken", "json"),
    bundled!(Lesson, "not-consistent", "json"),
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
    fn lessons_fit_a_small_screen() {
        for lesson in ALL.iter().filter(|maze| maze.shelf == Shelf::Lesson) {
            let (name, loaded) = (
                lesson.name,
                read_any(lesson.text.as_bytes(), &ReadOptions::default()).unwrap(),
            );
            assert_eq!(loaded.remarks, [""; 0], "{name}");
            let document = &loaded.document;
            let widest = if document.compare.is_empty() { 23 } else { 19 };
            match document.problem() {
                Problem::Maze(maze) => assert!(
                    maze.grid().width() <= widest && maze.grid().height() <= 13,
                    "{name}"
                ),
                Problem::Graph(graph) => assert!(graph.node_count() <= 6, "{name}"),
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
