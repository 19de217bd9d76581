//! A program that imports its maze or graph from a file beside it.
//!
//! The two files are read as one, since the problem may be in the first and its points in the second. Each case is
//! then cut in two again.

use crate::classroom::tester::case::Case;
use crate::classroom::tester::setup::{CaseWriter, Setup};
use crate::search::Problem;

/// Stands between the two files. It is white space that no program has.
const SEAM: &str = "\n\u{2029}\u{2028}\u{2029}\n";

/// The text of a module and of the program that imports it, as one.
pub fn joined(module: &str, program: &str) -> String {
    [module, program].join(SEAM)
}

fn parted(case: Case) -> Option<Case> {
    let (module, program) = str::from_utf8(&case.bytes).ok()?.split_once(SEAM)?;
    Some(Case {
        bytes: module.into(),
        importer: Some(program.into()),
        ..case.clone()
    })
}

struct PartingWriter(Box<dyn CaseWriter>);

impl CaseWriter for PartingWriter {
    fn write(&self, problem: &Problem) -> Option<Case> {
        parted(self.0.write(problem)?)
    }
}

/// `setup`, which is for the joined text, with each case as two files.
pub fn with_files_apart(setup: Setup, module_name: &str) -> Option<Setup> {
    Some(Setup {
        sample: parted(setup.sample)?,
        writer: Box::new(PartingWriter(setup.writer)),
        summary: setup
            .summary
            .map(|summary| format!("It imports {module_name}. {summary}")),
        ..setup
    })
}
