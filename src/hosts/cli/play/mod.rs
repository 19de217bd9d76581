//! `mazescope play`: the Pathfinder game, by hand, by script or with a bot.
//!
//! It is played on the full screen if that is possible. Otherwise `text_game` plays it over standard
//! input and output, and `score` adds up a bot's results over many boards.

mod bot_args;
mod score;
mod text_game;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::value_parser;

use super::maze_args::MazeArgs;
use super::output::{self, CommandResult, Failure};
use super::screen_args::{ScreenArgs, has_terminal};
use crate::classroom::bot::Program;
use crate::classroom::game::{BoardSettings, Game};
use crate::files::document::Document;
use crate::files::source::{Source, is_standard_stream};
use crate::screen::app::watch::WatchSetup;
use crate::screen::app::{AppDefaults, Opened};
use crate::search::{Options, Problem};
use crate::support::platform::EndSignal;
use crate::support::random::fresh_seed;
use bot_args::BotArgs;
use score::Score;

#[derive(clap::Args)]
#[command(mut_group("MazeArgs", |group| group.requires("board")))]
pub struct PlayCommand {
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
    screen: ScreenArgs,
    #[command(flatten)]
    bot: BotArgs,
}

impl PlayCommand {
    /// Whether standard input carries the maze.
    fn has_piped_board(&self) -> bool {
        self.board.as_deref().is_some_and(is_standard_stream)
    }

    /// Whether standard input carries a script of moves.
    fn has_piped_moves(&self) -> bool {
        !self.bot.has_bot() && !self.has_piped_board() && !io::stdin().is_terminal()
    }

    fn random_board(&self) -> Result<BoardSettings, Failure> {
        let seed = self.seed.unwrap_or_else(fresh_seed);
        BoardSettings::new(self.width, self.height, self.rocks, seed).map_err(Failure::new)
    }
}

pub fn run(args: &PlayCommand) -> Result<CommandResult, Failure> {
    let program = args.bot.program();
    if !args.plain && !args.bot.is_scored() && has_terminal() && !args.has_piped_moves() {
        return play_on_screen(args, program);
    }
    let (board, game) = first_game(args)?;
    match program {
        Some(program) if args.bot.is_scored() => score_bot(&program, board, &game, &args.bot),
        None if args.has_piped_board() => Err(Failure::new(
            "standard input cannot carry both the board and the moves; give --board a file",
        )),
        _ => play_as_text(program.as_ref(), board, game),
    }
}

/// The first game, with the random board that it is played on unless its maze is from a file.
fn first_game(args: &PlayCommand) -> Result<(Option<BoardSettings>, Game), Failure> {
    let Some(file) = &args.board else {
        let board = args.random_board()?;
        return Ok((Some(board), Game::new(board.maze())));
    };
    let game = Game::new(args.maze.load_maze(file)?);
    if game.shortest_path().is_none() {
        output::note(format!(
            "there is no way from {} to an end, so this game cannot be won",
            game.start()
        ));
    }
    Ok((None, game))
}

fn play_on_screen(args: &PlayCommand, program: Option<Program>) -> Result<CommandResult, Failure> {
    let (board, opened) = match &args.board {
        Some(file) => (None, open_board_file(file, &args.maze)?),
        None => {
            let board = args.random_board()?;
            (Some(board), open_random_board(board))
        }
    };
    let mut has_begun = Ok(());
    let app = args.screen.run_app(
        opened,
        WatchSetup::default(),
        AppDefaults::default(),
        |app| {
            has_begun = app.begin_series(board, program);
        },
    )?;
    has_begun.map_err(Failure::new)?;
    Ok(app.series.last_was_won.into())
}

fn open_board_file(file: &Path, maze_args: &MazeArgs) -> Result<Opened, Failure> {
    let opened = maze_args.open_for_screen(Source::from_argument(file)?, Options::default())?;
    match opened.document.problem() {
        Problem::Maze(_) if opened.junctions.is_none() => Ok(opened),
        Problem::Puzzle(puzzle) => Err(Failure::new(puzzle.refusal("Pathfinder"))),
        // `--junctions` makes a graph of a maze.
        Problem::Maze(_) | Problem::Graph(_) => Err(Failure::new(
            "Pathfinder is played on a maze, and this is a graph",
        )),
    }
}

fn open_random_board(board: BoardSettings) -> Opened {
    let maze = output::with_spinner("Setting out the board", || board.maze());
    let mut document = Document::from(maze);
    document.title = Some(board.to_string());
    document.into()
}

fn play_as_text(
    program: Option<&Program>,
    board: Option<BoardSettings>,
    game: Game,
) -> Result<CommandResult, Failure> {
    if let Some(board) = board {
        output::note(format!("the board is {board}"));
    }
    match program {
        Some(program) => {
            end_bots_on_signals()?;
            text_game::play_with_bot(game, program)
        }
        None => text_game::play_with_person(game),
    }
}

/// Plays `--games` games, on boards from consecutive seeds or else on the one maze of a file.
fn score_bot(
    program: &Program,
    first_board: Option<BoardSettings>,
    first_game: &Game,
    args: &BotArgs,
) -> Result<CommandResult, Failure> {
    end_bots_on_signals()?;
    let game_count = args.games.unwrap_or(1);
    let bar = output::progress(game_count.into(), "games");
    let mut score = Score::new(first_board);
    for index in 0..game_count {
        let board =
            first_board.map(|first| first.with_seed(first.seed().wrapping_add(index.into())));
        let mut game = match board {
            Some(board) => Game::new(board.maze()),
            None => first_game.clone(),
        };
        let fault = text_game::let_bot_play(&mut game, program, bar.clone(), |_| Ok(()))?;
        score.add(board, &game, fault);
        bar.inc(1);
    }
    drop(bar);
    output::print(|out| {
        if args.json {
            score.write_json(out)
        } else {
            score.write_text(out)
        }
    })?;
    Ok(score.verdict())
}

/// Makes sure that Ctrl-C ends the bot's processes along with this one.
fn end_bots_on_signals() -> io::Result<()> {
    EndSignal::catch(|signal| signal.clean_up_and_exit())
}
