use duelab_input::{fold, fold_lightly};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unicode_normalization::UnicodeNormalization;

#[test]
fn any_alphabet_loses_its_case_and_accents() {
    for (title, folded) in [
        ("Łucznik JEŹDZIEC", "lucznik jezdziec"),
        ("Τοξότης ΤΟΞΟΤΗΣ", "τοξοτησ τοξοτησ"),
        ("Лучник, Ёж", "лучник еж"),
        ("PİYADE Atlı", "piyade atli"),
        ("Straße Cœur", "strasse coeur"),
        ("Kỵ binh", "ky binh"),
    ] {
        assert_eq!(fold(title), folded);
    }
}

#[test]
fn marks_that_are_not_accents_stay() {
    for word in ["궁수", "ガード", "योद्धा", "🐎"] {
        assert_eq!(fold(word), word);
    }
}

#[test]
fn words_are_parted_in_any_script() {
    assert_eq!(fold("бонусПротив"), "бонус против");
    assert_eq!(fold("armureÉpée"), "armure epee");
    assert_eq!(fold("騎兵、弓兵【HP²】"), "騎兵 弓兵 hp");
}

#[test]
fn light_folding_keeps_the_letters_of_other_languages() {
    assert_eq!(fold_lightly("Mêlée, KĄT, Мой, PİYADE"), "melee kąt мой piyade");
}

#[test]
fn the_marks_of_a_letter_may_come_in_any_order() {
    for typed in ["cậu", "câ\u{323}u", "ca\u{302}\u{323}u", "ca\u{323}\u{302}u"] {
        assert_eq!(fold_lightly(typed), "cậu");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn composed_and_decomposed_text_fold_alike(text in "[ -~À-ɏΆ-ώЁ-џ가-갛]{0,12}|\\PC{0,12}") {
        let decomposed: String = text.nfd().collect();
        prop_assert_eq!(fold(&decomposed), fold(&text));
        prop_assert_eq!(fold_lightly(&decomposed), fold_lightly(&text));
    }
}
