//! Choosing a ROM from a folder.

mod list;
mod preview;

use std::path::{Path, PathBuf};

use files::{Error, Rom};
use minifb::Key;
use vcs::Overrides;

use crate::input::{Action, Command, Control, Edge, Latch, Repeat};
use crate::overlay::{ACCENT, ALARM, FAINT, PLAIN};
use crate::video::{Canvas, Rgb};
use list::List;
use preview::Preview;

/// The rows that Page Up and Page Down move by.
const PAGE: isize = 20;
const BACKGROUND: Rgb = 0x1c1612;
const HIGHLIGHT: Rgb = 0x5a3818;
/// How far each direction of a gamepad moves the cursor.
const MOVES: [(Control, isize); 4] =
    [(Control::Up, -1), (Control::Down, 1), (Control::Left, -PAGE), (Control::Right, PAGE)];

pub struct Picker {
    pub name: String,
    list: List,
    preview: Option<(PathBuf, Preview)>,
    directions: [(Latch, Repeat); MOVES.len()],
}

impl Picker {
    pub fn new(folder: &Path) -> Result<Self, Error> {
        let whole = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        let name = whole.file_name().unwrap_or(whole.as_os_str()).to_string_lossy().into_owned();
        Ok(Self { name, list: List::of(folder)?, preview: None, directions: Default::default() })
    }

    pub fn typed(&mut self, letter: char) {
        self.list.search(|query| query.push(letter));
    }

    /// Clears the search, and says whether there was one.
    pub fn back(&mut self) -> bool {
        let had_query = !self.list.query().is_empty();
        self.list.search(String::clear);
        had_query
    }

    /// Returns the ROM if the key chose one. The keys are not those that the settings bind, which
    /// are mostly letters.
    pub fn key(&mut self, key: Key) -> Option<PathBuf> {
        match key {
            Key::Up => self.list.move_by(-1),
            Key::Down => self.list.move_by(1),
            Key::PageUp | Key::Left => self.list.move_by(-PAGE),
            Key::PageDown | Key::Right => self.list.move_by(PAGE),
            Key::Home => self.list.move_by(isize::MIN),
            Key::End => self.list.move_by(isize::MAX),
            Key::Backspace => self.list.search(|query| _ = query.pop()),
            Key::Enter | Key::NumPadEnter => return self.choose(),
            _ => {}
        }
        None
    }

    /// Returns the ROM if the gamepad chose one.
    pub fn pad(&mut self, edge: Edge) -> Option<PathBuf> {
        for ((direction, _), (latch, _)) in MOVES.into_iter().zip(&mut self.directions) {
            match edge {
                Edge::Press(Command::Control(_, control)) if control == direction => latch.press(),
                Edge::Release(Command::Control(_, control)) if control == direction => latch.release(),
                _ => {}
            }
        }
        let chooses =
            matches!(edge, Edge::Press(Command::Control(_, Control::Fire) | Command::Action(Action::Reset)));
        chooses.then(|| self.choose())?
    }

    /// The release of whatever is held now will go to the game.
    fn choose(&mut self) -> Option<PathBuf> {
        self.directions = Default::default();
        self.list.chosen().map(|item| item.path.clone())
    }

    pub fn tick(&mut self, seconds: f64, setup: impl FnOnce(&Rom) -> Overrides) {
        for ((_, rows), (latch, repeat)) in MOVES.into_iter().zip(&mut self.directions) {
            if repeat.tick(latch.next_frame()) {
                self.list.move_by(rows);
            }
        }
        let chosen = self.list.chosen().map(|item| &item.path);
        self.preview = match self.preview.take() {
            // One ROM is opened at a time, however fast the cursor moves.
            Some((path, preview)) if Some(&path) == chosen || preview.is_opening() => {
                Some((path, preview.tick(seconds, setup)))
            }
            _ => chosen.map(|path| (path.clone(), Preview::open(path.clone()))),
        };
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(canvas.area(), BACKGROUND);
        let (columns, rows) = canvas.grid();
        let (width, room) = (columns * 9 / 20, rows.saturating_sub(6));
        match self.list.query() {
            "" => canvas.text(2, 1, "Type to search", FAINT),
            query => canvas.text(2, 1, &format!("{query}_"), ACCENT),
        }
        let matches = self.list.matches();
        let count = format!("{} of {}", matches.len(), self.list.total());
        canvas.text((width + 2).saturating_sub(count.len()), 1, &count, FAINT);
        let first = self.list.cursor.saturating_sub(room / 2).min(matches.len().saturating_sub(room));
        for (row, (index, item)) in (3..).zip(matches.enumerate().skip(first).take(room)) {
            if index == self.list.cursor {
                canvas.fill(canvas.cells(1, row, width + 2, 1), HIGHLIGHT);
            }
            canvas.text(2, row, &shortened(&item.label, width), PLAIN);
        }
        canvas.text(width + 4, 1, "Enter plays, and Escape comes back here", FAINT);
        self.draw_preview(canvas, width + 4, columns.saturating_sub(width + 6).max(1));
    }

    fn draw_preview(&self, canvas: &mut Canvas, column: usize, columns: usize) {
        let Some(item) = self.list.chosen() else { return };
        let mut screen = canvas.cells(column, 3, columns, 1);
        let row_height = std::mem::take(&mut screen.height);
        screen.height = (screen.width * 3 / 4).min(canvas.area().height * 2 / 3);
        canvas.fill(screen, 0);
        let (caption, colour) = match self.preview.as_ref().filter(|(path, _)| *path == item.path) {
            Some((_, Preview::Running(running))) => {
                running.image().draw(canvas, screen, false);
                (running.caption(), FAINT)
            }
            Some((_, Preview::Failed(reason))) => (reason.clone(), ALARM),
            _ => (String::new(), FAINT),
        };
        let name = textwrap::wrap(&item.label, columns).into_iter().map(|line| (line, PLAIN));
        let lines = name.chain(textwrap::wrap(&caption, columns).into_iter().map(|line| (line, colour)));
        for (row, (line, colour)) in
            (5 + screen.height / row_height..canvas.grid().1.saturating_sub(3)).zip(lines)
        {
            canvas.text(column, row, &line, colour);
        }
    }
}

/// At most `width` letters. A long path loses its folders before its name loses its end.
fn shortened(label: &str, width: usize) -> String {
    let name = label.rsplit(std::path::is_separator).next().filter(|_| label.chars().count() > width);
    name.unwrap_or(label).chars().take(width).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Player;

    #[test]
    fn a_gamepad_moves_by_taps_and_by_holding_and_chooses_with_fire() {
        let folder = tempfile::tempdir().unwrap();
        let path = |number: usize| folder.path().join(format!("{number}.bin"));
        (0..9).for_each(|number| std::fs::write(path(number), "").unwrap());
        let mut picker = Picker::new(folder.path()).unwrap();
        let [down, fire] =
            [Control::Down, Control::Fire].map(|control| Command::Control(Player::One, control));
        let mut choice_after = |edges: &[Edge]| {
            edges.iter().for_each(|&edge| assert_eq!(picker.pad(edge), None));
            (0..60).for_each(|_| picker.tick(0.0, |_| Overrides::default()));
            picker.pad(Edge::Press(fire))
        };
        assert_eq!(choice_after(&[Edge::Press(down), Edge::Release(down)].repeat(2)), Some(path(2)));
        assert_eq!(choice_after(&[Edge::Press(down)]), Some(path(8)));
    }
}
