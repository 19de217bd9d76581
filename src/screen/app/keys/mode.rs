//! The groups into which the keys are divided.

/// A group of keys. Each screen and popup lists the modes that are active in it. Where two active
/// modes bind the same key, the one that is listed first wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Moving along a timeline.
    Playback,
    /// The panels and tools of the watch screen.
    Search,
    Lesson,
    Inspect,
    Compare,
    Quiz,
    /// The keys of a puzzle. It also makes the help speak of states, in place of cells.
    Puzzle,
    /// Watching a graph, whose numbers can be changed.
    WhatIf,
    /// Picking one of those numbers, and typing another.
    WhatIfPrompt,
    /// Watching a graph with changed numbers.
    WhatIfResult,
    /// The editor's cursor, brush and tools.
    Draw,
    /// The editor's selection in a graph, and what can be done to it.
    GraphDraw,
    /// Typing an edge or a name under a graph.
    GraphLine,
    /// Typing an h or a cost under a graph.
    GraphNumber,
    /// The editor's commands, such as undo and save.
    Edit,
    /// The question about unsaved edits.
    Unsaved,
    /// Zooming and panning.
    View,
    /// Going to another maze, or to another screen for this one.
    Mazes,
    /// Watching a maze being generated.
    Carving,
    /// Playing Pathfinder by hand.
    Walk,
    /// Watching a bot play Pathfinder.
    Bot,
    /// The keys of a game, whoever plays it.
    Pathfinder,
    Picker,
    /// Choosing among the readings of a file.
    Chooser,
    /// The message about a file that would not open.
    Unreadable,
    Import,
    Menu,
    /// Typing a number into a row of a menu.
    Number,
    /// Typing a line of text.
    Prompt,
    /// Reading the help or a message.
    Reading,
    /// Letters that work wherever no text is being typed.
    General,
    /// Keys that work even while text is being typed.
    Always,
    /// Has no keys. It makes the help speak of nodes and graphs, in place of cells and mazes.
    Graph,
    /// Has no keys. It hides the bindings that need a maze.
    NoMaze,
}

impl Mode {
    /// The heading of the mode's keys in the help.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Playback => "Playback",
            Self::Search => "The search",
            Self::Lesson => "In a lesson",
            Self::Inspect => "Inspecting",
            Self::Compare => "Comparing",
            Self::Quiz => "The quiz",
            Self::Puzzle => "In a puzzle",
            Self::WhatIf => "What if",
            Self::WhatIfPrompt => "Asking what if",
            Self::WhatIfResult => "After a what-if",
            Self::Draw => "Drawing",
            Self::GraphDraw => "Drawing a graph",
            Self::GraphLine => "Typing an edge or a name",
            Self::GraphNumber => "Typing an h or a cost",
            Self::Edit => "Editing",
            Self::Unsaved => "Unsaved edits",
            Self::View => "The view",
            Self::Mazes | Self::Graph | Self::NoMaze => "Mazes",
            Self::Carving => "A maze being made",
            Self::Walk => "Playing by hand",
            Self::Bot => "Watching a bot",
            Self::Pathfinder => "Pathfinder",
            Self::Picker => "The picker",
            Self::Chooser => "Choosing a reading",
            Self::Unreadable => "A file that would not open",
            Self::Import => "How a file is read",
            Self::Menu => "Menus",
            Self::Number => "Numbers in a menu",
            Self::Prompt => "Typing a name",
            Self::Reading => "Help and messages",
            Self::General => "General",
            Self::Always => "Everywhere",
        }
    }

    /// Whether every printable key is typed as text in this mode.
    pub const fn takes_text(self) -> bool {
        matches!(self, Self::Picker | Self::Prompt | Self::GraphLine)
    }
}
