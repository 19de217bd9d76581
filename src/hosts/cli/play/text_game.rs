//! One game with no screen.

use std::io::{self, BufRead, Write};

use indicatif::ProgressBar;

use crate::classroom::bot::{Bot, Fault, Program};
use crate::classroom::game::{Game, Outcome, plain};
use crate::hosts::cli::output::{self, Failure, Verdict};
use crate::model::maze::Direction;

/// Takes the moves from standard input.
pub fn with_person(mut game: Game) -> Result<Verdict, Failure> {
    let mut input = io::stdin().lock();
    show(&plain::turn(&game))?;
    while game.outcome().is_none() {
        let Some(direction) = next_move(&mut input)? else {
            show(&(plain::loss_line(&game, "the input ended") + "\n"))?;
            break;
        };
        game.play(direction);
        show(&plain::turn(&game))?;
    }
    Ok(verdict(&game))
}

/// Asks again until a line is a move, or the input ends.
fn next_move(input: &mut impl BufRead) -> Result<Option<Direction>, Failure> {
    loop {
        let line = plain::read_line(input)?;
        if line.is_empty() {
            return Ok(None);
        } else if plain::is_cut_short(&line) {
            input.skip_until(b'\n')?;
        } else if let Some(direction) = plain::parse_move(&line) {
            return Ok(Some(direction));
        }
        show(plain::PROMPT)?;
    }
}

/// Prints what the bot reads.
pub fn with_bot(mut game: Game, program: &Program) -> Result<Verdict, Failure> {
    if let Some(fault) = let_bot_play(&mut game, program, ProgressBar::hidden(), |game| {
        show(&plain::turn(game))
    })? {
        show(&(plain::loss_line(&game, fault) + "\n"))?;
    }
    Ok(verdict(&game))
}

/// Plays until the game is over or the bot is at fault, showing `watch` every board. The bot's
/// standard error is passed on above `bar`.
pub fn let_bot_play(
    game: &mut Game,
    program: &Program,
    bar: ProgressBar,
    watch: impl Fn(&Game) -> Result<(), Failure>,
) -> Result<Option<Fault>, Failure> {
    let pass_on = move |line: &[u8]| {
        // The bar, or the next game, would be drawn over an unfinished line.
        let ending: &[u8] = if line.ends_with(b"\n") || bar.is_hidden() && plain::is_cut_short(line)
        {
            b""
        } else {
            b"\n"
        };
        let _ = bar.suspend(|| io::stderr().write_all(&[line, ending].concat()));
    };
    let mut bot = Bot::start(program, pass_on).map_err(Failure::new)?;
    watch(game)?;
    while game.outcome().is_none() {
        match bot.ask(game) {
            Ok(direction) => game.play(direction),
            Err(fault) => return Ok(Some(fault)),
        }
        watch(game)?;
    }
    bot.finish(game);
    Ok(None)
}

fn show(text: &str) -> Result<(), Failure> {
    output::print(|out| out.write_all(text.as_bytes()))
}

fn verdict(game: &Game) -> Verdict {
    (game.outcome() == Some(Outcome::Won)).into()
}
