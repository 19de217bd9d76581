//! The characters that thin walls are drawn with, and the lines that they make.

use crate::files::format::ReadOptions;
use crate::files::format::table::prose::has_word;

/// The sides of its box that a character may reach, as bits.
pub const UP: u8 = 1;
pub const RIGHT: u8 = 2;
pub const DOWN: u8 = 4;
pub const LEFT: u8 = 8;
pub const ACROSS: u8 = LEFT | RIGHT;
pub const UPRIGHT: u8 = UP | DOWN;

/// The characters that people draw posts with.
pub const POSTS: [char; 8] = ['+', 'o', 'O', '.', ':', '*', '·', '•'];

/// The sides of its box that a character reaches, however heavy, double, dashed or round it is.
pub fn arms(c: char) -> u8 {
    match c {
        '-' | '=' | '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '═' | '╼' | '╾' => {
            ACROSS
        }
        '|' | 'I' | '!' | '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '╽' | '╿' => {
            UPRIGHT
        }
        '┌'..='┏' | '╒'..='╔' | '╭' => DOWN | RIGHT,
        '┐'..='┓' | '╕'..='╗' | '╮' => DOWN | LEFT,
        '└'..='┗' | '╘'..='╚' | '╰' => UP | RIGHT,
        '┘'..='┛' | '╛'..='╝' | '╯' => UP | LEFT,
        '├'..='┣' | '╞'..='╠' => UPRIGHT | RIGHT,
        '┤'..='┫' | '╡'..='╣' => UPRIGHT | LEFT,
        '┬'..='┳' | '╤'..='╦' => ACROSS | DOWN,
        '┴'..='┻' | '╧'..='╩' => ACROSS | UP,
        '+' | '┼'..='╋' | '╪'..='╬' => ACROSS | UPRIGHT,
        '╴' | '╸' => LEFT,
        '╵' | '╹' => UP,
        '╶' | '╺' => RIGHT,
        '╷' | '╻' => DOWN,
        _ => 0,
    }
}

/// Whether `c` is one of Unicode's box-drawing characters.
pub fn is_box(c: char) -> bool {
    !c.is_ascii() && arms(c) != 0
}

/// Whether a line has a post or a wall that runs across, which a line of rooms has not.
pub fn has_crossing(line: &str) -> bool {
    line.chars().any(|c| ![0, UPRIGHT].contains(&arms(c)))
}

/// Whether a line may be the top of a drawing: posts and walls, with a mark at most in each gap.
pub fn is_top(line: &str) -> bool {
    let line = line.trim();
    let is_drawn = |c: char| c == '_' || POSTS.contains(&c) || ![0, UPRIGHT].contains(&arms(c));
    let is_post = |c: char| is_drawn(c) && (is_box(c) || arms(c) != ACROSS);
    line.starts_with(is_post)
        && line.ends_with(is_post)
        && line
            .split_whitespace()
            .all(|word| word.chars().all(is_drawn) || word.chars().nth(1).is_none())
        && (line.contains('_')
            || has_crossing(line)
            || line.starts_with(['o', 'O']) && is_only_posts(line))
}

fn is_only_posts(line: &str) -> bool {
    line.trim().contains(' ') && line.chars().all(|c| c == ' ' || POSTS.contains(&c))
}

/// Whether a line is plainly a part of a drawing.
pub fn is_drawn(line: &str, options: &ReadOptions) -> bool {
    let has_stroke = line.contains(|c| c == '_' || ![0, ACROSS].contains(&arms(c)))
        || is_top(line)
        || is_only_posts(line);
    has_stroke && !has_word(line, options)
}
