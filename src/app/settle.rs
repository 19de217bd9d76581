//! Running an app's jobs with no terminal, for tests and the benchmark.

use std::sync::mpsc::channel;
use std::thread;

use super::{App, Effect, Event};

impl App {
    /// Runs every job to its end, passing on each report, and says whether the app asked to quit.
    pub fn settle(&mut self) -> bool {
        let mut has_quit = false;
        loop {
            let (effects, (wake, woken)) = (self.take_effects(), channel());
            if effects.is_empty() {
                return has_quit;
            }
            thread::scope(|scope| {
                for effect in effects {
                    has_quit |= matches!(effect, Effect::Quit);
                    if let Effect::Run(job) = effect {
                        let wake = wake.clone();
                        scope.spawn(move || job(&|| wake.send(()).expect("the receiver outlives the scope")));
                    }
                }
                drop(wake);
                woken.iter().for_each(|()| self.update(Event::Progress));
            });
        }
    }
}
