//! The actions that keys stand for.

use crate::model::maze::{Direction, PointKind};

/// What a key asks for. Each screen handles the actions that it knows, and ignores the rest.
///
/// An `i32` is a sign: -1 for back, up or less, and 1 for forward, down or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    // A timeline, or a list.
    TogglePlay,
    Step(i32),
    /// Moves by a tenth of a run, or by a page of a list.
    Page(i32),
    ToFirst,
    ToLast,
    Speed(i32),

    // The watch screen.
    /// Moves by one line of pseudocode.
    StepLine(i32),
    SwitchStart(i32),
    /// Opens the menu of algorithms and options.
    ChooseSearch,
    /// Adds a lane with another search.
    Compare,
    Inspect,
    Quiz,
    ToggleCode,
    ToggleTree,
    CycleShading,
    NextTie,
    /// Runs to the next step that lowers a g.
    NextImprovement,
    /// Shows or hides the best path.
    ToggleBest,
    /// Plays a puzzle's finished path through, move by move.
    PlayPath,
    ScrollLists(i32),
    ToggleMazeAlone,
    /// Goes to the previous or the next note of a lesson.
    TurnNote(i32),
    Export,
    CopyPaths,

    // Trying out a change to a graph.
    /// Begins to pick an h or a cost, and to type another.
    WhatIf,
    /// Shows the search before and after the changes side by side, or only after them.
    BeforeAndAfter,
    /// Takes back the last change.
    TakeBack,

    // Comparing searches.
    FocusLane(usize),
    RemoveLane,
    /// Goes to the first step at which the searches differ.
    FirstDifference,
    /// Shows or hides the cells in which the searches differ.
    ToggleContrast,

    // A cursor.
    /// Moves a cursor or a selection.
    Move(Direction),
    /// Moves the cursor to the next place that a quiz offers, or number that a what-if does.
    NextCandidate(i32),
    /// Makes playback stop at the place under the cursor.
    Breakpoint,
    /// Puts a start or an end at the cursor.
    Place(PointKind),

    // The editor.
    /// Opens or closes the editor.
    Edit,
    Paint,
    /// Chooses the value to paint: wall, floor or a cost.
    Brush(u8),
    /// Takes the value of the cell under the cursor as the brush.
    PickBrush,
    SwitchTool(i32),
    /// Picks up a start or an end, or puts it down.
    Carry,
    Rename,
    Resize,
    Undo,
    Redo,
    Save,
    SaveAs,
    /// Drops the unsaved edits.
    Discard,

    // The editor of a graph.
    AddNode,
    /// Begins or ends joining the selected node to another.
    Join,
    /// Selects another edge of the selected node.
    NextEdge(i32),
    TypeH,
    TypeCost,
    /// Turns the selected edge round.
    Reverse,
    /// Makes the selected edge two-way, or one-way.
    SwitchDirection,
    SwitchAllDirections,
    ToggleTrueCosts,
    /// Lays the graph out afresh.
    LayOut,

    // The viewport.
    Zoom(i32),
    Fit,
    Pan(Direction),

    // How a file is read.
    /// Opens a file in the way that has this index among a question's choices.
    ChooseReading(usize),
    /// Opens the screen that shows how the open file is read.
    ShowImport,
    SwapWalls,
    CopyFlags,

    // Going to another maze or screen.
    /// Opens the picker.
    Open,
    /// Opens the first lesson that has not been finished.
    NextLesson,
    /// Opens the previous or the next maze of the folder.
    SwitchMaze(i32),
    /// Switches between a maze and the graph of its junctions.
    ToggleJunctions,
    Generate,
    /// Plays the open maze as Pathfinder.
    Play,

    // Pathfinder.
    ShowHint,
    PlayAgain,
    NewBoard,
    WatchSearch,

    // Text and menus.
    Type(char),
    Erase,
    EraseAll,
    /// Changes the extension of the typed name to the next one.
    Complete,
    Confirm,

    // Everywhere.
    Help,
    CycleTheme,
    Back,
    Suspend,
    Quit,
}

/// An action for the footer to show, and the word to show beside its key.
pub type Hint = (Action, &'static str);
