//! Makes sure that the game sees every press, however short.

/// The shortest press the console is shown. Many games read a controller on every other frame.
const SHORTEST_PRESS: u8 = 2;
/// Presses beyond this many are dropped rather than played back seconds late.
const MOST_WAITING: u8 = 32;

/// One button of the console, which several keys may hold at once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Latch {
    holders: u8,
    /// Presses that no frame has seen yet.
    waiting: u8,
    /// For how many frames the console has seen the present press.
    shown: u8,
}

impl Latch {
    pub fn press(&mut self) {
        if self.holders == 0 {
            self.waiting = (self.waiting + 1).min(MOST_WAITING);
        }
        self.holders = self.holders.saturating_add(1);
    }

    pub fn release(&mut self) {
        self.holders = self.holders.saturating_sub(1);
    }

    pub fn is_held(self) -> bool {
        self.holders > 0
    }

    /// Forgets the taps made while the game stood still.
    pub fn forget_taps(&mut self) {
        self.waiting = u8::from(self.is_held() && self.shown == 0);
        // A press lasts as few frames as someone who is stepping through them wants.
        self.shown = if self.shown > 0 { SHORTEST_PRESS } else { 0 };
    }

    /// Whether the button is down in the next frame.
    pub fn next_frame(&mut self) -> bool {
        if self.shown == 0 {
            self.shown = u8::from(self.waiting > 0);
            self.waiting -= self.shown;
        } else if self.shown < SHORTEST_PRESS {
            self.shown += 1;
        } else if self.waiting > 0 || !self.is_held() {
            self.shown = 0;
        }
        self.shown > 0
    }
}

/// Makes a held button act once, and then again and again, as a key does in a text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Repeat(u32);

impl Repeat {
    const DELAY: u32 = 20;
    const INTERVAL: u32 = 3;

    /// Whether the button acts in this tick.
    pub fn tick(&mut self, is_held: bool) -> bool {
        self.0 = if is_held { self.0 + 1 } else { 0 };
        self.0 == 1 || (self.0 > Self::DELAY && self.0.is_multiple_of(Self::INTERVAL))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames(latch: &mut Latch, count: usize) -> String {
        (0..count).map(|_| if latch.next_frame() { '#' } else { '.' }).collect()
    }

    #[test]
    fn taps_between_two_frames_are_all_seen() {
        let mut latch = Latch::default();
        for _ in 0..3 {
            latch.press();
            latch.release();
        }
        assert_eq!(frames(&mut latch, 10), "##.##.##..");
    }

    #[test]
    fn a_button_stays_down_until_its_last_key_is_up() {
        let mut latch = Latch::default();
        latch.press();
        latch.press();
        assert_eq!(frames(&mut latch, 4), "####");
        latch.release();
        assert_eq!(frames(&mut latch, 2), "##");
        latch.release();
        assert_eq!(frames(&mut latch, 2), "..");
    }

    #[test]
    fn forgetting_taps_keeps_what_is_held() {
        let mut latch = Latch::default();
        latch.press();
        latch.release();
        latch.press();
        latch.forget_taps();
        assert_eq!(frames(&mut latch, 5), "#####");
    }
}
