use maze::{Algorithm, Drawing, Listing, Place, write_listing};

fn listed(listing: Listing, last_seed: u16) -> String {
    let mut out = Vec::new();
    write_listing(&mut out, listing, Algorithm::default(), 0x1234..=last_seed, 2).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn listings_spell_the_same_rows() {
    assert_eq!(listed(Listing::Text, 0x1234), "#####.########.#####\n##.#.....##.....#.##\n");
    assert!(listed(Listing::Text, 0x1235).starts_with("seed 0x1234\n#####."));
    assert_eq!(listed(Listing::Hex, 0x1234), "ef41\n");
    assert_eq!(listed(Listing::Json, 0x1234), "{\"seed\":4660,\"rows\":[239,65]}\n");
}

#[test]
fn a_drawing_shows_walls_the_way_and_the_broken_wall() {
    let drawing = Drawing::solved(&[0x7F, 0xFF, 0x7F]);
    let bitmap = drawing.bitmap();
    assert_eq!((bitmap.width, bitmap.pixels.len()), (240, 240 * 36));
    let [wall, floor, broken, way] = [(0, 0), (25, 1), (25, 13), (30, 18)]
        .map(|(x, y)| bitmap.palette[usize::from(bitmap.pixels[y * 240 + x])]);
    let svg = drawing.svg();
    let layers = [floor, wall, broken, way].map(|colour| svg.find(&hex::encode(colour)).unwrap());
    assert!(layers.is_sorted_by(|a, b| a < b), "four colours, painted in this order");
}

#[test]
fn a_mark_changes_only_its_cell() {
    let plain = Drawing::new(&[0xEF, 0x41]);
    let marked = plain.clone().beside(&plain.clone().marked(Place { row: 1, column: 3 })).bitmap();
    let unmarked = plain.clone().beside(&plain).bitmap();
    let mut cells: Vec<_> = (0..marked.pixels.len())
        .filter(|&at| marked.pixels[at] != unmarked.pixels[at])
        .map(|at| (at % marked.width / 12, at / marked.width / 12))
        .collect();
    cells.dedup();
    assert_eq!(cells, [(21 + 2 + 3, 1)]);
}
