use proptest::prelude::*;

use super::points::PointError;
use super::*;
use crate::files::document::{Document, Note, NoteMoment};
use crate::model::maze::*;
use crate::screen::editor::DocumentEditor;
use crate::search::tests::seeded;
use PointKind::{End, Start};

fn at(x: u32, y: u32) -> Position {
    Position::new(x, y)
}

fn start(index: usize) -> PointId {
    PointId { kind: Start, index }
}

fn editing(sketch: &str) -> MazeEditor {
    MazeEditor::new(Maze::sketch(sketch).into())
}

/// Starts A, B and C, with a note on each and an unlabelled one first.
fn annotated() -> Document {
    let note = |label: Option<&str>| Note {
        label: label.map(str::to_owned),
        ..Note::new(
            NoteMoment::Step(1),
            format!("on {}", label.unwrap_or("the first")),
        )
    };
    let notes = [None, Some("A"), Some("B"), Some("C")].map(note).into();
    Document {
        title: Some("Title".into()),
        notes,
        ..Maze::sketch("S.#.S/.5#9./S...G").into()
    }
}

fn notes(editor: &MazeEditor) -> Vec<String> {
    editor
        .content
        .notes
        .iter()
        .map(|note| format!("{} {}", note.label.as_deref().unwrap_or("-"), note.text))
        .collect()
}

#[test]
fn rectangles_are_clipped_and_walls_go_round_points() {
    let painted = |shape, to, value| {
        let mut editor = editing("S.../..../...G");
        editor.paint(shape, to, at(0, 0), value);
        editor.maze().unwrap()
    };
    assert_eq!(
        painted(StrokeShape::Outline, at(3, 2), WALL),
        Maze::sketch("S###/#..#/###G")
    );
    assert_eq!(
        painted(StrokeShape::Outline, at(9, 9), WALL),
        Maze::sketch("S###/#.../#..G")
    );
    assert_eq!(
        painted(StrokeShape::Filled, at(9, 1), WALL),
        Maze::sketch("S###/####/...G")
    );
    assert_eq!(
        painted(StrokeShape::Filled, at(1, 0), 7).grid().row(0),
        [7, 7, 1, 1]
    );
}

#[test]
fn a_line_has_no_gaps_and_keeps_to_its_course() {
    let grid = Grid::filled(7, 7, FLOOR).unwrap();
    for (from, to) in grid
        .positions()
        .flat_map(|from| grid.positions().map(move |to| (from, to)))
    {
        let mut cells = Vec::new();
        StrokeShape::Line.for_each_cell(from, to, &grid, |at| cells.push(at));
        assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
        assert!(
            cells
                .windows(2)
                .all(|pair| pair[0].x.abs_diff(pair[1].x) + pair[0].y.abs_diff(pair[1].y) == 1)
        );
        let offset = |at: Position| {
            (
                f64::from(at.x) - f64::from(from.x),
                f64::from(at.y) - f64::from(from.y),
            )
        };
        let (dx, dy) = offset(to);
        assert!(
            cells
                .into_iter()
                .map(offset)
                .all(|(x, y)| (x * dy - y * dx).abs() <= 0.71 * dx.hypot(dy))
        );
    }
}

#[test]
fn a_drag_is_one_undo_step_and_a_cancelled_one_is_none() {
    let mut editor = editing("S.../...G");
    editor.paint(StrokeShape::Line, at(1, 0), at(2, 0), WALL);
    editor.paint(StrokeShape::Line, at(2, 0), at(2, 1), WALL);
    assert!(editor.undo() && !editor.is_modified() && !editor.undo());
    editor.paint(StrokeShape::Filled, at(0, 0), at(3, 1), 4);
    editor.cancel();
    editor.paint(StrokeShape::Filled, at(0, 0), at(3, 1), FLOOR);
    assert!(editor.redo());
    assert_eq!(editor.maze(), Ok(Maze::sketch("S##./..#G")));
    editor.undo();
    editor.paint(StrokeShape::Line, at(0, 1), at(0, 1), WALL);
    assert!(!editor.redo());
}

#[test]
fn modified_means_different_from_the_last_save() {
    let mut editor = editing("S.G");
    editor.paint(StrokeShape::Line, at(1, 0), at(1, 0), WALL);
    assert!(editor.is_modified());
    editor.mark_saved(editor.document().unwrap().into_any());
    assert!(!editor.is_modified());
    assert!(editor.undo() && editor.is_modified());
    editor.paint(StrokeShape::Line, at(1, 0), at(1, 0), WALL);
    assert!(!editor.is_modified());
    editor = MazeEditor::new(annotated());
    editor.mark_unsaved();
    assert!(editor.is_modified());
}

