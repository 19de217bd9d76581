//! Digits of three by five pixels, which can be read from the back of a room.

pub const DIGIT_WIDTH: u16 = 3;
pub const DIGIT_HEIGHT: u16 = 5;

/// The rows of a character from the top, each with a bit for a pixel. The leftmost is the highest.
const fn rows_of(character: char) -> [u8; DIGIT_HEIGHT as usize] {
    match character {
        '0' => [0b111, 0b101, 0b101, 0b101, 0b111],
        '1' => [0b010, 0b110, 0b010, 0b010, 0b111],
        '2' => [0b111, 0b001, 0b111, 0b100, 0b111],
        '3' => [0b111, 0b001, 0b011, 0b001, 0b111],
        '4' => [0b101, 0b101, 0b111, 0b001, 0b001],
        '5' => [0b111, 0b100, 0b111, 0b001, 0b111],
        '6' => [0b111, 0b100, 0b111, 0b101, 0b111],
        '7' => [0b111, 0b001, 0b001, 0b001, 0b001],
        '8' => [0b111, 0b101, 0b111, 0b101, 0b111],
        '9' => [0b111, 0b101, 0b111, 0b001, 0b111],
        _ => [0, 0, 0b111, 0, 0],
    }
}

/// The width of `number`, with a pixel between its characters.
pub fn width_of(number: &str) -> u16 {
    (number.len() as u16 * (DIGIT_WIDTH + 1)).saturating_sub(1)
}

/// Whether the pixel at this column and row of `number` is set.
pub fn is_set(number: &str, x: u16, y: u16) -> bool {
    let column = x % (DIGIT_WIDTH + 1);
    let Some(character) = number.chars().nth(usize::from(x / (DIGIT_WIDTH + 1))) else {
        return false;
    };
    let row = rows_of(character).get(usize::from(y)).copied().unwrap_or(0);
    column < DIGIT_WIDTH && row & (0b100 >> column) != 0
}
