//! What to say about a game.

use super::Play;
use crate::classroom::game::{Game, Outcome, plain};
use crate::model::maze::Path;
use crate::screen::app::context::Context;
use crate::screen::app::watch::{Passage, Tone};
use crate::support::text::{counted, grouped, printable, sentence_case};

impl Play {
    /// What to do now, or how the game ended.
    pub fn passage(&self, game: &Game, cx: &Context) -> Passage {
        let who = if self.bot.is_some() { "The bot" } else { "You" };
        let lost = |reason: &str| Passage::new(Tone::Warning, sentence_case(&printable(reason)));
        match (game.outcome(), self.failure(), self.hint) {
            (Some(Outcome::Won), ..) => {
                Passage::new(Tone::Good, format!("{who} won in {}", self.measure(game)))
            }
            (Some(Outcome::Rock), ..) => lost(&format!("{who} ran into a rock")),
            (Some(Outcome::OffBoard), ..) => lost(&format!("{who} left the board")),
            (None, Some(failure), _) => lost(&failure),
            _ if game.shortest().is_none() => {
                lost("no way leads from here to a goal, so this game cannot be won")
            }
            (.., Some(direction)) => {
                Passage::new(Tone::Note, format!("Hint: go {}.", direction.word()))
            }
            _ => {
                let goal = match game.maze().ends() {
                    [end] => format!("the goal at {}", end.at),
                    ends => format!("any of the {} goals", grouped(ends.len())),
                };
                let text = match self.bot {
                    Some(_) => format!("The bot must reach {goal}."),
                    None => format!("Reach {goal}. Hit a rock or leave the board, and you lose."),
                };
                cx.flash
                    .as_ref()
                    .map_or(Passage::new(Tone::Plain, text), |flash| {
                        Passage::new(Tone::Warning, flash)
                    })
            }
        }
    }

    fn failure(&self) -> Option<String> {
        let bot = self.bot.as_ref()?;
        bot.fault
            .as_ref()
            .map(ToString::to_string)
            .or_else(|| bot.start_error.as_ref().map(ToString::to_string))
    }

    /// A win against the shortest way.
    fn measure(&self, game: &Game) -> String {
        let moves = game.moves().len();
        let against = match moves - game.shortest().map_or(moves, |path| path.len()) {
            0 => ". No way is shorter.".into(),
            extra => format!(", {} more than the shortest way.", grouped(extra)),
        };
        let hints = (self.hints_taken > 0)
            .then(|| format!(" You used {}.", counted(self.hints_taken, "hint")));
        format!(
            "{}{against}{}",
            counted(moves, "move"),
            hints.unwrap_or_default()
        )
    }

    /// For the shell: the board, and once the game is over, its outcome and both routes in full.
    pub fn summary(&self) -> String {
        let mut lines = vec![format!("Board: {}", self.ground.title())];
        if let Some(game) = self.game().filter(|_| self.is_over()) {
            lines.extend(plain::outcome_line(game));
            lines.extend(
                self.failure()
                    .map(|failure| plain::loss_line(game, printable(&failure))),
            );
            let routes = [("Route", Some(game.moves())), ("Shortest", game.shortest())];
            let line = |(name, path): (_, Option<&Path>)| {
                path.filter(|path| !path.is_empty())
                    .map(|path| format!("{name}: {path}"))
            };
            lines.extend(routes.into_iter().filter_map(line));
        }
        lines.join("\n") + "\n"
    }
}
