//! Reading a sheet whose format fixes its symbols, such as a config or a Pacman layout.

use super::advice::{question_on_rooms, refusal};
use super::census::Census;
use super::legend::Legend;
use super::marks::check_one_letter_each;
use super::roles::{AS_FLOOR, AS_WALL, Roles};
use crate::files::format::maze::draft::Draft;
use crate::files::format::table::sheet::{Sheet, Symbol};
use crate::files::format::{Format, Missing, ReadError, ReadOptions};

impl Legend {
    /// Reads a sheet by this legend, as far as `options` do not override it.
    pub fn read(&self, sheet: &Sheet, options: &ReadOptions) -> Result<Draft, ReadError> {
        let census = Census::of(sheet);
        let mut roles = Roles::stated(&census, options);
        for symbol in roles.missing(&census) {
            match self.meaning(&census.name(symbol)) {
                Some(AS_WALL) if options.walls.is_some() => roles.set(symbol, AS_FLOOR),
                Some(role) => roles.set(symbol, role),
                None => {}
            }
        }
        let new_floor = self.floor_beside_stated_walls(&census, &roles, options);
        roles.set_all(&new_floor, AS_FLOOR);
        if let Some(&unknown) = roles.missing(&census).first()
            && options.missing != Missing::Tolerate
        {
            if self.format == Format::ThinWalls
                && let Some(question) = question_on_rooms(&census, &roles, options)
            {
                return Err(question);
            }
            return Err(refusal(&census, self, &roles, unknown));
        }
        check_one_letter_each(&census, &roles, options)?;
        let mut draft = roles.draft(&census, self.format, options)?;
        if !new_floor.is_empty() {
            let remark = format!("read {} as floor", census.listed(&new_floor));
            draft.remarks.push(remark);
        }
        Ok(draft)
    }

    /// The unknown symbols that `--walls` makes floor: the rare ones, or the only other symbol.
    fn floor_beside_stated_walls(
        &self,
        census: &Census,
        roles: &Roles,
        options: &ReadOptions,
    ) -> Vec<Symbol> {
        if options.walls.is_none() {
            return Vec::new();
        }
        let mut unknown = roles.missing(census);
        let is_only_other = unknown.len() == 1 && roles.having(census, AS_FLOOR).is_empty();
        unknown.retain(|&symbol| {
            let is_bad_cost = self.has_terrain() && census.name(symbol).parse::<f64>().is_ok();
            !is_bad_cost && (is_only_other || census.is_rare(symbol))
        });
        unknown
    }
}
