import pytest

from tools.words.data import dictionary_ipa, dictionary_senses
from tools.words.ipa import to_ipa


@pytest.mark.parametrize(
    ("phones", "ipa"),
    [
        ("TH IH1 NG", "θɪŋ"),
        ("AH0 B AH1 V", "əˈbʌv"),
        ("IH0 K S P L EY1 N", "ɪkˈspleɪn"),
        ("AE0 T L AE1 N T IH0 K", "ætˈlæntɪk"),
        ("ER0 AY1 V", "əˈraɪv"),
        ("AH2 N D ER0 S T AE1 N D", "ˌʌndɚˈstænd"),
    ],
)
def test_a_stress_mark_stands_before_its_syllable(phones, ipa):
    assert to_ipa(phones.split()) == ipa


@pytest.mark.parametrize(
    ("word", "ways"),
    [
        ("wind", "wɪnd waɪnd waɪnd"),
        ("record", "ˈrɛkɚd rəˈkɔrd ˈrɛkɚd"),
        ("records", "ˈrɛkɚdz rəˈkɔrdz"),
        ("estimate", "ˈɛstəˌmeɪt ˈɛstəmət"),
        ("bass", "beɪs bæs"),
        ("wound", "wund wund waʊnd"),
        ("lives", "laɪvz lɪvz"),
    ],
)
def test_a_word_said_two_ways_has_the_way_that_fits_each_sense(word, ways):
    assert [sense.ipa for sense in dictionary_senses(word)] == ways.split()
    assert dictionary_ipa(word) == ways.split()[0]


def test_a_word_that_cmu_lacks_has_no_pronunciation():
    assert dictionary_ipa("burrata") == ""
