//! `mazescope play`: the Pathfinder game, by hand, by script or with a bot.

mod score;
mod text_game;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;

use super::maze_args::MazeArgs;
use super::output::{self, Failure, Verdict};
use super::screen::{LookArgs, has_terminal};
use crate::classroom::bot::Program;
use crate::classroom::game::{Board, Game};
use crate::files::document::Document;
use crate::files::source::{Source, is_standard_stream};
use crate::screen::app::Defaults;
use crate::screen::app::watch::Setup;
use crate::search::Options;
use crate::support::platform::EndSignal;
use crate::support::random::fresh_seed;
use score::Score;

#[derive(clap::Args)]
#[command(mut_group("MazeArgs", |group| group.requires("board")))]
pub struct Args {
    /// Columns of the board
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    width: u32,
    /// Rows of the board
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..))]
    height: u32,
    /// How many rocks [default: a tenth of the cells]
    #[arg(long, value_name = "N")]
    rocks: Option<u32>,
    /// The same seed gives the same board [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play this maze: a file, - for standard input, or a bundled maze's name
    #[arg(long, value_name = "FILE", conflicts_with_all = ["width", "height", "rocks", "seed", "games"])]
    board: Option<PathBuf>,
    /// Print each board as text and read moves as lines
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    maze: MazeArgs,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    bot: BotArgs,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Bots")]
struct BotArgs {
    /// Score the bot on this many boards, from consecutive seeds
    #[arg(long, value_name = "N", requires = "bot", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Print the score as JSON
    #[arg(long, requires = "bot")]
    json: bool,
    /// How long the bot may take over a move
    #[arg(long, value_name = "SECONDS", requires = "bot", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// How many moves the bot may make [default: 4 for each cell, and at least 100]
    #[arg(long, value_name = "N", requires = "bot", value_parser = value_parser!(u32).range(1..))]
    max_moves: Option<u32>,
    /// Let a program play. Put this last: all that follows is the program's
    #[arg(long, value_names = ["PROGRAM", "ARG"], num_args = 1.., allow_hyphen_values = true)]
    bot: Vec<OsString>,
}

pub fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let duration = typed
        .parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration
        .filter(|duration| !duration.is_zero())
        .ok_or("give a number of seconds above 0, such as 5 or 0.5")
}

impl BotArgs {
    fn program(&self) -> Option<Program> {
        let (name, arguments) = self.bot.split_first()?;
        let ours = [
            "--games",
            "--seed",
            "--json",
            "--board",
            "--width",
            "--height",
            "--rocks",
            "--timeout",
        ];
        if let Some(flag) = ours
            .into_iter()
            .find(|&flag| arguments.iter().any(|argument| argument == flag))
        {
            output::note(format!(
                "{flag} comes after --bot, so it goes to the bot; mazescope's own flags go before"
            ));
        }
        let (timeout, max_moves) = (self.timeout, self.max_moves);
        Some(Program {
            name: name.clone(),
            arguments: arguments.into(),
            timeout,
            max_moves,
        })
    }
}

pub fn run(args: &Args) -> Result<Verdict, Failure> {
    let (program, is_scored) = (
        args.bot.program(),
        args.bot.games.is_some() || args.bot.json,
    );
    if !args.plain && !is_scored && has_terminal() && !args.has_piped_moves() {
        return run_on_screen(args, program);
    }
    let (board, game) = args.first_game()?;
    match program {
        Some(program) if is_scored => run_scored(&args.bot, &program, board, game),
        None if args.has_piped_board() => Err(Failure::new(
            "standard input cannot carry both the board and the moves; give --board a file",
        )),
        _ => run_plain(program.as_ref(), board, game),
    }
}

impl Args {
    fn has_piped_board(&self) -> bool {
        self.board.as_deref().is_some_and(is_standard_stream)
    }

    fn has_piped_moves(&self) -> bool {
        self.bot.bot.is_empty() && !self.has_piped_board() && !io::stdin().is_terminal()
    }

    fn random_board(&self) -> Result<Board, Failure> {
        Board::new(
            self.width,
            self.height,
            self.rocks,
            self.seed.unwrap_or_else(fresh_seed),
        )
        .map_err(Failure::new)
    }

    /// There is no [`Board`] for a maze from a file.
    fn first_game(&self) -> Result<(Option<Board>, Game), Failure> {
        if let Some(file) = &self.board {
            let game = Game::new(self.maze.load_maze(file)?);
            if game.shortest().is_none() {
                output::note(format!(
                    "there is no way from {} to an end, so this game cannot be won",
                    game.start()
                ));
            }
            return Ok((None, game));
        }
        let board = self.random_board()?;
        Ok((Some(board), Game::new(board.maze())))
    }
}

fn run_on_screen(args: &Args, program: Option<Program>) -> Result<Verdict, Failure> {
    let (board, opened) = if let Some(file) = &args.board {
        let opened = args.maze.open(Source::named(file)?, Options::default())?;
        if opened.document.problem().graph().is_some() || opened.junctions.is_some() {
            return Err(Failure::new(
                "Pathfinder is played on a maze, and this is a graph",
            ));
        }
        (None, opened)
    } else {
        let board = args.random_board()?;
        let maze = output::with_spinner("Setting out the board", || board.maze());
        (
            Some(board),
            Document {
                title: Some(board.to_string()),
                ..maze.into()
            }
            .into(),
        )
    };
    let mut begun = Ok(());
    let app = args
        .look
        .show(opened, Setup::default(), Defaults::default(), |app| {
            begun = app.begin_series(board, program)
        })?;
    begun.map_err(Failure::new)?;
    Ok(app.series.last_was_won.into())
}

fn run_plain(
    program: Option<&Program>,
    board: Option<Board>,
    game: Game,
) -> Result<Verdict, Failure> {
    if let Some(board) = board {
        output::note(format!("the board is {board}"));
    }
    let Some(program) = program else {
        return text_game::with_person(game);
    };
    EndSignal::catch(|signal| signal.obey())?;
    text_game::with_bot(game, program)
}

fn run_scored(
    args: &BotArgs,
    program: &Program,
    first: Option<Board>,
    game: Game,
) -> Result<Verdict, Failure> {
    EndSignal::catch(|signal| signal.obey())?;
    let games = (0..args.games.unwrap_or(1)).map(|number| {
        let board = first.map(|first| first.with_seed(first.seed().wrapping_add(number.into())));
        (
            board,
            board.map_or_else(|| game.clone(), |board| Game::new(board.maze())),
        )
    });
    let score = Score::of(program, games)?;
    output::print(|out| {
        if args.json {
            score.write_json(out)
        } else {
            score.write_text(out)
        }
    })?;
    Ok(score.verdict())
}
