//! A bot's results over many boards, as `--games` and `--json` print them.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Map, Value};

use crate::classroom::bot::Fault;
use crate::classroom::game::{BoardSettings, Game, GameOutcome, text_protocol};
use crate::hosts::cli::output::CommandResult;
use crate::support::text::{counted, with_commas};

/// How many seeds of each kind of loss are listed for people. JSON has them all.
const MAX_SEEDS_SHOWN: usize = 10;

/// How a bot lost a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LossKind {
    Rock,
    OffBoard,
    Timeout,
    NotReading,
    Exited,
    Flood,
    Nonsense,
    MaxMoves,
}

impl LossKind {
    /// In the order in which they are reported.
    const ALL: [Self; 8] = [
        Self::Rock,
        Self::OffBoard,
        Self::Timeout,
        Self::NotReading,
        Self::Exited,
        Self::Flood,
        Self::Nonsense,
        Self::MaxMoves,
    ];

    /// How `game` was lost, unless it was won.
    fn of(game: &Game, fault: Option<&Fault>) -> Option<Self> {
        let Some(fault) = fault else {
            return match game.outcome()? {
                GameOutcome::Won => None,
                GameOutcome::Rock => Some(Self::Rock),
                GameOutcome::OffBoard => Some(Self::OffBoard),
            };
        };
        Some(match fault {
            Fault::Timeout(_) => Self::Timeout,
            Fault::NotReading(_) => Self::NotReading,
            Fault::Exited(_) | Fault::ClosedOutput | Fault::Stopped => Self::Exited,
            Fault::Flood | Fault::DebugFlood => Self::Flood,
            Fault::Nonsense(_) => Self::Nonsense,
            Fault::Wandered(_) => Self::MaxMoves,
        })
    }

    const fn json_name(self) -> &'static str {
        match self {
            Self::Rock => "rock",
            Self::OffBoard => "off_board",
            Self::Timeout => "timeout",
            Self::NotReading => "not_reading",
            Self::Exited => "exited",
            Self::Flood => "flood",
            Self::Nonsense => "nonsense",
            Self::MaxMoves => "max_moves",
        }
    }

    /// What the bot did, for people.
    const fn description(self) -> &'static str {
        match self {
            Self::Rock => "ran into a rock",
            Self::OffBoard => "left the board",
            Self::Timeout => "gave no move in time",
            Self::NotReading => "did not read the board",
            Self::Exited => "exited early",
            Self::Flood => "flooded its output",
            Self::Nonsense => "talked nonsense",
            Self::MaxMoves => "made too many moves",
        }
    }
}

/// One lost game.
struct Loss {
    /// `None` for a maze from a file.
    board: Option<BoardSettings>,
    kind: LossKind,
    moves: usize,
    message: String,
}

/// A bot's wins and losses so far.
#[derive(Default)]
pub struct Score {
    /// `None` for a maze from a file.
    first_board: Option<BoardSettings>,
    wins: usize,
    /// The moves that the bot made in the games that it won.
    moves: usize,
    /// The fewest moves that would have won those games.
    shortest: usize,
    losses: Vec<Loss>,
}

impl Score {
    pub fn new(first_board: Option<BoardSettings>) -> Self {
        Self {
            first_board,
            ..Self::default()
        }
    }

    /// Counts a game that is over, or that ended with the bot's `fault`.
    pub fn add(&mut self, board: Option<BoardSettings>, game: &Game, fault: Option<Fault>) {
        let moves = game.moves().len();
        let Some(kind) = LossKind::of(game, fault.as_ref()) else {
            self.wins += 1;
            self.moves += moves;
            self.shortest += game.shortest_path().map_or(0, |path| path.len());
            return;
        };
        let message = match fault {
            Some(fault) => text_protocol::loss_line(game, fault),
            None => text_protocol::outcome_line(game).unwrap_or_default(),
        };
        self.losses.push(Loss {
            board,
            kind,
            moves,
            message,
        });
    }

