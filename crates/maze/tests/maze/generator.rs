use maze::{Algorithm, Batch, Generator, History, Listing, Random, Table, TableError, write_listing};
use sha2::{Digest, Sha256};

#[test]
fn the_random_step_misplaces_its_carry() {
    for (state, next) in [(0, 1), (0x0033, 0), (0x3334, 0x0105), (0x3FFF, 0x3FFC), (0xFFFF, 0xFFFC)] {
        assert_eq!(Random::Original.step(state), next);
    }
    assert_eq!(Random::Intended.step(0x0033), 0x0100);
}

#[test]
fn a_known_seed_gives_its_rows_and_end_state() {
    let mut generator = Generator::new(0x1234);
    let rows: Vec<_> = generator.by_ref().take(12).collect();
    assert_eq!(hex::encode(rows), "ef4176c476c21ad2167026f4");
    assert_eq!(generator.state, 0x6A08);
}

#[test]
fn all_seeds_give_the_cartridges_digest() {
    let mut rows = Vec::new();
    write_listing(&mut rows, Listing::Raw, Algorithm::default(), 0..=u16::MAX, 64).unwrap();
    assert_eq!(
        hex::encode(Sha256::digest(rows)),
        "f0db2e076932cf330f555dc9b0360926f568a338705a066636c9f8ae5dc7341d"
    );
}

#[test]
fn a_batch_equals_the_generator_for_any_algorithm() {
    let table = "R1R0 01RR 1100 RRRR 0101 R001 1R1R 000R".parse().unwrap();
    let algorithm = Algorithm { random: Random::Intended, table, rules: false };
    let batch = Batch::new(algorithm);
    for seed in (0..=u16::MAX).step_by(997) {
        assert!(batch.rows(seed).take(99).eq(Generator { algorithm, ..Generator::new(seed) }.take(99)));
    }
}

#[test]
fn only_rows_within_reach_affect_the_next() {
    let mut generator = Generator::new(7);
    for _ in 0..20_000 {
        let history = History::new(&generator.history.rows()[..History::REACH]);
        assert_eq!(Generator { history, ..generator }.step(), generator.step());
    }
}

#[test]
fn a_table_reads_as_people_type_it() {
    assert_eq!(Table::ORIGINAL.to_string(), "111R00RR 1111R000 111R0000 R01RR000");
    let typed = "# ab = 00\r\n1,1,1,r,\t0,0,r,r\r\n\r\n1111R000 # 01\n111R0000 R01RR000";
    assert_eq!(typed.parse(), Ok(Table::ORIGINAL));
    assert_eq!(typed.replace('\n', "\r").parse(), Ok(Table::ORIGINAL));
    assert_eq!("1\r\n1\r2".parse::<Table>(), Err(TableError::Character { line: 3, found: '2' }));
    assert_eq!("111".parse::<Table>(), Err(TableError::Length(3)));
    assert_eq!("1\n2".parse::<Table>(), Err(TableError::Character { line: 2, found: '2' }));
}

#[test]
#[ignore = "needs the reference vectors in ../shared"]
fn the_reference_vectors_match() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/reference/maze/vectors.json");
    let file: serde_json::Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let vectors = file["vectors"].as_array().unwrap();
    assert_eq!(vectors.len(), 64);
    for vector in vectors {
        let bytes = |key: &str| hex::decode(vector[key].as_str().unwrap()).unwrap();
        let state = |key: &str| u16::from_be_bytes(bytes(key).try_into().unwrap());
        let history = History::new(&bytes("history_newest_first_hex"));
        let mut generator = Generator { history, ..Generator::new(state("prng_start_hex")) };
        let steps: Vec<_> = (0..256).map(|_| generator.step()).collect();
        assert_eq!(steps.iter().map(|step| step.row).collect::<Vec<_>>(), bytes("rows_in_order_hex"));
        assert_eq!(generator.state, state("prng_final_hex"));
        for (rule, key) in ["rule1_fires_at_row_indexes", "rule2_fires_at_row_indexes"].iter().enumerate() {
            let rows: Vec<_> = (0..256).filter(|&row| steps[row].rules[rule]).collect();
            assert_eq!(serde_json::json!(rows), vector[key]);
        }
    }
}
