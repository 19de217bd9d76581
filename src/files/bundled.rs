//! The mazes, graphs and lessons that are built into the program, from the folder `mazes/`.

/// Under which heading the picker lists a bundled file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// A maze or a graph with notes that teach one idea.
    Lesson,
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
}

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
pub const ALL: &[Bundled] = &[
    bundled!(Category::Maze, "three-entrances", "js"),
    bundled!(Category::Maze, "orchard", "json"),
    bundled!(Category::Maze, "old-town", "json"),
    bundled!(Category::Maze, "ripples", "json"),
    bundled!(Category::Maze, "river-valley", "json"),
    bundled!(Category::Maze, "small-matrix", "txt"),
    bundled!(Category::Maze, "exam-graph", "json"),
    bundled!(Category::Maze, "towns", "json"),
    bundled!(Category::Lesson, "bfs-wave", "json"),
    bundled!(Category::Lesson, "dfs-wanders", "json"),
    bundled!(Category::Lesson, "remembering", "json"),
    bundled!(Category::Lesson, "deepening", "json"),
    bundled!(Category::Lesson, "mud", "json"),
    bundled!(Category::Lesson, "astar-aims", "json"),
    bundled!(Category::Lesson, "greedy-trap", "json"),
    bundled!(Category::Lesson, "open-field", "json"),
    bundled!(Category::Lesson, "overestimate", "json"),
    bundled!(Category::Lesson, "meet-in-the-middle", "json"),
    bundled!(Category::Lesson, "jump-points", "json"),
    bundled!(Category::Lesson, "maze-as-graph", "json"),
    bundled!(Category::Lesson, "cheaper-way", "json"),
    bundled!(Category::Lesson, "stop-when-taken", "json"),
    bundled!(Category::Lesson, "not-consistent", "json"),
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
        for lesson in ALL.iter().filter(|maze| maze.category == Category::Lesson) {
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
