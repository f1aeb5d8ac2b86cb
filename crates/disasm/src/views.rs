//! The arrangements of banks that the CPU can see. The emulator's own boards say how one leads to another.

use std::collections::HashMap;

use vcs::address::Chip;
use vcs::{Cartridge, Location, Scheme, TapeLoad};

use crate::layout::WINDOW_SIZE;

const WINDOW: u16 = 0x1000;
/// No board maps less than this.
const PAGE: usize = 64;
/// Each view holds a cartridge with its RAM. Past this many, new ones are taken for the first.
const MOST_VIEWS: usize = 2048;
/// Activision's board takes its bank from the byte that follows an access to this place in the stack.
const FE_HOT_SPOT: u16 = 0x01FE;
/// The Supercharger takes the low byte of an address in the window's first page as its control byte here.
const AR_HOT_SPOT: u16 = 0x1FF8;

/// One arrangement. The default is that of power-on.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct View(u16);

/// The offset in the image of each page in the window.
type Pages = [Option<u32>; WINDOW_SIZE / PAGE];

#[derive(Clone)]
pub(crate) struct Views {
    all: Vec<(Cartridge, Pages)>,
    by_pages: HashMap<Pages, View>,
    /// Empty unless the cartridge is a Supercharger.
    loads: Vec<TapeLoad>,
    /// The load that is in the Supercharger's RAM.
    load: usize,
}

impl Views {
    pub fn new(cartridge: &Cartridge) -> Self {
        let is_tape = cartridge.scheme() == Scheme::Supercharger;
        let loads = if is_tape { TapeLoad::all(cartridge.image()) } else { Vec::new() };
        let mut views = Self { all: Vec::new(), by_pages: HashMap::new(), loads, load: 0 };
        views.of(cartridge);
        views
    }

    /// Where in the image the byte at `address` comes from, with the banks as `cartridge` has them.
    #[inline]
    pub fn locate(&self, cartridge: &Cartridge, address: u16) -> Option<usize> {
        match cartridge.locate(address) {
            Location::Rom(offset) if offset < cartridge.image().len() => Some(offset),
            Location::RamRead(ram) => {
                self.loads.get(self.load)?.pages.iter().rev().find_map(|(page, first)| {
                    ram.checked_sub(*first)
                        .filter(|&within| within < page.len())
                        .map(|within| page.start + within)
                })
            }
            _ => None,
        }
    }

    /// Works out which load a Supercharger holds, now that its loader may have run.
    pub fn find_load(&mut self, cartridge: &Cartridge) {
        let differences = |load: &TapeLoad| {
            let is_loaded = |(page, ram): &&(std::ops::Range<usize>, usize)| {
                cartridge.ram()[*ram..].starts_with(&cartridge.image()[page.clone()])
            };
            load.pages.len() - load.pages.iter().filter(is_loaded).count()
        };
        self.load = (0..self.loads.len()).min_by_key(|&index| differences(&self.loads[index])).unwrap_or(0);
    }

    /// The view that `cartridge` gives now.
    pub fn of(&mut self, cartridge: &Cartridge) -> View {
        let pages: Pages = std::array::from_fn(|page| {
            self.locate(cartridge, WINDOW + (page * PAGE) as u16).map(|offset| offset as u32)
        });
        if self.all.len() < MOST_VIEWS && !self.by_pages.contains_key(&pages) {
            self.by_pages.insert(pages, View(self.all.len() as u16));
            self.all.push((cartridge.clone(), pages));
        }
        self.by_pages.get(&pages).copied().unwrap_or_default()
    }

    pub fn all(&self) -> impl Iterator<Item = View> + use<> {
        (0..self.all.len() as u16).map(View)
    }

    pub fn cartridge(&self, view: View) -> &Cartridge {
        &self.all[usize::from(view.0)].0
    }

    /// Where in the image the byte at `address` comes from.
    pub fn offset(&self, view: View, address: u16) -> Option<usize> {
        let (cartridge, pages) = &self.all[usize::from(view.0)];
        let within = usize::from(address) % WINDOW_SIZE;
        let offset = pages[within / PAGE]? as usize + within % PAGE;
        (Chip::at(address) == Chip::Cartridge && offset < cartridge.image().len()).then_some(offset)
    }

    /// The view after an access to `address`, with `data` on the bus.
    pub fn after(&mut self, view: View, address: u16, data: u8, is_write: bool) -> View {
        // What a Supercharger does depends on earlier accesses, so only running it can tell.
        if !self.cartridge(view).is_hot_spot(address) || !self.loads.is_empty() {
            return view;
        }
        let mut cartridge = self.cartridge(view).clone();
        match Chip::at(address) {
            Chip::Cartridge if is_write => cartridge.write(address, data, 0),
            Chip::Cartridge => _ = cartridge.read(address, data, 0),
            _ => cartridge.snoop(address, data, is_write, 0),
        }
        self.of(&cartridge)
    }

    /// The view in which a `JSR` to `target` arrives.
    pub fn called(&mut self, view: View, target: u16) -> View {
        if self.cartridge(view).scheme() != Scheme::Fe {
            return view;
        }
        let mut cartridge = self.cartridge(view).clone();
        cartridge.snoop(FE_HOT_SPOT, 0, true, 0);
        cartridge.snoop(FE_HOT_SPOT - 1, target.to_be_bytes()[0], true, 1);
        self.of(&cartridge)
    }

    /// Adds the views that one access can bring about, so that banks which never ran have one too.
    pub fn explore(&mut self) {
        let first = View::default();
        let hot_spots: Vec<_> = (0..2 * WINDOW).filter(|&at| self.cartridge(first).is_hot_spot(at)).collect();
        for &address in &hot_spots {
            self.after(first, address, 1, true);
        }
        if let Some(&last) = hot_spots.last() {
            (0..=u8::MAX).fold(first, |view, data| self.after(view, last, data, true));
        }
    }

    /// The address at which each of a tape's loads starts, and the view that it starts in.
    pub fn tape_starts(&mut self) -> Vec<(u16, View)> {
        let count = self.loads.len();
        let start = |index: usize| {
            let mut cartridge = self.cartridge(View::default()).clone();
            cartridge.read(WINDOW + u16::from(self.loads[index].control), 0, 0);
            cartridge.read(AR_HOT_SPOT, 0, 1);
            self.load = index;
            (self.loads[index].start, self.of(&cartridge))
        };
        (0..count).map(start).collect()
    }
}
