use maze::{Algorithm, Generator, Random, Stats, Table, walled_off_at, way_through};
use serde_json::{Value, json};

fn figures(algorithm: Algorithm) -> Value {
    serde_json::to_value(Stats::new(algorithm, 64)).unwrap()
}

#[test]
fn the_original_has_its_known_figures() {
    let stats = figures(Algorithm::default());
    assert_eq!(
        stats["random"],
        json!({"cycles": [{"length": 768, "smallest": 0x012F}], "median_tail": 151, "longest_tail": 451,
               "as_intended": 32_970, "higher": 32_436, "lower": 130})
    );
    assert_eq!(stats["frequencies"]["solid_first_rows"], 256);
    assert_eq!(stats["frequencies"]["solid_later_rows"], 56);
    let spreads = stats["solvability"].as_array().unwrap();
    let known = [
        ([11, 20, 34, 59, 91, 149, 200], "23.9"),
        ([11, 19, 33, 55, 85, 143, 201], "21.1"),
        ([11, 18, 34, 59, 85, 145, 195], "23.8"),
        ([11, 17, 31, 56, 82, 138, 192], "20.7"),
    ];
    for (spread, (percentiles, passable)) in spreads.iter().zip(known) {
        let number = |key: &str| spread[key].as_u64().unwrap();
        assert_eq!(["p10", "p25", "median", "p75", "p90", "p99", "max"].map(number), percentiles);
        assert_eq!(format!("{:.1}", 100.0 * number("passable") as f64 / number("seeds") as f64), passable);
    }
    assert_eq!([&spreads[4]["median"], &spreads[5]["median"]], [34, 33]);
}

#[test]
fn the_intended_step_has_one_full_cycle_and_an_open_table_no_end() {
    let table: Table = "0".repeat(32).parse().unwrap();
    let stats = figures(Algorithm { random: Random::Intended, table, rules: false });
    assert_eq!(stats["random"]["cycles"], json!([{"length": 65_536, "smallest": 0}]));
    assert_eq!(stats["random"]["longest_tail"], 0);
    assert_eq!(stats["solvability"][0]["min"], Value::Null);
}

#[test]
fn a_walker_may_climb_to_get_further() {
    let rows = [0b0111_1111, 0b0100_0111, 0b0101_0111, 0b0001_0111, 0b1111_0111, 0xFF];
    assert_eq!(walled_off_at(rows), Some(6));
    assert_eq!(way_through(&rows[..5]).len(), 13);
}

#[test]
fn the_way_through_breaks_a_wall_only_when_it_must() {
    for seed in (0..=u16::MAX).step_by(257) {
        let rows: Vec<_> = Generator::new(seed).take(40).collect();
        let way = way_through(&rows);
        assert_eq!((way[0].row, way[way.len() - 1].row), (0, 39));
        assert!(way.windows(2).all(|p| p[0].row.abs_diff(p[1].row) + p[0].column.abs_diff(p[1].column) == 1));
        assert_eq!(way.iter().any(|place| place.is_wall(&rows)), walled_off_at(rows.clone()).is_some());
    }
}
