import pytest

from nohara.games.meadow.text.breaks import words_of


@pytest.mark.parametrize(
    "marked",
    [
        "ヨーロッパ|アナグマ",
        "セイヨウ|オオ|マルハナバチ",
        "オオカミの|足あと",
        "四つ葉の|クローバー",
        "なだらかな|丘",
        "ミズゴケ|湿原",
        "たけのこ",
        "ヨーロッパ",
        "Red fox",
        "",
    ],
)
def test_a_name_is_broken_between_its_words(marked):
    assert words_of(marked.replace("|", "")) == marked.split("|")