    pub fn verdict(&self) -> CommandResult {
        self.losses.is_empty().into()
    }

    fn game_count(&self) -> usize {
        self.wins + self.losses.len()
    }

    fn losses_of_kind(&self, kind: LossKind) -> impl Iterator<Item = &Loss> {
        self.losses.iter().filter(move |loss| loss.kind == kind)
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        self.write_wins(out)?;
        for kind in LossKind::ALL {
            self.write_losses(kind, out)?;
        }
        if let Some(first_loss) = self.losses.first()
            && let Some(board) = first_loss.board
        {
            writeln!(out, "Seed {}: {}", board.seed(), first_loss.message)?;
            writeln!(out, "Replay it: mazescope play {} --bot ...", board.flags())?;
        }
        Ok(())
    }

    fn write_wins(&self, out: &mut impl Write) -> io::Result<()> {
        let games = counted(self.game_count(), "game");
        write!(out, "Won {} of {games}", with_commas(self.wins))?;
        if let Some(board) = self.first_board {
            write!(out, " ({board} onwards)")?;
        }
        writeln!(out, ".")?;
        if self.wins > 0 {
            // A game that begins on an end takes no moves, and counts as the shortest.
            let ratio = self.moves.max(1) as f64 / self.shortest.max(1) as f64;
            let moves = counted(self.moves, "move");
            let shortest = with_commas(self.shortest);
            writeln!(
                out,
                "The wins took {moves}, {ratio:.2} times the shortest ({shortest})."
            )?;
        }
        Ok(())
    }

    /// Writes a line with the seeds of the games that were lost in this way, if there are any.
    fn write_losses(&self, kind: LossKind, out: &mut impl Write) -> io::Result<()> {
        let boards = self.losses_of_kind(kind).filter_map(|loss| loss.board);
        let seeds: Vec<u64> = boards.map(BoardSettings::seed).collect();
        if seeds.is_empty() {
            return Ok(());
        }
        let mut shown: Vec<String> = seeds
            .iter()
            .take(MAX_SEEDS_SHOWN)
            .map(u64::to_string)
            .collect();
        if seeds.len() > MAX_SEEDS_SHOWN {
            shown.push("... (--json lists all)".to_owned());
        }
        let count = with_commas(seeds.len());
        let noun = if seeds.len() == 1 { "seed" } else { "seeds" };
        writeln!(
            out,
            "{count:>7} {}: {noun} {}",
            kind.description(),
            shown.join(", ")
        )
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let mut counts = Map::new();
        for kind in LossKind::ALL {
            let count = self.losses_of_kind(kind).count();
            counts.insert(kind.json_name().to_owned(), count.into());
        }
        let lost = self.losses.iter().map(|loss| LossJson {
            seed: loss.board.map(BoardSettings::seed),
            reason: loss.kind.json_name(),
            moves: loss.moves,
            message: &loss.message,
        });
        let score = ScoreJson {
            games: self.game_count(),
            first_seed: self.first_board.map(BoardSettings::seed),
            wins: self.wins,
            moves: self.moves,
            shortest: self.shortest,
            losses: counts,
            lost: lost.collect(),
        };
        writeln!(out, "{}", serde_json::to_string_pretty(&score)?)
    }
}

/// A [`Score`] as `--json` prints it.
#[derive(Serialize)]
struct ScoreJson<'a> {
    games: usize,
    first_seed: Option<u64>,
    wins: usize,
    moves: usize,
    shortest: usize,
    /// How many games were lost in each way.
    losses: Map<String, Value>,
    lost: Vec<LossJson<'a>>,
}

/// One lost game in a [`ScoreJson`].
#[derive(Serialize)]
struct LossJson<'a> {
    seed: Option<u64>,
    reason: &'static str,
    moves: usize,
    message: &'a str,
}
