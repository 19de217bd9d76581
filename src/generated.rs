//! How a document records the recipe that made its maze.

use serde_json::json;

use crate::document::Document;
use crate::generate::{Recipe, Share};
use crate::maze::Maze;

impl Document {
    /// `maze` with a title, and with the flags that make it again under the key `generated`.
    pub(crate) fn generated(recipe: &Recipe, maze: Maze) -> Self {
        let &Recipe { kind, width, height, seed, loops, terrain } = recipe;
        let mut title = format!("{kind} {width}x{height}, seed {seed}");
        let mut record = json!({"kind": kind.name(), "width": width, "height": height, "seed": seed});
        for (name, share) in [("loops", loops), ("terrain", terrain)] {
            if share != Share::NONE {
                title += &format!(", {share} {name}");
                record[name] = (f64::from(share.percent()) / 100.0).into();
            }
        }
        title[..1].make_ascii_uppercase();
        Self { title: Some(title), extra: [("generated".to_owned(), record)].into_iter().collect(), ..maze.into() }
    }
}