#[test]
fn resizing_drops_the_points_outside_and_says_what_is_missing() {
    let mut editor = editing("S#5/.#G");
    editor.resize(2, 3).unwrap();
    assert_eq!(editor.maze(), Err(MazeError::NoPoint(End)));
    assert_eq!(
        editor.document_with_default_points().maze,
        Maze::sketch("S#/.#/.G")
    );
    editor.add_point(End, at(1, 0)).unwrap();
    assert_eq!(editor.maze(), Ok(Maze::sketch("SG/.#/..")));
    assert_eq!(editor.resize(0, 1), Err(MazeError::Empty));
}

#[test]
fn a_point_that_cannot_change_says_why() {
    let mut editor = editing("SS.G");
    assert_eq!(
        editor.add_point(Start, at(0, 0)),
        Err(PointError::Occupied(Start))
    );
    assert_eq!(
        editor.move_point(start(0), at(4, 0)),
        Err(PointError::Outside(at(4, 0)))
    );
    assert_eq!(
        editor.rename_point(start(0), " "),
        Err(PointError::EmptyLabel)
    );
    assert_eq!(
        editor.rename_point(start(0), "X"),
        Err(PointError::LabelInUse)
    );
    assert_eq!(
        editor.rename_point(start(2), "Q"),
        Err(PointError::Gone(Start))
    );
    assert!(!editor.undo());
    assert_eq!(
        editor.point_at(at(3, 0)),
        Some(PointId {
            kind: End,
            index: 0
        })
    );
}

#[test]
fn notes_stay_with_their_start() {
    let mut editor = MazeEditor::new(annotated());
    editor.move_point(start(0), at(1, 0)).unwrap();
    assert_eq!(editor.rename_point(start(0), "A1"), Ok(start(0)));
    assert_eq!(
        notes(&editor),
        ["- on the first", "A1 on A", "B on B", "C on C"]
    );
    assert_eq!(editor.rename_point(start(0), "door"), Ok(start(2)));
    editor.remove_point(start(0));
    assert_eq!(notes(&editor), ["door on the first", "door on A", "C on C"]);
    editor.undo();
    editor.remove_point(start(0));
    assert_eq!(notes(&editor), ["B on B", "C on C"]);
    editor.undo();
    editor.remove_points(Start, |_, _| true);
    assert_eq!(notes(&editor), ["- on the first"]);
}

fn edit(
    editor: &mut MazeEditor,
    (what, x, y, other_x, other_y, value): (u8, u32, u32, u32, u32, u8),
) {
    let id = PointId {
        kind: if value % 3 == 0 { End } else { Start },
        index: other_x as usize % 3,
    };
    match what {
        0..3 => {
            let shape =
                [StrokeShape::Line, StrokeShape::Outline, StrokeShape::Filled][usize::from(what)];
            editor.paint(
                shape,
                at(x, y),
                at(other_x, other_y),
                value.saturating_sub(3),
            );
        }
        3 => drop(editor.add_point(id.kind, at(x, y))),
        4 => drop(editor.move_point(id, at(x, y))),
        5 => drop(editor.rename_point(id, ["A", "B", "0", "z"][y as usize % 4])),
        6 => editor.remove_point(id),
        7 => drop(editor.resize(x + 1, y + 1)),
        8 => drop(editor.undo()),
        9 => drop(editor.redo()),
        _ => editor.cancel(),
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn any_edits_and_as_many_undos_give_the_maze_back(
        strokes in prop::collection::vec(prop::collection::vec((0..11u8, 0..7u32, 0..5u32, 0..7u32, 0..5u32, 0..13u8), 1..4), 0..16),
    ) {
        let mut editor = MazeEditor::new(annotated());
        let edits = strokes.iter().flatten().count();
        for stroke in strokes {
            stroke.into_iter().for_each(|what| edit(&mut editor, what));
            editor.commit();
            let Document { maze, notes, .. } = editor.document_with_default_points();
            prop_assert!(editor.points(Start).is_empty() || editor.points(Start) == maze.starts());
            let mut labels = notes.into_iter().filter_map(|note| note.label);
            prop_assert!(labels.all(|label| maze.starts().iter().any(|start| start.label == label)));
        }
        let edited = editor.content.clone();
        let undone = (0..edits).filter(|_| editor.undo()).count();
        prop_assert_eq!(editor.document(), Ok(annotated()));
        prop_assert!(!editor.is_modified() && (0..undone).all(|_| editor.redo()));
        prop_assert_eq!(editor.content, edited);
    }
}
