//! The sentences about a game: on the screen while it is played, and in the shell afterwards.

use super::bot_player::BotPlayer;
use super::state::Play;
use crate::classroom::game::{Game, GameOutcome, text_protocol};
use crate::screen::app::context::Context;
use crate::screen::app::watch::{Passage, Tone};
use crate::support::text::{counted, printable, sentence_case, with_commas};

impl Play {
    /// How the game ended or, until then, what to do next.
    pub fn message(&self, game: &Game, cx: &Context) -> Passage {
        if let Some(outcome) = game.outcome() {
            return self.outcome_message(outcome, game);
        }
        if let Some(failure) = self.bot_failure() {
            return warning(&failure);
        }
        if game.shortest_path().is_none() {
            return warning("no way leads from here to a goal, so this game cannot be won");
        }
        if let Some(direction) = self.hint {
            return Passage::new(Tone::Note, format!("Hint: go {}.", direction.word()));
        }
        match &cx.status_message {
            Some(flash) => Passage::new(Tone::Warning, flash),
            None => Passage::new(Tone::Plain, self.instructions(game)),
        }
    }

    fn outcome_message(&self, outcome: GameOutcome, game: &Game) -> Passage {
        let player = if self.bot.is_some() { "The bot" } else { "You" };
        match outcome {
            GameOutcome::Won => Passage::new(Tone::Good, self.win_text(player, game)),
            GameOutcome::Rock => warning(&format!("{player} ran into a rock")),
            GameOutcome::OffBoard => warning(&format!("{player} left the board")),
        }
    }

    /// Compares a win with the shortest way, and counts the hints.
    fn win_text(&self, player: &str, game: &Game) -> String {
        let moves = game.moves().len();
        let shortest = game.shortest_path().map_or(moves, |path| path.len());
        let mut text = format!("{player} won in {}", counted(moves, "move"));
        match moves - shortest {
            0 => text += ". No way is shorter.",
            extra => text += &format!(", {} more than the shortest way.", with_commas(extra)),
        }
        if self.hints_taken > 0 {
            text += &format!(" You used {}.", counted(self.hints_taken, "hint"));
        }
        text
    }

    fn instructions(&self, game: &Game) -> String {
        let goal = match game.maze().ends() {
            [end] => format!("the goal at {}", end.at),
            ends => format!("any of the {} goals", with_commas(ends.len())),
        };
        match self.bot {
            Some(_) => format!("The bot must reach {goal}."),
            None => format!("Reach {goal}. Hit a rock or leave the board, and you lose."),
        }
    }

    fn bot_failure(&self) -> Option<String> {
        self.bot.as_ref().and_then(BotPlayer::failure)
    }

    /// The text to leave in the shell: the board and, once the game is over, its outcome and both
    /// routes in full.
    pub fn summary(&self) -> String {
        let mut lines = vec![format!("Board: {}", self.source.title())];
        if let Some(game) = self.game()
            && self.is_over()
        {
            lines.extend(text_protocol::outcome_line(game));
            if let Some(failure) = self.bot_failure() {
                lines.push(text_protocol::loss_line(game, printable(&failure)));
            }
            if !game.moves().is_empty() {
                lines.push(format!("Route: {}", game.moves()));
            }
            if let Some(shortest) = game.shortest_path()
                && !shortest.is_empty()
            {
                lines.push(format!("Shortest: {shortest}"));
            }
        }
        lines.join("\n") + "\n"
    }
}

/// Makes a sentence of `clause`, which may hold a bot's own output.
fn warning(clause: &str) -> Passage {
    Passage::new(Tone::Warning, sentence_case(&printable(clause)))
}
