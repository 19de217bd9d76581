//! A check that no number in a lesson's notes goes untested.

use mazescope::Position;
use serde_json::Value;

/// What is left of each note once the phrases that were checked are cut out.
pub struct Notes(Vec<(u32, String)>);

pub fn config(name: &str) -> Value {
    serde_json::from_slice(&std::fs::read(format!("mazes/{name}.json")).unwrap()).unwrap()
}

impl Notes {
    pub fn of(name: &str, last: u32, step_of: impl Fn(Position) -> Option<usize>) -> Self {
        let note = |note: &Value| {
            let step = match (
                note["step"].as_u64(),
                ["x", "y"].map(|axis| note["cell"][axis].as_u64()),
            ) {
                (Some(step), _) => step as u32,
                (None, [Some(x), Some(y)]) => {
                    step_of(Position::new(x as u32, y as u32)).unwrap() as u32
                }
                _ => last,
            };
            let text = note["text"].as_str().unwrap();
            assert!(
                text.chars().count() <= 200,
                "too long for three rows: {text}"
            );
            (step, text.to_owned())
        };
        Self(
            config(name)["notes"]
                .as_array()
                .unwrap()
                .iter()
                .map(note)
                .collect(),
        )
    }

    /// Asserts that the note at `step` has `phrase`, which the test has built from the search.
    #[track_caller]
    pub fn say(&mut self, step: u32, phrase: impl AsRef<str>) {
        let (_, text) = self
            .0
            .iter_mut()
            .find(|note| note.0 == step)
            .expect("no note at that step");
        assert!(
            text.contains(phrase.as_ref()),
            "step {step} should say {:?}, but has {text:?}",
            phrase.as_ref()
        );
        *text = text.replacen(phrase.as_ref(), "_", 1);
    }
}

impl Drop for Notes {
    fn drop(&mut self) {
        for (step, text) in self.0.iter().filter(|_| !std::thread::panicking()) {
            assert!(
                !text.contains(|c: char| c.is_ascii_digit()),
                "a number at step {step} is unchecked: {text}"
            );
        }
    }
}
