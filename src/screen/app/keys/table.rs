//! The table of every key. `docs/reference/keys.md` repeats it, and a test keeps the two the same.
//!
//! The order matters: the help lists the rows of a mode as they stand here.

use super::action::Action::{self, *};
use super::binding::Binding;
use super::mode::Mode;
use crate::model::maze::{Direction, PointKind};
use crate::screen::app::event::Key::{self, Char, Ctrl};

/// A short name for [`Binding::new`], to keep each row of the table on one line.
const fn bind(mode: Mode, keys: &'static [(Key, Action)], help: &'static str) -> Binding {
    Binding::new(mode, keys, help)
}

/// The key that types the digit `value`.
const fn digit(value: u8) -> (Key, Action) {
    let digit = (b'0' + value) as char;
    (Char(digit), Type(digit))
}

// Sets of keys that several rows share.
const UP_DOWN: &[(Key, Action)] = &[
    (Key::Up, Move(Direction::Up)),
    (Key::Down, Move(Direction::Down)),
];
const LEFT_RIGHT: &[(Key, Action)] = &[
    (Key::Left, Move(Direction::Left)),
    (Key::Right, Move(Direction::Right)),
];
const ARROWS: &[(Key, Action)] = &[
    (Key::Left, Move(Direction::Left)),
    (Key::Up, Move(Direction::Up)),
    (Key::Down, Move(Direction::Down)),
    (Key::Right, Move(Direction::Right)),
];
const PAGES: &[(Key, Action)] = &[(Key::PageUp, Page(-1)), (Key::PageDown, Page(1))];
const HOME_END: &[(Key, Action)] = &[(Key::Home, ToFirst), (Key::End, ToLast)];
const STEP_KEYS: &[(Key, Action)] = &[(Char(','), Step(-1)), (Char('.'), Step(1))];
const SPEED: &[(Key, Action)] = &[(Char('+'), Speed(1)), (Char('-'), Speed(-1))];
const UNSHIFTED_PLUS: &[(Key, Action)] = &[(Char('='), Speed(1))];
const DIGITS: &[(Key, Action)] = &[
    digit(0),
    digit(1),
    digit(2),
    digit(3),
    digit(4),
    digit(5),
    digit(6),
    digit(7),
    digit(8),
    digit(9),
];
const POINT_AND_SIGN: &[(Key, Action)] = &[
    (Char('.'), Type('.')),
    (Char(','), Type(',')),
    (Char('-'), Type('-')),
];
const ENTER: &[(Key, Action)] = &[(Key::Enter, Confirm)];
const BACKSPACE: &[(Key, Action)] = &[(Key::Backspace, Erase)];
const ERASE_ALL: &[(Key, Action)] = &[(Ctrl('u'), EraseAll)];
const PLACE: &[(Key, Action)] = &[
    (Char('S'), Place(PointKind::Start)),
    (Char('E'), Place(PointKind::End)),
];
#[rustfmt::skip]
const BRUSHES: &[(Key, Action)] = &[
    (Char('0'), Brush(0)), (Char('1'), Brush(1)), (Char('2'), Brush(2)), (Char('3'), Brush(3)), (Char('4'), Brush(4)),
    (Char('5'), Brush(5)), (Char('6'), Brush(6)), (Char('7'), Brush(7)), (Char('8'), Brush(8)), (Char('9'), Brush(9)),
];

const PAN: &[(Key, Action)] = &[
    (Key::ShiftLeft, Pan(Direction::Left)),
    (Key::ShiftUp, Pan(Direction::Up)),
    (Key::ShiftDown, Pan(Direction::Down)),
    (Key::ShiftRight, Pan(Direction::Right)),
];
const VI_PAN: &[(Key, Action)] = &[
    (Char('h'), Pan(Direction::Left)),
    (Char('j'), Pan(Direction::Down)),
    (Char('k'), Pan(Direction::Up)),
    (Char('l'), Pan(Direction::Right)),
];
const LANES: &[(Key, Action)] = &[
    (Char('1'), FocusLane(0)),
    (Char('2'), FocusLane(1)),
    (Char('3'), FocusLane(2)),
    (Char('4'), FocusLane(3)),
];
#[rustfmt::skip]
const READINGS: &[(Key, Action)] = &[
    (Char('1'), ChooseReading(0)), (Char('2'), ChooseReading(1)), (Char('3'), ChooseReading(2)),
    (Char('4'), ChooseReading(3)), (Char('5'), ChooseReading(4)), (Char('6'), ChooseReading(5)),
];

