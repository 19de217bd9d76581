//! What a key can ask for. An `i32` is a direction: -1 for back, up or less, and 1 for on, down or more.

use crate::model::maze::{Direction, PointKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    TogglePlay,
    Step(i32),
    Leap(i32),
    ToFirst,
    ToLast,
    Speed(i32),

    StepLine(i32),
    SwitchStart(i32),
    ChooseSearch,
    Compare,
    Inspect,
    Quiz,
    ToggleCode,
    ToggleTree,
    CycleShading,
    NextTie,
    NextImprovement,
    ToggleBest,
    ScrollLists(i32),
    ToggleMazeAlone,
    TurnNote(i32),
    Export,
    CopyPaths,

    FocusLane(usize),
    RemoveLane,
    FirstDifference,
    ToggleContrast,

    /// Moves a cursor or a selection.
    Move(Direction),
    NextCandidate(i32),
    Breakpoint,
    Place(PointKind),

    Edit,
    Paint,
    Brush(u8),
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
    Discard,

    Zoom(i32),
    Fit,
    Pan(Direction),

    ShowReading,
    SwapWalls,
    CopyFlags,

    Open,
    SwitchMaze(i32),
    ToggleJunctions,
    Generate,
    Play,

    ShowHint,
    PlayAgain,
    NewBoard,
    WatchSearch,

    Type(char),
    Erase,
    EraseAll,
    Complete,
    Confirm,

    Help,
    CycleTheme,
    Back,
    Suspend,
    Quit,
}
