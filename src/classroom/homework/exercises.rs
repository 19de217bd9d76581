//! Different mazes, graphs or boards of tiles of about equal difficulty, from one seed.
//!
//! A seed must give the same sheets for ever, and a larger count only adds to them, so the way in
//! which they are drawn and chosen is part of the product. The tests pin it.

use std::collections::HashSet;

use super::exercise_graph::exercise_graph;
use crate::files::document::Document;
use crate::files::generate::{Recipe, TileRecipe};
use crate::search::{GrowingRun, Options, Outcome, Place, Problem};
use crate::support::random::Random;
use crate::support::text::counted;

/// How many are looked at to learn what a fair difficulty is.
const SAMPLE: usize = 64;
const MOST_DRAWS: usize = 20_000;

/// What to draw exercises from.
#[derive(Clone, Copy)]
pub enum Stock {
    Mazes(Recipe),
    Tiles(TileRecipe),
    Graphs { seed: u64 },
}

impl Stock {
    fn draw(self, seed: u64) -> Result<Document<Problem>, String> {
        match self {
            Self::Mazes(recipe) => {
                let recipe = Recipe { seed, ..recipe };
                Ok(recipe
                    .document(recipe.maze().map_err(|error| error.to_string())?)
                    .into_any())
            }
            Self::Tiles(recipe) => TileRecipe { seed, ..recipe }.document(),
            Self::Graphs { .. } => {
                Ok(Problem::Graph(exercise_graph(seed).map_err(|error| error.to_string())?).into())
            }
        }
    }

    /// The seed of the exercises, and that of the sample. Graphs all have one, and so one difficulty.
    const fn seeds(self) -> (u64, u64) {
        match self {
            Self::Mazes(recipe) => (recipe.seed, recipe.seed),
            Self::Tiles(recipe) => (recipe.seed, recipe.seed),
            Self::Graphs { seed } => (seed, 0),
        }
    }

    fn too_long(self, most_steps: u32) -> String {
        let (these, shrink) = match self {
            Self::Mazes(Recipe { width, height, .. }) => (
                format!("{width}x{height} mazes"),
                "lower --width and --height, or ",
            ),
            Self::Tiles(_) => ("such boards".into(), "lower --moves, or "),
            Self::Graphs { .. } => ("graphs".into(), ""),
        };
        format!(
            "on nearly all {these} this search gives up, or needs more than the {most_steps} steps that fit on paper; \
             {shrink}change --repeats or the search's limit"
        )
    }

    fn too_few(self, found: usize) -> String {
        let found = counted(found, "different exercise");
        match self {
            Self::Mazes(Recipe { width, height, .. }) => {
                format!(
                    "{width}x{height} gives only {found} of equal difficulty; lower --count, or raise --width or --height"
                )
            }
            Self::Tiles(TileRecipe { moves, .. }) => format!(
                "--moves {moves} gives only {found} of equal difficulty; lower --count, or raise --moves"
            ),
            Self::Graphs { .. } => {
                format!(
                    "on graphs this search gives only {found} of equal difficulty; lower --count"
                )
            }
        }
    }
}

struct Candidate {
    document: Document<Problem>,
    taken: Vec<Place>,
    moves: usize,
}

impl Candidate {
    /// There is none if its search gives up, or takes states or the same places again until it is past `most_steps`.
    fn new(
        document: Document<Problem>,
        options: Options,
        most_steps: u32,
    ) -> Result<Option<Self>, String> {
        let rules = document
            .problem()
            .rules(options)
            .map_err(|error| error.to_string())?;
        let mut runner = GrowingRun::new(document.problem(), 0, rules);
        // A puzzle's space is too large to search to its end for each draw.
        let is_bounded = !rules.may_retake() && !rules.space_kind.has_states();
        while runner.advance_by(most_steps) && is_bounded {}
        let run = runner.run();
        if matches!(run.outcome(), None | Some(Outcome::GaveUp(_))) {
            return Ok(None);
        }
        Ok(Some(Self {
            document: Document {
                search: rules.options(),
                ..document
            },
            taken: run.order().collect(),
            moves: run.way().map_or(0, |way| way.moves()),
        }))
    }
}

/// `count` of the `stock`, whose searches all differ but take within a tenth of the same steps and moves.
pub fn exercises(
    stock: Stock,
    options: Options,
    count: usize,
    most_steps: u32,
) -> Result<Vec<Document<Problem>>, String> {
    let draws = |seed| {
        let mut random = Random::new(seed);
        (0..MOST_DRAWS).map(move |_| {
            Candidate::new(
                stock.draw(random.below(u32::MAX).into())?,
                options,
                most_steps,
            )
        })
    };
    let (seed, sample_seed) = stock.seeds();
    let sample = draws(sample_seed)
        .take(SAMPLE)
        .collect::<Result<Vec<_>, _>>()?;
    let mut sizes: Vec<_> = sample
        .iter()
        .flatten()
        .map(|drawn| (drawn.taken.len(), drawn.moves))
        .collect();
    if sizes.len() < SAMPLE / 8 {
        return Err(stock.too_long(most_steps));
    }
    sizes.sort_unstable();
    // On the hard side, so that a search which aims does not just walk to the end.
    let (steps, moves) = sizes[sizes.len() * 3 / 4];
    let is_near = |value: usize, aim: usize| value.abs_diff(aim) <= aim / 10;
    let (mut chosen, mut answers) = (Vec::new(), HashSet::new());
    for candidate in draws(seed) {
        let Some(candidate) = candidate? else {
            continue;
        };
        if is_near(candidate.taken.len(), steps)
            && is_near(candidate.moves, moves)
            && answers.insert(candidate.taken)
        {
            chosen.push(candidate.document);
            if chosen.len() == count {
                return Ok(chosen);
            }
        }
    }
    Err(stock.too_few(chosen.len()))
}
