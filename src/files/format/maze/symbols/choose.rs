//! Choosing what the symbols of a matrix or a drawing mean, by weighing every reading of them.

use std::cmp::Reverse;

use super::advice::refusal;
use super::census::{Census, MAX_NAMED};
use super::legend::{DRAWING, Legend, MATRIX};
use super::marks::{self, given_cells};
use super::our_form::{Packing, is_our_form};
use super::readings::{OpenSymbols, SymbolReading, ZERO};
use super::roles::{AS_FLOOR, AS_WALL, KINDS, Roles};
use super::shape::{FloodExtent, Shape, frame};
use crate::files::format::maze::draft::{Draft, missing_point};
use crate::files::format::reading::Meaning;
use crate::files::format::table::sheet::{Sheet, Symbol};
use crate::files::format::weighing::evidence::CLEAR_LEAD;
use crate::files::format::weighing::evidence::symbols::{
    FLOOR_IS_JOINED, OUR_FORM, WAY_OUT, ZERO_IS_WALL, ZERO_UNDER_A_HEADER,
};
use crate::files::format::weighing::{Candidate, weigh};
use crate::files::format::{Format, Missing, ReadError, ReadOptions};

/// Reads a sheet as a matrix or a drawing, or asks what its symbols mean.
pub fn read_by_weighing(
    sheet: &Sheet,
    format: Format,
    packing: Packing,
    options: &ReadOptions,
) -> Result<Draft, ReadError> {
    let census = Census::of(sheet);
    let legend = if format == Format::Drawing {
        DRAWING
    } else {
        MATRIX
    };
    let is_ours = is_our_form(&census, packing, options);
    if is_ours && options.walls.is_none() && !are_points_on_zeros(&census, options) {
        return our_roles(&census, options).draft(&census, legend.format, options);
    }

    let mut settled = Roles::stated(&census, options);
    marks::assign_letters(&census, &mut settled, options);
    let mut remark_on_marks = None;
    if !is_ours {
        marks::assign_given_points(&census, &mut settled, options);
        remark_on_marks = marks::settle_lone_symbols(&census, &mut settled, options)?;
    }
    let mut suspects = marks::under_given_points(&census, &settled, options);
    if settled
        .missing(&census)
        .iter()
        .any(|symbol| census.cost(*symbol).is_some() && !suspects.contains(symbol))
    {
        // Among other costs, a number under a point is a cost too.
        suspects.clear();
    }
    suspects.extend(frame(&census));
    // Where some numbers are marks, another that occurs once may be a mark too.
    let numbers = census.select(|symbol| census.cost(symbol).is_some());
    if numbers.iter().any(|&number| settled.is_mark(number)) {
        suspects.extend(numbers.iter().filter(|&&number| census.count(number) == 1));
    }
    let open = OpenSymbols::new(&census, legend.format, &settled, &suspects);

    let mut readings = match options.walls {
        Some(_) => open.readings_by_stated_walls(),
        None => open.readings(),
    };
    if is_ours {
        for reading in readings
            .iter_mut()
            .filter(|reading| reading.roles.is_wall(ZERO))
        {
            reading.evidence.insert(0, OUR_FORM);
        }
    }
    if readings.len() > 1 && options.walls.is_none() {
        let shape = Shape::new(&census, &settled, options);
        readings = with_shape_evidence(readings, &census, &shape);
        if packing.has_header && !shape.has_frame {
            break_tie_for_zero(&mut readings);
        }
    }
    let chooser = Chooser {
        census: &census,
        legend,
        settled: &settled,
        open: &open,
        options,
    };
    let roles = chooser.choose(readings).map_err(|error| {
        match marks::lacking_kinds(&census, &settled, options)[..] {
            // The point must be given in any case, and its cell may well settle the question.
            [kind] if !error.choices().is_empty() && !options.may_guess() => missing_point(kind),
            _ => error,
        }
    })?;
    marks::check_one_letter_each(&census, &roles, options)?;

    let mut draft = roles.draft(&census, legend.format, options)?;
    draft.must_have_points = !is_ours;
    draft.remarks.extend(chooser.remark(&roles));
    draft.remarks.extend(remark_on_marks);
    Ok(draft)
}

