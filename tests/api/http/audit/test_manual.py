"""The examples of the manual's pages on auditing, exports and imports."""

import pytest

from tests.support.manual import run_examples


@pytest.mark.parametrize("new_database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("page", ["audit", "export-format", "import"])
def test_the_examples_print_what_the_page_says(server, tmp_path, page):
    run_examples(f"docs/{page}.md", server, tmp_path)
