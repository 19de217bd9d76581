//! The SVG geometry that pictures and worksheets write alike, to one decimal.
//!
//! They share no more than this, because a picture gives each element its own colours and a
//! worksheet styles its elements by CSS class.

use std::fmt;

/// The value of the `points` attribute of a polyline or a polygon, from each point's x and y.
pub fn point_list(points: impl Iterator<Item = (f64, f64)>) -> String {
    let pairs: Vec<String> = points.map(|(x, y)| format!("{x:.1},{y:.1}")).collect();
    pairs.join(" ")
}

/// Displays as the attributes that place a `<rect>` with round corners.
pub struct RoundedRectAttributes {
    pub left: f64,
    pub top: f64,
    pub width: f64,
    pub height: f64,
    pub radius: f64,
}

impl fmt::Display for RoundedRectAttributes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            r#"x="{:.1}" y="{:.1}" width="{:.1}" height="{:.1}" rx="{:.1}""#,
            self.left, self.top, self.width, self.height, self.radius
        )
    }
}
