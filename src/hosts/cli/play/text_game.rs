//! One game of Pathfinder with no screen: boards go to standard output, and moves come from
//! standard input or a bot.

use std::io::{self, BufRead, Write};

use indicatif::ProgressBar;

use crate::classroom::bot::{Bot, Fault, Program};
use crate::classroom::game::{Game, GameOutcome, text_protocol};
use crate::hosts::cli::output::{self, CommandResult, Failure};
use crate::model::maze::Direction;

/// Plays a game whose moves come from standard input.
pub fn play_with_person(mut game: Game) -> Result<CommandResult, Failure> {
    let mut input = io::stdin().lock();
    print_text(&text_protocol::turn_text(&game))?;
    while game.outcome().is_none() {
        let Some(direction) = read_move(&mut input)? else {
            print_text(&(text_protocol::loss_line(&game, "the input ended") + "\n"))?;
            break;
        };
        game.play(direction);
        print_text(&text_protocol::turn_text(&game))?;
    }
    Ok(verdict(&game))
}

/// Prompts again until a line is a move. Returns `None` if the input ends first.
fn read_move(input: &mut impl BufRead) -> Result<Option<Direction>, Failure> {
    loop {
        let line = text_protocol::read_line(input)?;
        if line.is_empty() {
            return Ok(None);
        }
        if text_protocol::is_truncated(&line) {
            // So long a line is no move, and the rest of it must not be read as one.
            input.skip_until(b'\n')?;
        } else if let Some(direction) = text_protocol::parse_move(&line) {
            return Ok(Some(direction));
        }
        print_text(text_protocol::PROMPT)?;
    }
}

/// Lets a bot play a game, and prints what the bot reads.
pub fn play_with_bot(mut game: Game, program: &Program) -> Result<CommandResult, Failure> {
    let print_board = |game: &Game| print_text(&text_protocol::turn_text(game));
    if let Some(fault) = let_bot_play(&mut game, program, ProgressBar::hidden(), print_board)? {
        print_text(&(text_protocol::loss_line(&game, fault) + "\n"))?;
    }
    Ok(verdict(&game))
}

/// Plays until the game is over, or returns how the bot was at fault. `on_turn` sees every board,
/// and the bot's standard error is passed on above `bar`.
pub fn let_bot_play(
    game: &mut Game,
    program: &Program,
    bar: ProgressBar,
    on_turn: impl Fn(&Game) -> Result<(), Failure>,
) -> Result<Option<Fault>, Failure> {
    let on_error_line = move |line: &[u8]| forward_error_line(line, &bar);
    let mut bot = Bot::start(program, on_error_line).map_err(Failure::new)?;
    on_turn(game)?;
    while game.outcome().is_none() {
        match bot.ask(game) {
            Ok(direction) => game.play(direction),
            Err(fault) => return Ok(Some(fault)),
        }
        on_turn(game)?;
    }
    bot.finish(game);
    Ok(None)
}

/// Copies a line of the bot's standard error to ours.
fn forward_error_line(line: &[u8], bar: &ProgressBar) {
    let mut text = line.to_vec();
    // The bar, or the next game, would be drawn over an unfinished line. With no bar, the rest of
    // a long line can follow on.
    let is_continued = bar.is_hidden() && text_protocol::is_truncated(line);
    if !line.ends_with(b"\n") && !is_continued {
        text.push(b'\n');
    }
    let _ = bar.suspend(|| io::stderr().write_all(&text));
}

fn print_text(text: &str) -> Result<(), Failure> {
    output::print(|out| out.write_all(text.as_bytes()))
}

fn verdict(game: &Game) -> CommandResult {
    (game.outcome() == Some(GameOutcome::Won)).into()
}
