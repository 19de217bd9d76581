//! `--games` and `--json`: a bot's results over many boards.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Map, Value};

use super::text_game::let_bot_play;
use crate::classroom::bot::{Fault, Program};
use crate::classroom::game::{Board, Game, Outcome, plain};
use crate::hosts::cli::output::{self, Failure, Verdict};
use crate::support::text::{counted, grouped};

/// How many seeds of each kind of loss are listed for people. JSON has them all.
const SEEDS_SHOWN: usize = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
enum LossKind {
    Rock,
    Off,
    Timeout,
    NotReading,
    Exited,
    Flood,
    Nonsense,
    MaxMoves,
}

impl LossKind {
    /// Each with its name in JSON and its words for people.
    const ALL: [(Self, &str, &str); 8] = [
        (Self::Rock, "rock", "ran into a rock"),
        (Self::Off, "off_board", "left the board"),
        (Self::Timeout, "timeout", "gave no move in time"),
        (Self::NotReading, "not_reading", "did not read the board"),
        (Self::Exited, "exited", "exited early"),
        (Self::Flood, "flood", "flooded its output"),
        (Self::Nonsense, "nonsense", "talked nonsense"),
        (Self::MaxMoves, "max_moves", "made too many moves"),
    ];

    fn of(game: &Game, fault: Option<&Fault>) -> Option<Self> {
        Some(match fault {
            None => match game.outcome()? {
                Outcome::Won => return None,
                Outcome::Rock => Self::Rock,
                Outcome::OffBoard => Self::Off,
            },
            Some(Fault::Timeout(_)) => Self::Timeout,
            Some(Fault::NotReading(_)) => Self::NotReading,
            Some(Fault::Exited(_) | Fault::ClosedOutput | Fault::Stopped) => Self::Exited,
            Some(Fault::Flood | Fault::DebugFlood) => Self::Flood,
            Some(Fault::Nonsense(_)) => Self::Nonsense,
            Some(Fault::Wandered(_)) => Self::MaxMoves,
        })
    }
}

struct Loss {
    /// `None` for a maze from a file.
    board: Option<Board>,
    kind: LossKind,
    moves: usize,
    message: String,
}

#[derive(Default)]
pub struct Score {
    first: Option<Board>,
    wins: usize,
    /// These two count the games that were won.
    moves: usize,
    shortest: usize,
    losses: Vec<Loss>,
}

impl Score {
    /// Has `program` play each of `games`, with a progress bar.
    pub fn of(
        program: &Program,
        games: impl ExactSizeIterator<Item = (Option<Board>, Game)>,
    ) -> Result<Self, Failure> {
        let bar = output::progress(games.len() as u64, "games");
        let mut score = Self::default();
        for (board, mut game) in games {
            let fault = let_bot_play(&mut game, program, bar.clone(), |_| Ok(()))?;
            score.first = score.first.or(board);
            let moves = game.moves().len();
            if let Some(kind) = LossKind::of(&game, fault.as_ref()) {
                let message = fault
                    .map(|fault| plain::loss_line(&game, fault))
                    .or(plain::outcome_line(&game));
                score.losses.push(Loss {
                    board,
                    kind,
                    moves,
                    message: message.unwrap_or_default(),
                });
            } else {
                score.wins += 1;
                score.moves += moves;
                score.shortest += game.shortest().map_or(0, |path| path.len());
            }
            bar.inc(1);
        }
        Ok(score)
    }

    pub fn verdict(&self) -> Verdict {
        self.losses.is_empty().into()
    }

    fn games(&self) -> usize {
        self.wins + self.losses.len()
    }

    fn lost_by(&self, kind: LossKind) -> impl Iterator<Item = &Loss> {
        self.losses.iter().filter(move |loss| loss.kind == kind)
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let boards = self
            .first
            .map(|board| format!(" ({board} onwards)"))
            .unwrap_or_default();
        writeln!(
            out,
            "Won {} of {}{boards}.",
            grouped(self.wins),
            counted(self.games(), "game")
        )?;
        if self.wins > 0 {
            let ratio = self.moves.max(1) as f64 / self.shortest.max(1) as f64;
            let (moves, shortest) = (counted(self.moves, "move"), grouped(self.shortest));
            writeln!(
                out,
                "The wins took {moves}, {ratio:.2} times the shortest ({shortest})."
            )?;
        }
        for (kind, _, words) in LossKind::ALL {
            let seeds: Vec<_> = self
                .lost_by(kind)
                .filter_map(|loss| loss.board)
                .map(Board::seed)
                .collect();
            if !seeds.is_empty() {
                let shown: Vec<_> = seeds.iter().take(SEEDS_SHOWN).map(u64::to_string).collect();
                let more = if seeds.len() > SEEDS_SHOWN {
                    ", ... (--json lists all)"
                } else {
                    ""
                };
                let noun = if seeds.len() == 1 { "seed" } else { "seeds" };
                writeln!(
                    out,
                    "{:>7} {words}: {noun} {}{more}",
                    grouped(seeds.len()),
                    shown.join(", ")
                )?;
            }
        }
        if let Some(Loss {
            board: Some(board),
            message,
            ..
        }) = self.losses.first()
        {
            writeln!(out, "Seed {}: {message}", board.seed())?;
            writeln!(out, "Replay it: mazescope play {} --bot ...", board.flags())?;
        }
        Ok(())
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let count =
            |(kind, name, _): (_, &str, _)| (name.to_owned(), self.lost_by(kind).count().into());
        let lost = self.losses.iter().map(
            |Loss {
                 board,
                 kind,
                 moves,
                 message,
             }| {
                let (_, reason, _) = LossKind::ALL[*kind as usize];
                LossJson {
                    seed: board.map(Board::seed),
                    reason,
                    moves: *moves,
                    message,
                }
            },
        );
        let score = ScoreJson {
            games: self.games(),
            first_seed: self.first.map(Board::seed),
            wins: self.wins,
            moves: self.moves,
            shortest: self.shortest,
            losses: Map::from_iter(LossKind::ALL.map(count)),
            lost: lost.collect(),
        };
        writeln!(out, "{}", serde_json::to_string_pretty(&score)?)
    }
}

#[derive(Serialize)]
struct ScoreJson<'a> {
    games: usize,
    first_seed: Option<u64>,
    wins: usize,
    moves: usize,
    shortest: usize,
    /// How many there are of each kind.
    losses: Map<String, Value>,
    lost: Vec<LossJson<'a>>,
}

#[derive(Serialize)]
struct LossJson<'a> {
    seed: Option<u64>,
    reason: &'static str,
    moves: usize,
    message: &'a str,
}