/// Whether the start and the end are both given on a 0, which speaks against 0 as the wall.
fn are_points_on_zeros(census: &Census, options: &ReadOptions) -> bool {
    KINDS.into_iter().all(|kind| {
        let cells = given_cells(options, kind);
        !cells.is_empty() && cells.into_iter().all(|at| census.at(at) == Some(ZERO))
    })
}

/// The roles that mazescope writes its symbols in, as far as the options leave them.
fn our_roles(census: &Census, options: &ReadOptions) -> Roles {
    let mut roles = Roles::stated(census, options);
    for symbol in roles.missing(census) {
        let name = census.name(symbol);
        if let Some(role) = MATRIX.meaning(&name).or(DRAWING.meaning(&name)) {
            roles.set(symbol, role);
        }
    }
    roles
}

/// Adds the evidence of each reading's maze, and puts the best reading first. A large sheet is
/// flooded whole only if a sample leaves the choice open.
fn with_shape_evidence(
    mut readings: Vec<SymbolReading>,
    census: &Census,
    shape: &Shape,
) -> Vec<SymbolReading> {
    for reading in &mut readings {
        reading
            .evidence
            .extend(shape.outward_evidence(&reading.roles));
    }
    let flooded = |extent| {
        let mut flooded = readings.clone();
        // Whether a doubtful symbol blocks the way says nothing of its role, so all the tries beside
        // one main wall share the evidence of the first, in which it is floor.
        for tries in flooded.chunk_by_mut(|a, b| a.main_wall == b.main_wall) {
            let evidence = shape.flood_evidence(&tries[0].roles, extent);
            for reading in tries {
                reading.evidence.extend(&evidence);
            }
        }
        plausible(flooded)
    };
    let extent = FloodExtent::cheap(census);
    let first_try = flooded(extent);
    let could_settle = first_try.len() > 1 && readings.len() == 2;
    if extent == FloodExtent::Sample && could_settle {
        flooded(FloodExtent::Whole)
    } else {
        first_try
    }
}

/// Lets our own convention decide between readings that all give a sound maze.
fn break_tie_for_zero(readings: &mut [SymbolReading]) {
    let is_sound = |reading: &SymbolReading| {
        reading.evidence.contains(&FLOOR_IS_JOINED) && reading.evidence.contains(&WAY_OUT)
    };
    if readings.iter().all(is_sound) {
        for reading in readings {
            if reading.evidence.contains(&ZERO_IS_WALL) {
                reading.evidence.push(ZERO_UNDER_A_HEADER);
            }
        }
    }
}

/// The different readings that come near the best, with the best first.
fn plausible(mut readings: Vec<SymbolReading>) -> Vec<SymbolReading> {
    readings.sort_by_key(|reading| Reverse(reading.score()));
    let best_score = readings.first().map_or(0, SymbolReading::score);
    let mut kept: Vec<SymbolReading> = Vec::new();
    for reading in readings {
        let is_new = kept.iter().all(|better| better.roles != reading.roles);
        if is_new && best_score - reading.score() < CLEAR_LEAD {
            kept.push(reading);
        }
    }
    kept
}

/// Puts readings into words and flags, and has them weighed.
struct Chooser<'a> {
    census: &'a Census<'a>,
    legend: Legend,
    settled: &'a Roles,
    open: &'a OpenSymbols<'a>,
    options: &'a ReadOptions,
}

