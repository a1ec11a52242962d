from tools.page_types import CLIENT, declarations


def test_the_pages_types_are_those_of_the_messages():
    for path, text in declarations().items():
        assert path.read_text(encoding="utf-8") == text, (
            f"{path.relative_to(CLIENT)} is out of date: run tools/page_types.py"
        )
