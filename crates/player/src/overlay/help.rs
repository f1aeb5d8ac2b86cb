//! The list of keys, as they are bound now.

use super::{ACCENT, FAINT, PLAIN};
use crate::input::{Command, Control, Player, entries};
use crate::settings::Settings;
use crate::video::Canvas;

/// The columns and rows that the page takes.
const SIZE: (usize, usize) = (84, 33);
const CONTROLS: [(Control, &str); 7] = [
    (Control::Up, "Up"),
    (Control::Down, "Down"),
    (Control::Left, "Left"),
    (Control::Right, "Right"),
    (Control::Fire, "Fire"),
    (Control::Fire2, "Button 2"),
    (Control::Fire3, "Button 3"),
];

pub fn help(canvas: &mut Canvas, settings: &Settings) {
    canvas.dim(canvas.area());
    let (columns, rows) = canvas.grid();
    let (left, top) = (columns.saturating_sub(SIZE.0) / 2, rows.saturating_sub(SIZE.1) / 2);
    let mut put = |column, row, text: &str, colour| canvas.text(left + column, top + row, text, colour);
    let (keys, buttons) = (settings.keys(), settings.buttons());

    for (column, heading) in [(0, "Woodgrain"), (12, "First player"), (43, "Second player"), (72, "Gamepad")]
    {
        put(column, 0, heading, ACCENT);
    }
    for (row, (control, caption)) in (1..).zip(CONTROLS) {
        put(0, row, caption, FAINT);
        put(72, row, &buttons.names(Command::Control(Player::One, control)).join(" "), PLAIN);
    }
    put(0, 8, "Keypad", FAINT);
    for (column, player) in [(12, Player::One), (43, Player::Two)] {
        let names = |control| keys.names(Command::Control(player, control));
        for (row, (control, _)) in (1..).zip(CONTROLS) {
            put(column, row, &names(control).join("  "), PLAIN);
        }
        let keypad: Vec<_> = (0..12).map(|key| names(Control::Keypad(key)).join("/")).collect();
        put(column, 8, &keypad.chunks(3).map(|row| row.join(" ")).collect::<Vec<_>>().join("  "), PLAIN);
    }
    put(0, 9, "The mouse works paddles, the driving controller and the trak-ball.", FAINT);

    let actions: Vec<_> = entries().into_iter().filter(|entry| !entry.caption.is_empty()).collect();
    for (column, half) in [0, 43].into_iter().zip(actions.chunks(actions.len().div_ceil(2))) {
        for (row, entry) in (11..).zip(half) {
            put(column, row, entry.caption, FAINT);
            put(column + 21, row, &keys.names(entry.command).join("  "), PLAIN);
        }
    }
    let on_the_pad = actions.iter().flat_map(|entry| {
        let caption = entry.caption.trim_end_matches(" (hold)");
        buttons.names(entry.command).into_iter().map(move |button| format!("{button}: {caption}"))
    });
    let on_the_pad: Vec<_> = on_the_pad.collect();
    put(0, 30, "Gamepad", ACCENT);
    for (row, some) in (30..).zip(on_the_pad.chunks(3).take(2)) {
        put(12, row, &some.join("   "), FAINT);
    }
    if let Some(path) = settings.path() {
        put(0, 32, &format!("Change them in {}", path.display()), FAINT);
    }
}
