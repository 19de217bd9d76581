//! The search of one version of the edited graph, and the judgement of its h.

use super::judgement::HeuristicJudgement;
use crate::model::maze::PointKind;
use crate::screen::app::context::Context;
use crate::screen::app::task::Task;
use crate::screen::editor::GraphContent;
use crate::search::{GrowingRun, Rules, Run};

/// A search gets this many steps before the next frame. Only one that repeats nodes needs more.
const STEPS_PER_FRAME: u32 = 2000;

/// All that is worked out from a version of the graph.
pub struct GraphAnalysis {
    /// The version on screen. Its graph has the table of h in use that the rules choose.
    pub content: GraphContent,
    pub rules: Rules,
    /// The index of the start whose search is shown.
    pub start: usize,
    pub judgement: HeuristicJudgement,
    /// The search, once it has ended. There is none while a start or an end is missing.
    pub run: Option<Run>,
    running: Option<Task<Run>>,
}

impl GraphAnalysis {
    pub(super) fn new(content: GraphContent, rules: Rules, start: usize, cx: &mut Context) -> Self {
        let mut search = GrowingRun::new(&content.graph, start, rules);
        let judgement = if content.missing.contains(&PointKind::End) {
            HeuristicJudgement::default()
        } else {
            HeuristicJudgement::of(&content.graph, search.run().space())
        };
        let mut run = None;
        let mut running = None;
        if content.missing.is_empty() {
            search.advance_by(STEPS_PER_FRAME);
            if search.run().outcome().is_some() {
                run = Some(search.finish());
            } else {
                running = Some(cx.spawn(finish_in_chunks(search)));
            }
        }
        Self {
            content,
            rules,
            start,
            judgement,
            run,
            running,
        }
    }

    /// Takes the result of the search's job, if the job has finished.
    pub(super) fn poll(&mut self) {
        if let Some(run) = Task::take_result(&mut self.running) {
            self.run = Some(run);
        }
    }
}

/// A job whose only report is the finished search.
fn finish_in_chunks(search: GrowingRun) -> impl Iterator<Item = Option<Run>> + Send {
    let mut unfinished = Some(search);
    std::iter::from_fn(move || {
        if unfinished.as_mut()?.advance() {
            return Some(None);
        }
        Some(unfinished.take().map(GrowingRun::finish))
    })
}
