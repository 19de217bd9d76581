//! The flags that choose a search, built from the table in `search/options/table.rs`.

use clap::error::ErrorKind;
use clap::{Arg, ArgGroup, ArgMatches, Args, Command, FromArgMatches, value_parser};

use super::output;
use crate::files::document::{Document, Searchable};
use crate::search::{
    Flag, FlagValue, HeuristicAudit, OptionError, OptionSpec, Options, Problem, Rules, Weight,
};

/// The search options that were given on the command line. A subcommand flattens this into its
/// own arguments.
#[derive(Default)]
pub struct SearchArgs {
    options: Options,
}

impl SearchArgs {
    pub fn options(&self) -> Options {
        self.options
    }

    /// The flags, laid over the document's own options, with no check of a graph's h.
    pub fn rules(&self, document: &Document<impl Searchable>) -> Result<Rules, OptionError> {
        document.rules(self.options)
    }

    /// The rules to find a path by. With no algorithm chosen they find a cheapest one, and the user
    /// is told if that means doing without the graph's h.
    pub fn rules_to_solve(&self, document: &Document<Problem>) -> Result<Rules, OptionError> {
        let problem = document.problem();
        let chosen = problem.choose_search(self.options.or(document.search))?;
        if let Some(audit) = chosen.rejected_h {
            let reason = audit.why_dijkstra_runs(problem, chosen.rules);
            output::note(format_args!("{reason}; -a astar runs A*"));
        }
        Ok(chosen.rules)
    }

    /// As [`Self::rules_to_solve`], and warns the user if the heuristic may miss the cheapest path.
    pub fn rules_with_warning(&self, document: &Document<Problem>) -> Result<Rules, OptionError> {
        let rules = self.rules_to_solve(document)?;
        let warning = rules
            .overestimate_warning()
            .or_else(|| formula_warning(rules, document.problem()));
        if let Some(warning) = warning {
            output::note(format_args!("{warning}, so a path may not be the cheapest"));
        }
        Ok(rules)
    }
}

/// A warning if the user's formula is not admissible, or not consistent, on `problem`.
fn formula_warning(rules: Rules, problem: &Problem) -> Option<String> {
    let formula = rules.formula?;
    let audit = HeuristicAudit::of_harmful_flaws(problem, rules);
    let missing_property = if audit.overestimate.is_some() {
        "admissible"
    } else if audit.inconsistency.is_some() {
        "consistent"
    } else {
        return None;
    };
    let weighted = if rules.weight == Weight::ONE {
        String::new()
    } else {
        format!(", weighted by {},", rules.weight)
    };
    Some(format!(
        "h = {formula}{weighted} is not {missing_property} here (mazescope heuristic shows where)"
    ))
}

impl Args for SearchArgs {
    fn augment_args(command: Command) -> Command {
        let mut specs: Vec<&OptionSpec> = OptionSpec::ALL.iter().collect();
        specs.sort_by_key(|spec| spec.flag.position);
        let group = ArgGroup::new("SearchArgs")
            .multiple(true)
            .args(Options::NAMES);
        command
            .next_help_heading("Search")
            .group(group)
            .args(specs.into_iter().map(argument))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

/// The clap argument for one option.
fn argument(spec: &'static OptionSpec) -> Arg {
    let flag = &spec.flag;
    // Parsing the value here lets clap name the flag in the error. Only the text is kept.
    let validate = |text: &str| -> Result<String, OptionError> {
        (spec.accessors.set)(&mut Options::default(), text)?;
        Ok(text.to_owned())
    };
    let arg = Arg::new(flag.name)
        .long(flag.name)
        .short(flag.short)
        .value_parser(validate);
    let arg = match flag.help.split_once("\n\n") {
        Some((first_paragraph, _)) => arg.help(first_paragraph).long_help(flag.help),
        None => arg.help(flag.help),
    };
    match flag.value {
        FlagValue::Word(placeholder) => arg.value_name(placeholder),
        FlagValue::Number(placeholder) => arg.value_name(placeholder).allow_negative_numbers(true),
        FlagValue::Formula(placeholder) => arg.value_name(placeholder).allow_hyphen_values(true),
        FlagValue::Switch(placeholder) => arg
            .value_name(placeholder)
            .value_parser(value_parser!(bool))
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true")
            .hide_possible_values(true),
    }
}

impl FromArgMatches for SearchArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut args = Self::default();
        args.update_from_arg_matches(matches)?;
        Ok(args)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for spec in OptionSpec::ALL {
            if let Some(text) = given_value(&spec.flag, matches) {
                (spec.accessors.set)(&mut self.options, &text)
                    .map_err(|error| clap::Error::raw(ErrorKind::ValueValidation, error))?;
            }
        }
        Ok(())
    }
}

/// The text of the flag's value, if the flag was given.
fn given_value(flag: &Flag, matches: &ArgMatches) -> Option<String> {
    match flag.value {
        FlagValue::Switch(_) => matches.get_one(flag.name).map(bool::to_string),
        FlagValue::Word(_) | FlagValue::Number(_) | FlagValue::Formula(_) => {
            matches.get_one::<String>(flag.name).cloned()
        }
    }
}