impl Chooser<'_> {
    /// The roles of the reading that wins. The best of `readings` comes first.
    fn choose(&self, readings: Vec<SymbolReading>) -> Result<Roles, ReadError> {
        if let Some(best) = readings.first() {
            let mut known = self.settled.clone();
            for symbol in self.settled.missing(self.census) {
                if let Some(role) = best.roles.of(symbol)
                    && !best.doubtful.contains(&symbol)
                {
                    known.set(symbol, role);
                }
            }
            if self.options.missing == Missing::Tolerate {
                return Ok(known);
            }
            if let Some(symbol) = self.beyond_asking(&best.doubtful) {
                return Err(refusal(self.census, &self.legend, &known, symbol));
            }
        }
        let candidates = readings.into_iter().map(|reading| self.candidate(reading));
        Ok(weigh(candidates.collect(), |a, b| a == b)?.value)
    }

    /// A symbol that is better pointed at than asked about: a mistake, or the first of very many.
    fn beyond_asking(&self, doubtful: &[Symbol]) -> Option<Symbol> {
        let in_order = self.census.select(|symbol| doubtful.contains(&symbol));
        let unknown = in_order
            .iter()
            .filter(|&&symbol| self.census.cost(symbol).is_none());
        let are_too_many = self.options.walls.is_none() && unknown.count() > MAX_NAMED;
        in_order.into_iter().find(|&symbol| {
            self.open.is_unreadable(symbol) || are_too_many && self.census.cost(symbol).is_none()
        })
    }

    fn candidate(&self, reading: SymbolReading) -> Candidate<'static, Roles> {
        let census = self.census;
        let walls = reading.roles.having(census, AS_WALL);
        let roles = reading.roles.clone();
        let mut candidate =
            Candidate::new(self.claim(&reading), move || Ok(roles)).with_evidence(reading.evidence);
        if self.options.walls.is_none() || walls != self.settled.having(census, AS_WALL) {
            candidate = candidate.with_flag("walls", census.walls_value(&walls));
        }
        let by_walls_alone = self.open.beside_stated_walls(&walls);
        for &symbol in &census.symbols {
            if let Some(role @ Meaning::Cell(cost)) = reading.roles.of(symbol)
                && by_walls_alone.of(symbol) != Some(role)
            {
                candidate = candidate.with_flag("cost", format!("{}={cost}", census.name(symbol)));
            }
        }
        candidate
    }

    /// A reading in words, such as "1 is the wall and 2 is floor".
    fn claim(&self, reading: &SymbolReading) -> String {
        let census = self.census;
        let clause = |symbols: &[Symbol], one: &str, several: &str| {
            let role = if symbols.len() == 1 { one } else { several };
            format!("{} {role}", census.listed(symbols))
        };
        let walls = reading.roles.having(census, AS_WALL);
        let mut claim = if walls.is_empty() {
            "there is no wall".to_owned()
        } else {
            clause(&walls, "is the wall", "are walls")
        };
        let open =
            census.select(|symbol| reading.doubtful.contains(&symbol) && !walls.contains(&symbol));
        let (floor, costs): (Vec<Symbol>, Vec<Symbol>) = open
            .into_iter()
            .partition(|&symbol| reading.roles.of(symbol) == Some(AS_FLOOR));
        if !floor.is_empty() {
            claim += &format!(" and {}", clause(&floor, "is floor", "are floor"));
        }
        if !costs.is_empty() {
            claim += &format!(" and {}", clause(&costs, "is a cost", "are costs"));
        }
        claim
    }

    /// Says which walls and floor were chosen, where the legend and the options give others.
    fn remark(&self, roles: &Roles) -> Option<String> {
        let census = self.census;
        let chosen = |role: Meaning, legend: &Legend| {
            census.select(|symbol| {
                roles.of(symbol) == Some(role)
                    && self.settled.of(symbol).is_none()
                    && legend.meaning(&census.name(symbol)) != Some(role)
            })
        };
        let mut clauses = Vec::new();
        if !chosen(AS_WALL, &self.legend).is_empty() {
            let walls = roles.having(census, AS_WALL);
            clauses.push(format!("{} as the wall", census.listed(&walls)));
        }
        let floor = chosen(AS_FLOOR, &DRAWING);
        if !floor.is_empty() {
            clauses.push(format!("{} as floor", census.listed(&floor)));
        }
        (!clauses.is_empty()).then(|| format!("read {}", clauses.join(" and ")))
    }
}
