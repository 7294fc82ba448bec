use duelab_input::{decode, fold};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_encoding_keeps_its_accents() {
    assert_eq!(decode("Dégâts;Cœur;€".as_bytes()).unwrap(), "Dégâts;Cœur;€");
    assert_eq!(decode(b"D\xe9g\xe2ts;C\x9cur;\x80").unwrap(), "Dégâts;Cœur;€");
    for text in ["Dégâts;12", "\u{feff}Dégâts;12", "\u{feff}騎士"] {
        assert_eq!(decode(&utf16(text, u16::to_le_bytes)).unwrap(), text);
        assert_eq!(decode(&utf16(text, u16::to_be_bytes)).unwrap(), text);
    }
}

#[test]
fn files_that_are_not_text_are_refused_by_kind() {
    assert_eq!(decode(b"PK\x03\x04rest").unwrap_err().code, "workbook");
    assert_eq!(decode(b"\x89PNG\r\n\x1a\n\0 and the picture").unwrap_err().code, "not-text");
    assert_eq!(decode(&vec![b'a'; 100_000_001]).unwrap_err().code, "file-too-large");
}

#[test]
fn titles_fold_to_plain_words() {
    for (title, folded) in [
        ("Dégâts (max)", "degats max"),
        ("PORTE\u{301}E", "portee"),
        ("hitChance", "hit chance"),
        ("crit_chance%", "crit chance %"),
        ("Reload（s）", "reload s"),
        ("Vitesse\u{a0}d’attaque", "vitesse d attaque"),
    ] {
        assert_eq!(fold(title), folded);
    }
}