/// Every binding, grouped by mode.
#[rustfmt::skip]
pub const BINDINGS: &[Binding] = &[
    bind(Mode::Playback, &[(Char(' '), TogglePlay)], "play or pause"),
    bind(Mode::Playback, &[(Key::Left, Step(-1)), (Key::Right, Step(1))], "one step back or on").also(STEP_KEYS),
    bind(Mode::Playback, PAGES, "a tenth of the run"),
    bind(Mode::Playback, HOME_END, "first or last step"),
    bind(Mode::Playback, SPEED, "faster, slower").also(UNSHIFTED_PLUS),

    bind(Mode::Search, &[(Key::Up, StepLine(-1)), (Key::Down, StepLine(1))], "one line of pseudocode"),
    bind(Mode::Search, &[(Key::Tab, SwitchStart(1))], "next start").also(&[(Key::ShiftTab, SwitchStart(-1))]),
    bind(Mode::Search, &[(Char('a'), ChooseSearch)], "algorithm and options"),
    bind(Mode::Search, &[(Char('c'), Compare)], "compare with one more"),
    bind(Mode::Search, &[(Char('i'), Inspect)], "inspect a cell"),
    bind(Mode::Search, &[(Char('u'), Quiz)], "quiz: which cell is next?"),
    bind(Mode::Search, &[(Char('p'), ToggleCode)], "show or hide pseudocode"),
    bind(Mode::Search, &[(Char('Y'), ToggleTree)], "show or hide the tree"),
    bind(Mode::Search, &[(Char('v'), CycleShading)], "shade: repeats, g, h, f"),
    bind(Mode::Search, &[(Char('t'), NextTie)], "run to the next tie"),
    bind(Mode::Search, &[(Char('r'), NextImprovement)], "run to an improved g"),
    bind(Mode::Search, &[(Char('B'), ToggleBest)], "show the best path"),
    bind(Mode::Search, &[(Char('J'), ScrollLists(1)), (Char('K'), ScrollLists(-1))], "scroll the lists"),
    bind(Mode::Search, &[(Char('m'), ToggleMazeAlone)], "the maze alone"),
    bind(Mode::Search, &[(Char('x'), Export)], "export a picture"),
    bind(Mode::Search, &[(Char('y'), CopyPaths)], "copy the paths"),

    bind(Mode::Lesson, &[(Key::PageUp, TurnNote(-1)), (Key::PageDown, TurnNote(1))], "previous, next note"),

    bind(Mode::Inspect, ARROWS, "move the cursor"),
    bind(Mode::Inspect, STEP_KEYS, "one step back or on"),
    bind(Mode::Inspect, ENTER, "jump to this cell's steps"),
    bind(Mode::Inspect, &[(Char('b'), Breakpoint)], "stop playback at this cell"),
    bind(Mode::Inspect, PLACE, "put the start or end here"),

    bind(Mode::Compare, &[(Char('d'), FirstDifference), (Char('D'), ToggleContrast)], "differing step, or cells"),
    bind(Mode::Compare, LANES, "pick a search"),
    bind(Mode::Compare, &[(Key::Delete, RemoveLane)], "drop the picked search").also(&[(Key::Backspace, RemoveLane)]),

    bind(Mode::Quiz, ARROWS, "move the cursor"),
    bind(Mode::Quiz, &[(Key::Tab, NextCandidate(1))], "next cell of the frontier").also(&[(Key::ShiftTab, NextCandidate(-1))]),
    bind(Mode::Quiz, ENTER, "answer with this cell").also(&[(Char(' '), Confirm)]),
    bind(Mode::Quiz, &[(Char('J'), ScrollLists(1)), (Char('K'), ScrollLists(-1))], "scroll the frontier"),
    bind(Mode::Quiz, &[(Char('u'), Quiz)], "end the quiz"),

    bind(Mode::Puzzle, &[(Key::Enter, PlayPath)], "play the path through"),
    bind(Mode::Puzzle, &[(Char('G'), ToggleJunctions)], "a small space as a graph"),

    bind(Mode::WhatIf, &[(Char('W'), WhatIf)], "what if: another h or cost"),

    bind(Mode::WhatIfPrompt, ARROWS, "pick a node or an edge"),
    bind(Mode::WhatIfPrompt, &[(Key::Tab, NextCandidate(1))], "pick the next one").also(&[(Key::ShiftTab, NextCandidate(-1))]),
    bind(Mode::WhatIfPrompt, DIGITS, "type its h or its cost").also(POINT_AND_SIGN),
    bind(Mode::WhatIfPrompt, BACKSPACE, "erase"),
    bind(Mode::WhatIfPrompt, ENTER, "search with that number"),

    bind(Mode::WhatIfResult, &[(Char('b'), BeforeAndAfter)], "before and after"),
    bind(Mode::WhatIfResult, &[(Char('U'), TakeBack)], "take the last change back"),

    bind(Mode::Draw, ARROWS, "move the cursor"),
    bind(Mode::Draw, &[(Char(' '), Paint)], "paint; begin, end a shape"),
    bind(Mode::Draw, ENTER, "pen down, pen up"),
    bind(Mode::Draw, BRUSHES, "wall, floor or a cost"),
    bind(Mode::Draw, &[(Char('p'), PickBrush)], "this cell as the brush"),
    bind(Mode::Draw, &[(Key::Tab, SwitchTool(1))], "pen, line, box or solid").also(&[(Key::ShiftTab, SwitchTool(-1))]),
    bind(Mode::Draw, PLACE, "add a start, an end"),
    bind(Mode::Draw, &[(Char('m'), Carry)], "move a start or end"),
    bind(Mode::Draw, &[(Char('n'), Rename)], "rename it"),
    bind(Mode::Draw, &[(Key::Delete, Erase)], "remove it, or erase").also(BACKSPACE),

    bind(Mode::GraphDraw, ENTER, "type edges and h; finish").also(&[(Char(' '), Confirm)]),
    bind(Mode::GraphDraw, ARROWS, "select a node"),
    bind(Mode::GraphDraw, &[(Key::Tab, NextEdge(1))], "select a node's next edge").also(&[(Key::ShiftTab, NextEdge(-1))]),
    bind(Mode::GraphDraw, &[(Char('+'), AddNode)], "add a node"),
    bind(Mode::GraphDraw, &[(Char('j'), Join)], "join a node to another"),
    bind(Mode::GraphDraw, &[(Char('h'), TypeH)], "set a node's h"),
    bind(Mode::GraphDraw, &[(Char('m'), Carry)], "move a node"),
    bind(Mode::GraphDraw, &[(Char('n'), Rename)], "rename a node"),
    bind(Mode::GraphDraw, &[(Char('S'), Place(PointKind::Start))], "make a start, or unmake it"),
    bind(Mode::GraphDraw, &[(Char('E'), Place(PointKind::End))], "make an end, or unmake it"),
    bind(Mode::GraphDraw, &[(Char('c'), TypeCost)], "set an edge's cost"),
    bind(Mode::GraphDraw, &[(Char('r'), Reverse)], "turn an edge round"),
    bind(Mode::GraphDraw, &[(Char('b'), SwitchDirection)], "two-way or one-way edge"),
    bind(Mode::GraphDraw, &[(Char('D'), SwitchAllDirections)], "all two-way, or one-way"),
    bind(Mode::GraphDraw, DIGITS, "type an h or a cost"),
    bind(Mode::GraphDraw, &[(Key::Delete, Erase)], "remove a node or an edge").also(BACKSPACE),
    bind(Mode::GraphDraw, &[(Char('t'), ToggleTrueCosts)], "true costs to the goal"),
    bind(Mode::GraphDraw, &[(Char('l'), LayOut)], "lay the graph out afresh"),

    bind(Mode::GraphLine, ENTER, "make the change"),
    bind(Mode::GraphLine, BACKSPACE, "erase"),
    bind(Mode::GraphLine, ERASE_ALL, "erase all"),
    bind(Mode::GraphLine, &[(Ctrl('s'), Save)], "save"),

    bind(Mode::GraphNumber, DIGITS, "type it").also(POINT_AND_SIGN),
    bind(Mode::GraphNumber, ENTER, "set it"),
    bind(Mode::GraphNumber, BACKSPACE, "erase").also(ERASE_ALL),

    bind(Mode::Edit, &[(Char('u'), Undo), (Char('U'), Redo)], "undo, redo").also(&[(Ctrl('y'), Redo)]),
    bind(Mode::Edit, &[(Char('r'), Resize)], "resize"),
    bind(Mode::Edit, &[(Char('s'), Save)], "save").also(&[(Ctrl('s'), Save)]),
    bind(Mode::Edit, &[(Char('A'), SaveAs)], "save as"),
    bind(Mode::Edit, &[(Char('a'), ChooseSearch)], "algorithm and options"),
    bind(Mode::Edit, &[(Char('J'), ScrollLists(1)), (Char('K'), ScrollLists(-1))], "next, previous start"),

    bind(Mode::Unsaved, &[(Char('s'), Save)], "save them").also(&[(Ctrl('s'), Save)]),
    bind(Mode::Unsaved, &[(Char('d'), Discard)], "discard them"),

    bind(Mode::View, &[(Char('z'), Zoom(1)), (Char('Z'), Zoom(-1))], "zoom in, out"),
    bind(Mode::View, &[(Char('f'), Fit)], "fit the whole maze"),
    bind(Mode::View, PAN, "pan").also(VI_PAN),

    bind(Mode::Mazes, &[(Char('o'), Open)], "open a maze or a lesson"),
    bind(Mode::Mazes, &[(Char('L'), NextLesson)], "next unfinished lesson"),
    bind(Mode::Mazes, &[(Char('e'), Edit)], "into, out of the editor"),
    bind(Mode::Mazes, &[(Char('['), SwitchMaze(-1)), (Char(']'), SwitchMaze(1))], "previous, next maze"),
    bind(Mode::Mazes, &[(Char('w'), ShowImport)], "how the file is read"),
    bind(Mode::Mazes, &[(Char('G'), ToggleJunctions)], "as a graph, and back").for_mazes(),
    bind(Mode::Mazes, &[(Char('g'), Generate)], "generate a maze"),
    bind(Mode::Mazes, &[(Char('P'), Play)], "play it as Pathfinder").for_mazes(),

    bind(Mode::Carving, ENTER, "skip to the search"),

    bind(Mode::Walk, ARROWS, "move"),
    bind(Mode::Walk, &[(Char('H'), ShowHint)], "hint: the best next move"),

    bind(Mode::Bot, &[(Char(' '), TogglePlay)], "play or pause"),
    bind(Mode::Bot, &[(Key::Right, Step(1))], "ask for one move").also(&[(Char('.'), Step(1))]),
    bind(Mode::Bot, SPEED, "faster, slower").also(UNSHIFTED_PLUS),

    bind(Mode::Pathfinder, &[(Char('R'), PlayAgain)], "the same board again"),
    bind(Mode::Pathfinder, &[(Char('N'), NewBoard)], "a new board"),
    bind(Mode::Pathfinder, &[(Char('W'), WatchSearch)], "watch a search solve it"),

    bind(Mode::Picker, UP_DOWN, "choose; type to search"),
    bind(Mode::Picker, ENTER, "open"),
    bind(Mode::Picker, LEFT_RIGHT, "out of, into a folder"),
    bind(Mode::Picker, PAGES, "a page"),
    bind(Mode::Picker, HOME_END, "first or last"),
    bind(Mode::Picker, BACKSPACE, "erase, or go up a folder"),
    bind(Mode::Picker, ERASE_ALL, "erase all"),

    bind(Mode::Chooser, READINGS, "open it in that way"),
    bind(Mode::Chooser, ARROWS, "select a reading"),
    bind(Mode::Chooser, ENTER, "open the selected one"),
    bind(Mode::Chooser, &[(Char('w'), ShowImport)], "read it another way"),
    bind(Mode::Chooser, &[(Char('['), SwitchMaze(-1)), (Char(']'), SwitchMaze(1))], "previous, next file"),
    bind(Mode::Chooser, &[(Char('o'), Open)], "open another file"),

    bind(Mode::Unreadable, &[(Char('w'), ShowImport)], "read it another way"),

    bind(Mode::Import, &[(Char('w'), SwapWalls)], "swap walls and floor"),
    bind(Mode::Import, &[(Char('r'), EraseAll)], "reset every choice"),
    bind(Mode::Import, &[(Char('y'), CopyFlags)], "copy the flags"),
    bind(Mode::Import, PAGES, "scroll the text"),

    bind(Mode::Menu, UP_DOWN, "choose a row"),
    bind(Mode::Menu, LEFT_RIGHT, "change it").also(&[(Char(' '), Move(Direction::Right))]),
    bind(Mode::Menu, ENTER, "go ahead"),

    bind(Mode::Number, DIGITS, "type a number"),
    bind(Mode::Number, BACKSPACE, "erase a digit"),

    bind(Mode::Prompt, ENTER, "go ahead"),
    bind(Mode::Prompt, &[(Key::Tab, Complete)], "next file type"),
    bind(Mode::Prompt, BACKSPACE, "erase"),
    bind(Mode::Prompt, ERASE_ALL, "erase all"),

    bind(Mode::Reading, UP_DOWN, "scroll").also(PAGES),
    bind(Mode::Reading, ENTER, "close"),

    bind(Mode::General, &[(Char('T'), CycleTheme)], "dark, light or mono"),
    bind(Mode::General, &[(Char('?'), Help)], "help"),
    bind(Mode::General, &[(Char('q'), Quit)], "quit"),

    bind(Mode::Always, &[(Key::Esc, Back)], "back, never quit"),
    bind(Mode::Always, &[(Key::F1, Help)], "help"),
    bind(Mode::Always, &[(Ctrl('z'), Suspend)], "suspend"),
    bind(Mode::Always, &[(Ctrl('c'), Quit)], "quit"),
];
