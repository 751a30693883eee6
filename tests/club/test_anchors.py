"""A heading keeps the anchors that it was released with, wherever it moves."""

from robotutor.club.site.anchors import anchors_of


def test_a_new_heading_takes_no_released_anchor():
    released = {"Скалы": ["id1", "part-0"], "Базы": ["id2", "part-1"]}
    headings = [("Скалы", ["id1"]), ("Гонка", ["id2"]), ("Базы", ["id3"])]
    assert anchors_of(headings, released) == [
        ["id1", "part-0"],
        ["part-2"],
        ["id3", "id2", "part-1"],
    ]


def test_other_pages_number_their_headings_in_order():
    assert anchors_of([("A", ["a"]), ("B", ["b"])], {}) == [["a", "part-0"], ["b", "part-1"]]
